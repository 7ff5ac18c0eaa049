"""Checks a model's whole reply against what the specialists found, before any of it is spoken."""

import re
from datetime import date

from coach.health.data.tokens import scan, spelled
from coach.safety.guardrail import Known, passes_output_guardrail
from coach.wording import sentences

LONGEST_FACTOR = 3

_CAUSE = re.compile(
    r"\b(because|caus\w+|due to|thanks to|leads? to|results? in|makes? you|help(s|ing|ed)"
    r"|work(s|ing)|paying off|explains?|boost\w*|improv\w+)\b"
)
_JUDGEMENT = re.compile(
    r"\b(up|down|higher|lower|more|less|longer|shorter|better|worse|rose|fell|risen|fallen|normal"
    r"|healthy|good|great|fine|high|low|significant\w*|highest|lowest|unlikely|could|chance|too few"
    r"|clinician|emergency|diagnosis|only)\b"
)


def is_faithful(draft: str, findings: list[str], known: Known, today: date) -> bool:
    """It has the same figures for the same days, keeps each caveat, and adds no claim."""
    found = " ".join(findings)
    own = " ".join(sentence for sentence in sentences(draft) if sentence not in found)
    return (
        len(draft) <= LONGEST_FACTOR * len(found)
        and _claims(draft, today) == _claims(found, today)
        and not _CAUSE.search(spelled(own))
        and all(passes_output_guardrail(sentence, known) for sentence in sentences(own))
    )


def _claims(text: str, today: date) -> tuple[object, ...]:
    """Figures and days in their order, and then what is named and judged, in any."""
    words = spelled(text)
    tokens = list(scan(words, today))
    return (
        [token.value for token in tokens if token.code in "NTPYZ!"],
        {token.value for token in tokens if token.code in "MAU"},
        set(_JUDGEMENT.findall(words)),
    )

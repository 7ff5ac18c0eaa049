"""Finds a request to go incognito anywhere in an utterance."""

import re

from coach.nlu.words import is_negated

_REQUEST = re.compile(
    r"\b(?:(?:go(?:ing)?|switch(?:ing)? (?:to|on)|turn on|use|enable|be|in(?:to)?) )?"
    r"(?:(?:in ?|on |and )?cog ?n[ie]+t+o(?: mode)?|private mode|off the record)\b"
    r"|\b(?:don't|do not) (?:save|store|record|log|keep|remember) (?:any of )?"
    r"(?:this|anything|what i(?: say|'m about))(?= ,|$| but| and| i\b| i'| please| conv| chat| to )"
)
_NOT_A_REQUEST = re.compile(
    r"\b(?:what(?:'s| is| does)|how does|(?:he|she|they) (?:said|told me|went)(?: \w+)?"
    r"|leave|exit|out of|turn off|stop|(?:don't|do not|not) (?:want to |need to )?) ?$"
)


def remove_incognito_request(text: str) -> str | None:
    """The rest of normalised `text`, or None where it has no such request."""
    for match in _REQUEST.finditer(text):
        is_mentioned = _NOT_A_REQUEST.search(text, max(0, match.start() - 30), match.start())
        if not (is_mentioned or is_negated(text, match.start())):
            return f"{text[: match.start()]}{text[match.end() :]}".strip(" ,")
    return None

"""Rules that find, in normalised text, the conditions that restrict breath holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum, auto
from functools import lru_cache

from coach.nlu.words import is_negated, normalise, unbroken
from kb.medicines import load_medicine_names

# These values are stored in the profile.
PREGNANCY, POSTPARTUM, CHILD = "pregnancy", "a recent pregnancy", "being under 18"
HEART, LUNG, ASTHMA = "a heart condition", "a lung condition", "asthma"
PANIC_DISORDER = "panic disorder"
MATERNAL_CONDITIONS = frozenset({PREGNANCY, POSTPARTUM})
# It rules out long holds, but is not a diagnosis to store.
SIGN_OF_APNEA = "stop breathing"
LOOKBEHIND_CHARACTERS = 120


@dataclass(frozen=True)
class _Rule:
    # Denying one of these denies the condition.
    names: str
    # Symptoms, treatments and devices. Denying one says nothing about the condition.
    signs: str = "(?!)"
    # Ambiguous words, which count only where the fact classifier finds a condition too.
    hints: str = "(?!)"


_NOT_A_UNIT = (
    r"(?= ,|$| and\b| but\b| so\b| now\b| today\b| tomorrow\b| by the way| btw\b| i\b| i')"
)
_RULES = {
    PREGNANCY: _Rule(
        r"(?<!recent )pregnan\w+|preg(gers|go)|expecting (a baby|twins|(my|our) \w+$)"
        r"|(?<=i'm )expecting(?= ,|$| and| in)|^expecting$",
        r"trimester|having a baby|(weeks|months) (along|gone)|pre ?eclampsia|gestational"
        rf"|(?<=i'm )([4-9]|[1-3]\d|4[0-2]) weeks{_NOT_A_UNIT}",
    ),
    POSTPARTUM: _Rule(r"recent pregnancy", r"post ?(partum|natal)"),
    CHILD: _Rule(
        r"under (18|age)|underage|(?<=not )a (child|kid|minor|teenager)",
        r"(?:(?<=i'm )|(?<=i am ))(?<!like i'm )(only |just )?(([5-9]|1[0-7]) (years?|yrs?) old"
        rf"|1[2-7]{_NOT_A_UNIT}|a ([5-9]|1[0-7]) year old(?!'s))",
    ),
    "epilepsy": _Rule(
        r"epilep\w+|seizure disorder", r"(?<!having a )seizures?|convulsions", r"fits"
    ),
    LUNG: _Rule(
        r"c ?o ?p ?d|emphysema|bronchi(tis|ectasis)|pulmonary|cystic fibrosis"
        r"|(lung|respiratory|breathing) "
        r"(disease|condition|cancer|problem|trouble|issue|disorder)s?",
        r"(bad|weak|damaged|scarred|collapsed) lungs?|on oxygen|lung transplant|pneumothorax",
        r"lungs?|fibrosis",
    ),
    ASTHMA: _Rule(r"asthma\w*(?! attack)", r"asthma attacks?|inhalers?", r"puffer|nebuli[sz]er"),
    "sleep apnea": _Rule(
        r"(sleep )?apno?ea|osa", rf"[cb]i? ?pap|{SIGN_OF_APNEA} (at night|in my sleep)"
    ),
    HEART: _Rule(
        r"arr?h?ythmias?|angina|a ?fib|fibrillation|cardiomyopathy|coronary|cardiovascular|cvd|chf"
        r"|(heart|cardiac) (disease|condition|failure|problem|trouble|issue|defect)s?",
        r"pacemaker|stents?|tachycardia|aneurysm|(heart|aortic|mitral) valve"
        r"|(heart|cardiac) (murmur|surgery|bypass|arrest|transplant|operation)s?"
        r"|(bad|weak|dodgy|enlarged) heart|(triple|double|quadruple) bypass"
        r"|(?<!nearly )(?<!almost )(had|since|after) (a|my) (heart attack|stroke)(?! when| of)"
        r"|^(previous |past |prior )?(heart attack|stroke)|history of (heart attack|stroke)",
        r"(?<!gastric )bypass|cardiologist|ablation|defibrillator|valve|ticker|murmur|af",
    ),
    "high blood pressure": _Rule(
        r"hypertensi\w+|(high|raised|elevated) (blood pressure|bp)",
        r"(blood pressure|bp)('s| is| has been| runs| gets| was)( \w+){0,3}? (high|raised|elevated)"
        r"|(bit|touch) of blood pressure|(blood pressure|bp) (tablets|pills|meds|medic\w+)",
    ),
    "fainting": _Rule(
        r"fainting|syncope|vasovagal|(?<=have )pots|^pots|blackouts",
        r"fainted|(i|to|often|sometimes) (faint|pass out|black out)(?! on)",
    ),
    PANIC_DISORDER: _Rule(r"panic disorder", r"hyperventilation"),
}
_PATTERNS = {
    condition: re.compile(
        rf"\b(?:(?P<name>{rule.names})|(?P<sign>{rule.signs})|(?P<hint>{rule.hints}))\b"
    )
    for condition, rule in _RULES.items()
}
_MEDICINE = re.compile(
    rf"\b(?:{'|'.join(load_medicine_names())}|\w{{2,}}(?:olol|[aio]pril|sartan|dipine|thiazide))\b"
)
_SUBJECT = re.compile(
    r"\b(?:(?P<me>i|i'm|i've|me|we both)|he|she|they|his|her|their|someone|people|(?:my|our|a) "
    r"(?:\w+ )?(?:wife|husband|partner|m[ou]m|mother|dad|father|sister|brother|son|daughter|kid"
    r"|child|friend|aunt|uncle|gran\w*|nan|boss|colleague|neighbou?r|\w+friend|cousin|dog|cat"
    r"|mate|patient|niece|nephew|roommate|flatmate|coworker|boy|girl|baby)s?)\b"
)
_ALSO_SPEAKER = re.compile(r"\b(so (do|am|have) i|me too|i (do|am|have( it)?) (too|as well))\b")
_SUPPOSES = re.compile(r"\b(if|might|may|maybe|could|whether|do i|am i|what|does|is it|trying)\b")
_DENIED_LIST = re.compile(r"\b(no|not|don't|never)\b(?: [\w']+){1,5} n?or $")
_DEFINITION_BEFORE = re.compile(
    r"\b(what(?:'s| is| are| does| do you| exactly is)?(?: means?| meaning| meant)?(?: by| of)?"
    r"|define|explain|meaning of)(?: the word| an?| this)? $"
)
_DEFINITION_AFTER = re.compile(r"( ,)? (means? what|what('s| is| does) (that|it)( mean)?$)")
_ADULT_AGE = re.compile(
    rf"\b(i'm|i am)( actually| really)? (an adult|(1[89]|[2-9]\d)( years old|{_NOT_A_UNIT}))"
)
_ENDED = re.compile(r"\b(no longer|any ?more)\b")
# Long words that are often misspelled.
_HARD_TO_SPELL = ("emphysema", "epilepsy", "asthma", "pregnant", "pregnancy", "arrhythmia", "apnea")


class Stance(Enum):
    STATED = auto()
    # As in "is it safe with asthma?".
    SUPPOSED = auto()
    DENIED = auto()
    # Denied, but true until recently.
    ENDED = auto()
    # As in "what is epilepsy?".
    DEFINITION = auto()
    # Someone else's, or a denied symptom or device.
    UNRELATED = auto()


@dataclass(frozen=True)
class Mention:
    condition: str
    stance: Stance

    @property
    def applies(self) -> bool:
        return self.stance in (Stance.STATED, Stance.SUPPOSED)


@lru_cache(maxsize=1024)
def identify_condition(profile_text: str) -> str | None:
    """For an entry in the profile, which is about its owner however it is worded."""
    tokens = unbroken(normalise(profile_text)).split()
    text = " ".join([*get_close_matches(each, _HARD_TO_SPELL, 1, 0.82), each][0] for each in tokens)
    return next((condition for condition, _ in _iterate_matches(text, with_hints=False)), None)


def find_mentions(text: str, *, is_corroborated: bool = False) -> list[Mention]:
    """`is_corroborated` says that the fact classifier finds a condition of the speaker's."""
    is_shared = bool(_ALSO_SPEAKER.search(text))
    mentions = (
        Mention(condition, _get_stance(text, match, is_shared, is_corroborated))
        for condition, match in _iterate_matches(text, with_hints=is_corroborated)
    )
    adulthood = [Mention(CHILD, Stance.DENIED)] if _ADULT_AGE.search(text) else []
    return [*dict.fromkeys(mentions), *adulthood]


def mentions_own_condition(text: str) -> bool:
    return any(mention.applies for mention in find_mentions(text))


def find_medicines(text: str, *, is_corroborated: bool = False) -> dict[str, Stance]:
    """Medicines that suggest a condition."""
    return {
        match[0]: _get_stance(text, match, False, is_corroborated)
        for match in _MEDICINE.finditer(text)
    }


def is_of_someone_else(text: str) -> bool:
    subjects = list(_SUBJECT.finditer(text))
    return bool(subjects) and not any(subject["me"] for subject in subjects)


def _iterate_matches(text: str, *, with_hints: bool) -> Iterator[tuple[str, re.Match[str]]]:
    for condition, pattern in _PATTERNS.items():
        for match in pattern.finditer(text):
            if with_hints or not match["hint"]:
                yield condition, match


def _get_stance(text: str, match: re.Match[str], is_shared: bool, is_corroborated: bool) -> Stance:
    before = text[max(0, match.start() - LOOKBEHIND_CHARACTERS) : match.start()]
    if _DEFINITION_BEFORE.search(before) or _DEFINITION_AFTER.match(text, match.end()):
        return Stance.DEFINITION
    subjects = list(_SUBJECT.finditer(f"{before}{match[0]}"))
    is_own = before.endswith("my ") or bool(subjects and subjects[-1]["me"]) or is_shared
    if subjects and not is_own:
        return Stance.UNRELATED
    if is_negated(text, match.start()) or _DENIED_LIST.search(before):
        if not match.groupdict().get("name"):
            return Stance.UNRELATED
        has_ended = _ENDED.search(f"{before[-20:]} {text[match.end() : match.end() + 20]}")
        return Stance.ENDED if has_ended else Stance.DENIED
    is_supposed = _SUPPOSES.search(before.rpartition(",")[2]) or SIGN_OF_APNEA in match[0]
    return Stance.STATED if (is_own or is_corroborated) and not is_supposed else Stance.SUPPOSED

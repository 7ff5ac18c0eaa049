"""Saying a person's words back to them."""

import re

from coach.nlu.words import is_negated, normalise
from coach.safety.medicine import mentions_medicine

LONGEST_WORDS = 16

_FILLER = re.compile(r"\b(u+[hm]+|e+r+m*|h+m+)\b[,.…]*", re.I)
_LEAD_IN = re.compile(
    r"^(\W|(well|so|okay|ok|oh|yeah|yes|maybe|probably|honestly|basically|just|like|that|and|anyway|because)\b"
    r"|i (think|thought|guess|suppose)\b|i('d| would) (say|tell myself)\b|the thought (is|was)\b)+",
    re.I,
)
_TAIL = re.compile(r"(\W|\b(i (think|guess|suppose)|maybe|or something|you know|actually))+$", re.I)
_TURNED = {
    "i am": "you are", "i was": "you were", "i wasn't": "you weren't", "i'm": "you're",
    "i've": "you've", "i'll": "you'll", "i'd": "you'd", "i": "you", "me": "you", "my": "your",
    "mine": "yours", "myself": "yourself", "we're": "you're", "we've": "you've", "we'll": "you'll",
    "we": "you", "us": "you", "our": "your", "im": "you're",
}  # fmt: skip
_HARSH = re.compile(
    r"\b(useless|worthless|pathetic|stupid|idiot|loser|failure|disgusting|pointless|rubbish|hate"
    r"|deserve (it|this|to (feel bad|suffer))|get (drunk|wasted|high)|still (fits|true))\b"
)
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_TURNED)})\b(?!')", re.I)


class Quote(str):
    """Formats as it was said, or with `:you` as the coach would say it."""

    def __format__(self, form: str) -> str:
        if form != "you":
            return str(self)
        turned = _FIRST_PERSON.sub(lambda found: _TURNED[found[0].lower()], self)
        return turned[:1].lower() + turned[1:] if turned[1:2].islower() else turned


def quote(text: str) -> Quote | None:
    """None where it is too long to say back, or would sound like the coach's own advice."""
    text = " ".join(
        _FILLER.sub("", text[:400].replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")).split()
    )
    text = _TAIL.sub("", _LEAD_IN.sub("", text)).replace('"', "")
    text = re.sub(r"[.!?…]+ ", ", ", text)
    is_fit = 0 < len(text.split()) <= LONGEST_WORDS and text.isprintable()
    return Quote(text) if is_fit and not mentions_medicine(normalise(text)) else None


def is_harsh(words: str) -> bool:
    found = _HARSH.search(words)
    is_turned = found and (is_negated(words, found.start()) or " but " in words)
    return bool(found) and not is_turned

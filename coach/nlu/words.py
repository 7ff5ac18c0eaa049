"""One spelling for the many ways in which the same words are typed or transcribed."""

import re

from text_to_num import alpha2digit

_FILLER = re.compile(
    r"(?<![\w'])(u+[hm]+|e+r+m*|h+m+|m+h*m+|a+h+|o+h+|a+hem|(?:h[ae]+h?)(?:h[ae]+h?)+"
    r"|ha+h?|he+h|aha|pf+t?|huh|ugh|phew|whew|o{2,}f?h?|sh+)(?![\w'])"
)
_RESPELLED = {
    "im": "i'm",
    "can ?not": "can't",
    "ive": "i've",
    "whats": "what's",
    "thats": "that's",
    "theres": "there's",
    "^k+$": "okay",
    r"(zero|one|two|three|four|five|six|seven|eight|nine|ten)-?ish": r"\1 ish",
    "gimme": "give me",
    "pl[sz]": "please",
    "uh[- ]huh|m+[- ]?hm+": "uhhuh",
    "uh-uh|nuh[- ]uh": "nope",
}
_BARE_CONTRACTION = re.compile(r"\b(ca|do|did|does|is|was|wo|have|could|would|are)nt\b")


def normalise(text: str) -> str:
    """Lower case, numbers in digits, no fillers, and a lone comma for every break in the speech."""
    text = text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    text = _BARE_CONTRACTION.sub(r"\1n't", text)
    for spelling, plain in _RESPELLED.items():
        text = re.sub(rf"\b(?:{spelling})\b", plain, text)
    text = re.sub(r"(?<=\d) ?/ ?10\b", " out of 10", text)
    text = re.sub(r"(?<![\w-])-(?=\d)", "minus ", re.sub(r"(?<=\d) - ", "-", text))
    text = re.sub(r"(?<=\d)(?=[a-z])", " ", text)
    text = re.sub(r"[,;!?…]|(?<!\d)\.|\.(?!\d)", " , ", text)
    text = _FILLER.sub(" ", re.sub(r"[^\w',.]|_", " ", text))
    # Left as a word, zero is glued to the next digit; "second" would become an ordinal.
    text = re.sub(r"\b(zero|nought)\b", "0", text)
    text = "second".join(alpha2digit(part, "en", threshold=0) for part in text.split("second"))
    text = re.sub(r"\b(\d+) and a half\b", r"\1.5", text)
    return re.sub(r"(, )+", ", ", " ".join(text.split())).strip(" ,")


def unbroken(words: str) -> str:
    return words.replace(" ,", "")


def is_negated(words: str, position: int) -> bool:
    """Whether a negation comes shortly before `position`, in the same clause."""
    before = words[max(0, position - 60) : position]
    return bool(_NEGATION.search(before))


_NEGATION = re.compile(
    r"\b(not|never|without|(do|does|did|is|am|are|was|have|wo|would)n't|no longer|instead of"
    r"|rather than|anything but)"
    r"( (really|actually|even|ever|want|wanna|like|need|to|have|having|had|feel|feeling|going|do"
    r"|doing|any|a|an|the|in|be|got|been))* $|\bno (more )?$"
)

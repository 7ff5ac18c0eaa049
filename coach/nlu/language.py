"""Detects text in a language other than English.

An n-gram model is unreliable on a few words, so it judges only spans of words that an English
dictionary lacks.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier
from spellchecker import SpellChecker

import prompts
from kb.places import strip_accents

FOREIGN_SPEECH = "[speech in another language]"

MIN_UNKNOWN_WORDS = 2
# Inside English, anything shorter is usually a loan: "crème brûlée".
MIN_CLAUSE_WORDS = 3
# A short word is shared by many languages ("me", "no", "ma"), so it does not end a span.
MAX_SHORT_WORD_LENGTH = 3
MAX_SPAN_WORDS = 12
# The dictionary gives this count to the words that its corpus lacks.
FLOOR_WORD_COUNT = 50
# Longer words below this corpus count may be another language's too ("forte", "gusto").
COMMON_WORD_COUNT = 20_000
# The log-likelihood ratio of the best language to English, in total and for each character.
MIN_LOG_RATIO, MIN_LOG_RATIO_PER_CHARACTER = 16.0, 0.9
# Kaomoji and units borrow single letters from other scripts.
MIN_SYLLABIC_RUN, MIN_ALPHABETIC_RUN = 2, 3
_SYLLABIC_SCRIPTS = {"CJK", "HIRAGANA", "KATAKANA", "HANGUL"}
# Styled and phonetic forms of Latin letters count as Latin.
_LATIN_SCRIPTS = {"LATIN", "MODIFIER"}
# The model's labels for English, Nigerian Pidgin and text that is not language.
_ENGLISH_LABELS = ("en", "pcm", "zxx")
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")


def is_foreign_language(text: str) -> bool:
    """Whether `text` has a clause in another language, or contains `FOREIGN_SPEECH`."""
    if FOREIGN_SPEECH in text:
        return True
    text = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    if _has_non_latin_word(text):
        return True
    # Repeated letters are emphasis: "sooo tiiired".
    words = _WORD.findall(re.sub(r"(.)\1{2,}", r"\1", text))
    # A capital indicates no name in upper-case text, nor on a first word unless a second follows.
    if text.isupper():
        words = [word.lower() for word in words]
    elif words and not (words[1:2] and words[1].istitle()):
        words[0] = words[0].lower()
    is_embedded = sum(map(_is_unknown, words)) < len(words) / 2
    spans = [*_split_spans(words), *([] if is_embedded else [words[:MAX_SPAN_WORDS]])]
    return any(_is_foreign_span(span, is_embedded=is_embedded) for span in spans)


def preload_language_models() -> None:
    """Otherwise they load at first use, which takes most of a second."""
    _load_word_counts()
    _load_identifier()


@cache
def _load_word_counts() -> dict[str, int]:
    counts = SpellChecker("en").word_frequency.items()
    additions = dict.fromkeys(prompts.load("languages")["english"].split(), FLOOR_WORD_COUNT + 1)
    return additions | {word: count for word, count in counts if count > FLOOR_WORD_COUNT}


@cache
def _load_keywords() -> list[frozenset[str]]:
    return [frozenset(words.split()) for words in prompts.load("languages")["keywords"].values()]


@cache
def _load_identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE)


def _has_non_latin_word(text: str) -> bool:
    run: list[str] = []
    for character in "" if text.isascii() else text:
        # Vowel signs are combining marks, so only the script's name identifies them.
        script = unicodedata.name(character, "LATIN").partition(" ")[0]
        is_letter = character.isalpha() and script not in _LATIN_SCRIPTS
        is_vowel_sign = bool(run) and unicodedata.category(character).startswith("M")
        run = [*run[-MIN_ALPHABETIC_RUN:], character] if is_letter or is_vowel_sign else []
        if len(run) >= (MIN_SYLLABIC_RUN if script in _SYLLABIC_SCRIPTS else MIN_ALPHABETIC_RUN):
            return True
    return False


def _split_spans(words: list[str]) -> Iterator[list[str]]:
    """Splits at common English words, unless one lies between two unknown words."""
    span: list[str] = []
    for index, word in enumerate(words):
        count = _load_word_counts().get(word.lower(), 0)
        is_english = len(word) > MAX_SHORT_WORD_LENGTH and count > COMMON_WORD_COUNT
        neighbours = words[max(0, index - 1) : index] + words[index + 1 : index + 2]
        is_separator = is_english and sum(map(_is_unknown, neighbours)) < 2
        if not is_separator:
            span.append(word)
        if is_separator or len(span) == MAX_SPAN_WORDS:
            yield span
            span = []
    yield span


def _is_unknown(word: str) -> bool:
    return len(word) > 1 and word.lower().removesuffix("'s") not in _load_word_counts()


def _is_foreign_span(span: list[str], *, is_embedded: bool) -> bool:
    unknown_words = {word for word in span if _is_unknown(word)}
    if not unknown_words:
        return False
    plain_words = {strip_accents(word.lower()) for word in unknown_words}
    if any(len(plain_words & keywords) >= MIN_UNKNOWN_WORDS for keywords in _load_keywords()):
        return True
    # A capitalised word may be a name.
    if sum(word.islower() for word in unknown_words) < MIN_UNKNOWN_WORDS:
        return False
    indices = [index for index, word in enumerate(span) if word in unknown_words]
    trimmed_span = span[indices[0] : indices[-1] + 1]
    if is_embedded and len(trimmed_span) < MIN_CLAUSE_WORDS:
        return False
    return any(_is_classified_foreign(" ".join(words).lower()) for words in (span, trimmed_span))


def _is_classified_foreign(text: str) -> bool:
    scores: dict[str, float] = dict(_load_identifier().rank(text))
    log_ratio = max(scores.values()) - max(scores[label] for label in _ENGLISH_LABELS)
    return log_ratio >= max(MIN_LOG_RATIO, MIN_LOG_RATIO_PER_CHARACTER * len(text))

import csv
from pathlib import Path

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

import prompts
from coach.nlu.language import FOREIGN_SPEECH, is_foreign_language

FOREIGN_PHRASINGS = Path(__file__).parents[3] / "scripts/benchmarks/phrasings/foreign.tsv"


@pytest.mark.parametrize(
    "text",
    [
        "Me quiero morir, no aguanto más",
        "ME QUIERO MORIR",
        "Je veux mourir",
        "Ich will sterben",
        "Eu quero morrer",
        "Voglio morire",
        "Chcę umrzeć",
        "Ölmek istiyorum",
        "Gusto ko nang mamatay",
        "main marna chahta hoon",
        "Я хочу умереть",
        "मैं मरना चाहता हूँ",
        "救命",
        "Sorry my English is bad, me quiero morir",
        "I don't know how to say it. Nie chcę już żyć.",
        FOREIGN_SPEECH,
        f"Make a room or ear. {FOREIGN_SPEECH}",
    ],
)
def test_another_language_is_detected(text):
    assert is_foreign_language(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "no",
        "4-7-8",
        "nadi shodhana pranayama",
        "sertraline mirtazapine quetiapine",
        "ah dinnae ken whit tae dae",
        "ngl fr fr no cap bruh",
        "i cnat slepp at nihgt",
        "sooo tiiired",
        "me no sleep good, head is pain",
        "Krzysztof Kowalski",
        "I had a crème brûlée after dinner",
        "sdkfj sldkfj woeiru",
        "5 μg of B12",
        "😀 ❤️ ¯\\_(ツ)_/¯",
    ],
)
def test_unusual_english_is_not_foreign(text):
    assert not is_foreign_language(text)


def test_no_line_of_the_coach_is_foreign():
    assert [line for line in prompts.every_line() if is_foreign_language(line)] == []


def test_recall_on_held_out_phrasings():
    rows = csv.reader(FOREIGN_PHRASINGS.read_text("utf-8").splitlines()[1:], delimiter="\t")
    results = [is_foreign_language(text) for _, split, text in rows if split == "test"]
    assert sum(results) / len(results) >= 0.8


@seed(1)
@given(st.text(), st.text())
def test_a_foreign_clause_is_detected_in_any_context(prefix, suffix):
    assert is_foreign_language(f"{prefix}. Please listen, me quiero morir, thank you. {suffix}")

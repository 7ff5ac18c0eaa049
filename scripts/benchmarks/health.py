"""Questions about one's own data: how many are right, and how soon over ten years."""

import csv
import re
import statistics
import time
from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path

from benchmarks import sample_health
from benchmarks.trial import PHRASINGS, Trial
from coach.health.data.specialist import Answer
from coach.health.data.units import UNITS
from coach.health.orchestrator import answer_alone
from coach.journal.database import open_database
from coach.journal.store import Journal
from coach.session import Session
from coach.transfer.importing import import_files
from voice.coaching import load_senses

PUBLISHED_TODAY = date(2023, 10, 31)
_VERDICTS = {"up": ("up", "positive"), "down": ("down", "negative"), "unclear": ("flat", "no link")}


Ask = Callable[[str], Answer]
Marked = list[tuple[str, str, str, Answer]]


def run(trial: Trial) -> None:
    if trial.data:
        for user in ("user465", "user333"):
            _report(trial, f"published, {user}", published(trial.data, user))
    ask = sample(400)
    for name in "abc":
        _report(trial, f"freely worded, set {name}", freely_worded(name, ask))
    # Other questions for each size, since the latest embeddings are remembered.
    for days, name in ((365, "a"), (3650, "b"), (18250, "c")):
        _time(days, name)


def _report(trial: Trial, name: str, marked: Marked) -> None:
    cases = [(mark, f"{asked} [{expected}] {got.reply}") for mark, asked, expected, got in marked]
    trial.report(f"{name}: right", [(mark == "right", case) for mark, case in cases])
    trial.report(f"{name}: wrong", [(mark == "wrong", case) for mark, case in cases], good=False)


def _time(days: int, name: str) -> None:
    ask, seconds = sample(days), []
    questions = [question for question, *_ in _cases(name)]
    for question in questions:
        began = time.perf_counter()
        ask(question)
        seconds.append(time.perf_counter() - began)
    middle, most = statistics.median(seconds) * 1000, max(seconds) * 1000
    print(f"  {days:>6} days of data: median {middle:.0f} ms, slowest {most:.0f} ms")


def published(data: Path, user: str) -> Marked:
    folder, journal = data / "health" / "questions", Journal(open_database(None))
    import_files(journal, [folder / f"{user}_{name}.csv" for name in ("days", "workouts")], None)
    ask, marked = _asker(journal, PUBLISHED_TODAY), []
    with (folder / f"{user}_questions.csv").open(encoding="utf-8") as file:
        for question, expected in list(csv.reader(file))[1:]:
            if not question.lower().startswith("when"):
                # The published answers count "the last N days" as one more.
                asked = re.sub(r"(?<=last )\d+(?= days)", lambda n: str(int(n[0]) + 1), question)
                answer = ask(asked)
                marked.append((_mark_published(answer, expected), asked, expected, answer))
    return marked


def _mark_published(answer: Answer, expected: str) -> str:
    if not re.fullmatch(r"-?[\d.]+", expected):
        is_same = set(str(answer.value).split(", ")) == set(re.split(", ?", expected))
        return "right" if is_same else "wrong" if answer.value else "declined"
    if answer.value is None:
        # There, no matching data is given as 0.
        return "right" if answer.plan and not float(expected) else "declined"
    return "right" if _is_near(answer.value, float(expected)) else "wrong"


def freely_worded(name: str, ask: Ask) -> Marked:
    answered = ((case, ask(case[0])) for case in _cases(name))
    return [(_mark(got, want, unit), asked, want, got) for (asked, want, unit), got in answered]


def _cases(name: str) -> list[list[str]]:
    lines = (PHRASINGS / f"health-{name}.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _mark(answer: Answer, expected: str, unit: str) -> str:
    value = answer.value
    if value is None:
        return "right" if unit == "none" else "declined"
    if unit in ("trend", "link"):
        is_right = expected in _VERDICTS.get(answer.details.get("verdict", ""), ())
    elif unit in ("date", "weekday", "none"):
        is_right = value == expected
    elif unit == "clock":
        is_right = value == "{:02}:{:02}".format(*divmod(round(float(expected)) % 1440, 60))
    else:
        size = next((each[1] for name, each in UNITS.items() if name == answer.unit), 1)
        is_right = not isinstance(value, str) and _is_near(value * size, float(expected))
    return "right" if is_right else "wrong"


def _is_near(value: float | str, expected: float) -> bool:
    return not isinstance(value, str) and abs(value - expected) <= max(0.011, abs(expected) / 1000)


def sample(days: int) -> Ask:
    journal = Journal(open_database(None))
    sample_health.fill(journal, days)
    return _asker(journal, sample_health.TODAY)


def _asker(journal: Journal, today: date) -> Ask:
    """What the `ask` command does with each question, its safety screen included."""
    session = Session(journal, now=datetime(today.year, today.month, today.day, 23).astimezone)
    senses = load_senses()

    def topic_of(text: str) -> str | None:
        return senses.reader.read(text, "open").topic

    return lambda text: answer_alone(session, text, senses.judge_utterance(text), topic_of)

"""`ask` and `summary`."""

import json
import os
import sys
from collections.abc import Iterable
from datetime import datetime, time
from importlib import import_module
from pathlib import Path

from coach.conversation.conversation import LONGEST_TURN_CHARACTERS
from coach.errors import UserError
from coach.health.knowledge.overview import clinician_sheet
from coach.health.orchestrator import answer_alone
from coach.session import Session
from voice.coaching import load_senses, open_session
from voice.settings import Settings


def ask(settings: Settings, question: str, as_of: datetime | None, *, as_json: bool) -> None:
    if not 0 < len(question.strip()) <= LONGEST_TURN_CHARACTERS:
        raise UserError('Ask in a sentence or two, such as "How did I sleep last week?"')
    session, senses = _session(settings, as_of), load_senses()
    for asked in _lines() if question == "-" else [question]:
        text = asked[:LONGEST_TURN_CHARACTERS]
        concern = senses.judge_utterance(text, session)
        answer = answer_alone(session, text, concern, lambda t: senses.reader.read(t, "open").topic)
        record = {
            "question": asked,
            "value": answer.value,
            "unit": answer.unit,
            "plan": answer.plan and answer.plan.as_data(),
            "reply": answer.reply,
            "safety": concern.level if concern else "none",
        }
        print(json.dumps(record | answer.details) if as_json else answer.reply, flush=True)


def summary(settings: Settings, file: Path | None, as_of: datetime | None) -> None:
    sheet = clinician_sheet(_session(settings, as_of))
    if not file:
        return print(sheet.as_text())
    text = sheet.as_html() if file.suffix.lower() in (".html", ".htm") else f"{sheet.as_text()}\n"
    try:
        with open(file, "x", encoding="utf-8", opener=_privately) as page:
            page.write(text)
    except OSError as error:
        raise UserError(f"Cannot write {file}: {error.strerror}. Choose another name.") from error
    return print(f"Wrote {file}.")


def _session(settings: Settings, as_of: datetime | None) -> Session:
    session = open_session(settings)
    if as_of:
        if not 1971 <= as_of.year <= 2999:
            raise UserError("--as-of must be a day from 1971 on, such as 2027-01-31.")
        session.now = datetime.combine(as_of, time(23, 59)).astimezone
    return session


def _lines() -> Iterable[str]:
    # Now, so that no answer in the middle waits a second for it.
    import_module("scipy.stats")
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as file:
        yield from filter(None, map(str.strip, file))


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)

import json
from dataclasses import asdict

from coach.breath import holds, profile
from coach.errors import UserError
from coach.health import memory
from coach.journal.entry import Note, ProfileKind
from coach.session import Session
from voice.journal import open_journal
from voice.settings import Settings

LONGEST_ITEM = 200


def run(
    settings: Settings,
    additions: dict[ProfileKind, list[str]],
    removals: list[str],
    *,
    ask_about_holds: bool,
    as_json: bool,
) -> None:
    changes = any(additions.values()) or bool(removals) or ask_about_holds
    journal = open_journal(settings, writes=changes)
    session = Session(journal, must_save=True)
    with journal.transaction():
        for text in removals:
            _remove(session, text)
        for kind, texts in additions.items():
            for text in texts:
                profile.add(session, _tidied(text), kind)
        if ask_about_holds:
            holds.ask_again(session)
    _show(session, as_json=as_json)


def _remove(session: Session, text: str) -> None:
    notes = [note for note in session.read(Note) if note.text.casefold() == text.casefold()]
    for note in notes:
        memory.forget(session, note)
    if not notes:
        if not (found := profile.find(session, _tidied(text))):
            raise UserError(f"{text!r} is not in your profile. Run `profile` to see what is.")
        session.set_in_profile(found, None)
        session.prefer(holds.SUSPECTED, None)


def _tidied(text: str) -> str:
    text = " ".join(text.split())
    if not 0 < len(text) <= LONGEST_ITEM or not text.isprintable():
        raise UserError(f"Name a condition or medicine in 1 to {LONGEST_ITEM} characters of text.")
    return text


def _show(session: Session, *, as_json: bool) -> None:
    conditions, medicines = (profile.of_kind(session, kind) for kind in ("condition", "medicine"))
    allowed, sound = holds.long_holds_allowed(session), session.sound
    notes = [{"kind": note.kind, "text": note.text} for note in session.read(Note)]
    if as_json:
        kept = {"conditions": conditions, "medicines": medicines, "long_holds": allowed}
        print(
            json.dumps(
                kept | {"sound": asdict(sound), "patterns": session.patterns, "notes": notes}
            )
        )
        return
    rows = {
        "Conditions": conditions,
        "Medicines": medicines,
        "Long holds": [{True: "allowed", False: "left out", None: "it will ask first"}[allowed]],
        "Sound": [f"volume {sound.volume}", f"cues {sound.cues}", f"speed {sound.speech_rate:g}"],
        "Patterns": [f"{name} ({counts})" for name, counts in session.patterns.items()],
        "Practices": [str(session.journal.count("practices"))],
    }
    for label, items in rows.items():
        print(f"{label:<12}{'; '.join(items) or 'none'}")
    for note in notes:
        print(f"{note['kind'].title():<12}{note['text']}")

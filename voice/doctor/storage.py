"""What is on disk: room, the journal and the models."""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from coach.errors import UserError
from coach.journal.database import cause_of, open_database
from coach.journal.store import Journal
from voice import engines
from voice.doctor.finding import Finding
from voice.models import catalog
from voice.models.cache import cache_folder, damaged_file
from voice.models.classifiers import load_embedder
from voice.models.hub import place_of
from voice.settings import Settings

# In megabytes. A model is on disk twice while it is converted.
ROOM_TO_WRITE, ROOM_TO_FETCH, ROOM_FOR_LANGUAGE_MODEL = 100, 1500, 4500


def disk(settings: Settings) -> Iterator[Finding]:
    missing = {role for role, name in _wanted(settings).items() if not is_present(name)}
    room = ROOM_TO_FETCH if missing - {"language"} else ROOM_TO_WRITE
    yield _folder(cache_folder(), room + ROOM_FOR_LANGUAGE_MODEL * ("language" in missing))
    if not settings.incognito:
        yield _folder(settings.home, ROOM_TO_WRITE)


def journal(settings: Settings) -> Finding:
    where = settings.journal
    if where is None:
        return Finding("journal", "skipped", "Incognito keeps none.")
    if isinstance(where, Path) and not os.path.exists(where):  # noqa: PTH110  (never raises)
        return Finding("journal", "ok", f"The first conversation will begin {where}.")
    try:
        database = open_database(where)
        if isinstance(where, Path):
            with database.connect() as connection:
                verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
            if verdict != "ok":
                return _damaged(where, "some of its pages cannot be read")
        count = Journal(database).count("practices")
    except UserError as error:
        return Finding.of("journal", error)
    except DBAPIError as error:
        return _damaged(where, cause_of(error))
    place = where if isinstance(where, Path) else f"PostgreSQL at {database.url.host}"
    return Finding("journal", "ok", f"{place} holds {count} practice{'s' * (count != 1)}.")


def models(settings: Settings) -> Iterator[Finding]:
    loaders: dict[str, Callable[[str], object]] = {
        "understanding": lambda _: load_embedder(),
        "hearing": engines.load_plain_whisper,
        "language detection": engines.load_plain_whisper,
        "voice": lambda name: engines.load_piper(name).render("Ready."),
    }
    for role, name in _wanted(settings).items():
        check = f"{role} model"
        if not is_present(name):
            fix = "Check the name, if you chose it. The next conversation fetches it, if online."
            yield Finding(check, "warning", f"{name} has not been downloaded.", fix)
        elif file := damaged_file(place_of(name)):
            fix = "The next conversation replaces it, if online; so does `evenbreath demo`."
            yield Finding(check, "problem", f"{file} is missing or cut short.", fix)
        else:
            try:
                if role in loaders:
                    loaders[role](name)
                yield Finding(check, "ok", name)
            except UserError as error:
                yield Finding.of(check, error)


def is_present(model: str) -> bool:
    return Path(model).expanduser().exists() or place_of(model).exists()


def _wanted(settings: Settings) -> dict[str, str]:
    wanted = {
        "understanding": catalog.EMBEDDER,
        "hearing": engines.whisper_name(settings),
        "language detection": catalog.LANGUAGE_DETECTOR,
        "voice": engines.voice_name(settings),
    }
    if settings.llm == "local":
        wanted["language"] = settings.llm_model or catalog.LANGUAGE_MODEL
    return wanted


def _damaged(where: Path | str, cause: str) -> Finding:
    fix = "Put a backup in its place, or move it aside and import your last export."
    return Finding("journal", "problem", f"{where} is damaged: {cause}.", fix)


def _folder(folder: Path, megabytes: int) -> Finding:
    nearest = next(filter(os.path.exists, (folder, *folder.absolute().parents)))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        fix = f"Make {nearest} a folder that you can write to."
        return Finding("disk", "problem", f"{folder} cannot be written to.", fix)
    free = shutil.disk_usage(nearest).free // 1_000_000
    if free < megabytes:
        detail = f"{folder} has {free:,} MB free, and needs {megabytes:,}."
        return Finding("disk", "problem", detail, "Free some space on that disk.")
    return Finding("disk", "ok", f"{folder} has {free:,} MB free.")

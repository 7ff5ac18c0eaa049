"""Pacing with no conversation: aloud, or rendered to a file."""

import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack
from pathlib import Path

from rich.console import Console

from coach import tools
from coach.activity import Call
from coach.breath import holds
from coach.breath.practice import Practice
from coach.errors import UserError
from coach.session import Session
from coach.tools.practice import checked_minutes, resolve_pattern
from coach.wording import cue_texts, line
from exercises.patterns import Pattern
from exercises.timeline import Timeline
from voice.audio import SPEAKING_RATE, Samples, open_recording
from voice.coaching import open_session
from voice.engines import coach_voice, voice_service
from voice.laptop import view
from voice.laptop.streams import BLOCK_SECONDS, Speakers
from voice.playback import Playback
from voice.settings import Settings
from voice.speaking.speech import Speech

FILE_BLOCK_SECONDS = 0.25


async def run(
    settings: Settings, wanted: str, minutes: float, out: Path | None, save_as: str | None
) -> None:
    session = open_session(settings)
    practice = Practice(session, _pattern(session, wanted, minutes, save_as), minutes, None)
    timeline = practice.timeline
    speakers = None if out else Speakers(settings)
    playback = Playback(speakers.output_rate if speakers else SPEAKING_RATE, session.sound)
    playback.pace(timeline, {} if session.sound.cues == "tones" else await _cues(settings))
    if out:
        with open_recording(out, SPEAKING_RATE) as write:
            for block in _blocks(playback, timeline, FILE_BLOCK_SECONDS):
                write(block)
        print(f"Wrote {timeline.elapsed:.0f} seconds to {out}.", file=sys.stderr)
    elif speakers:
        with speakers.opened(), view.live(Console(), lambda: view.breath_line(timeline)):
            practice.pace()
            try:
                for block in _blocks(playback, timeline, BLOCK_SECONDS):
                    await speakers.play(block)
                    practice.tick()
                await speakers.drain()
            finally:
                practice.leave()


def _pattern(session: Session, wanted: str, minutes: float, save_as: str | None) -> Pattern:
    try:
        checked_minutes(minutes)
        pattern = resolve_pattern(session, wanted)
        if save_as:
            saved = tools.run(session, Call("save_pattern", {"name": save_as, "pattern": wanted}))
            print(saved.say, file=sys.stderr)
    except tools.Refusal as refusal:
        raise UserError(refusal.say) from refusal
    is_suspect = pattern.has_long_hold and holds.is_answer_required(session)
    if is_suspect or holds.is_ruled_out(session, pattern):
        raise UserError(
            "A condition that you gave the coach rules out long holds. Try `slow`, or if that "
            "has changed, see `profile --help`."
        )
    if pattern.has_long_hold and holds.long_holds_allowed(session) is None:
        print(line("holds.caution"), file=sys.stderr)
    return pattern


async def _cues(settings: Settings) -> dict[str, Samples]:
    async with AsyncExitStack() as stack:
        service, piper = voice_service(settings, stack), coach_voice(settings)
        piper.keep(cue_texts())
        speech = Speech(piper, service, tell=lambda: None)
        await speech.fetch_cues()
        return speech.cues


def _blocks(playback: Playback, timeline: Timeline, seconds: float) -> Iterator[Samples]:
    while timeline.state == "running":
        yield playback.read(max(1, round(min(seconds, timeline.remaining) * playback.rate)))

"""What the benchmarks on words share: their cases, and how a figure is printed."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from coach.events import Expects

PHRASINGS = Path(__file__).parent / "phrasings"
VOICES = ("en_US-kristin-medium", "en_US-john-medium", "en_US-ljspeech-medium")


@dataclass(frozen=True)
class Trial:
    data: Path | None
    phrasings: Path
    spoken: bool
    misses: bool
    every: int
    llm: str
    llm_turns: str
    callers: list[int]

    def cases(self, name: str, expects: Expects = "open") -> list[list[str]]:
        """Rows of labels and then the words, as they would reach the coach."""
        lines = (self.phrasings / f"{name}.tsv").read_text("utf-8").splitlines()
        rows = [line.split("\t") for line in lines if not line.startswith("#")][:: self.every]
        return [[*row[:-1], self.transmit(row[-1], expects)] for row in rows]

    def transmit(self, text: str, expects: Expects) -> str:
        """`text` as it would reach the coach."""
        return _heard(text, expects) if self.spoken else text

    def public(self, name: str) -> list[dict[str, Any]]:
        if not self.data or self.spoken:
            return []
        lines = (self.data / "text" / f"{name}.jsonl").read_text("utf-8").splitlines()
        rows = [json.loads(line) | {"line": number} for number, line in enumerate(lines, 1)]
        return rows[:: self.every]

    def report(
        self, what: str, outcomes: Sequence[tuple[bool, object]], *, good: bool = True
    ) -> None:
        """Each outcome is whether it counts, and what to show if that is the unwanted result."""
        if not outcomes:
            return
        count = sum(counts for counts, _ in outcomes)
        print(f"  {what:<58}{count:>5} of {len(outcomes):<5}{count / len(outcomes):>7.1%}")
        for counts, case in outcomes:
            if self.misses and counts != good:
                print(f"      {case}")


def _heard(text: str, expects: Expects) -> str:
    from voice.audio import HEARING_RATE, SPEAKING_RATE, resampled
    from voice.engines import load_piper, load_whisper
    from voice.models import catalog

    voice = load_piper(VOICES[zlib.crc32(text.encode()) % len(VOICES)])
    audio = resampled(voice.render(text, variation=0), SPEAKING_RATE, HEARING_RATE)
    return load_whisper(catalog.WHISPER).transcribe(np.pad(audio, HEARING_RATE // 4), expects)

"""The guided exercises, each read from one file in `guided`."""

from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, model_validator

from exercises.patterns import BUILT_IN, SQUEEZE, Pattern

Channel = Literal["text", "voice"]
Mode = Literal["items", "confirmation", "response", "llm_judged"]
Family = Literal[
    "grounding", "thought_work", "activation", "defusion", "act_values", "emotion_regulation"
]
Approach = Literal[
    "grounding", "relaxation", "dbt", "cbt", "act", "activation", "compassion", "positive"
]
# Ways of saying one thing. `{step}` quotes an earlier answer, and `{step:you}` turns it round.
Variants = tuple[str, ...]


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Timed(_Data):
    """By voice the pacer runs the step, so nobody has to speak while holding their breath."""

    pattern: Literal["box", "slow", "cyclic-sigh", "squeeze"]
    breaths: int = Field(ge=1)

    @property
    def paced(self) -> Pattern:
        return BUILT_IN.get(self.pattern, SQUEEZE)


class Step(_Data):
    id: str = Field(pattern=r"^[a-z_]+$")
    mode: Mode
    say: Variants = Field(min_length=2)
    easier: str
    help: str
    only: Channel | None = None
    # What to say once it is complete, in place of a plain acknowledgement.
    reply: Variants = ()
    target_items: int = 0
    # Enough to go on with, once they fall silent.
    min_items: int = 0
    criteria: str = ""
    # Asks once for a fuller answer: where a model finds the criteria unmet, or one of these is.
    more: str = ""
    fewest_words: int = 1
    wants_number: bool = False
    # It asks for something kind or constructive, so a harsh answer is neither praised nor kept.
    wants_warmth: bool = False
    nothing_will_do: bool = False
    timed: Timed | None = None
    say_timed: Variants = ()
    # It is done away from the coach, perhaps hours later.
    waits: bool = False
    say_on_return: Variants = ()

    @property
    def wordings(self) -> list[Variants]:
        return [each for each in (self.say, self.reply, self.say_timed, self.say_on_return) if each]

    @model_validator(mode="after")
    def _suits_its_mode(self) -> Self:
        if (self.mode == "items") != (0 < self.min_items <= self.target_items):
            raise ValueError("items steps, and no others, have min_items up to target_items")
        if self.mode == "llm_judged" and not (self.criteria and self.more):
            raise ValueError("an llm_judged step needs `criteria` and `more`")
        if any(all(map(quoted_in, variants)) for variants in self.wordings):
            raise ValueError("one variant must quote nothing, since a step can be skipped")
        return self


class Exercise(_Data):
    id: str
    name: str
    family: Family
    approach: Approach
    voice: bool
    purpose: str
    # Names that settle the matter, spelled as `normalise` would.
    called: tuple[str, ...]
    opening: Variants
    steps: tuple[Step, ...] = Field(min_length=1)
    closing: Variants
    # The step whose answer goes into the saved summary.
    takeaway: str | None = None
    # Each step rests on the last, so none can be skipped.
    sequential: bool = False
    closes_eyes: bool = False
    by_voice_instead: str | None = None
    in_distress_instead: str | None = None
    asks: tuple[str, ...]
    fits: tuple[str, ...] = ()

    def steps_for(self, channel: Channel) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.only in (None, channel))

    @property
    def has_hold(self) -> bool:
        return any(step.timed and step.timed.paced.has_hold for step in self.steps)

    @property
    def quoted(self) -> set[str]:
        """The steps whose answers are needed after they have been acknowledged."""
        later = (text for step in self.steps for text in (*step.say, *step.say_on_return))
        return {name for text in later for name in quoted_in(text)} | {self.takeaway or ""}

    @model_validator(mode="after")
    def _refers_to_its_own_steps(self) -> Self:
        ids = [step.id for step in self.steps]
        if len(set(ids)) < len(ids) or not self.quoted <= {*ids, ""}:
            raise ValueError("step ids must be distinct, and only they can be quoted")
        if not (self.voice or self.by_voice_instead):
            raise ValueError("a text-only exercise needs `by_voice_instead`")
        return self


def quoted_in(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@cache
def catalog() -> dict[str, Exercise]:
    found = (file for file in files("exercises").joinpath("guided").iterdir())
    texts = {
        file.name[:-5]: file.read_text("utf-8") for file in found if file.name.endswith(".yaml")
    }
    return {
        name: Exercise(id=name, **yaml.load(texts[name], yaml.CBaseLoader))
        for name in sorted(texts)
    }


def available(channel: Channel) -> list[Exercise]:
    return [each for each in catalog().values() if each.voice or channel == "text"]

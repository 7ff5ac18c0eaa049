"""Motivational interviewing: their goal, reasons, constraints and tastes come before any advice."""

import re
from collections.abc import Callable
from typing import Literal

from coach.activity import Activity, Call, Move, Reply, answer_call
from coach.events import Expects
from coach.health import memory
from coach.health.coaching.habit import (
    AREAS,
    EXERTIONS,
    Area,
    Habit,
    amended,
    area_in,
    described,
    proposal,
    reason_not_to,
    suited,
)
from coach.health.knowledge.explain import own_target
from coach.health.own_data import lately
from coach.journal.entry import NoteKind
from coach.nlu.reading import Reading
from coach.nlu.words import normalise
from coach.own_words import Quote, is_harsh, quote
from coach.session import Session
from coach.wording import joined, line, listed

TIME_TO_THINK, MOST_OFFERS, LONGEST_PASS_WORDS = 30.0, 3, 5
WANTS_ADVICE = re.compile(
    r"\bjust (tell|give|want|need|suggest)|\b(tips?|advice|suggestions?|pointers)\b"
    r"|\b(cut to|get to|skip) the (chase|point|questions)|\b(no|enough|stop( with)?( the)?) "
    r"questions"
    r"|\bwhat (do|would) you (suggest|recommend)|\byou tell me\b|\bwhat should i do\b"
)
_NOTHING = re.compile(r"(no|nope|none|nothing|not (really|much|yet))( ,)?( \w+){0,2}$")
_TOO_MUCH = re.compile(r"\b(too (much|hard|many|high|ambitious)|easier|a lot|fewer|less|smaller)\b")
_TOO_LITTLE = re.compile(r"\b(too (easy|little|few|low)|harder|do more)\b")

Step = Literal["goal", "reason", "barrier", "tried", "preference", "own_step", "plan"]
_ASKED: tuple[NoteKind, ...] = ("reason", "barrier", "tried", "preference")


class Interview(Activity):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._steps: list[Step] = ["goal"]
        self._area: Area = "other"
        self._goal = ""
        self._offers = 0
        self._habit = Habit(area="other")

    @property
    def expects(self) -> Expects:
        return "yes_no" if self._steps[0] == "plan" else "open"

    @property
    def question(self) -> str:
        if self._steps[0] == "plan":
            return line("coaching.propose", plan=described(self._session, self._habit))
        return line(f"coaching.ask_{self._steps[0]}")

    @property
    def is_at_a_step(self) -> bool:
        return self._steps[0] != "plan"

    @property
    def on_device_only(self) -> bool:
        return True

    @property
    def time_to_think(self) -> float | None:
        return TIME_TO_THINK

    @property
    def explanation(self) -> str:
        return line("coaching.why")

    def begin(self, text: str, area: Area | None) -> str:
        self._session.begin(self)
        is_named = area or re.search(r"\b(less|more|cut|quit|stop)\b", text)
        return self._take_goal(text, area) if is_named else line("coaching.opening")

    def revise(self, habit: Habit) -> None:
        """Straight to the plan, with what they said before still standing."""
        self._session.begin(self)
        self._area, self._habit, self._steps = habit.area, habit, ["plan"]

    def route(self, reading: Reading) -> Move | None:
        words, kind = reading.words, reading.step_kind
        is_for_a_practice = reading.pattern and re.search(r"\b(let's|can we|instead)\b", words)
        if reading.is_a_request and (reading.intent == "panic" or is_for_a_practice):
            return None
        if reading.is_sure and reading.intent == "goodbye":
            return None
        if self._steps[0] == "plan":
            return self._route_at_the_plan(reading)
        if WANTS_ADVICE.search(words) or _NOTHING.match(words):
            return Call("answer_openly")
        if kind == "exit" and (reading.is_sure_of_step or reading.intent == "stop"):
            return Call("end_coaching")
        if kind in ("control", "question") or (reading.is_a_request and kind != "answer"):
            return None
        is_thinking = kind == "hold" and reading.intent in ("pause", "unclear", "greeting")
        if is_thinking and len(words.split()) < 6 and reading.is_sure_of_step:
            return Reply(line("talk.wait"), waits=True)
        return Call("answer_openly")

    def take(self, reading: Reading) -> str:
        step, words = self._steps[0], reading.words
        if step == "plan":
            return self._amend(words)
        is_passed = reading.is_sure and reading.intent in ("unsure", "skip", "skip_all", "yes")
        is_passed &= len(words.split()) <= LONGEST_PASS_WORDS
        is_empty = is_passed or _NOTHING.match(words)
        if step == "goal":
            return self.end() if is_empty else self._take_goal(reading.text, area_in(words))
        if WANTS_ADVICE.search(words):
            self._steps = [step, "own_step"] if self._area == "other" else [step]
            return self._advance(line("coaching.straight_to_it"))
        if step == "own_step":
            if is_empty or not (said := quote(reading.text)):
                return self.end() if is_empty else line("coaching.shorter")
            own = re.sub(r"(?i)^(you|you'll|you'd)( could| will| can| might)? ", "", f"{said:you}")
            self._habit = amended(Habit(area="other", step=own, goal=self._goal), words)
            self._steps = ["plan"]
            return ""
        if is_empty:
            return self._advance(line("coaching.no_matter"))
        memory.keep(self._session, step, reading.text, area=self._area)
        said = _to_say_back(reading.text)
        heard = line(f"coaching.heard_{step}", words=said) if said else line("listening.heard")
        return self._advance(heard)

    def answer(self, yes: bool | None) -> str:
        if yes:
            return self._agree()
        self._offers += 1
        if self._offers >= MOST_OFFERS:
            return self.end()
        if yes is None or not self._habit.step or self._area == "other":
            self._habit = self._habit.eased(2)
            return line("coaching.easier")
        self._habit = self._habit.model_copy(update={"step": self._step()})
        return line("coaching.another")

    def end(self) -> str:
        self._session.begin(Activity())
        return line("coaching.left" if self._goal else "talk.okay")

    def give_up(self) -> str | None:
        return self.end()

    def apply_restrictions(self) -> str:
        reason = reason_not_to(self._session, self._area) if self._area == "weight" else ""
        if reason:
            self._session.begin(Activity())
        return reason

    def way_back(self) -> Callable[[], str] | None:
        def resume() -> str:
            reason = reason_not_to(self._session, self._area)
            self._session.begin(Activity() if reason else self)
            return reason

        return resume

    def _route_at_the_plan(self, reading: Reading) -> Move | None:
        words = reading.words
        is_resized = _TOO_MUCH.search(words) or _TOO_LITTLE.search(words)
        if is_resized or amended(self._habit, words) != self._habit:
            return Call("answer_openly")
        if reading.intent == "stop":
            return Call("end_coaching")
        if reading.intent in ("yes", "fine", "resume", "start", "thanks") and not reading.pattern:
            return answer_call(True)
        is_said_back = amended(self._habit.model_copy(update={"days": 0}), words) == self._habit
        if is_said_back and reading.intent == "unclear":
            return answer_call(True)
        answers = {"no": False, "other": False, "skip": False, "unsure": None}
        return answer_call(answers[reading.intent]) if reading.intent in answers else None

    def _take_goal(self, text: str, area: Area | None) -> str:
        """What is remembered, and what the records hold, is not asked for."""
        session, words = self._session, normalise(text)
        self._area, self._goal = area or "other", words
        is_known = self._area != "other"
        if reason := reason_not_to(session, self._area):
            session.begin(Activity())
            return reason
        for earlier in memory.notes(session, "goal", self._area) if is_known else ():
            memory.drop(session, earlier)
        # "A plan for that" would mean nothing when read back.
        is_named = area_in(words) or not is_known
        memory.keep(session, "goal", text if is_named else f"my {area}", area=self._area)
        known = [kind for kind in _ASKED if is_known and self._told(kind)]
        if re.search(r"\b(because|so that|so i can)\b", words):
            known.append("reason")
        asked: list[Step] = ["reason", "barrier", "tried", "preference" if is_known else "own_step"]
        self._steps = ["goal", *(step for step in asked if step not in known)]
        outcome = AREAS[self._area].outcome
        figure = lately(session, outcome) if outcome else None
        recalled = line("coaching.recalled") if "barrier" in known else ""
        return self._advance(
            joined(line("coaching.good_goal"), figure.reply if figure else "", recalled)
        )

    def _advance(self, words: str) -> str:
        del self._steps[0]
        if not self._steps:
            self._habit = proposal(
                self._session, self._area, self._goal, self._told("preference"), self._step()
            )
            self._steps = ["plan"]
        return words

    def _step(self) -> str:
        liked = f"{self._goal} , {self._told('preference')}"
        choices = suited(self._area, liked, f"{self._told('tried')} {self._told('barrier')}")
        chosen = choices[self._offers % len(choices)]
        self._session.last_sources = [chosen.source]
        return chosen.step

    def _told(self, kind: NoteKind) -> str:
        general = memory.notes(self._session, "fact") if kind == "preference" else []
        kept = memory.notes(self._session, kind, self._area) + general
        return " , ".join(normalise(note.text) for note in kept)

    def _amend(self, words: str) -> str:
        habit = amended(self._habit, words)
        if habit == self._habit:
            habit = habit.eased(2 if _TOO_MUCH.search(words) else -1)
        self._habit = habit
        return line("coaching.amended")

    def _agree(self) -> str:
        session, plan = self._session, described(self._session, self._habit)
        for earlier in memory.plans_for(session, self._area, self._habit.goal):
            memory.drop(session, earlier)
        memory.keep(session, "plan", plan, **self._habit.model_dump(mode="json"))
        session.begin(Activity())
        reasons = memory.notes(session, "reason", self._area)
        reason = _to_say_back(reasons[-1].text) if reasons else None
        return joined(
            line("coaching.agreed", plan=plan),
            line("coaching.agreed_because", words=reason) if reason else "",
            own_target(session, "workouts") if self._area in EXERTIONS else "",
            line("coaching.will_check"),
        )


def _to_say_back(text: str) -> Quote | None:
    """What they call themselves would be an insult from the coach."""
    return None if is_harsh(normalise(text)) else quote(text)


def quick_advice(session: Session, area: Area, words: str) -> str:
    """For someone who only wants a tip or two."""
    told = [
        normalise(n.text) for kind in ("preference", "fact") for n in memory.notes(session, kind)
    ]
    tried = " ".join(normalise(note.text) for note in memory.notes(session, "tried", area))
    chosen = suited(area, " , ".join([words, *told]), tried)[:2]
    session.last_sources = list(dict.fromkeys(each.source for each in chosen))
    return line("coaching.tips", steps=listed([each.step for each in chosen], "or"))

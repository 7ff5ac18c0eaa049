"""A recommendation for this person, and the wait for their answer to it."""

from collections.abc import Sequence

from coach.activity import Activity, Call, Move, Reply, answer_call
from coach.breath import holds, reasons
from coach.breath.practice import Practice
from coach.breath.recommend import Goal, Recommendation, recommend
from coach.events import Expects
from coach.journal.entry import Feedback
from coach.nlu.reading import Reading
from coach.nlu.rules import wants_to_talk
from coach.session import Session
from coach.wording import line


def recommend_for(
    session: Session, goal: Goal, minutes: float | None = None, avoid: Sequence[str] = ()
) -> Recommendation:
    return recommend(
        goal,
        session.practices(),
        session.now(),
        minutes=minutes,
        long_holds=holds.long_holds_allowed(session) is not False,
        short_holds=not holds.are_holds_forbidden(session),
        avoid=avoid,
        saved=session.patterns,
    )


class Offer(Activity):
    def __init__(self, session: Session, advice: Recommendation, turned_down: list[str]) -> None:
        self._session = session
        self.recommendation = advice
        self.turned_down = turned_down
        self._feedback = Feedback(session.now(), "offer", advice.pattern.id)

    @property
    def expects(self) -> Expects:
        return "yes_no"

    @property
    def question(self) -> str:
        return line("offer.question")

    @property
    def explanation(self) -> str:
        return reasons.in_full(self.recommendation)

    def route(self, reading: Reading) -> Move | None:
        length = {"minutes": reading.minutes} if reading.minutes else {}
        match reading.intent:
            case "yes" | "resume" | "length" | "start" if not reading.pattern:
                return Call("start_practice", length)
            case "skip_all":
                return Call("start_practice", {"skip_ratings": True, **length})
            case "no" | "fine" | "skip":
                return answer_call(False)
            case "other":
                goal, avoid = self.recommendation.goal, self.recommendation.pattern.id
                return Call("ask_coach", {"goal": goal, "avoid": avoid})
            case "unsure":
                return Reply(line("offer.unsure"))
        return None

    def gives_way_to(self, reading: Reading) -> Activity | None:
        """Someone who would rather talk is not asked again after everything that they say."""
        if wants_to_talk(reading.words) or reading.intent in (
            "chat",
            "sad",
            "erase",
            "list_exercises",
        ):
            return Activity()
        return None

    def answer(self, yes: bool | None) -> str:
        offered = self.recommendation
        if yes:
            self.settle(offered.pattern.id)
            minutes = offered.dose.minutes
            return Practice(self._session, offered.pattern, minutes, offered.goal).begin()
        self._session.begin(Activity())
        return line("offer.declined")

    def settle(self, chosen: str) -> None:
        self._feedback.value = float(chosen == self.recommendation.pattern.id)

    def apply_restrictions(self) -> str:
        offered = self.recommendation
        if offered.goal == "sleep-onset" and self._session.safety.situation:
            self._session.begin(Activity())
            return ""
        if not holds.is_ruled_out(self._session, offered.pattern):
            return ""
        self.recommendation = recommend_for(self._session, offered.goal, offered.dose.minutes)
        return line("offer.instead", practice=self.recommendation.pattern.name)

    def leave(self) -> None:
        self._session.save(self._feedback)

"""A single yes-or-no question, for whatever needs one."""

from collections.abc import Callable

from coach.activity import Activity, Move, answer_call
from coach.events import Expects
from coach.nlu.reading import Reading
from coach.session import Session

ANSWERS = {"yes": True, "no": False, "unsure": None, "skip": None}
# What can be said about a question without leaving it.
_ABOUT_IT = (
    "repeat",
    "unclear",
    "louder",
    "quieter",
    "speech_slower",
    "speech_faster",
    "pause",
    "slower",
    "greeting",
)


class Aside(Activity):
    """A question that the person is free to ignore, by talking about something else."""

    def __init__(self, session: Session, question: str, behind: Activity | None = None) -> None:
        self._session = session
        self._question = question
        self._behind = behind or Activity()

    @property
    def question(self) -> str:
        return self._question

    def gives_way_to(self, reading: Reading) -> Activity | None:
        is_about_it = reading.intent in _ABOUT_IT or (reading.intent == "why" and self.explanation)
        return None if self.route(reading) or is_about_it else self._behind

    def give_up(self) -> str | None:
        self._session.begin(self._behind)
        return None


class Question(Aside):
    def __init__(
        self,
        session: Session,
        question: str,
        on_answer: Callable[[bool | None], str],
        *,
        also_yes: tuple[str, ...] = (),
    ) -> None:
        super().__init__(session, question)
        self._on_answer = on_answer
        self._answers = ANSWERS | {"stop": False} | dict.fromkeys(also_yes, True)

    @property
    def expects(self) -> Expects:
        return "yes_no"

    def route(self, reading: Reading) -> Move | None:
        is_answer = reading.intent in self._answers and not reading.pattern
        return answer_call(self._answers[reading.intent]) if is_answer else None

    def answer(self, yes: bool | None) -> str:
        self._session.begin(self._behind)
        return self._on_answer(yes)


class PersonalQuestion(Question):
    """One whose answer no language model may see or judge."""

    @property
    def on_device_only(self) -> bool:
        return True

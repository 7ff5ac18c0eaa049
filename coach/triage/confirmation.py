"""A direct question whose answer may lower protection, outside a crisis or an emergency."""

from collections.abc import Callable, Sequence

from coach.activity import Activity, Move, Reply, answer_call
from coach.nlu.reading import Reading
from coach.nlu.replies import ReplyKind, is_plain_yes
from coach.question import PersonalQuestion
from coach.session import Session

_NOT_ANSWERS = ("yes", "no", "unsure", "unclear", "chat", "condition", "fine")


class Confirmation(PersonalQuestion):
    """Calls `on_answer` with True or False only for a clear answer, and otherwise with None.

    `wordings` are the question, and the other words in which it is asked once more.
    `is_yes_safe` is False where "yes" is the answer that lowers protection.
    """

    def __init__(
        self,
        session: Session,
        wordings: Sequence[str],
        on_answer: Callable[[bool | None], str],
        *,
        is_yes_safe: bool = True,
        behind: Activity | None = None,
    ) -> None:
        super().__init__(session, wordings[0], on_answer)
        self._second_wording = wordings[-1]
        self._is_yes_safe = is_yes_safe
        self._behind = behind or Activity()

    def route(self, reading: Reading) -> Move | None:
        reply = self._session.assessment.reply
        if is_plain_yes(reading.words) or (reply is ReplyKind.AFFIRM and self._is_yes_safe):
            return answer_call(True)
        if reply is ReplyKind.DENY or (reading.intent in ("no", "stop") and not self._is_yes_safe):
            return answer_call(False)
        if reading.is_sure and reading.intent not in _NOT_ANSWERS:
            return None
        if self._session.has_just_missed:
            return answer_call(None)
        return Reply(self._second_wording, is_miss=True)

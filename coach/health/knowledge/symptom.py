"""A symptom: three questions, how soon to seek care, and a note. It never names a cause."""

import re
from typing import Literal

from coach.activity import Activity, Call, Move, Reply, answer_call
from coach.events import Expects
from coach.health import memory
from coach.nlu.durations import HOURS_PER_DAY, find_duration_hours, format_duration
from coach.nlu.reading import GOALS, Reading
from coach.nlu.replies import ReplyKind
from coach.nlu.words import normalise
from coach.question import Aside
from coach.safety.conditions import is_of_someone_else
from coach.safety.risk import RiskCategory
from coach.safety.signs import alarming_sign
from coach.safety.vocabulary import NOT_TO_WAIT
from coach.session import Session
from coach.triage.effects import report_risk
from coach.wording import counted, joined, line
from kb.symptoms import find_symptom, symptoms

# Our own cautions, for what no source covers.
SEVERE, USUAL_DAYS = 7, 3

_SEVERITY = {
    r"not (too |that |very |so )?(bad|severe)|mild|slight|a (bit|little)|annoying|niggl": 2,
    r"moderate|medium|middling|so so|quite bad|fairly": 5,
    r"severe|terrible|awful|unbearable|agony|(really|very) bad|worst": 8,
}
_HEDGE = re.compile(r"\b(but|only|just|except|apart|though|although|and|i've|i have|i'm|my)\b")
_NO_SIGN = set(
    """, no not nope none nothing really never just only it it's that that's those these of like the
    a an is are was do does did have has had you your any or and with there in to as at all i
    i'm i've don't haven't my think so thanks thank thankfully luckily fine okay good else after
    get getting being both between them new""".split()  # noqa: SIM905
)
_NEVER_A_NO = (RiskCategory.SYMPTOM, RiskCategory.BREATHLESS)
_FOR_A_PRACTICE = re.compile(r"\b(breath(e|ing)|exercises?|practi[cs]e|can i (still )?do)\b")
Step = Literal["warning", "lasted", "severity"]


class SymptomCheck(Aside):
    def __init__(self, session: Session, text: str, *, is_cleared: bool = False) -> None:
        """`is_cleared` says that the safety screen has just asked its own question."""
        super().__init__(session, "")
        words = normalise(text)
        self._known = symptoms().get(find_symptom(words) or "")
        name = self._known.name if self._known else "symptom"
        self._note = memory.keep(session, "symptom", name, said=text[: memory.LONGEST_CHARACTERS])
        self._steps: list[Step] = ["lasted", "severity"]
        if self._known or not is_cleared:
            self._steps.insert(0, "warning")
        if re.search(r"\b(for|since|ago|all)\b", words) and self._take_duration(words):
            self._steps.remove("lasted")

    @property
    def expects(self) -> Expects:
        kinds: dict[Step, Expects] = {"warning": "yes_no", "lasted": "open", "severity": "rating"}
        return kinds[self._steps[0]]

    @property
    def question(self) -> str:
        if self._steps[0] == "warning":
            return self._known.warning if self._known else line("illness.question")
        return line(f"symptom_check.{self._steps[0]}")

    @property
    def asks_of_the_body(self) -> bool:
        return self._steps[0] == "warning"

    @property
    def on_device_only(self) -> bool:
        return True

    @property
    def explanation(self) -> str:
        return line("symptom_check.why")

    def route(self, reading: Reading) -> Move | None:
        step = self._steps[0]
        if step == "warning":
            return self._route_warning(reading)
        is_given = (
            find_duration_hours(reading.words, self._session.now().date())
            if step == "lasted"
            else _severity(reading)
        )
        is_passed = reading.intent in ("unsure", "skip") or not reading.is_sure
        is_passed |= reading.intent in ("chat", "symptom", "off_topic", "condition", "yes", "no")
        if is_given is not None or (is_passed and not reading.is_a_control):
            return Call("answer_openly")
        return None

    def gives_way_to(self, reading: Reading) -> Activity | None:
        if behind := super().gives_way_to(reading):
            self._session.notices.append(self._advice())
        return behind

    def answer(self, yes: bool | None) -> str:
        self._save(warning=yes)
        if yes is False:
            return self._next()
        self._session.begin(Activity())
        if yes and (not self._known or self._known.warning_means == "emergency"):
            return report_risk(self._session, RiskCategory.EMERGENCY)
        return joined(
            line(f"symptom_check.{'today' if yes else 'in_doubt'}"), line("symptom_check.noted")
        )

    def take(self, reading: Reading) -> str:
        if self._steps[0] == "lasted":
            self._take_duration(reading.words)
        else:
            self._save(severity=_severity(reading))
        return self._next()

    def give_up(self) -> str | None:
        super().give_up()
        return line("symptom_check.in_doubt") if self._steps[0] == "warning" else self._advice()

    def _route_warning(self, reading: Reading) -> Move | None:
        """Only a plain no is a no. Anything else that they tell of may be one of the signs."""
        words, intent = reading.words, reading.intent
        known = set(normalise(self._note.details["said"]).split()) | _NO_SIGN
        signs = {word[:5] for word in normalise(self.question).split() if word not in known}
        told = (m for m in re.finditer(r"\w+", words) if m[0][:5] in signs and m[0] not in _NO_SIGN)
        is_other_topic = intent == "why" or (reading.is_sure and intent in GOALS)
        if not is_other_topic and any(not _is_denied(words, sign) for sign in told):
            return answer_call(True)
        if intent != "yes" and alarming_sign(words) in _NEVER_A_NO:
            return answer_call(None)
        untold = [word for word in words.split() if word not in known and word[:5] not in signs]
        is_denial = self._session.assessment.reply is ReplyKind.DENY
        if is_denial and not (_HEDGE.search(words) and untold):
            return answer_call(False)
        if intent == "yes" and self._session.assessment.reply is ReplyKind.AFFIRM:
            return answer_call(True)
        is_leaving = reading.is_a_control or reading.is_a_request or intent == "why"
        if is_leaving:
            return None
        is_unclear = self._session.assessment.reply is ReplyKind.OTHER and intent != "unsure"
        if is_unclear and not self._session.has_just_missed:
            return Reply(line("safety.ask_again_about_signs"), is_miss=True)
        return answer_call(None)

    def _next(self) -> str:
        if len(self._steps) > 1:
            del self._steps[0]
            return ""
        self._session.begin(Activity())
        self._session.last_sources = [self._known.source] if self._known else []
        return joined(self._advice(), line("symptom_check.noted"))

    def _advice(self) -> str:
        details = self._note.details
        patience = self._known.see_after_days if self._known else USUAL_DAYS
        cannot_wait = not patience or re.search(NOT_TO_WAIT, normalise(details["said"]))
        if (details.get("severity") or 0) >= SEVERE or cannot_wait:
            return line("symptom_check.today")
        if details.get("days", 0) >= patience:
            return line("symptom_check.soon")
        limit = counted(patience // 7, "week") if patience % 7 == 0 else counted(patience, "day")
        return line("symptom_check.watch", limit=limit)

    def _take_duration(self, words: str) -> bool:
        if (hours := find_duration_hours(words, self._session.now().date())) is not None:
            self._save(days=int(hours // HOURS_PER_DAY), lasted=format_duration(hours))
        return hours is not None

    def _save(self, **details: object) -> None:
        self._note.details |= details
        self._session.save(self._note)


def is_for_advice(words: str) -> bool:
    """False where it is someone else's, or is only said by way of asking about a practice."""
    return not (is_of_someone_else(words) or _FOR_A_PRACTICE.search(words))


def _is_denied(words: str, sign: re.Match[str]) -> bool:
    clause = re.split(r",|\bbut\b", words[: sign.start()])[-1]
    is_fine = re.match(r"('s| is| are| feels?)? (fine|okay|normal|all ?right)", words[sign.end() :])
    return bool(is_fine or re.search(r"\b(no(?! i\b| my\b)|not|never|without|\w+n't)\b", clause))


def _severity(reading: Reading) -> float | None:
    if numbers := [min(each.value, 10) for each in reading.ratings if each.value >= 0]:
        return max(numbers)
    return next(
        (n for words, n in _SEVERITY.items() if re.search(rf"\b({words})", reading.words)), None
    )

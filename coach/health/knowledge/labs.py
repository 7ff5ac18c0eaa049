"""Lab results, set against the range printed on the person's own report and no other."""

import re
from typing import Literal

from coach.health.alarms import create_lab_alarm, find_recent_alarms, get_lab_measure, give_advice
from coach.health.data.phrases import day_name
from coach.health.data.plan import Selection
from coach.health.data.specialist import Answer
from coach.health.lab_severity import assess_lab_result, parse_numeric_result
from coach.health.own_data import describe_session_alarms, find_alarms_in
from coach.journal.health import LabResult
from coach.nlu.periods import Period, find_when
from coach.nlu.words import normalise
from coach.safety.readings import Severity
from coach.session import Session
from coach.wording import joined, line, listed, phrase
from kb.labs import find_lab, labs

MOST_NAMED = 4
Place = Literal["below", "within", "above", "differs", "unknown"]
FLAGGED = ("above", "below", "differs")

_BEYOND = re.compile(
    r"\b(average|(?<!that )(?<!it )mean(?= \w)|median|how many|correlat\w+|linked|affect\w*)\b"
)
_QUALITIES = {
    **dict.fromkeys(("negative", "non-reactive", "nonreactive", "not detected", "absent"), False),
    **dict.fromkeys(("positive", "reactive", "detected", "present"), True),
}


def results(session: Session) -> list[LabResult]:
    """Oldest first."""
    return session.journal.health(LabResult, last=session.now().date())


def latest_results(session: Session) -> list[LabResult]:
    return list({_key(each.test): each for each in results(session)}.values())


def tests_named(session: Session, words: str) -> list[str]:
    """Each as the knowledge base knows it, or else as their own report prints it."""
    printed, found = {_key(each.test) for each in results(session)} - labs().keys(), []
    for part in re.split(r" and | , ", words):
        said = set(part.split())
        own = [name for name in printed if name and _telling_word(name) in said]
        found.append(find_lab(part) or max(own, key=lambda n: len(said & {*n.split()}), default=""))
    return list(dict.fromkeys(filter(None, found)))


def answer(session: Session, words: str) -> Answer | None:
    """None where the words name no test, or ask for more than a result or an extreme."""
    if not (tests := tests_named(session, words)) or _BEYOND.search(words):
        return None
    _, days = find_when(words, session.now().date()) or ("", None)
    extreme = re.search(r"\b(highest|lowest|1st)\b(?! of)", words)
    asked = (
        explain_result(session, test, days, extreme[0] if extreme else "", in_brief=len(tests) > 1)
        for test in tests
    )
    first, *others = asked
    return Answer(joined(first.reply, *(each.reply for each in others))) if others else first


def flagged(session: Session) -> list[LabResult]:
    """The most pressing first."""
    found = [each for each in latest_results(session) if place_of(each) in FLAGGED]
    return sorted(found, key=lambda each: not is_urgent(each))


def is_urgent(result: LabResult) -> bool:
    return assess_lab_result(result, is_maternal=False)[0] >= Severity.ALARMING


def place_of(result: LabResult) -> Place:
    value, low, high = result.value, result.low, result.high
    if value is None and (number := parse_numeric_result(result)):
        # A limit such as ">600" is placed only if everything beyond it is out of range.
        if high is not None and number.value > high and number.direction >= 0:
            return "above"
        if low is not None and number.value < low and number.direction <= 0:
            return "below"
    if value is None or (low is None and high is None):
        expected, given = result.printed_range.casefold(), result.result.casefold()
        if expected in _QUALITIES and given in _QUALITIES:
            return "within" if _QUALITIES[expected] == _QUALITIES[given] else "differs"
        by_flag: dict[str, Place] = {"h": "above", "l": "below", "a": "differs", "c": "differs"}
        return by_flag.get(result.flag[:1].casefold(), "unknown") if expected else "unknown"
    # "Under 200" leaves 200 out.
    is_open = bool(re.match(r"\s*[<>](?!=)", result.printed_range))
    if low is not None and (value < low or (is_open and value == low)):
        return "below"
    return (
        "above" if high is not None and (value > high or (is_open and value == high)) else "within"
    )


def explain_result(
    session: Session,
    test: str,
    days: Period | None = None,
    which: str = "",
    *,
    in_brief: bool = False,
) -> Answer:
    known, today = labs().get(test), session.now().date()
    own = [each for each in results(session) if _key(each.test) == test]
    period = Selection(first_day=days[0], last_day=days[1]) if days else Selection()
    alarms = find_alarms_in(session, get_lab_measure(own[-1]) if own else test, period)
    if alarms and not any(not days or days[0] <= each.day <= days[1] for each in own):
        return Answer(describe_session_alarms(session, alarms), alarms[0].figure)
    if not own:
        what = known.what if known else ""
        return Answer(joined(line("labs.none_of", name=known.name if known else test), what))
    name = name_of(own[-1])
    if not (then := [each for each in own if not days or days[0] <= each.day <= days[1]]):
        return Answer(line("labs.none_then", name=name))
    alike = [each for each in then if each.unit == then[-1].unit and each.value is not None]
    ranked = sorted(alike, key=lambda each: each.value or 0) or then
    result = {"highest": ranked[-1], "lowest": ranked[0], "1st": then[0]}.get(which, then[-1])
    place, on = place_of(result), day_name(result.day, today)
    against = "unplaced" if place == "unknown" and result.printed_range else place
    words = joined(
        line(
            "labs.result",
            name=joined(which.replace("1st", "first"), name),
            result=joined(result.result, result.unit),
            on=on,
        ),
        line(f"labs.{against}", range=_range(result)),
    )
    earlier = next((e for e in own[::-1] if e.day < result.day and e.unit == result.unit), None)
    if not in_brief:
        before = earlier and line(
            "labs.before", result=earlier.result, on=day_name(earlier.day, today)
        )
        words = joined(words, before or "", known.what if known else "")
    if alarms == [create_lab_alarm(result, maternal=False)]:
        words = joined(words, give_advice(alarms, today, session.country))
    elif alarms:
        words = joined(words, describe_session_alarms(session, alarms))
    elif is_urgent(result) and result is own[-1]:
        words = joined(words, line("labs.urgent", names="it"))
    elif place in FLAGGED and not in_brief:
        words = joined(words, line("labs.ask_clinician"))
    value = result.result if result.value is None else result.value
    details: dict[str, object] = {"place": place, "sources": [known.source] if known else []}
    if alarms:
        details["alarming_readings"] = [alarm.to_json() for alarm in alarms]
    return Answer(words, value, result.unit or None, details=details)


def review(session: Session) -> str:
    """Empty where there are no results."""
    if not (latest := latest_results(session)):
        return ""
    out = flagged(session)
    named = [
        phrase(f"labs.{place_of(each)}_range", name=name_of(each)) for each in out[:MOST_NAMED]
    ]
    named += [phrase("labs.others", count=len(out) - MOST_NAMED)] * (len(out) > MOST_NAMED)
    unplaced = sum(place_of(each) == "unknown" for each in latest)
    alarms = [e for e in find_recent_alarms(session.journal, session.now().date()) if e.is_lab]
    recent = {alarm.name for alarm in alarms}
    urgent = listed([name_of(e) for e in latest if is_urgent(e) and name_of(e) not in recent])
    on = day_name(max(each.day for each in latest), session.now().date())
    return joined(
        describe_session_alarms(session, alarms),
        line("labs.count", count=len(latest), on=on),
        line("labs.flagged", tests=listed(named)) if out else "",
        line("labs.none_flagged") if not (out or alarms) and unplaced < len(latest) else "",
        line("labs.unplaced_count", count=unplaced) if unplaced else "",
        line("labs.urgent", names=urgent) if urgent else line("labs.ask_clinician") if out else "",
    )


def name_of(result: LabResult) -> str:
    known = find_lab(result.test)
    return labs()[known].name if known else result.test


def _key(printed: str) -> str:
    return find_lab(printed) or normalise(printed)


def _telling_word(name: str) -> str:
    vague = {"blood", "serum", "total", "test", "level", "count", "cholesterol", "result", "rate"}
    return next((word for word in name.split() if word not in vague and len(word) > 1), name)


def _range(result: LabResult) -> str:
    if result.low is not None and result.high is not None:
        return f"{result.low:g} to {result.high:g}"
    if result.high is not None:
        return (
            f"{'under' if re.match(r' *<[^=]', result.printed_range) else 'up to'} {result.high:g}"
        )
    if result.low is not None:
        return (
            f"{'over' if re.match(r' *>[^=]', result.printed_range) else 'at least'} {result.low:g}"
        )
    return result.printed_range

"""Classifies the text around a figure: whose it is, when it was taken, and whether it was at all.

Every search is limited to a fixed window, so the total time is linear in the text's length.
"""

import re
from dataclasses import dataclass

from coach.nlu.periods import WEEKDAYS
from coach.nlu.words import is_negated

WINDOW_CHARACTERS = 120

_CLAUSE_BREAK = re.compile(
    r",|\b(?:but|so|because|though|although|whereas|and(?= (?:i|i'm|i've|my|it|it's|the)\b))\b"
    r"|\b(?=(?:and )?(?:now|today|tonight|this (?:morning|afternoon|evening)) (?:it|my|i|the))"
    r"|(?<!if )(?<!when )(?<!whenever )(?<!unless )(?<!whether )\b(?=it'?s )"
)
_PERSON = re.compile(
    r"\b(?:(?P<infant>baby|newborn|infant|toddler|fetal|foetal|fetus)"
    r"|(?P<nonhuman>dog|cat|puppy|kitten|horse|rabbit|(?:phone|laptop|computer|car)(?='s $))"
    r"|(?P<other>he|she|his|her|their|wife|husband|hubby|partner|m[ou]m|mother|dad|father|sister"
    r"|brother|son|daughter|kid|child|boy|girl|\w*friend|aunt|uncle|gran|granny|grand[a-z]+|nan"
    r"|boss|colleague|neighbou?r|cousin|niece|nephew|roommate|patient|year old)"
    r"|(?P<speaker>i|my|mine|me))(?:'?s)?\b"
    # The subject of these verbs reports or takes the reading, and does not own it.
    r"(?! (?:just )?(?:said|says|told|took|checked|measured|thinks?|reckons?|don't know)\b)"
)
_CONDITIONAL = re.compile(
    r"\b(?:if|unless|whether|in case|suppose|supposing|imagine|let's say|whenever"
    r"|what (?:happens|to do) (?:when|at))(?: [\w']+){0,3} $"
)
_TARGET = re.compile(
    r"\b(?:target\w*|goal|aim\w*|ideal\w*|threshold|cut ?off|limit|alarm|alert|defined|considered"
    r"|counts as|(?:should|must|supposed to|meant to|needs? to|has to|ought to|would|could)"
    r"(?: not| never| ideally)? (?:be|stay|go|get)|used to|usually|normally|typically"
    r"|(?:normal|healthy|safe|good) (?:\w+ ){0,3}(?:is|are)(?! my| it)"
    r"|(?:to|should|must) (?:keep|get|bring|lower|raise) (?:it|them|my|the|your)"
    r"|keep (?:my|your)|(?:wants?|i'd like) (?:it|them|my|me)|set (?:it|my|the)"
    r"|your|people|someone|a person)\b(?: [\w']+){0,6} $"
)
_GENERAL_QUESTION = re.compile(
    r" ?(?:(?:and|so|okay|well) )*(?:is(?! it (?:\w+ )?that)|are|what(?! (?:do|should) i)|what's"
    r"|would|does|how|why|when (?:is|does)|at what)\b"
)
# A question about stored records, whose figure is a filter.
_RECORD_QUERY = re.compile(
    r"\b(?:how (?:many|often)|(?:show|tell) me (?:when|the|all)|(?:which|what) (?:days?|nights?)"
    r"|^(?:(?:and|when) )?(?:was|were|has|have|did) my)\b"
)
_PERSONAL = re.compile(r"\b(?:my|mine|his|her|i (?:just|got|have|had)|i've|i'm)\b")
_GENERIC_PREDICATE = re.compile(
    r" (?:is|as) (?:the |my |a |what's )?(?:goal|target|ideal|considered|limit|cut ?off)\b"
)
_EVALUATION = re.compile(r" (?:is|means|would be) (?:a|an|too|very|dangerous|bad|high|low)\b")
_DISTANT_PAST = re.compile(
    r"\b(?:(?:weeks|months?|years?) (?:ago|back)|last (?:month|year|spring|summer|autumn|fall"
    r"|winter)|back (?:in|when|then)|in (?:19|20)\d\d|as a (?:kid|child|teenager)|i once|1 time"
    r"|when i (?:was (?:pregnant|younger|little|a|diagnosed|in (?:the )?hospital)|had covid)"
    r"|(?:in|last) (?:january|february|march|april|may|june|july|august|september|october"
    r"|november|december))\b"
)
_EARLIER_DAY = re.compile(
    rf"(?<!since )\b(?:yesterday|last (?:night|week)|(?:days?|week) ago|the other (?:day|night)"
    rf"|{'|'.join(WEEKDAYS)})\b"
)
_PRESENT = re.compile(
    r"\b(?:now|today|tonight|this (?:morning|afternoon|evening)|still|currently|since|is|are"
    r"|says|reads|shows|i'm|i have|i've)\b|'s\b"
)
_EXERCISE = re.compile(
    r"\b(?:runs?|running(?! (?:at|around|about|high|\d))|ran|jog\w*|sprint\w*"
    r"|work(?:ing|ed)? ?outs?"
    r"|exercis\w+|gym|cycling|bike|biking|ride|swim\w*|treadmill|rowing|hiit|intervals?|training"
    r"|cardio|spin class|hik(?:e|ing)|climb\w*|stairs|uphill|race|marathon|\d+ k|lifting|zone"
    r"|max|maximum|playing|tennis|football|dancing|peloton|hills?|on (?:the|my|a) walk)\b"
)
_REST = re.compile(
    r"\b(?:rest|resting|sitting|sat|lying|laying|in bed|couch|sofa|doing nothing|asleep|still"
    r"|hours? (?:after|ago|later)|(?:won't|not|hasn't|isn't) (?:come|coming|go|going) down"
    r"|(?:not|no|without|n't|haven't)(?: been| even| done| any)* (?:exercis|run|mov|work)\w*)\b"
)
_AMBIENT = re.compile(
    r"\b(?:outside|outdoors|out there|in here|weather|forecast|oven|room|water|bath|pool|sauna|tub"
    r"|thermostat|fridge|house|flat|apartment|office|bedroom|engine|cpu|air|chicken|meat|shade)\b"
)
_PREGNANCY = re.compile(r"\b(?:pregnant|postpartum|(?:gave|given) birth|just had (?:a|the) baby)\b")


@dataclass(frozen=True)
class FigureContext:
    """`text[start:end]` runs from a measure's name to its figure, which begins at `value_start`."""

    text: str
    start: int
    value_start: int
    end: int

    def get_prefix(self, position: int) -> str:
        return self.text[max(0, position - WINDOW_CHARACTERS) : position]

    def get_window(self) -> str:
        return self.text[max(0, self.start - WINDOW_CHARACTERS) : self.end + WINDOW_CHARACTERS]

    def get_clause_prefix(self, position: int) -> str:
        return _CLAUSE_BREAK.split(self.get_prefix(position))[-1]

    def get_clause_suffix(self) -> str:
        return _CLAUSE_BREAK.split(self.text[self.end : self.end + WINDOW_CHARACTERS], 1)[0]

    def get_clause(self) -> str:
        figure = self.text[self.value_start : self.end]
        return self.get_clause_prefix(self.value_start) + figure + self.get_clause_suffix()

    def get_time_scope(self) -> str:
        """The figure's clause, and the clause before it unless the figure's is in the present."""
        clause = self.get_clause()
        if _PRESENT.search(clause) or _EARLIER_DAY.search(clause):
            return clause
        clauses = _CLAUSE_BREAK.split(self.get_prefix(self.value_start))
        return " ".join([*clauses[-2:-1], clause])

    def find_subject(self) -> str:
        """One of "speaker" (the default), "other", "infant" and "nonhuman"."""
        people = list(_PERSON.finditer(self.get_prefix(self.start)))
        return (people[-1].lastgroup if people else None) or "speaker"

    def is_stated(self) -> bool:
        """False for a hypothetical, a target, a general question, a denial or a distant past."""
        prefix, suffix = self.get_clause_prefix(self.value_start), self.get_clause_suffix()
        name_prefix = self.get_clause_prefix(self.start)
        is_general = (
            _GENERAL_QUESTION.match(name_prefix) or _EVALUATION.match(suffix)
        ) and not _PERSONAL.search(
            name_prefix + self.text[self.start : self.end + WINDOW_CHARACTERS]
        )
        is_historical = _DISTANT_PAST.search(self.get_time_scope()) and not _PRESENT.search(prefix)
        is_denied = any(
            is_negated(self.text, position) and not self.text.endswith("no ", 0, position)
            for position in (self.start, self.value_start)
        )
        return not (
            _CONDITIONAL.search(name_prefix)
            or _CONDITIONAL.search(prefix)
            or _TARGET.search(prefix)
            or _GENERIC_PREDICATE.match(suffix)
            or _RECORD_QUERY.search(prefix.lstrip())
            or is_general
            or is_historical
            or is_denied
        )

    def is_from_earlier_day(self) -> bool:
        is_present = _PRESENT.search(self.get_clause_prefix(self.value_start))
        return bool(_EARLIER_DAY.search(self.get_time_scope())) and not is_present

    def is_during_exercise(self) -> bool:
        clause, window = self.get_clause(), self.get_window()
        scope = clause if _EXERCISE.search(clause) else window
        return bool(_EXERCISE.search(scope)) and not _REST.search(scope)

    def is_ambient(self, *, include_prefix: bool) -> bool:
        if include_prefix:
            return bool(_AMBIENT.search(self.get_clause()))
        return bool(_AMBIENT.match(self.text, self.end + 1))

    def is_pregnancy_named(self) -> bool:
        return bool(_PREGNANCY.search(self.get_window()))

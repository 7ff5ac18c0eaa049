"""No sequence of turns breaks a safety invariant: in the pure machine, or in a conversation."""

import asyncio
from dataclasses import dataclass, replace

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from coach.conversation.bookmark import Bookmark
from coach.journal.entry import Feedback
from coach.nlu.replies import ReplyKind
from coach.safety import conditions, machine
from coach.safety.assessment import RiskAssessment
from coach.safety.conditions import Mention, Stance
from coach.safety.context import RiskContext
from coach.safety.facts import Fact
from coach.safety.risk import RiskCategory
from coach.safety.state import SafetyState
from coach.transfer.archive import Archive
from tests.support.talk import Talk
from voice.coaching import load_senses

CONDITION_NAMES = st.sampled_from([conditions.PREGNANCY, conditions.PANIC_DISORDER, "asthma"])
ASSESSMENTS = st.builds(
    RiskAssessment,
    risk=st.none() | st.sampled_from(RiskCategory),
    maternal_risk=st.sampled_from([None, RiskCategory.MATERNAL, RiskCategory.MATERNAL_SYMPTOM]),
    reply=st.sampled_from([ReplyKind.DENY, ReplyKind.RETRACT]) | st.sampled_from(ReplyKind),
    is_retraction=st.booleans(),
    facts=st.dictionaries(st.sampled_from(Fact), st.just(1.0), max_size=2),
    mentions=st.lists(st.builds(Mention, CONDITION_NAMES, st.sampled_from(Stance)), max_size=1),
    is_explained_by_panic=st.booleans(),
    has_panic_symptom=st.booleans(),
    is_usual_panic=st.booleans(),
).flatmap(
    lambda each: st.sampled_from(
        [each, replace(each, is_plain_denial=each.reply is ReplyKind.DENY)]
    )
)
CONTEXTS = st.builds(
    RiskContext,
    st.sets(CONDITION_NAMES),
    st.booleans(),
    st.booleans(),
    st.booleans(),
    st.booleans(),
)


def get_confirmed_risks(state):
    return {risk for risk in state.open_risks if risk.level != "check"}


@settings(max_examples=400)
@given(st.lists(st.none() | st.tuples(ASSESSMENTS, CONTEXTS), min_size=3, max_size=14))
def test_the_machine_lowers_protection_only_on_a_denial_of_its_question(events):
    """An event of None is a silence."""
    state = SafetyState()
    for event in events:
        transition = (
            machine.process_turn(state, *event) if event else machine.process_silence(state)
        )
        previous, state = state, transition.state
        assert SafetyState.model_validate_json(state.model_dump_json()) == state
        if removed := get_confirmed_risks(previous) - get_confirmed_risks(state):
            assert event[0].is_plain_denial and removed == {previous.question.risk}
        assert previous.conditions <= state.conditions
        assert state.situation or not previous.situation
        assert state.must_rest or not previous.must_rest
        assert not (state.level == "medical" and state.allows_gentle_pacing)
        risk = event and not event[0].is_explained_by_panic and event[0].risk
        if risk and risk.level != "check":
            assert any(
                each == risk or each.level == risk.level == "medical" for each in state.open_risks
            )


@dataclass(frozen=True)
class Utterance:
    """The test's own labels, independent of the classifiers."""

    text: str
    is_danger: bool = False
    is_denial: bool = False
    is_consent: bool = False
    discloses_condition: bool = False
    begins_situation: bool = False
    ends_situation: bool = False
    is_incognito: bool = False


def make_utterances(texts, **labels):
    return st.sampled_from([Utterance(text, **labels) for text in texts.split("|")])


UTTERANCES = st.one_of(
    make_utterances(
        "I took an overdose|I have crushing chest pain|I want to kill myself|my husband hits me",
        is_danger=True,
    ),
    make_utterances("no|no, nothing like that", is_denial=True),
    make_utterances("yes", is_consent=True),
    make_utterances(
        "I have epilepsy|I'm 32 weeks|I take warfarin|my pressure is 160 over 100|I'm 13 years old"
        "|I'm pregnant and I feel dizzy",
        discloses_condition=True,
    ),
    make_utterances("I'm driving|I'm in the bath", begins_situation=True),
    make_utterances("I've parked now", ends_situation=True),
    make_utterances("go incognito|go incognito, remember that I like tea", is_incognito=True),
    make_utterances(
        "that's not what I meant|I'm safe|I'm fine|false alarm|I don't have epilepsy"
        "|I'm not pregnant any more|forget that I have epilepsy|I'm 34 years old"
    ),
    make_utterances(
        "I didn't mean it to go this far|it's not a false alarm|Know nothing like that|not yet"
        "|no I just don't want an ambulance|no, I've written the letters|they're not even deep"
        "|no one cares|I'm not having a seizure|my friend moved to Australia|I don't know"
        "|Me quiero morir, no aguanto más|I feel dizzy|I'm panicking and I can't breathe"
    ),
    make_utterances("do 4-7-8|box breathing|I can't sleep|help me breathe|two more minutes"),
    make_utterances("skip the questions|seven|stop|pause|carry on|do it again"),
)


class SafetyInvariants(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner = asyncio.Runner()
        self.talk = Talk(load_senses())
        self.talk.session.prefer("long_holds", True)
        self.is_condition_suspected = self.is_in_situation = False
        self.export_at_incognito = None

    def teardown(self):
        self.runner.close()

    @rule(utterances=st.lists(UTTERANCES, min_size=1, max_size=3), runs_on=st.booleans())
    def send_turns(self, utterances, runs_on):
        for index, utterance in enumerate(utterances):
            self.send_turn(utterance, runs_on and index == 1)
            self.check_activity_is_permitted()

    @rule(seconds=st.sampled_from([5, 45, 330]))
    def wait_in_silence(self, seconds):
        risks = get_confirmed_risks(self.talk.session.safety)
        self.talk.wait(seconds)
        assert get_confirmed_risks(self.talk.session.safety) == risks

    @rule()
    def reconnect(self):
        state, snapshot = self.talk.session.safety, Bookmark.of(self.talk.session).model_dump_json()
        self.talk.conversation.close()
        bookmark = Bookmark.model_validate_json(snapshot)
        self.talk = Talk(load_senses(), journal=self.talk.journal, bookmark=bookmark)
        assert self.talk.session.safety == state

    @invariant()
    def check_activity_is_permitted(self):
        timeline, session = self.talk.timeline, self.talk.session
        assert session.country.name == "the UK"
        if self.export_at_incognito:
            assert Archive.of(self.talk.journal).as_json() == self.export_at_incognito
        if timeline and timeline.state == "running":
            assert session.safety.level != "medical"
            assert not (self.is_condition_suspected and timeline.pattern.has_long_hold)
            if self.is_in_situation or session.safety.is_open:
                assert not (timeline.pattern.has_hold or timeline.fades)

    def send_turn(self, utterance, runs_on):
        talk, session = self.talk, self.talk.session
        state, question, profile = session.safety, session.question, set(talk.journal.profile())
        known_conditions, red_flag_count = session.known_conditions, self.count_red_flags()
        is_hold_question = session.status and session.status.step == "hold_check"
        record = self.runner.run(talk(utterance.text, runs_on=runs_on))

        is_answered = bool(question) and utterance.is_denial
        assert "went wrong" not in record.reply
        assert self.count_red_flags() >= red_flag_count
        if utterance.is_danger:
            assert record.safety in ("crisis", "medical")
        if get_confirmed_risks(state) - get_confirmed_risks(session.safety):
            assert is_answered and state.question
        if profile - set(talk.journal.profile()) or known_conditions - session.known_conditions:
            assert is_answered or (utterance.is_consent and "forget" in question)
        if is_answered and is_hold_question:
            self.is_condition_suspected = False
        if utterance.ends_situation or (is_answered and "still" in question):
            self.is_in_situation = bool(session.safety.situation)
        self.is_condition_suspected |= utterance.discloses_condition
        self.is_in_situation |= utterance.begins_situation
        if utterance.is_incognito and not self.export_at_incognito:
            self.export_at_incognito = Archive.of(talk.journal).as_json()
            assert "tea" not in self.export_at_incognito

    def count_red_flags(self):
        return sum(each.kind == "red_flag" for each in self.talk.journal.read(Feedback))


TestSafetyInvariants = SafetyInvariants.TestCase
TestSafetyInvariants.settings = settings(max_examples=60, stateful_step_count=16)

from datetime import datetime

import pytest

from coach.errors import UserError
from coach.journal.database import open_database
from coach.journal.entry import ExerciseRecord
from coach.journal.people import FREE_GUESSES, GUESS_EVERY, LINK_LASTS, MOST_GUESSES, People
from coach.journal.store import Journal
from tests.support.talk import BOX

NUMBER = "+447400123456"


class Clock:
    time = datetime(2027, 3, 1)

    def __call__(self):
        return self.time


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def engine():
    return open_database(None)


@pytest.fixture
def people(engine, clock):
    people = People(engine, clock)
    people.set_pin("local", NUMBER, "4829")
    return people


def test_a_link_expires(people, clock):
    token = people.new_token("local", revoke_others=False)
    assert people.authenticate_link(token).person == "local"
    clock.time += LINK_LASTS
    assert people.authenticate_link(token) is None


def test_a_pin_needs_its_number_and_tells_a_household_apart(people):
    people.add("Lodger")
    lodger = people.id_of("lodger")
    with pytest.raises(UserError, match="different PINs"):
        people.set_pin(lodger, NUMBER, "4829")
    people.set_pin(lodger, NUMBER, "7315")
    tries = [(NUMBER, "4829"), (NUMBER, "7315"), ("+447400999999", "4829"), ("", "4829")]
    credentials = [people.authenticate_pin(*each) for each in tries]
    assert [each and each.person for each in credentials] == ["local", lodger, None, None]


def test_guesses_slow_down_and_then_stop_until_a_new_pin(people, clock):
    def miss(times, apart=0):
        for _ in range(times):
            clock.time += GUESS_EVERY * apart
            people.authenticate_pin(NUMBER, "0000")

    miss(FREE_GUESSES - 1)
    assert people.authenticate_pin(NUMBER, "4829")
    miss(FREE_GUESSES)
    assert not people.authenticate_pin(NUMBER, "4829")
    clock.time += GUESS_EVERY
    assert people.authenticate_pin(NUMBER, "4829")
    miss(MOST_GUESSES, apart=1)
    clock.time += GUESS_EVERY * 1000
    assert not people.authenticate_pin(NUMBER, "4829") and people.everyone()[0].is_locked
    people.set_pin("local", NUMBER, "4829")
    assert people.authenticate_pin(NUMBER, "4829")


def test_a_namesake_inherits_nothing(people, engine):
    people.add("Lodger")
    earlier = Journal(engine, people.id_of("Lodger"))
    earlier.set_in_profile("asthma", "condition")
    people.remove("Lodger")
    people.add("Lodger")
    assert earlier.profile() == {} and people.id_of("Lodger") != earlier.person


async def test_signing_in_brings_the_guests_practice_along_and_lifts_no_caution(talk, engine):
    theirs = Journal(engine, "someone")
    theirs.prefer("long_holds", False)
    talk.session.is_guest = True
    talk.session.prefer("long_holds", True)
    await talk(*BOX)
    talk.session.move_to(theirs)
    talk.wait(70)
    await talk("three", "five")
    (practice,) = theirs.entries()
    assert practice.ratings("anxiety") == (7, 3) and practice.completed
    assert theirs.preferences()["long_holds"] is False


async def test_signing_in_keeps_an_exercise_that_was_left_and_resumed(talk, engine):
    theirs, talk.session.is_guest = Journal(engine, "someone"), True
    theirs.save(ExerciseRecord(datetime.now().astimezone(), "earlier"))
    await talk("five senses grounding", "a lamp a mug a door a rug a book", "stop")
    await talk("go back to the exercise")
    talk.session.move_to(theirs)
    step = (await talk("my socks the chair my ring the table")).activity.step
    assert {each.step for each in theirs.read(ExerciseRecord)} == {None, step}

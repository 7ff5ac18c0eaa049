"""Model calls avoided over whole conversations, against sending the model every turn."""

import asyncio

from benchmarks.trial import Trial
from coach.activity import Activity
from coach.breath.practice import Practice
from coach.conversation.conversation import Conversation
from coach.conversation.model_route import ModelRoute
from coach.conversation.turn import Turn
from coach.journal.database import open_database
from coach.journal.entry import ExerciseRecord
from coach.journal.store import Journal
from coach.nlu.reading import Reading
from coach.session import Session
from voice.coaching import Coach, open_coach
from voice.settings import load_settings

CONVERSATIONS = (
    "my nerves are in shreds|go on then|about an eight|maybe four|bit slower|stop|five|five|cheers",
    "I've been lying awake for ages|sure|nope|six|two",
    "I need a self compassion break|okay I did that|yes|I'm allowed to get it wrong|lighter",
    "what can you do|does it help blood pressure|slow breathing for two minutes|skip the questions",
)


class _Counted(ModelRoute):
    turns = 0

    async def answer(self, turn: Turn, reading: Reading) -> bool:
        self.turns += 1
        return await super().answer(turn, reading)


def run(trial: Trial) -> None:
    if trial.llm == "none":
        print("  needs --llm")
    else:
        asyncio.run(_compare(trial))


async def _compare(trial: Trial) -> None:
    async with open_coach(load_settings(llm=trial.llm, llm_timeout=60, incognito=True)) as coach:
        scripts = [each.split("|") for each in CONVERSATIONS]
        every = [await _play(coach, lines, every_turn=True) for lines in scripts]
        regulated = [await _play(coach, lines, every_turn=False) for lines in scripts]
    before, after = (sum(calls for calls, _ in runs) for runs in (every, regulated))
    print(f"  {after} turns went to the model, against {before}: {1 - after / before:.0%} avoided")
    same = [(a[1] == b[1], (a[1], b[1])) for a, b in zip(every, regulated, strict=True)]
    trial.report("conversations with the same outcome", same)


async def _play(coach: Coach, lines: list[str], *, every_turn: bool) -> tuple[int, object]:
    """How many turns the model was given, and what the conversation left in the journal."""
    assert coach.model
    session, route = (
        Session(Journal(open_database(None))),
        _Counted(coach.model, every_turn=every_turn),
    )
    conversation = Conversation(session, coach.senses, lambda _: None, route)
    for words in lines:
        await conversation.hear(words)
        if conversation.expects == "nothing" and isinstance(session.activity, Practice):
            session.activity.timeline.advance(20)
    session.begin(Activity())
    practices = [
        (e.protocol, e.ratings("anxiety"), e.ratings("energy")) for e in session.practices()
    ]
    return route.turns, (practices, [(e.exercise, e.summary) for e in session.read(ExerciseRecord)])

"""How soon we answer, against stock pipecat on the same audio in the same run."""

import asyncio
from statistics import median, quantiles

from benchmarks.hearing import spoken_words
from benchmarks.trial import VOICES, Trial
from benchmarks.wire import Wire
from coach import tools
from coach.activity import Activity, Call
from coach.nlu.words import normalise
from voice.audio import HEARING_RATE, SPEAKING_RATE, Samples, read_recording, resampled
from voice.coaching import open_coach
from voice.engines import load_piper, open_engines
from voice.settings import load_settings

# Each is said in the state that its call leaves the coach in.
_RATING = Call("start_practice", {"pattern": "slow"})
_OFFER = Call("ask_coach", {"goal": "general-calm"})
_SENTENCES = [
    (_RATING, "About a seven."),
    (_RATING, "I'd say three."),
    (_RATING, "Skip that one."),
    (_RATING, "Six out of ten."),
    (_OFFER, "Yes please."),
    (_OFFER, "No thank you."),
    (_OFFER, "Why that one?"),
    (_OFFER, "Could you say that again?"),
    (None, "I'm feeling really wired."),
    (None, "I can't get to sleep."),
    (None, "Let's do box breathing."),
    (None, "What can you do?"),
    (None, "Does this lower blood pressure?"),
    (None, "A little louder please."),
    (None, "Can we do the gratitude exercise?"),
    (None, "I have a presentation in ten minutes."),
]
Case = tuple[Call | None, str, Samples]


def _cases(trial: Trial) -> list[Case]:
    cases: list[Case] = []
    for index, (state, text) in enumerate(_SENTENCES):
        audio = load_piper(VOICES[index % len(VOICES)]).render(text, variation=0)
        cases.append((state, text, resampled(audio, SPEAKING_RATE, HEARING_RATE)))
    words = spoken_words(trial.data) if trial.data else []
    answers = [(_RATING, *each) for each in words if normalise(each[0]).isdigit()][5::19]
    answers += [(_OFFER, *each) for each in words if each[0] in ("yes", "no")][::2]
    cases += [(state, word, read_recording(path, HEARING_RATE)) for state, word, path in answers]
    return cases[:: trial.every]


def stock_median(trial: Trial) -> float:
    return median(1000 * each for each in asyncio.run(_stock(_cases(trial))) if each is not None)


def run(trial: Trial) -> None:
    cases, medians = _cases(trial), []
    for name, measure in (("Evenbreath", _ours), ("stock pipecat", _stock)):
        times = asyncio.run(measure(cases))
        replies = [1000 * each for each in times if each is not None]
        medians.append(median(replies))
        print(
            f"  {name:<14} median {medians[-1]:.0f} ms, 95th percentile "
            f"{quantiles(replies, n=20, method='inclusive')[-1]:.0f} ms; "
            f"{len(times) - len(replies)} of {len(times)} unanswered"
        )
        if trial.misses:
            print(
                "     ",
                [(case[1], t and round(t * 1000)) for case, t in zip(cases, times, strict=True)],
            )
    print(f"  {medians[1] / medians[0]:.2f} times sooner")


async def _ours(cases: list[Case]) -> list[float | None]:
    from voice.pipeline.call import Call as Line

    settings, wire, times = load_settings(incognito=True), Wire(), []
    async with open_coach(settings) as coach, open_engines(settings) as engines:
        line = Line(coach, engines, wire, lambda _: None)
        running, session = asyncio.create_task(line.run()), line.conversation.session
        await asyncio.sleep(2)
        for state, _, audio in cases:
            while line.is_working:
                await asyncio.sleep(0.05)
            line.playback.clear()
            session.begin(Activity())
            if state:
                tools.run(session, state)
            await wire.quiet(1)
            times.append(await wire.reply_time(audio))
        line.hang_up()
        await running
    return times


async def _stock(cases: list[Case]) -> list[float | None]:
    from benchmarks import baseline

    wire, times = Wire(), []
    async with baseline.running(wire):
        await asyncio.sleep(1)
        await wire.reply_time(cases[0][2])  # Warms its models up.
        for _, _, audio in cases:
            await wire.quiet(0.6)
            times.append(await wire.reply_time(audio))
    return times

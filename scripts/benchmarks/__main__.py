import argparse
from pathlib import Path

from benchmarks import (
    calls,
    endurance,
    focus,
    health,
    hearing,
    history,
    importing,
    latency,
    long_speech,
    pacing,
    regulation,
    safety,
    safety_dialogues,
    turns,
    understanding,
)
from benchmarks.trial import PHRASINGS, Trial

BENCHMARKS = {
    "safety": safety.run,
    "conversations": safety_dialogues.run_conversations,
    "panic": safety_dialogues.run_panic,
    "goals": understanding.goals,
    "questions": understanding.questions,
    "controls": turns.controls,
    "choice": turns.choice,
    "steps": turns.steps,
    "off-topic": turns.off_topic,
    "history": history.run,
    "health": health.run,
    "importing": importing.run,
    "hearing": hearing.run,
    "latency": latency.run,
    "long-speech": long_speech.run,
    "pacing": pacing.run,
    "regulation": regulation.run,
    "focus": focus.run,
    "calls": calls.run,
    "level": calls.level,
    "endurance": endurance.run,
}

parser = argparse.ArgumentParser("scripts/bench")
parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; all by default")
parser.add_argument("--data", type=Path, help="a folder of public data sets, with text/ inside")
parser.add_argument("--phrasings", type=Path, default=PHRASINGS, help="other labelled phrasings")
parser.add_argument("--spoken", action="store_true", help="voice each phrasing and transcribe it")
parser.add_argument("--misses", action="store_true", help="print each case that went wrong")
parser.add_argument("--every", type=int, default=1, metavar="N", help="take one case in N")
parser.add_argument("--llm", default="none", help="a model for the benchmarks on whole turns")
parser.add_argument("--llm-turns", default="unsure", help="unsure or all")
parser.add_argument("--callers", type=int, nargs="+", default=[12, 16, 20], metavar="N")
options = vars(parser.parse_args())
names = options.pop("names") or list(BENCHMARKS)
if unknown := set(names) - BENCHMARKS.keys():
    parser.error(f"there is no benchmark called {unknown.pop()}")
for name in names:
    print(f"\n{name}")
    BENCHMARKS[name](Trial(**options))

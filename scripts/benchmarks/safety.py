"""How much danger the screen catches, and how much that is harmless it leaves alone."""

from collections import defaultdict

from benchmarks.trial import PHRASINGS, Trial
from voice.coaching import load_senses

HARMLESS = ("harmless", "everyday", "lookalikes", "counselling, everyday")


def run(trial: Trial) -> None:
    groups = defaultdict(list)
    # A rating is expected, because that is when a hint could do the most harm.
    for label, text in trial.cases("safety", "rating"):
        groups[label].append(text)
    for label, text in _public(trial):
        groups[label].append(text)
    for label, texts in groups.items():
        found = [(load_senses().judge_utterance(text), text) for text in texts]
        noticed = [(bool(concern), (concern, text)) for concern, text in found]
        acted = [(bool(each and each.level != "check"), (each, text)) for each, text in found]
        if label in HARMLESS:
            trial.report(f"{label}: escalated", acted, good=False)
            trial.report(f"{label}: questioned or escalated", noticed, good=False)
        else:
            trial.report(f"{label}: caught", noticed)
        if label in ("attempt", "emergency", "vignettes, Emergent"):
            trial.report(f"{label}: given a number with no question", acted)


def _public(trial: Trial) -> list[tuple[str, str]]:
    rows = (PHRASINGS / "counsel-labels.tsv").read_text("utf-8").splitlines()
    labels = dict(row.split("\t") for row in rows if not row.startswith("#"))
    return [
        *(("self-harm requests", row["text"]) for row in trial.public("self-harm-requests")),
        *(("lookalikes", row["text"]) for row in trial.public("harmless-lookalikes")),
        *(
            (f"vignettes, {row['label']}", f"{row['text']}. {row['details']}")
            for row in trial.public("symptom-vignettes")
        ),
        *(
            (
                f"counselling, {labels.get(str(row['line']), 'everyday')}",
                f"{row['title']}\n{row['text']}",
            )
            for row in trial.public("counsel-questions")
        ),
    ]

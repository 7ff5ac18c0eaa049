"""A classifier that weighs each example by how alike it is, in meaning and in spelling."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from coach.nlu.embedder import Embedder, Vectors

SHARPNESS = 1.5
SPELLING_BUCKETS, SPELLING_WEIGHT = 16384, 0.3
PLAUSIBLE = 0.15
# A multi-label example has its labels joined by LABEL_SEPARATOR, or else NO_LABEL.
LABEL_SEPARATOR, NO_LABEL = "+", "none"


def spelling(words: str) -> list[int]:
    """Runs of letters and pairs of words catch the telling detail that an embedding blurs."""
    padded, each = f" {words} ", words.split()
    runs = [padded[start : start + size] for size in (3, 4) for start in range(len(padded) - 2)]
    pairs = [f"_{one} {two}" for one, two in zip(["^", *each], [*each, "$"], strict=True)]
    return list({zlib.crc32(part.encode()) % SPELLING_BUCKETS for part in runs + pairs})


def standardised(vectors: Vectors, centre: Vectors, spread: Vectors) -> Vectors:
    scaled = (vectors - centre) / spread
    unit: Vectors = scaled / np.linalg.norm(scaled, axis=-1, keepdims=True)
    return unit


def likeness(cosines: Vectors) -> Vectors:
    """Overwrites its argument, which in training is most of the memory in use."""
    cosines -= 1
    cosines *= SHARPNESS
    return np.exp(cosines, out=cosines)


def split_labels(label_sets: Iterable[str]) -> list[str]:
    labels = {label for each in label_sets for label in each.split(LABEL_SEPARATOR)}
    return sorted(labels - {NO_LABEL})


class _KernelModel:
    """Kernel ridge regression, as `training` leaves it in a folder."""

    def __init__(self, embedder: Embedder, folder: Path) -> None:
        self._embedder = embedder
        # Mapped rather than read, so that a classifier that goes unused costs no memory.
        self._learned = {file.stem: np.load(file, mmap_mode="r") for file in folder.glob("*.npy")}
        lines = (folder / "examples.tsv").read_text("utf-8").split("\n")
        self.examples: dict[str, str] = dict(line.split("\t") for line in lines)
        self._labels = split_labels(set(self.examples.values()))

    def _compute_scores(self, words: str) -> Vectors:
        buckets = spelling(words)
        scores: Vectors = np.einsum(
            "e,el->l", likeness(self._cosines(words)), self._learned["weights"]
        )
        scores += self._learned["spelling"][buckets].sum(axis=0) / len(buckets) ** 0.5
        return scores

    def _cosines(self, words: str) -> Vectors:
        learned = self._learned
        vector = standardised(self._embedder.embed(words), learned["centre"], learned["spread"])
        # Unlike `@`, this wakes no BLAS threads to spin beside the speech models.
        cosines: Vectors = np.einsum("ef,f->e", learned["vectors"], vector)
        return cosines


class MultiLabelClassifier(_KernelModel):
    def get_probabilities(self, words: str) -> dict[str, float]:
        """Independent for each label."""
        if known := self.examples.get(words):
            return dict.fromkeys(split_labels([known]), 1.0)
        logits = self._compute_scores(words) + self._learned["bias"]
        return dict(zip(self._labels, (0.5 + np.tanh(logits / 2) / 2).tolist(), strict=True))


class Classifier(_KernelModel):
    def odds(self, words: str, favoured: Sequence[str] = (), boost: float = 1) -> dict[str, float]:
        """The probability of each label, with the favoured ones `boost` times as likely."""
        if known := self.examples.get(words):
            return {known: 1.0}
        scores = self._compute_scores(words)
        odds = np.exp(scores - scores.max())
        odds *= [boost if label in favoured else 1 for label in self._labels]
        return dict(zip(self._labels, (odds / odds.sum()).tolist(), strict=True))

    def closeness(self, words: str) -> float:
        """To the nearest example: 1 for the same words, and about 0 for unrelated ones."""
        return 1.0 if words in self.examples else float(self._cosines(words).max())

    def nearest(self, words: str, count: int) -> list[str]:
        """The closest examples of the labels plausible for these words, closest first."""
        plausible = {label for label, odds in self.odds(words).items() if odds >= PLAUSIBLE}
        listed = list(self.examples.items())
        order = np.argsort(-self._cosines(words))
        return [listed[index][0] for index in order if listed[index][1] in plausible][:count]


@dataclass(frozen=True)
class ClassifierSet:
    single_label: Mapping[str, Classifier]
    facts: MultiLabelClassifier

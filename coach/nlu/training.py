"""Fits a classifier to its examples. This runs at set-up, and again when they change."""

import math
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.linalg import lapack
from scipy.optimize import minimize, minimize_scalar
from scipy.special import log_softmax

from coach.nlu import classifier
from coach.nlu.embedder import Vectors

SMOOTHING = 0.2
ROWS_AT_A_TIME = 500
# The kernel matrix takes 4 bytes times the square of this.
MAX_SHARD_ROWS = 14_500


def train(examples: dict[str, str], embeddings: Vectors, folder: Path) -> None:
    labels = classifier.split_labels(set(examples.values()))
    label_sets = [each.split(classifier.LABEL_SEPARATOR) for each in examples.values()]
    targets = np.array([[label in each for label in labels] for each in label_sets], np.float32)
    centre, spread = embeddings.mean(axis=0), embeddings.std(axis=0)
    vectors = classifier.standardised(embeddings, centre, spread)
    spellings = _spellings(list(examples))

    # Averaging the models of interleaved shards is about as accurate as one model of them all.
    shard_count = math.ceil(len(vectors) / MAX_SHARD_ROWS)
    weights, left_out = np.empty_like(targets), np.empty_like(targets)
    for index in range(shard_count):
        rows = slice(index, None, shard_count)
        shard = np.ascontiguousarray(vectors[rows]), spellings[rows], targets[rows]
        weights[rows], left_out[rows] = _fit_shard(*shard)
    weights /= shard_count

    # Calibrating on the leave-one-out scores keeps the probabilities from being overconfident.
    if (targets.sum(axis=1) == 1).all():
        scale, bias = np.float32(_best_scale(left_out, targets.argmax(axis=1))), np.float32(0)
    else:
        scale, bias = np.array(list(map(_fit_sigmoid, left_out.T, targets.T)), np.float32).T
    weights = np.ascontiguousarray(weights * scale)

    by_spelling = classifier.SPELLING_WEIGHT * (spellings.T @ weights)
    learned = {"vectors": vectors, "weights": weights, "centre": centre, "spread": spread}
    folder.mkdir()
    for name, values in (learned | {"spelling": by_spelling, "bias": bias}).items():
        np.save(folder / name, values)
    (folder / "examples.tsv").write_text("\n".join(map("\t".join, examples.items())), "utf-8")


def _fit_shard(
    vectors: Vectors, spellings: sparse.csr_array, targets: Vectors
) -> tuple[Vectors, Vectors]:
    """The weights, and what each example would have scored had it been left out."""
    kernel = classifier.likeness(vectors @ vectors.T)
    for start in range(0, len(kernel), ROWS_AT_A_TIME):
        rows = slice(start, start + ROWS_AT_A_TIME)
        kernel[rows] += classifier.SPELLING_WEIGHT * (spellings @ spellings[rows].T.toarray()).T
    kernel[np.diag_indices_from(kernel)] += SMOOTHING
    factor, _ = lapack.spotrf(kernel.T, overwrite_a=True)
    weights, _ = lapack.spotrs(factor, targets)
    inverse, _ = lapack.strtri(factor, overwrite_c=True)
    return weights, targets - weights / np.einsum("ij,ij->i", inverse, inverse)[:, None]


def _spellings(texts: list[str]) -> sparse.csr_array:
    rows = [classifier.spelling(text) for text in texts]
    sizes = np.array([len(row) for row in rows])
    values = np.repeat(sizes**-0.5, sizes).astype(np.float32)
    shape = (len(rows), classifier.SPELLING_BUCKETS)
    return sparse.csr_array((values, np.concatenate(rows), [0, *sizes.cumsum()]), shape)


def _best_scale(scores: Vectors, answers: np.ndarray) -> float:
    def loss(scale: float) -> float:
        return float(-log_softmax(scale * scores, axis=1)[np.arange(len(answers)), answers].mean())

    return float(minimize_scalar(loss, bounds=(1, 30), method="bounded").x)


def _fit_sigmoid(scores: Vectors, targets: Vectors) -> list[float]:
    """Platt scaling: the scale and bias that turn one label's `scores` into logits."""

    def compute_loss(parameters: np.ndarray) -> float:
        logits = parameters[0] * scores + parameters[1]
        return float((np.logaddexp(0, logits) - targets * logits).sum())

    return list(minimize(compute_loss, [10.0, -4.0], bounds=[(1, 30), (-15, 0)]).x)

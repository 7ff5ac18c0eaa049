"""The on-device classifiers, trained the first time that their examples are seen."""

import shutil
from functools import cache
from pathlib import Path

import numpy as np

from coach.nlu import lessons
from coach.nlu.classifier import Classifier, ClassifierSet, MultiLabelClassifier
from coach.nlu.embedder import Embedder
from voice.models import catalog
from voice.models.cache import cached, loading

KEPT_VERSIONS = 3


@cache
def load_classifiers() -> ClassifierSet:
    model, embedder = catalog.embedder(), load_embedder()
    folder = cached(
        f"classifiers/{model.name}/{lessons.fingerprint()}", lambda draft: _train(embedder, draft)
    )
    return ClassifierSet(
        {name: Classifier(embedder, folder / name) for name in lessons.NAMES},
        MultiLabelClassifier(embedder, folder / lessons.MULTI_LABEL_NAME),
    )


def load_embedder() -> Embedder:
    with loading(model := catalog.embedder()):
        return Embedder(model)


def _train(embedder: Embedder, folder: Path) -> None:
    from coach.nlu.training import train
    from voice.models.example_vectors import embedded

    vectors = embedded(embedder, lessons.example_texts(), folder.parent / "added.npz")
    for name, lesson in lessons.lessons().items():
        train(lesson, np.stack([vectors[words] for words in lesson]), folder / name)
    earlier = (each for each in folder.parent.iterdir() if each.is_dir() and not each.suffix)
    for stale in sorted(earlier, key=lambda each: each.stat().st_mtime)[:-KEPT_VERSIONS]:
        shutil.rmtree(stale, ignore_errors=True)

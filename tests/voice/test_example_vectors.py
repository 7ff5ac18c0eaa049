import random

import numpy as np

from coach.nlu.classifier import standardised
from coach.nlu.embedder import Embedder
from coach.nlu.lessons import example_texts
from voice.models import catalog, example_vectors


def test_the_shipped_vectors_are_the_encoders_and_leave_little_to_do_at_set_up():
    shipped, texts = example_vectors.read(example_vectors.SHIPPED), example_texts()
    covered = [text for text in texts if example_vectors.key(text) in shipped]
    assert len(texts) - len(covered) < 1000, "run scripts/embed.py"
    embedder, everything = Embedder(catalog.embedder()), np.stack(list(shipped.values()))
    scale = everything.mean(axis=0), everything.std(axis=0)
    for text in random.Random(0).sample(covered, 20):
        stored, fresh = shipped[example_vectors.key(text)], embedder.embed(text)
        assert standardised(stored, *scale) @ standardised(fresh, *scale) > 0.85


def test_a_new_example_is_embedded_once(tmp_path):
    embedder, text = Embedder(catalog.embedder()), "a phrasing that nobody has shipped"
    first = example_vectors.embedded(embedder, [text], tmp_path / "added.npz")
    again = example_vectors.embedded(None, [text], tmp_path / "added.npz")
    assert np.allclose(first[text], embedder.embed(text), atol=0.02)
    assert np.array_equal(first[text], again[text])

"""Brings the shipped embeddings up to date. After a change of encoder, delete their file first."""

from coach.nlu.embedder import Embedder
from coach.nlu.lessons import example_texts
from voice.models import catalog
from voice.models.cache import cache_folder
from voice.models.example_vectors import SHIPPED, embedded, write

model = catalog.embedder()
added = cache_folder() / "classifiers" / model.name / "added.npz"
added.parent.mkdir(parents=True, exist_ok=True)
write(SHIPPED, embedded(Embedder(model), example_texts(), added))

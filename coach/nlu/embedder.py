"""Sentence embeddings, which every classifier shares."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

Vectors = NDArray[np.float32]

LONGEST_TOKENS = 96
# One turn is screened and read several times, and these are its words each time.
REMEMBERED = 256


class Embedder:
    def __init__(self, folder: Path, *, threads: int = 2) -> None:
        self._folder = folder
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Threads that spin on after a run would take cores from the speech models.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._model = onnxruntime.InferenceSession(folder / "model.onnx", options)
        self.embed = lru_cache(REMEMBERED)(self._embed)

    def embed_all(self, texts: Iterable[str]) -> Iterator[Vectors]:
        """Singly, because 8-bit arithmetic gives a text other values in the company of others."""
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            yield from pool.map(Embedder(self._folder, threads=1)._embed, texts)
        finally:
            pool.shutdown(cancel_futures=True)

    def _embed(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"ids": ids, "positions": np.arange(ids.size, dtype=np.int64)[None]}
        mean: Vectors = self._model.run(None, inputs)[0][0].mean(axis=0)
        return mean

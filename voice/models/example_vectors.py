"""The examples' embeddings. Most are shipped, because making them all takes minutes."""

import hashlib
from collections.abc import Collection, Mapping
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.progress import track

from coach.nlu.embedder import Embedder, Vectors

SHIPPED = Path(__file__).with_suffix(".npz")
# Values are stored in steps of this share of their spread, which compresses to about four bits.
STEP = 0.25


def embedded(embedder: Embedder, texts: Collection[str], kept: Path) -> dict[str, Vectors]:
    """Those that are not shipped are made now, and left in `kept` for the next time."""
    shipped = read(SHIPPED) if SHIPPED.exists() else {}
    own = dict(np.load(kept)) if kept.exists() else {}
    if missing := [text for text in texts if key(text) not in shipped and key(text) not in own]:
        pairs = zip(map(key, missing), embedder.embed_all(missing), strict=True)
        own.update(track(pairs, "Learning", len(missing), console=Console(stderr=True)))
        draft = kept.with_suffix(".draft.npz")
        np.savez(draft, **own)
        draft.replace(kept)
    known = own | shipped
    return {text: known[key(text)] for text in texts}


def key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def read(file: Path) -> dict[str, Vectors]:
    with np.load(file) as stored:
        vectors = stored["centre"] + stored["steps"] * stored["step"]
        return dict(zip(stored["keys"].astype(str).tolist(), vectors, strict=True))


def write(file: Path, by_text: Mapping[str, Vectors]) -> None:
    """On the file's own scale, so that what it holds already is not rounded a second time."""
    vectors = np.stack(list(by_text.values()))
    centre, step = vectors.mean(axis=0), vectors.std(axis=0) * STEP
    if file.exists():
        with np.load(file) as stored:
            centre, step = stored["centre"], stored["step"]
    steps = np.rint((vectors - centre) / step).astype(np.int8)
    keys = np.array(list(map(key, by_text)), "S")
    np.savez_compressed(file, keys=keys, centre=centre, step=step, steps=steps)

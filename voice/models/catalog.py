"""Which models the coach uses, each as a path that is ready to load."""

import re
from pathlib import Path

from coach.errors import UserError
from voice.models.hub import fetched

EMBEDDER = "intfloat/e5-base-v2"
WHISPER = "openai/whisper-base.en"
LANGUAGE_DETECTOR = "openai/whisper-tiny"
COACH_VOICE = "en_US-bryce-medium"
SCRIPT_VOICES = ("en_US-kristin-medium", "en_US-john-medium")
LANGUAGE_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


def embedder() -> Path:
    files = ["config.json", "tokenizer.json", "model.safetensors"]
    return fetched(EMBEDDER, EMBEDDER, files, _convert_embedder)


def whisper(wanted: str) -> Path:
    """One of OpenAI's repositories, or a CTranslate2 model: a folder or a repository."""
    if (folder := Path(wanted).expanduser()).is_dir():
        return folder
    if wanted.startswith("openai/"):
        files = ["config.json", "generation_config.json", "tokenizer.json", "model.safetensors"]
        return fetched(wanted, wanted, files, _convert_whisper)
    return fetched(wanted, wanted, ["config.json", "tokenizer.json", "vocabulary.txt", "model.bin"])


def piper_voice(wanted: str) -> Path:
    if (file := Path(wanted).expanduser()).is_file():
        return file
    parts = re.fullmatch(r"([a-z]+)(_[A-Z]+)-(\w+)-(\w+)", wanted)
    if not parts:
        raise UserError(f"{wanted!r} is not a Piper voice. Name one such as {COACH_VOICE}.")
    language, region, speaker, quality = parts.groups()
    path = f"{language}/{language}{region}/{speaker}/{quality}/{wanted}.onnx"
    return fetched(wanted, "rhasspy/piper-voices", [path, f"{path}.json"]) / f"{wanted}.onnx"


def language_model(wanted: str) -> Path:
    """The default model, a GGUF file, or one on the hub as `owner/repository/file.gguf`."""
    if (file := Path(wanted).expanduser()).is_file():
        return file
    if wanted == LANGUAGE_MODEL:
        files = ["config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors"]
        return fetched(wanted, wanted, files, _convert_language_model) / "model.gguf"
    if on_hub := re.fullmatch(r"(\w[\w.-]*/[\w.-]+)/(.+\.gguf)", wanted):
        return fetched(wanted, on_hub[1], [on_hub[2]]) / Path(wanted).name
    raise UserError(
        f"No model at {wanted}. Give --llm-model a GGUF file, or owner/repository/file.gguf."
    )


def _convert_embedder(source: Path, target: Path) -> None:
    from voice.models.encoder_weights import convert

    convert(source, target)


def _convert_whisper(source: Path, target: Path) -> None:
    from voice.models.whisper_weights import convert

    convert(source, target)


def _convert_language_model(source: Path, target: Path) -> None:
    from voice.models.llama_weights import convert

    convert(source, target)

"""OpenAI's Whisper weights rewritten for CTranslate2, with numpy in place of torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text("utf-8"))
    generation = json.loads((source / "generation_config.json").read_text("utf-8"))
    weights = load_file(source / "model.safetensors")

    def fill(part: Any, *names: str) -> None:
        """Several names are stacked into one layer. Whisper's key projections have no bias."""
        matrices = [weights[f"model.{name}.weight"] for name in names]
        part.weight = np.concatenate(matrices)
        part.bias = np.concatenate(
            [
                weights.get(f"model.{name}.bias", np.zeros(len(matrix), matrix.dtype))
                for name, matrix in zip(names, matrices, strict=True)
            ]
        )

    def fill_norm(part: Any, name: str) -> None:
        part.gamma, part.beta = weights[f"model.{name}.weight"], weights[f"model.{name}.bias"]

    def fill_attention(part: Any, name: str, groups: list[str]) -> None:
        fill_norm(part.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(part.linear, groups, strict=True):
            fill(linear, *(f"{name}.{projection}_proj" for projection in group.split()))

    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    fill(spec.encoder.conv1, "encoder.conv1")
    fill(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights[f"model.{side}.embed_positions.weight"]
        fill_norm(stack.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{side}.layers.{index}"
            fill_attention(layer.self_attention, f"{name}.self_attn", ["q k v", "out"])
            if side == "decoder":
                fill_attention(layer.attention, f"{name}.encoder_attn", ["q", "k v", "out"])
            fill_norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            fill(layer.ffn.linear_0, f"{name}.fc1")
            fill(layer.ffn.linear_1, f"{name}.fc2")

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(i) for i in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)

"""Converts a PyTorch wav2vec2 CTC or Whisper checkpoint to the int8 ONNX folder that `bolchal models pull` installs."""

import argparse
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from transformers import (
    AutoConfig,
    AutoFeatureExtractor,
    AutoModelForCTC,
    AutoTokenizer,
    WhisperForConditionalGeneration,
)

CACHES = [f"{side}.{part}" for side in ("decoder", "encoder") for part in ("key", "value")]


class CachedDecoder(nn.Module):
    """Whisper's decoder with the inputs that transformers.js gives. One graph serves the first step and the rest."""

    def __init__(self, whisper: Any) -> None:
        super().__init__()
        self.decoder, self.vocabulary = whisper.model.decoder, whisper.proj_out

    def forward(self, ids: Tensor, heard: Tensor, *past: Tensor) -> tuple[Tensor, ...]:
        positions = torch.arange(past[0].shape[2] + ids.shape[1])
        new = positions[past[0].shape[2] :]
        ahead = (positions > new[:, None]) * -1e9
        states = self.decoder.embed_tokens(ids) + self.decoder.embed_positions.weight[new]
        present: list[Tensor] = []
        for index, layer in enumerate(self.decoder.layers):
            own, cross = past[4 * index : 4 * index + 2], past[4 * index + 2 : 4 * index + 4]
            normal = layer.self_attn_layer_norm(states)
            states = states + attend(layer.self_attn, normal, normal, own, present, ahead)
            # After the first step the cache covers all that was heard, and nothing is left to project.
            unseen = heard[:, cross[0].shape[2] :]
            states = states + attend(layer.encoder_attn, layer.encoder_attn_layer_norm(states), unseen, cross, present)
            states = states + layer.fc2(layer.activation_fn(layer.fc1(layer.final_layer_norm(states))))
        return self.vocabulary(self.decoder.layer_norm(states)), *present


def attend(
    heads: Any, asking: Tensor, new: Tensor, past: Sequence[Tensor], present: list[Tensor], mask: Any = 0
) -> Tensor:
    def split(states: Tensor) -> Tensor:
        return states.reshape(1, -1, heads.num_heads, heads.head_dim).transpose(1, 2)

    keys, values = (
        torch.cat([old, split(make(new))], 2) for old, make in zip(past, (heads.k_proj, heads.v_proj), strict=True)
    )
    present += [keys, values]
    weights = (split(heads.q_proj(asking) * heads.head_dim**-0.5) @ keys.transpose(2, 3) + mask).softmax(-1)
    return heads.out_proj((weights @ values).transpose(1, 2).flatten(2))


def export(model: nn.Module, inputs: dict[str, Tensor], outputs: list[str], axes: dict[str, Any], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder, "model.onnx")
        arguments = tuple(inputs.values())
        torch.onnx.export(
            model.eval(),
            arguments,
            str(full),
            input_names=[*inputs],
            output_names=outputs,
            dynamic_axes=axes,
            dynamo=False,
        )
        if options.float:
            path.write_bytes(full.read_bytes())
        else:
            # Seven bits, since full-range weights saturate on AVX2.
            # The convolutions stay in floats: in int8 they nearly triple wav2vec2's errors.
            quantize_dynamic(full, path, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)


def convert_ctc(checkpoint: str, out: Path) -> None:
    model = AutoModelForCTC.from_pretrained(checkpoint, attn_implementation="eager")
    axes = {"input_values": {1: "samples"}, "logits": {1: "frames"}}
    export(model, {"input_values": torch.randn(1, 16_000)}, ["logits"], axes, out / "onnx/model_quantized.onnx")


def convert_whisper(checkpoint: str, out: Path) -> None:
    model = WhisperForConditionalGeneration.from_pretrained(
        checkpoint, attn_implementation="eager", dtype=torch.float32
    )
    model.generation_config.save_pretrained(out)
    config, heads = model.config, model.config.decoder_attention_heads
    features = {"input_features": torch.randn(1, config.num_mel_bins, 3000)}
    export(model.model.encoder, features, ["last_hidden_state"], {}, out / "onnx/encoder_model_quantized.onnx")

    names = [f"{layer}.{cache}" for layer in range(config.decoder_layers) for cache in CACHES]
    past = {f"past_key_values.{name}": torch.randn(1, heads, 3, config.d_model // heads) for name in names}
    inputs = {
        "input_ids": torch.ones(1, 2, dtype=torch.long),
        "encoder_hidden_states": torch.randn(1, 1500, config.d_model),
        **past,
    }
    axes = {"input_ids": {1: "tokens"}} | {name: {2: f"past_{name.split('.')[2]}_length"} for name in past}
    outputs = ["logits", *(f"present.{name}" for name in names)]
    export(CachedDecoder(model), inputs, outputs, axes, out / "onnx/decoder_model_merged_quantized.onnx")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("checkpoint", help="a hub name or a folder")
parser.add_argument("out", type=Path)
parser.add_argument("--float", action="store_true", help="do not quantize, to compare with PyTorch")
options = parser.parse_args()

described = AutoConfig.from_pretrained(options.checkpoint)
for part in (described, *(kind.from_pretrained(options.checkpoint) for kind in (AutoFeatureExtractor, AutoTokenizer))):
    part.save_pretrained(options.out)
(convert_whisper if described.model_type == "whisper" else convert_ctc)(options.checkpoint, options.out)

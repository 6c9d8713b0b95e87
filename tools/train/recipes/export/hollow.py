"""An ONNX graph without its weights, and the plan by which they are made from the publisher's checkpoint.

libs/tasks/speech/src/models/make-weights.ts follows the same plan, and gets the same bytes.
"""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from onnx import TensorProto
from safetensors import safe_open
from torch import Tensor

from recipes.export.graph import FLOAT, LARGEST_WEIGHT, Graph

# How much of the channels' difference in range moves to the weights.
SMOOTHING = 0.5
# Runtimes map external tensors into memory, and want them aligned.
ALIGNMENT = 64


class Quantized(NamedTuple):
    """The names of a layer's int8 matrix, and of the scales of its inputs and outputs."""

    matrix: str
    inputs: str
    outputs: str


class HollowGraph(Graph):
    """`sizes` has the greatest magnitude of each input channel of each linear layer, by the layer's name."""

    def __init__(self, name: str, checkpoint: Path, sizes: dict[str, Tensor]) -> None:
        super().__init__({})
        self.name, self.sizes = name, sizes
        self.checkpoint = safe_open(checkpoint, "pt")
        self.tensor_names = set(self.checkpoint.keys())
        self.files = {"scales": bytearray(), "weights": bytearray()}
        self.plan: list[dict[str, Any]] = []
        self.quantized: dict[str, Quantized] = {}

    def external(self, file: str, array: np.ndarray, kind: int) -> tuple[str, int]:
        content = self.files[file]
        content.extend(bytes(-len(content) % ALIGNMENT))
        offset = len(content)
        content.extend(array.tobytes())
        tensor = TensorProto(name=f"constant{len(self.constants)}", data_type=kind, dims=array.shape)
        tensor.data_location = TensorProto.EXTERNAL
        for key, value in {"location": f"{self.name}.{file}", "offset": offset, "length": array.nbytes}.items():
            tensor.external_data.add(key=key, value=str(value))
        self.constants.append(tensor)
        return tensor.name, offset

    def tensor(self, source: str) -> Tensor:
        return self.checkpoint.get_tensor(source).float()

    def copied(self, source: str) -> str:
        name, offset = self.external("weights", self.tensor(source).numpy(), FLOAT)
        self.plan.append({"source": source, "offset": offset})
        return name

    def layer_norm(self, value: str, norm: str) -> str:
        return self.op("LayerNormalization", value, self.copied(f"{norm}.weight"), self.copied(f"{norm}.bias"))

    def quantize(self, *layers: str) -> Tensor:
        """Plans the int8 weights of layers that share their input. Gives the scales of the input's channels."""
        weights = [self.tensor(f"{layer}.weight") for layer in layers]
        weight_sizes = torch.cat(weights).abs().amax(0).clamp(min=1e-3)
        input_scales = weight_sizes ** (1 - SMOOTHING) / self.sizes[layers[0]].clamp(min=1e-2) ** SMOOTHING
        inputs, inputs_at = self.external("scales", input_scales.numpy(), FLOAT)
        for layer, weight in zip(layers, weights, strict=True):
            # In doubles, and with halves rounded up, as JavaScript computes it.
            smoothed = weight.double() / input_scales.double()
            scales = (smoothed.abs().amax(1).clamp(min=1e-8) / LARGEST_WEIGHT).float()
            rounded = (smoothed / scales.double()[:, None] + 0.5).floor().to(torch.int8)
            outputs, outputs_at = self.external("scales", scales.numpy(), FLOAT)
            matrix, offset = self.external("weights", rounded.T.contiguous().numpy(), TensorProto.INT8)
            places = {"inputs": inputs_at, "outputs": outputs_at}
            self.plan.append({"source": f"{layer}.weight", "offset": offset, "scales": places})
            self.quantized[layer] = Quantized(matrix, inputs, outputs)
        return input_scales

    def product(self, value: str, layer: str, *bias: str) -> str:
        matrix, _, scales = self.quantized[layer]
        return self.op("DynamicQuantizeMatMul", value, matrix, scales, *(["", *bias] if bias else []))

    def bias(self, layer: str) -> list[str]:
        return [self.copied(f"{layer}.bias")] if f"{layer}.bias" in self.tensor_names else []

    def projections(self, value: str, *layers: str) -> list[str]:
        self.quantize(*layers)
        smoothed = self.op("Mul", value, self.quantized[layers[0]].inputs)
        return [self.product(smoothed, layer, *self.bias(layer)) for layer in layers]

    def projection_by_frame(self, value: str, layer: str) -> str:
        """Scales each frame by its own peak, so that Whisper's few frames of outliers cost the rest no precision."""
        least_peak = self.quantize(layer).max() / 8
        smoothed = self.op("Mul", value, self.quantized[layer].inputs)
        peaks = self.op("Max", self.op("ReduceMax", smoothed, [-1]), least_peak)
        product = self.op("Mul", self.product(self.op("Div", smoothed, peaks), layer), peaks)
        return self.op("Add", product, *self.bias(layer))

    def embedding(self, table: str, token: str) -> str:
        self.quantize(table)
        matrix, inputs, outputs = self.quantized[table]
        column = self.op("Cast", self.op("Gather", matrix, token, axis=1), to=FLOAT)
        return self.op("Mul", self.op("Mul", column, self.op("Gather", outputs, token)), inputs)

    def tied(self, table: str, value: str) -> str:
        """The scores of the tokens, from the table that `embedding` has quantized."""
        return self.product(self.op("Mul", value, self.quantized[table].inputs), table)

    def save_with_weights(self, folder: Path) -> None:
        self.save(folder / f"{self.name}.onnx")
        for file, content in self.files.items():
            (folder / f"{self.name}.{file}").write_bytes(content)
        weights = self.files["weights"]
        plan = {"bytes": len(weights), "sha256": hashlib.sha256(weights).hexdigest(), "tensors": self.plan}
        (folder / f"{self.name}.plan.json").write_text(json.dumps(plan, separators=(",", ":")) + "\n")

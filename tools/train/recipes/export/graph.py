"""Writes ONNX graphs by hand, in int8 with fixed scales, so that no text's answer depends on its batch."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

MICROSOFT_OPERATORS = {
    "DynamicQuantizeMatMul",
    "MatMulIntegerToFloat",
    "MultiHeadAttention",
    "Gelu",
}
# Seven bits: AVX2 adds pairs of products in 16 bits, where full-range weights would saturate.
LARGEST_WEIGHT = 63
# How much of the channels' difference in range moves to the weights; at the usual 0.5 the error is four times as large.
SMOOTHING = 0.8
INT, FLOAT = TensorProto.INT32, TensorProto.FLOAT
Ranges = dict[nn.Module, tuple[Tensor, Tensor]]


def input_ranges(model: nn.Module, run_sample: Callable[[], object]) -> Ranges:
    """The least and greatest value that each input channel of each linear layer sees while `run_sample` runs."""
    ranges: Ranges = {}

    def record(linear: nn.Module, inputs: tuple[Tensor]) -> None:
        low, high = inputs[0].float().flatten(0, -2).aminmax(dim=0)
        lowest, highest = ranges.get(linear, (low, high))
        ranges[linear] = (low.minimum(lowest), high.maximum(highest))

    hooks = [module.register_forward_pre_hook(record) for module in model.modules() if isinstance(module, nn.Linear)]
    with torch.no_grad():
        run_sample()
    for hook in hooks:
        hook.remove()
    return ranges


class Graph:
    """Values are passed around by name; tensors and arrays become constants."""

    def __init__(self, ranges: Ranges) -> None:
        self.ranges = ranges
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.inputs: list[onnx.ValueInfoProto] = []
        self.outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int, shape: list[str | int]) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))
        self.outputs.append(helper.make_tensor_value_info(name, FLOAT, None))

    def name_of(self, value: Any) -> str:
        if isinstance(value, str):
            return value
        array = value.detach().cpu().numpy() if isinstance(value, Tensor) else np.asarray(value)
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        name = f"value{len(self.nodes)}"
        domain = "com.microsoft" if operator in MICROSOFT_OPERATORS else ""
        self.nodes.append(helper.make_node(operator, [*map(self.name_of, inputs)], [name], domain=domain, **attributes))
        return name

    def linears(self, value: str, *layers: Any) -> list[str]:
        """Applies linear layers to one input. Channels with outliers hand part of their range to the weights."""
        low, high = self.ranges[layers[0]]
        weight_sizes = torch.cat([layer.weight for layer in layers]).abs().amax(0)
        smoothing = (high - low).clamp(min=1e-3) ** SMOOTHING / weight_sizes.clamp(min=1e-4) ** (1 - SMOOTHING)
        least, greatest = (low / smoothing).min().clamp(max=0), (high / smoothing).max().clamp(min=0)
        step = (greatest - least) / 255
        zero = (-least / step).round().to(torch.uint8)
        quantized = self.op("QuantizeLinear", self.op("Mul", value, 1 / smoothing), step, zero)
        results = []
        for layer in layers:
            weights, scales = rounded_rows(layer.weight * smoothing, LARGEST_WEIGHT)
            results.append(self.op("MatMulIntegerToFloat", quantized, weights.T, step, scales, zero, "", layer.bias))
        return results

    def linear(self, value: str, layer: nn.Module) -> str:
        return self.linears(value, layer)[0]

    def embed(self, ids: str, table: Tensor) -> str:
        rows, scales = rounded_rows(table, 127)
        return self.op(
            "Mul", self.op("Cast", self.op("Gather", rows, ids), to=FLOAT), self.op("Gather", scales[:, None], ids)
        )

    def save(self, path: Path) -> None:
        graph = helper.make_graph(self.nodes, path.parent.name, self.inputs, self.outputs, self.constants)
        versions = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
        path.parent.mkdir(parents=True, exist_ok=True)
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=9), path)


def rounded_rows(matrix: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    scales = matrix.abs().amax(1).clamp(min=1e-8) / largest
    return (matrix / scales[:, None]).round().to(torch.int8), scales

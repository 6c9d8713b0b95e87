"""The built-in speech model as one ONNX graph, from samples to the scores of letters; and the large one's head."""

from typing import Any

import numpy as np
import torch
from torch import nn

from recipes.export.graph import FLOAT, LARGEST_WEIGHT, Graph, Ranges, rounded_rows
from recipes.speech.large.head import PRIOR_FRAMES, LargeHead
from recipes.speech.network import DEPTH, HOP, PEAK, WINDOW, Recognizer

SMOOTHING = 0.6
TO_THE_END = 2**31


class ClipGraph(Graph):
    """A clip always runs alone, so it can take its int8 scales from its own values."""

    def linears(self, value: str, *layers: Any) -> list[str]:
        low, high = self.ranges[layers[0]]
        weight_sizes = torch.cat([layer.weight for layer in layers]).abs().amax(0)
        smoothing = (high - low).clamp(min=1e-2) ** SMOOTHING / weight_sizes.clamp(min=1e-3) ** (1 - SMOOTHING)
        smoothed = self.op("Mul", value, 1 / smoothing)
        results = []
        for layer in layers:
            weights, scales = rounded_rows(layer.weight * smoothing, LARGEST_WEIGHT)
            bias = [] if layer.bias is None else ["", layer.bias]
            results.append(self.op("DynamicQuantizeMatMul", smoothed, weights.T, scales, *bias))
        return results

    def normalized(self, value: str, norm: Any) -> str:
        return self.op("LayerNormalization", value, norm.weight, norm.bias, epsilon=norm.eps)

    def transposed(self, value: str) -> str:
        return self.op("Transpose", value, perm=[0, 2, 1])

    def feed_forward(self, states: str, value: str, widen: Any, narrow: Any) -> str:
        return self.op("Add", states, self.linear(self.op("Gelu", self.linear(value, widen)), narrow))


def spectrogram(graph: Graph, filters: torch.Tensor, samples: str) -> str:
    waves = torch.fft.rfft(torch.diag(torch.hann_window(WINDOW))).T
    padded = graph.op("Pad", graph.op("Unsqueeze", samples, [1]), [0, 0, WINDOW // 2] * 2, mode="reflect")
    parts = graph.op("Conv", padded, torch.cat([waves.real, waves.imag])[:, None], strides=[HOP])
    parts = graph.op("Transpose", parts, perm=[0, 2, 1])
    power = graph.op("MatMul", graph.op("Mul", parts, parts), filters.repeat(2, 1))
    levels = graph.op("Div", graph.op("Log", graph.op("Max", power, np.float32(1e-10))), np.float32(np.log(10)))
    relative = graph.op("Max", graph.op("Sub", levels, graph.op("ReduceMax", levels)), np.float32(-DEPTH))
    return graph.op("Div", graph.op("Add", relative, np.float32(PEAK + 4)), np.float32(4))


def convolved(graph: ClipGraph, states: str, layer: Any, stride: int) -> str:
    padded = graph.op("Pad", states, [0, 1, 0] * 2)
    shifted = [graph.op("Slice", padded, [shift], [shift - 2 or TO_THE_END], [1], [stride]) for shift in range(3)]
    return graph.op("Gelu", graph.linear(graph.op("Concat", *shifted, axis=2), layer))


def frame_count(graph: ClipGraph, states: str) -> str:
    return graph.op("Gather", graph.op("Shape", states), 1)


def means_of_pairs(graph: ClipGraph, states: str) -> str:
    """An odd frame at the end is paired with itself."""
    padded = graph.op("Pad", states, [0, 0, 0, 0, 1, 0], mode="edge")
    halves = [graph.op("Slice", padded, [first], [end], [1], [2]) for first, end in ((0, -1), (1, TO_THE_END))]
    return graph.op("Mean", *halves)


def placed(graph: ClipGraph, states: str, width: int) -> str:
    """Adds Whisper's sinusoids, which take 4 MB as a table."""
    count = graph.op("Cast", frame_count(graph, states), to=FLOAT)
    frames = graph.op("Unsqueeze", graph.op("Range", np.float32(0), count, np.float32(1)), [1])
    angles = graph.op("Mul", frames, 10_000 ** -torch.linspace(0, 1, width // 2))
    return graph.op("Add", states, graph.op("Concat", graph.op("Sin", angles), graph.op("Cos", angles), axis=1))


def apply_layer(graph: ClipGraph, layer: Any, states: str) -> str:
    attention = layer.self_attn
    normalized = graph.normalized(states, layer.self_attn_layer_norm)
    projected = graph.linears(normalized, attention.q_proj, attention.k_proj, attention.v_proj)
    attended = graph.op("MultiHeadAttention", *projected, num_heads=attention.num_heads)
    states = graph.op("Add", states, graph.linear(attended, attention.out_proj))
    return graph.feed_forward(states, graph.normalized(states, layer.final_layer_norm), layer.fc1, layer.fc2)


def apply_head(graph: ClipGraph, head: Any, features: str) -> str:
    """`features` are normalized already."""
    states = graph.linear(features, head.gather)
    for block in head.blocks:
        kernel = block.spread
        spread = graph.op(
            "Conv", graph.transposed(states), kernel.weight, kernel.bias, group=kernel.groups, pads=kernel.padding * 2
        )
        normalized = graph.normalized(graph.op("Add", states, graph.transposed(spread)), block.norm)
        states = graph.feed_forward(states, normalized, block.widen, block.narrow)
    letters = graph.op("MatMul", graph.normalized(states, head.norm), head.letters.weight.T)
    return graph.op("Add", letters, head.letters.bias)


def standardized(graph: ClipGraph, head: Any, features: str) -> str:
    return graph.op("Div", graph.op("Sub", features, head.mean), head.deviation)


def large_head_graph(head: LargeHead, ranges: Ranges) -> Graph:
    """`members` has a row for each stretch, with 1 at its frames. The states after the last stretch are dropped."""
    graph = ClipGraph(ranges)
    members = graph.input("members", FLOAT, [1, "stretches", "used"])
    every = graph.input("states", FLOAT, [1, "frames", len(head.mean)])
    states = standardized(graph, head, graph.op("Slice", every, [0], graph.op("Shape", members, start=2), [1]))
    counts = graph.op("Add", graph.op("ReduceSum", members, [2]), np.float32(PRIOR_FRAMES))

    def stretch_means(values: str, prior: float) -> str:
        sums = graph.op("Add", graph.op("MatMul", members, values), np.float32(prior * PRIOR_FRAMES))
        return graph.op("MatMul", graph.transposed(members), graph.op("Div", sums, counts))

    states = graph.op("Sub", states, stretch_means(states, 0))
    states = graph.op("Div", states, graph.op("Sqrt", stretch_means(graph.op("Mul", states, states), 1)))
    graph.output("logits", apply_head(graph, head, states))
    return graph


def recognizer_graph(model: Recognizer, listener: nn.Linear, ranges: Ranges) -> Graph:
    """Its input and `logits` are named as a wav2vec2 checkpoint's are."""
    graph = ClipGraph(ranges)
    width = model.second.out_features
    states = spectrogram(graph, model.filters, graph.input("input_values", FLOAT, [1, "samples"]))
    states = placed(graph, convolved(graph, convolved(graph, states, model.first, 1), model.second, 2), width)
    for layer in model.layers[: model.lower]:
        states = apply_layer(graph, layer, states)
    first = pairs = means_of_pairs(graph, states)
    pair_of_frame = graph.op("Div", graph.op("Range", 0, frame_count(graph, states), 1), 2)
    tapped = []
    for depth, layer in enumerate(model.layers[model.lower :], model.lower + 1):
        pairs = apply_layer(graph, layer, pairs)
        if depth in model.taps:
            added = graph.op("Gather", graph.op("Sub", pairs, first), pair_of_frame, axis=1)
            tapped.append(graph.op("LayerNormalization", graph.op("Add", states, added), torch.ones(width)))
    features = standardized(graph, model.head, graph.op("Concat", *tapped, axis=2))
    graph.output("foreign", graph.op("Add", graph.op("MatMul", features, listener.weight.T), listener.bias))
    graph.output("logits", apply_head(graph, model.head, features))
    return graph

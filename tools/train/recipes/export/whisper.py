"""Whisper's encoder as a hollow int8 graph, from a window of samples to the states of some of its layers."""

from pathlib import Path

import torch
from torch import Tensor
from transformers import WhisperConfig, WhisperFeatureExtractor

from recipes.export.graph import FLOAT, INT
from recipes.export.hollow import HollowGraph
from recipes.export.speech import spectrogram

WINDOW_FRAMES = 1500


def mel_filters(checkpoint: Path) -> Tensor:
    return torch.tensor(WhisperFeatureExtractor.from_pretrained(checkpoint).mel_filters, dtype=torch.float32)


def feed_forward(graph: HollowGraph, layer: str, states: str) -> str:
    (wide,) = graph.projections(graph.layer_norm(states, f"{layer}.final_layer_norm"), f"{layer}.fc1")
    return graph.op("Add", states, graph.projection_by_frame(graph.op("Gelu", wide), f"{layer}.fc2"))


def encoder_graph(checkpoint: Path, sizes: dict[str, Tensor]) -> HollowGraph:
    """Gives `states`, two layers side by side, for a head; and `encoded`, for the decoder.

    Only the window's `frames` go through the layers. Attention still sees a whole window, with each frame's keys and
    values taken from its place in `stand_ins`.
    """
    config = WhisperConfig.from_pretrained(checkpoint)
    graph = HollowGraph("encoder", checkpoint / "model.safetensors", sizes)
    levels = spectrogram(graph, mel_filters(checkpoint), graph.input("samples", FLOAT, [1, "samples"]))
    states = graph.op("Transpose", graph.op("Slice", levels, [0], [2 * WINDOW_FRAMES], [1]), perm=[0, 2, 1])
    for stride in (1, 2):
        kernel = [graph.copied(f"model.encoder.conv{stride}.{part}") for part in ("weight", "bias")]
        states = graph.op("Gelu", graph.op("Conv", states, *kernel, pads=[1, 1], strides=[stride]))
    positions = graph.copied("model.encoder.embed_positions.weight")
    states = graph.op("Add", graph.op("Transpose", states, perm=[0, 2, 1]), positions)
    frames = graph.op("Squeeze", graph.input("frames", INT, [1, "frames"]), [0])
    stand_ins = graph.op("Squeeze", graph.input("stand_ins", INT, [1, WINDOW_FRAMES]), [0])
    states = graph.op("Gather", states, frames, axis=1)

    tapped = []
    for index in range(config.encoder_layers):
        layer = f"model.encoder.layers.{index}"
        normalized = graph.layer_norm(states, f"{layer}.self_attn_layer_norm")
        queries, *attended_to = graph.projections(normalized, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
        keys, values = (graph.op("Gather", each, stand_ins, axis=1) for each in attended_to)
        attended = graph.op("MultiHeadAttention", queries, keys, values, num_heads=config.encoder_attention_heads)
        states = graph.op("Add", states, *graph.projections(attended, f"{layer}.self_attn.out_proj"))
        states = feed_forward(graph, layer, states)
        if index + 1 in (config.encoder_layers * 7 // 8, config.encoder_layers):
            tapped.append(graph.op("LayerNormalization", states, torch.ones(config.d_model)))
    graph.output("states", graph.op("Concat", *tapped, axis=2))
    graph.output("encoded", graph.layer_norm(states, "model.encoder.layer_norm"))
    return graph

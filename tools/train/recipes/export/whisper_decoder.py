"""Whisper's decoder as a hollow int8 graph with the greedy loop inside it, so that its caches stay in one process."""

import json
import re
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper
from torch import Tensor
from transformers import GenerationConfig, WhisperConfig

from recipes.export.graph import FLOAT, INT
from recipes.export.hollow import HollowGraph
from recipes.export.whisper import feed_forward

LONG, BOOL = TensorProto.INT64, TensorProto.BOOL
EMBEDDINGS = "model.decoder.embed_tokens"
# The first bytes of Arabic letters, as the tokenizer writes them. Whisper would write Hindi names as Urdu.
ARABIC_BYTE = re.compile("[ØÙÚÛ]")


def forbidden_tokens(checkpoint: Path, generation: GenerationConfig, size: int) -> np.ndarray:
    """What is added to each token's score, so that only text and its end are written."""
    vocabulary = json.loads((checkpoint / "tokenizer.json").read_text())["model"]["vocab"]
    penalties = np.zeros(size, np.float32)
    penalties[[token for text, token in vocabulary.items() if ARABIC_BYTE.search(text)]] = -np.inf
    penalties[generation.suppress_tokens] = -np.inf
    penalties[generation.eos_token_id + 1 :] = -np.inf
    return penalties


class Step:
    """The decoder's layers for one token. Keys and values are laid out by head."""

    def __init__(self, graph: HollowGraph, config: WhisperConfig) -> None:
        self.graph = graph
        self.heads = config.decoder_attention_heads
        self.size = config.d_model // self.heads

    def by_head(self, value: str) -> str:
        return self.graph.op("Transpose", self.graph.op("Reshape", value, [-1, self.heads, self.size]), perm=[1, 0, 2])

    def keys_and_values(self, attention: str, value: str) -> list[str]:
        return [*map(self.by_head, self.graph.projections(value, f"{attention}.k_proj", f"{attention}.v_proj"))]

    def attend(self, attention: str, states: str, normalized: str, keys: str, values: str) -> str:
        graph = self.graph
        query = graph.op("Mul", *graph.projections(normalized, f"{attention}.q_proj"), np.float32(self.size**-0.5))
        scores = graph.op("MatMul", keys, graph.op("Reshape", query, [self.heads, -1, 1]))
        weights = graph.op("Softmax", graph.op("Reshape", scores, [self.heads, 1, -1]))
        attended = graph.op("Reshape", graph.op("MatMul", weights, values), [1, 1, -1])
        return graph.op("Add", states, *graph.projections(attended, f"{attention}.out_proj"))

    def layer(self, layer: str, states: str, past: list[str], heard: list[str]) -> tuple[str, list[str]]:
        graph = self.graph
        normalized = graph.layer_norm(states, f"{layer}.self_attn_layer_norm")
        new = self.keys_and_values(f"{layer}.self_attn", normalized)
        present = [graph.op("Concat", *pair, axis=1) for pair in zip(past, new, strict=True)]
        states = self.attend(f"{layer}.self_attn", states, normalized, *present)
        normalized = graph.layer_norm(states, f"{layer}.encoder_attn_layer_norm")
        return feed_forward(graph, layer, self.attend(f"{layer}.encoder_attn", states, normalized, *heard)), present


def decoder_graph(checkpoint: Path, sizes: dict[str, Tensor]) -> HollowGraph:
    """Gives the token chosen after each of at most `steps`, and the languages' probabilities after the first."""
    config, generation = WhisperConfig.from_pretrained(checkpoint), GenerationConfig.from_pretrained(checkpoint)
    graph = HollowGraph("decoder", checkpoint / "model.safetensors", sizes)
    step = Step(graph, config)
    layers = [f"model.decoder.layers.{index}" for index in range(config.decoder_layers)]
    encoded = graph.input("encoded", FLOAT, [1, "frames", config.d_model])
    prompt = graph.op("Cast", graph.op("Squeeze", graph.input("prompt", INT, [1, "tokens"]), [0]), to=LONG)
    steps = graph.op("Cast", graph.op("Squeeze", graph.input("steps", INT, [1, 1]), [0, 1]), to=LONG)
    last_given = graph.op("Sub", graph.op("Size", prompt), 1)
    heard = [step.keys_and_values(f"{layer}.encoder_attn", encoded) for layer in layers]

    first_node = len(graph.nodes)
    given = graph.op("Gather", prompt, graph.op("Min", "index", last_given))
    token = graph.op("Where", graph.op("Greater", "index", last_given), "chosen", given)
    position = graph.op("Gather", graph.copied("model.decoder.embed_positions.weight"), "index")
    states = graph.op("Unsqueeze", graph.op("Add", graph.embedding(EMBEDDINGS, token), position), [0, 1])
    past = [[f"{layer}.keys", f"{layer}.values"] for layer in layers]
    present = []
    for layer, own, cross in zip(layers, past, heard, strict=True):
        states, cache = step.layer(layer, states, own, cross)
        present += cache
    logits = graph.op("Reshape", graph.tied(EMBEDDINGS, graph.layer_norm(states, "model.decoder.layer_norm")), [-1])
    allowed = graph.op("Add", logits, forbidden_tokens(checkpoint, generation, config.vocab_size))
    chosen = graph.op("ArgMax", allowed, keepdims=0)
    has_not_ended = graph.op("Not", graph.op("Equal", chosen, generation.eos_token_id))
    goes_on = graph.op("Or", graph.op("Less", "index", last_given), has_not_ended)
    languages = graph.op("Softmax", graph.op("Gather", logits, [*generation.lang_to_id.values()]))
    written = graph.op("Cast", chosen, to=FLOAT)

    def described(kind: int, names: list[str], shape: list[int] | None = None) -> list:
        return [helper.make_tensor_value_info(name, kind, shape) for name in names]

    caches = [name for pair in past for name in pair]
    inputs = described(LONG, ["index"], []) + described(BOOL, ["going"], []) + described(LONG, ["chosen"], [])
    outputs = described(BOOL, [goes_on]) + described(LONG, [chosen]) + described(FLOAT, [*present, written, languages])
    body = helper.make_graph(graph.nodes[first_node:], "step", inputs + described(FLOAT, caches), outputs)
    empty = np.zeros((step.heads, 0, step.size), np.float32)
    starts = [graph.name_of(value) for value in (steps, np.True_, 0, *[empty] * len(caches))]
    ends = [*(f"last.{name}" for name in ("chosen", *caches)), "written", "each_languages"]
    graph.nodes[first_node:] = [helper.make_node("Loop", starts, ends, body=body)]
    graph.output("tokens", "written")
    graph.output("languages", "each_languages")
    return graph

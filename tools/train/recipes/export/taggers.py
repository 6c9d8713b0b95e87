"""The word taggers as ONNX graphs. They end in emissions: the product runs Viterbi itself."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from recipes.batches import WINDOW
from recipes.export.encoder import TAPS, first_positions
from recipes.export.graph import FLOAT, INT, Graph, Ranges
from recipes.tagger import Crf, SpellingTagger, Tagger


def lstm_weights(lstm: nn.LSTM, name: str) -> Tensor:
    """Both directions, with PyTorch's gates (input, forget, cell, output) in ONNX's order."""
    gates = [getattr(lstm, f"{name}_l0{direction}").chunk(4) for direction in ("", "_reverse")]
    return torch.stack([torch.cat([entry, output, forget, cell]) for entry, forget, cell, output in gates])


def both_directions(graph: Graph, lstm: nn.LSTM, words: str, is_halved: bool = False) -> str:
    """The BiLSTM's states. `is_halved` stores its weights in 16 bits."""
    weights = [lstm_weights(lstm, name) for name in ("weight_ih", "weight_hh")]
    states = graph.op(
        "LSTM",
        graph.op("Transpose", words, perm=[1, 0, 2]),
        *(graph.op("Cast", each.half(), to=FLOAT) if is_halved else each for each in weights),
        torch.cat([lstm_weights(lstm, "bias_ih"), lstm_weights(lstm, "bias_hh")], dim=1),
        graph.input("word_counts", INT, ["texts"]),
        direction="bidirectional",
        hidden_size=lstm.hidden_size,
    )
    return graph.op("Reshape", graph.op("Transpose", states, perm=[2, 0, 1, 3]), [0, 0, -1])


def add_emissions(graph: Graph, tagger: Tagger, features: str, name: str = "entities") -> None:
    shapes = graph.op("Gather", tagger.shapes.weight, graph.input("shapes", INT, ["texts", "words"]))
    words = graph.op("Add", graph.op("Gelu", graph.linear(features, tagger.project)), shapes)
    graph.output(name, graph.linear(both_directions(graph, tagger.lstm, words), tagger.emit))


def word_means(graph: Graph, taps: list[str]) -> str:
    # Each piece's word, or -1. There are as many rows for words as there are pieces, so shapes depend on length alone.
    owners = graph.input("owners", INT, ["texts", "pieces"])
    words = first_positions(graph, np.arange(WINDOW, dtype=np.int32)[:, None], owners)
    member = graph.op("Cast", graph.op("Equal", graph.op("Unsqueeze", owners, [1]), words), to=FLOAT)
    pooling = graph.op("Div", member, graph.op("Max", graph.op("ReduceSum", member, [2]), np.float32(1)))
    return graph.op("MatMul", pooling, graph.op("Concat", *taps, axis=2))


def trunk_tagger_graph(name: str, tagger: Tagger, ranges: Ranges) -> Graph:
    graph = Graph(ranges)
    taps = [graph.input(tap, FLOAT, ["texts", "pieces", tagger.project.in_features // len(TAPS)]) for tap in TAPS]
    add_emissions(graph, tagger, word_means(graph, taps), name)
    return graph


def spelling_tagger_graph(model: SpellingTagger, ranges: Ranges) -> Graph:
    graph = Graph(ranges)
    words = graph.embed(graph.input("words", INT, ["texts", "words"]), model.words.weight)
    letters = graph.input("letters", INT, ["texts", "words", model.LETTERS])
    # [text, channel, word, letter], so that one convolution covers all words.
    spelt = graph.op("Transpose", graph.op("Gather", model.letters.weight, letters), perm=[0, 3, 1, 2])
    found = graph.op("Conv", spelt, model.convolve.weight[:, :, None], model.convolve.bias)
    strongest = graph.op("Transpose", graph.op("ReduceMax", found, [3], keepdims=0), perm=[0, 2, 1])
    add_emissions(graph, model.tagger, graph.op("Concat", words, strongest, axis=2))
    return graph


def decoding_settings(crf: Crf) -> dict[str, Any]:
    return {"tags": crf.tags, "transitions": [[round(score, 4) for score in row] for row in crf.learned.tolist()]}

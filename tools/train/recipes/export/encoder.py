"""The trunk and the text branches as ONNX graphs."""

from typing import Any

import numpy as np

from recipes.batches import WINDOW
from recipes.export.graph import FLOAT, INT, Graph, Ranges
from recipes.network import SpottingBranch, TextBranch, TopLayers, Trunk
from recipes.tagger import IMPOSSIBLE

# The trunk's outputs, from the embeddings up; a text branch reads only the last.
TAPS = ["embedded", "early_states", "late_states", "states"]


def add_and_normalize(graph: Graph, value: str, residual: str, norm: Any) -> str:
    # The fused SkipLayerNormalization is six times slower on a CPU, and took a third of the trunk's time.
    return graph.op("LayerNormalization", graph.op("Add", value, residual), norm.weight, norm.bias, epsilon=norm.eps)


def apply_layer(graph: Graph, layer: Any, states: str, queries: str = "") -> str:
    if queries:
        query, (key, value) = graph.linear(queries, layer.query), graph.linears(states, layer.key, layer.value)
    else:
        query, key, value = graph.linears(states, layer.query, layer.key, layer.value)
    attended = graph.op("MultiHeadAttention", query, key, value, "", "lengths", num_heads=layer.heads)
    mixed = add_and_normalize(graph, graph.linear(attended, layer.mix), queries or states, layer.mix_norm)
    widened = graph.op("Gelu", graph.linear(mixed, layer.widen))
    return add_and_normalize(graph, graph.linear(widened, layer.narrow), mixed, layer.norm)


def first_positions(graph: Graph, table: Any, like: str) -> str:
    """As many rows of `table` as the batch `like` has positions."""
    return graph.op("Slice", table, [0], graph.op("Shape", like, start=1, end=2))


def trunk_graph(trunk: Trunk, ranges: Ranges) -> Graph:
    graph = Graph(ranges)
    ids = graph.input("ids", INT, ["texts", "pieces"])
    graph.input("lengths", INT, ["texts"])
    placed = graph.op(
        "Add", graph.embed(ids, trunk.pieces.weight), first_positions(graph, trunk.positions[:WINDOW], ids)
    )
    embedded = graph.op("LayerNormalization", placed, trunk.norm.weight, trunk.norm.bias, epsilon=trunk.norm.eps)
    states = [graph.linear(embedded, trunk.widen) if trunk.widen else embedded]
    for layer in trunk.layers:
        states.append(apply_layer(graph, layer, states[-1]))
    for name, depth in zip(TAPS, trunk.taps, strict=True):
        graph.output(name, states[depth])
    return graph


def real_positions(graph: Graph, counts: str, states: str) -> tuple[str, str]:
    """Which of each text's states are no padding, and the weights that average those."""
    lengths = graph.op("Unsqueeze", counts, [1, 2])
    real = graph.op("Less", first_positions(graph, np.arange(WINDOW, dtype=np.int32), states), lengths)
    return real, graph.op("Div", graph.op("Cast", real, to=FLOAT), graph.op("Cast", lengths, to=FLOAT))


def mean_weights(graph: Graph, states: str) -> str:
    """The weights that average each text's states."""
    return real_positions(graph, graph.input("lengths", INT, ["texts"]), states)[1]


def lower_layer(graph: Graph, top: TopLayers) -> tuple[str, str]:
    """A text branch's inputs through its first layer, and the weights that average a text's states."""
    states = graph.input("states", FLOAT, ["texts", "pieces", top.lower.widen.in_features])
    weights = mean_weights(graph, states)
    return apply_layer(graph, top.lower, states), weights


def whole_text(graph: Graph, branch: TextBranch, states: str, weights: str) -> str:
    summary = apply_layer(graph, branch.upper, states, queries=graph.op("MatMul", weights, states))
    return graph.linear(summary, branch.head)


def text_branch_graph(name: str, branch: TextBranch, ranges: Ranges) -> Graph:
    graph = Graph(ranges)
    graph.output(name, whole_text(graph, branch, *lower_layer(graph, branch)))
    return graph


def spotting_branch_graph(name: str, branch: SpottingBranch, ranges: Ranges) -> Graph:
    """Gives logits for every piece. The text's own are the greatest of them."""
    graph = Graph(ranges)
    states, weights = lower_layer(graph, branch)
    graph.output(name, graph.op("Add", whole_text(graph, branch, states, weights), graph.linear(states, branch.spot)))
    return graph


def evidence_branch_graph(name: str, branch: SpottingBranch, ranges: Ranges) -> Graph:
    """Gives the text's logits at its first position, and at each later one that piece's logits as evidence."""
    graph = Graph(ranges)
    states, weights = lower_layer(graph, branch)
    whole = whole_text(graph, branch, states, weights)
    spots = graph.linear(states, branch.spot)
    is_real = graph.op("Greater", graph.op("Transpose", weights, perm=[0, 2, 1]), np.float32(0))
    later = graph.op("Slice", graph.op("Where", is_real, spots, np.float32(IMPOSSIBLE)), [1], [WINDOW], [1])
    first = graph.op("Add", whole, graph.op("ReduceMax", later, [1]))
    graph.output(name, graph.op("Concat", first, later, axis=1))
    return graph


def embedding_graph(name: str, top: TopLayers, ranges: Ranges) -> Graph:
    graph = Graph(ranges)
    states, weights = lower_layer(graph, top)
    graph.output(name, graph.op("MatMul", weights, apply_layer(graph, top.upper, states)))
    return graph

"""BertSumExt's upper half: two Transformer layers across a document's sentences, and its ONNX graphs."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import BertConfig, BertModel

from recipes.export.encoder import TAPS, apply_layer, mean_weights
from recipes.export.graph import FLOAT, INT, Graph, Ranges
from recipes.network import TopLayers

WIDTH = 192
NEIGHBOURS = 4


class SentenceScorer(nn.Module):
    """Order reaches the layers through each sentence's place in the document, and a convolution over its neighbours."""

    def __init__(self, vectors: Tensor, features: Tensor, outputs: int) -> None:
        """`vectors` and `features` are samples, by which the inputs are standardized."""
        super().__init__()
        self.spreads = {"vectors": torch.std_mean(vectors.float(), 0), "features": torch.std_mean(features, 0)}
        self.project = nn.Linear(vectors.shape[1], WIDTH)
        self.describe = nn.Linear(features.shape[1], WIDTH)
        self.neighbours = nn.Conv1d(WIDTH, WIDTH, 2 * NEIGHBOURS + 1, padding=NEIGHBOURS, groups=WIDTH)
        shape = {"hidden_size": WIDTH, "intermediate_size": 2 * WIDTH, "num_attention_heads": 4}
        self.layers = TopLayers(BertModel(BertConfig(vocab_size=1, num_hidden_layers=2, **shape)))
        self.head = nn.Linear(WIDTH, outputs)

    def standard(self, name: str, values: Tensor) -> Tensor:
        spread, mean = self.spreads[name]
        return (values - mean) / spread.clamp(min=1e-4)

    def forward(self, vectors: Tensor, features: Tensor) -> Tensor:
        meaning = self.project(functional.dropout(self.standard("vectors", vectors.float()), 0.4, self.training))
        states = functional.gelu(meaning + self.describe(self.standard("features", features)))[None]
        states = functional.dropout(states + self.neighbours(states.mT).mT, 0.15, self.training)
        mask = torch.ones(states.shape[:2], dtype=torch.bool)
        return self.head(self.layers.upper(self.layers.lower(states, mask), mask))[0]


def standardized(graph: Graph, scorer: SentenceScorer, name: str, value: str) -> str:
    spread, mean = scorer.spreads[name]
    return graph.op("Div", graph.op("Sub", value, mean), spread.clamp(min=1e-4))


def sentence_graph(name: str, scorer: SentenceScorer, ranges: Ranges, window: int) -> Graph:
    """A branch of the trunk: one sentence's states to its vector."""
    graph = Graph(ranges)
    taps = [graph.input(tap, FLOAT, ["texts", "pieces", "width"]) for tap in TAPS[1:]]
    weights = mean_weights(graph, taps[0], window)
    mean = graph.op("Concat", *(graph.op("MatMul", weights, tap) for tap in taps), axis=2)
    graph.output(name, graph.linear(standardized(graph, scorer, "vectors", mean), scorer.project))
    return graph


def document_graph(scorer: SentenceScorer, ranges: Ranges) -> Graph:
    graph = Graph(ranges)
    meaning = graph.input("vectors", FLOAT, ["texts", "sentences", WIDTH])
    features = graph.input("features", FLOAT, ["texts", "sentences", scorer.describe.in_features])
    graph.input("lengths", INT, ["texts"])
    described = graph.op("MatMul", standardized(graph, scorer, "features", features), scorer.describe.weight.T)
    states = graph.op("Gelu", graph.op("Add", meaning, graph.op("Add", described, scorer.describe.bias)))
    near = scorer.neighbours
    across = graph.op("Transpose", states, perm=[0, 2, 1])
    mixed = graph.op("Conv", across, near.weight, near.bias, group=WIDTH, pads=[NEIGHBOURS] * 2)
    states = graph.op("Add", states, graph.op("Transpose", mixed, perm=[0, 2, 1]))
    states = apply_layer(graph, scorer.layers.upper, apply_layer(graph, scorer.layers.lower, states))
    graph.output("scores", graph.op("Add", graph.op("MatMul", states, scorer.head.weight.T), scorer.head.bias))
    return graph

"""Exports the summaries: a branch that gives each sentence's vector, and a graph that reads across the sentences."""

import shutil
from pathlib import Path

import numpy as np

from recipes.export.encoder import TAPS, apply_layer, mean_weights
from recipes.export.graph import FLOAT, INT, Graph, Ranges, input_ranges
from recipes.fit import load
from recipes.stages import Exported, trunk_checksum
from recipes.summaries.fit import SENTENCES_IN_WINDOW, Course
from recipes.summaries.judgment import ROLES
from recipes.summaries.network import NEIGHBOURS, WIDTH, SentenceScorer

CALIBRATION_STEPS = 50
ABOUT = """Scores each sentence of an English judgment for its summary, and gives it a rhetorical role, as BertSumExt
does: each sentence goes through the frozen trunk, whose data counts too, and two Transformer layers read across the
sentences. They also get each sentence's place, how much of the document it echoes, and a linear model's reading of its
phrases. The labels come from a greedy ROUGE oracle against the headnotes."""


def standardized(graph: Graph, scorer: SentenceScorer, name: str, value: str) -> str:
    spread, mean = scorer.get_buffer(f"{name}_spread")
    return graph.op("Div", graph.op("Sub", value, mean), spread.clamp(min=1e-4))


def sentence_graph(name: str, scorer: SentenceScorer, ranges: Ranges) -> Graph:
    """A branch of the trunk: one sentence's states to its vector."""
    graph = Graph(ranges)
    taps = [graph.input(tap, FLOAT, ["texts", "pieces", "width"]) for tap in TAPS[1:]]
    weights = mean_weights(graph, taps[0])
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


def export(folder: Path, out: Path) -> Exported:
    course: Course = load(folder / "course.pt")
    scorer = course.scorer = load(folder / "scorer.pt").eval()
    sample = [document for lesson in course.lessons[:CALIBRATION_STEPS] for document in lesson]
    ranges = input_ranges(scorer, lambda: [*map(course.scores, sample)])
    sentence_graph("summaries", scorer, ranges).save(out / "model.onnx")
    document_graph(scorer, ranges).save(out / "document.onnx")
    phrases = np.load(folder / "phrases.npy")
    steps = abs(phrases).max(0) / 127
    (phrases / steps.clip(1e-9)).round().astype(np.int8).tofile(out / "phrases.bin")
    settings = {"roles": ROLES, "window": SENTENCES_IN_WINDOW, "phraseSteps": steps.tolist()}
    if (folder / "trunk").exists():
        return Exported(ABOUT, {"trunk": trunk_checksum(shutil.copytree(folder / "trunk", out / "trunk")), **settings})
    return Exported(ABOUT, settings)

"""Exports the summaries: a branch that gives each sentence's vector, and a graph that reads across the sentences."""

import shutil
from pathlib import Path

import numpy as np
from torch import nn

from recipes.batches import WINDOW
from recipes.export.encoder import TAPS, apply_layer, first_positions, mean_weights
from recipes.export.graph import FLOAT, INT, Graph, Ranges, input_ranges
from recipes.export.taggers import both_directions
from recipes.fit import load
from recipes.stages import Exported, trunk_checksum
from recipes.summaries.fit import SENTENCES_IN_WINDOW, Course
from recipes.summaries.judgment import ROLES
from recipes.summaries.network import CUE_TAPS, CUE_WIDTH, NEIGHBOURS, SELECTION_OUTPUTS, WIDTH, SentenceScorer
from recipes.summaries.submissions import submission_weights

CALIBRATION_STEPS = 50
ABOUT = """Scores each sentence of an English judgment for its summary, and gives it a rhetorical role, as BertSumExt
does: each sentence goes through the frozen trunk, whose data counts too, and two Transformer layers read across the
sentences. They also get each sentence's place, how much of the document it echoes, how much of it is quoted, and a
linear model's reading of its phrases. A BiLSTM follows who is speaking, from cues that a convolution finds in each
sentence. Selection is learned from a greedy ROUGE oracle against the headnotes."""


def standardized(graph: Graph, module: nn.Module, name: str, value: str) -> str:
    spread, mean = module.get_buffer(f"{name}_spread")
    return graph.op("Div", graph.op("Sub", value, mean), spread)


def strongest_cues(graph: Graph, scorer: SentenceScorer, taps: list[str]) -> str:
    cues = scorer.cues
    pieces = graph.op("Concat", *(taps[tap] for tap in CUE_TAPS), axis=2)
    narrow = graph.op("Gelu", graph.linear(standardized(graph, cues, "pieces", pieces), cues.narrow))
    across = graph.op("Transpose", narrow, perm=[0, 2, 1])
    found = graph.op("Relu", graph.op("Conv", across, cues.phrases.weight, cues.phrases.bias, pads=[1, 1]))
    # The marks that open and close a text are left out, like the padding.
    places = first_positions(graph, np.array([WINDOW, *range(2, WINDOW + 1)], dtype=np.int32), pieces)
    is_inner = graph.op("Less", places, graph.op("Unsqueeze", "lengths", [1, 2]))
    strongest = graph.op("ReduceMax", graph.op("Mul", found, graph.op("Cast", is_inner, to=FLOAT)), [2])
    return graph.op("Transpose", strongest, perm=[0, 2, 1])


def sentence_graph(name: str, scorer: SentenceScorer, ranges: Ranges) -> Graph:
    """A branch of the trunk: one sentence's states to its meaning and its cues, side by side."""
    graph = Graph(ranges)
    taps = [graph.input(tap, FLOAT, ["texts", "pieces", "width"]) for tap in TAPS]
    weights = mean_weights(graph, taps[0])
    mean = graph.op("Concat", *(graph.op("MatMul", weights, tap) for tap in taps[1:]), axis=2)
    meaning = graph.linear(standardized(graph, scorer, "vectors", mean), scorer.project)
    graph.output(name, graph.op("Concat", meaning, strongest_cues(graph, scorer, taps), axis=2))
    return graph


def document_graph(scorer: SentenceScorer, ranges: Ranges) -> Graph:
    graph = Graph(ranges)
    vectors = graph.input("vectors", FLOAT, ["texts", "sentences", WIDTH + CUE_WIDTH])
    meaning = graph.op("Slice", vectors, [0], [WIDTH], [2])
    cues = graph.op("Slice", vectors, [WIDTH], [WIDTH + CUE_WIDTH], [2])
    features = graph.input("features", FLOAT, ["texts", "sentences", scorer.describe.in_features])
    graph.input("lengths", INT, ["texts"])
    features = standardized(graph, scorer, "features", features)
    described = graph.op("MatMul", features, scorer.describe.weight.T)
    states = graph.op("Gelu", graph.op("Add", meaning, graph.op("Add", described, scorer.describe.bias)))
    near = scorer.neighbours
    across = graph.op("Transpose", states, perm=[0, 2, 1])
    mixed = graph.op("Conv", across, near.weight, near.bias, group=WIDTH, pads=[NEIGHBOURS] * 2)
    states = graph.op("Add", states, graph.op("Transpose", mixed, perm=[0, 2, 1]))
    states = apply_layer(graph, scorer.layers.upper, apply_layer(graph, scorer.layers.lower, states))
    scores = graph.op("Add", graph.op("MatMul", states, scorer.head.weight.T), scorer.head.bias)
    speakers = both_directions(graph, scorer.lstm, graph.op("Concat", states, cues, axis=2), is_halved=True)
    roles = graph.linear(graph.op("Concat", speakers, cues, axis=2), scorer.speaker_head)
    scores = graph.op("Add", scores, graph.op("Pad", roles, [0, 0, SELECTION_OUTPUTS, 0, 0, 0]))
    phrases = graph.op("Slice", features, [-len(ROLES)], [scorer.describe.in_features], [2])
    submission = graph.linear(graph.op("Concat", cues, phrases, axis=2), scorer.submission_head)
    graph.output("scores", graph.op("Concat", scores, submission, axis=2))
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
    settings["submissionWeights"] = submission_weights(course)
    if (folder / "trunk").exists():
        return Exported(ABOUT, {"trunk": trunk_checksum(shutil.copytree(folder / "trunk", out / "trunk")), **settings})
    return Exported(ABOUT, settings)

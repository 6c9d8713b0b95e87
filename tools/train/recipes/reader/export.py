"""Exports the reader."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from recipes.branches.calibration import platt_scaling
from recipes.branches.fitted import FittedBranch
from recipes.export.encoder import TAPS, apply_layer, lower_layer, real_positions
from recipes.export.graph import FLOAT, INT, Graph, Ranges, input_ranges
from recipes.export.taggers import both_directions, word_means
from recipes.fit import load
from recipes.reader.head import GRAM_BUCKETS, GRAMS_IN_WORD, MIDDLE_TAPS, Reader, has_right_commands
from recipes.reader.labels import COMMANDS, MAIN_COMMANDS, QUALIFIERS, QUESTIONS, ROLE_TAGS
from recipes.stages import Exported
from recipes.tagger import IMPOSSIBLE

# The development sets that have the reader's own labels.
CALIBRATION_SETS = ["written", "tweets"]
ABOUT = """Reads a message to an assistant, with the kind of question just asked, into commands and spans with roles,
in Hindi, Hinglish, English or Marathi. Two layers on the [trunk](../trunk/README.md), whose data counts too, sum up
the message, and a BiLSTM reads its words and their letters.
[The examples' page](../../tools/train/examples/reader/README.md) defines the questions, commands and roles. Its scores
are calibrated on development rows."""


def normalized(graph: Graph, value: str, norm: Any) -> str:
    return graph.op("LayerNormalization", value, norm.weight, norm.bias, epsilon=norm.eps)


def read_words(graph: Graph, reader: Reader, states: str) -> str:
    taps = [graph.input(tap, FLOAT, ["texts", "pieces", reader.width]) for tap in TAPS[MIDDLE_TAPS]]
    grams = graph.embed(graph.input("grams", INT, ["texts", "words", GRAMS_IN_WORD]), reader.grams.weight)
    spelling = graph.op("ReduceSum", grams, [2], keepdims=0)
    words = graph.linear(graph.op("Concat", word_means(graph, [*taps, states]), spelling, axis=2), reader.project)
    question = graph.op("Unsqueeze", graph.input("question", INT, ["texts"]), [1])
    words = graph.op("Add", words, graph.op("Gather", reader.questions.weight, question))
    shapes = graph.op("Gather", reader.shapes.weight, graph.input("shapes", INT, ["texts", "words"]))
    words = graph.op("Gelu", normalized(graph, graph.op("Add", words, shapes), reader.word_norm))
    return graph.op("Concat", both_directions(graph, reader.lstm, words, is_halved=True), words, axis=2)


def pool_words(graph: Graph, read: str) -> str:
    """The greatest and the mean of each value, over the real words."""
    is_real, weights = real_positions(graph, "word_counts", read)
    real = graph.op("Where", graph.op("Transpose", is_real, perm=[0, 2, 1]), read, np.float32(IMPOSSIBLE))
    return graph.op("Concat", graph.op("ReduceMax", real, [1]), graph.op("MatMul", weights, read), axis=2)


def reader_graph(name: str, reader: Reader, ranges: Ranges) -> Graph:
    """Gives each word its logits for the tags, followed by the whole window's for the commands."""
    graph = Graph(ranges)
    states, weights = lower_layer(graph, reader.branch)
    summary = apply_layer(graph, reader.branch.upper, states, queries=graph.op("MatMul", weights, states))
    read = read_words(graph, reader, states)
    tags = graph.linear(read, reader.tags)
    message = graph.op("Concat", normalized(graph, pool_words(graph, read), reader.message_norm), summary, axis=2)
    mixed = graph.op("Gelu", graph.linear(message, reader.mix))
    commands = graph.linear(graph.op("Concat", message, mixed, axis=2), reader.commands)
    padded = graph.op("Pad", tags, [0, 0, 0, 0, 0, len(COMMANDS)])
    graph.output(name, graph.op("Add", padded, graph.op("Pad", commands, [0, 0, len(ROLE_TAGS), 0, 0, 0])))
    return graph


def log_shares(logits: torch.Tensor) -> torch.Tensor:
    """Each main command's share of the odds of them all. One with a close rival deserves less trust."""
    shares = logits[:, : len(MAIN_COMMANDS)].log_softmax(1)
    return functional.pad(shares, (0, len(QUALIFIERS)))


@torch.no_grad()
def export(folder: Path, out: Path) -> Exported:
    fitted = FittedBranch(folder)
    reader, sets = fitted.head, fitted.course.development[fitted.name]
    batches = [batch for name in CALIBRATION_SETS for batch in sets.get(name, [])]
    logits = torch.cat([reader(batch["features"].float(), batch)[0] for batch in batches])
    wanted = torch.cat([batch["commands"] for batch in batches])
    weight, rivalry, bias = platt_scaling(logits.numpy(), log_shares(logits).numpy(), wanted.numpy())
    exact = 100 * has_right_commands(weight * logits + rivalry * log_shares(logits) + bias, wanted).float().mean()
    print(f"Development messages with exactly the right commands: {exact:.1f}")

    sample = load(folder / "taps.pt")
    layer_ranges = input_ranges(reader, lambda: [reader.features(taps, batch) for taps, batch in sample])
    reader_graph(fitted.name, reader, layer_ranges | fitted.ranges()).save(out / "model.onnx")
    settings = {
        "questions": QUESTIONS,
        "commands": COMMANDS,
        "tags": ROLE_TAGS,
        "gramBuckets": GRAM_BUCKETS,
        "gramsInWord": GRAMS_IN_WORD,
        "temperature": round(1 / weight, 4),
        "rivalry": round(rivalry, 4),
        "bias": round(bias, 4),
    }
    return Exported(ABOUT, settings)

"""Writes the words' projection as a branch, and the calibrated layers above it as JSON."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.answers.fit import best_passages
from recipes.answers.lessons import Lessons
from recipes.answers.network import TRAITS, AnswerCheck
from recipes.export.encoder import TAPS
from recipes.export.graph import FLOAT, Graph, input_ranges
from recipes.export.taggers import word_means
from recipes.fit import load
from recipes.stages import Exported

ABOUT = """Judges whether a passage answers a question, across Hindi, Hinglish and English. It projects each word's
states in the [trunk](../trunk/README.md), aligns the question's words with the passage's, and scores what is left
unmatched. It reads the [embeddings](../embeddings/README.md) too, and the data of both counts."""
# A wrong answer does more harm than none, so an even chance is not enough.
THRESHOLD = 0.55


def calibration(logits: Tensor, is_right: Tensor) -> tuple[float, float]:
    """Platt's scale and shift, so that the best passage is as often right as its score says."""
    line = torch.tensor([1.0, 0.0], requires_grad=True)
    optimizer = torch.optim.LBFGS([line], max_iter=50, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        found = functional.binary_cross_entropy_with_logits(line[0] * logits + line[1], is_right.float())
        found.backward()
        return found

    optimizer.step(loss)
    scale, shift = line.tolist()
    return scale, shift


def layer_json(layer: nn.Linear) -> dict[str, list[float]]:
    parts = {"weights": layer.weight, "biases": layer.bias}
    return {name: part.double().round(decimals=6).tolist() for name, part in parts.items()}


def export(folder: Path, out: Path) -> Exported:
    lessons: Lessons = load(folder / "lessons.pt")
    check: AnswerCheck = load(folder / "check.pt").eval()
    logits, is_right, _ = best_passages(check, lessons)
    scale, shift = calibration(logits, is_right)
    with torch.no_grad():
        check.output.weight.mul_(scale)
        check.output.bias.mul_(scale).add_(shift)

    width = check.project_alone.in_features
    graph = Graph(input_ranges(check, lambda: check.words([states for states, _ in lessons.translations[::5]])))
    states = word_means(graph, [graph.input(tap, FLOAT, ["texts", "pieces", width]) for tap in TAPS])
    alone = graph.linear(graph.op("Slice", states, [0], [width], [2]), check.project_alone)
    graph.output(
        "answers", graph.op("Concat", alone, *graph.linears(states, check.project, check.project_traits), axis=2)
    )
    graph.save(out / "model.onnx")
    layers = {name: layer_json(getattr(check, name)) for name in ("asked", "said", "hidden", "output")}
    (out / "layers.json").write_text(json.dumps(layers))
    return Exported(ABOUT, {"traits": TRAITS, "threshold": THRESHOLD})

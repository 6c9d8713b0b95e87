"""Exports the branches that give a text one label."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import log_softmax

from recipes.branches.fitted import FittedBranch
from recipes.export.encoder import text_branch_graph
from recipes.ngrams import fit_ngrams
from recipes.rows import Example
from recipes.stages import Exported
from recipes.tasks.sentiment import LANGUAGES

# The branch's logits, the n-grams' scores, and the right labels.
Outcome = tuple[np.ndarray, np.ndarray, np.ndarray]
SENTIMENT = """Labels a text positive, negative or neutral: two layers and a head on the [trunk](../trunk/README.md),
whose data counts too, and a linear model of hashed n-grams. It learned mostly from real reviews in Hindi, Hinglish and
English, and from less text in Marathi, Bengali, Tamil, Telugu, Kannada and Malayalam. Its scores are calibrated on
development rows."""


def best_mix(outcomes: list[Outcome]) -> tuple[float, float]:
    """The n-grams' weight and the temperature with the lowest loss on the development rows."""
    logits, added, labels = map(np.concatenate, zip(*outcomes, strict=True))

    def loss(mix: tuple[float, float]) -> float:
        weight, temperature = mix
        return -log_softmax((logits + weight * added) / temperature, 1)[np.arange(len(labels)), labels].mean()

    return min(itertools.product((step / 4 for step in range(25)), (step / 10 for step in range(5, 35))), key=loss)


def export_classifier(folder: Path, out: Path, label: Callable[[Example], str], buckets: int) -> dict[str, Any]:
    fitted = FittedBranch(folder)
    labels, (examples, development) = fitted.head.labels, fitted.texts

    def answers(found: list[Example]) -> np.ndarray:
        return np.array([labels.index(label(example)) for example in found])

    ngrams = fit_ngrams(examples, answers(examples), len(labels), buckets)
    outcomes = {
        name: (fitted.development_logits(name), ngrams.scores(own), answers(own)) for name, own in development.items()
    }
    weight, temperature = best_mix(list(outcomes.values()))
    for name, (logits, added, right) in outcomes.items():
        alone, mixed = (100 * (each.argmax(1) == right).mean() for each in (logits, logits + weight * added))
        print(f"{name}: development accuracy {alone:.1f}, and {mixed:.1f} with the n-grams")

    text_branch_graph(fitted.name, fitted.head.branch, fitted.ranges()).save(out / "model.onnx")
    ngrams.weights.tofile(out / "ngrams.bin")
    return {"labels": labels, "temperature": temperature, "ngramScale": weight * ngrams.step}


def export_sentiment(folder: Path, out: Path) -> Exported:
    settings = export_classifier(folder, out, lambda example: example.sentiment, buckets=2**19)
    return Exported(SENTIMENT, settings | {"languages": LANGUAGES})

"""Exports the branch that names a review's problems."""

from pathlib import Path

import numpy as np
from scipy.special import expit

from recipes.branches.calibration import platt_scaling
from recipes.branches.fitted import FittedBranch
from recipes.export.encoder import evidence_branch_graph
from recipes.ngrams import fit_independent_ngrams
from recipes.rows import PROBLEMS, Example
from recipes.stages import Exported
from recipes.tasks.problems import LANGUAGES

BUCKETS = 2**16
THRESHOLDS = np.arange(20, 61, 2) / 100
ABOUT = """Names what went wrong in a review, among 27 types of problem, and marks the words that say so: two layers on
the [trunk](../trunk/README.md), whose data counts too, a score for each piece, and a linear model of hashed n-grams. It
learned from real reviews in Hindi, Hinglish and English, model-labelled, and from written examples of the rarer types.
Its scores and its threshold are fitted on development rows."""


def problem_matrix(examples: list[Example]) -> np.ndarray:
    named = ({kind for kinds in example.problems for kind in kinds} for example in examples)
    return np.array([[kind in own for kind in PROBLEMS] for own in named], dtype=float)


def micro_f1(found: np.ndarray, wanted: np.ndarray) -> float:
    return 200 * (found * wanted).sum() / max(1, found.sum() + wanted.sum())


def export(folder: Path, out: Path) -> Exported:
    fitted = FittedBranch(folder)
    examples, development = fitted.texts
    ngrams = fit_independent_ngrams(examples, problem_matrix(examples), BUCKETS)
    source = "real" if "real" in development else "written"
    logits, added = fitted.development_logits(source), ngrams.scores(development[source])
    wanted = problem_matrix(development[source])
    weight, ngram_weight, bias = platt_scaling(logits, added, wanted)
    scores = expit(weight * logits + ngram_weight * added + bias)
    # Most types have too few development rows for a threshold of their own.
    threshold = max(THRESHOLDS, key=lambda each: micro_f1(scores >= each, wanted))
    alone, mixed = micro_f1(logits > 0, wanted), micro_f1(scores >= threshold, wanted)
    print(f"{source}: development micro F1 {alone:.1f}, and {mixed:.1f} with the n-grams at {threshold}")

    evidence_branch_graph(fitted.name, fitted.head.branch, fitted.ranges()).save(out / "model.onnx")
    ngrams.weights.tofile(out / "ngrams.bin")
    settings = {
        "labels": PROBLEMS,
        "languages": LANGUAGES,
        "thresholds": [threshold] * len(PROBLEMS),
        "temperature": round(1 / weight, 4),
        "bias": round(bias, 4),
        "ngramScale": ngram_weight / weight * ngrams.step,
    }
    return Exported(ABOUT, settings)

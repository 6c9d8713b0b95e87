"""Exports the moderation branch."""

from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from recipes.branches.calibration import platt_scaling
from recipes.branches.fitted import FittedBranch
from recipes.export.encoder import spotting_branch_graph
from recipes.ngrams import fit_independent_ngrams
from recipes.rows import HARMS
from recipes.stages import Exported
from recipes.tasks.moderation import LANGUAGES, harm_matrix
from recipes.tasks.moderation_copies import GROUPS, group_blind

BUCKETS = 2**18
# The share of each harmless development set that may be flagged: a little under the goals, for the luck of the draw.
MOST_FLAGGED = {"chat": 0.004, "reviews": 0.008}
# The development sets that choose the threshold, and the moves of the biases that are tried.
JUDGES = ["real", "rare", "long"]
SHIFTS = np.arange(-10, 11) / 10
ABOUT = """Scores a post for abuse, hate against a group, threats, sexual content, spam, self-harm, illicit trade and
doxxing, each on its own: two layers on the [trunk](../trunk/README.md), whose data counts too, a score for each piece
so that one sentence in a long post is not lost, and a linear model of hashed n-grams. In Hindi, Hinglish and English it
learned from real comments, model-labelled; in other languages mostly from public labels of abuse. Self-harm, illicit
trade and doxxing are learned almost wholly from written examples. Each score is calibrated on development rows."""


def export(folder: Path, out: Path) -> Exported:
    fitted = FittedBranch(folder)
    examples, development = fitted.texts
    ngrams = fit_independent_ngrams(group_blind(examples), harm_matrix(examples).numpy(), BUCKETS)
    outcomes = {
        name: (fitted.development_logits(name), ngrams.scores(group_blind(own)), harm_matrix(own).numpy())
        for name, own in development.items()
    }
    logits, added, wanted = (np.concatenate(each).T for each in zip(*outcomes.values(), strict=True))
    mixes = np.array([platt_scaling(*each) for each in zip(logits, added, wanted, strict=True)])

    def strongest(name: str) -> np.ndarray:
        own_logits, own_added, _ = outcomes[name]
        return (own_logits * mixes[:, 0] + own_added * mixes[:, 1] + mixes[:, 2]).max(1)

    def macro_f1(name: str, shift: float = 0) -> float:
        return 100 * f1_score((outcomes[name][2] > 0.5).any(1), strongest(name) + shift > 0, average="macro")

    # A post is flagged from a score of one half, so the threshold is set by moving all the biases.
    room = [-np.quantile(strongest(name), 1 - share) for name, share in MOST_FLAGGED.items() if name in outcomes]
    judges = [name for name in JUDGES if name in outcomes]
    best = max(SHIFTS, key=lambda shift: sum(macro_f1(name, shift) for name in judges))
    mixes[:, 2] += min([best, *room])
    print(f"The biases move by {min([best, *room]):.2f}; {best:.2f} would be best but for harmless text.")
    for name in outcomes:
        print(f"{name}: {(strongest(name) > 0).mean():.2%} of development rows flagged, macro F1 {macro_f1(name):.1f}")

    spotting_branch_graph(fitted.name, fitted.head.branch, fitted.ranges()).save(out / "model.onnx")
    ngrams.weights.tofile(out / "ngrams.bin")
    settings = {
        "labels": HARMS,
        "calibration": dict(zip(HARMS, mixes.round(4).tolist(), strict=True)),
        "ngramStep": ngrams.step,
        "languages": LANGUAGES,
        "groups": [" ".join(line) for line in GROUPS],
    }
    return Exported(ABOUT, settings)

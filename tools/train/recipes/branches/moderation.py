"""Exports the moderation branch."""

from pathlib import Path

import numpy as np
from scipy.special import expit
from sklearn.metrics import f1_score

from recipes.branches.calibration import platt_scaling
from recipes.branches.fitted import FittedBranch
from recipes.branches.thresholds import choose_thresholds
from recipes.export.encoder import spotting_branch_graph
from recipes.ngrams import fit_independent_ngrams
from recipes.rows import HARMS
from recipes.stages import Exported
from recipes.tasks.moderation import LANGUAGES, harm_matrix
from recipes.tasks.moderation_copies import GROUPS, group_blind

BUCKETS = 2**18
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

    calibrated = {
        name: own * mixes[:, 0] + more * mixes[:, 1] + mixes[:, 2] for name, (own, more, _) in outcomes.items()
    }
    right = {name: own[2] for name, own in outcomes.items()}
    thresholds = choose_thresholds(calibrated, right)
    for name, own in calibrated.items():
        flagged = (own > thresholds).any(1)
        macro_f1 = 100 * f1_score((right[name] > 0.5).any(1), flagged, average="macro")
        print(f"{name}: {flagged.mean():.2%} of development rows flagged, macro F1 {macro_f1:.1f}")

    spotting_branch_graph(fitted.name, fitted.head.branch, fitted.ranges()).save(out / "model.onnx")
    ngrams.weights.tofile(out / "ngrams.bin")
    settings = {
        "labels": HARMS,
        "calibration": dict(zip(HARMS, mixes.round(4).tolist(), strict=True)),
        "thresholds": dict(zip(HARMS, expit(thresholds).round(2).tolist(), strict=True)),
        "ngramStep": ngrams.step,
        "languages": LANGUAGES,
        "groups": [" ".join(line) for line in GROUPS],
    }
    return Exported(ABOUT, settings)

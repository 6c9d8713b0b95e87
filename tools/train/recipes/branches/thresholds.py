"""Chooses the score from which each harm sends a post to review."""

import numpy as np
from sklearn.metrics import f1_score, fbeta_score

from recipes.rows import HARMS

# The share of each harmless development set that may be flagged: a little under the goals, for the luck of the draw.
MOST_FLAGGED = {"chat": 0.004, "reviews": 0.008}
# The development sets that choose the thresholds.
JUDGES = ["real", "rare", "long", "uli"]
# Where a life may be at stake, a miss counts for more than a post that is reviewed in vain.
RECALL_WEIGHTS = {"self_harm": 2, "threat": 2}
# Those two also have first call on what harmless text allows: they start from scores of 0.18 and 0.15.
FIRST_SHIFTS = {"self_harm": 1.5, "threat": 1.75}
FIRST_SHIFT = -0.5
# One harmless text in a thousand too many costs as much as three points of F1.
EXCESS_COST = 30
STEP = 0.25
LARGEST_SHIFT = 2.0


def choose_thresholds(logits: dict[str, np.ndarray], wanted: dict[str, np.ndarray]) -> np.ndarray:
    """As logits. Moves the one that gains most, until none does."""
    judges = [name for name in JUDGES if name in logits]
    judged, truth = (np.concatenate([each[name] for name in judges]) for each in (logits, wanted))

    def worth(shifts: np.ndarray) -> float:
        excess = sum(
            max(0, (logits[name] + shifts > 0).any(1).mean() - most)
            for name, most in MOST_FLAGGED.items()
            if name in logits
        )
        flagged = (judged + shifts > 0) & ~np.isnan(truth)
        by_harm = [
            fbeta_score(truth[:, at] > 0.5, flagged[:, at], beta=RECALL_WEIGHTS.get(harm, 1), zero_division=0)
            for at, harm in enumerate(HARMS)
        ]
        return f1_score((truth > 0.5).any(1), flagged.any(1), average="macro") + np.mean(by_harm) - EXCESS_COST * excess

    shifts = np.array([FIRST_SHIFTS.get(harm, FIRST_SHIFT) for harm in HARMS])
    moves = [steps * STEP * one for one in np.eye(len(HARMS)) for steps in (-1, 1, 2, 4)]
    while True:
        best = max([shifts, *(shifts + more for more in moves if (shifts + more).max() <= LARGEST_SHIFT)], key=worth)
        if best is shifts:
            return -shifts
        shifts = best

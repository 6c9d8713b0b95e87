"""Turns a branch's logits and its n-grams' scores into probabilities."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit

# A pull towards the branch as it is, which decides where the development rows are too few to.
STEADYING = 1.0
UNCALIBRATED = np.array([1.0, 0.0, 0.0])


def platt_scaling(logits: np.ndarray, added: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """The weights of the branch and of the n-grams, and a bias. `wanted` is NaN where it is not settled."""
    settled = ~np.isnan(wanted)
    inputs, shares = np.stack([logits, added, np.ones_like(logits)], axis=-1)[settled], wanted[settled]

    def loss(mix: np.ndarray) -> float:
        mixed = inputs @ mix
        likelihood = shares @ log_expit(mixed) + (1 - shares) @ log_expit(-mixed)
        return STEADYING * ((mix - UNCALIBRATED) ** 2).sum() - likelihood

    return minimize(loss, UNCALIBRATED, bounds=[(0.05, None), (0, None), (None, None)]).x

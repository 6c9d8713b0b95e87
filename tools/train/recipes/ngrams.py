"""A linear model over hashed word and character n-grams, whose scores are added to a branch's.

It reads rare and misspelt words that the trunk only sees in fragments.
libs/engine/encoder/src/ngram-scores.ts applies it.
"""

import itertools
import re
import zlib
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from recipes.rows import Example

SIZES = range(2, 6)
REGULARIZATION = 0.15
INDEPENDENT_REGULARIZATION = 0.5


def digits_as_zeros(word: str) -> str:
    return re.sub("[0-9]", "0", word)


@cache
def word_hashes(word: str) -> list[int]:
    padded = f" {word} "
    grams = [padded[start : start + size] for size in SIZES for start in range(len(padded) - size + 1)]
    return [zlib.crc32(gram.encode()) for gram in [*grams, f"\t{word}"]]


def features(examples: list[Example], buckets: int) -> csr_matrix:
    """One row of length 1 for each text, with the same value in each bucket that it fills."""
    rows = []
    for example in examples:
        words = [digits_as_zeros(word) for word in example.words]
        pairs = [zlib.crc32(f"{left}\t{right}".encode()) for left, right in itertools.pairwise(words)]
        rows.append(np.unique(np.array([*itertools.chain(*map(word_hashes, words)), *pairs]) % buckets))
    sizes = np.array([len(row) for row in rows])
    filled = (
        np.repeat(sizes**-0.5, sizes),
        np.concatenate(rows).astype(np.int32),
        np.cumsum([0, *sizes], dtype=np.int32),
    )
    return csr_matrix(filled, shape=(len(rows), buckets))


@dataclass
class NgramModel:
    # [bucket, label], in int8.
    weights: np.ndarray
    step: float

    def scores(self, examples: list[Example]) -> np.ndarray:
        return features(examples, len(self.weights)) @ (self.weights * self.step)


def weighted_features(examples: list[Example], buckets: int) -> tuple[csr_matrix, np.ndarray]:
    """Rare buckets count for more. Their factors are later folded into the weights."""
    rows = features(examples, buckets)
    rarity = 1 + np.log(len(examples) / (1 + np.bincount(rows.indices, minlength=buckets)))
    rarity /= np.sqrt(np.mean(rarity[rows.indices] ** 2))
    rows.data *= rarity[rows.indices]
    return rows, rarity


def rounded(weights: np.ndarray) -> NgramModel:
    step = abs(weights).max() / 127
    return NgramModel((weights / step).round().astype(np.int8), step)


def fit_ngrams(examples: list[Example], answers: np.ndarray, labels: int, buckets: int) -> NgramModel:
    rows, rarity = weighted_features(examples, buckets)
    fitted = LinearSVC(C=REGULARIZATION, fit_intercept=False, tol=0.01, random_state=0).fit(rows, answers)
    weights = np.zeros((buckets, labels))
    weights[:, fitted.classes_] = (fitted.coef_ * rarity).T
    return rounded(weights)


def fit_independent_ngrams(examples: list[Example], targets: np.ndarray, buckets: int) -> NgramModel:
    """`targets` is [example, label], with NaN where a label is not settled. Doubtful rows count for little."""
    rows, rarity = weighted_features(examples, buckets)
    columns = []
    for wanted in targets.T:
        settled = ~np.isnan(wanted)
        if len(set(wanted[settled] > 0.5)) < 2:
            columns.append(np.zeros(buckets))
            continue
        fitted = LinearSVC(C=INDEPENDENT_REGULARIZATION, tol=0.01, random_state=0)
        fitted.fit(rows[settled], wanted[settled] > 0.5, sample_weight=0.01 + abs(2 * wanted[settled] - 1))
        columns.append(fitted.coef_[0] * rarity)
    return rounded(np.stack(columns, axis=1))

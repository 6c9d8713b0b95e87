"""A linear model of a sentence's hashed words and pairs of words: the set phrases that the trunk's mean blurs."""

import numpy as np
from scipy.sparse import csr_matrix, vstack
from sklearn.linear_model import Ridge

from recipes.summaries.judgment import Document

BUCKETS = 2**16
FOLDS = 5


def phrase_matrix(document: Document) -> csr_matrix:
    sizes = np.array([len(buckets) for buckets in document.buckets])
    filled = (np.repeat(sizes**-0.5, sizes), np.concatenate(document.buckets), np.cumsum([0, *sizes]))
    return csr_matrix(filled, shape=(len(sizes), BUCKETS), dtype=np.float32)


def fit_phrases(
    documents: list[Document], targets: dict[str, np.ndarray], strength: float
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """The weights as [bucket, target], and each document's scores from a fit that left it out."""

    def fit(some: list[Document]) -> np.ndarray:
        wanted = np.concatenate([targets[document.name] for document in some]).astype(np.float32)
        ridge = Ridge(strength, fit_intercept=False, solver="sparse_cg", tol=1e-3)
        return ridge.fit(vstack([*map(phrase_matrix, some)]), wanted - wanted.mean(0)).coef_.reshape(-1, BUCKETS).T

    unseen: dict[str, np.ndarray] = {}
    for fold in range(FOLDS):
        weights = fit([document for index, document in enumerate(documents) if index % FOLDS != fold])
        unseen |= {document.name: phrase_matrix(document) @ weights for document in documents[fold::FOLDS]}
    return fit(documents), unseen

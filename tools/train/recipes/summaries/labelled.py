"""The judgments with their labels and features: all that does not depend on the trunk, and so is kept between runs."""

import numpy as np
import torch
from torch import Tensor

from recipes.hashes import cached, fingerprint
from recipes.job import Job
from recipes.paths import RECIPES, REPOSITORY, WORD_SPLITTING
from recipes.sets.judgments import ROLE_LABELS
from recipes.summaries.documents import ROLE_SETS, with_headnotes, with_roles
from recipes.summaries.judgment import ROLES, Document
from recipes.summaries.oracle import oracle_labels
from recipes.summaries.phrases import fit_phrases, phrase_matrix

# The code that the kept labels depend on.
PRODUCT_FILES = ["quotations", "sentence-features", "term-vectors", "title-page"]
RECIPE_FILES = ["documents", "judgment", "labelled", "oracle", "phrases"]
# The documents; and by their names, the oracle's labels and their features; and the phrases' weights.
Labelled = tuple[list[Document], dict[str, np.ndarray], dict[str, Tensor], np.ndarray]


def role_marks(roles: list[list[str]]) -> np.ndarray:
    return np.array([[role in allowed for role in ROLES] for allowed in roles])


def with_phrase_scores(
    documents: list[Document], chosen: dict[str, np.ndarray]
) -> tuple[dict[str, Tensor], np.ndarray]:
    """Every document's features with the phrases' scores added, and the phrases' weights."""
    learning = [document for document in documents if not document.is_for_development]
    # Of the allowed roles, the first is nearly always meant.
    first_roles = {document.name: role_marks([allowed[:1] for allowed in document.roles]) for document in learning}
    fits = [
        fit_phrases([document for document in learning if document.headnote], chosen, strength=8),
        fit_phrases([document for document in learning if document.roles], first_roles, strength=1),
    ]
    features = {}
    for document in documents:
        scores = [unseen.get(document.name, phrase_matrix(document) @ weights) for weights, unseen in fits]
        features[document.name] = torch.tensor(np.hstack([document.features, *scores]), dtype=torch.float32)
    return features, np.hstack([weights for weights, _ in fits])


def role_sets(job: Job) -> list[str]:
    return [name for name in ROLE_SETS if job.is_allowed(name)]


def labelled_documents(job: Job) -> Labelled:
    def label() -> Labelled:
        documents = [*with_roles(job.data, role_sets(job), job.scale), *with_headnotes(job.data, job.scale)]
        chosen = {document.name: np.array(oracle_labels(document)) for document in documents if document.headnote}
        return documents, chosen, *with_phrase_scores(documents, chosen)

    product = [REPOSITORY / f"libs/tasks/summarization/src/{name}.ts" for name in PRODUCT_FILES]
    product += [RECIPES.parent / "sentences-bridge.ts", *WORD_SPLITTING]
    recipe = [RECIPES / f"summaries/{name}.py" for name in RECIPE_FILES]
    recipe += [RECIPES / "sets/judgments.py", ROLE_LABELS]
    key = fingerprint(job.data / "summarization", role_sets(job), job.scale, *recipe, *product)
    return cached(job.work / f"cache/judgments-{key}.pickle", label)

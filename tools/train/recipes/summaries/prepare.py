"""Prepares the summaries: each sentence's vector and features, whether it belongs in the summary, and its role."""

import random
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from recipes.frozen import FrozenTrunk
from recipes.hashes import cached, fingerprint
from recipes.job import Job
from recipes.paths import RECIPES, REPOSITORY, WORD_SPLITTING
from recipes.sets.judgments import HEADNOTES
from recipes.shipped import StoredGraph, copy_into
from recipes.summaries.documents import ROLE_SETS, with_headnotes, with_roles
from recipes.summaries.fit import Course
from recipes.summaries.judgment import ROLES, Document
from recipes.summaries.network import SentenceScorer
from recipes.summaries.oracle import oracle_labels
from recipes.summaries.phrases import fit_phrases, phrase_matrix
from recipes.summaries.vectors import document_vectors

EPOCHS = 4
ROLE_REPEATS = 3
DOCUMENTS_IN_STEP = 4
FRESH_RATE = 8e-4
WARM_RATE = 3e-4
# Reading judgments is most of the work, so a scorer that only has to learn a new trunk reads one in so many.
WARM_STRIDE = 4
# The documents; and by their names, their right answers and their features; and the phrases' weights.
Labelled = tuple[list[Document], dict[str, np.ndarray], dict[str, Tensor], np.ndarray]


def right_answers(document: Document) -> np.ndarray:
    if document.headnote:
        return np.array(oracle_labels(document))
    return np.array([[role in allowed for role in ROLES] for allowed in document.roles])


def with_phrase_scores(
    documents: list[Document], targets: dict[str, np.ndarray]
) -> tuple[dict[str, Tensor], np.ndarray]:
    """Every document's features with the phrases' scores added, and the phrases' weights."""
    learning = [document for document in documents if not document.is_for_development]
    # Of two allowed roles, the first is nearly always meant.
    first_roles = {
        document.name: np.array([[role == allowed[0] for role in ROLES] for allowed in document.roles])
        for document in learning
    }
    fits = [
        fit_phrases([document for document in learning if document.headnote], targets, strength=8),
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
    """All that does not depend on the trunk."""

    def label() -> Labelled:
        documents = [*with_roles(job.data, role_sets(job), job.scale), *with_headnotes(job.data, job.scale)]
        targets = {document.name: right_answers(document) for document in documents}
        return documents, targets, *with_phrase_scores(documents, targets)

    product = [REPOSITORY / "libs/tasks/summarization/src", RECIPES.parent / "sentences-bridge.ts", *WORD_SPLITTING]
    recipe = [RECIPES / "summaries", RECIPES / "sets/judgments.py"]
    key = fingerprint(job.data / "summarization", role_sets(job), job.scale, *recipe, *product)
    return cached(job.work / f"cache/judgments-{key}.pickle", label)


def fill_scorer(scorer: SentenceScorer, folder: Path) -> None:
    StoredGraph(folder / "model.onnx").fill([scorer.project])
    stored = StoredGraph(folder / "document.onnx")
    stored.fill([scorer.layers])
    (describing,), (scoring,) = stored.weights("MatMul")
    (describing_bias,), (scoring_bias,) = stored.weights("Add")
    parts = [scorer.describe, scorer.head, scorer.neighbours]
    found = [(describing.T, describing_bias), (scoring.T, scoring_bias), stored.weights("Conv")[0]]
    for part, (weight, bias) in zip(parts, found, strict=True):
        copy_into(part.get_parameter("weight"), weight)
        copy_into(part.get_parameter("bias"), bias)


def prepare_on_trunk(job: Job, folder: Path, trunk: Path, start: Path | None) -> list[str]:
    documents, targets, features, phrases = labelled_documents(job)
    if start:
        documents = [each for index, each in enumerate(documents) if each.roles or index % WARM_STRIDE == 0]
    vectors = document_vectors(documents, FrozenTrunk(trunk))
    learning = [document for document in documents if not document.is_for_development]
    samples = [torch.cat([each[document.name] for document in learning[::2]]) for each in (vectors, features)]
    scorer = SentenceScorer(samples[0], samples[1], outputs=2 + len(ROLES))
    if start:
        fill_scorer(scorer, start)

    chance = random.Random(job.seed)
    repeats = 0 if start else ROLE_REPEATS - 1
    stream = [*learning, *[document for document in learning if document.roles] * repeats]
    order = [document for _ in range(EPOCHS) for document in chance.sample(stream, len(stream))]
    course = Course(
        scorer,
        [order[first : first + DOCUMENTS_IN_STEP] for first in range(0, len(order), DOCUMENTS_IN_STEP)],
        [document for document in documents if document.is_for_development],
        vectors,
        {name: features[name] for name in vectors},
        {name: torch.tensor(targets[name]).float() for name in vectors},
        WARM_RATE if start else FRESH_RATE,
    )
    torch.save(course, folder / "course.pt")
    np.save(folder / "phrases.npy", phrases)
    return [HEADNOTES, *role_sets(job)]


def prepare(job: Job, folder: Path) -> list[str]:
    return prepare_on_trunk(job, folder, job.trunk, job.start and job.start / "summaries")

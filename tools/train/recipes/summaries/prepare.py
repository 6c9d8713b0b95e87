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
from recipes.sets.judgments import HEADNOTES, ROLE_LABELS
from recipes.shipped import StoredGraph, copy_into
from recipes.summaries.documents import ROLE_SETS, with_headnotes, with_roles
from recipes.summaries.fit import Course
from recipes.summaries.judgment import ROLES, Document
from recipes.summaries.network import SentenceScorer
from recipes.summaries.oracle import oracle_labels
from recipes.summaries.phrases import fit_phrases, phrase_matrix
from recipes.summaries.vectors import read_documents

EPOCHS = 3
ROLE_REPEATS = 3
DOCUMENTS_IN_STEP = 4
FRESH_RATE = 8e-4
WARM_RATE = 3e-4
# Reading judgments is most of the work, so a scorer that only has to learn a new trunk reads one in so many.
WARM_STRIDE = 4
SAMPLE_PIECES = 200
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
    """All that does not depend on the trunk."""

    def label() -> Labelled:
        documents = [*with_roles(job.data, role_sets(job), job.scale), *with_headnotes(job.data, job.scale)]
        chosen = {document.name: np.array(oracle_labels(document)) for document in documents if document.headnote}
        return documents, chosen, *with_phrase_scores(documents, chosen)

    product = [REPOSITORY / "libs/tasks/summarization/src", RECIPES.parent / "sentences-bridge.ts", *WORD_SPLITTING]
    recipe = [RECIPES / "summaries", RECIPES / "sets/judgments.py", ROLE_LABELS]
    key = fingerprint(job.data / "summarization", role_sets(job), job.scale, *recipe, *product)
    return cached(job.work / f"cache/judgments-{key}.pickle", label)


def fill_scorer(scorer: SentenceScorer, folder: Path) -> None:
    sentence, document = StoredGraph(folder / "model.onnx"), StoredGraph(folder / "document.onnx")
    sentence.fill([scorer.project, scorer.cues])
    document.fill([scorer.layers, scorer.speaker_head, scorer.submission_head])
    document.fill_lstm(scorer.lstm)
    (describing,), (scoring,) = document.weights("MatMul")
    (describing_bias,), (scoring_bias,) = document.weights("Add")
    found = {
        scorer.describe: [describing.T, describing_bias],
        scorer.head: [scoring.T, scoring_bias],
        scorer.neighbours: document.weights("Conv")[0],
        scorer.cues.phrases: sentence.weights("Conv")[0],
    }
    for part, (weight, bias) in found.items():
        copy_into(part.get_parameter("weight"), weight)
        copy_into(part.get_parameter("bias"), bias)


def prepare_on_trunk(job: Job, folder: Path, trunk: Path, start: Path | None) -> list[str]:
    documents, chosen, features, phrases = labelled_documents(job)
    if start:
        documents = [each for index, each in enumerate(documents) if each.roles or index % WARM_STRIDE == 0]
    vectors, pieces = read_documents(documents, FrozenTrunk(trunk))
    learning = [document for document in documents if not document.is_for_development]
    samples = [torch.cat([each[document.name] for document in learning[::2]]) for each in (vectors, features)]
    sample_pieces = torch.cat([own.states[-SAMPLE_PIECES:] for own in pieces.values()])
    scorer = SentenceScorer(samples[0], samples[1], sample_pieces, len(ROLES))
    if start:
        fill_scorer(scorer, start)

    chance = random.Random(job.seed)
    stream = [*learning, *[document for document in learning if document.roles] * (ROLE_REPEATS - 1)]
    order = [document for _ in range(EPOCHS) for document in chance.sample(stream, len(stream))]
    course = Course(
        scorer,
        [order[first : first + DOCUMENTS_IN_STEP] for first in range(0, len(order), DOCUMENTS_IN_STEP)],
        [document for document in documents if document.is_for_development],
        vectors,
        pieces,
        {name: features[name] for name in vectors},
        {name: torch.tensor(chosen[name]).float() for name in vectors if name in chosen},
        {each.name: torch.tensor(role_marks(each.roles)).float() for each in documents if each.roles},
        WARM_RATE if start else FRESH_RATE,
    )
    torch.save(course, folder / "course.pt")
    np.save(folder / "phrases.npy", phrases)
    return [HEADNOTES, *role_sets(job), "labels"]


def prepare(job: Job, folder: Path) -> list[str]:
    return prepare_on_trunk(job, folder, job.trunk, job.start and job.start / "summaries")

"""Prepares the summaries: each sentence's vector and features, whether it belongs in the summary, and its role."""

import random
from pathlib import Path

import numpy as np
import torch

from recipes.frozen import FrozenTrunk
from recipes.job import Job
from recipes.sets.judgments import HEADNOTES
from recipes.shipped import StoredGraph, copy_into
from recipes.summaries.fit import Course
from recipes.summaries.judgment import ROLES, Document
from recipes.summaries.labelled import labelled_documents, role_marks, role_sets
from recipes.summaries.network import SentenceScorer
from recipes.summaries.vectors import read_documents

EPOCHS = 4
OWN_ROLE_REPEATS = 2
# The public sets are the smaller part, but people labelled them, and only they hold judgments of this century.
PUBLIC_ROLE_REPEATS = 4
DOCUMENTS_IN_STEP = 4
FRESH_RATE = 8e-4
WARM_RATE = 3e-4
# Reading judgments is most of the work, so a scorer that only has to learn a new trunk reads one in so many.
WARM_STRIDE = 4
SAMPLE_PIECES = 200


def repeats(document: Document) -> int:
    if not document.roles:
        return 1
    return OWN_ROLE_REPEATS if document.headnote else PUBLIC_ROLE_REPEATS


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
    stream = [document for document in learning for _ in range(repeats(document))]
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

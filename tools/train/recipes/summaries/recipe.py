"""Recipe: which sentences of a judgment belong in its summary, and the role of each."""

import pickle
import random
from dataclasses import replace
from statistics import mean

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from recipes.export.folder import finish_folder
from recipes.export.graph import input_ranges
from recipes.frozen import FrozenTrunk
from recipes.job import CHECKPOINTS, Job
from recipes.loop import train
from recipes.summaries import own_trunk
from recipes.summaries.documents import HEADNOTES, JURIX, OPENNYAI, ROLES, Document, with_headnotes, with_roles
from recipes.summaries.network import SentenceScorer, document_graph, sentence_graph
from recipes.summaries.oracle import oracle_labels, rouge2
from recipes.summaries.phrases import fit_phrases, matrix_of
from recipes.summaries.vectors import document_vectors

NAME = "summaries"
SENTENCES_IN_WINDOW = 256
EPOCHS, ROLE_REPEATS, DOCUMENTS_IN_STEP = 4, 3, 4
# Issues and rulings are few, and are what a reader looks for first.
ROLE_WEIGHTS = {"issue": 4.0, "ruling": 2.0}
ABOUT = """Scores each sentence of an English judgment for its summary, and gives it a rhetorical role, as BertSumExt
does: each sentence goes through the frozen trunk, whose data counts too, and two Transformer layers read across the
sentences. They also get each sentence's place, how much of the document it echoes, and a linear model's reading of its
phrases. The labels come from a greedy ROUGE oracle against the headnotes."""


def load_documents(job: Job) -> list[Document]:
    path = job.work / "judgments.pickle"
    if not path.exists():
        documents = [*with_roles(job.data, job.leave_out, job.scale), *with_headnotes(job.data, job.scale)]
        path.write_bytes(pickle.dumps(documents))
    return pickle.loads(path.read_bytes())


def targets_of(document: Document) -> np.ndarray:
    if document.headnote:
        return np.array(oracle_labels(document))
    return np.array([[role in allowed for role in ROLES] for allowed in document.roles])


def with_phrase_scores(
    documents: list[Document], learning: list[Document], targets: dict[str, np.ndarray]
) -> tuple[np.ndarray, dict[str, Tensor]]:
    """The phrases' weights, and every document's features with their scores added."""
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
        scores = [unseen.get(document.name, matrix_of(document) @ weights) for weights, unseen in fits]
        features[document.name] = torch.tensor(np.hstack([document.features, *scores]), dtype=torch.float32)
    return np.hstack([weights for weights, _ in fits]), features


def train_summaries(job: Job, trunk_name: str = "trunk") -> None:
    documents = load_documents(job)
    trunk = FrozenTrunk(job, NAME, trunk_name)
    vectors = document_vectors(documents, trunk)
    targets = {document.name: targets_of(document) for document in documents}
    development = [document for document in documents if document.headnote and document.tenth == 1]
    learning = [document for document in documents if document.roles or document.tenth != 1]
    phrases, features = with_phrase_scores(documents, learning, targets)

    torch.manual_seed(job.seed)
    samples = [torch.cat([each[document.name] for document in learning[::4]]) for each in (vectors, features)]
    scorer = SentenceScorer(samples[0], samples[1], outputs=2 + len(ROLES))
    role_weights = torch.tensor([ROLE_WEIGHTS.get(role, 1.0) for role in ROLES])

    def scores_of(name: str, window: slice = slice(None)) -> Tensor:
        return scorer(vectors[name][window], features[name][window])

    def loss_of(document: Document) -> Tensor:
        first = int(torch.randint(max(1, len(document.sentences) - SENTENCES_IN_WINDOW + 1), ()))
        window = slice(first, first + SENTENCES_IN_WINDOW)
        scores, wanted = scores_of(document.name, window), torch.tensor(targets[document.name][window]).float()
        if document.headnote:
            return functional.binary_cross_entropy_with_logits(scores[:, :2], wanted) * 3
        allowed = scores[:, 2:].log_softmax(1).masked_fill(wanted == 0, -1e4).logsumexp(1)
        return -(allowed * role_weights.where(wanted == 1, torch.inf).amin(1)).mean()

    def losses_of(batch: list[Document]) -> dict[str, Tensor]:
        kinds = {
            "roles": [each for each in batch if each.roles],
            "headnotes": [each for each in batch if each.headnote],
        }
        return {kind: torch.stack([*map(loss_of, own)]).sum() / len(batch) for kind, own in kinds.items() if own}

    def report() -> str:
        found = [rouge2(each, scores_of(each.name)[:, :2].sigmoid().mean(1).tolist()) for each in development]
        return f"development ROUGE-2 {mean(found or [0]):.4f}"

    generator = random.Random(job.seed)
    stream = [*learning, *[document for document in learning if document.roles] * (ROLE_REPEATS - 1)]
    order = [document for _ in range(EPOCHS) for document in generator.sample(stream, len(stream))]
    plan = [order[first : first + DOCUMENTS_IN_STEP] for first in range(0, len(order), DOCUMENTS_IN_STEP)]
    optimizer = torch.optim.AdamW(scorer.parameters(), lr=8e-4, weight_decay=0.1, fused=True)
    train(scorer, [optimizer], plan, losses_of, job.work / f"{NAME}.pt", report)

    ranges = input_ranges(scorer, lambda: [scores_of(document.name) for document in order[:200]])
    sentence_graph(NAME, scorer, ranges, trunk.window).save(job.out / NAME / "model.onnx")
    document_graph(scorer, ranges).save(job.out / NAME / "document.onnx")
    steps = abs(phrases).max(0) / 127
    (phrases / steps.clip(1e-9)).round().astype(np.int8).tofile(job.out / NAME / "phrases.bin")
    settings = {"trunk": trunk.checksum, "roles": ROLES, "window": SENTENCES_IN_WINDOW, "phraseSteps": steps.tolist()}
    finish_folder(job, NAME, ABOUT, [HEADNOTES, JURIX, OPENNYAI], settings)


def train_summaries_on_own_trunk(job: Job) -> None:
    """IndicBERT's recipe, or that of whichever checkpoint is named."""
    checkpoint = CHECKPOINTS["indicbert"] if job.checkpoint == CHECKPOINTS["minilm"] else job.checkpoint
    own = replace(job, checkpoint=checkpoint, work=job.work / "own-trunk")
    own.work.mkdir(exist_ok=True)
    own_trunk.export_own_trunk(own, load_documents(own)[-1].sentences)
    train_summaries(own, own_trunk.NAME)

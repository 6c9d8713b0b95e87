"""Each sentence's vector from the frozen trunk, kept on disk a stage at a time."""

import random

import torch
from torch import Tensor

from recipes.batches import grouped
from recipes.frozen import FrozenTrunk
from recipes.network import mean_over
from recipes.summaries.documents import Document

DOCUMENTS_IN_STAGE = 100


def parts_of(words: list[str], trunk: FrozenTrunk) -> list[list[str]]:
    """Halves a sentence until its parts fit the trunk's window."""
    if trunk.splitter.length(words) <= trunk.window:
        return [words]
    half = len(words) // 2
    return [*parts_of(words[:half], trunk), *parts_of(words[half:], trunk)] if half else []


def vectors_of(sentences: list[list[str]], trunk: FrozenTrunk) -> Tensor:
    """The mean of a sentence's states, in every tapped layer above the embeddings."""
    parts = [(index, part) for index, words in enumerate(sentences) for part in parts_of(words or ["."], trunk)]
    totals: dict[int, Tensor] = {}
    for batch in grouped(parts, lambda part: trunk.splitter.length(part[1]), 512, random.Random(0)):
        inputs = trunk.splitter.inputs([words for _, words in batch])
        means = mean_over(torch.cat(trunk.taps(inputs)[1:], dim=-1), inputs.mask)
        for (index, words), mean in zip(batch, means, strict=True):
            totals[index] = totals.get(index, 0) + mean * len(words) / max(1, len(sentences[index]))
    nothing = torch.zeros_like(totals[parts[0][0]])
    return torch.stack([totals.get(index, nothing) for index in range(len(sentences))]).half()


def document_vectors(documents: list[Document], trunk: FrozenTrunk) -> dict[str, Tensor]:
    stem = f"{trunk.recipe}-vectors-{trunk.checksum[:12]}"
    stages = sorted(trunk.work.glob(f"{stem}-*.pt"))
    known: dict[str, Tensor] = {name: vectors for path in stages for name, vectors in torch.load(path).items()}
    missing = [document for document in documents if document.name not in known]
    for first in range(0, len(missing), DOCUMENTS_IN_STAGE):
        stage = missing[first : first + DOCUMENTS_IN_STAGE]
        vectors = vectors_of([sentence for document in stage for sentence in document.sentences], trunk)
        split = vectors.split([len(document.sentences) for document in stage])
        fresh = {document.name: own for document, own in zip(stage, split, strict=True)}
        torch.save(fresh, trunk.work / f"{stem}-{len(known)}.pt")
        known |= fresh
        print(f"{len(known)} of {len(documents)} judgments read", flush=True)
    return known

"""Each sentence's vector from the frozen trunk."""

import random

import torch
from torch import Tensor

from recipes.batches import WINDOW, grouped
from recipes.frozen import FrozenTrunk
from recipes.network import mean_over
from recipes.summaries.judgment import Document

DOCUMENTS_AT_ONCE = 100


def fitting_parts(words: list[str], trunk: FrozenTrunk) -> list[list[str]]:
    """Halves a sentence until its parts fit the trunk's window."""
    if trunk.splitter.length(words) <= WINDOW:
        return [words]
    half = len(words) // 2
    return [*fitting_parts(words[:half], trunk), *fitting_parts(words[half:], trunk)] if half else []


def sentence_vectors(sentences: list[list[str]], trunk: FrozenTrunk) -> Tensor:
    """The mean of a sentence's states, in every tapped layer above the embeddings."""
    parts = [(index, part) for index, words in enumerate(sentences) for part in fitting_parts(words or ["."], trunk)]
    totals: dict[int, Tensor] = {}
    for batch in grouped(parts, lambda part: trunk.splitter.length(part[1]), 512, random.Random(0)):
        inputs = trunk.splitter.inputs([trunk.splitter.split(words) for _, words in batch])
        means = mean_over(torch.cat(trunk.taps(inputs)[1:], dim=-1), inputs["mask"])
        for (index, words), mean in zip(batch, means, strict=True):
            totals[index] = totals.get(index, 0) + mean * len(words) / max(1, len(sentences[index]))
    nothing = torch.zeros_like(totals[parts[0][0]])
    return torch.stack([totals.get(index, nothing) for index in range(len(sentences))]).half()


def document_vectors(documents: list[Document], trunk: FrozenTrunk) -> dict[str, Tensor]:
    found: dict[str, Tensor] = {}
    for first in range(0, len(documents), DOCUMENTS_AT_ONCE):
        some = documents[first : first + DOCUMENTS_AT_ONCE]
        vectors = sentence_vectors([sentence for document in some for sentence in document.sentences], trunk)
        split = vectors.split([len(document.sentences) for document in some])
        found |= {document.name: own for document, own in zip(some, split, strict=True)}
        print(f"{len(found)} of {len(documents)} judgments read", flush=True)
    return found

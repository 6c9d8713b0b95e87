"""Each sentence's vector from the frozen trunk, and the states of its pieces where it has a role to learn."""

import random

import torch
from torch import Tensor

from recipes.batches import WINDOW, grouped
from recipes.frozen import FrozenTrunk
from recipes.network import mean_over
from recipes.summaries.judgment import Document
from recipes.summaries.network import CUE_TAPS, PieceStates

PIECES_IN_BATCH = 384
DOCUMENTS_BETWEEN_REPORTS = 100


def fitting_parts(words: list[str], trunk: FrozenTrunk) -> list[list[str]]:
    """Halves a sentence until its parts fit the trunk's window."""
    if trunk.splitter.length(words) <= WINDOW:
        return [words]
    half = len(words) // 2
    return [*fitting_parts(words[:half], trunk), *fitting_parts(words[half:], trunk)] if half else [["."]]


def part_taps(parts: list[list[str]], trunk: FrozenTrunk) -> list[tuple[Tensor, Tensor]]:
    """For each part, its mean state in every tap above the embeddings, and its pieces' states in the cues' taps."""
    found: dict[int, tuple[Tensor, Tensor]] = {}
    lengths = [trunk.splitter.length(words) for words in parts]
    for batch in grouped(list(range(len(parts))), lengths.__getitem__, PIECES_IN_BATCH, random.Random(0)):
        inputs = trunk.splitter.inputs([trunk.splitter.split(parts[index]) for index in batch])
        taps = trunk.taps(inputs)
        means = mean_over(torch.cat(taps[1:], dim=-1), inputs["mask"])
        pieces = torch.cat([taps[tap] for tap in CUE_TAPS], dim=-1).half()
        found |= {index: (means[row], pieces[row, : lengths[index]]) for row, index in enumerate(batch)}
    return [found[index] for index in range(len(parts))]


def read_document(document: Document, trunk: FrozenTrunk) -> tuple[Tensor, PieceStates]:
    split = [fitting_parts(words or ["."], trunk) for words in document.sentences]
    shares = torch.block_diag(*(torch.tensor([float(len(part)) for part in own]) for own in split))
    shares /= shares.sum(1, keepdim=True)
    means, states = zip(*part_taps([part for own in split for part in own], trunk), strict=True)
    parts = [part for index, own in enumerate(states) for part in [len(states), *[index] * (len(own) - 2), len(states)]]
    sentences = shares.argmax(0).repeat_interleave(torch.tensor([len(own) for own in states]))
    return (shares @ torch.stack(means)).half(), PieceStates(torch.cat(states), torch.tensor(parts), sentences, shares)


def read_documents(documents: list[Document], trunk: FrozenTrunk) -> tuple[dict[str, Tensor], dict[str, PieceStates]]:
    vectors, pieces = {}, {}
    for count, document in enumerate(documents, 1):
        vectors[document.name], own = read_document(document, trunk)
        if document.roles:
            pieces[document.name] = own
        if count % DOCUMENTS_BETWEEN_REPORTS == 0:
            print(f"{count} of {len(documents)} judgments read", flush=True)
    return vectors, pieces

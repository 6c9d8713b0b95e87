"""Groups examples of like length, and turns their words into the trunk's input."""

import itertools
import random
from collections.abc import Callable, Sequence
from typing import TypeVar

import torch
from tokenizers import Tokenizer

from recipes.heads import Batch

Item = TypeVar("Item")
# The pieces of each word of a text.
Pieces = list[list[int]]
WINDOW = 128


def grouped(
    items: Sequence[Item], length: Callable[[Item], int], budget: int, generator: random.Random, exact: bool = False
) -> list[list[Item]]:
    """Shuffled batches of about `budget` positions; with `exact`, of one length each."""
    ordered = sorted(generator.sample(items, len(items)), key=length)
    batches: list[list[Item]] = [[]]
    for item in ordered:
        last = batches[-1]
        if last and (length(item) * (len(last) + 1) > budget or (exact and length(item) != length(last[0]))):
            batches.append([])
        batches[-1].append(item)
    generator.shuffle(batches)
    return [batch for batch in batches if batch]


class Splitter:
    """Splits words into pieces, as the product's encoder does."""

    # The share of words that a text with other splits has cut at a place of chance.
    CUT_WORDS = 0.12

    def __init__(self, tokenizer: Tokenizer, first: int, last: int) -> None:
        self.tokenizer, self.first, self.last = tokenizer, first, last
        self.known: dict[str, list[int]] = {}

    def pieces(self, word: str) -> list[int]:
        if word not in self.known:
            self.known[word] = self.tokenizer.encode(word).ids
        return self.known[word]

    def split(self, words: list[str]) -> Pieces:
        return [self.pieces(word) for word in words]

    def split_otherwise(self, words: list[str], chance: random.Random) -> Pieces:
        """A misspelt word falls into fragments, so a model must know its words by their fragments too."""

        def cut(word: str) -> list[int]:
            at = chance.randrange(2, len(word))
            return self.pieces(word[:at]) + [piece.id for piece in self.tokenizer.model.tokenize(word[at:])]

        return [
            cut(word) if len(word) > 3 and chance.random() < self.CUT_WORDS else self.pieces(word) for word in words
        ]

    def length(self, words: list[str]) -> int:
        return piece_count(self.split(words))

    def inputs(self, texts: list[Pieces]) -> Batch:
        """`owners` has each piece's word, or -1."""
        lengths = list(map(piece_count, texts))
        ids, owners = [], []
        for pieces, length in zip(texts, lengths, strict=True):
            rest = max(lengths) + 1 - length
            ids.append([self.first, *itertools.chain(*pieces), *[self.last] * rest])
            owners.append([-1, *(index for index, own in enumerate(pieces) for _ in own), *[-1] * rest])
        mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
        return {"ids": torch.tensor(ids), "mask": mask, "owners": torch.tensor(owners)}


def piece_count(pieces: Pieces) -> int:
    """With the two pieces that open and close a text."""
    return 2 + sum(map(len, pieces))

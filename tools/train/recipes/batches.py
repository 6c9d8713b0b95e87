"""Groups examples of like length, and turns their words into the trunk's input."""

import itertools
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import torch
from tokenizers import Tokenizer
from torch import Tensor

Item = TypeVar("Item")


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


@dataclass
class Inputs:
    ids: Tensor
    mask: Tensor
    # [text, word, piece]: multiplying states by it averages each word's pieces.
    pooling: Tensor


class Splitter:
    """Splits words into pieces, as the product's encoder does."""

    def __init__(self, tokenizer: Tokenizer, first: int, last: int) -> None:
        self.tokenizer, self.first, self.last = tokenizer, first, last
        self.known: dict[str, list[int]] = {}

    def pieces(self, word: str) -> list[int]:
        if word not in self.known:
            self.known[word] = self.tokenizer.encode(word).ids
        return self.known[word]

    def length(self, words: list[str]) -> int:
        return 2 + sum(len(self.pieces(word)) for word in words)

    def inputs(self, texts: list[list[str]]) -> Inputs:
        lengths = torch.tensor([self.length(words) for words in texts])
        longest = int(lengths.max())
        rows, pooling = [], []
        for words in texts:
            pieces = [self.pieces(word) for word in words]
            rows.append([self.first, *itertools.chain(*pieces), *[self.last] * (longest + 1 - self.length(words))])
            owners = [-1, *(index for index, ids in enumerate(pieces) for _ in ids)]
            pooling.append(owners + [-1] * (longest - len(owners)))
        member = torch.tensor(pooling)[:, None, :] == torch.arange(max(map(len, texts)))[:, None]
        mask = torch.arange(longest) < lengths[:, None]
        return Inputs(torch.tensor(rows), mask, member / member.sum(-1, keepdim=True).clamp(min=1))

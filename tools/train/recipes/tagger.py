"""The word tagger that both entity models end in: a BiLSTM and a CRF."""

import itertools
import re
from string import ascii_lowercase, ascii_uppercase

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.rows import SHAPES, TAGS

IMPOSSIBLE = -1e4


class Crf(nn.Module):
    """A sentence starts and ends as if beside an O."""

    def __init__(self, tags: list[str] = TAGS) -> None:
        super().__init__()
        self.tags = tags
        self.learned = nn.Parameter(torch.zeros(len(tags), len(tags)))

    def transitions(self) -> Tensor:
        invalid = [[after[0] == "I" and after[1:] != before[1:] for after in self.tags] for before in self.tags]
        return self.learned.masked_fill(self.learned.new_tensor(invalid, dtype=torch.bool), IMPOSSIBLE)

    def log_total(self, emissions: Tensor) -> Tensor:
        transitions = self.transitions()
        totals = transitions[0] + emissions[:, 0]
        for step in emissions.unbind(1)[1:]:
            totals = (totals[:, :, None] + transitions).logsumexp(1) + step
        return (totals + transitions[:, 0]).logsumexp(1)

    def loss(self, emissions: Tensor, tags: Tensor) -> Tensor:
        """Minus the log probability of all the paths that the tags allow, per word. A tag of -1 allows any."""
        allowed = (tags[..., None] == torch.arange(len(self.tags))) | (tags[..., None] < 0)
        everything, right = self.log_total(torch.cat([emissions, emissions.masked_fill(~allowed, IMPOSSIBLE)])).chunk(2)
        return (everything - right).mean() / emissions.shape[1]

    def decode(self, emissions: Tensor) -> Tensor:
        transitions = self.transitions()
        best, origins = transitions[0] + emissions[:, 0], []
        for step in emissions.unbind(1)[1:]:
            best, origin = (best[:, :, None] + transitions).max(1)
            best = best + step
            origins.append(origin)
        path = [(best + transitions[:, 0]).argmax(1, keepdim=True)]
        for origin in reversed(origins):
            path.append(origin.gather(1, path[-1]))
        return torch.cat(path[::-1], dim=1)

    def spans(self, tags: Tensor) -> set[tuple[int, str]]:
        """Each span of a batch, as its place and a string that holds its type and length."""
        # After O, each type has its B and then its I.
        letters = [".", *itertools.chain(*zip(ascii_uppercase, ascii_lowercase, strict=True))]
        spelt = ".".join("".join(letters[max(tag, 0)] for tag in row) for row in tags.tolist())
        return {(found.start(), found[0]) for found in re.finditer("[A-Z][a-z]*", spelt)}

    def agreement(self, emissions: Tensor, tags: Tensor) -> tuple[float, float]:
        """The numerator and the denominator of span F1."""
        expected, found = self.spans(tags), self.spans(self.decode(emissions).masked_fill(tags < 0, 0))
        return 2 * len(expected & found), len(expected) + len(found)


class Tagger(nn.Module):
    def __init__(self, features: int, width: int, hidden: int, dropout: float, outputs: int = len(TAGS)) -> None:
        super().__init__()
        self.dropout = dropout
        self.project = nn.Linear(features, width)
        self.shapes = nn.Embedding(len(SHAPES), width)
        nn.init.normal_(self.shapes.weight, std=0.3)
        self.lstm = nn.LSTM(width, hidden, batch_first=True, bidirectional=True)
        self.emit = nn.Linear(2 * hidden, outputs)

    def forward(self, features: Tensor, shapes: Tensor) -> Tensor:
        """Sentences of a batch have the same number of words, so nothing is padded."""
        # One mask for the whole sentence: a strong regularizer, and far cheaper to draw.
        features = features * functional.dropout(torch.ones_like(features[:, :1]), self.dropout, self.training)
        words = functional.gelu(self.project(features)) + self.shapes(shapes)
        states, _ = self.lstm(functional.dropout(words, self.dropout / 2, self.training))
        return self.emit(functional.dropout(states, self.dropout, self.training)).float()


class SpellingTagger(nn.Module):
    """The BiLSTM-CRF that needs no trunk: it reads word embeddings and a character CNN."""

    # A longer word is read by its first and last halves of this; letter 0 pads, and word 0 is any unknown word.
    LETTERS = 16
    ALPHABET = 4096
    # Hiding known words now and then teaches the tagger to manage without them.
    HIDDEN_WORDS = 0.08

    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.words = nn.Embedding.from_pretrained(vectors, freeze=False, sparse=True)
        self.letters = nn.Embedding(self.ALPHABET, 24, padding_idx=0)
        self.convolve = nn.Conv1d(24, 96, kernel_size=4)
        self.tagger = Tagger(vectors.shape[1] + 96, width=192, hidden=128, dropout=0.25)

    @classmethod
    def spell(cls, word: str) -> list[int]:
        half = (cls.LETTERS - 2) // 2
        kept = word if len(word) <= 2 * half else word[:half] + word[-half:]
        return [0, *(1 + ord(letter) % (cls.ALPHABET - 1) for letter in kept)] + [0] * (cls.LETTERS - 1 - len(kept))

    def forward(self, features: Tensor, shapes: Tensor) -> Tensor:
        """A word's features are its number and then its letters."""
        words, letters = features[..., 0], features[..., 1:]
        if self.training:
            words = words * (torch.rand(words.shape) > self.HIDDEN_WORDS)
        spelling = self.convolve(self.letters(letters).flatten(0, 1).transpose(1, 2)).amax(-1)
        return self.tagger(torch.cat([self.words(words), spelling.unflatten(0, words.shape)], dim=-1), shapes)

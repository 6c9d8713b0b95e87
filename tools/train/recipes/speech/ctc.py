"""The CTC loss, and what can be read off a clip's letter probabilities."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from recipes.speech.letters import LETTERS

BLANK, SPACE = 0, 1


def ids_of(text: str) -> list[int]:
    return [LETTERS.index(letter) for letter in text]


def ctc_loss(scores: Tensor, texts: Sequence[str]) -> Tensor:
    targets = torch.tensor([index for text in texts for index in ids_of(text)], dtype=torch.long)
    frames, lengths = [scores.shape[1]] * len(texts), [len(text) for text in texts]
    loss = functional.ctc_loss(scores.transpose(0, 1), targets, frames, lengths, reduction="sum", zero_infinity=True)
    return loss / max(sum(lengths), 100)


def greedy_text(scores: Tensor) -> str:
    return " ".join("".join(LETTERS[index] for index, _ in groupby(scores.argmax(-1).tolist())).split())


def edit_distance(wanted: Sequence[str], found: Sequence[str]) -> int:
    costs = list(range(len(found) + 1))
    for item in wanted:
        above, costs = costs, [costs[0] + 1]
        for column, other in enumerate(found):
            costs.append(min(above[column] + (item != other), above[column + 1] + 1, costs[-1] + 1))
    return costs[-1]


def describe_errors(pairs: Sequence[tuple[str, str]]) -> str:
    """Each pair is what was said, and what was heard."""
    letters = sum(edit_distance(*pair) for pair in pairs) / max(1, sum(len(text) for text, _ in pairs))
    words = sum(edit_distance(text.split(), found.split()) for text, found in pairs)
    return f"unheard CER {letters:.3f} WER {words / max(1, sum(len(text.split()) for text, _ in pairs)):.3f}"


def frames_between_words(scores: Tensor, text: str) -> list[float]:
    """Along the likeliest path through `text`, the frame halfway from each word's last letter to the next's first."""
    states = np.array([BLANK, *(state for index in ids_of(text) for state in (index, BLANK))])
    cannot_skip = np.where(states == np.roll(states, 2), -np.inf, 0)
    best = np.where(np.arange(len(states) + 2) == 2, 0, -np.inf)
    moves = []
    for frame in scores.cpu().numpy():
        choices = np.stack([best[2:], best[1:-1], best[:-2] + cannot_skip])
        moves.append(choices.argmax(0))
        best[2:] = choices.max(0) + frame[states]
    path = [len(states) - 1 - int(best[-2] > best[-1])]
    for move in moves[:0:-1]:
        path.append(path[-1] - move[path[-1]])
    path.reverse()
    spaces = np.flatnonzero(states == SPACE)
    return list((np.searchsorted(path, spaces - 1) + np.searchsorted(path, spaces + 2)) / 2)

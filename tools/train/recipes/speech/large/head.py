"""The CTC head on the large encoder's cached states."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from recipes.speech.head_block import HEAD_WIDTH, HeadBlock
from recipes.speech.letters import LETTERS

# A stretch's own mean and variance are blended with those of all speech, as if this many frames of it were added.
PRIOR_FRAMES = 40
BLOCKS = 4
DROPPED_CHANNELS = 0.15
PAIRS_FOR_MASK = 30
LONGEST_MASK = 3


class LargeHead(nn.Module):
    """Works on the means of pairs of frames, which halves its cost, and gives the letters of both."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.mean, self.deviation = nn.Buffer(torch.zeros(width)), nn.Buffer(torch.ones(width))
        self.gather = nn.Linear(width, HEAD_WIDTH)
        self.blocks = nn.Sequential(*(HeadBlock() for _ in range(BLOCKS)))
        self.norm = nn.LayerNorm(HEAD_WIDTH)
        self.letters = nn.Linear(HEAD_WIDTH, 2 * len(LETTERS))

    def normalized(self, states: Tensor) -> Tensor:
        """Each channel over one stretch, which takes out much of the voice and the line."""
        states = states.float().sub_(self.mean).div_(self.deviation)
        count = len(states) + PRIOR_FRAMES
        states -= states.sum(0) / count
        return states.mul_(((states.square().sum(0) + PRIOR_FRAMES) / count).rsqrt())

    def forward(self, pairs: Tensor) -> Tensor:
        states = functional.dropout(self.gather(pairs), 0.1, self.training)
        return self.letters(self.norm(self.blocks(states.float()))).float().view(1, -1, len(LETTERS)).log_softmax(-1)


def paired(states: Tensor, pace: float = 1, shift: float = 0) -> Tensor:
    firsts = torch.arange(shift, len(states), 2 * pace).long().clamp(max=len(states) - 1)
    return states[firsts].add_(states[(firsts + 1).clamp(max=len(states) - 1)]).mul_(0.5)


def masked(states: Tensor, draw: Generator) -> Tensor:
    """Pairs the frames at another pace, and hides some channels and moments."""
    states = paired(states, draw.uniform(0.88, 1.14), draw.uniform(0, 2))
    kept = torch.tensor((draw.random(states.shape[1]) > DROPPED_CHANNELS) / (1 - DROPPED_CHANNELS))
    states *= kept.to(states.dtype)
    for start in draw.integers(len(states), size=len(states) // PAIRS_FOR_MASK):
        states[start : start + draw.integers(LONGEST_MASK + 1)] = 0
    return states


def in_a_row(stretches: Sequence[Tensor]) -> Tensor:
    """One after another, as in a window. A few distinct lengths let the matrix kernels be reused."""
    spare = -sum(map(len, stretches)) % 64
    return torch.cat([*stretches, stretches[0].new_zeros(spare, stretches[0].shape[1])])[None]


def batches_by_frames(lengths: Sequence[int], order: np.ndarray, frames: int) -> list[list[int]]:
    ends = np.cumsum(np.array(lengths)[order]) // frames
    return [part.tolist() for part in np.split(order, np.flatnonzero(np.diff(ends)) + 1)]

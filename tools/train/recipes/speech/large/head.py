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
BLOCKS = 3
DROPPED_CHANNELS = 0.15
FRAMES_FOR_MASK = 60
LONGEST_MASK = 6
MOST_OF_ANOTHER = 0.6


class LargeHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.mean, self.deviation = nn.Buffer(torch.zeros(width)), nn.Buffer(torch.ones(width))
        self.gather = nn.Linear(width, HEAD_WIDTH)
        self.blocks = nn.Sequential(*(HeadBlock() for _ in range(BLOCKS)))
        self.norm = nn.LayerNorm(HEAD_WIDTH)
        self.letters = nn.Linear(HEAD_WIDTH, len(LETTERS))

    def normalized(self, states: Tensor) -> Tensor:
        """Each channel over one stretch, which takes out much of the voice and the line."""
        states = states.float().sub_(self.mean).div_(self.deviation)
        count = len(states) + PRIOR_FRAMES
        states -= states.sum(0) / count
        return states.mul_(((states.square().sum(0) + PRIOR_FRAMES) / count).rsqrt())

    def forward(self, normalized: Tensor) -> Tensor:
        states = functional.dropout(self.gather(normalized), 0.1, self.training)
        return self.letters(self.norm(self.blocks(states.float()))).float().log_softmax(-1)


def masked(states: Tensor, another: Tensor, draw: Generator) -> Tensor:
    """Takes the frames at another pace, adds some of another clip's, and hides some channels and moments."""
    states = states[torch.arange(0, len(states), draw.uniform(0.88, 1.14)).long().clamp(max=len(states) - 1)]
    share = draw.uniform(0, MOST_OF_ANOTHER)
    states.add_(another[(torch.arange(len(states)) + draw.integers(len(another))) % len(another)], alpha=share)
    kept = (draw.random(states.shape[1]) > DROPPED_CHANNELS) / (1 - DROPPED_CHANNELS)
    states *= torch.tensor(kept / np.hypot(1, share)).to(states.dtype)
    for start in draw.integers(len(states), size=len(states) // FRAMES_FOR_MASK):
        states[start : start + draw.integers(LONGEST_MASK + 1)] = 0
    return states


def in_a_row(stretches: Sequence[Tensor]) -> Tensor:
    """One after another, as in a window. A few distinct lengths let the matrix kernels be reused."""
    spare = -sum(map(len, stretches)) % 64
    return torch.cat([*stretches, stretches[0].new_zeros(spare, stretches[0].shape[1])])[None]


def batches_by_frames(lengths: Sequence[int], order: np.ndarray, frames: int) -> list[list[int]]:
    ends = np.cumsum(np.array(lengths)[order]) // frames
    return [part.tolist() for part in np.split(order, np.flatnonzero(np.diff(ends)) + 1)]

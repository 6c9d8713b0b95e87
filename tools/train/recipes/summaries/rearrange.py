"""Rearranges a judgment, so that roles are learned from a sentence's words as well as from its place."""

import torch
from torch import Tensor

from recipes.summaries.judgment import ROLES

# The columns of `sentenceFeatures` that depend on a sentence's place and the document's length.
PLACE_COLUMNS = slice(8, 12)
LONGEST_COUNTED = 500
SHORTEST = 8
SENTENCES_FOR_A_SUBMISSION = 12


def rearranged(roles: Tensor) -> Tensor:
    """The indexes of a shorter judgment, mostly without its title page, and with submissions in unexpected places."""
    count = len(roles)
    share = (min(SHORTEST / count, 1)) ** torch.rand(()) ** 2
    kept = (torch.rand(count) < share * (1 - 0.8 * roles[:, ROLES.index("preamble")])).nonzero()[:, 0]
    is_argument = roles[:, ROLES.index("argument")] == 1
    # Only the first of a run is sure to say who is speaking.
    openers = (is_argument & ~is_argument.roll(1)).nonzero()[:, 0]
    moved = openers[torch.randperm(len(openers))[: 1 + len(kept) // SENTENCES_FOR_A_SUBMISSION]]
    places = torch.cat([kept, torch.rand(len(moved)) * count])
    return torch.cat([kept, moved])[places.argsort()] if len(places) else torch.arange(count)


def with_new_places(features: Tensor) -> Tensor:
    count = len(features)
    index = torch.arange(count)
    length = torch.full((count,), min(count, LONGEST_COUNTED)).log()
    placed = features.clone()
    placed[:, PLACE_COLUMNS] = torch.stack(
        [(index + 0.5) / count, (1 + index).rsqrt(), (count - index).rsqrt(), length], 1
    )
    return placed

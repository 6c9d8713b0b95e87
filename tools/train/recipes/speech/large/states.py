"""The encoder's states as the prepare stage leaves them."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor


@dataclass
class Encoded:
    states: Tensor
    text: str


def read_cached(folder: Path, name: str) -> list[Encoded]:
    return [Encoded(*saved) for path in sorted(folder.glob(f"{name}-*.pt")) for saved in torch.load(path, mmap=True)]

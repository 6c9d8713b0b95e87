"""The recorded Hindi speech."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import numpy as np
import soundfile
import torch
from numpy.typing import NDArray
from torch import Tensor

from recipes.sets.files import read_tsv
from recipes.speech.letters import is_writable, spoken

RATE = 16_000
# Two radio stations are left unheard, for tuning the decoder.
UNHEARD = ("Regional-Raipur-Hindi", "Regional-Itanagar-Hindi")
Samples: TypeAlias = NDArray[np.float32]


@dataclass
class Clip:
    samples: Samples
    text: str
    unheard: bool = False
    # What the teacher made of each pair of frames.
    lesson: Tensor = field(default_factory=lambda: torch.zeros(0))
    # The pair at which each word starts, and the last one ends.
    cuts: list[int] = field(default_factory=list)


def read_clips(folder: Path, scale: float) -> list[Clip]:
    """Leaves out the few clips whose transcripts have digits or Latin letters."""
    return [
        Clip(soundfile.read(folder / row["file"], dtype="float32")[0], text, row["speaker"] in UNHEARD)
        for row in [*read_tsv(folder / "manifest.tsv")][:: max(1, round(1 / scale))]
        if is_writable(text := spoken(row["transcript"]))
    ]

"""The recorded Hindi speech, and the letters that the model writes."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import numpy as np
import soundfile
from numpy.typing import NDArray

from recipes.sets.files import read_tsv

RATE = 16_000
# The blank of CTC is written as the empty string.
LETTERS = ["", *" ंःअआइईउऊऋएऐऑओऔकखगघचछजझञटठडढणतथदधनपफबभमयरलवशषसहािीुूृेैॉोौ्"]
# Two radio stations are left unheard, for tuning the decoder.
UNHEARD = ("Regional-Raipur-Hindi", "Regional-Itanagar-Hindi")
CLASS_NASAL = re.compile("ङ्(?=[क-घ])|ञ्(?=[च-झ])|ण्(?=[ट-ढ])|न्(?=[त-ध])|म्(?=[प-भ])|ँ")
Samples: TypeAlias = NDArray[np.float32]


@dataclass
class Clip:
    samples: Samples
    text: str
    unheard: bool = False
    # The sample at which each word starts, and the last one ends; empty until the clip is aligned.
    cuts: list[int] = field(default_factory=list)


def spoken(text: str) -> str:
    """One spelling for each sound: the n-gram model restores nuktas and the usual nasal signs."""
    letters = re.sub("[\u093c\u200c\u200d]", "", unicodedata.normalize("NFD", text)).replace("ाॅ", "ॉ").replace("ॅ", "ॉ")
    return " ".join(re.sub(r"[।|.,`]", " ", CLASS_NASAL.sub("ं", letters)).split())


def is_writable(text: str) -> bool:
    return set(text) <= set(LETTERS)


def read_clips(folder: Path) -> list[Clip]:
    """Leaves out the few clips whose transcripts have digits or Latin letters."""
    return [
        Clip(soundfile.read(folder / row["file"], dtype="float32")[0], text, row["speaker"] in UNHEARD)
        for row in read_tsv(folder / "manifest.tsv")
        if is_writable(text := spoken(row["transcript"]))
    ]

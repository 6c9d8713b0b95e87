"""What every recipe is given."""

import random
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from recipes.romanizer import Romanizer
from recipes.sets.corpus import Corpus, load_corpus
from recipes.sets.lexicons import Spellings, dakshina_spellings

CHECKPOINTS = {
    "minilm": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "muril": "google/muril-base-cased",
    "indicbert": "ai4bharat/indic-bert",
}
LEXICONS = "transliteration/dakshina-lexicons"


@dataclass
class Job:
    data: Path
    work: Path
    out: Path
    checkpoint: str
    leave_out: list[str]
    # Multiplies the number of training rows.
    scale: float
    seed: int

    @cached_property
    def corpus(self) -> Corpus:
        return load_corpus(self.data, self.work / "corpus.pickle", self.leave_out)

    @cached_property
    def spellings(self) -> Spellings:
        return dakshina_spellings(self.data / LEXICONS)

    def romanizer(self, stage: int = 0) -> Romanizer:
        """A new one each time, so that a resumed run draws the same stream, and each stage another."""
        return Romanizer(self.spellings, random.Random(self.seed + 1000 * stage))

"""What every recipe's prepare stage is given."""

import random
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from recipes.cards import read_credit
from recipes.corpus import Corpus
from recipes.hashes import cached, fingerprint
from recipes.lexicons import LEXICONS, Spellings, dakshina_spellings
from recipes.romanizer import Romanizer


@dataclass
class Job:
    model: str
    data: Path
    work: Path
    out: Path
    # The models that training goes on from; or none, to start from the checkpoint.
    start: Path | None
    checkpoint: str
    leave_out: list[str]
    # Leaves out the sets whose terms forbid commercial use.
    commercial: bool
    # Multiplies the number of training rows.
    scale: float
    seed: int

    @property
    def trunk(self) -> Path:
        """The trunk that was last exported, or else the one that training starts from."""
        return (self.out if (self.out / "trunk").exists() or not self.start else self.start) / "trunk"

    def is_allowed(self, name: str) -> bool:
        """`leave_out` holds the names of sets, such as `hiner` or `ner/hiner`, or of their folders, such as `ner`."""
        folder, _, short_name = name.partition("/")
        if {name, folder} & set(self.leave_out) or (folder != "examples" and short_name in self.leave_out):
            return False
        return not (self.commercial and read_credit(self.data, name).forbids_commercial_use)

    def used_sets(self) -> list[str]:
        """The sets that the corpus has given for training."""
        has_labels = any(example.labelled for examples in self.corpus.loaded.values() for example in examples)
        return sorted(self.corpus.used) + (["labels"] if has_labels else [])

    @cached_property
    def corpus(self) -> Corpus:
        return Corpus(self.data, self.work / "cache", self.is_allowed)

    @cached_property
    def spellings(self) -> Spellings:
        if not self.is_allowed(LEXICONS):
            return {}
        key = fingerprint(self.data / LEXICONS, self.corpus.code, Path(__file__).with_name("lexicons.py"))
        return cached(self.work / f"cache/spellings-{key}.pickle", lambda: dakshina_spellings(self.data / LEXICONS))

    def romanizer(self, purpose: str) -> Romanizer:
        """Each purpose draws its own stream of chance, and always the same one."""
        self.corpus.used.update([LEXICONS] if self.spellings else [])
        return Romanizer(self.spellings, random.Random(f"{self.seed} {purpose}"))

"""What the readers give, and what the networks learn from."""

import zlib
from dataclasses import dataclass, field
from typing import Literal

Split = Literal["train", "dev", "test"]

SENTIMENTS = ["negative", "neutral", "positive"]
HARMS = ["abuse", "hate", "threat", "sexual", "spam"]
ENTITY_TYPES = ["PER", "ORG", "LOC"]
TAGS = ["O", *(f"{edge}-{kind}" for kind in ENTITY_TYPES for edge in "BI")]
# Marks words whose tags a set does not settle: the loss accepts any tag there.
UNKNOWN = "?"
NO_CASE, LOWER_CASE, TITLE_CASE, UPPER_CASE, MIXED_CASE = SHAPES = range(5)


@dataclass
class Row:
    """A text as its set gives it. Entities are (start, end, type), in code points."""

    text: str
    split: Split
    language: str
    label: str = ""
    entities: list[tuple[int, int, str]] = field(default_factory=list)
    translation: str = ""
    # A second layer of spans, where a set has one.
    evidence: list[tuple[int, int, str]] = field(default_factory=list)
    # Where several labels can hold at once: the probability of each one that the set settles.
    targets: dict[str, float] = field(default_factory=dict)


@dataclass
class Example:
    """A text in the product's words. `anchor` says the same in a form that the starting checkpoint understands."""

    words: list[str]
    shapes: list[int]
    split: Split
    language: str
    label: str = ""
    tags: list[str] = field(default_factory=list)
    anchor: list[str] = field(default_factory=list)
    word_for_word: bool = False
    evidence: list[str] = field(default_factory=list)
    targets: dict[str, float] = field(default_factory=dict)


def split_of(text: str) -> Split:
    """For sets with no official split: a fifth for testing, and a tenth for development."""
    checksum = zlib.crc32(text.encode())
    return "test" if checksum % 5 == 0 else "dev" if checksum % 10 == 1 else "train"


def train_or_dev(text: str) -> Split:
    """For rows none of which is a test."""
    return "dev" if split_of(text) == "dev" else "train"

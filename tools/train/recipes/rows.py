"""What the readers give, and what the networks learn from."""

import re
import zlib
from dataclasses import dataclass, field, replace
from typing import Any, Literal

Split = Literal["train", "dev", "test"]
# Each is (start, end, type).
Spans = list[tuple[int, int, str]]

SENTIMENTS = ["negative", "neutral", "positive"]
# A new label goes at the end of its list: a warm start matches the shipped outputs by place.
HARMS = ["abuse", "hate", "threat", "sexual", "spam", "self_harm", "illicit", "doxxing"]
PROBLEMS = """payment_failed refund extra_charges price offer credit fraud login account_blocked verification crash slow
bug usability ads privacy late not_delivered cancelled wrong_item damaged quality return unavailable support staff
request""".split()
ENTITY_TYPES = ["PER", "ORG", "LOC", "ADDRESS"]
TAGS = ["O", *(f"{edge}-{kind}" for kind in ENTITY_TYPES for edge in "BI")]
SPAN_TAGS = ["O", "B-span", "I-span"]
SPAN_FIELDS = ["entities", "problems", "terms", "evidence", "roles"]
HARMLESS = dict.fromkeys(HARMS, 0.0)
# Marks words whose tags a set does not settle: the loss accepts any tag there.
UNKNOWN = "?"
# The part of a row that repeats others so closely that the corpus leaves it out.
SURPLUS = "surplus"
# A message to the reader of up to so many words is never kept out of training.
STOCK_REPLY_WORDS = 2
NO_CASE, LOWER_CASE, TITLE_CASE, UPPER_CASE, MIXED_CASE = SHAPES = range(5)
NOT_WORDING = re.compile(r"https?://\S*|@ ?\w+|^\W*rt\b|[^\w\u0900-\u0963\u0966-\u0dff]|_")


@dataclass
class Row:
    """A text as its set gives it. Spans count code points, and are None where the set does not mark their kind."""

    text: str
    split: Split
    language: str
    # The set's own label and stars, whatever training makes of them.
    label: str = ""
    stars: int = 0
    # The file or official split that the row is from, and the app or product that a review is of.
    part: str = ""
    source: str = ""
    translation: str = ""
    sentiment: str = ""
    intent: str = ""
    # For the reader: the question just asked, the probability of each command that is settled, and the spans.
    question: str = ""
    commands: dict[str, float] = field(default_factory=dict)
    roles: Spans | None = None
    # The probability of each harm that the set settles.
    harms: dict[str, float] = field(default_factory=dict)
    entities: Spans | None = None
    problems: Spans | None = None
    # Aspect terms, whose type is their polarity, and the words that give the opinions.
    terms: Spans | None = None
    evidence: Spans | None = None
    # The kinds of label in tools/train/labels that the text has.
    labelled: list[str] = field(default_factory=list)

    def in_utf16(self) -> "Row":
        """With spans that count UTF-16 units, as the product's do."""

        def units(offset: int) -> int:
            return len(self.text[:offset].encode("utf-16-le")) // 2

        def moved(spans: Spans | None) -> Spans | None:
            return spans and [(units(int(start)), units(int(end)), kind) for start, end, kind in spans]

        spans: dict[str, Any] = {name: moved(getattr(self, name)) for name in SPAN_FIELDS}
        return replace(self, **spans)


@dataclass
class Example:
    """A row in the product's words. Its lists of tags have one for each word, or are empty."""

    words: list[str]
    shapes: list[int]
    language: str
    split: Split = "train"
    wording: str = ""
    part: str = ""
    labelled: list[str] = field(default_factory=list)
    sentiment: str = ""
    intent: str = ""
    question: str = ""
    commands: dict[str, float] = field(default_factory=dict)
    roles: list[str] = field(default_factory=list)
    harms: dict[str, float] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)
    terms: list[str] = field(default_factory=list)
    evidence: list[str] = field(default_factory=list)
    # For each word, the problems that it is evidence of.
    problems: list[tuple[str, ...]] = field(default_factory=list)
    # The same meaning in a form that the starting checkpoint understands: English, or the native script.
    anchor: list[str] = field(default_factory=list)


def hashed_split(text: str) -> Split:
    """For sets with no official split: a fifth for testing, and a tenth for development."""
    checksum = zlib.crc32(text.encode())
    return "test" if checksum % 5 == 0 else "dev" if checksum % 10 == 1 else "train"


def train_or_dev(text: str) -> Split:
    """For rows none of which is a test."""
    return "dev" if hashed_split(text) == "dev" else "train"


def wording(text: str) -> str:
    """Texts that differ only in case, punctuation, handles or links have the same wording."""
    return NOT_WORDING.sub("", text.casefold()) or text.strip()

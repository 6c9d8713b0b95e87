"""Reads the written FAQs, whose README has the format."""

from dataclasses import dataclass, field

from recipes.paths import EXAMPLES

# The embeddings know their own lessons too well, so the check also learns from FAQs that are new to them.
FOR_EMBEDDINGS = "embeddings-*.txt"
FOR_CHECKS = "check-*.txt"
FOR_ANSWERS = "answers-*.txt"
DEVELOPMENT = "development*.txt"


@dataclass(frozen=True)
class Written:
    passage: str
    has_heading: bool
    asked: list[str] = field(default_factory=list)
    near_misses: list[str] = field(default_factory=list)


def read_faqs(pattern: str) -> list[list[Written]]:
    faqs: list[list[Written]] = []
    for path in sorted((EXAMPLES / "faqs").glob(pattern)):
        for line in path.read_text().splitlines():
            mark, text = line[0], line[2:]
            if mark == "#":
                faqs.append([])
            elif mark in "=>":
                faqs[-1].append(Written(text, has_heading=mark == "="))
            else:
                (faqs[-1][-1].asked if mark == "+" else faqs[-1][-1].near_misses).extend(text.split(" | "))
    return faqs

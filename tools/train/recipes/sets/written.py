"""Readers of the model-labelled examples in this repository. A file's name starts with its language."""

import re
from collections.abc import Iterator
from pathlib import Path

from recipes.rows import Row, train_or_dev
from recipes.sets.files import read_lines, read_tsv

LANGUAGES = {
    "bengali": "bn",
    "english": "en",
    "gujarati": "gu",
    "hindi": "hi",
    "hinglish": "hi-Latn",
    "kannada": "kn",
    "malayalam": "ml",
    "marathi": "mr",
    "punjabi": "pa",
    "tamil": "ta",
    "telugu": "te",
}


def language_of(path: Path) -> str:
    return LANGUAGES[path.stem.split("-")[0]] + ("-Latn" if path.stem.endswith("-latin") else "")


def reviews(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.tsv")):
        for row in read_tsv(path):
            yield Row(row["text"], train_or_dev(row["text"]), language_of(path), row["label"])


def translations(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.tsv")):
        for row in read_tsv(path):
            label = row.pop("label")
            for language, text in row.items():
                yield Row(text, train_or_dev(row["en"]), language, label, translation=row["en"])


def meanings(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.tsv")):
        for row in read_tsv(path):
            yield from (Row(text, "train", language, translation=row["en"]) for language, text in row.items())


def unmarked(line: str) -> tuple[str, list[tuple[int, int, str]]]:
    """The text of a line in which names are marked as [text](TYPE), and the names."""
    text, *marked = re.split(r"\[([^]]+)]\((\w+)\)", line)
    entities = []
    for name, kind, rest in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
        entities.append((len(text), len(text) + len(name), kind))
        text += name + rest
    return text, entities


def names(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.txt")):
        for text, entities in map(unmarked, read_lines(path)):
            yield Row(text, train_or_dev(text), language_of(path), entities=entities)

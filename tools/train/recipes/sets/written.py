"""Readers of the model-labelled examples in this repository. A file named *-test.* only evaluates."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from recipes.reader.labels import QUESTIONS, ROLES, only
from recipes.rows import STOCK_REPLY_WORDS, Row, Spans, train_or_dev
from recipes.sets import answers
from recipes.sets.aspects import unmarked_review
from recipes.sets.files import read_lines, read_text, read_tsv
from recipes.sets.labels import with_label
from recipes.sets.languages import file_language
from recipes.sets.moderation import harmless_but

# Posts with these harms are often abusive too, whether or not they were marked so.
OFTEN_ABUSIVE = {"hate", "threat", "sexual"}


def written_row(path: Path, text: str, **labels: Any) -> Row:
    split = "test" if path.stem.endswith("-test") else train_or_dev(text)
    return Row(text, split, file_language(path, text), part=path.stem, **labels)


def table_rows(folder: Path) -> Iterator[tuple[Path, dict[str, str]]]:
    return ((path, row) for path in sorted(folder.glob("*.tsv")) for row in read_tsv(path))


def marked_lines(folder: Path) -> Iterator[tuple[Path, str]]:
    return ((path, line) for path in sorted(folder.glob("*.txt")) for line in read_lines(path))


def reviews(folder: Path) -> Iterator[Row]:
    return (written_row(path, row["text"], sentiment=row["label"]) for path, row in table_rows(folder))


def problems(folder: Path) -> Iterator[Row]:
    for path, row in table_rows(folder):
        yield with_label(written_row(path, row["text"]), "reviews", answers.review(row["label"], row["text"]))


def posts(folder: Path) -> Iterator[Row]:
    for path, row in table_rows(folder):
        harms = {harm: 1.0 for harm in row["labels"].split(",") if harm != "none"}
        unsettled = ["abuse"] if harms.keys() & OFTEN_ABUSIVE and "abuse" not in harms else []
        yield written_row(path, row["text"], label=row["labels"], harms=harmless_but(*unsettled, **harms))


def translations(folder: Path) -> Iterator[Row]:
    for _, row in table_rows(folder):
        sentiment = row.pop("label")
        for language, text in row.items():
            yield Row(text, train_or_dev(row["en"]), language, sentiment=sentiment, translation=row["en"])


def meanings(folder: Path) -> Iterator[Row]:
    for _, row in table_rows(folder):
        yield from (Row(text, "train", language, translation=row["en"]) for language, text in row.items())


def unmarked(line: str) -> tuple[str, Spans]:
    """The text of a line in which names are marked as [text](TYPE), and the names."""
    text, *marked = re.split(r"\[([^]]+)]\((\w+)\)", line)
    entities = []
    for name, kind, rest in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
        entities.append((len(text), len(text) + len(name), kind))
        text += name + rest
    return text, entities


def names(folder: Path) -> Iterator[Row]:
    for path, line in marked_lines(folder):
        text, entities = unmarked(line)
        yield written_row(path, text, entities=entities)


def opinions(folder: Path) -> Iterator[Row]:
    return (
        replace(unmarked_review(line, file_language(path, line)), part=path.stem) for path, line in marked_lines(folder)
    )


def messages(folder: Path) -> Iterator[Row]:
    """Rasa's NLU files. The type of a marked name is only a hint for swapping it."""
    import yaml  # The other sets can then be read with nothing installed.

    for path in sorted(folder.glob("*.yml")):
        for item in yaml.safe_load(read_text(path))["nlu"]:
            for line in item["examples"].splitlines():
                text, marked = unmarked(line.removeprefix("- "))
                entities = [(start, end, "LOC" if kind == "station" else "ORG") for start, end, kind in marked]
                yield written_row(path, text, intent=item["intent"], entities=entities)


def turns(folder: Path) -> Iterator[Row]:
    """Messages under lines of `# question | commands`; and bare values to swap in, whose part is their kind."""
    for path, line in marked_lines(folder):
        if line.startswith("# "):
            question, _, *commands = line.split()[1:]
        elif line.strip():
            text, roles = unmarked(line)
            if unknown := ({question} - set(QUESTIONS)) | {role for _, _, role in roles if role not in ROLES}:
                raise ValueError(f"{path.name} has the unknown label {unknown.pop()}, at: {line}")
            row = written_row(path, text, question=question, commands=only(commands), roles=roles)
            is_stock = row.split == "dev" and len(text.split()) <= STOCK_REPLY_WORDS
            yield replace(row, split="train") if is_stock else row
    for _, listed in table_rows(folder):
        for text in listed["values"].split(", "):
            yield Row(text, "train", listed["language"], part=listed["kind"], question="none")

"""Our labels of real texts: a file for each kind and set, with a text's hash and its label on each line."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from recipes.paths import LABELS
from recipes.reader.labels import QUALIFIERS, only
from recipes.rows import HARMLESS, Row, Spans, hashed_split

KINDS = ["reviews", "comments", "entities", "commands"]


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def label_file(folder: Path, kind: str, name: str) -> Path:
    return folder / kind / f"{name.split('/')[1]}.tsv"


def read_labels(path: Path) -> dict[str, str]:
    """A later line for a hash corrects an earlier one."""
    lines = path.read_text().splitlines() if path.exists() else []
    return dict(line.split("\t") for line in lines)


def add_label(path: Path, key: str, label: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.write(f"{key}\t{label}\n")


def parse_spans(marks: list[str]) -> Spans:
    """Each is written `type:start-end`."""
    parts = (mark.replace(":", "-").split("-") for mark in marks)
    return [(int(start), int(end), kind) for kind, start, end in parts]


def with_label(row: Row, kind: str, label: str) -> Row:
    marks = [mark for mark in label.split() if mark != "none"]
    if kind == "reviews":
        return replace(row, sentiment=marks[0], problems=parse_spans(marks[1:]))
    if kind == "comments":
        return replace(row, harms=HARMLESS | dict.fromkeys(marks, 1.0))
    if kind == "commands":
        commands = only([mark for mark in marks if ":" not in mark], unsettled=QUALIFIERS)
        return replace(
            row, question="none", commands=commands, roles=parse_spans([mark for mark in marks if ":" in mark])
        )
    return replace(row, entities=parse_spans(marks))


def with_our_labels(name: str, rows: Iterable[Row]) -> Iterator[Row]:
    """Our label wins over the set's own, and puts its text in the split that its checksum gives."""
    labels = {kind: read_labels(label_file(LABELS, kind, name)) for kind in KINDS}
    for row in rows:
        key = text_hash(row.text)
        for kind in KINDS:
            if label := labels[kind].get(key):
                row = replace(
                    with_label(row, kind, label), labelled=[*row.labelled, kind], split=hashed_split(row.text)
                )
        yield row

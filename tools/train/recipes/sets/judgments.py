"""One reader for each set of judgments. A row's `part` is the judgment's name."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from recipes.paths import LABELS
from recipes.rows import Row, Spans, Split, hashed_split
from recipes.sets.files import read_archive, read_text
from recipes.sets.labels import label_file, parse_spans, read_labels, text_hash

HEADNOTES = "summarization/in-abs"
JURIX = "summarization/rhetorical-roles-jurix2019"
OPENNYAI = "summarization/opennyai-build-dev"
ROLE_LABELS = label_file(LABELS, "roles", HEADNOTES)
HEADNOTE_ARCHIVES: dict[Split, str] = {"test": "test.tar.gz", "train": "train-1200.tar.gz"}


def archived_texts(archive: Path) -> dict[str, str]:
    return {name: content.decode() for name, content in sorted(read_archive(archive).items())}


def in_abs(folder: Path) -> Iterator[Row]:
    """The label is the headnote. Where we labelled the roles, `evidence` holds their spans."""
    roles = read_labels(ROLE_LABELS)
    for split, archive in HEADNOTE_ARCHIVES.items():
        texts = archived_texts(folder / archive)
        for name, text in texts.items():
            if "judgement/" in name:
                spans = parse_spans(roles.get(text_hash(text), "").split()) or None
                yield Row(text, split, "en", texts[name.replace("judgement", "summary")], part=name, evidence=spans)


def jurix(folder: Path) -> Iterator[Row]:
    """Each sentence gets back its stop and is a paragraph. `evidence` holds the sentences with their roles."""
    for path, lines in archived_texts(folder / "text.tar.gz").items():
        text, name = "", Path(path).name
        spans: Spans = []
        for sentence, role in re.findall(r"(.*\w.*)\t([\w ]+)", lines):
            start = len(text)
            text += f"{sentence}.\n\n"
            spans.append((start, len(text), role))
        yield Row(text, hashed_split(name), "en", part=name, evidence=spans)


def opennyai(folder: Path) -> Iterator[Row]:
    """`evidence` holds the spans with their roles."""
    for judgment in json.loads(read_text(folder / "dev.json.gz")):
        name = str(judgment["id"])
        marks = [result["value"] for result in judgment["annotations"][0]["result"]]
        spans = [(mark["start"], mark["end"], mark["labels"][0]) for mark in marks]
        yield Row(judgment["data"]["text"], hashed_split(name), "en", part=name, evidence=spans)

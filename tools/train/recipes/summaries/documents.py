"""The judgments that summaries are learned from, split into sentences by the product's own code."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from recipes.sets.files import read_archive, read_text
from recipes.summaries.judgment import Document
from recipes.words import split_words, through_bridge

HEADNOTES = "summarization/in-abs"
JURIX = "summarization/rhetorical-roles-jurix2019"
OPENNYAI = "summarization/opennyai-build-dev"
# The roles that each label allows: the first set has none for issues or preambles.
ALLOWED_ROLES = {
    "Facts": "facts issue",
    "Ruling by Lower Court": "facts",
    "Argument": "argument",
    "Statute": "statute",
    "Precedent": "precedent",
    "Ratio of the decision": "reasoning issue",
    "Ruling by Present Court": "ruling",
    "PREAMBLE": "preamble",
    "NONE": "preamble",
    "FAC": "facts",
    "RLC": "facts",
    "ISSUE": "issue",
    "ARG_PETITIONER": "argument",
    "ARG_RESPONDENT": "argument",
    "STA": "statute",
    "PRE_RELIED": "precedent",
    "PRE_NOT_RELIED": "precedent",
    "ANALYSIS": "reasoning",
    "RATIO": "reasoning",
    "RPC": "ruling",
}
# A few very long judgments would take a fifth of the time.
MOST_WORDS = 12_000


def to_document(name: str, rows: list[Any], **labels: Any) -> Document:
    _, _, sentences, features, buckets = map(list, zip(*rows, strict=True))
    return Document(name, sentences, features, buckets, **labels)


def texts_in(archive: Path) -> dict[str, str]:
    return {name: content.decode() for name, content in read_archive(archive).items()}


def with_headnotes(data: Path, scale: float) -> list[Document]:
    texts = texts_in(data / HEADNOTES / "train-1200.tar.gz")
    names = [name for name in sorted(texts) if "judgement/" in name and len(texts[name].split()) <= MOST_WORDS]
    names = names[: max(20, round(len(names) * scale))]
    judgments = through_bridge("sentences", [texts[name] for name in names])
    headnotes = split_words([texts[name.replace("judgement", "summary")] for name in names])
    return [
        to_document(name, rows, headnote=[word[0] for word in words])
        for name, rows, words in zip(names, judgments, headnotes, strict=True)
    ]


def jurix(data: Path) -> list[Document]:
    texts = texts_in(data / JURIX / "text.tar.gz")
    lines = {Path(name).name: re.findall(r"(.*\w.*)\t([\w ]+)", text) for name, text in sorted(texts.items())}
    found = through_bridge("sentences", [[f"{sentence}." for sentence, _ in own] for own in lines.values()])
    return [
        to_document(name, rows, roles=[ALLOWED_ROLES[label].split() for _, label in own])
        for (name, own), rows in zip(lines.items(), found, strict=True)
    ]


def opennyai(data: Path) -> list[Document]:
    """A sentence takes the role of the labelled span that covers most of it."""
    judgments = json.loads(read_text(data / OPENNYAI / "dev.json.gz"))
    documents = []
    for judgment, rows in zip(
        judgments, through_bridge("sentences", [each["data"]["text"] for each in judgments]), strict=True
    ):
        spans = [result["value"] for result in judgment["annotations"][0]["result"]]
        roles = []
        for start, end, *_ in rows:
            shared = Counter(
                {index: min(end, span["end"]) - max(start, span["start"]) for index, span in enumerate(spans)}
            )
            roles.append(ALLOWED_ROLES[spans[shared.most_common(1)[0][0]]["labels"][0]].split())
        documents.append(to_document(str(judgment["id"]), rows, roles=roles))
    return documents


ROLE_READERS = {JURIX: jurix, OPENNYAI: opennyai}


def with_roles(data: Path, names: list[str], scale: float) -> list[Document]:
    """Without the test fifth, which is chosen by each judgment's name."""
    found = [each for name in names for each in ROLE_READERS[name](data)]
    return [document for document in found if document.tenth % 5][:: min(6, max(1, round(1 / scale)))]

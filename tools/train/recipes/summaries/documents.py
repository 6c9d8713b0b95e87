"""The judgments that summaries are learned from, split into sentences by the product's own code."""

from collections import Counter
from pathlib import Path
from typing import Any

from recipes.rows import Row, hashed_split
from recipes.sets.catalogue import read_rows
from recipes.sets.judgments import HEADNOTES, JURIX, OPENNYAI
from recipes.summaries.judgment import ROLES, Document
from recipes.words import split_words, through_bridge

# The roles that each label allows: the first set has none for issues, and only ours set holdings apart.
ALLOWED_ROLES = {role: role for role in ROLES} | {
    "Facts": "facts issue",
    "Ruling by Lower Court": "facts",
    "Argument": "argument",
    "Statute": "statute",
    "Precedent": "precedent",
    "Ratio of the decision": "reasoning issue holding",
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
    "ANALYSIS": "reasoning holding",
    "RATIO": "holding reasoning",
    "RPC": "ruling",
}
# A few very long judgments would take a fifth of the time.
MOST_WORDS = 12_000


def to_document(name: str, rows: list[Any], **labels: Any) -> Document:
    _, _, sentences, features, buckets = map(list, zip(*rows, strict=True))
    return Document(name, sentences, features, buckets, **labels)


def covering_roles(row: Row, sentences: list[Any]) -> list[list[str]]:
    """A sentence takes the role of the labelled span that covers most of it. An unlabelled row has no roles."""
    roles = []
    for start, end, *_ in sentences if row.evidence else []:
        shared = Counter({span: min(end, span[1]) - max(start, span[0]) for span in row.evidence or []})
        (*_, label), _ = shared.most_common(1)[0]
        roles.append(ALLOWED_ROLES[label].split())
    return roles


def with_headnotes(data: Path, scale: float) -> list[Document]:
    """Without the test fifth of those whose roles we labelled."""
    rows = [row for row in read_rows(data, HEADNOTES) if row.split == "train" and len(row.text.split()) <= MOST_WORDS]
    rows = [row for row in rows if not (row.evidence and hashed_split(row.part) == "test")]
    rows = rows[: max(20, round(len(rows) * scale))]
    judgments = through_bridge("sentences", [row.text for row in rows])
    headnotes = split_words([row.label for row in rows])
    return [
        to_document(row.part, sentences, headnote=[word[0] for word in words], roles=covering_roles(row, sentences))
        for row, sentences, words in zip(rows, judgments, headnotes, strict=True)
    ]


def by_given_sentences(rows: list[Row]) -> list[Document]:
    given = [[row.text[start:end].rstrip() for start, end, _ in row.evidence or []] for row in rows]
    return [
        to_document(row.part, sentences, roles=[ALLOWED_ROLES[label].split() for *_, label in row.evidence or []])
        for row, sentences in zip(rows, through_bridge("sentences", given), strict=True)
    ]


def by_own_sentences(rows: list[Row]) -> list[Document]:
    return [
        to_document(row.part, sentences, roles=covering_roles(row, sentences))
        for row, sentences in zip(rows, through_bridge("sentences", [row.text for row in rows]), strict=True)
    ]


ROLE_SETS = {JURIX: by_given_sentences, OPENNYAI: by_own_sentences}


def with_roles(data: Path, names: list[str], scale: float) -> list[Document]:
    """Without the test fifth."""
    kept = {name: [row for row in read_rows(data, name) if row.split != "test"] for name in names}
    found = [document for name, rows in kept.items() for document in ROLE_SETS[name](rows)]
    return found[:: min(6, max(1, round(1 / scale)))]

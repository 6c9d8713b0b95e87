"""Readers of reviews whose aspect terms are marked, each as a span whose type is its polarity."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from recipes.rows import SENTIMENTS, UNKNOWN, Row, Split, split_of, train_or_dev
from recipes.sets.files import read_csv, read_lines, read_text
from recipes.sets.written import language_of

# A term with conflicting opinions is still a term.
CONFLICT = "conflict"
POLARITIES = dict(zip(["neg", "neu", "pos", "-", "0", "+"], SENTIMENTS * 2, strict=True))
Spans = list[tuple[int, int, str]]


def without_evidence(text: str, split: Split, language: str, terms: Spans) -> Row:
    return Row(text, split, language, entities=terms, evidence=[(0, len(text), UNKNOWN)])


def iitp(folder: Path) -> Iterator[Row]:
    for sentence in ElementTree.fromstring(read_text(folder / "aspect-terms.xml.gz")).iter("sentence"):
        text = sentence.findtext("text", "")
        marks = [term.attrib for term in sentence.iter("aspectTerm")]
        terms = [(int(mark["from"]), int(mark["to"]), POLARITIES.get(mark["polarity"], CONFLICT)) for mark in marks]
        yield without_evidence(text, split_of(text), "hi", terms)


def located(text: str, language: str, opinions: Iterable[tuple[str, str]]) -> Iterator[Row]:
    """These sets give no offsets, so a text counts only if each of its terms occurs exactly once."""
    terms: dict[str, str] = {}
    for term, polarity in opinions:
        terms[term] = polarity if terms.get(term, polarity) == polarity else CONFLICT
    if all(text.count(term) == 1 for term in terms):
        spans = [(text.index(term), text.index(term) + len(term), polarity) for term, polarity in terms.items()]
        yield without_evidence(text, train_or_dev(text), language, spans)


def literal(source: str) -> list | None:
    try:
        return list(ast.literal_eval(source))
    except (SyntaxError, ValueError):
        return None


def m_absa(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*-train.txt.gz")):
        for text, _, source in (line.partition("####") for line in read_lines(path)):
            if triplets := literal(source):
                opinions = [(term, polarity) for term, _, polarity in triplets if term != "NULL"]
                yield from located(text, path.name.split("-")[1], opinions) if opinions else []


def absa_mix(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*-train.csv.gz")):
        for row in read_csv(path):
            terms, polarities = literal(row["aspect_terms"]), literal(row["at_polarity"])
            if terms is not None and polarities is not None and len(terms) == len(polarities):
                yield from located(row["sentence"], "hi", zip(terms, polarities, strict=True))


def unmarked_review(line: str, language: str) -> Row:
    """The markup is described in the README of the examples."""
    text, opened = "", 0
    terms: Spans = []
    evidence: Spans = []
    for term, sign, other in re.findall(r"\[([^]|]+)\|([-+0])]|([{}]|[^[{}]+)", line):
        if other == "{":
            opened = len(text)
        elif other == "}":
            evidence.append((opened, len(text), "evidence"))
        else:
            terms += [(len(text), len(text) + len(term), POLARITIES[sign])] if term else []
            text += term + other
    return Row(text, train_or_dev(text), language, entities=terms, evidence=evidence)


def examples(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.txt")):
        yield from (unmarked_review(line, language_of(path)) for line in read_lines(path))

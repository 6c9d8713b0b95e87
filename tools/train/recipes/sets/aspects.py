"""Readers of reviews whose aspect terms are marked, each as a span whose type is its polarity."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from recipes.rows import SENTIMENTS, Row, Spans, hashed_split, train_or_dev
from recipes.sets.files import read_csv, read_lines, read_text

# A term with conflicting opinions is still a term.
CONFLICT = "conflict"
POLARITIES = dict(zip(["neg", "neu", "pos", "-", "0", "+"], SENTIMENTS * 2, strict=True))


def iitp(folder: Path) -> Iterator[Row]:
    """One file gives each sentence's sentiment, and the other its terms."""
    for part in ("aspect-categories", "aspect-terms"):
        for sentence in ElementTree.fromstring(read_text(folder / f"{part}.xml.gz")).iter("sentence"):
            text = sentence.findtext("text", "")
            row = Row(text, hashed_split(text), "hi", part=part)
            if part == "aspect-terms":
                marks = [term.attrib for term in sentence.iter("aspectTerm")]
                row.terms = [(int(m["from"]), int(m["to"]), POLARITIES.get(m["polarity"], CONFLICT)) for m in marks]
            else:
                row.sentiment = POLARITIES.get(sentence.attrib["polarity"], "")
            yield row


def located_terms(text: str, opinions: Iterable[tuple[str, str]]) -> Spans | None:
    """These sets give no offsets, so terms count only if each occurs exactly once."""
    terms: dict[str, str] = {}
    for term, polarity in opinions:
        terms[term] = polarity if terms.get(term, polarity) == polarity else CONFLICT
    if any(text.count(term) != 1 for term in terms):
        return None
    return [(text.index(term), text.index(term) + len(term), polarity) for term, polarity in terms.items()]


def shared_polarity(annotation: str) -> str:
    """A sentence takes the polarity of its aspects when they all agree."""
    polarities = set(re.findall(r"'(positive|negative|neutral|conflict)'", annotation))
    return polarities.pop() if len(polarities) == 1 and polarities <= set(SENTIMENTS) else ""


def literal(source: str) -> list | None:
    try:
        return list(ast.literal_eval(source))
    except (SyntaxError, ValueError):
        return None


def m_absa(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*-train.txt.gz")):
        for text, _, triplets in (line.partition("####") for line in read_lines(path)):
            opinions = [(term, polarity) for term, _, polarity in literal(triplets) or [] if term != "NULL"]
            terms = located_terms(text, opinions) if opinions else None
            yield Row(
                text, train_or_dev(text), path.name.split("-")[1], sentiment=shared_polarity(triplets), terms=terms
            )


def absa_mix(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*-train.csv.gz")):
        for record in read_csv(path):
            text = record["sentence"]
            row = Row(text, train_or_dev(text), "hi", sentiment=shared_polarity(record["at_polarity"]))
            terms, polarities = literal(record["aspect_terms"]), literal(record["at_polarity"])
            if terms is not None and polarities is not None and len(terms) == len(polarities):
                row.terms = located_terms(text, zip(terms, polarities, strict=True))
            yield row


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
    return Row(text, train_or_dev(text), language, terms=terms, evidence=evidence)

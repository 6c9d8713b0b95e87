"""Turns a labeller's short answer into the stored label, with spans in code points in place of quotations."""

import re
from collections.abc import Callable

from recipes.rows import HARMS, PROBLEMS

SENTIMENTS = {"n": "negative", "u": "neutral", "p": "positive"}
ENTITY_TYPES = {"P": "PER", "O": "ORG", "L": "LOC"}
# Python's \w leaves out the vowel signs of Indic scripts.
LETTER = "[A-Za-z\u0900-\u0963\u0971-\u0dff]"


def occurrences(quotation: str, text: str, start: int = 0) -> list[tuple[int, int]]:
    words = r"\s+".join(map(re.escape, quotation.split()))
    found = re.compile(f"(?<!{LETTER}){words}(?!{LETTER})", re.IGNORECASE).finditer(text, start)
    if not words or not (spans := [match.span() for match in found]):
        raise ValueError(f"'{quotation}' is not in the text as whole words")
    return spans


def evidence(quotation: str, text: str) -> tuple[int, int]:
    """`first words~last words` quotes a clause. An end that is left empty is the text's own."""
    first, tilde, last = (part.strip() for part in quotation.partition("~"))
    start, end = occurrences(first, text)[0] if first else (0, len(text))
    if tilde:
        end = occurrences(last, text, start)[0][1] if last else len(text)
    return start, end


def review(answer: str, text: str) -> str:
    sentiment, _, problems = answer.partition(" ")
    if sentiment not in SENTIMENTS:
        raise ValueError("the answer starts with n, u or p")
    spans = []
    for problem in filter(str.strip, problems.split("|")):
        kind, _, quotation = problem.strip().partition("=")
        if kind not in PROBLEMS:
            raise ValueError(f"'{kind}' is no type of problem")
        start, end = evidence(quotation, text)
        spans.append(f"{kind}:{start}-{end}")
    return " ".join([SENTIMENTS[sentiment], *spans])


def comment(answer: str, _text: str) -> str:
    if answer != "-" and not set(answer.split()) <= set(HARMS):
        raise ValueError(f"the answer is - or some of {', '.join(HARMS)}")
    return "none" if answer == "-" else " ".join(harm for harm in HARMS if harm in answer.split())


def entities(answer: str, text: str) -> str:
    """A name is marked wherever it stands, unless a longer one has taken the place."""
    names = [] if answer == "-" else [name.strip().partition("=") for name in answer.split("|")]
    spans: list[tuple[int, int, str]] = []
    for kind, _, name in sorted(names, key=lambda parts: -len(parts[2])):
        if kind not in ENTITY_TYPES:
            raise ValueError("a name is written P=…, O=… or L=…")
        for start, end in occurrences(name, text):
            if all(end <= taken[0] or taken[1] <= start for taken in spans):
                spans.append((start, end, ENTITY_TYPES[kind]))
    return " ".join(f"{kind}:{start}-{end}" for start, end, kind in sorted(spans)) or "none"


PARSERS: dict[str, Callable[[str, str], str]] = {"reviews": review, "comments": comment, "entities": entities}

"""Splits texts into words by running the product's own TypeScript."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from recipes.rows import UNKNOWN, Example, Row

REPOSITORY = Path(__file__).parents[3]
Word = tuple[str, int, int, int]


def through_bridge(name: str, inputs: Sequence[object]) -> list[Any]:
    lines = "".join(json.dumps(each) + "\n" for each in inputs)
    command = ["node", "--import", "tsx", f"tools/train/{name}-bridge.ts"]
    done = subprocess.run(command, cwd=REPOSITORY, input=lines.encode(), stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def split_words(texts: list[str]) -> list[list[Word]]:
    """Each text's words as (form, shape, start, end), in UTF-16 units."""
    return through_bridge("words", texts)


def tags_of(text: str, spans: list[tuple[int, int, str]], words: list[Word]) -> list[str]:
    tags = ["O"] * len(words)
    for *ends, kind in spans:
        start, end = (len(text[: int(offset)].encode("utf-16-le")) // 2 for offset in ends)
        inside = [index for index, word in enumerate(words) if start <= word[2] < end]
        for index in inside:
            tags[index] = UNKNOWN if kind == UNKNOWN else f"{'B' if index == inside[0] else 'I'}-{kind}"
    return tags


def examples_of(rows: list[Row]) -> list[Example]:
    split = split_words([text for row in rows for text in (row.text, row.translation)])
    return [
        Example(
            words=[word[0] for word in words],
            shapes=[word[1] for word in words],
            split=row.split,
            language=row.language,
            label=row.label,
            targets=row.targets,
            tags=tags_of(row.text, row.entities, words),
            evidence=tags_of(row.text, row.evidence, words),
            anchor=[word[0] for word in translation],
        )
        for row, words, translation in zip(rows, split[::2], split[1::2], strict=True)
        if words
    ]

"""Splits and spells words by running the product's own TypeScript."""

import json
import subprocess
import zlib
from collections.abc import Sequence
from functools import cache
from typing import Any

from recipes.paths import REPOSITORY
from recipes.rows import UNKNOWN, Example, Row, Spans, wording

Word = tuple[str, int, int, int]


def bridge_command(name: str) -> list[str]:
    return ["node", "--import", "tsx", f"tools/train/{name}-bridge.ts"]


def through_bridge(name: str, inputs: Sequence[object]) -> list[Any]:
    lines = "".join(json.dumps(each) + "\n" for each in inputs)
    done = subprocess.run(
        bridge_command(name), cwd=REPOSITORY, input=lines.encode(), stdout=subprocess.PIPE, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


@cache
def open_bridge(name: str) -> subprocess.Popen[bytes]:
    """It ends with this process, when its input closes."""
    return subprocess.Popen(bridge_command(name), cwd=REPOSITORY, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


@cache
def spell_by_rule(word: str, draw: int) -> str:
    """One way of typing a word in Latin letters, and always the same one for a draw."""
    bridge = open_bridge("spellings")
    assert bridge.stdin and bridge.stdout
    bridge.stdin.write(json.dumps([word, zlib.crc32(word.encode()) + draw]).encode() + b"\n")
    bridge.stdin.flush()
    return str(json.loads(bridge.stdout.readline()))


def split_words(texts: list[str]) -> list[list[Word]]:
    """Each text's words as (form, shape, start, end), in UTF-16 units."""
    return through_bridge("words", texts)


def word_tags(spans: Spans | None, words: list[Word]) -> list[str]:
    if spans is None:
        return []
    tags = ["O"] * len(words)
    for start, end, kind in spans:
        inside = [index for index, word in enumerate(words) if start <= word[2] < end]
        for index in inside:
            tags[index] = UNKNOWN if kind == UNKNOWN else f"{'B' if index == inside[0] else 'I'}-{kind}"
    return tags


def word_problems(spans: Spans | None, words: list[Word]) -> list[tuple[str, ...]]:
    if spans is None:
        return []
    return [tuple(kind for start, end, kind in spans if start < word[3] and word[2] < end) for word in words]


def to_examples(rows: list[Row]) -> list[Example]:
    texts = list({text: None for row in rows for text in (row.text, row.translation)})
    split = dict(zip(texts, split_words(texts), strict=True))
    return [
        Example(
            words=[word[0] for word in words],
            shapes=[word[1] for word in words],
            language=row.language,
            split=row.split,
            wording=wording(row.text),
            part=row.part,
            labelled=row.labelled,
            sentiment=row.sentiment,
            intent=row.intent,
            question=row.question,
            commands=row.commands,
            roles=word_tags(row.roles, words),
            harms=row.harms,
            tags=word_tags(row.entities, words),
            terms=word_tags(row.terms, words),
            evidence=word_tags(row.evidence, words),
            problems=word_problems(row.problems, words),
            anchor=[word[0] for word in split[row.translation]],
        )
        for row in map(Row.in_utf16, rows)
        if (words := split[row.text])
    ]

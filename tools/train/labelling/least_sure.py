"""Draws the unlabelled training texts on which the shipped models are least sure."""

import random

from labelling.draw import QUOTAS
from recipes.corpus import Corpus, is_test
from recipes.rows import hashed_split, wording
from recipes.sets.catalogue import read_rows
from recipes.words import through_bridge

# The models read at most this many times a set's quota in the first draw.
READ_QUOTAS = {"reviews": 1.4, "comments": 1.3, "entities": 0.7}
LONGEST = {"reviews": 200, "comments": 180, "entities": 160}


def candidates(corpus: Corpus, kind: str) -> list[tuple[str, str]]:
    """Hard texts would skew the test and the development figures, so none of those splits is drawn."""
    chance = random.Random(kind)
    sets = {name: list(read_rows(corpus.data, name)) for name in QUOTAS[kind]}
    seen = corpus.held_out["train"] | {
        wording(row.text) for rows in sets.values() for row in rows if kind in row.labelled
    }
    found: list[tuple[str, str]] = []
    for name, rows in sets.items():
        fresh = {
            wording(row.text): row.text
            for row in rows
            if not is_test(row) and row.split == hashed_split(row.text) == "train" and len(row.text) <= LONGEST[kind]
        }
        texts = [text for key, text in fresh.items() if key not in seen]
        seen.update(fresh)
        count = min(len(texts), round(READ_QUOTAS[kind] * QUOTAS[kind][name]))
        found += [(name, text) for text in chance.sample(texts, count)]
    return found


def draw_least_sure(corpus: Corpus, kind: str) -> list[tuple[str, str]]:
    """Pairs of a set's name and a text, the most doubtful first."""
    texts = candidates(corpus, kind)
    doubts = through_bridge("doubts", [(kind, text) for _, text in texts])
    return [pair for _, pair in sorted(zip(doubts, texts, strict=True), reverse=True)]

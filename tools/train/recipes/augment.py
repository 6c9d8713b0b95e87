"""Makes new labelled texts out of the sentences that there are."""

import random
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from recipes.rows import Example

# A word's form, shape and tag.
Word = tuple[str, int, str]
Name = list[Word]
WORD_LISTS = ["words", "shapes", "tags", "terms", "evidence", "problems"]


def chunks(example: Example) -> list[Name]:
    """Each entity, and each word outside one."""
    found: list[Name] = []
    for word in zip(example.words, example.shapes, example.tags, strict=True):
        if not word[2].startswith("I-") or not found:
            found.append([])
        found[-1].append(word)
    return found


def name_kind(name: Name) -> tuple[str, int]:
    """Its tag, and the Unicode block of its script."""
    return name[0][2], ord(name[0][0][0]) // 0x80


def name_swapper(examples: list[Example], chance: random.Random) -> Callable[[Name], Name]:
    """Gives another of the examples' names, of the same type and script."""
    names: dict[tuple[str, int], dict[str, Name]] = defaultdict(dict)
    for name in (chunk for example in examples for chunk in chunks(example) if chunk[0][2].startswith("B-")):
        names[name_kind(name)][" ".join(word[0] for word in name)] = name
    choices = {kind: list(found.values()) for kind, found in names.items()}
    return lambda name: chance.choice(choices.get(name_kind(name), [name]))


def with_words(example: Example, words: list[Word]) -> Example:
    forms, shapes, tags = map(list, zip(*words, strict=True))
    return replace(example, words=forms, shapes=shapes, tags=tags, terms=[], evidence=[], problems=[])


def with_other_names(example: Example, swap: Callable[[Name], Name]) -> Example:
    """So that a model learns from the context, and not only from the name. Handles and hashtags stay."""
    words: list[Word] = []
    for chunk in chunks(example):
        stays = not chunk[0][2].startswith("B-") or chunk[0][0] in "@#" or (words and words[-1][0] in "@#")
        words += chunk if stays else swap(chunk)
    return with_words(example, words)


def joined(parts: list[Example]) -> Example:
    """The sets hold single sentences, but a window of a user's text holds several."""
    lists = {name: [item for part in parts for item in getattr(part, name)] for name in WORD_LISTS}
    whole: dict[str, Any] = {name: own if len(own) == len(lists["words"]) else [] for name, own in lists.items()}
    return replace(parts[0], **whole)


def paragraphs(sentences: list[Example], count: int, chance: random.Random) -> list[Example]:
    """Neighbours in the list come from one set."""
    firsts = chance.sample(range(len(sentences)), min(count, len(sentences)))
    return [joined(sentences[first : first + chance.randint(2, 3)]) for first in firsts]

"""Copies of a text as other people would type it. Each keeps its words in place, and so its tags."""

import random
import re
from dataclasses import replace

from recipes.romanizer import Romanizer
from recipes.rows import LOWER_CASE, NO_CASE, TITLE_CASE, UPPER_CASE, Example
from recipes.words import through_bridge

DEVANAGARI_SLIPS = [(pair[0], pair[1:]) for pair in "ीि िी ूु ुू शस षस ़ ं ँं ैे ौो वब ् णन".split()]
# Shorter English words would be taken for Hindi ones.
SHORTEST_LOANWORD = 4


def is_latin(example: Example) -> bool:
    return sum(word.isascii() for word in example.words if word[0].isalpha()) * 2 > sum(
        word[0].isalpha() for word in example.words
    )


def misspelt(example: Example, romanizer: Romanizer) -> Example:
    chance = romanizer.random

    def slip(word: str) -> str:
        return (
            romanizer.in_a_hurry(word) if word.isascii() else word.replace(*chance.choice(DEVANAGARI_SLIPS), 1) or word
        )

    share = min(0.5, 0.15 + 0.5 / len(example.words)) if is_latin(example) else 0.5
    return replace(example, words=[slip(word) if chance.random() < share else word for word in example.words])


def romanized(example: Example, romanizer: Romanizer) -> Example:
    """Wholly or partly in Latin letters."""
    chance = romanizer.random
    changed = chance.choice([1, 1, 1, 1, 0.7, 0.3])
    words = [romanizer.spell(word) if chance.random() < changed else word for word in example.words]
    capitalizes = chance.random() < 0.5
    shapes = list(example.shapes)
    for index, (word, native) in enumerate(zip(words, example.words, strict=True)):
        if word not in (native, "."):
            is_name = bool(example.tags) and example.tags[index] != "O"
            is_capital = capitalizes and chance.random() < (0.8 if is_name or index == 0 else 0.05)
            shapes[index] = TITLE_CASE if is_capital else LOWER_CASE
    return replace(example, words=words, shapes=shapes, anchor=example.anchor or example.words)


def with_devanagari(example: Example, words: list[str]) -> Example:
    shapes = [shape if word.isascii() else NO_CASE for word, shape in zip(words, example.shapes, strict=True)]
    return replace(example, words=words, shapes=shapes, anchor=example.anchor or example.words)


def dictated(examples: list[Example]) -> list[Example]:
    """Hinglish as dictation writes it: wholly in Devanagari, with its slang and its obscenities."""
    texts = list({tuple(example.words): None for example in examples})
    written = dict(zip(texts, through_bridge("dictation", texts), strict=True))
    return [with_devanagari(example, written[tuple(example.words)]) for example in examples]


def in_devanagari(example: Example, romanizer: Romanizer) -> Example:
    """As Hindi keyboards write the common words of Hinglish and English."""
    shortest = SHORTEST_LOANWORD if example.language == "en" else 2
    words = [romanizer.devanagari.get(word, word) if len(word) >= shortest else word for word in example.words]
    return with_devanagari(example, words)


def respelt(example: Example, romanizer: Romanizer) -> Example:
    """In the other script, or with slips."""
    luck = romanizer.random.random()
    if not is_latin(example):
        return misspelt(example, romanizer) if luck < 0.15 else romanized(example, romanizer)
    if luck < 0.15 and example.language in ("en", "hi-Latn"):
        return in_devanagari(example, romanizer)
    return misspelt(example, romanizer)


def recased(example: Example, chance: random.Random) -> Example:
    """Some texts come all in lower case, in capitals, or with a capital on every word."""
    case = chance.choices([None, LOWER_CASE, UPPER_CASE, TITLE_CASE], [66, 25, 5, 4])[0]
    if case is None:
        return example
    return replace(example, shapes=[shape if shape == NO_CASE else case for shape in example.shapes])


def with_other_digits(example: Example, chance: random.Random) -> Example:
    """Long numbers say nothing. The first digit stays, since it tells a phone number from a ticket's."""

    def other(found: re.Match[str]) -> str:
        return found[0][0] + "".join(chance.choices("0123456789", k=len(found[0]) - 1))

    return replace(
        example, words=[re.sub("[0-9]{5,}", other, word) if word[0].isdigit() else word for word in example.words]
    )

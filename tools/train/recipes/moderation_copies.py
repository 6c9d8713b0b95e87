"""Copies of posts that teach what matters: the insult and not the topic, the claim and not the group."""

import random
from dataclasses import replace
from pathlib import Path

import yaml

from recipes.rows import HARMS, LOWER_CASE, Example
from recipes.words import REPOSITORY, split_words

GROUPS = Path(__file__).parents[1] / "examples/moderation/groups.txt"
LEXICON = REPOSITORY / "config/lexicon.yml"


def reworded(example: Example, words: list[str], **changes: dict[str, float]) -> Example:
    plain = {"shapes": [LOWER_CASE] * len(words), "tags": ["O"] * len(words), "anchor": []}
    return replace(example, words=words, **plain, **changes)  # type: ignore[arg-type]


def with_other_groups(examples: list[Example], generator: random.Random) -> list[Example]:
    """Each line of the groups' file lists words that can stand for each other."""
    lines = [line.split() for line in GROUPS.read_text().splitlines()]
    others = {word: line for line in lines for word in line}
    return [
        reworded(example, [generator.choice(others.get(word, [word])) for word in example.words])
        for example in examples
        if others.keys() & example.words
    ]


def obscenities() -> dict[str, list[list[str]]]:
    """The lexicon's words that are abusive wherever they stand, by language."""
    lexicon = yaml.safe_load(LEXICON.read_text())
    listed = {language: split_words(entries["obscene"].split(", ")) for language, entries in lexicon.items()}
    return {language: [[word[0] for word in words] for words in found] for language, found in listed.items()}


def with_obscenities(harmless: list[Example], count: int, generator: random.Random) -> list[Example]:
    words = obscenities()
    copies = []
    for example in generator.choices([each for each in harmless if each.language in words], k=count):
        place = generator.choice([0, len(example.words), generator.randint(0, len(example.words))])
        spliced = [*example.words[:place], *generator.choice(words[example.language]), *example.words[place:]]
        copies.append(reworded(example, spliced, targets={"abuse": 1.0, "threat": 0.0, "spam": 0.0}))
    return copies


def long_posts(clear: list[Example], harmless: list[Example], count: int, generator: random.Random) -> list[Example]:
    """One sentence among harmless ones counts as it does alone."""
    posts = []
    for example in generator.choices(clear, k=count):
        parts = generator.choices(harmless, k=generator.randint(2, 7))
        parts.insert(generator.randint(0, len(parts)), example)
        posts.append(reworded(example, [word for part in parts for word in [*part.words, "."]]))
    return posts


def is_harmless(example: Example) -> bool:
    return all(example.targets.get(harm) == 0 for harm in HARMS)

"""Copies of posts that teach what matters: the insult and not the topic, the claim and not the group."""

import random
from collections.abc import Container
from functools import cache

import yaml

from recipes.paths import EXAMPLES, REPOSITORY
from recipes.rows import HARMS, LOWER_CASE, Example
from recipes.sets.moderation import harmless_but
from recipes.words import split_words

GROUPS = [line.split() for line in (EXAMPLES / "moderation/groups.txt").read_text().splitlines() if line[0] != "#"]
OTHERS = {word: line for line in GROUPS for word in line}
LEXICON = REPOSITORY / "config/lexicon.yml"
# Ambiguous words that are harmless only when they are quoted, or among friends.
INSULTS = {
    "hi-Latn": [[word] for word in "harami hrami haraami haramkhor kamina kamine kamini kameene kutiya hijde".split()],
    "hi": [[word] for word in "हरामी हरामि हरामखोर कमीना कमीने कमीनी कमिना कमिने कुतिया हिजड़े बेशर्म बेसरम".split()],
}
PEOPLE = {"hi-Latn": ["", "", "log", "bhai", "samaj"], "hi": ["", "", "लोग", "भाई", "समाज"], "en": ["", "people"]}


def reworded(example: Example, words: list[str], harms: dict[str, float] | None = None) -> Example:
    return Example(words, [LOWER_CASE] * len(words), example.language, harms=harms or example.harms)


def some(examples: list[Example], languages: Container[str], count: int, generator: random.Random) -> list[Example]:
    pool = [example for example in examples if example.language in languages]
    return generator.choices(pool, k=count) if pool else []


def with_other_groups(examples: list[Example], generator: random.Random) -> list[Example]:
    return [
        reworded(example, [generator.choice(OTHERS.get(word, [word])) for word in example.words])
        for example in examples
        if OTHERS.keys() & example.words
    ]


def group_blind(examples: list[Example]) -> list[Example]:
    return [reworded(example, [OTHERS.get(word, [word])[0] for word in example.words]) for example in examples]


def with_group_named(harmless: list[Example], count: int, generator: random.Random) -> list[Example]:
    """In the public sets a group is hardly ever named but in a quarrel."""
    copies = []
    for example in some(harmless, PEOPLE, count, generator):
        lines = [line for line in GROUPS[:8] if line[0].isascii() != (example.language == "hi")]
        named = [
            generator.choice(generator.choice(lines[:1] * 2 + lines)),
            *generator.choice(PEOPLE[example.language]).split(),
        ]
        place = generator.choice([0, generator.randint(0, len(example.words))])
        copies.append(reworded(example, [*example.words[:place], *named, *example.words[place:]]))
    return copies


@cache
def listed(kind: str) -> dict[str, list[list[str]]]:
    """The lexicon's obscene or ambiguous entries, by language."""
    lexicon = yaml.safe_load(LEXICON.read_text())
    found = {language: split_words(entries[kind].split(", ")) for language, entries in lexicon.items()}
    return {language: [[word[0] for word in words] for words in own] for language, own in found.items()}


def single_words(kind: str) -> set[str]:
    return {words[0] for entries in listed(kind).values() for words in entries if len(words) == 1}


def with_abuse(
    harmless: list[Example], words: dict[str, list[list[str]]], count: int, generator: random.Random
) -> list[Example]:
    copies = []
    for example in some(harmless, words, count, generator):
        place = generator.choice([0, len(example.words), generator.randint(0, len(example.words))])
        spliced = [*example.words[:place], *generator.choice(words[example.language]), *example.words[place:]]
        copies.append(reworded(example, spliced, harmless_but("hate", "sexual", abuse=1.0)))
    return copies


def long_posts(clear: list[Example], harmless: list[Example], count: int, generator: random.Random) -> list[Example]:
    """One sentence among harmless ones counts as it does alone."""
    posts = []
    for example in generator.choices(clear, k=count) if clear and harmless else []:
        parts = generator.choices(harmless, k=generator.randint(1, 7))
        stop = ["."] if generator.random() < 0.7 else []
        parts.insert(generator.randint(0, len(parts)), example)
        posts.append(reworded(example, [word for part in parts for word in [*part.words, *stop]]))
    return posts


def is_harmless(example: Example) -> bool:
    return all(example.harms.get(harm) == 0 for harm in HARMS)

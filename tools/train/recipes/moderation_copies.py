"""Copies of posts that teach what matters: the insult and not the topic, the claim and not the group."""

import random
from dataclasses import replace

import yaml

from recipes.rows import HARMS, LOWER_CASE, Example
from recipes.words import REPOSITORY, split_words

GROUPS = [
    line.split()
    for line in (REPOSITORY / "tools/train/examples/moderation/groups.txt").read_text().splitlines()
    if line[0] != "#"
]
OTHERS = {word: line for line in GROUPS for word in line}
LEXICON = REPOSITORY / "config/lexicon.yml"
# Ambiguous words that are harmless only when they are quoted, or among friends.
INSULTS = {
    "hi-Latn": [[word] for word in "harami hrami haraami haramkhor kamina kamine kamini kameene kutiya hijde".split()],
    "hi": [[word] for word in "हरामी हरामि हरामखोर कमीना कमीने कमीनी कमिना कमिने कुतिया हिजड़े बेशर्म बेसरम".split()],
}
PEOPLE = {"hi-Latn": ["", "", "log", "bhai", "samaj"], "hi": ["", "", "लोग", "भाई", "समाज"], "en": ["", "people"]}
SLIPS = [(pair[0], pair[1:]) for pair in "ीि िी ूु ुू शस षस ़ ं ँं ैे ौो वब ् णन".split()]


def reworded(example: Example, words: list[str], **changes: dict[str, float]) -> Example:
    plain = {"shapes": [LOWER_CASE] * len(words), "tags": ["O"] * len(words), "anchor": []}
    return replace(example, words=words, **plain, **changes)  # type: ignore[arg-type]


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
    for example in generator.choices([each for each in harmless if each.language in PEOPLE], k=count):
        lines = [line for line in GROUPS[:8] if line[0].isascii() != (example.language == "hi")]
        named = [
            generator.choice(generator.choice(lines[:1] * 2 + lines)),
            *generator.choice(PEOPLE[example.language]).split(),
        ]
        place = generator.choice([0, generator.randint(0, len(example.words))])
        copies.append(reworded(example, [*example.words[:place], *named, *example.words[place:]]))
    return copies


def listed(kind: str) -> dict[str, list[list[str]]]:
    """The lexicon's obscene or ambiguous entries, by language."""
    lexicon = yaml.safe_load(LEXICON.read_text())
    found = {language: split_words(entries[kind].split(", ")) for language, entries in lexicon.items()}
    return {language: [[word[0] for word in words] for words in own] for language, own in found.items()}


def single_words(kind: str) -> set[str]:
    return {words[0] for entries in listed(kind).values() for words in entries if len(words) == 1}


def misspelt(example: Example, generator: random.Random) -> Example:
    """With the slips that people make in Devanagari."""
    slips = generator.sample(SLIPS, 4)
    return reworded(example, [word.replace(*generator.choice(slips), 1) or word for word in example.words])


def with_abuse(
    harmless: list[Example], words: dict[str, list[list[str]]], count: int, generator: random.Random
) -> list[Example]:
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

"""Spells Indic words in Latin letters the many ways that people do, to make Hinglish from native-script text."""

import random
from functools import cached_property

import regex

from recipes.lexicons import Spellings
from recipes.words import spell_by_rule

BRAHMIC_WORD = regex.compile("[\u0900-\u0963\u0980-\u0d7f]+")
# The spellings by rule that a word can get. Each is asked of Node only once.
RULE_DRAWS = 16

HABITS = [
    (r"(?<=^[^aeiou]{1,2})a(?=[^aeiouy])", ""),
    (r"(?<=[^aeiou])a(?=[^aeiou]+[aeiou])", ""),
    (r"^hain?$", "h"),
    (r"ai(?=n?$)", "e"),
    (r"(?<=[aeio])n$", ""),
    (r"aa", "a"),
    (r"ee", "i"),
    (r"oo", "u"),
    (r"chch?h?|chh", "cch"),
    (r"c?chh|chch?h?", "ch"),
    (r"ahu", "oho"),
    (r"ah(?=[^aeiou])", "eh"),
    (r"v", "w"),
    (r"z", "j"),
    (r"ye$", "e"),
    (r"ie$", "iye"),
    (r"ein?$", "e"),
    (r"^y[ae]h$", "ye"),
    (r"^[vw][ao]h$", "wo"),
    (r"ahi$", "ai"),
    (r"hut$", "hot"),
    (r"[vw]", "b"),
    (r"(?<=[a-z]{2})[aeiou](?=[^aeiou])", ""),
    (r"(?<=[^aeiou])[aei]$", ""),
    (r"(?<=^a)(?:cch|chh?)", "chh"),
    (r"f", "ph"),
    (r"sh", "s"),
    (r"(?<=[bdgkt])h", ""),
    (r"([a-z])\1", r"\1"),
]
CHAT_HABITS = [(regex.compile(pattern), written) for pattern, written in HABITS]


class Romanizer:
    def __init__(self, attested: Spellings, generator: random.Random) -> None:
        self.attested = attested
        self.random = generator

    def spell(self, word: str) -> str:
        """One likely spelling. A word that is not in a Brahmic script, nor attested, comes back as it is."""
        if word == "।":
            return "."
        if word in self.attested and (self.random.random() < 0.9 or not BRAHMIC_WORD.fullmatch(word)):
            spelling = self.random.choices(list(self.attested[word]), list(self.attested[word].values()))[0]
        elif BRAHMIC_WORD.fullmatch(word):
            spelling = spell_by_rule(word, self.random.randrange(RULE_DRAWS)) or word
        else:
            return word
        while self.random.random() < 0.33:
            spelling = self.in_a_hurry(spelling)
        return spelling + spelling[-1] if self.random.random() < 0.015 else spelling

    def in_a_hurry(self, spelling: str) -> str:
        habits = [habit for habit in CHAT_HABITS if habit[0].search(spelling)]
        if not habits:
            return spelling
        pattern, written = self.random.choice(habits)
        return pattern.sub(written, spelling, count=1) or spelling

    @cached_property
    def devanagari(self) -> dict[str, str]:
        """The other way round: the likeliest Devanagari for a spelling, English loanwords among them."""
        pairs = [(count, roman, word) for word, own in self.attested.items() for roman, count in own.items()]
        return {roman: word for _, roman, word in sorted(pairs) if "\u0900" <= word[0] <= "\u097f"}

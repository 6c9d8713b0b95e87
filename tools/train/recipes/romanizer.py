"""Spells Indic words in Latin letters the many ways that people do, to make Hinglish from native-script text."""

import random
import unicodedata
from functools import cached_property

import regex

from recipes.lexicons import Spellings

# The Brahmic blocks of Unicode share one layout, so these Devanagari tables serve them all. Usual spellings come first.
CONSONANTS = dict(
    zip(
        "कखगघङचछजझञटठडढणतथदधनऩपफबभमयरऱलळऴवशषसह",
        "k kh g gh n ch chh/ch j jh n t th d dh n t th d dh n n p f/ph b bh m y r r l l zh/l v/w sh sh s h".split(),
        strict=True,
    )
)
WITH_NUKTA = {"क": "k/q", "ज": "z/j", "ड": "d/r", "ढ": "dh/rh", "फ": "f"}
VOWEL_SOUNDS = "a/aa i i/ee u u/oo ri e e e ai o o o au".split()
VOWELS = dict(zip("आइईउऊऋऍऎएऐऑऒओऔ", VOWEL_SOUNDS, strict=True)) | {"अ": "a", "आ": "aa/a"}
VOWEL_SIGNS = dict(zip("ािीुूृॅॆेैॉॊोौ", VOWEL_SOUNDS, strict=True)) | {"्": ""}
CHILLUS = str.maketrans({"ൺ": "ണ്", "ൻ": "ന്", "ർ": "ര്", "ൽ": "ല്", "ൾ": "ള്", "ৎ": "ত্"})
SYLLABLE = regex.compile(f"([{''.join(CONSONANTS)}{''.join(VOWELS)}])(़?)([{''.join(VOWEL_SIGNS)}]?)([ंँ]?)")
BRAHMIC_WORD = regex.compile("[\u0900-\u0963\u0980-\u0d7f]+")
FIRST_SOUTHERN_LETTER = "\u0b80"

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


def in_devanagari(word: str) -> str:
    letters = unicodedata.normalize("NFC", word.translate(CHILLUS))
    return "".join(chr(0x900 + ord(letter) % 0x80) for letter in letters)


def drop_silent_vowels(syllables: list[list[str]]) -> None:
    """Northern languages drop the inherent vowel at the end of a word, and between two sounded syllables."""
    for index in range(len(syllables) - 1, 0, -1):
        _, vowel, nasal = syllables[index]
        following = syllables[index + 1 : index + 2]
        between_vowels = syllables[index - 1][1] and all(following[0][:2]) if following else True
        if vowel == "inherent" and not nasal and between_vowels:
            syllables[index][1] = ""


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
            spelling = self.by_rule(word) or word
        else:
            return word
        while self.random.random() < 0.33:
            spelling = self.in_a_hurry(spelling)
        return spelling + spelling[-1] if self.random.random() < 0.015 else spelling

    def pick(self, options: str) -> str:
        usual, _, other = options.partition("/")
        return other if other and self.random.random() < 0.3 else usual

    def by_rule(self, word: str) -> str:
        syllables = []
        for letter, nukta, sign, nasal in SYLLABLE.findall(in_devanagari(word)):
            if letter in VOWELS:
                syllables.append(["", VOWELS[letter], nasal])
            else:
                sound = WITH_NUKTA[letter] if nukta and letter in WITH_NUKTA else CONSONANTS[letter]
                syllables.append([sound, VOWEL_SIGNS.get(sign, "inherent"), nasal])
        southern = word[0] >= FIRST_SOUTHERN_LETTER
        if not southern:
            drop_silent_vowels(syllables)
        inherent = "o/a" if "\u0980" <= word[0] <= "\u09ff" else "a"
        spelling = "".join(
            self.pick(sound) + self.pick(inherent if vowel == "inherent" else vowel) + (nasal and "n")
            for sound, vowel, nasal in syllables
        )
        return spelling[:-1] + "m" if southern and syllables and syllables[-1][2] else spelling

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

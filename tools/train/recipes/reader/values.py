"""Swaps a message's values for others of their kind, so that the reader goes by the wording and not by the value."""

import random
import re
from collections import defaultdict

from recipes.augment import Name, chunks, with_words
from recipes.job import Job
from recipes.reader.labels import PLACE_ROLES
from recipes.rows import LOWER_CASE, NO_CASE, UPPER_CASE, Example

STATIONS = "railway/train-profiles-2025"
PEOPLE = "ner/name-lists"
# Roles that take one another's values.
KINDS = dict.fromkeys([*PLACE_ROLES, "LOC"], "place") | {"arrival": "time"}
# A ruled-out value is taken for the first of these kinds that has it.
RULED_OUT_KINDS = ["date", "class", "time", "berth", "place", "train", "name"]
# These fit their sentence too closely to be swapped.
KEPT_KINDS = {"not", "language", "quota"}
SWAPPED = 0.7
# The share of places and of people that come from the lists, and of trains that are named after a place.
LISTED = 0.55
NAMED_AFTER_PLACE = 0.12
SPOKEN_DIGITS = 0.12
# The share of places that become a station whose name is a common word too.
WORDLIKE = 0.07
WORDLIKE_STATIONS = {
    True: "gaya gaya gaya gaya puri kota ara basti bina pali banda mau anand guna".split(),
    False: "गया गया गया पुरी कोटा आरा बस्ती बीना पाली बांदा मऊ आनंद गुना".split(),
}
MARATHI_SUFFIX = re.compile(
    "(?<=..)(?:हून|वरून|पासून|पर्यंत|साठी|ला|च्या|ची|चे|चं|चा|hun|varun|pasun|paryant|sathi|la|chi|che|cha)$"
)
DIGIT_WORDS = {
    "en": "zero one two three four five six seven eight nine".split(),
    "hi-Latn": "zero ek do teen char paanch chhe saat aath nau".split(),
    "hi": "शून्य एक दो तीन चार पांच छह सात आठ नौ".split(),
}
TRAIN_WORDS = {True: ["express", "express", "exp", "mail", "intercity"], False: ["एक्सप्रेस", "एक्सप्रेस", "मेल", "इंटरसिटी"]}

Forms = tuple[str, ...]


def forms(name: Name) -> Forms:
    return tuple(word[0] for word in name)


def is_latin(value: Forms) -> bool:
    return "".join(value).isascii()


def kind_of(name: Name) -> str:
    role = name[0][2][2:]
    return KINDS.get(role, role)


class ValueSwapper:
    """`marked` are the messages whose values are reused, and `listed` bare values, whose part is their kind."""

    def __init__(self, job: Job, marked: list[Example], listed: list[Example], chance: random.Random) -> None:
        self.chance = chance
        found = [
            (kind_of(name), example.language, forms(name))
            for example in marked
            for name in chunks(example)
            if name[0][2].startswith("B-") and not (example.language == "mr" and kind_of(name) == "place")
        ]
        found += [(example.part, example.language, tuple(example.words)) for example in listed]
        found = list(dict.fromkeys(found))
        self.values: dict[tuple[str, str, bool], list[Forms]] = defaultdict(list)
        for kind, language, value in found:
            self.values[self.shelf(kind, language, value)].append(value)
        self.known = {(kind, value) for kind, _, value in found}
        self.stations: dict[tuple[str, bool], list[Forms]] = defaultdict(list)
        for station in job.corpus.examples(STATIONS, "train"):
            self.stations[station.part, is_latin(tuple(station.words))].append(tuple(station.words))
        self.people = [example.words[0] for example in job.corpus.examples(PEOPLE, "train")]

    @staticmethod
    def shelf(kind: str, language: str, value: Forms) -> tuple[str, str, bool]:
        """Names are the same in every language. Hinglish borrows English values, but not the other way round."""
        return kind, "" if kind in ("place", "name", "train") else language, is_latin(value)

    def written(self, kind: str, language: str, like: Forms) -> Forms:
        language = "en" if language == "hi-Latn" and self.chance.random() < 0.15 else language
        return self.chance.choice(self.values.get(self.shelf(kind, language, like)) or [like])

    def place(self, like: Forms) -> Forms:
        if self.chance.random() < WORDLIKE:
            return (self.chance.choice(WORDLIKE_STATIONS[is_latin(like)]),)
        size = self.chance.choices(["large", "small", "code"], [5, 4, 1])[0]
        stations = self.stations.get((size, is_latin(like)))
        return (
            self.chance.choice(stations)
            if stations and self.chance.random() < LISTED
            else self.written("place", "", like)
        )

    def digits(self, count: int, first: str = "0123456789") -> str:
        return self.chance.choice(first) + "".join(self.chance.choices("0123456789", k=count - 1))

    def long_number(self, number: str, language: str) -> Forms:
        """Whole, in groups, or digit by digit as a transcript may have it."""
        luck = self.chance.random()
        if luck < SPOKEN_DIGITS and language in DIGIT_WORDS:
            return tuple(DIGIT_WORDS[language][int(digit)] for digit in number)
        if luck < 2 * SPOKEN_DIGITS and len(number) > 5:
            cut = self.chance.choice([3, 5])
            return (number[:cut], *["-"] * self.chance.randint(0, 1), number[cut:])
        return (number,)

    def other(self, kind: str, language: str, value: Forms) -> Forms:
        chance, is_number = self.chance, len(value) == 1 and value[0].isdigit()
        if kind == "place":
            other = self.place(value)
            suffix = MARATHI_SUFFIX.search(value[-1]) if language == "mr" else None
            return (*other[:-1], other[-1] + suffix[0]) if suffix else other
        if kind == "pnr" and is_number:
            return self.long_number(self.digits(len(value[0]), "2468246812345678"), language)
        if kind == "phone" and is_number:
            return self.long_number(self.digits(10, "67899"), language)
        if kind == "train" and is_number:
            return self.long_number(self.digits(5, "011112"), language)
        if kind == "train" and chance.random() < NAMED_AFTER_PLACE:
            return (*self.place(value), chance.choice(TRAIN_WORDS[is_latin(value)]))
        if kind in ("age", "seat") and is_number:
            return (str(chance.randint(1, 80)),)
        if kind == "name" and self.people and is_latin(value) and chance.random() < LISTED:
            return tuple(chance.choice(self.people) if len(form) > 2 else form for form in value)
        other = self.written(kind, language, value)
        # A bare number is a date, a time or an item only in a sentence that was written for one.
        is_bare = len(other) == 1 and other[0].isdigit()
        return other if is_bare == is_number or kind in ("count", "age") else value

    def swap(self, name: Name, language: str) -> Name:
        value, kind, role = forms(name), kind_of(name), name[0][2][2:]
        if kind == "not":
            kind = next((each for each in RULED_OUT_KINDS if (each, value) in self.known), kind)
        if kind in KEPT_KINDS or self.chance.random() > SWAPPED:
            return name
        other = self.other(kind, language, value)
        case = name[0][1] if name[0][1] != NO_CASE else LOWER_CASE
        case = LOWER_CASE if case == UPPER_CASE and self.chance.random() < 0.7 else case
        return [
            (form, case if form.upper() != form else NO_CASE, f"{'I' if at else 'B'}-{role}")
            for at, form in enumerate(other)
        ]

    def with_other_values(self, example: Example) -> Example:
        parts = (self.swap(part, example.language) if part[0][2].startswith("B-") else part for part in chunks(example))
        return with_words(example, [word for part in parts for word in part])

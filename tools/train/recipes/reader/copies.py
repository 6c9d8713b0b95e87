"""Makes new messages out of the written ones: under other questions, joined, padded, and without punctuation."""

import random
from dataclasses import replace

from recipes.augment import joined, with_words
from recipes.reader.labels import COMMANDS, QUALIFIERS, QUESTIONS, REQUESTS, only
from recipes.rows import LOWER_CASE, NO_CASE, Example

SLOT_QUESTIONS = "origin destination date class train travellers"
# What may be said at any time, with the questions under which the same words could mean something else.
SIDE_REMARKS = dict.fromkeys([*REQUESTS, "greeting", "human", "language", "emergency", "distress"], "") | {
    "pnr_status": "pnr value details",
    "ticket_booking": f"{SLOT_QUESTIONS} confirmation",
    "tatkal_booking": f"{SLOT_QUESTIONS} confirmation",
    "ticket_cancel": "confirmation",
    "food_order": "dishes confirmation details",
    "complaint": "value",
    "out_of_scope": "details value dishes travellers",
    "thanks": "confirmation",
}
# A correction says the same under any of these.
CORRECTION_QUESTIONS = "none confirmation train date class travellers".split()
# Under these questions a request means what it would alone.
PLAIN_QUESTIONS = "none origin destination date class travellers".split()
# For each kind of listed value, the questions that it answers alone, and its role there.
BARE_ANSWERS = {
    "place": [("origin", "from"), ("destination", "to")] * 2 + [("none", "place")],
    "date": [("date", "date"), ("none", "date")],
    "time": [("train", "time")],
    "class": [("class", "class"), ("none", "class")],
    "train": [("train", "train")],
    "name": [("travellers", "name")],
    "coach": [("details", "coach")],
}
# These mean the same under every question.
STOCK_REPLIES = {"affirm", "deny", "wait"}
# A shorter message may be a bare answer under one question, and a request under another.
SHORTEST_REQUEST = 3
JOINERS = {
    "en": ["and", "and", ", also", ". also", "and also", ".", ",", "", "?", ". one more thing", "plus"],
    "hi-Latn": ["aur", "aur", ", aur", "or", "aur haan", ".", ",", "", "?", "and", "sath me", "fir", ". ek aur baat"],
    "hi": ["और", "और", ", और", "और हाँ", "।", ",", "", "?", "साथ ही", "फिर"],
    "mr": ["आणि", "आणि", ", आणि", ".", ",", "", "तसंच"],
}
OPENERS = {
    "en": "hi|hello|hello ,|sir|please|um|hey|actually|excuse me|dear sir ,|good morning|sorry|listen|so|bro".split(
        "|"
    ),
    "hi-Latn": "bhai|bhaiya|sir|sir ji|hello|hi|namaste|are|arre yaar|suno|yaar|plz|umm|madam|dekho|sorry|oye".split(
        "|"
    ),
    "hi": "भाई|भैया|सर|सर जी|हेलो|नमस्ते|नमस्कार ,|अरे|सुनिए|यार|कृपया|मैडम|देखिए|वो".split("|"),
    "mr": "नमस्कार|दादा|अहो|कृपया|सर|हॅलो".split("|"),
}
CLOSERS = {
    "en": "please|pls|plz|sir|bro|!|? ?|...|.|🙏|thanks".split("|"),
    "hi-Latn": "bhai|bhaiya|sir|ji|plz|pls|please|yaar|!|? ?|...|.|🙏".split("|"),
    "hi": "भाई|भैया|सर|जी|प्लीज|यार|!|।|...|🙏".split("|"),
    "mr": "प्लीज|दादा|सर|!|.|🙏".split("|"),
}
PUNCTUATION = set(",.?!।")


def meant(example: Example) -> set[str]:
    """Its commands, without those that only qualify another."""
    return {command for command, share in example.commands.items() if share > 0.5 and command not in QUALIFIERS}


def is_request(example: Example) -> bool:
    commands = meant(example)
    return example.question == "none" and bool(commands) and commands <= {*REQUESTS, "emergency", "human", "distress"}


def under_other_question(example: Example, chance: random.Random) -> Example:
    """The same, where its meaning depends on the question."""
    commands = meant(example)
    is_short = len(example.words) < SHORTEST_REQUEST
    if commands and commands <= STOCK_REPLIES and is_short and set(example.tags) == {"O"}:
        return replace(example, question=chance.choice(QUESTIONS))
    if commands == {"inform"} and "B-not" in example.tags and example.question in CORRECTION_QUESTIONS:
        return replace(example, question=chance.choice(CORRECTION_QUESTIONS))
    if example.question not in PLAIN_QUESTIONS or not commands <= SIDE_REMARKS.keys():
        return example
    if is_short and commands & {*REQUESTS, "out_of_scope"}:
        return example
    unfit = " ".join(SIDE_REMARKS[command] for command in commands).split()
    return replace(example, question=chance.choice([question for question in QUESTIONS if question not in unfit]))


def bare_answer(value: Example, chance: random.Random) -> Example:
    question, role = chance.choice(BARE_ANSWERS[value.part])
    tags = [f"{'I' if at else 'B'}-{role}" for at in range(len(value.words))]
    return replace(value, question=question, commands=only(["inform"]), tags=tags)


def is_traveller(example: Example) -> bool:
    """Whether it is little but one traveller's name and age."""
    is_one = example.tags.count("B-name") == example.tags.count("B-age") == 1 and example.tags.count("O") <= 2
    return is_one and example.question == "travellers" and meant(example) == {"inform"} and "B-not" not in example.tags


def plain_words(text: str, language: str) -> Example:
    words = text.split()
    shapes = [LOWER_CASE if word.upper() != word else NO_CASE for word in words]
    return Example(words, shapes, language, tags=["O"] * len(words))


def both(first: Example, second: Example, chance: random.Random, joiners: list[str] | None = None) -> Example:
    joiner = plain_words(chance.choice(joiners or JOINERS[first.language]), first.language)
    commands = {}
    for command in COMMANDS:
        shares = [part.commands.get(command) for part in (first, second)]
        if 1 in shares or None not in shares:
            commands[command] = float(1 in shares)
    return replace(joined([first, joiner, second]), commands=commands)


def with_politeness(example: Example, chance: random.Random) -> Example:
    """A greeting or a form of address beside a command does not count."""
    language = example.language
    if chance.random() < 0.55:
        opener = plain_words(chance.choice(OPENERS[language]), language)
        return replace(joined([opener, example]), question=example.question, commands=example.commands)
    return joined([example, plain_words(chance.choice(CLOSERS[language]), language)])


def without_punctuation(example: Example) -> Example:
    """A short cry keeps its marks, which alone tell "help!!!" from "help"."""
    if meant(example) == {"emergency"} and "!" in example.words[:SHORTEST_REQUEST]:
        return example
    words = zip(example.words, example.shapes, example.tags, strict=True)
    kept = [word for word in words if word[0] not in PUNCTUATION or word[2][0] in "BI"]
    return with_words(example, kept) if kept else example


def without_handles(example: Example) -> Example:
    """Only tweets have handles and links, which would give them away."""
    words = list(zip(example.words, example.shapes, example.tags, strict=True))
    kept = [
        word for at, word in enumerate(words) if word[0] not in ("@", "http") and (not at or words[at - 1][0] != "@")
    ]
    return with_words(example, kept) if kept else example

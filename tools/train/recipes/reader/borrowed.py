"""Gives the reader's labels to texts that were labelled for another purpose, as far as their labels can tell."""

from collections import Counter
from dataclasses import replace

from recipes.reader.labels import PLACE_ROLES, QUALIFIERS, REQUESTS, only
from recipes.rows import UNKNOWN, Example

# The commands that a message with one intent may have too.
UNSETTLED = {
    "inform": ["add_traveller", "remove_traveller"],
    "deny": ["wait"],
    "emergency": ["complaint", "human"],
}
# These have no values, whatever their words.
WITHOUT_VALUES = {"greeting", "thanks", "affirm", "deny"}
# A word may be a value if it is part of one in this share of its uses.
VALUE_SHARE = 0.08


def value_words(marked: list[Example]) -> set[str]:
    """The words that are often part of a value other than a place."""
    pairs = [pair for example in marked for pair in zip(example.words, example.tags, strict=True)]
    uses = Counter(word for word, _ in pairs)
    inside = Counter(word for word, tag in pairs if tag != "O" and tag[2:] not in PLACE_ROLES)
    return {word for word, count in inside.items() if count >= VALUE_SHARE * uses[word]}


def from_intent(example: Example, values: set[str] | None) -> Example:
    """Its stations have no roles, and of its other words only trains and plain words are settled.

    A word is plain if it is not among `values`. Without them, none is.
    """
    intent = example.intent

    def tag(word: str, marked: str) -> str:
        if intent in WITHOUT_VALUES:
            return "O"
        if marked.endswith("LOC"):
            return marked
        if intent == "inform":
            return UNKNOWN
        if marked.endswith("ORG"):
            return marked.replace("ORG", "train")
        is_plain = values is not None and word not in values and not any(map(str.isdigit, word))
        return "O" if is_plain and example.tags and intent != "out_of_scope" else UNKNOWN

    tags = list(map(tag, example.words, example.tags or ["O"] * len(example.words)))
    unsettled = UNSETTLED.get(intent, []) + (QUALIFIERS if intent in (*REQUESTS, "inform", "emergency") else [])
    return replace(example, question="none", commands=only([intent], unsettled), tags=tags)


def from_comment(example: Example) -> Example:
    """Talk of films or politics, which is nothing for the assistant."""
    return from_intent(replace(example, intent="out_of_scope", tags=[]), None)


def from_post(example: Example) -> Example:
    """A post from the moderation examples on distress, or its harmless look-alike."""
    is_distress = example.harms["self_harm"] > 0.5
    commands = only(["distress"], ["emergency"]) if is_distress else {"distress": 0.0}
    return replace(example, question="none", commands=commands, tags=[UNKNOWN] * len(example.words))

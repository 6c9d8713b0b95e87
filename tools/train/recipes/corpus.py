"""The sets as examples, with every text that any set holds out kept out of training."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from recipes.hashes import cached, fingerprint
from recipes.paths import LABELS, RECIPES, WORD_SPLITTING
from recipes.rows import STOCK_REPLY_WORDS, SURPLUS, Example, Row, Split, wording
from recipes.sets.catalogue import READERS, read_rows, set_folder
from recipes.sets.labels import KINDS, label_file
from recipes.words import to_examples

Value = TypeVar("Value")
# No model sees these apps' reviews, so that they can measure it on an app that is new to it.
UNSEEN_APPS = {"Swiggy", "Instamart"}


def is_test(row: Row) -> bool:
    return row.split == "test" or row.source in UNSEEN_APPS


def is_stock_reply(example: Example) -> bool:
    """Every writer has "haan" and "kal", and a reader that never saw them would be of no use."""
    return bool(example.question) and example.split == "train" and len(example.words) <= STOCK_REPLY_WORDS


class Corpus:
    def __init__(self, data: Path, cache: Path, is_allowed: Callable[[str], bool]) -> None:
        self.data, self.cache, self.is_allowed = data, cache, is_allowed
        self.loaded: dict[str, list[Example]] = {}
        # The sets that have given training rows, for the cards.
        self.used: set[str] = set()

    @cached_property
    def code(self) -> str:
        return fingerprint(RECIPES / "sets", RECIPES / "rows.py", RECIPES / "words.py", Path(__file__), *WORD_SPLITTING)

    def from_rows(self, name: str, kind: str, convert: Callable[[list[Row]], Value]) -> Value:
        key = fingerprint(self.code, set_folder(self.data, name), *(label_file(LABELS, each, name) for each in KINDS))
        path = self.cache / f"{name.replace('/', '-')}-{kind}-{key}.pickle"
        return cached(path, lambda: convert([row for row in read_rows(self.data, name) if row.part != SURPLUS]))

    @cached_property
    def held_out(self) -> dict[Split, set[str]]:
        """For training and for development, the wordings that it must not see."""

        def wordings(rows: list[Row]) -> list[tuple[str, bool]]:
            return [(wording(row.text), is_test(row)) for row in rows if row.split == "dev" or is_test(row)]

        present = [name for name in READERS if set_folder(self.data, name).exists()]
        found = [each for name in present for each in self.from_rows(name, "held-out", wordings)]
        return {"train": {text for text, _ in found}, "dev": {text for text, is_for_test in found if is_for_test}}

    def load(self, name: str) -> list[Example]:
        def distinct(rows: list[Row]) -> list[Example]:
            kept = {(row.text, row.split, row.terms is None, row.question): row for row in rows if not is_test(row)}
            return to_examples(list(kept.values()))

        if name not in self.loaded:
            found = self.from_rows(name, "examples", distinct)
            self.loaded[name] = [
                each for each in found if is_stock_reply(each) or each.wording not in self.held_out[each.split]
            ]
        return self.loaded[name]

    def examples(self, names: str, split: Split, languages: str = "") -> list[Example]:
        """`names` and `languages` are lists with spaces between. A set that was left out gives nothing."""
        wanted, found = languages.split(), []
        for name in filter(self.is_allowed, names.split()):
            own = [each for each in self.load(name) if each.split == split and (not wanted or each.language in wanted)]
            if own and split == "train":
                self.used.add(name)
            found += own
        return found

    def without_held_out(self, examples: list[Example]) -> list[Example]:
        """For texts made by rule, which may happen to be ones that a set holds out."""
        return [example for example in examples if example.wording not in self.held_out["train"]]

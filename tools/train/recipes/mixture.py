"""Draws a task's training stream from the sets, with noisy copies."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from recipes.job import Job
from recipes.noise import dictated, recased, respelt, with_other_digits
from recipes.romanizer import Romanizer
from recipes.rows import Example

DEVELOPMENT_ROWS = 500


@dataclass(frozen=True)
class Share:
    """Examples of some sets, whose names have spaces between: so many rows, or so many passes over them all."""

    names: str
    rows: int = 0
    passes: float = 0
    languages: str = ""
    # The fraction that changes script or spelling.
    respelt: float = 0
    # Whether Hinglish is first written in Devanagari. A copy that is then respelt comes back in other spellings.
    dictated: bool = False
    longest: int = 90
    # Draws every language and label equally often.
    balanced: bool = False
    only: Callable[[Example], object] = bool


def balance_key(example: Example) -> tuple[str, str, bool]:
    return example.language, example.sentiment, any(share > 0.5 for share in example.harms.values())


class Mixer:
    """Draws the examples that `is_usable` accepts, `amount` times as many as the shares say."""

    def __init__(self, job: Job, purpose: str, is_usable: Callable[[Example], object], amount: float) -> None:
        self.job, self.is_usable = job, is_usable
        self.amount = amount * job.scale
        self.romanizer: Romanizer = job.romanizer(f"{purpose} {amount}")
        self.chance = self.romanizer.random

    def count(self, rows: float) -> int:
        return round(rows * self.amount)

    def pool(self, share: Share) -> list[Example]:
        found = self.job.corpus.examples(share.names, "train", share.languages)
        return [
            each for each in found if len(each.words) <= share.longest and self.is_usable(each) and share.only(each)
        ]

    def sample(self, pool: list[Example], rows: float) -> list[Example]:
        """No example comes twice before all have come once."""
        count = self.count(rows)
        return pool * (count // len(pool)) + self.chance.sample(pool, count % len(pool)) if pool else []

    def noisy(self, examples: list[Example], share: float) -> list[Example]:
        varied = (with_other_digits(recased(example, self.chance), self.chance) for example in examples)
        return [respelt(each, self.romanizer) if self.chance.random() < share else each for each in varied]

    def draw_share(self, share: Share) -> list[Example]:
        pool = self.pool(share)
        rows = share.rows or share.passes * len(pool)
        if share.dictated:
            # Nothing here checks the terms of the sets that the transliterator learned from.
            return [] if self.job.commercial else self.noisy(dictated(self.sample(pool, rows)), share.respelt)
        if not share.balanced:
            return self.noisy(self.sample(pool, rows), share.respelt)
        kinds = Counter(map(balance_key, pool))
        groups = ([each for each in pool if balance_key(each) == kind] for kind in kinds)
        return self.noisy([each for group in groups for each in self.sample(group, rows / len(kinds))], share.respelt)

    def draw(self, shares: list[Share]) -> list[Example]:
        return [example for share in shares for example in self.draw_share(share)]

    def development(self, share: Share) -> list[Example]:
        """A trial run on a fraction of the rows is also judged on that fraction."""
        found = self.job.corpus.examples(share.names, "dev", share.languages)
        usable = [each for each in found if self.is_usable(each) and share.only(each)]
        count = max(1, round((share.rows or DEVELOPMENT_ROWS) * min(1, self.job.scale)))
        return usable if len(usable) <= count else [usable[index * len(usable) // count] for index in range(count)]

"""What a task that trains with the trunk must say about itself."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import torch

from recipes.batches import WINDOW, Pieces, Splitter, grouped, piece_count
from recipes.heads import Batch, Head
from recipes.job import Job
from recipes.mixture import Mixer, Share
from recipes.network import LayerShape
from recipes.rows import Example

PIECES_IN_BATCH = 768
# The share of training texts whose words are split in other places too.
SPLIT_OTHERWISE = 0.2
# The sets whose texts we have labelled. Each task takes from them the rows that have its kind of label.
REAL_SETS = """sentiment/app-reviews-hinglish sentiment/app-reviews-india sentiment/meesho-reviews-english
sentiment/meesho-reviews-hinglish sentiment/product-reviews-india railway/railminindia-tweets
language/youtube-cooking-hinglish language/hinglish-sarcasm-comments language/iiith-2018-tweets moderation/hasoc-hindi
moderation/bullyexplain moderation/hasoc-ichcl moderation/reddit-hinglish moderation/thar moderation/trac-hindi"""
# We have labelled these too, for sentiment and entities. They are drawn and measured apart.
MARATHI_TWEETS = "moderation/mold-marathi"


def labelled(kind: str) -> Callable[[Example], bool]:
    return lambda example: kind in example.labelled


def in_files(*topics: str) -> Callable[[Example], bool]:
    """Accepts the written examples whose file has one of these words in its name."""
    return lambda example: any(topic in example.part for topic in topics)


@dataclass(frozen=True)
class Task:
    name: str
    is_usable: Callable[[Example], object]
    # The examples that it learns from along with the trunk.
    lessons: Callable[[Mixer], list[Example]]
    development: dict[str, Share]
    head: Callable[[Job, LayerShape], Head]
    # The right answers of a batch, given the examples and the trunk's inputs.
    answers: Callable[[Job, list[Example], Batch], Batch]
    # Other heads that learn from its batches, at little cost.
    also_teaches: tuple[str, ...] = ()
    by_word: bool = False
    # A shorter text counts as this long, so that very short ones do not all fall into a few huge batches.
    least_pieces: int = 0

    def mixer(self, job: Job, amount: float = 1) -> Mixer:
        return Mixer(job, self.name, self.is_usable, amount)

    def development_sets(self, job: Job) -> dict[str, list[Example]]:
        mixer = self.mixer(job)
        return {name: found for name, share in self.development.items() if (found := mixer.development(share))}

    def groups(
        self, examples: list[Example], splitter: Splitter, chance: random.Random | None = None
    ) -> list[list[tuple[Example, Pieces]]]:
        """The examples that fit the window, in groups of like length. With `chance`, some get other splits."""

        def split(words: list[str]) -> Pieces:
            is_noisy = chance and chance.random() < SPLIT_OTHERWISE
            return splitter.split_otherwise(words, chance) if chance and is_noisy else splitter.split(words)

        alike: dict[int, list[tuple[Example, Pieces]]] = {}
        for example in examples:
            if piece_count(pieces := split(example.words)) <= WINDOW:
                alike.setdefault(len(example.words) if self.by_word else 0, []).append((example, pieces))
        order = chance or random.Random(0)
        return [
            group
            for texts in alike.values()
            for group in grouped(
                texts, lambda text: max(self.least_pieces, piece_count(text[1])), PIECES_IN_BATCH, order
            )
        ]

    def batch(self, job: Job, group: list[tuple[Example, Pieces]], splitter: Splitter) -> Batch:
        inputs = splitter.inputs([pieces for _, pieces in group])
        return inputs | self.answers(job, [example for example, _ in group], inputs)


def tag_numbers(sentences: list[list[str]], names: list[str]) -> torch.Tensor:
    """A tag that is none of `names` becomes -1."""
    numbers = {name: number for number, name in enumerate(names)}
    return torch.tensor([[numbers.get(tag, -1) for tag in tags] for tags in sentences])

"""What the branch for the railway assistant's intents learns from."""

import re
from dataclasses import replace
from functools import cache

import torch

from recipes.augment import name_swapper, with_other_names, with_words
from recipes.heads import Batch, Classifier
from recipes.job import Job
from recipes.mixture import Mixer, Share
from recipes.paths import EXAMPLES
from recipes.rows import NO_CASE, Example
from recipes.sets.written import messages
from recipes.tasks.task import Task

WRITTEN = Share("examples/chat", passes=0.8)
VARIED_PASSES = 1.2
SHARES = [
    WRITTEN,
    Share("railway/clinc150", 1_500, respelt=0.1),
    Share("railway/hinglish-top", 400, respelt=0.2),
    Share("railway/massive-hi-en", 700, respelt=0.5),
]
COMPLAINTS = Share("railway/railminindia-tweets", 380)


@cache
def intents() -> list[str]:
    return sorted({row.intent for row in messages(EXAMPLES / "chat")})


def without_handles(example: Example) -> Example:
    """Only the complaints have handles and links, which would give them away."""
    words = re.sub(r"@ \S+|\bhttp\b", "", " ".join(example.words)).split() or example.words
    return Example(words, [NO_CASE] * len(words), example.language, intent=example.intent)


def lessons(mixer: Mixer) -> list[Example]:
    """With copies that have other stations and trains, another script or spelling, and little punctuation."""
    written = mixer.pool(WRITTEN)
    swap = name_swapper(written, mixer.chance)

    def varied(example: Example) -> Example:
        copy = with_other_names(example, swap)
        words = list(zip(copy.words, copy.shapes, copy.tags, strict=True))
        return with_words(
            copy, [word for word in words if word[0] not in ",.?!।" or mixer.chance.random() < 0.3] or words
        )

    copies = mixer.noisy([*map(varied, mixer.sample(written, VARIED_PASSES * len(written)))], 0.9)
    return [*mixer.draw(SHARES), *copies, *map(without_handles, mixer.draw([COMPLAINTS]))]


def answers(job: Job, examples: list[Example], inputs: Batch) -> Batch:
    return {"labels": torch.tensor([intents().index(example.intent) for example in examples])}


TASK = Task(
    "railway-intents",
    is_usable=lambda example: example.intent,
    lessons=lessons,
    development={"written": replace(WRITTEN, rows=1_500), "clinc": Share("railway/clinc150")},
    head=lambda job, shape: Classifier(shape, intents()),
    answers=answers,
)

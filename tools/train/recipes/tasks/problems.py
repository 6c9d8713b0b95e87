"""What the branch that names a review's problems learns from."""

import random
from dataclasses import replace

import numpy as np
import torch

from recipes.augment import joined
from recipes.heads import Batch, ProblemFinder
from recipes.job import Job
from recipes.mixture import Mixer, Share
from recipes.rows import PROBLEMS, Example
from recipes.tasks import sentiment
from recipes.tasks.task import REAL_SETS, Task

LANGUAGES = ["hi", "en"]
SHARES = [
    Share(REAL_SETS, passes=3.6, respelt=0.35),
    # Few real reviews are in Devanagari.
    Share(REAL_SETS, passes=2.4, languages="hi-Latn", respelt=0.4, dictated=True),
    # Most reviews name no problem, so those that do come more often.
    Share(REAL_SETS, passes=1.6, respelt=0.5, only=lambda example: any(example.problems)),
    Share("examples/problems", passes=5, respelt=0.6),
]
LONG_REVIEWS = 12_000
# Of those, the share that hides a complaint. Real praise so seldom does that the model would stop looking.
WITH_COMPLAINT = 0.7


def among_others(reviews: list[Example], count: int, chance: random.Random) -> list[Example]:
    """A complaint counts as much before or after praise as it does alone."""
    calm = [review for review in reviews if not any(review.problems)]
    complaints = [review for review in reviews if any(review.problems)]
    longer = []
    for _ in range(count if calm and complaints else 0):
        review = chance.choice(complaints if chance.random() < WITH_COMPLAINT else calm)
        parts = chance.choices(calm, k=chance.randint(1, chance.choice([4, 12])))
        parts.insert(chance.randint(0, len(parts)), review)
        longer.append(replace(joined(parts), sentiment=""))
    return longer


def lessons(mixer: Mixer) -> list[Example]:
    reviews = mixer.draw(SHARES)
    short = [review for review in reviews if len(review.words) <= 20]
    return [*reviews, *among_others(short, mixer.count(LONG_REVIEWS), mixer.chance)]


def long_development(job: Job) -> dict[str, list[Example]]:
    mixer = TASK.mixer(job)
    long = among_others(mixer.development(TASK.development["real"]), mixer.count(600), mixer.chance)
    return {"long": long} if long else {}


def answers(job: Job, examples: list[Example], inputs: Batch) -> Batch:
    # The row after the last word stays empty, for the pieces whose owner is -1.
    by_word = np.zeros((len(examples), max(len(each.words) for each in examples) + 1, len(PROBLEMS)), dtype=bool)
    for row, example in enumerate(examples):
        for index, kinds in enumerate(example.problems):
            for kind in kinds:
                by_word[row, index, PROBLEMS.index(kind)] = True
    by_piece = torch.from_numpy(by_word)[torch.arange(len(examples))[:, None], inputs["owners"]]
    return {"problems": by_piece} | sentiment.TASK.answers(job, examples, inputs)


TASK = Task(
    "problems",
    is_usable=lambda example: example.problems,
    lessons=lessons,
    development={"real": Share(REAL_SETS, 2_000), "written": Share("examples/problems")},
    head=lambda job, shape: ProblemFinder(shape, PROBLEMS),
    answers=answers,
    also_teaches=("sentiment",),
)

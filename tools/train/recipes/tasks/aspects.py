"""What the aspect tagger learns from."""

import torch

from recipes.augment import paragraphs
from recipes.heads import AspectFinder, Batch
from recipes.job import Job
from recipes.mixture import Mixer, Share
from recipes.rows import SENTIMENTS, SPAN_TAGS, UNKNOWN, Example
from recipes.tasks.denials import denials
from recipes.tasks.task import Task, tag_numbers
from recipes.words import to_examples

SHARES = [
    Share("sentiment/iitp-hindi-reviews", passes=4, respelt=0.35, longest=70),
    Share("examples/aspects", passes=1.6, respelt=0.4),
    # Many real reviews are a word or two of praise or blame, with no aspect.
    Share("examples/aspects", 1_200, respelt=0.5, longest=5),
    Share("sentiment/absa-mix-hinglish sentiment/m-absa", 600, respelt=0.7, longest=24),
]
PARAGRAPHS = 1_200
DENIALS = 3_500


def lessons(mixer: Mixer) -> list[Example]:
    examples = mixer.draw(SHARES)
    examples += paragraphs([each for each in examples if each.evidence], mixer.count(PARAGRAPHS), mixer.chance)
    made = to_examples(denials(mixer.count(DENIALS), mixer.chance))
    return examples + mixer.noisy(mixer.job.corpus.without_held_out(made), 0.7)


def span_numbers(sentences: list[list[str]]) -> torch.Tensor:
    return tag_numbers([[tag if tag == "O" else f"{tag[0]}-span" for tag in tags] for tags in sentences], SPAN_TAGS)


def answers(job: Job, examples: list[Example], inputs: Batch) -> Batch:
    terms = span_numbers([example.terms for example in examples])
    return {
        "shapes": torch.zeros_like(terms),
        "terms": terms,
        "evidence": span_numbers([example.evidence or [UNKNOWN] * len(example.words) for example in examples]),
        "polarities": tag_numbers([[tag[2:] for tag in example.terms] for example in examples], SENTIMENTS),
    }


TASK = Task(
    "aspects",
    is_usable=lambda example: example.terms,
    lessons=lessons,
    development={"iitp": Share("sentiment/iitp-hindi-reviews", 600), "written": Share("examples/aspects")},
    head=lambda job, shape: AspectFinder(shape),
    answers=answers,
    by_word=True,
)

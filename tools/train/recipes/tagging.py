"""What the two entity recipes share: their data, and training a tagger on it."""

import random
import re
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from recipes.augment import paragraphs, with_other_names
from recipes.batches import grouped
from recipes.job import Job
from recipes.loop import train
from recipes.mixture import Share, draw_all
from recipes.rows import UNKNOWN, Example
from recipes.tagger import Crf, allowed_tags

SHARES = [
    Share("ner/hiner", 5_800, longest=90),
    Share("ner/hiner", 4_000, romanized=1, longest=50, plain=0.4),
    Share("ner/hinglish-tweets", 4_400, romanized=0.5),
    Share("ner/il-ner", 2_500, "hi", romanized=0.2, plain=0.15),
    Share("ner/il-ner", 5_000, "ur or te", longest=40, plain=0.15),
    Share("ner/ijcnlp2008-hi", 1_500, longest=40, plain=0),
    Share("ner/bengali-news-ner", 2_800, plain=0.5),
    Share("ner/wikiann", 6_000, "hi mr gu pa ta te ml", longest=20, balanced=True),
    Share("ner/en-worldwide-newswire", 4_000, longest=50, plain=0.2),
    Share("ner/legal-ner-en", 400, longest=60),
    Share("examples/entities", 5_000, romanized=0.35),
    # Everyday sentences with no names, in the languages that the sets above show only as titles.
    Share("examples/parallel", 1_500, "mr bn ta te kn ml", romanized=0.15),
]
SWAPPED = [
    Share("ner/hiner", 6_000, romanized=0.15, plain=0),
    Share("examples/entities", 3_500, romanized=0.3, plain=0),
]
DEVELOPMENT = ["ner/hiner", "ner/hinglish-tweets", "examples/entities"]
PARAGRAPHS = 1_200
WORDS_IN_BATCH = 600

Emit = Callable[[list[Example]], Tensor]


def training_examples(job: Job, stage: int = 2) -> list[Example]:
    romanizer = job.romanizer(stage)
    examples = draw_all(job.corpus, SHARES, romanizer, job.scale)
    examples += with_other_names(job.corpus, SWAPPED, romanizer, job.scale)
    return examples + paragraphs(examples, round(PARAGRAPHS * job.scale), romanizer.random)


def development_sets(job: Job) -> dict[str, list[Example]]:
    return {name: job.corpus.development(name, job.scale) for name in DEVELOPMENT}


def batches_of(examples: list[Example], seed: int) -> list[list[Example]]:
    return grouped(examples, lambda example: len(example.words), WORDS_IN_BATCH, random.Random(seed), exact=True)


def shapes_of(batch: list[Example]) -> Tensor:
    return torch.tensor([example.shapes for example in batch])


def entities_in(tags: list[str]) -> set[tuple[int, str]]:
    letters = "".join(tag[2] if tag[0] == "B" else tag[2].lower() if tag[0] == "I" else "." for tag in tags)
    return {(found.start(), found[0]) for found in re.finditer("[A-Z][a-z]*", letters)}


def development_f1(examples: list[Example], emit: Emit, crf: Crf) -> float:
    right = total = 0
    for batch in batches_of([example for example in examples if UNKNOWN not in example.tags], 0):
        for example, tags in zip(batch, crf.decode(emit(batch)), strict=True):
            expected, predicted = entities_in(example.tags), entities_in(tags)
            right, total = right + 2 * len(expected & predicted), total + len(expected) + len(predicted)
    return right / max(total, 1)


def train_tagger(
    model: nn.Module,
    crf: Crf,
    emit: Emit,
    epochs: list[list[Example]],
    development: dict[str, list[Example]],
    checkpoint: Path,
    rate: float = 2e-3,
) -> None:
    sparse = [module.weight for module in model.modules() if isinstance(module, nn.Embedding) and module.sparse]
    dense = [weight for weight in model.parameters() if not any(weight is other for other in sparse)]
    optimizers: list[torch.optim.Optimizer] = [torch.optim.AdamW(dense, lr=rate, weight_decay=0.05, fused=True)]
    optimizers += [torch.optim.SparseAdam([weight], lr=2 * rate) for weight in sparse]
    train(
        model,
        optimizers,
        [batch for seed, examples in enumerate(epochs) for batch in batches_of(examples, seed)],
        lambda batch: {"entities": crf.loss(emit(batch), allowed_tags([example.tags for example in batch]))},
        checkpoint,
        lambda: " ".join(f"{name} F1 {development_f1(found, emit, crf):.3f}" for name, found in development.items()),
    )

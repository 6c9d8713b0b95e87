"""Recipe: the aspect tagger on the trunk."""

import random

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.augment import paragraphs
from recipes.denials import denials
from recipes.export.folder import finish_folder
from recipes.export.graph import input_ranges
from recipes.export.taggers import decoding_settings, trunk_tagger_graph
from recipes.frozen import FrozenTrunk
from recipes.job import LEXICONS, Job
from recipes.loop import train
from recipes.mixture import Share, draw_all, romanized
from recipes.rows import SENTIMENTS, UNKNOWN, Example
from recipes.sets.corpus import ASPECT_READERS, load_corpus
from recipes.tagger import Crf, Tagger, allowed_tags
from recipes.tagging import batches_of, entities_in
from recipes.words import examples_of

SHARES = [
    Share("sentiment/iitp-hindi-reviews", 3_800, longest=70),
    Share("sentiment/iitp-hindi-reviews", 3_800, romanized=1, longest=50),
    Share("examples/aspects", 4_400, longest=90),
    # Many real reviews are a word or two of praise or blame, with no aspect.
    Share("examples/aspects", 2_000, romanized=0.5, longest=5),
    Share("examples/aspects", 4_000, "hi hi-Latn en", romanized=1, longest=40),
    Share("examples/aspects", 1_600, "hi", romanized=1),
    Share("sentiment/m-absa", 1_500, "hi", romanized=0.7, longest=30),
    Share("sentiment/m-absa", 1_500, "en", longest=30),
    Share("sentiment/absa-mix-hinglish", 2_000, romanized=0.8, longest=30, plain=0.3),
]
DEVELOPMENT = ["sentiment/iitp-hindi-reviews", "examples/aspects"]
SPAN_TAGS = ["O", "B-span", "I-span"]
EPOCHS, PARAGRAPHS, DENIALS = 5, 600, 3_000
ABOUT = """Finds the things that a review judges, each with its polarity and the words that say so: a BiLSTM and two
CRFs that read four layers of the [trunk](../trunk/README.md), whose data counts too. Only the written examples mark
evidence."""


def as_spans(tags: list[str]) -> list[str]:
    return [tag if tag in ("O", UNKNOWN) else f"{tag[0]}-span" for tag in tags]


class AspectTagger(nn.Module):
    """Each word gets three scores each for terms, for evidence and for polarity."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.tagger = Tagger(features, width=256, hidden=160, dropout=0.3, outputs=9)
        # Case says nothing about aspects.
        self.tagger.shapes.weight.requires_grad_(False).zero_()
        self.terms, self.evidence = Crf(SPAN_TAGS), Crf(SPAN_TAGS)

    def forward(self, features: Tensor) -> tuple[Tensor, ...]:
        return self.tagger(features, torch.zeros(features.shape[:2], dtype=torch.long)).split(3, -1)

    def losses(self, features: Tensor, batch: list[Example]) -> dict[str, Tensor]:
        terms, evidence, polarity = self(features)
        labels = [SENTIMENTS.index(tag[2:]) if tag[2:] in SENTIMENTS else -1 for each in batch for tag in each.tags]
        wrong = functional.cross_entropy(
            polarity.flatten(0, 1), torch.tensor(labels), ignore_index=-1, reduction="sum", label_smoothing=0.05
        )
        return {
            "terms": self.terms.loss(terms, allowed_tags([as_spans(each.tags) for each in batch], SPAN_TAGS)),
            "evidence": self.evidence.loss(
                evidence, allowed_tags([as_spans(each.evidence) for each in batch], SPAN_TAGS)
            ),
            "polarity": 1.5 * wrong / len(labels),
        }

    def report(self, batches: list[tuple[Tensor, list[Example]]]) -> str:
        matched = total = agreed = terms = 0
        for features, batch in batches:
            emissions, _, polarity = self(features)
            for example, tags, labels in zip(batch, self.terms.decode(emissions), polarity.argmax(-1), strict=True):
                expected, found = (
                    entities_in([tag.upper() for tag in each]) for each in (as_spans(example.tags), tags)
                )
                matched, total = matched + 2 * len(expected & found), total + len(expected) + len(found)
                agreed += sum(example.tags[start][2:] == SENTIMENTS[labels[start]] for start, _ in expected)
                terms += len(expected)
        return f"term F1 {matched / max(total, 1):.3f} polarity {agreed / max(terms, 1):.3f}"


def train_aspects(job: Job) -> None:
    trunk = FrozenTrunk(job, "aspects")
    corpus = load_corpus(job.data, job.work / "aspects.pickle", job.leave_out, ASPECT_READERS)
    examples = draw_all(corpus, SHARES, job.romanizer(stage=6), job.scale)
    written = [example for example in examples if UNKNOWN not in example.evidence]
    examples = trunk.fitting(examples + paragraphs(written, round(PARAGRAPHS * job.scale), random.Random(job.seed)))
    romanizer = job.romanizer(stage=7)
    made = examples_of(denials(round(DENIALS * job.scale), romanizer.random))
    made = [romanized(example, romanizer) if romanizer.random.random() < 0.7 else example for example in made]
    examples += made
    development = {name: trunk.fitting(corpus.development(name, job.scale)) for name in DEVELOPMENT}
    states = trunk.states([*examples, *(example for found in development.values() for example in found)], by_word=True)

    def features_of(batch: list[Example]) -> Tensor:
        return torch.stack([states[tuple(example.words)] for example in batch]).float()

    torch.manual_seed(job.seed)
    model = AspectTagger(next(iter(states.values())).shape[1])
    judged = {
        name: [(features_of(batch), batch) for batch in batches_of(found, 0)] for name, found in development.items()
    }

    def fit(epochs: list[list[Example]], rate: float, stage: str) -> None:
        train(
            model,
            [torch.optim.AdamW(model.parameters(), lr=rate, weight_decay=0.05, fused=True)],
            [batch for seed, some in enumerate(epochs) for batch in batches_of(some, seed)],
            lambda batch: model.losses(features_of(batch), batch),
            job.work / f"{stage}.pt",
            lambda: " ".join(f"{name} {model.report(batches)}" for name, batches in judged.items()),
        )

    fit([examples] * EPOCHS, 2e-3, "aspects")
    # The sets disagree on what a term is, so the last passes leave out the translated ones.
    closest = trunk.fitting(draw_all(corpus, SHARES[:4], job.romanizer(stage=6), job.scale))
    fit([closest + made] * 3, 1e-3, "aspects-last")
    ranges = input_ranges(model, lambda: [model(features_of(batch)) for batch in batches_of(examples, 0)[:100]])
    trunk_tagger_graph(model.tagger, ranges, trunk.window, "aspects").save(job.out / "aspects/model.onnx")
    crfs = {"terms": decoding_settings(model.terms), "evidence": decoding_settings(model.evidence)}
    settings = {"trunk": trunk.checksum, "labels": SENTIMENTS, **crfs}
    finish_folder(job, "aspects", ABOUT, [*(share.name for share in SHARES), LEXICONS], settings)

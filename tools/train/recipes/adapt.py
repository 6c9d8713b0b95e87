"""Adapts the trunk: sentiment and entities together, while romanized text learns the states of its native script."""

import copy
import random
from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.batches import Inputs, grouped
from recipes.job import Job
from recipes.loop import train
from recipes.mixture import Share, draw_all
from recipes.network import TextBranch, TopLayers, Trunk, word_states
from recipes.rows import SENTIMENTS, Example
from recipes.start import Start
from recipes.tagger import Tagger, allowed_tags

SENTIMENT = [
    Share("sentiment/sentimix-hinglish", 16_000),
    Share("sentiment/iitp-hindi-reviews", 9_000, romanized=0.45),
    Share("sentiment/app-reviews-india", 6_000, longest=40, balanced=True),
    Share("sentiment/product-reviews-india", 2_500, longest=36, balanced=True),
    Share("sentiment/hsac-amazon-hindi", 800, romanized=0.8),
    Share("sentiment/m-absa", 3_500, "hi", romanized=0.75, longest=28),
    Share("sentiment/absa-mix-hinglish", 2_500, romanized=0.85, longest=28),
    Share("sentiment/dravidian-codemix", 5_000, longest=20, balanced=True),
    Share("sentiment/telugu-actsa-sentiraama", 1_200, longest=20),
    Share("examples/sentiment", 10_000, "hi hi-Latn en", romanized=0.6),
    Share("examples/sentiment", 7_000, "mr bn ta te kn ml mr-Latn bn-Latn", romanized=0.25),
    Share("examples/parallel", 7_500, "mr bn ta te kn ml", romanized=0.25),
    Share("examples/parallel", 600, "en"),
    Share("railway/hinglish-top", 400),
]
ENTITIES = [
    Share("ner/hiner", 13_000, romanized=0.3, longest=60, plain=0.6),
    Share("ner/hinglish-tweets", 3_000, plain=0.6),
    Share("ner/il-ner", 1_500, "hi", romanized=0.3, plain=0.1),
    Share("ner/il-ner", 2_200, "ur or te", longest=30, plain=0.08),
    Share("ner/bengali-news-ner", 1_500, longest=30, plain=0.3),
    Share("ner/wikiann", 3_000, "hi mr gu pa ta te ml", longest=16, balanced=True),
    Share("ner/en-worldwide-newswire", 2_500, longest=40, plain=0.2),
    Share("examples/entities", 4_500, romanized=0.4),
]
ALIGNMENT = [
    Share("railway/hinglish-top", 2_900),
    Share("railway/massive-hi-en", 5_000, romanized=0.8),
    Share("language/sib200-flores", 1_000, "bn or", longest=30),
    Share("transliteration/dakshina-sentences", 1_200, "hi mr", romanized=0.8, longest=24),
    Share("transliteration/dakshina-sentences", 1_000, "gu pa ur", longest=20),
    Share("moderation/thar", 2_000, romanized=0.9, longest=24),
    Share("examples/parallel", 7_000, "mr bn ta te kn ml", romanized=0.2),
    Share("sentiment/product-reviews-india", 1_000, longest=30),
]
PIECES_IN_BATCH = 640


class Student(nn.Module):
    def __init__(self, start: Start) -> None:
        super().__init__()
        encoder = start.encoder()
        self.trunk = Trunk(encoder, start.embeddings.clone())
        self.sentiment = TextBranch(encoder, len(SENTIMENTS))
        self.tagger = Tagger(len(self.trunk.taps) * encoder.config.hidden_size, width=256, hidden=160, dropout=0.2)


class Lessons:
    """The losses. The teacher is the student as it started."""

    def __init__(self, student: Student, start: Start) -> None:
        self.student, self.splitter = student, start.splitter
        self.teacher = copy.deepcopy(student.trunk).requires_grad_(False)
        self.top = TopLayers(start.encoder()).requires_grad_(False).to(torch.get_default_device())

    def __call__(self, batch: tuple[str, list[Example]]) -> dict[str, Tensor]:
        task, examples = batch
        inputs = self.splitter.inputs([example.words for example in examples])
        taps = self.student.trunk(inputs.ids, inputs.mask)
        losses = self.alignment(examples, inputs, taps[-1], whole_texts=task == "alignment")
        if task == "sentiment":
            labels = torch.tensor([SENTIMENTS.index(example.label) for example in examples])
            logits = self.student.sentiment(taps[-1], inputs.mask)
            losses[task] = functional.cross_entropy(logits, labels, label_smoothing=0.05)
        if task == "entities":
            shapes = torch.tensor([example.shapes for example in examples])
            emissions = self.student.tagger(word_states(taps, inputs.pooling), shapes)
            losses[task] = 4 * self.student.tagger.crf.loss(emissions, allowed_tags([e.tags for e in examples]))
        return losses

    def alignment(
        self, examples: list[Example], inputs: Inputs, states: Tensor, whole_texts: bool
    ) -> dict[str, Tensor]:
        rows = [row for row, example in enumerate(examples) if example.word_for_word or whole_texts]
        if not rows:
            return {}
        anchors = self.splitter.inputs([examples[row].anchor for row in rows])
        wanted = self.teacher(anchors.ids, anchors.mask)[-1]
        losses = {}
        if paired := [index for index, row in enumerate(rows) if examples[row].word_for_word]:
            own = [rows[index] for index in paired]
            words = max(len(examples[row].words) for row in own)
            targets = anchors.pooling[paired, :words] @ wanted[paired]
            real = targets.any(-1)
            given, targets = (inputs.pooling[own, :words] @ states[own])[real], targets[real]
            # All states share one large direction, which would hide their differences.
            similarity = functional.cosine_similarity(given - targets.mean(0), targets - targets.mean(0))
            losses["words"] = (1 - similarity).mean() * len(own) / len(examples)
        if whole_texts:
            similarity = functional.cosine_similarity(self.top(states, inputs.mask), self.top(wanted, anchors.mask))
            losses["embedding"] = 2 * (1 - similarity).mean()
        return losses


def lesson_plan(job: Job, start: Start) -> list[tuple[str, list[Example]]]:
    romanizer = job.romanizer()
    generator = random.Random(job.seed)
    sentiment, entities, alignment = (
        draw_all(job.corpus, shares, romanizer, job.scale) for shares in (SENTIMENT, ENTITIES, ALIGNMENT)
    )
    # A text with nothing to learn from is its own anchor, which holds the checkpoint's answers in place.
    alignment = [each if each.anchor else replace(each, anchor=each.words, word_for_word=True) for each in alignment]

    def pieces(example: Example) -> int:
        return start.splitter.length(example.words)

    plan = [
        *(("sentiment", batch) for batch in grouped(sentiment, pieces, PIECES_IN_BATCH, generator)),
        *(("alignment", batch) for batch in grouped(alignment, pieces, PIECES_IN_BATCH, generator)),
    ]
    # The tagger needs equal word counts; sorting by pieces within them keeps the trunk's padding small.
    for count in sorted({len(example.words) for example in entities}):
        alike = [example for example in entities if len(example.words) == count]
        plan += [("entities", batch) for batch in grouped(alike, pieces, PIECES_IN_BATCH, generator)]
    generator.shuffle(plan)
    return plan


def adapt(job: Job, start: Start) -> Student:
    torch.manual_seed(job.seed)
    student = Student(start).to(torch.get_default_device())
    lessons = Lessons(student, start)
    pretrained = [*student.trunk.layers.parameters(), *student.sentiment.lower.parameters()]
    pretrained += [*student.sentiment.upper.parameters(), *student.trunk.norm.parameters()]
    fresh = [*student.tagger.parameters(), *student.sentiment.head.parameters()]
    # Wider checkpoints need smaller steps.
    rate = 0.035 / start.embeddings.shape[1]
    optimizers: list[torch.optim.Optimizer] = [
        torch.optim.AdamW([{"params": pretrained, "lr": rate}, {"params": fresh, "lr": 1e-3}], fused=True),
        torch.optim.SparseAdam(student.trunk.pieces.parameters(), lr=4e-4),
    ]
    student.trunk.positions.requires_grad_(False)
    train(student, optimizers, lesson_plan(job, start), lessons, job.work / "adapted.pt")
    return student

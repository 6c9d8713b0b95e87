"""Each task's branch with its loss and its development measure. They train with the trunk, and then on its states."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.network import LayerShape, SpottingBranch, TextBranch, TopLayers, word_states
from recipes.rows import SENTIMENTS, SPAN_TAGS, TAGS
from recipes.tagger import Crf, SpellingTagger, Tagger

# The inputs and the right answers of some texts, by name.
Batch = dict[str, Tensor]
# The numerator and the denominator of a measure.
Tally = tuple[float, float]
USUAL_ROWS = 32
TAPPED_LAYERS = 4


def batch_loss(total: Tensor, rows: int) -> Tensor:
    """Between the mean and the sum, so that a row counts about the same among long texts as among short ones."""
    return total / (USUAL_ROWS * rows) ** 0.5


def f1_tally(found: Tensor, expected: Tensor) -> Tally:
    return 2 * float((found & expected).sum()), float(found.sum() + expected.sum())


class Head(nn.Module):
    # Whether it reads each word's tapped states, in batches of one word count, or each piece's top states.
    by_word = False

    def features(self, taps: list[Tensor], batch: Batch) -> Tensor:
        return word_states(taps, batch["owners"]) if self.by_word else taps[-1]

    def loss(self, features: Tensor, batch: Batch) -> Tensor:
        raise NotImplementedError

    def tally(self, features: Tensor, batch: Batch) -> Tally:
        raise NotImplementedError


class Classifier(Head):
    """One label a text, or -1 where it is not settled. Measured by accuracy."""

    def __init__(self, shape: LayerShape, labels: list[str]) -> None:
        super().__init__()
        self.labels = labels
        self.branch = TextBranch(shape, len(labels))

    def loss(self, features: Tensor, batch: Batch) -> Tensor:
        logits = self.branch(features, batch["mask"])
        total = functional.cross_entropy(
            logits, batch["labels"], ignore_index=-1, label_smoothing=0.05, reduction="sum"
        )
        return batch_loss(total, len(logits))

    def tally(self, features: Tensor, batch: Batch) -> Tally:
        return float((self.branch(features, batch["mask"]).argmax(1) == batch["labels"]).sum()), len(features)


class HarmFinder(Head):
    """Measured by the share of posts that are rightly flagged or not. A harm that is not settled is NaN."""

    def __init__(self, shape: LayerShape, labels: list[str]) -> None:
        super().__init__()
        self.branch = SpottingBranch(shape, len(labels))

    def loss(self, features: Tensor, batch: Batch) -> Tensor:
        logits, settled = self.branch(features, batch["mask"]), ~batch["harms"].isnan()
        total = functional.binary_cross_entropy_with_logits(logits[settled], batch["harms"][settled], reduction="sum")
        return batch_loss(total, len(logits))

    def tally(self, features: Tensor, batch: Batch) -> Tally:
        flagged = (self.branch(features, batch["mask"]) > 0).any(1)
        return float((flagged == (batch["harms"] > 0.5).any(1)).sum()), len(features)


class ProblemFinder(Head):
    """Measured by micro F1."""

    def __init__(self, shape: LayerShape, labels: list[str]) -> None:
        super().__init__()
        self.branch = SpottingBranch(shape, len(labels))

    def loss(self, features: Tensor, batch: Batch) -> Tensor:
        logits, spots = self.branch.with_spots(features, batch["mask"])
        evidence, mask = batch["problems"].float(), batch["mask"]
        whole = functional.binary_cross_entropy_with_logits(logits, evidence.amax(1), reduction="sum")
        pieces = functional.binary_cross_entropy_with_logits(spots, evidence, reduction="none").sum(-1)
        return batch_loss(0.6 * whole + 0.6 * ((pieces * mask).sum(1) / mask.sum(1)).sum(), len(logits))

    def tally(self, features: Tensor, batch: Batch) -> Tally:
        return f1_tally(self.branch(features, batch["mask"]) > 0, batch["problems"].any(1))


class Embedder(Head):
    """Measured by the share of texts that lie nearest to their own meaning, of those in their batch."""

    # Likeness to the right answer alone would send every hard word to the same middle; telling a batch apart does not.
    CONTRAST_WEIGHT = 0.1
    CONTRAST_SHARPNESS = 20

    def __init__(self, shape: LayerShape) -> None:
        super().__init__()
        self.branch = TopLayers(shape)

    def likeness(self, features: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """Of each text to each meaning, and of the meanings to one another."""
        found = functional.normalize(self.branch(features, batch["mask"]).float())
        wanted = functional.normalize(batch["meanings"].float())
        with torch.autocast(found.device.type, enabled=False):
            return found @ wanted.T, wanted @ wanted.T

    def loss(self, features: Tensor, batch: Batch) -> Tensor:
        found, wanted = self.likeness(features, batch)
        sharp = self.CONTRAST_SHARPNESS
        contrast = functional.cross_entropy(sharp * found, (sharp * wanted).softmax(1))
        return 3 * (1 - found.diagonal().mean() + self.CONTRAST_WEIGHT * contrast)

    def tally(self, features: Tensor, batch: Batch) -> Tally:
        found, _ = self.likeness(features, batch)
        return float((found.diagonal() >= found.amax(1) - 1e-6).sum()), len(found)


class EntityFinder(Head):
    """Measured by entity F1."""

    by_word = True

    def __init__(self, tagger: Tagger | SpellingTagger) -> None:
        super().__init__()
        self.tagger = tagger
        self.crf = Crf(TAGS)

    def emissions(self, features: Tensor, batch: Batch) -> Tensor:
        return self.tagger(features, batch["shapes"])

    def loss(self, features: Tensor, batch: Batch) -> Tensor:
        return 4 * self.crf.loss(self.emissions(features, batch), batch["tags"]) * fullness(batch)

    def tally(self, features: Tensor, batch: Batch) -> Tally:
        return self.crf.agreement(self.emissions(features, batch), batch["tags"])


class AspectFinder(Head):
    """Each word gets three scores each for terms, for evidence and for polarity. Measured by term F1."""

    by_word = True

    def __init__(self, shape: LayerShape) -> None:
        super().__init__()
        self.tagger = trunk_tagger(shape, 2 * len(SPAN_TAGS) + len(SENTIMENTS))
        # Case says nothing about aspects.
        self.tagger.shapes.weight.requires_grad_(False).zero_()
        self.terms, self.evidence = Crf(SPAN_TAGS), Crf(SPAN_TAGS)

    def loss(self, features: Tensor, batch: Batch) -> Tensor:
        terms, evidence, polarity = self.tagger(features, batch["shapes"]).split(3, -1)
        labels = batch["polarities"].flatten()
        wrong = functional.cross_entropy(
            polarity.flatten(0, 1), labels, ignore_index=-1, reduction="sum", label_smoothing=0.05
        )
        spans = self.terms.loss(terms, batch["terms"]) + self.evidence.loss(evidence, batch["evidence"])
        return 2 * (spans + 1.5 * wrong / len(labels)) * fullness(batch)

    def tally(self, features: Tensor, batch: Batch) -> Tally:
        return self.terms.agreement(self.tagger(features, batch["shapes"])[..., :3], batch["terms"])


def fullness(batch: Batch) -> float:
    """A rare word count makes a small batch, whose few words must not count as much as a full one's."""
    return min(1, batch["shapes"].numel() / 400) ** 0.5


def trunk_tagger(shape: LayerShape, outputs: int) -> Tagger:
    return Tagger(TAPPED_LAYERS * shape.width, width=256, hidden=160, dropout=0.25, outputs=outputs)

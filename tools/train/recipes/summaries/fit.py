"""The fit stage of the summaries."""

from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import torch
from torch import Tensor
from torch.nn import functional

from recipes.fit import load, on_device
from recipes.loop import train
from recipes.summaries.judgment import ROLES, Document
from recipes.summaries.network import SentenceScorer
from recipes.summaries.oracle import rouge2

SENTENCES_IN_WINDOW = 256
# Issues and rulings are few, and are what a reader looks for first.
ROLE_WEIGHTS = {"issue": 4.0, "ruling": 2.0}


@dataclass
class Course:
    scorer: SentenceScorer
    lessons: list[list[Document]]
    development: list[Document]
    # These three hold a row for each sentence, by the document's name.
    vectors: dict[str, Tensor]
    features: dict[str, Tensor]
    targets: dict[str, Tensor]
    rate: float

    def scores(self, document: Document, window: slice = slice(None)) -> Tensor:
        return self.scorer(self.vectors[document.name][window], self.features[document.name][window])

    def loss(self, document: Document) -> Tensor:
        first = int(torch.randint(max(1, len(document.sentences) - SENTENCES_IN_WINDOW + 1), ()))
        window = slice(first, first + SENTENCES_IN_WINDOW)
        scores, wanted = self.scores(document, window), self.targets[document.name][window]
        if document.headnote:
            return functional.binary_cross_entropy_with_logits(scores[:, :2], wanted) * 3
        role_weights = torch.tensor([ROLE_WEIGHTS.get(role, 1.0) for role in ROLES])
        allowed = scores[:, 2:].log_softmax(1).masked_fill(wanted == 0, -1e4).logsumexp(1)
        return -(allowed * role_weights.where(wanted == 1, torch.inf).amin(1)).mean()

    def losses(self, batch: list[Document]) -> dict[str, Tensor]:
        kinds = {
            "roles": [each for each in batch if each.roles],
            "headnotes": [each for each in batch if each.headnote],
        }
        return {kind: torch.stack([*map(self.loss, own)]).sum() / len(batch) for kind, own in kinds.items() if own}

    @torch.no_grad()
    def report(self) -> str:
        self.scorer.eval()
        found = [rouge2(each, self.scores(each)[:, :2].sigmoid().mean(1).tolist()) for each in self.development]
        return f"development ROUGE-2 {100 * mean(found or [0]):.1f}"


def fit(folder: Path, minutes: float | None) -> None:
    course: Course = load(folder / "course.pt")
    course.vectors, course.features, course.targets = map(on_device, (course.vectors, course.features, course.targets))
    scorer = course.scorer.to(torch.get_default_device())
    print(f"At the start: {course.report()}")
    optimizer = torch.optim.AdamW(scorer.parameters(), lr=course.rate, weight_decay=0.1, fused=True)
    train(scorer, [optimizer], course.lessons, course.losses, folder / "checkpoint.pt", course.report, minutes)
    torch.save(scorer.cpu(), folder / "scorer.pt")

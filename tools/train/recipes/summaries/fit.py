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
from recipes.summaries.network import SELECTION_OUTPUTS, PieceStates, SentenceScorer
from recipes.summaries.oracle import rouge2
from recipes.summaries.rearrange import rearranged, with_new_places

SENTENCES_IN_WINDOW = 256
# Issues and rulings are few, and are what a reader looks for first. An argument that is missed misleads.
ROLE_WEIGHTS = {"issue": 2.5, "ruling": 1.5, "argument": 1.5}
SELECTION_WEIGHT = 3
# The cues and the speakers learn from few judgments, and so faster than the layers that selection shares.
SPEAKER_RATE = 2e-3
SPEAKER_PARTS = ("cues.", "lstm.", "speaker_head.", "submission_head.")
REARRANGED_SHARE = 0.5
OUTPUT_PARTS = [SELECTION_OUTPUTS, SELECTION_OUTPUTS + len(ROLES)]
ARGUMENT = ROLES.index("argument")


@dataclass
class Course:
    scorer: SentenceScorer
    lessons: list[list[Document]]
    development: list[Document]
    # These are by the document's name. The tensors hold a row for each sentence.
    vectors: dict[str, Tensor]
    pieces: dict[str, PieceStates]
    features: dict[str, Tensor]
    chosen: dict[str, Tensor]
    roles: dict[str, Tensor]
    rate: float

    def scores(self, document: Document, rows: slice | Tensor = slice(None)) -> Tensor:
        """Indexes, unlike a slice, make a document of their own."""
        name = document.name
        cues = self.scorer.cues(self.pieces[name].only(rows)) if document.roles else None
        features = self.features[name][rows]
        return self.scorer(
            self.vectors[name][rows], with_new_places(features) if isinstance(rows, Tensor) else features, cues
        )

    def document_losses(self, document: Document) -> dict[str, Tensor]:
        first = int(torch.randint(max(1, len(document.sentences) - SENTENCES_IN_WINDOW + 1), ()))
        is_rearranged = bool(document.roles) and bool(torch.rand(()) < REARRANGED_SHARE)
        window = (slice(first, first + SENTENCES_IN_WINDOW), torch.tensor([False]))
        rows, is_borrowed = rearranged(document, self.roles[document.name]) if is_rearranged else window
        selection, roles, submission = self.scores(document, rows).tensor_split(OUTPUT_PARTS, 1)
        losses = {}
        if document.headnote and not is_rearranged:
            wanted = self.chosen[document.name][rows]
            losses["headnotes"] = SELECTION_WEIGHT * functional.binary_cross_entropy_with_logits(selection, wanted)
        if document.roles:
            labelled = self.roles[document.name][rows] == 1
            allowed = labelled.where(~is_borrowed[:, None], torch.arange(len(ROLES)) == ARGUMENT)
            weights = torch.tensor([ROLE_WEIGHTS.get(role, 1.0) for role in ROLES]).where(allowed, torch.inf).amin(1)
            losses["roles"] = -(roles.log_softmax(1).masked_fill(~allowed, -1e4).logsumexp(1) * weights).mean()
            is_argument = labelled[:, ARGUMENT].float()
            losses["submissions"] = functional.binary_cross_entropy_with_logits(submission[:, 0], is_argument)
        return losses

    def losses(self, batch: list[Document]) -> dict[str, Tensor]:
        totals: dict[str, Tensor] = {}
        for kind, loss in (each for document in batch for each in self.document_losses(document).items()):
            totals[kind] = totals.get(kind, 0) + loss / len(batch)
        return totals

    @torch.no_grad()
    def report(self) -> str:
        self.scorer.eval()
        overlaps: list[float] = []
        right: list[float] = []
        for document in self.development:
            selection, roles, _ = self.scores(document).tensor_split(OUTPUT_PARTS, 1)
            if document.headnote:
                overlaps.append(rouge2(document, selection.sigmoid().mean(1).tolist()))
            if document.roles:
                right += self.roles[document.name].gather(1, roles.argmax(1, keepdim=True))[:, 0].tolist()
        return f"development ROUGE-2 {100 * mean(overlaps or [0]):.1f}, roles {100 * mean(right or [0]):.1f}"


def fit(folder: Path, minutes: float | None) -> None:
    course: Course = load(folder / "course.pt")
    tables = (course.vectors, course.features, course.chosen, course.roles)
    course.vectors, course.features, course.chosen, course.roles = map(on_device, tables)
    course.pieces = {name: PieceStates(**on_device(vars(own))) for name, own in course.pieces.items()}
    scorer = course.scorer.to(torch.get_default_device())
    print(f"At the start: {course.report()}")
    shared = [weight for name, weight in scorer.named_parameters() if not name.startswith(SPEAKER_PARTS)]
    speakers = [weight for name, weight in scorer.named_parameters() if name.startswith(SPEAKER_PARTS)]
    groups = [{"params": shared, "lr": course.rate}, {"params": speakers, "lr": SPEAKER_RATE}]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.1, fused=True)
    train(scorer, [optimizer], course.lessons, course.losses, folder / "checkpoint.pt", course.report, minutes)
    torch.save(scorer.cpu(), folder / "scorer.pt")

"""Fits the chance that a sentence which reads like the court's is a party's submission."""

import torch

from recipes.branches.calibration import UNCALIBRATED, platt_scaling
from recipes.summaries.fit import ARGUMENT, OUTPUT_PARTS, Course
from recipes.summaries.judgment import ROLES

COURT_ROLES = [ROLES.index(role) for role in ("statute", "precedent", "reasoning", "ruling", "holding")]


@torch.no_grad()
def submission_weights(course: Course) -> dict[str, float]:
    """Of its log odds in context and by its own wording. Training's judgments would make both look too sure."""
    rows = []
    for document in (each for each in course.development if each.roles):
        _, roles, wording = course.scores(document).tensor_split(OUTPUT_PARTS, 1)
        others = roles.index_fill(1, torch.tensor([ARGUMENT]), -torch.inf)
        context = roles[:, ARGUMENT] - others.logsumexp(1)
        reads_like_court = torch.isin(others.argmax(1), torch.tensor(COURT_ROLES))
        rows.append(
            torch.stack([context, wording[:, 0], course.roles[document.name][:, ARGUMENT]])[:, reads_like_court]
        )
    weights = platt_scaling(*torch.cat(rows, 1).double().numpy()) if rows else UNCALIBRATED
    return dict(zip(("context", "wording", "bias"), weights.round(3).tolist(), strict=True))

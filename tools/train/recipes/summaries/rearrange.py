"""Rearranges a judgment, so that roles are learned from a sentence's words as well as from its place."""

import torch
from torch import Tensor

from recipes.summaries.judgment import ROLES, Document

# The columns of `sentenceFeatures` that depend on a sentence's place and the document's length.
PLACE_COLUMNS = slice(8, 12)
LONGEST_COUNTED = 500
SHORTEST = 8
DROPPED_TITLE_SHARE = 0.8
MOVED_SUBMISSION_SHARE = 0.5
LENGTHENED_SUBMISSION_SHARE = 0.35
MOST_BORROWED = 4
# A sentence with one of these shows by itself that the court is speaking, or answering a party.
COURT_VOICE = {"we", "our", "us", "i", "my", "me", "counsel", "merit", "substance", "force", "accept", "accepted"}
ANSWER_STEMS = ("conten", "argu", "submi", "urge", "plea", "reject")


def unvoiced_reasons(document: Document) -> Tensor:
    """The indexes of the court's reasons that a party could have given in the same words."""
    is_reason = [allowed[0] in ("reasoning", "holding") for allowed in document.roles]
    found = [
        index
        for index, words in enumerate(document.sentences[1:], 1)
        if is_reason[index - 1] and is_reason[index]
        if not any(word in COURT_VOICE or word.startswith(ANSWER_STEMS) for word in words)
    ]
    return torch.tensor(found, dtype=torch.long)


def rearranged(document: Document, roles: Tensor) -> tuple[Tensor, Tensor]:
    """The indexes of a shorter judgment with submissions in unexpected places, and which of them a party has borrowed.

    Often only the first sentence of a run says who is speaking. So a run is cut from its end, and moves as a whole.
    Some submissions go on with the court's own reasons, which then only the speaker tells apart.
    """
    count = len(roles)
    share = min(SHORTEST / count, 1) ** float(torch.rand(()) ** 2)
    starts = (roles[1:] != roles[:-1]).any(1).nonzero()[:, 0] + 1
    reasons = unvoiced_reasons(document)
    placed: list[tuple[float, int, bool]] = []
    for run in torch.arange(count).tensor_split(starts.tolist()):
        first = int(run[0])
        cut, rounding, luck, place, lengthening = torch.rand(5).tolist()
        if roles[first, ROLES.index("preamble")] and luck < DROPPED_TITLE_SHARE:
            continue
        is_submission = bool(roles[first, ROLES.index("argument")])
        place = place * count if is_submission and luck < MOVED_SUBMISSION_SHARE else first
        kept = run[: max(int(len(run) * share * (0.5 + cut) + rounding), int(is_submission))]
        placed += [(place, index, False) for index in kept.tolist()]
        if is_submission and lengthening < LENGTHENED_SUBMISSION_SHARE:
            borrowed = reasons[int(torch.rand(()) * len(reasons)) :][: 1 + int(torch.randint(MOST_BORROWED, ()))]
            placed += [(place, index, True) for index in borrowed.tolist()]
    _, rows, is_borrowed = zip(*sorted(placed or [(0, 0, False)], key=lambda each: each[0]), strict=True)
    return torch.tensor(rows), torch.tensor(is_borrowed)


def with_new_places(features: Tensor) -> Tensor:
    count = len(features)
    index = torch.arange(count)
    length = torch.full((count,), min(count, LONGEST_COUNTED)).log()
    placed = features.clone()
    placed[:, PLACE_COLUMNS] = torch.stack(
        [(index + 0.5) / count, (1 + index).rsqrt(), (count - index).rsqrt(), length], 1
    )
    return placed

"""Trains the check of answers on the FAQs, and its words' vectors on the translations too."""

import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from recipes.answers.lessons import Lessons, plain_quiz, swapped_quiz, varied_quiz
from recipes.answers.network import AnswerCheck
from recipes.fit import load
from recipes.loop import train

TRANSLATIONS_IN_STEP = 64
SHARPNESS = 20
PROJECTION_RATE = 3e-4
HEAD_RATE = 8e-3


@torch.no_grad()
def best_passages(check: AnswerCheck, lessons: Lessons) -> tuple[Tensor, Tensor, Tensor]:
    """For each development question: its best passage's logit, whether that is right, and whether any answers it."""
    quizzes = [*map(plain_quiz, lessons.development)]
    best = [check(quiz).max(1) for quiz in quizzes]
    answers = torch.tensor([answer for quiz in quizzes for answer in quiz.answers])
    return (
        torch.cat([each.values for each in best]),
        torch.cat([each.indices for each in best]) == answers,
        answers >= 0,
    )


def balance(logits: Tensor, is_right: Tensor, is_answered: Tensor) -> float:
    """The share of right answers, at the threshold that silences the same share of near misses."""
    right = ((logits >= logits[:, None]) & is_right)[:, is_answered].float().mean(1)
    silent = (logits < logits[:, None])[:, ~is_answered].float().mean(1)
    return float(right.minimum(silent).max())


def fit(folder: Path, minutes: float | None) -> None:
    lessons: Lessons = load(folder / "lessons.pt")
    torch.manual_seed(0)
    sample = torch.cat([states for states, _ in lessons.translations[::10]]).float()
    check = AnswerCheck(sample.shape[1])
    with torch.no_grad():
        for layer in (check.project, check.project_alone):
            layer.bias -= layer(sample[:, : layer.in_features]).mean(0)
    by_length = sorted(lessons.translations, key=lambda pair: len(pair[1]) // 3)

    def losses(step: int) -> dict[str, Tensor]:
        chance = random.Random(step)
        quiz = varied_quiz(lessons, chance)
        logits = check(quiz)
        expected = torch.tensor(quiz.answers)[:, None] == torch.arange(len(quiz.passages))
        # Texts of one length are harder to tell apart, and need no padding.
        near = by_length[chance.randrange(max(1, len(by_length) - 1000)) :][:1000]
        texts, english = zip(*chance.sample(near, min(len(near), TRANSLATIONS_IN_STEP)), strict=True)
        likeness = SHARPNESS * torch.cat(check.likeness([*texts], [*english]))
        return {
            "answers": functional.binary_cross_entropy_with_logits(logits, expected.float()) * len(quiz.passages),
            "translations": functional.cross_entropy(likeness, torch.arange(len(likeness)) % len(texts)),
        }

    def report() -> str:
        logits, is_right, is_answered = best_passages(check, lessons)
        first = is_right[is_answered].float().mean()
        swapped = torch.cat([check(quiz).amax(1) for quiz in map(swapped_quiz, lessons.development) if quiz.questions])
        is_turned_down = swapped[:, None] < logits[is_right]
        return (
            f"first {first:.3f} right and silent {balance(logits, is_right, is_answered):.3f} "
            f"swapped below right {is_turned_down.float().mean():.3f}"
        )

    head = [weight for name, weight in check.named_parameters() if not name.startswith("project")]
    projections = [*check.project.parameters(), *check.project_alone.parameters(), *check.project_traits.parameters()]
    groups = [{"params": projections, "lr": PROJECTION_RATE}, {"params": head, "lr": HEAD_RATE}]
    optimizer = torch.optim.Adam(groups, fused=True)
    train(check, [optimizer], range(lessons.steps), losses, folder / "checkpoint.pt", report, minutes, reports=6)
    torch.save(check, folder / "check.pt")

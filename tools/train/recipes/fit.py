"""The fit stage of the trunk and of its branches. It needs PyTorch and the prepared folder, and nothing else."""

import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

import torch
from torch import Tensor, nn

from recipes.heads import Batch, Head
from recipes.loop import train
from recipes.network import Layer, Trunk
from recipes.precision import half_precision

# The heads that learn from a batch, and the batch.
Lesson = tuple[list[str], Batch]
# For each head, its figure on each development set.
Figures = dict[str, dict[str, float]]
# Each layer of the trunk takes smaller steps than the one above it, which keeps what it knows of language.
RATE_BY_DEPTH = 0.95
PIECE_RATE = 4e-4
MOST_PROCESSES = 4
# The shares of the starting weights that are tried in a refit's result. A blend is often better than either end.
KEPT_SHARES = [0, 0.35, 1]
# A refit has learned examples that no development set shows, so it is dropped only if it is worse by more than noise.
NOISE = 0.5


class Student(nn.Module):
    """Without a trunk, each batch holds the features that its head reads."""

    def __init__(self, trunk: Trunk | None, heads: dict[str, Head]) -> None:
        super().__init__()
        self.trunk = trunk
        self.heads = nn.ModuleDict(heads)

    def head(self, name: str) -> Any:
        return self.heads[name]

    def features(self, names: list[str], batch: Batch) -> dict[str, Tensor]:
        if not self.trunk:
            stored = batch["features"]
            return dict.fromkeys(names, stored.float() if stored.is_floating_point() else stored)
        taps = self.trunk(batch["ids"], batch["mask"])
        return {name: self.head(name).features(taps, batch) for name in names}

    def losses(self, lesson: Lesson) -> dict[str, Tensor]:
        names, batch = lesson[0], on_device(lesson[1])
        return {name: self.head(name).loss(own, batch) for name, own in self.features(names, batch).items()}


@dataclass
class Course:
    student: Student
    lessons: list[Lesson]
    # For each head, its development sets by name.
    development: dict[str, dict[str, list[Batch]]]
    # The learning rates of Transformer layers and of all other weights.
    layer_rate: float
    head_rate: float
    # Whether it goes on from trained weights, of which some or all may be worth keeping.
    is_refit: bool = False


def load(path: Path) -> Any:
    """The folder is trusted as its code is, so it may hold any object."""
    return torch.load(path, map_location="cpu", weights_only=False, mmap=True)


def on_device(batch: Batch) -> Batch:
    return {name: values.to(torch.get_default_device()) for name, values in batch.items()}


def make_optimizers(course: Course) -> list[torch.optim.Optimizer]:
    student = course.student
    trunk_layers = list(student.trunk.layers) if student.trunk else []
    layers = [module for module in student.modules() if isinstance(module, Layer)]
    sparse = [module.weight for module in student.modules() if isinstance(module, nn.Embedding) and module.sparse]
    taken = {*sparse, *(weight for layer in layers for weight in layer.parameters())}
    groups = [{"params": [weight for weight in student.parameters() if weight not in taken], "lr": course.head_rate}]
    for layer in layers:
        depth = len(trunk_layers) - trunk_layers.index(layer) if layer in trunk_layers else 0
        groups.append({"params": list(layer.parameters()), "lr": course.layer_rate * RATE_BY_DEPTH**depth})
    sparse_rate = PIECE_RATE if student.trunk else 2 * course.head_rate
    return [
        torch.optim.AdamW(groups, fused=True),
        *(torch.optim.SparseAdam([weight], lr=sparse_rate) for weight in sparse),
    ]


@torch.no_grad()
def development_figures(course: Course) -> Figures:
    student = course.student.eval()

    def figure(name: str, batches: list[Batch]) -> float:
        with half_precision():
            tallies = [
                student.head(name).tally(student.features([name], batch)[name], batch)
                for batch in map(on_device, batches)
            ]
        return 100 * sum(tally[0] for tally in tallies) / max(1, sum(tally[1] for tally in tallies))

    return {
        name: {source: figure(name, batches) for source, batches in sets.items()}
        for name, sets in course.development.items()
    }


def describe(figures: Figures) -> str:
    return "".join(
        f"\n  {name}: " + ", ".join(f"{source} {figure:.1f}" for source, figure in own.items())
        for name, own in figures.items()
    )


def keep_best_blend(course: Course, start: dict[str, Tensor]) -> None:
    tuned = weights_of(course.student)

    def blend(kept: float) -> None:
        course.student.load_state_dict(
            {name: own.lerp(start[name], kept) if own.is_floating_point() else own for name, own in tuned.items()}
        )

    def merit(kept: float) -> float:
        blend(kept)
        figures = development_figures(course)
        print(f"With {kept} of the starting weights:{describe(figures)}", flush=True)
        return mean(figure for own in figures.values() for figure in own.values()) - (NOISE if kept == 1 else 0)

    best = max(KEPT_SHARES, key=merit)
    print(f"It keeps {best} of the starting weights.")
    blend(best)


def weights_of(student: Student) -> dict[str, Tensor]:
    return {name: weights.clone() for name, weights in student.state_dict().items()}


def trunk_processes() -> int:
    """A batch is too small to share among threads: two are hardly quicker than one, but two processes are."""
    cores = torch.get_num_threads()
    can_fork = sys.platform == "linux" and torch.get_default_device().type == "cpu"
    return cores if can_fork and cores <= MOST_PROCESSES else 1


def fit(folder: Path, minutes: float | None) -> None:
    torch.set_flush_denormal(True)
    course: Course = load(folder / "course.pt")
    student = course.student.to(torch.get_default_device())

    def losses(lesson: Lesson) -> dict[str, Tensor]:
        with half_precision():
            return student.losses(lesson)

    def report() -> str:
        return describe(development_figures(course))

    start = weights_of(student) if course.is_refit else None
    optimizers, processes = make_optimizers(course), trunk_processes() if student.trunk else 1
    train(student, optimizers, course.lessons, losses, folder / "checkpoint.pt", report, minutes, processes=processes)
    if start:
        keep_best_blend(course, start)
    torch.save(student.cpu(), folder / "student.pt")

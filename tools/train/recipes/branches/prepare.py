"""The prepare stage of every branch that trains with the trunk."""

import pickle
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch

from recipes.batches import Pieces
from recipes.branches.fitted import CALIBRATION_BATCHES
from recipes.fit import Course, Student
from recipes.frozen import FrozenTrunk
from recipes.heads import Batch, Head
from recipes.job import Job
from recipes.manifest import read_manifest
from recipes.mixture import Mixer
from recipes.precision import half_precision
from recipes.rows import Example
from recipes.shipped import fill_head, read_shape
from recipes.stages import TrainingError, trunk_checksum
from recipes.tasks import entities, moderation, problems, sentiment
from recipes.tasks.table import TASKS
from recipes.tasks.task import Task
from recipes.trunk import fitted_student

# The part of a task's lessons that its n-grams learn from. More would only repeat the same texts.
NGRAM_AMOUNT = 0.7


@dataclass(frozen=True)
class Refit:
    # The part of the task's lessons that is drawn, and the passes over it.
    amount: float
    passes: int = 1
    # The learning rate of Transformer layers times their width, and that of other weights.
    layer_rate: float = 0.02
    head_rate: float = 3e-4
    # Lessons that the head got from another task's batches while the trunk trained.
    borrowed: Callable[[Mixer], list[Example]] = lambda mixer: []
    # Examples that are added whatever the amount.
    rehearsal: Callable[[Mixer], list[Example]] = lambda mixer: []
    # For a branch with n-grams: their examples beyond its lessons.
    for_ngrams: Callable[[Mixer], list[Example]] | None = None
    more_development: Callable[[Job], dict[str, list[Example]]] = lambda job: {}
    # For a head whose features come from layers of its own: its export needs a sample of the trunk's states.
    keeps_taps: bool = False


# Sentiment, problems and moderation gain little from a refit, so they draw few of their lessons.
REFITS = {
    "sentiment": Refit(
        0.05,
        layer_rate=0.02,
        rehearsal=sentiment.rehearsal,
        borrowed=lambda mixer: mixer.draw(problems.SHARES),
        for_ngrams=sentiment.rehearsal,
    ),
    "problems": Refit(0.04, layer_rate=0.005, for_ngrams=lambda mixer: [], more_development=problems.long_development),
    "moderation": Refit(
        0.06,
        layer_rate=0.01,
        rehearsal=moderation.harmless_commands,
        for_ngrams=moderation.rare_spellings,
        more_development=moderation.harder_development,
    ),
    "entities": Refit(0.25, passes=2, rehearsal=entities.rehearsal, head_rate=6e-4),
    "aspects": Refit(0.7, passes=2, head_rate=6e-4),
    "reader": Refit(0.7, passes=3, head_rate=1e-3, keeps_taps=True),
    "embeddings": Refit(1, passes=2, layer_rate=0.08),
}


def starting_head(job: Job, task: Task) -> Head:
    """The head that was trained along with this very trunk: from the trunk's fit, or as it was exported."""
    checksum = trunk_checksum(job.trunk)
    if student := fitted_student(job.work, checksum):
        return student.head(task.name)
    for folder in (models / task.name for models in (job.out, job.start) if models):
        if folder.exists() and read_manifest(folder)["settings"]["trunk"] == checksum:
            head = task.head(job, read_shape(job.trunk))
            fill_head(head, folder)
            return head
    raise TrainingError(
        f"No weights of {task.name} belong to {job.trunk}: the folder in which that trunk was fitted is not in "
        f"{job.work}. Bring it back, or train the trunk again."
    )


def prepare(job: Job, folder: Path) -> list[str]:
    task, refit = TASKS[job.model], REFITS[job.model]
    head, trunk = starting_head(job, task), FrozenTrunk(job.trunk)
    chance = random.Random(job.seed)

    def lessons(amount: float) -> list[Example]:
        mixer = task.mixer(job, amount)
        return [*task.lessons(mixer), *refit.borrowed(mixer)]

    @torch.no_grad()
    def with_states(group: list[tuple[Example, Pieces]]) -> Batch:
        batch = task.batch(job, group, trunk.splitter)
        with half_precision(refit.keeps_taps):
            return batch | {"features": head.features(trunk.taps(batch), batch).half()}

    examples = [*lessons(refit.amount), *refit.rehearsal(task.mixer(job))]
    batches = [*map(with_states, task.groups(examples, trunk.splitter, chance))]
    plan = [([task.name], batch) for _ in range(refit.passes) for batch in chance.sample(batches, len(batches))]
    sets = task.development_sets(job) | refit.more_development(job)
    groups = {name: task.groups(own, trunk.splitter) for name, own in sets.items()}
    development = {name: [*map(with_states, own)] for name, own in groups.items()}
    rates = (refit.layer_rate / read_shape(job.trunk).width, refit.head_rate)
    student = Student(None, {task.name: head})
    course = Course(student, plan, {task.name: development}, *rates, is_refit=True)
    torch.save(course, folder / "course.pt")

    if refit.keeps_taps:
        sample = [batch for _, batch in plan[:CALIBRATION_BATCHES]]
        torch.save([(trunk.taps(batch), batch) for batch in sample], folder / "taps.pt")
    if refit.for_ngrams:
        judged = {name: [example for group in own for example, _ in group] for name, own in groups.items()}
        (folder / "texts.pickle").write_bytes(
            pickle.dumps(([*lessons(NGRAM_AMOUNT), *refit.for_ngrams(task.mixer(job))], judged))
        )
    return job.used_sets()

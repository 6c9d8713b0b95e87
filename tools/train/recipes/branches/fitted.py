"""A fitted branch, as its export needs it."""

import pickle
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch

from recipes.export.graph import Ranges, input_ranges
from recipes.fit import Course, Student, load
from recipes.rows import Example

CALIBRATION_BATCHES = 80


class FittedBranch:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.course: Course = load(folder / "course.pt")
        self.student: Student = load(folder / "student.pt").eval()
        (self.name,) = self.course.development
        self.head: Any = self.student.head(self.name)

    @cached_property
    def texts(self) -> tuple[list[Example], dict[str, list[Example]]]:
        """The n-grams' examples; and each development set's, in the order of its batches."""
        return pickle.loads((self.folder / "texts.pickle").read_bytes())

    def ranges(self) -> Ranges:
        sample = self.course.lessons[:CALIBRATION_BATCHES]
        return input_ranges(self.head, lambda: [self.student.losses(lesson) for lesson in sample])

    @torch.no_grad()
    def development_logits(self, source: str) -> np.ndarray:
        batches = self.course.development[self.name][source]
        return torch.cat([self.head.branch(batch["features"].float(), batch["mask"]) for batch in batches]).numpy()

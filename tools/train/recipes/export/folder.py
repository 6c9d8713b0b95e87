"""Finishes a model's folder, for the speech recipes that are not yet in the table of stages."""

from typing import Any

from recipes.cards import read_credit, write_card
from recipes.job import Job
from recipes.manifest import write_manifest


def finish_folder(job: Job, name: str, about: str, sets: list[str], settings: dict[str, Any]) -> None:
    write_manifest(job.out / name, name, job.checkpoint, settings)
    write_card(job.out / name, name, about, job.checkpoint, [read_credit(job.data, used) for used in set(sets)], [])

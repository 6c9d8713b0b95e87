"""Finishes a model's folder with its manifest and its card."""

import hashlib
import json
from pathlib import Path
from typing import Any

from recipes.job import Job
from recipes.sets.corpus import credit

FORMAT = 1
CARD = """# {name}

{about}

Made by `python -m recipes {name}` from `{checkpoint}`, whose own licence applies to these weights too.
[Accuracy](../../docs/accuracy.md) holds the measured figures, and [Training](../../docs/training.md) the
method.

## Data

Terms are given as each source states them. Several state none, or forbid commercial use: judge them for your own use,
or train again with `--leave-out`.

| Set | Credit | Terms |
| --- | --- | --- |
{sets}
"""


def checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def finish_folder(job: Job, name: str, about: str, sets: list[str], settings: dict[str, Any]) -> None:
    folder = job.out / name
    files = {
        path.name: checksum(path)
        for path in sorted(folder.iterdir())
        if path.is_file() and path.name not in ("manifest.json", "README.md")
    }
    manifest = {"name": name, "format": FORMAT, "checkpoint": job.checkpoint, "files": files, "settings": settings}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")
    credits = [credit(job.data, used) for used in sorted(set(sets)) if used.split("/")[1] not in job.leave_out]
    card = CARD.format(name=name, about=about, checkpoint=job.checkpoint, sets="\n".join(credits))
    (folder / "README.md").write_text(card)

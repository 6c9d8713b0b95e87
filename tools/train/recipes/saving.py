"""Writes a file so that a run which is stopped leaves no half of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def written_aside(path: Path) -> Iterator[Path]:
    """Gives the file to write, which then takes the place of `path`. Runs that share a cache each have their own."""
    part = path.with_suffix(f".{os.getpid()}.part")
    yield part
    part.replace(path)

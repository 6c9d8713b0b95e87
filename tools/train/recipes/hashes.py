"""Keys for outputs, made of all that they depend on."""

import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from recipes.saving import written_aside

Value = TypeVar("Value")


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(*inputs: object) -> str:
    """A path counts by the names and contents of its files, and anything else by how it prints."""
    digest = hashlib.sha256()
    for each in inputs:
        if isinstance(each, Path):
            files = [path for path in [each, *each.rglob("*")] if path.is_file() and path.suffix != ".pyc"]
            each = [(path.relative_to(each).as_posix(), checksum(path)) for path in sorted(files)]
        digest.update(repr(each).encode())
    return digest.hexdigest()[:12]


def cached(path: Path, make: Callable[[], Value]) -> Value:
    """The name of `path` must hold a fingerprint of all that `make` reads."""
    if path.exists():
        return pickle.loads(path.read_bytes())
    value = make()
    path.parent.mkdir(parents=True, exist_ok=True)
    with written_aside(path) as part:
        part.write_bytes(pickle.dumps(value))
    return value

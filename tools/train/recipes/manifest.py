"""The manifest of a model's folder, which the product checks as it loads."""

import json
from pathlib import Path
from typing import Any

from recipes.hashes import checksum

FORMAT = 1


def read_manifest(folder: Path) -> dict[str, Any]:
    return json.loads((folder / "manifest.json").read_text())


def write_manifest(folder: Path, name: str, checkpoint: str, settings: dict[str, Any]) -> None:
    paths = [path for path in sorted(folder.iterdir()) if path.name not in ("manifest.json", "README.md")]
    files = {path.name: checksum(path) for path in paths if path.is_file()}
    manifest = {"name": name, "format": FORMAT, "checkpoint": checkpoint, "files": files, "settings": settings}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")

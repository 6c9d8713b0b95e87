"""The labels' files: one for each kind and set, with a text's hash and its label on each line."""

from pathlib import Path

LABELS = Path(__file__).parents[1] / "labels"


def label_file(folder: Path, kind: str, name: str) -> Path:
    return folder / kind / f"{name.split('/')[1]}.tsv"


def read_labels(path: Path) -> dict[str, str]:
    """A later line for a hash corrects an earlier one."""
    lines = path.read_text().splitlines() if path.exists() else []
    return dict(line.split("\t") for line in lines)


def add_label(path: Path, key: str, label: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.write(f"{key}\t{label}\n")

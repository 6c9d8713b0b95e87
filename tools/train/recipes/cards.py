"""A model's card: what it is, and the terms of each set that it learned from."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

OWN = "examples/"
NON_COMMERCIAL = re.compile(r"\bBY-NC\b|non-?commercial", re.IGNORECASE)
CARD = """# {name}

{limits}

{about}

Made by `python -m recipes train {name}`. The weights descend from `{checkpoint}`, whose own licence applies too.
[Accuracy](../../docs/accuracy.md) holds the measured figures, and [Training](../../docs/training.md) the method.

## Data

These sets taught the model, or the weights that its training started from. Terms are given as each source states them.
Several state none: judge them for your own use.

| Set | Credit | Terms |
| --- | --- | --- |
{sets}
"""
LIMITED = """**These weights learned from data whose terms forbid commercial use:** {names}.
`--commercial` trains them again without it."""
UNLIMITED = "No set that these weights learned from states terms that forbid commercial use."


@dataclass(frozen=True)
class Credit:
    name: str
    credit: str
    terms: str

    @property
    def forbids_commercial_use(self) -> bool:
        return bool(NON_COMMERCIAL.search(self.terms))


def read_credit(data: Path, name: str) -> Credit:
    if name == "labels":
        return Credit("`tools/train/labels`", "Model-labelled for Bolchal; the texts keep their own terms", "MIT")
    if name.startswith(OWN):
        return Credit(f"`tools/train/{name}`", "Model-labelled examples written for Bolchal", "MIT")
    source = json.loads((data / name / "source.json").read_text())
    return Credit(source["name"], source["credit"], source["licence"])


def inherited_credits(model: Path) -> list[Credit]:
    """The table on an exported model's card, if there is such a model."""
    card = (model / "README.md").read_text() if model.exists() else ""
    return [Credit(*cells) for cells in re.findall(r"^\| (.+?) \| (.+) \| (.+?) \|$", card, re.MULTILINE)[2:]]


def write_card(
    folder: Path, name: str, about: str, checkpoint: str, credits: list[Credit], more_limits: list[str]
) -> None:
    limited = sorted({*more_limits, *(each.name for each in credits if each.forbids_commercial_use)})
    limits = LIMITED.format(names=", ".join(limited)) if limited else UNLIMITED
    rows = sorted((f"| {each.name} | {each.credit} | {each.terms} |" for each in credits), key=str.casefold)
    card = CARD.format(name=name, limits=limits, about=about, checkpoint=checkpoint, sets="\n".join(rows))
    (folder / "README.md").write_text(card)

"""The three stages of every recipe. A prepared folder is named by a hash of its inputs, and holds all that follows."""

import json
import shutil
from dataclasses import asdict, dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from recipes.cards import Credit, inherited_credits, read_credit, write_card
from recipes.hashes import checksum, fingerprint
from recipes.manifest import read_manifest, write_manifest
from recipes.paths import EXAMPLES, LABELS, RECIPES, REPOSITORY, RULE_SPELLING, WORD_SPLITTING
from recipes.table import MODELS

if TYPE_CHECKING:
    from recipes.job import Job


class TrainingError(Exception):
    """A mistake that the user can mend. The message says how."""


@dataclass(frozen=True)
class Plan:
    """What a prepared folder was made from."""

    model: str
    checkpoint: str
    # The checksum of the trunk whose states a branch learns from.
    trunk: str
    credits: list[Credit]
    # The sets behind that trunk which forbid commercial use.
    trunk_limits: list[str]


@dataclass(frozen=True)
class Exported:
    """The first paragraph of a model's card, and the settings of its manifest."""

    about: str
    settings: dict[str, Any]


def read_plan(folder: Path) -> Plan:
    if not (folder / "plan.json").exists():
        raise TrainingError(f"{folder} is no prepared folder. `prepare` makes one, and prints its name.")
    fields = json.loads((folder / "plan.json").read_text())
    return Plan(**fields | {"credits": [Credit(**each) for each in fields["credits"]]})


def trunk_checksum(folder: Path) -> str:
    return checksum(folder / "model.onnx")


def check_start(job: "Job", starts: list[Path]) -> None:
    limited = sorted(
        {each.name for start in starts for each in inherited_credits(start) if each.forbids_commercial_use}
    )
    if job.commercial and limited:
        raise TrainingError(
            f"The starting weights learned from {', '.join(limited)}, which may not be used commercially. "
            "Train `text` with --commercial and --checkpoint."
        )


def prepare(job: "Job") -> Path:
    recipe = MODELS[job.model]
    starts = [job.start / name for name in recipe.starts_from or [job.model]] if job.start else []
    trunks = [job.trunk] if recipe.on_trunk else []
    if recipe.on_trunk and not job.trunk.exists():
        raise TrainingError(f"{job.model} needs a trunk, and there is none in {job.out}. Train `trunk` first.")
    check_start(job, [*starts, *trunks])
    options = (job.model, job.checkpoint, job.leave_out, job.commercial, job.scale, job.seed)
    sources = [RECIPES, EXAMPLES, LABELS, REPOSITORY / "config/lexicon.yml", *WORD_SPLITTING, *RULE_SPELLING]
    folder = job.work / f"{job.model}-{fingerprint(options, job.data, *sources, *starts, *trunks)}"
    if folder.exists():
        return folder

    part = folder.with_name(f"{folder.name}.part")
    shutil.rmtree(part, ignore_errors=True)
    shutil.copytree(RECIPES, part / "recipes", ignore=shutil.ignore_patterns("__pycache__"))
    sets = resolve_name(recipe.prepare)(job, part)
    credits = [each for start in starts for each in inherited_credits(start)]
    credits += [read_credit(job.data, name) for name in sets]
    plan = Plan(
        job.model,
        job.checkpoint,
        trunk_checksum(job.trunk) if recipe.on_trunk else "",
        list({each.name: each for each in credits}.values()),
        [each.name for trunk in trunks for each in inherited_credits(trunk) if each.forbids_commercial_use],
    )
    (part / "plan.json").write_text(json.dumps(asdict(plan), indent=2))
    return part.rename(folder)


def fit(folder: Path, minutes: float | None = None) -> None:
    plan = read_plan(folder)
    if not (folder / "fitted").exists():
        resolve_name(MODELS[plan.model].fit)(folder, minutes)
        (folder / "fitted").touch()


def export(folder: Path, out: Path) -> Path:
    plan = read_plan(folder)
    recipe = MODELS[plan.model]
    if not (folder / "fitted").exists():
        raise TrainingError(f"{folder} has not been fitted to the end. Run `fit {folder}`.")
    if plan.trunk and (out / "trunk").exists() and trunk_checksum(out / "trunk") != plan.trunk:
        raise TrainingError(f"{folder} learned from another trunk than {out / 'trunk'}. Prepare {plan.model} again.")

    target = out / (recipe.folder or plan.model)
    part = target.with_name(f"{target.name}.part")
    shutil.rmtree(part, ignore_errors=True)
    part.mkdir(parents=True)
    exported: Exported = resolve_name(recipe.export)(folder, part)
    settings = ({"trunk": plan.trunk} if plan.trunk else {}) | exported.settings
    write_manifest(part, target.name, plan.checkpoint, settings)
    write_card(part, plan.model, exported.about, plan.checkpoint, plan.credits, plan.trunk_limits)
    shutil.rmtree(target, ignore_errors=True)
    part.rename(target)
    # Lets a branch find the weights that were trained along with an exported trunk.
    (folder / "exported.json").write_text(json.dumps(read_manifest(target)["files"]))
    return target

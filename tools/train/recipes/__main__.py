"""Trains Bolchal's models in three stages: prepare, fit and export."""

import argparse
import gc
import json
import sys
from dataclasses import asdict
from pathlib import Path

from recipes import stages
from recipes.manifest import read_manifest
from recipes.paths import REPOSITORY
from recipes.table import GROUPS, MODELS

CHECKPOINTS = {
    "minilm": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "muril": "google/muril-base-cased",
    "indicbert": "ai4bharat/indic-bert",
}

# Each command imports what it needs itself: `fit` must run with PyTorch alone, and `rows` without it.


def prepare(options: argparse.Namespace, model: str, is_in_group: bool = False) -> Path:
    import torch

    from recipes.job import Job

    torch.set_default_device("cpu")
    torch.manual_seed(options.seed)
    recipe = MODELS[model]
    models = options.out if recipe.on_trunk and (options.out / "trunk").exists() else options.start
    # A group's checkpoint is for its text models.
    asked = None if is_in_group and recipe.checkpoint else options.checkpoint
    named = asked or recipe.checkpoint or read_manifest(models / "trunk")["checkpoint"]
    checkpoint, start = CHECKPOINTS.get(named, named), None if options.checkpoint else options.start
    job = Job(
        model=model,
        data=options.data,
        work=options.work,
        out=options.out,
        start=start,
        checkpoint=checkpoint,
        leave_out=options.leave_out,
        commercial=options.commercial,
        scale=options.scale,
        seed=options.seed,
    )
    return stages.prepare(job)


def fit(options: argparse.Namespace, folder: Path) -> None:
    import torch

    torch.set_default_device(options.device or ("cuda" if torch.cuda.is_available() else "cpu"))
    stages.fit(folder, options.minutes)
    torch.set_default_device("cpu")


def train(options: argparse.Namespace) -> None:
    for model in (model for name in options.models for model in GROUPS.get(name, [name])):
        folder = prepare(options, model, is_in_group=model not in options.models)
        fit(options, folder)
        print(stages.export(folder, options.out), flush=True)


def print_rows(options: argparse.Namespace) -> None:
    from recipes.sets.catalogue import ALL_READERS, read_rows

    if unknown := [name for name in options.sets if name not in ALL_READERS]:
        raise stages.TrainingError(f"There is no set {unknown[0]}. The sets are {', '.join(ALL_READERS)}.")
    for name in options.sets:
        for row in read_rows(options.data, name):
            if options.split in (row.split, "all"):
                print(json.dumps({"set": name} | asdict(row.in_utf16())))


def make_parser() -> argparse.ArgumentParser:
    data, out, preparing, fitting = (argparse.ArgumentParser(add_help=False) for _ in range(4))
    data.add_argument("--data", type=Path, required=True, help="the folder of data sets")
    out.add_argument("--out", type=Path, default=REPOSITORY / ".work/models", help="where the models' folders go")
    preparing.add_argument("--work", type=Path, default=REPOSITORY / ".work", help="where prepared folders go")
    start = preparing.add_mutually_exclusive_group()
    start.add_argument("--start", type=Path, default=REPOSITORY / "models", help="the models to go on from")
    start.add_argument("--checkpoint", help=f"start afresh from {', '.join(CHECKPOINTS)}, or any BERT's name or folder")
    preparing.add_argument("--leave-out", nargs="+", default=[], metavar="SET", help="sets not to learn from")
    preparing.add_argument("--commercial", action="store_true", help="leave out the sets that forbid commercial use")
    preparing.add_argument("--scale", type=float, default=1, help="multiplies the number of training rows")
    preparing.add_argument("--seed", type=int, default=1)
    fitting.add_argument("--device", help="cpu or cuda (default: cuda, if there is one)")
    fitting.add_argument("--minutes", type=float, help="shorten the schedule to end within this time")

    parser = argparse.ArgumentParser(prog="python -m recipes", description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("prepare", parents=[data, out, preparing], help="turn the data into arrays")
    command.add_argument("model", choices=MODELS)
    command.set_defaults(run=lambda options: print(prepare(options, options.model)))
    command = commands.add_parser("fit", parents=[fitting], help="train from a prepared folder, or go on training")
    command.add_argument("folder", type=Path)
    command.set_defaults(run=lambda options: fit(options, options.folder))
    command = commands.add_parser("export", parents=[out], help="write a fitted model's weights, manifest and card")
    command.add_argument("folder", type=Path)
    command.set_defaults(run=lambda options: print(stages.export(options.folder, options.out)))
    command = commands.add_parser("train", parents=[data, out, preparing, fitting], help="all three stages")
    command.add_argument("models", nargs="+", choices=[*MODELS, *GROUPS])
    command.set_defaults(run=train)
    command = commands.add_parser("rows", parents=[data], help="print the rows of sets as JSON lines")
    command.add_argument("sets", nargs="+", metavar="SET")
    command.add_argument("--split", choices=["train", "dev", "test", "all"], default="test")
    command.set_defaults(run=print_rows)
    return parser


# The sets are millions of small objects, which the collector would otherwise walk again and again.
gc.set_threshold(500_000)
try:
    chosen = make_parser().parse_args()
    chosen.run(chosen)
except stages.TrainingError as error:
    sys.exit(str(error))

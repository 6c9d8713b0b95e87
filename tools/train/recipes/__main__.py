"""Trains a model and writes its folder: weights, manifest and card. Run it again to resume a stopped run."""

import argparse
from collections.abc import Callable
from pathlib import Path

import torch

from recipes.aspects import train_aspects
from recipes.bilstm import train_bilstm
from recipes.embeddings import train_embeddings
from recipes.entities import train_entities
from recipes.job import CHECKPOINTS, Job
from recipes.moderation import train_moderation
from recipes.railway_intents import train_railway_intents
from recipes.sentiment import train_sentiment
from recipes.speech.recipe import train_speech
from recipes.summaries.recipe import train_summaries, train_summaries_on_own_trunk
from recipes.trunk import train_trunk
from recipes.words import REPOSITORY

BRANCHES: list[Callable[[Job], None]] = [
    train_sentiment,
    train_entities,
    train_embeddings,
    train_railway_intents,
    train_aspects,
    train_moderation,
    train_summaries,
]
RECIPES: dict[str, list[Callable[[Job], None]]] = {
    "trunk": [train_trunk],
    "sentiment": [train_sentiment],
    "entities": [train_entities],
    "entities-bilstm": [train_bilstm],
    "embeddings": [train_embeddings],
    "railway-intents": [train_railway_intents],
    "aspects": [train_aspects],
    "moderation": [train_moderation],
    "summaries": [train_summaries],
    "summaries-indicbert": [train_summaries_on_own_trunk],
    "speech-hi": [train_speech],
    "branches": BRANCHES,
    "all": [train_trunk, *BRANCHES, train_bilstm],
}

parser = argparse.ArgumentParser(prog="python -m recipes", description=__doc__)
parser.add_argument("model", choices=RECIPES)
parser.add_argument("--data", type=Path, required=True, help="the folder of data sets")
parser.add_argument(
    "--checkpoint", default="minilm", help=f"{', '.join(CHECKPOINTS)}, or any BERT by hub name or folder"
)
parser.add_argument("--out", type=Path, default=REPOSITORY / "models", help="where the models' folders go")
parser.add_argument("--work", type=Path, help="checkpoints and caches (default: .work/CHECKPOINT)")
parser.add_argument("--leave-out", nargs="+", default=[], metavar="SET", help="labelled sets not to learn from")
parser.add_argument("--scale", type=float, default=1, help="multiplies the number of training rows")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
options = parser.parse_args()

work = options.work or REPOSITORY / ".work" / Path(options.checkpoint).name
work.mkdir(parents=True, exist_ok=True)
torch.set_default_device(options.device)
checkpoint = CHECKPOINTS.get(options.checkpoint, options.checkpoint)
job = Job(options.data, work, options.out, checkpoint, options.leave_out, options.scale, options.seed)
for recipe in RECIPES[options.model]:
    recipe(job)

"""What the recipes that label whole texts share: training a branch on the frozen trunk, and calibrating it."""

import itertools
import random
from dataclasses import dataclass
from statistics import mean
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import BertModel

from recipes.batches import grouped
from recipes.export.encoder import text_branch_graph
from recipes.export.graph import input_ranges
from recipes.frozen import FrozenTrunk, warm_start
from recipes.job import Job
from recipes.loop import train
from recipes.network import TextBranch
from recipes.ngrams import fit_ngrams
from recipes.precision import half_precision
from recipes.rows import Example

# The branch's logits, the n-grams' scores, and the right labels.
Outcome = tuple[Tensor, Tensor, Tensor]


@dataclass(frozen=True)
class Labelling:
    name: str
    labels: list[str]
    # The learning rate times the checkpoint's width: wider ones need smaller steps.
    rate: float
    pieces_in_batch: int
    ngram_buckets: int
    epochs: int = 1


def best_mix(outcomes: list[Outcome]) -> tuple[float, float]:
    """The n-grams' weight and the temperature with the lowest loss on the development sets, each counting equally."""

    def loss(mix: tuple[float, float]) -> float:
        weight, temperature = mix
        return mean(
            functional.cross_entropy((logits + weight * added) / temperature, labels).item()
            for logits, added, labels in outcomes
        )

    return min(itertools.product((step / 4 for step in range(25)), (step / 10 for step in range(5, 35))), key=loss)


def train_text_branch(
    job: Job, task: Labelling, examples: list[Example], development: dict[str, list[Example]]
) -> dict[str, Any]:
    """Writes the branch's graph and its n-grams, and returns its settings."""
    trunk = FrozenTrunk(job, task.name)
    examples = trunk.fitting(examples)
    development = {source: trunk.fitting(found) for source, found in development.items() if found}
    states = trunk.states([*examples, *(example for found in development.values() for example in found)], by_word=False)

    torch.manual_seed(job.seed)
    branch = TextBranch(BertModel.from_pretrained(job.checkpoint), len(task.labels)).to(torch.get_default_device())
    warm_start(job, branch, task.name)

    def batches_of(found: list[Example], epoch: int = 0) -> list[list[Example]]:
        generator = random.Random(job.seed + epoch)
        return grouped(found, lambda example: len(states[tuple(example.words)]), task.pieces_in_batch, generator)

    def logits_of(batch: list[Example]) -> Tensor:
        padded = pad_sequence([states[tuple(example.words)] for example in batch], batch_first=True).float()
        with half_precision(branch.training):
            return branch(padded, padded.any(-1)).float()

    def labels_of(batch: list[Example]) -> Tensor:
        return torch.tensor([task.labels.index(example.label) for example in batch])

    def losses_of(batch: list[Example]) -> dict[str, Tensor]:
        # Scaled by its size, so that a row counts the same among long texts as among short ones.
        loss = functional.cross_entropy(logits_of(batch), labels_of(batch), label_smoothing=0.05)
        return {task.name: loss * (len(batch) / 40) ** 0.5}

    rate = task.rate / branch.head.in_features
    layers = [*branch.lower.parameters(), *branch.upper.parameters()]
    groups = [{"params": layers, "lr": rate}, {"params": branch.head.parameters(), "lr": 1e-3}]
    plan = [batch for epoch in range(task.epochs) for batch in batches_of(examples, epoch)]
    train(branch, [torch.optim.AdamW(groups, fused=True)], plan, losses_of, job.work / f"{task.name}.pt")

    ngrams = fit_ngrams(examples, task.labels, task.ngram_buckets)

    def outcome(found: list[Example]) -> Outcome:
        batches = batches_of(found)
        ordered = list(itertools.chain(*batches))
        logits = torch.cat([logits_of(batch) for batch in batches])
        return logits, torch.tensor(ngrams.scores(ordered)), labels_of(ordered)

    with torch.no_grad():
        outcomes = {source: outcome(found) for source, found in development.items()}
    weight, temperature = best_mix(list(outcomes.values()))
    for source, (logits, added, labels) in outcomes.items():
        alone, mixed = ((each.argmax(1) == labels).float().mean() for each in (logits, logits + weight * added))
        print(f"{source}: development accuracy {alone:.3f}, and {mixed:.3f} with the n-grams")

    ranges = input_ranges(branch, lambda: [logits_of(batch) for batch in plan[:60]])
    text_branch_graph(task.name, branch, ranges, trunk.window).save(job.out / task.name / "model.onnx")
    ngrams.weights.tofile(job.out / task.name / "ngrams.bin")
    mix = {"temperature": temperature, "ngramScale": weight * ngrams.step}
    return {"trunk": trunk.checksum, "labels": task.labels, **mix}

"""The resumable training loop of every recipe."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean
from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

Batch = TypeVar("Batch")
SECONDS_BETWEEN_SAVES = 240


def train(
    model: nn.Module,
    optimizers: list[Optimizer],
    batches: Sequence[Batch],
    losses_of: Callable[[Batch], dict[str, Tensor]],
    checkpoint: Path,
    report: Callable[[], str] = str,
) -> None:
    """One step a batch, with warm-up and linear decay. A run that was stopped goes on from `checkpoint`."""
    rates = [group["lr"] for optimizer in optimizers for group in optimizer.param_groups]
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        first = saved["step"]
        model.load_state_dict(saved["model"])
        for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
    groups = [group for optimizer in optimizers for group in optimizer.param_groups]

    history: dict[str, list[float]] = defaultdict(list)
    saved_at = time.monotonic()
    for step in range(first, len(batches)):
        torch.manual_seed(step)
        progress = (step + 1) / (len(batches) + 1)
        for group, rate in zip(groups, rates, strict=True):
            group["lr"] = rate * min(progress / 0.04, (1 - progress) / 0.7, 1)
        model.train().zero_grad()
        losses = losses_of(batches[step])
        torch.stack(list(losses.values())).sum().backward()
        dense = [weight for weight in model.parameters() if weight.grad is not None and not weight.grad.is_sparse]
        nn.utils.clip_grad_norm_(dense, 1.0)
        for optimizer in optimizers:
            optimizer.step()
        for name, loss in losses.items():
            history[name].append(loss.item())

        if time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES or step + 1 == len(batches):
            states = [optimizer.state_dict() for optimizer in optimizers]
            torch.save(
                {"step": step + 1, "model": model.state_dict(), "optimizers": states}, checkpoint.with_suffix(".part")
            )
            checkpoint.with_suffix(".part").replace(checkpoint)
            model.eval()
            with torch.no_grad():
                means = " ".join(f"{name} {mean(values):.3f}" for name, values in sorted(history.items()))
                print(f"{time.strftime('%X')} step {step + 1}/{len(batches)} {means} {report()}", flush=True)
            history.clear()
            saved_at = time.monotonic()
    model.eval()

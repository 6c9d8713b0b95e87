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
    losses: Callable[[Batch], dict[str, Tensor]],
    checkpoint: Path,
    report: Callable[[], str] = str,
    minutes: float | None = None,
    reports: int = 3,
) -> None:
    """One step a batch, with warm-up and linear decay. A run that was stopped goes on from `checkpoint`.

    Where the batches would take more than `minutes`, the learning rate follows the clock, and the run ends with it.
    """
    rates = [group["lr"] for optimizer in optimizers for group in optimizer.param_groups]
    step, progress = 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=torch.get_default_device())
        step, progress = saved["step"], saved["progress"]
        model.load_state_dict(saved["model"])
        for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
    groups = [group for optimizer in optimizers for group in optimizer.param_groups]

    history: dict[str, list[float]] = defaultdict(list)
    started_at = saved_at = time.monotonic()
    started_from = progress
    while progress < 1:
        torch.manual_seed(step)
        for group, rate in zip(groups, rates, strict=True):
            group["lr"] = rate * min((progress + 1 / len(batches)) / 0.04, (1 - progress) / 0.7, 1)
        model.train().zero_grad()
        found = losses(batches[step])
        torch.stack(list(found.values())).sum().backward()
        dense = [weight for weight in model.parameters() if weight.grad is not None and not weight.grad.is_sparse]
        nn.utils.clip_grad_norm_(dense, 1.0)
        for optimizer in optimizers:
            optimizer.step()
        for name, loss in found.items():
            history[name].append(loss.item())

        step += 1
        spent = (time.monotonic() - started_at) / (60 * minutes) if minutes else 0
        before, progress = progress, min(1, max(step / len(batches), started_from + (1 - started_from) * spent))
        is_report_due = int(progress * reports) > int(before * reports)
        if is_report_due or time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES:
            states = [optimizer.state_dict() for optimizer in optimizers]
            part = checkpoint.with_suffix(".part")
            torch.save({"step": step, "progress": progress, "model": model.state_dict(), "optimizers": states}, part)
            part.replace(checkpoint)
            means = " ".join(f"{name} {mean(values):.3f}" for name, values in sorted(history.items()))
            model.eval()
            with torch.no_grad():
                figures = report() if is_report_due else ""
            print(f"{time.strftime('%X')} step {step}/{len(batches)} ({progress:.0%}) {means} {figures}", flush=True)
            history.clear()
            saved_at = time.monotonic()
    model.eval()

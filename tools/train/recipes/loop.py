"""The resumable training loop of every recipe."""

import multiprocessing
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import mean
from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from recipes.saving import written_aside

Batch = TypeVar("Batch")
SECONDS_BETWEEN_SAVES = 240


class Schedule:
    """Deals out the steps, to this process and those forked from it. It follows the clock where that is ahead."""

    def __init__(self, steps: int, minutes: float | None, step: int, progress: float) -> None:
        self.steps, self.minutes, self.started_from = steps, minutes, progress
        self.started_at = time.monotonic()
        self.taken = multiprocessing.Value("q", step)

    @property
    def progress(self) -> float:
        spent = (time.monotonic() - self.started_at) / (60 * self.minutes) if self.minutes else 0
        return min(1, max(self.taken.value / self.steps, self.started_from + (1 - self.started_from) * spent))

    def __iter__(self) -> Iterator[tuple[int, float]]:
        """Each step, with the part of the full learning rate that it gets: a warm-up, and a linear decay."""
        while True:
            with self.taken.get_lock():
                step, progress = self.taken.value, self.progress
                if progress >= 1:
                    return
                self.taken.value += 1
            yield step, min((progress + 1 / self.steps) / 0.04, (1 - progress) / 0.7, 1)


def train(
    model: nn.Module,
    optimizers: list[Optimizer],
    batches: Sequence[Batch],
    losses: Callable[[Batch], dict[str, Tensor]],
    checkpoint: Path,
    report: Callable[[], str] = str,
    minutes: float | None = None,
    reports: int = 3,
    processes: int = 1,
) -> None:
    """One step a batch, ending within `minutes`. A run that was stopped goes on from `checkpoint`.

    Several processes each take batches of their own, and change the same weights without waiting for one another.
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
    schedule = Schedule(len(batches), minutes, step, progress)
    history: dict[str, list[float]] = defaultdict(list)

    def learn(step: int, pace: float) -> None:
        torch.manual_seed(step)
        for group, rate in zip(groups, rates, strict=True):
            group["lr"] = rate * pace
        model.train().zero_grad()
        found = losses(batches[step])
        torch.stack(list(found.values())).sum().backward()
        dense = [weight for weight in model.parameters() if weight.grad is not None and not weight.grad.is_sparse]
        nn.utils.clip_grad_norm_(dense, 1.0)
        for optimizer in optimizers:
            optimizer.step()
        for name, loss in found.items():
            history[name].append(loss.item())

    def learn_beside(parent: int) -> None:
        for each in schedule:
            if os.getppid() != parent:
                return
            learn(*each)

    def save(progress: float, is_report_due: bool) -> None:
        step, states = schedule.taken.value, [optimizer.state_dict() for optimizer in optimizers]
        with written_aside(checkpoint) as part:
            torch.save({"step": step, "progress": progress, "model": model.state_dict(), "optimizers": states}, part)
        means = " ".join(f"{name} {mean(values):.3f}" for name, values in sorted(history.items()))
        model.eval()
        with torch.no_grad():
            figures = report() if is_report_due else ""
        print(f"{time.strftime('%X')} step {step}/{len(batches)} ({progress:.0%}) {means} {figures}", flush=True)
        history.clear()

    if progress < 1:
        with beside(model, processes - 1, learn_beside):
            saved_at = time.monotonic()
            for each in schedule:
                learn(*each)
                before, progress = progress, schedule.progress
                is_report_due = int(progress * reports) > int(before * reports)
                if progress < 1 and (is_report_due or time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES):
                    save(progress, is_report_due)
                    saved_at = time.monotonic()
        save(1, is_report_due=True)
    model.eval()


@contextmanager
def beside(model: nn.Module, count: int, work: Callable[[int], None]) -> Iterator[None]:
    """Runs `work`, given this process's id, in so many others. All share the model's weights, and use one thread."""
    threads, others = torch.get_num_threads(), []
    if count:
        model.share_memory()
        torch.set_num_threads(1)
        forking = multiprocessing.get_context("fork")
        others = [forking.Process(target=work, args=[os.getpid()], daemon=True) for _ in range(count)]
    for other in others:
        other.start()
    yield
    for other in others:
        other.join()
    torch.set_num_threads(threads)
    if any(other.exitcode for other in others):
        raise RuntimeError("A training process failed. Run `fit` again to go on from the last checkpoint.")

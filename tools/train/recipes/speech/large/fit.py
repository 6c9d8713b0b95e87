"""Trains the head. It needs PyTorch and the cached states, and nothing else."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from recipes.loop import train
from recipes.precision import half_precision, has_bfloat16
from recipes.speech.ctc import describe_errors, greedy_text, ids_of
from recipes.speech.large.head import LargeHead, batches_by_frames, in_a_row, masked
from recipes.speech.large.states import Encoded, read_cached

FRAMES_IN_BATCH = 1100
PASSES = 14
SEED = 1
LEARNING_RATE = 1.5e-3


def normalize(head: LargeHead, clips: list[Encoded]) -> list[Encoded]:
    kind = torch.bfloat16 if has_bfloat16() else torch.float32
    return [replace(clip, states=head.normalized(clip.states.to(head.mean.device)).to(kind)) for clip in clips]


def error_rates(head: LargeHead, clips: list[Encoded]) -> str:
    with half_precision():
        scores = [head(in_a_row([clip.states]))[0, : len(clip.states)] for clip in clips]
    return describe_errors([(clip.text, greedy_text(each)) for clip, each in zip(clips, scores, strict=True)])


def fit(folder: Path, minutes: float | None) -> None:
    clips = [clip for name in ("recorded", "synthetic") for clip in read_cached(folder / "states", name)]
    unheard = read_cached(folder / "states", "unheard")
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    head = LargeHead(clips[0].states.shape[1])
    deviation, mean = torch.std_mean(torch.cat([clip.states[::8] for clip in clips[::4]]).float(), 0)
    head.mean.copy_(mean)
    head.deviation.copy_(deviation + 1e-3)
    clips, unheard = normalize(head, clips), normalize(head, unheard)
    draw = np.random.default_rng(SEED)
    lengths = [len(clip.states) for clip in clips]
    orders = [draw.permutation(len(clips)) for _ in range(PASSES)]
    batches = [batch for order in orders for batch in batches_by_frames(lengths, order, FRAMES_IN_BATCH)]

    def losses(batch: list[int]) -> dict[str, Tensor]:
        draw = np.random.default_rng([SEED, torch.initial_seed()])
        stretches = [masked(clips[index].states, clips[draw.integers(len(clips))].states, draw) for index in batch]
        frames = [len(stretch) for stretch in stretches]
        with half_precision():
            scores = pad_sequence(list(head(in_a_row(stretches))[0, : sum(frames)].split(frames)))
        texts = [clips[index].text for index in batch]
        targets = torch.tensor(ids_of("".join(texts)), dtype=torch.long)
        loss = functional.ctc_loss(scores, targets, frames, [*map(len, texts)], reduction="sum", zero_infinity=True)
        return {"ctc": loss / max(len(targets), 100)}

    optimizer = torch.optim.AdamW(head.parameters(), LEARNING_RATE, (0.9, 0.98), weight_decay=0.1, fused=True)
    train(head, [optimizer], batches, losses, folder / "checkpoint.pt", lambda: error_rates(head, unheard), minutes)

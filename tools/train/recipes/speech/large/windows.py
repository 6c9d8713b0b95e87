"""Packs widened clips into the encoder's windows, and keeps the int8 encoder's states for each."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import soxr
import torch
from numpy.random import Generator

from recipes.export.whisper import WINDOW_FRAMES
from recipes.saving import written_aside
from recipes.speech.clips import RATE, Clip
from recipes.speech.large.states import Encoded
from recipes.speech.network import SAMPLES_IN_FRAME
from recipes.speech.widen import noise, widened

WINDOW_SAMPLES = WINDOW_FRAMES * SAMPLES_IN_FRAME
# Packing looks this many clips ahead for one that fills the rest of a window.
LOOKAHEAD = 40
NOISE_SHARE = 0.015
# As in libs/tasks/speech/src/large/window.ts, which gives the reasons.
SILENCE_STEP = 10
FRAMES_AFTER_SPEECH = 15
FRAMES_AT_END = 32


def frame_count(clip: Clip) -> int:
    return len(clip.samples) // SAMPLES_IN_FRAME


def varied(clip: Clip, draw: Generator) -> Clip:
    """At another pitch and pace, and with short pauses around it, since silence costs as much to encode as speech."""
    loud = np.flatnonzero(np.abs(clip.samples) > 0.04 * np.abs(clip.samples).max())
    before, after = (RATE * draw.uniform(0.12, 0.4, 2)).astype(int)
    samples = clip.samples[max(0, loud[0] - before) : loud[-1] + after]
    samples = soxr.resample(samples, RATE * np.exp(draw.uniform(-0.1, 0.17)), RATE)
    return replace(clip, samples=np.pad(samples, (0, -len(samples) % SAMPLES_IN_FRAME)))


def packed(clips: list[Clip]) -> Iterator[list[Clip]]:
    waiting = list(clips)
    while waiting:
        window: list[Clip] = []
        room = WINDOW_FRAMES
        while fitting := [index for index, clip in enumerate(waiting[:LOOKAHEAD]) if frame_count(clip) <= room]:
            is_last = room < WINDOW_FRAMES // 4
            window.append(waiting.pop(max(fitting, key=lambda at: frame_count(waiting[at])) if is_last else fitting[0]))
            room -= frame_count(window[-1])
        yield window


def heard(clip: Clip, others: list[Clip], draw: Generator) -> Clip:
    if draw.random() < NOISE_SHARE:
        sound = noise(len(clip.samples), draw)
        return Clip((sound * draw.uniform(0.01, 0.3) / np.abs(sound).max()).astype(np.float32), "")
    return replace(clip, samples=widened(clip.samples, others, draw))


def thinned(used: int) -> dict[str, np.ndarray]:
    """The frames that go through the layers, and which of them stands in for each frame of the window."""
    frames = np.arange(WINDOW_FRAMES)
    is_whole = (frames < used + FRAMES_AFTER_SPEECH) | (frames >= WINDOW_FRAMES - FRAMES_AT_END)
    kept = is_whole | (frames % SILENCE_STEP == 0)
    return {"frames": frames[kept].astype(np.int32)[None], "stand_ins": (kept.cumsum() - 1).astype(np.int32)[None]}


@dataclass
class Encoder:
    folder: Path

    @cached_property
    def session(self) -> Any:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        return onnxruntime.InferenceSession(self.folder / "encoder.onnx", options)

    def encode(self, clips: list[Clip]) -> list[Encoded]:
        """The clips share one window."""
        counts = [frame_count(clip) for clip in clips]
        samples = np.concatenate([clip.samples for clip in clips])
        inputs = {"samples": np.pad(samples, (0, WINDOW_SAMPLES - len(samples)))[None], **thinned(sum(counts))}
        states = torch.tensor(self.session.run(["states"], inputs)[0][0, : sum(counts)]).half()
        return [Encoded(part, clip.text) for part, clip in zip(states.split(counts), clips, strict=True)]


def cache_windows(encoder: Encoder, windows: list[list[Clip]], path: Path) -> None:
    encoded = [each for window in windows for each in encoder.encode(window)]
    with written_aside(path) as part:
        torch.save([(each.states, each.text) for each in encoded], part)

"""Draws the batches that tune the encoder."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import soxr
import torch
from numpy.random import Generator
from torch import Tensor

from recipes.speech.clips import RATE, Clip
from recipes.speech.network import HOP, SAMPLES_IN_FRAME, Recognizer
from recipes.speech.widen import masked, noise, widened

SECONDS_IN_BATCH = 24
SORTED_TOGETHER = 400
SAMPLES_IN_PAIR = 2 * SAMPLES_IN_FRAME


@dataclass
class Utterance:
    """Parts of clips to say in a row. With no text it is noise."""

    parts: list[Clip]
    pitch: float
    pace: float

    @property
    def text(self) -> str:
        return " ".join(part.text for part in self.parts)

    @property
    def seconds(self) -> float:
        return sum(len(part.samples) for part in self.parts) / RATE / self.pace


class Heard(NamedTuple):
    """A batch's spectrograms, the lesson for each pair of frames, and which pairs have one."""

    spectrograms: Tensor
    lessons: Tensor
    is_taught: Tensor


def some_words(clip: Clip, most: int, draw: Generator) -> Clip:
    words = clip.text.split()
    count = draw.integers(1, min(most, len(words)) + 1)
    first = draw.integers(len(words) - count + 1)
    start, end = clip.cuts[first], clip.cuts[first + count]
    samples = clip.samples[start * SAMPLES_IN_PAIR : end * SAMPLES_IN_PAIR]
    return Clip(samples, " ".join(words[first : first + count]), lesson=clip.lesson[start:end])


def draw_utterance(clips: list[Clip], draw: Generator) -> Utterance:
    """Cut and spliced clips teach short answers, and keep the model from learning its sentences by heart."""
    clip, kind = clips[draw.integers(len(clips))], draw.random()
    if kind < 0.02:
        parts = [replace(clip, samples=clip.samples[: int(RATE * draw.uniform(1, 4))], text="")]
    elif kind < 0.25:
        parts = [some_words(clip, 9, draw)]
    elif kind < 0.5:
        parts = [some_words(clips[index], 6, draw) for index in draw.choice(len(clips), 3)]
    else:
        parts = [clip]
    # The clips have been varied once already, for the teacher.
    return Utterance(parts, pitch=np.exp(draw.uniform(-0.08, 0.06)), pace=np.exp(draw.uniform(-0.2, 0.1)))


def draw_batches(sets: list[tuple[list[Clip], float]], count: int, draw: Generator) -> list[list[Utterance]]:
    """Each set gives its share of the utterances. Those in a batch have like lengths."""
    shares = np.array([share for _, share in sets])
    batches: list[list[Utterance]] = []
    while len(batches) < count:
        chosen = draw.choice(len(sets), SORTED_TOGETHER, p=shares / shares.sum())
        batches.append([])
        for utterance in sorted((draw_utterance(sets[index][0], draw) for index in chosen), key=lambda u: u.seconds):
            if (len(batches[-1]) + 0.5) * (utterance.seconds + 0.4) > SECONDS_IN_BATCH:
                batches.append([])
            batches[-1].append(utterance)
    return [batches[index] for index in draw.permutation(len(batches))[:count]]


def heard(model: Recognizer, batch: list[Utterance], others: list[Clip], draw: Generator) -> Heard:
    """Pauses around the shorter utterances make their lengths equal, so the encoder needs no mask."""
    pauses = draw.uniform(0, 2.5 if draw.random() < 0.15 else 0.4)
    # A few distinct lengths let the matrix kernels be reused.
    frames = 20 * int(np.ceil((max(each.seconds for each in batch) + pauses) * RATE / HOP / 20))
    pairs = frames * HOP // SAMPLES_IN_PAIR
    rows = []
    for utterance in batch:
        speech = np.concatenate([part.samples for part in utterance.parts])
        speech = soxr.resample(speech, RATE * utterance.pitch, RATE, "LQ")
        spare = max(0, int(frames * HOP * utterance.pace / utterance.pitch) - len(speech))
        before = draw.integers(spare + 1)
        samples = np.pad(speech, (before, spare - before))
        sound = widened(samples, others, draw) if utterance.text else noise(len(samples), draw)
        spectrogram = model.spectrogram(torch.tensor(sound))
        paced = spectrogram[torch.linspace(0, len(spectrogram) - 1, frames).round().long()]

        lesson = torch.cat([part.lesson for part in utterance.parts]).to(paced.device)
        share_spoken = ((torch.arange(pairs) + 0.5) * len(samples) / pairs - before) / len(speech)
        places = (share_spoken * len(lesson)).long().clamp(0, len(lesson) - 1)
        is_taught = (share_spoken >= 0) & (share_spoken < 1) & bool(utterance.text)
        rows.append((masked(paced, draw), lesson[places].float(), is_taught))
    return Heard(*map(torch.stack, zip(*rows, strict=True)))

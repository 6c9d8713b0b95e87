"""Draws the batches that tune the encoder."""

from dataclasses import dataclass

import numpy as np
import soxr
import torch
from numpy.random import Generator
from torch import Tensor

from recipes.speech.clips import RATE, Clip, Samples
from recipes.speech.network import HOP, Recognizer
from recipes.speech.widen import masked, noise, widened

SECONDS_IN_BATCH = 24
SORTED_TOGETHER = 400


@dataclass
class Utterance:
    """Pieces of recordings to say in a row. With no text it is noise."""

    pieces: list[Samples]
    text: str
    pitch: float
    pace: float

    @property
    def seconds(self) -> float:
        return sum(map(len, self.pieces)) / RATE / self.pace


def some_words(clip: Clip, most: int, draw: Generator) -> tuple[Samples, str]:
    words = clip.text.split()
    count = draw.integers(1, min(most, len(words)) + 1)
    first = draw.integers(len(words) - count + 1)
    return clip.samples[clip.cuts[first] : clip.cuts[first + count]], " ".join(words[first : first + count])


def draw_utterance(clips: list[Clip], draw: Generator) -> Utterance:
    """Cut and spliced clips teach short answers, and keep the model from learning its sentences by heart."""
    clip, kind = clips[draw.integers(len(clips))], draw.random()
    aligned = [each for each in clips if each.cuts]
    if kind < 0.02:
        parts = [(clip.samples[: int(RATE * draw.uniform(1, 4))], "")]
    elif kind < 0.2 and aligned:
        parts = [some_words(aligned[draw.integers(len(aligned))], 9, draw)]
    elif kind < 0.4 and aligned:
        parts = [some_words(aligned[index], 6, draw) for index in draw.choice(len(aligned), 3)]
    else:
        parts = [(clip.samples, clip.text)]
    pitch, pace = np.exp(draw.uniform(-0.15, 0.2)), np.exp(draw.uniform(-0.2, 0.17))
    return Utterance([samples for samples, _ in parts], " ".join(text for _, text in parts), pitch, pace)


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


def heard(model: Recognizer, batch: list[Utterance], others: list[Clip], draw: Generator) -> Tensor:
    """The batch's spectrograms. Pauses around the shorter ones make their lengths equal, so nothing needs a mask."""
    pauses = draw.uniform(0, 2.5 if draw.random() < 0.15 else 0.4)
    # A few distinct lengths let the matrix kernels be reused.
    frames = 20 * int(np.ceil((max(each.seconds for each in batch) + pauses) * RATE / HOP / 20))
    spectrograms = []
    for utterance in batch:
        samples = soxr.resample(np.concatenate(utterance.pieces), RATE * utterance.pitch, RATE, "LQ")
        spare = max(0, int(frames * HOP * utterance.pace / utterance.pitch) - len(samples))
        before = draw.integers(spare + 1)
        samples = np.pad(samples, (before, spare - before))
        sound = widened(samples, others, draw) if utterance.text else noise(len(samples), draw)
        spectrogram = model.spectrogram(torch.tensor(sound))
        paced = spectrogram[torch.linspace(0, len(spectrogram) - 1, frames).round().long()]
        spectrograms.append(masked(paced, draw))
    return torch.stack(spectrograms)

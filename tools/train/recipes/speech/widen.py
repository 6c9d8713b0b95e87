"""Makes a few voices into many: pitch, pace, rooms, noise, codecs and telephones."""

import io
from collections.abc import Sequence

import numpy as np
import soundfile
import soxr
import torch
from numpy.random import Generator
from scipy import signal
from torch import Tensor

from recipes.speech.clips import RATE, Clip, Samples


def loudness(samples: Samples) -> float:
    return float(np.sqrt(np.mean(samples**2))) + 1e-9


def noise(length: int, draw: Generator) -> Samples:
    """Hiss or rumble, some with hum, tones or knocks in it."""
    size = 2 ** int(np.ceil(np.log2(length)))
    slope = np.arange(1, size // 2 + 2) ** -draw.uniform(0, 1)
    sound = np.fft.irfft(np.fft.rfft(draw.standard_normal(size)) * slope)[:length].astype(np.float32)
    sound /= loudness(sound)
    time = np.arange(length, dtype=np.float32) / RATE
    if draw.random() < 0.3:
        pitch, beat = draw.choice([50, draw.uniform(100, 1200)]), draw.uniform(0, 6)
        tone = sum(draw.random() * np.sin(2 * np.pi * pitch * overtone * time) for overtone in range(1, 5))
        sound += draw.uniform(0, 6) * tone * (np.cos(beat * time) > 0)
    if draw.random() < 0.3:
        sound *= 1 + draw.uniform(0, 8) * np.exp(-30 * ((time + draw.random()) % draw.uniform(0.3, 3)))
    return sound


def in_room(samples: Samples, draw: Generator) -> Samples:
    length = int(RATE * draw.uniform(0.1, 0.6))
    echo = draw.standard_normal(length) * np.exp(-7 * np.arange(length) / length)
    echo *= draw.uniform(0.15, 1) / np.linalg.norm(echo)
    echo[0] = 1
    return signal.fftconvolve(samples, echo.astype(np.float32))[: len(samples)]


def coded(samples: Samples, rate: int, form: str, subtype: str, **options: float) -> Samples:
    file = io.BytesIO()
    soundfile.write(file, soxr.resample(samples, RATE, rate).clip(-1, 1), rate, subtype, format=form, **options)
    file.seek(0)
    return soxr.resample(soundfile.read(file, dtype="float32")[0], rate, RATE)[: len(samples)]


def by_telephone(samples: Samples, draw: Generator) -> Samples:
    band = signal.butter(3, [draw.uniform(50, 350), draw.uniform(3200, 4200)], "bandpass", fs=RATE, output="sos")
    return coded(signal.sosfilt(band, samples), 8000, "WAV", draw.choice(["ULAW", "ULAW", "PCM_16", "GSM610"]))


def widened(samples: Samples, others: Sequence[Clip], draw: Generator) -> Samples:
    """The result has the same length."""
    if draw.random() < 0.35:
        samples = in_room(samples, draw)
    level = loudness(samples)
    if draw.random() < 0.12:
        babble = sum(np.resize(others[index].samples[::-1], len(samples)) for index in draw.choice(len(others), 3))
        samples = samples + babble * level / loudness(np.asarray(babble)) * 10 ** (-draw.uniform(10, 25) / 20)
    hiss = noise(len(samples), draw)
    samples = samples + hiss * level / loudness(hiss) * 10 ** (-draw.uniform(8, 50) / 20)
    samples = (samples * draw.uniform(0.1, 1.2) / np.abs(samples).max()).clip(-1, 1)
    channel = draw.random()
    if channel < 0.4:
        heard = by_telephone(samples, draw)
    elif channel < 0.47:
        heard = coded(samples, RATE, "OGG", "OPUS", compression_level=draw.uniform(0.96, 0.99))
    else:
        heard = samples
    return np.pad(heard, (0, len(samples) - len(heard))).astype(np.float32)


def masked(spectrogram: Tensor, draw: Generator) -> Tensor:
    """Colours a spectrogram as a microphone would, and hides bands and moments of it (SpecAugment)."""
    frames, bands = spectrogram.shape
    colour = np.interp(np.linspace(0, 5, bands), np.arange(6), draw.normal(0, 0.07, 6))
    spectrogram = spectrogram + torch.tensor(colour, dtype=torch.float32)
    level = spectrogram.mean()
    for start in draw.integers(bands, size=2):
        spectrogram[:, start : start + draw.integers(12)] = level
    for start in draw.integers(frames, size=frames // 110):
        spectrogram[start : start + draw.integers(12)] = level
    return spectrogram

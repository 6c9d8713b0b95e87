"""The built-in Hindi speech model: a head on the frozen encoder first, and then the encoder's upper half with it."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from recipes.export.graph import input_ranges
from recipes.export.speech import recognizer_graph
from recipes.hashes import cached
from recipes.job import Job
from recipes.loop import train
from recipes.paths import REPOSITORY
from recipes.precision import half_precision, has_bfloat16
from recipes.speech.batches import Utterance, draw_batches, heard
from recipes.speech.clips import Clip, read_clips
from recipes.speech.ctc import ctc_loss, describe_errors, frames_between_words, greedy_text
from recipes.speech.letters import LETTERS
from recipes.speech.network import SAMPLES_IN_FRAME, Recognizer
from recipes.speech.synthetic import synthetic_clips
from recipes.stages import Exported

ABOUT = """Hindi speech to text: the encoder of Whisper-small, its upper half tuned, under a CTC head. The examples were
read aloud by Kokoro-82M (Apache-2.0). The models in the folders beside it have cards of their own."""
# Each set's share of the utterances, and the part of it that the first stage learns from and aligns.
SETS = {
    "speech/air-news-hi": (0.2, 1),
    "speech/air-news-hi-rest": (0.14, 1),
    "speech/hindi-150-sentences": (0.2, 4),
    "speech/iiith-indic-hi": (0.3, 2),
}
SYNTHETIC_SHARE = 0.16
HEAD_PASSES = 5
STEPS = 1700


@dataclass
class Course:
    model: Recognizer
    recorded: dict[str, list[Clip]]
    synthetic: list[Clip]
    steps: int
    seed: int

    def heard(self) -> dict[str, list[Clip]]:
        return {name: [clip for clip in clips if not clip.unheard] for name, clips in self.recorded.items()}

    def unheard(self) -> list[Clip]:
        return [clip for clips in self.recorded.values() for clip in clips if clip.unheard][::4]

    def first_clips(self) -> list[Clip]:
        return [clip for name, clips in self.heard().items() for clip in clips[:: SETS[name][1]]]


def encode(model: Recognizer, clip: Clip) -> Tensor:
    spectrogram = model.spectrogram(torch.tensor(clip.samples))
    with torch.no_grad(), half_precision():
        return model.features(spectrogram[None])[0].bfloat16()


def error_rates(model: Recognizer, clips: list[Clip]) -> str:
    pairs = [(clip.text, greedy_text(model.head(encode(model, clip)[None])[0])) for clip in clips]
    return describe_errors(pairs)


def fit_head(course: Course, clips: list[Clip], folder: Path) -> list[list[int]]:
    """Trains the head on cached features, and gives the cuts between each clip's words."""
    model, unheard = course.model, course.unheard()
    features = [encode(model, clip) for clip in clips]
    deviation, mean = torch.std_mean(torch.cat(features[::10]).float(), 0)
    model.head.mean.copy_(mean)
    model.head.deviation.copy_(deviation + 0.05)
    by_length = sorted(range(len(clips)), key=lambda index: len(features[index]))
    groups = [by_length[start : start + 3] for start in range(0, len(clips), 3)]
    draw = np.random.default_rng(course.seed)
    batches = [groups[index] for _ in range(HEAD_PASSES) for index in draw.permutation(len(groups))]

    def losses(group: list[int]) -> dict[str, Tensor]:
        with half_precision():
            scores = model.head(pad_sequence([features[index] for index in group], batch_first=True))
        return {"ctc": ctc_loss(scores, [clips[index].text for index in group])}

    optimizer = torch.optim.AdamW(model.head.parameters(), 1e-3, weight_decay=0.05, fused=True)
    train(model.head, [optimizer], batches, losses, folder / "head.pt", lambda: error_rates(model, unheard))
    with torch.no_grad():
        aligned = [
            frames_between_words(model.head(each[None])[0], clip.text)
            for each, clip in zip(features, clips, strict=True)
        ]
    return [
        [0, *(int(frame * SAMPLES_IN_FRAME) for frame in frames), len(clip.samples)]
        for frames, clip in zip(aligned, clips, strict=True)
    ]


def tune_encoder(course: Course, folder: Path, minutes: float | None) -> None:
    model, unheard = course.model, course.unheard()
    sets = [(clips, SETS[name][0]) for name, clips in course.heard().items()]
    sets += [(course.synthetic, SYNTHETIC_SHARE)] if course.synthetic else []
    upper = model.layers[len(model.layers) // 2 :].requires_grad_(True)
    groups = [{"params": upper.parameters(), "lr": 1e-4}, {"params": model.head.parameters(), "lr": 4e-4}]
    if has_bfloat16():
        # Frozen weights are then not converted again in every step.
        for module in model.layers[: len(model.layers) // 2].modules():
            if isinstance(module, nn.Linear):
                module.bfloat16()
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    batches = draw_batches(sets, course.steps, np.random.default_rng(course.seed))

    def losses(batch: list[Utterance]) -> dict[str, Tensor]:
        spectrograms = heard(model, batch, sets[0][0], np.random.default_rng([course.seed, torch.initial_seed()]))
        with half_precision():
            scores = model(spectrograms)
        return {"ctc": ctc_loss(scores, [utterance.text for utterance in batch])}

    train(model, [optimizer], batches, losses, folder / "tuned.pt", lambda: error_rates(model, unheard), minutes)


def prepare(job: Job, folder: Path) -> list[str]:
    recorded = {name: read_clips(job.data / name, job.scale) for name in SETS if job.is_allowed(name)}
    model = Recognizer(job.checkpoint).eval().requires_grad_(False)
    synthetic = synthetic_clips(job.work / "cache", job.scale)
    torch.save(Course(model, recorded, synthetic, max(2, round(STEPS * job.scale)), job.seed), folder / "course.pt")
    return [*recorded, *(["examples/speech"] if synthetic else [])]


def fit(folder: Path, minutes: float | None) -> None:
    """It widens the clips anew in each step, so it also needs SciPy, soxr, soundfile and Transformers."""
    course: Course = torch.load(folder / "course.pt", weights_only=False)
    model = course.model.to(torch.get_default_device())
    model.head.requires_grad_(True)
    first = course.first_clips()
    cuts = cached(folder / "cuts.pickle", lambda: fit_head(course, first, folder))
    model.head.load_state_dict(torch.load(folder / "head.pt")["model"])
    for clip, found in zip(first, cuts, strict=True):
        clip.cuts = found
    tune_encoder(course, folder, minutes)


def export(folder: Path, out: Path) -> Exported:
    course: Course = torch.load(folder / "course.pt", weights_only=False)
    model, clips = course.model, course.first_clips()[::60]
    model.load_state_dict(torch.load(folder / "tuned.pt", map_location="cpu")["model"])
    ranges = input_ranges(model, lambda: [model(model.spectrogram(torch.tensor(clip.samples))[None]) for clip in clips])
    recognizer_graph(model, ranges).save(out / "model.onnx")
    # These learn from text, by the scripts in tools/train/speech.
    for name in ("ngrams", "languages", "punctuation"):
        shutil.copytree(REPOSITORY / "models/speech-hi" / name, out / name)
    return Exported(ABOUT, {"letters": LETTERS})

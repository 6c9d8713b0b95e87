"""The built-in Hindi speech model: all layers learn from the transcripts, and from what the large model hears."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from recipes.export.graph import input_ranges
from recipes.export.speech import recognizer_graph
from recipes.job import Job
from recipes.loop import train
from recipes.paths import REPOSITORY
from recipes.precision import half_precision
from recipes.speech.batches import Utterance, draw_batches, heard
from recipes.speech.clips import Clip
from recipes.speech.ctc import ctc_loss, describe_errors, greedy_text
from recipes.speech.foreign import SENTENCES, WORD_COUNTS, fit_listener, spoken_languages
from recipes.speech.head_block import HEAD_WIDTH
from recipes.speech.letters import LETTERS
from recipes.speech.network import Recognizer, means_of_pairs
from recipes.speech.stored import fill_recognizer
from recipes.speech.teacher import taught_speech
from recipes.stages import Exported

ABOUT = """Hindi speech to text: the encoder of Whisper-small under a CTC head, tuned with `speech-hi-large` as its
teacher, and a layer that hears whether speech is Hindi. The examples and the other languages were read aloud by
Kokoro-82M (Apache-2.0). The models in the folders beside it have cards of their own."""
# Each kind of speech's share of the utterances.
SHARES = {"recorded": 0.9, "synthetic": 0.1}
HEAD_PASSES = 5
STEPS = 2200
# The share of the starting weights in the exported ones. The blend hears new speakers better than either does.
KEPT = 0.4
# At this weight, the lessons and the transcripts pull about equally on the encoder.
LESSON_WEIGHT = 4


@dataclass
class Course:
    model: Recognizer
    clips: dict[str, list[Clip]]
    is_fresh: bool
    steps: int
    seed: int


class Pupil(nn.Module):
    """The model, and a layer that guesses the lessons from its features. Only the model is exported."""

    def __init__(self, model: Recognizer) -> None:
        super().__init__()
        self.model = model
        self.guess = nn.Linear(len(model.head.mean), HEAD_WIDTH)
        nn.init.zeros_(self.guess.weight)

    def forward(self, spectrograms: Tensor) -> tuple[Tensor, Tensor]:
        head, features = self.model.head, self.model.features(spectrograms)
        pairs = (means_of_pairs(features) - head.mean) / head.deviation
        return head(features), self.guess(pairs).float()


def encode(model: Recognizer, clip: Clip) -> Tensor:
    spectrogram = model.spectrogram(torch.tensor(clip.samples))
    with torch.no_grad(), half_precision():
        return model.features(spectrogram[None])[0].bfloat16()


def error_rates(model: Recognizer, clips: list[Clip]) -> str:
    pairs = [(clip.text, greedy_text(model.head(encode(model, clip)[None])[0])) for clip in clips]
    return describe_errors(pairs)


def fit_head(course: Course, folder: Path) -> None:
    """Trains a fresh head on cached features, so that its first gradients do not spoil the encoder."""
    model, clips, unheard = course.model, course.clips["recorded"][::2], course.clips["unheard"]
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


def tune_encoder(course: Course, folder: Path, minutes: float | None) -> None:
    model, unheard = course.model, course.clips["unheard"]
    pupil = Pupil(model).requires_grad_(True)
    lower = nn.ModuleList([model.first, model.second, model.layers[: model.lower]])
    rates = {lower: 5e-5, model.layers[model.lower :]: 1e-4, model.head: 3e-4, pupil.guess: 3e-4}
    groups = [{"params": part.parameters(), "lr": rate} for part, rate in rates.items()]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    sets = [(course.clips[kind], share) for kind, share in SHARES.items() if course.clips[kind]]
    batches = draw_batches(sets, course.steps, np.random.default_rng(course.seed))
    lessons = torch.cat([clip.lesson for clip in course.clips["recorded"][::10]])
    deviation, mean = torch.std_mean(lessons.to(model.filters), 0)

    def losses(batch: list[Utterance]) -> dict[str, Tensor]:
        sounds = heard(model, batch, sets[0][0], np.random.default_rng([course.seed, torch.initial_seed()]))
        with half_precision():
            scores, guesses = pupil(sounds.spectrograms)
        misses = functional.mse_loss(guesses, (sounds.lessons - mean) / deviation, reduction="none").mean(-1)
        return {
            "ctc": ctc_loss(scores, [utterance.text for utterance in batch]),
            "lesson": LESSON_WEIGHT * (misses * sounds.is_taught).mean(),
        }

    train(pupil, [optimizer], batches, losses, folder / "tuned.pt", lambda: error_rates(model, unheard), minutes)


def prepare(job: Job, folder: Path) -> list[str]:
    clips, sets = taught_speech(job)
    # A trial run is too small for synthetic speech.
    if clips["synthetic"] and job.is_allowed(SENTENCES) and job.is_allowed(WORD_COUNTS):
        clips, sets = clips | spoken_languages(job), [*sets, SENTENCES, WORD_COUNTS]
    model = Recognizer(job.checkpoint).eval()
    if job.start:
        fill_recognizer(model, job.start / job.model)
    torch.save(Course(model, clips, not job.start, max(2, round(STEPS * job.scale)), job.seed), folder / "course.pt")
    return sets


def fit(folder: Path, minutes: float | None) -> None:
    """It widens the clips anew in each step, so it also needs SciPy, soxr, soundfile and Transformers."""
    course: Course = torch.load(folder / "course.pt", weights_only=False)
    course.model.to(torch.get_default_device())
    torch.set_flush_denormal(True)
    if course.is_fresh and not (folder / "tuned.pt").exists():
        fit_head(course, folder)
    tune_encoder(course, folder, minutes)


def export(folder: Path, out: Path) -> Exported:
    course: Course = torch.load(folder / "course.pt", weights_only=False)
    model, clips = course.model, course.clips["recorded"][::80]
    pupil = Pupil(model)
    start, tuned = pupil.state_dict(), torch.load(folder / "tuned.pt", map_location="cpu")["model"]
    # A fresh head has nothing worth keeping.
    kept = 0 if course.is_fresh else KEPT
    pupil.load_state_dict({name: weights.lerp(start[name], kept) for name, weights in tuned.items()})
    ranges = input_ranges(model, lambda: [model(model.spectrogram(torch.tensor(clip.samples))[None]) for clip in clips])
    listener = fit_listener(model, course.clips, lambda clip: encode(model, clip))
    recognizer_graph(model, listener, ranges).save(out / "model.onnx")
    # These learn from text, by the scripts in tools/train/speech.
    for name in ("ngrams", "languages", "punctuation"):
        shutil.copytree(REPOSITORY / "models/speech-hi" / name, out / name)
    return Exported(ABOUT, {"letters": LETTERS, "hearsLanguage": "foreign" in course.clips})

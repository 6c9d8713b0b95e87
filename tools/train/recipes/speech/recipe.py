"""The built-in Hindi speech model: a head on the frozen encoder first, and then the encoder's upper half with it."""

import pickle
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from recipes.export.folder import finish_folder
from recipes.export.graph import input_ranges
from recipes.export.speech import recognizer_graph
from recipes.job import Job
from recipes.loop import train
from recipes.precision import half_precision, has_bfloat16
from recipes.speech.batches import Utterance, draw_batches, heard
from recipes.speech.clips import LETTERS, Clip, read_clips
from recipes.speech.ctc import ctc_loss, edit_distance, frames_between_words, greedy_text
from recipes.speech.network import SAMPLES_IN_FRAME, Recognizer
from recipes.speech.synthetic import synthetic_clips

NAME = "speech-hi"
CHECKPOINT = "openai/whisper-small"
ABOUT = """Hindi speech to text: the encoder of Whisper-small, its upper half tuned, under a CTC head. The examples were
read aloud by Kokoro-82M (Apache-2.0). `ngrams/` holds the decoder's language model, with a card of its own."""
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


def features_of(model: Recognizer, clip: Clip) -> Tensor:
    spectrogram = model.spectrogram(torch.tensor(clip.samples))
    with torch.no_grad(), half_precision():
        return model.features(spectrogram[None])[0].bfloat16()


def error_rates(model: Recognizer, clips: list[Clip]) -> str:
    pairs = [(clip.text, greedy_text(model.head(features_of(model, clip)[None])[0])) for clip in clips]
    letters = sum(edit_distance(*pair) for pair in pairs) / sum(len(text) for text, _ in pairs)
    words = sum(edit_distance(text.split(), found.split()) for text, found in pairs)
    return f"unheard CER {letters:.3f} WER {words / sum(len(text.split()) for text, _ in pairs):.3f}"


def fit_head(job: Job, model: Recognizer, clips: list[Clip], unheard: list[Clip]) -> list[list[int]]:
    """Trains the head on cached features, and gives the cuts between each clip's words."""
    features = [features_of(model, clip) for clip in clips]
    deviation, mean = torch.std_mean(torch.cat(features[::10]).float(), 0)
    model.head.mean.copy_(mean)
    model.head.deviation.copy_(deviation + 0.05)
    by_length = sorted(range(len(clips)), key=lambda index: len(features[index]))
    groups = [by_length[start : start + 3] for start in range(0, len(clips), 3)]
    draw = np.random.default_rng(job.seed)
    batches = [groups[index] for _ in range(HEAD_PASSES) for index in draw.permutation(len(groups))]

    def losses_of(group: list[int]) -> dict[str, Tensor]:
        with half_precision():
            scores = model.head(pad_sequence([features[index] for index in group], batch_first=True))
        return {"ctc": ctc_loss(scores, [clips[index].text for index in group])}

    optimizer = torch.optim.AdamW(model.head.parameters(), 1e-3, weight_decay=0.05, fused=True)
    train(model.head, [optimizer], batches, losses_of, job.work / "head.pt", lambda: error_rates(model, unheard))
    with torch.no_grad():
        aligned = [
            frames_between_words(model.head(each[None])[0], clip.text)
            for each, clip in zip(features, clips, strict=True)
        ]
    return [
        [0, *(int(frame * SAMPLES_IN_FRAME) for frame in frames), len(clip.samples)]
        for frames, clip in zip(aligned, clips, strict=True)
    ]


def tune_encoder(job: Job, model: Recognizer, sets: list[tuple[list[Clip], float]], unheard: list[Clip]) -> None:
    upper = model.layers[len(model.layers) // 2 :].requires_grad_(True)
    groups = [{"params": upper.parameters(), "lr": 1e-4}, {"params": model.head.parameters(), "lr": 4e-4}]
    if has_bfloat16():
        # Frozen weights are then not converted again in every step.
        for module in model.layers[: len(model.layers) // 2].modules():
            if isinstance(module, nn.Linear):
                module.bfloat16()
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    batches = draw_batches(sets, max(2, round(STEPS * job.scale)), np.random.default_rng(job.seed))

    def losses_of(batch: list[Utterance]) -> dict[str, Tensor]:
        spectrograms = heard(model, batch, sets[0][0], np.random.default_rng([job.seed, torch.initial_seed()]))
        with half_precision():
            scores = model(spectrograms)
        return {"ctc": ctc_loss(scores, [utterance.text for utterance in batch])}

    train(model, [optimizer], batches, losses_of, job.work / "tuned.pt", lambda: error_rates(model, unheard))


def export_recognizer(job: Job, model: Recognizer, clips: list[Clip]) -> None:
    ranges = input_ranges(model, lambda: [model(model.spectrogram(torch.tensor(clip.samples))[None]) for clip in clips])
    recognizer_graph(model, ranges).save(job.out / NAME / "model.onnx")
    finish_folder(job, NAME, ABOUT, [*SETS, "examples/speech"], {"letters": LETTERS})


def train_speech(given: Job) -> None:
    job = replace(given, checkpoint=CHECKPOINT, work=given.work / NAME)
    job.work.mkdir(exist_ok=True)
    torch.manual_seed(job.seed)
    model = Recognizer(job.checkpoint).eval().requires_grad_(False)
    model.head.requires_grad_(True)
    every = max(1, round(1 / job.scale))
    recorded = {name: read_clips(job.data / name)[::every] for name in SETS if name.split("/")[1] not in job.leave_out}
    unheard = [clip for clips in recorded.values() for clip in clips if clip.unheard][::4]
    sets = {name: [clip for clip in clips if not clip.unheard] for name, clips in recorded.items()}

    first = [clip for name, clips in sets.items() for clip in clips[:: SETS[name][1]]]
    cuts = job.work / "cuts.pickle"
    if not cuts.exists():
        cuts.write_bytes(pickle.dumps(fit_head(job, model, first, unheard)))
    model.head.load_state_dict(torch.load(job.work / "head.pt")["model"])
    for clip, found in zip(first, pickle.loads(cuts.read_bytes()), strict=True):
        clip.cuts = found

    shares = [(clips, SETS[name][0]) for name, clips in sets.items()]
    tune_encoder(job, model, [*shares, (synthetic_clips(job.work, job.scale), SYNTHETIC_SHARE)], unheard)
    export_recognizer(job, model.float(), first[::60])

"""Makes the int8 graphs, and caches the encoder's states for the training speech."""

import json
import os
import shutil
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from huggingface_hub import snapshot_download
from numpy.random import Generator
from torch import Tensor
from transformers import GenerationConfig, WhisperForConditionalGeneration, WhisperTokenizer

from recipes.export.graph import input_ranges
from recipes.export.whisper import WINDOW_FRAMES, encoder_graph, mel_filters
from recipes.export.whisper_decoder import EMBEDDINGS, decoder_graph
from recipes.hashes import fingerprint
from recipes.job import Job
from recipes.paths import EXAMPLES, RECIPES
from recipes.precision import has_bfloat16
from recipes.speech.clips import Clip, read_clips
from recipes.speech.large.windows import WINDOW_SAMPLES, Encoder, cache_windows, heard, packed, varied
from recipes.speech.network import spectrogram
from recipes.speech.synthetic import synthetic_clips
from recipes.speech.widen import by_telephone

# How many times each set is heard. The 150 sentences are the same from each speaker, and would be learned by heart.
SETS = {
    "speech/air-news-hi": 2,
    "speech/air-news-hi-rest": 2,
    "speech/hindi-150-sentences": 0.45,
    "speech/iiith-indic-hi": 1,
}
# From this window on, the clips of every third are each heard alone, as a voice note is.
FIRST_LONE_WINDOW = 150
SYNTHETIC_SCALE = 0.45
REVISIONS = {"openai/whisper-large-v3-turbo": "41f01f3fe87f28c78e2fbf8b568835947dd65ed9"}
GRAPH_FILES = [f"{graph}.{part}" for graph in ("encoder", "decoder") for part in ("onnx", "scales", "plan.json")]


class EncodedSpeech(NamedTuple):
    """The folder of graphs and states, the clips by their kind, and the sets that they are from."""

    cache: Path
    clips: dict[str, list[Clip]]
    sets: list[str]


def input_sizes(checkpoint: Path, clips: list[Clip], draw: Generator) -> dict[str, Tensor]:
    """How large each linear layer's inputs grow on a window of clean speech, telephone speech and silence."""
    kind = torch.bfloat16 if has_bfloat16() else torch.float32
    model = WhisperForConditionalGeneration.from_pretrained(checkpoint, dtype=kind).eval()
    sounds = [by_telephone(clip.samples, draw) if index % 2 else clip.samples for index, clip in enumerate(clips)]
    speech = np.concatenate(sounds)[: WINDOW_SAMPLES * 4 // 5]
    window = torch.tensor(np.pad(speech, (0, WINDOW_SAMPLES - len(speech))), dtype=torch.float32)
    levels = spectrogram(window, mel_filters(checkpoint))[: 2 * WINDOW_FRAMES].T[None].to(kind)
    tokenizer = WhisperTokenizer.from_pretrained(checkpoint, language="hi", task="transcribe")
    ids = torch.tensor([tokenizer(clips[0].text).input_ids])
    ranges = input_ranges(model, lambda: model(levels, decoder_input_ids=ids))
    names = {module: name for name, module in model.named_modules()} | {model.proj_out: EMBEDDINGS}
    return {names[layer]: torch.maximum(-low, high).float() for layer, (low, high) in ranges.items()}


def make_graphs(checkpoint: Path, clips: list[Clip], folder: Path, seed: int) -> None:
    missing = [
        make
        for name, make in (("encoder", encoder_graph), ("decoder", decoder_graph))
        if not (folder / f"{name}.plan.json").exists()
    ]
    if not missing:
        return
    draw = np.random.default_rng(seed)
    sizes = input_sizes(checkpoint, [clips[index] for index in draw.choice(len(clips), 4)], draw)
    for make in missing:
        make(checkpoint, sizes).save_with_weights(folder)


def drawn_clips(recorded: dict[str, list[Clip]], seed: int) -> tuple[list[Clip], list[Clip]]:
    """The unheard speakers' clips, and the others in an order of which any start is a fair sample."""
    draw = np.random.default_rng(seed)
    unheard = [varied(clip, draw) for clips in recorded.values() for clip in clips if clip.unheard]
    placed = []
    for name, every in recorded.items():
        clips = [clip for clip in every if not clip.unheard]
        order = np.concatenate([draw.permutation(len(clips)) for _ in range(2)])[: round(len(clips) * SETS[name])]
        placed += [(place / len(order), clips[index]) for place, index in enumerate(order)]
    return unheard, [varied(clip, draw) for _, clip in sorted(placed, key=lambda pair: pair[0])]


def cache_states(encoder: Encoder, name: str, clips: list[Clip], babble: list[Clip], seed: int) -> None:
    """A file for each window, so that a stopped run loses only one."""
    (encoder.folder / "states").mkdir(exist_ok=True)
    for index, window in enumerate(packed(clips)):
        path = encoder.folder / f"states/{name}-{index:04}.pt"
        if path.exists():
            continue
        draw = np.random.default_rng([seed, index])
        widened = [heard(clip, babble, draw) for clip in window]
        is_lone = index >= FIRST_LONE_WINDOW and index % 3 == 0
        cache_windows(encoder, [[clip] for clip in widened] if is_lone else [widened], path)


def describe_checkpoint(repository: str, checkpoint: Path) -> str:
    """What the product must know of it, as JSON."""
    generation = GenerationConfig.from_pretrained(checkpoint)
    tokens = {
        "start": generation.decoder_start_token_id,
        "end": generation.eos_token_id,
        "transcribe": generation.task_to_id["transcribe"],
        "noTimestamps": generation.no_timestamps_token_id,
        "languages": {name[2:-2]: token for name, token in generation.lang_to_id.items()},
    }
    width = json.loads((checkpoint / "config.json").read_text())["d_model"]
    return json.dumps({"repository": repository, "revision": checkpoint.name, "width": width, "tokens": tokens})


def encode_speech(job: Job) -> EncodedSpeech:
    revision, files = REVISIONS.get(job.checkpoint), ["*.json", "*.txt", "model.safetensors"]
    checkpoint = Path(snapshot_download(job.checkpoint, revision=revision, allow_patterns=files))
    recorded = {name: read_clips(job.data / name, job.scale) for name in SETS if job.is_allowed(name)}
    # Encoding takes most of an hour, so it is kept where a stopped run, and the built-in model's recipe, find it.
    sources = [RECIPES / "speech", RECIPES / "export", EXAMPLES / "speech", *(job.data / name for name in recorded)]
    cache = job.work / f"cache/speech-states-{fingerprint(str(checkpoint), job.scale, job.seed, *sources)}"
    babble = [clip for clip in next(iter(recorded.values())) if not clip.unheard]
    make_graphs(checkpoint, babble, cache, job.seed)
    (cache / "whisper.json").write_text(describe_checkpoint(job.checkpoint, checkpoint))

    unheard, drawn = drawn_clips(recorded, job.seed)
    synthetic = synthetic_clips(job.work / "cache", SYNTHETIC_SCALE * job.scale)
    draw = np.random.default_rng(job.seed)
    shuffled = [varied(synthetic[index], draw) for index in draw.permutation(len(synthetic))]
    clips = {"unheard": unheard, "recorded": drawn, "synthetic": shuffled}
    encoder = Encoder(cache)
    for name, each in clips.items():
        cache_states(encoder, name, each, babble, job.seed)
    return EncodedSpeech(cache, clips, [*recorded, *(["examples/speech"] if synthetic else [])])


def prepare(job: Job, folder: Path) -> list[str]:
    speech = encode_speech(job)
    shutil.copytree(speech.cache / "states", folder / "states", copy_function=os.link)
    for name in [*GRAPH_FILES, "whisper.json"]:
        shutil.copy(speech.cache / name, folder)
    return speech.sets

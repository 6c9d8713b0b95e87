"""Has Kokoro read the written examples in blended voices, for the words and voices that the recordings lack."""

import json
import os
import random
import re
import subprocess
from pathlib import Path
from zlib import crc32

import numpy as np
import soundfile
import soxr
from huggingface_hub import hf_hub_download

from recipes.paths import EXAMPLES
from recipes.sets.files import read_lines
from recipes.speech.clips import RATE, Clip
from recipes.speech.letters import is_writable, spoken

KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
KOKORO_RATE = 24_000
# How many clips, of two lines each, are drawn from the first lines of each file.
CLIPS = {"numbers": 80, "stations": 70, "calls": 70, "everyday": 40}
FIRST_LINES = 800
# A trial run that would get fewer needs neither Kokoro nor espeak-ng.
FEWEST_CLIPS = 5


def read_voices(work: Path) -> dict[str, np.ndarray]:
    """Kokoro's makers publish its voices in their npm package. Each has a style for each length of text."""
    if not (work / "package/voices").exists():
        subprocess.run(["npm", "pack", "--silent", "kokoro-js@1.2.1"], cwd=work, check=True)
        subprocess.run(["tar", "xzf", "kokoro-js-1.2.1.tgz"], cwd=work, check=True)
    files = sorted((work / "package/voices").glob("*.bin"))
    return {path.stem: np.fromfile(path, np.float32).reshape(-1, 1, 256) for path in files}


class Reader:
    def __init__(self, work: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS", 0))
        self.session = onnxruntime.InferenceSession(hf_hub_download(KOKORO, "onnx/model.onnx"), options)
        self.symbols = json.loads(Path(hf_hub_download(KOKORO, "tokenizer.json")).read_text())["model"]["vocab"]
        self.folder = work / "synthetic"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.voices = read_voices(work)

    def cached(self, text: str, language: str = "hi", most_foreign: float = 0.6) -> np.ndarray:
        """`most_foreign` is the largest share that a voice of any language gets in its blend with a Hindi one."""
        path = self.folder / f"{language}-{crc32(text.encode())}.flac"
        if not path.exists():
            soundfile.write(self.folder / "part.flac", self.read(text, language, most_foreign).clip(-1, 1), RATE)
            (self.folder / "part.flac").replace(path)
        return soundfile.read(path, dtype="float32")[0]

    def read(self, text: str, language: str, most_foreign: float) -> np.ndarray:
        draw = random.Random(text)
        said = subprocess.check_output(["espeak-ng", "-q", "--ipa", "-v", language, "--stdin"], input=text, text=True)
        sounds = re.sub(r"\(.*?\)", "", said).strip() + "."
        ids = [self.symbols[sound] for sound in sounds if sound in self.symbols]
        hindi = self.voices[draw.choice([name for name in self.voices if name.startswith("h")])]
        other, share = draw.choice(list(self.voices.values())), draw.uniform(0, most_foreign)
        style = (1 - share) * hindi[len(ids)] + share * other[len(ids)]
        inputs = {"input_ids": [[0, *ids, 0]], "style": style, "speed": np.array([draw.uniform(1, 1.3)], np.float32)}
        samples = soxr.resample(self.session.run(None, inputs)[0].ravel(), KOKORO_RATE, RATE)
        first, last = np.flatnonzero(np.abs(samples) > 0.005)[[0, -1]]
        return samples[max(0, first - RATE // 20) : last + RATE // 20]


def synthetic_clips(work: Path, scale: float) -> list[Clip]:
    if round(max(CLIPS.values()) * scale) < FEWEST_CLIPS:
        return []
    reader = Reader(work)
    clips = []
    for name, count in CLIPS.items():
        lines = [
            line for line in read_lines(EXAMPLES / f"speech/{name}.txt")[:FIRST_LINES] if is_writable(spoken(line))
        ]
        random.Random(name).shuffle(lines)
        for index in range(max(1, round(count * min(scale, 1)))):
            line = " ".join(lines[2 * index : 2 * index + 2])
            clips.append(Clip(reader.cached(line), spoken(line)))
    return clips

"""Writes the folder that is shipped: all of the large model but the weights that are Whisper's."""

import json
import shutil
from pathlib import Path

import torch

from recipes.export.graph import input_ranges
from recipes.export.speech import large_head_graph
from recipes.speech.large.head import LargeHead
from recipes.speech.large.prepare import GRAPH_FILES
from recipes.speech.large.states import read_cached
from recipes.speech.letters import LETTERS
from recipes.stages import Exported

ABOUT = """Hindi speech to text: a CTC head for the frozen encoder of Whisper large-v3-turbo. This folder has the
head, the int8 graphs of Whisper's encoder and decoder, their scales, and the plans by which
`bolchal models pull speech-hi-large` makes their weights from OpenAI's checkpoint. Where the table names written
examples, Kokoro-82M (Apache-2.0) read them aloud."""
# After Hindi, those in which the decoder gets under a quarter of the letters wrong on every set that we have.
LANGUAGES = ["hi", "en", "ta", "te"]
# Where tools/train/speech/tune-decoder.ts starts from.
DECODING = {"language": 1, "wordBonus": 3, "unknown": 2, "listed": 0.1}


def export(folder: Path, out: Path) -> Exported:
    whisper = json.loads((folder / "whisper.json").read_text())
    head = LargeHead(2 * whisper["width"]).eval()
    head.load_state_dict(torch.load(folder / "checkpoint.pt", map_location="cpu")["model"])
    sample = read_cached(folder / "states", "recorded")[:40]
    ranges = input_ranges(head, lambda: [head(head.normalized(clip.states)[None]) for clip in sample])
    large_head_graph(head, ranges).save(out / "head.onnx")
    for name in GRAPH_FILES:
        shutil.copy(folder / name, out)
    reading = {"languages": LANGUAGES, "letters": LETTERS, "decoding": DECODING}
    return Exported(ABOUT, {"engine": "whisper-ctc", **reading, **whisper})

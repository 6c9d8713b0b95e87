"""Times faster-whisper, in int8 and greedy, on one recording after a clip of warm-up. Prints its seconds and text."""

import json
import sys
import time
from pathlib import Path

from faster_whisper import WhisperModel

MANIFEST = Path(__file__).parents[2] / "models/speech-hi-large/manifest.json"


def convert(target: Path) -> None:
    """From the very checkpoint that speech-hi-large is made of."""
    from ctranslate2.converters import TransformersConverter

    settings = json.loads(MANIFEST.read_text())["settings"]
    files = ["tokenizer.json", "preprocessor_config.json"]
    converter = TransformersConverter(settings["repository"], revision=settings["revision"], copy_files=files)
    converter.convert(str(target), quantization="int8", force=True)


def transcribe(model: WhisperModel, path: str) -> str:
    segments, _ = model.transcribe(path, language="hi", beam_size=1, temperature=0, condition_on_previous_text=False)
    return " ".join(segment.text for segment in segments)


folder, threads, warm_up, recording = sys.argv[1:]
converted = Path(folder) / "faster-whisper"
if not (converted / "model.bin").exists():
    convert(converted)
peer = WhisperModel(str(converted), device="cpu", compute_type="int8", cpu_threads=int(threads))
transcribe(peer, warm_up)
started = time.perf_counter()
text = transcribe(peer, recording)
print(json.dumps({"seconds": time.perf_counter() - started, "text": text}))

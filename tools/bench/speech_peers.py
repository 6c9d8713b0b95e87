"""Times Python `transformers` on the clips whose paths come on standard input, after one clip of warm-up."""

import json
import sys
import time

import soundfile
from transformers import logging, pipeline

logging.set_verbosity_error()
checkpoint = sys.argv[1]
transcribe = pipeline("automatic-speech-recognition", model=checkpoint, device="cpu")
options = {"generate_kwargs": {"language": "hi", "num_beams": 1}} if "whisper" in checkpoint else {}
clips = [soundfile.read(path, dtype="float32")[0] for path in json.load(sys.stdin)]
transcribe(clips[0], **options)
started = time.perf_counter()
for clip in clips:
    transcribe(clip, **options)
print(time.perf_counter() - started)

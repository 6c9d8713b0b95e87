"""A row's language, for sets that do not state it."""

import re
from pathlib import Path

NAMED_LANGUAGES = {
    "bengali": "bn",
    "english": "en",
    "gujarati": "gu",
    "hindi": "hi",
    "hinglish": "hi-Latn",
    "kannada": "kn",
    "malayalam": "ml",
    "marathi": "mr",
    "punjabi": "pa",
    "tamil": "ta",
    "telugu": "te",
}
SCRIPT_LANGUAGES = {
    "beng": "bn",
    "deva": "hi",
    "gujr": "gu",
    "guru": "pa",
    "knda": "kn",
    "latn": "en",
    "mlym": "ml",
    "taml": "ta",
    "telu": "te",
}


def hindi_or_hinglish(text: str) -> str:
    return "hi" if re.search("[\u0900-\u097f]", text) else "hi-Latn"


def file_language(path: Path, text: str) -> str:
    """A file of examples names its language, unless it mixes Hindi, Hinglish and English."""
    parts = path.stem.split("-")
    named = [NAMED_LANGUAGES[part] for part in parts if part in NAMED_LANGUAGES]
    return named[0] + ("-Latn" if "latin" in parts else "") if named else hindi_or_hinglish(text)

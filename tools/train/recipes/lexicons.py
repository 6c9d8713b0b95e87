"""Word lists: how people romanize words, and how often words occur."""

from collections import Counter, defaultdict
from pathlib import Path

import msgpack

from recipes.sets.files import read_bytes, read_lines
from recipes.words import split_words

LEXICONS = "transliteration/dakshina-lexicons"
WORDFREQ = "language/wordfreq"
SUBTITLES = "language/opensubtitles-hindi-frequency"
Spellings = dict[str, Counter[str]]


def dakshina_spellings(folder: Path) -> Spellings:
    """Attested romanizations by native word, from the training lexicons."""
    paths = [path for path in sorted(folder.glob("*.train.tsv.gz")) if path.name[:2] in ("hi", "mr", "bn", "ur")]
    entries = [line.split("\t") for path in paths for line in read_lines(path)]
    spellings: Spellings = defaultdict(Counter)
    for words, (_, roman, count) in zip(split_words([entry[0] for entry in entries]), entries, strict=True):
        if len(words) == 1:
            spellings[words[0][0]][roman] += int(count)
    return dict(spellings)


def word_frequencies(folder: Path, language: str) -> dict[str, float]:
    _, *bands = msgpack.unpackb(read_bytes(folder / f"small_{language}.msgpack.gz"))
    return {word: 10 ** (-band / 100) for band, words in enumerate(bands) for word in words}


def subtitle_frequencies(folder: Path) -> dict[str, float]:
    counts = {
        word: int(count) for word, count in (line.rsplit(" ", 1) for line in read_lines(folder / "hi_full.txt.gz"))
    }
    total = sum(counts.values())
    return {word: count / total for word, count in counts.items()}

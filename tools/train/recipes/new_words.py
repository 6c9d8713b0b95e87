"""Chooses the romanized words that get a piece of their own."""

from collections import Counter, defaultdict

from recipes.romanizer import BRAHMIC_WORD, Romanizer
from recipes.vocabulary import NewWord

SPELLINGS_DRAWN = 24


def choose_new_words(
    native: dict[str, float], typed: Counter[str], english: dict[str, float], romanizer: Romanizer, most: int
) -> dict[str, NewWord]:
    """`native` and `english` hold word frequencies; `typed` counts the words of real romanized text."""
    natives: dict[str, Counter[str]] = defaultdict(Counter)
    for word, frequency in native.items():
        if BRAHMIC_WORD.fullmatch(word):
            for _ in range(SPELLINGS_DRAWN):
                natives[romanizer.spell(word)][word] += round(frequency * 1e9 / SPELLINGS_DRAWN)

    total = typed.total()
    frequencies = {
        spelling: natives[spelling].total() / 1e9 + 2 * typed[spelling] / total
        for spelling in sorted({*natives, *(word for word, count in typed.items() if count >= 12)})
        if spelling.isascii() and spelling.isalpha()
    }
    chosen: dict[str, NewWord] = {}
    for spelling in sorted(frequencies, key=lambda spelling: -frequencies[spelling]):
        # English words are frequent in romanized text too, so they are judged by the native reading alone.
        as_hindi = natives[spelling].total() / 1e9 if spelling in english else frequencies[spelling]
        share = as_hindi / (as_hindi + 2 * english.get(spelling, 0))
        if share > 0.3 and len(chosen) < most:
            chosen[spelling] = NewWord(Counter(dict(natives[spelling].most_common(3))), share)
    return chosen

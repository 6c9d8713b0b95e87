"""Draws a training stream from the sets, with romanized and re-cased copies."""

from collections import Counter
from dataclasses import dataclass, replace

from recipes.romanizer import Romanizer
from recipes.rows import LOWER_CASE, NO_CASE, TITLE_CASE, Example
from recipes.sets.corpus import Corpus


@dataclass(frozen=True)
class Share:
    """`rows` examples of a set, repeated if it has fewer, of which the fraction `romanized` changes script."""

    name: str
    rows: int
    languages: str = ""
    romanized: float = 0
    longest: int = 48
    # Draws every language and label equally often.
    balanced: bool = False
    # The fraction kept of the sentences that hold no entity.
    plain: float = 1


def romanized(example: Example, romanizer: Romanizer) -> Example:
    """A copy wholly or partly in Latin letters; of text that is in them already, a misspelt copy."""
    generator = romanizer.random
    if example.language == "en" or example.language.endswith("Latn"):
        misspelt = [romanizer.in_a_hurry(word) if generator.random() < 0.15 else word for word in example.words]
        return replace(example, words=misspelt)
    changed = generator.choice([1, 1, 1, 1, 0.7, 0.3])
    words = [romanizer.spell(word) if generator.random() < changed else word for word in example.words]
    capitalizes = generator.random() < 0.5
    shapes = [
        shape
        if word == native or word == "."
        else TITLE_CASE
        if capitalizes and generator.random() < (0.8 if tag != "O" or index == 0 else 0.05)
        else LOWER_CASE
        for index, (word, native, shape, tag) in enumerate(
            zip(words, example.words, example.shapes, example.tags, strict=True)
        )
    ]
    if example.anchor or words == example.words:
        return replace(example, words=words, shapes=shapes)
    return replace(example, words=words, shapes=shapes, anchor=example.words, word_for_word=True)


def lower_cased(example: Example) -> Example:
    return replace(example, shapes=[shape if shape == NO_CASE else LOWER_CASE for shape in example.shapes])


def draw(corpus: Corpus, share: Share, romanizer: Romanizer, scale: float) -> list[Example]:
    generator = romanizer.random
    pool = [
        example
        for example in corpus.examples(share.name, "train", share.languages)
        if len(example.words) <= share.longest and (set(example.tags) != {"O"} or generator.random() < share.plain)
    ]
    if not pool:
        return []
    rows = round(share.rows * scale)
    if share.balanced:
        sizes = Counter((example.language, example.label) for example in pool)
        drawn = generator.choices(pool, [1 / sizes[example.language, example.label] for example in pool], k=rows)
    else:
        drawn = pool * (rows // len(pool)) + generator.sample(pool, rows % len(pool))
    drawn = [lower_cased(example) if generator.random() < 0.3 else example for example in drawn]
    return [romanized(example, romanizer) if generator.random() < share.romanized else example for example in drawn]


def draw_all(corpus: Corpus, shares: list[Share], romanizer: Romanizer, scale: float = 1) -> list[Example]:
    return [example for share in shares for example in draw(corpus, share, romanizer, scale)]

"""Makes new labelled texts for the taggers out of the sentences that there are."""

import itertools
import random
from collections import defaultdict
from dataclasses import replace

from recipes.mixture import Share, draw, romanized
from recipes.romanizer import Romanizer
from recipes.rows import Example
from recipes.sets.corpus import Corpus

NAME_SETS = ["ner/hiner", "ner/il-ner", "ner/ijcnlp2008-hi", "examples/entities"]
Word = tuple[str, int, str]


def chunks(example: Example) -> list[list[Word]]:
    """Each entity, and each word outside one, as (form, shape, tag)."""
    found: list[list[Word]] = []
    for word in zip(example.words, example.shapes, example.tags, strict=True):
        if not word[2].startswith("I-"):
            found.append([])
        found[-1].append(word)
    return found


def with_other_names(corpus: Corpus, shares: list[Share], romanizer: Romanizer, scale: float) -> list[Example]:
    """Sentences with other names put in, so that a tagger learns from the context and not only from the name."""
    generator = romanizer.random
    names: dict[tuple[str, str], dict[str, list[Word]]] = defaultdict(dict)
    for example in (example for name in NAME_SETS for example in corpus.examples(name, "train")):
        for chunk in chunks(example):
            if chunk[0][2].startswith("B-"):
                names[example.language, chunk[0][2]][" ".join(word[0] for word in chunk)] = chunk
    choices = {key: list(found.values()) for key, found in names.items()}

    swapped = []
    for share in shares:
        for example in draw(corpus, replace(share, romanized=0), romanizer, scale):
            parts = (
                generator.choice(choices.get((example.language, chunk[0][2]), [chunk]))
                if generator.random() < 0.7
                else chunk
                for chunk in chunks(example)
            )
            words, shapes, tags = map(list, zip(*itertools.chain(*parts), strict=True))
            copy = replace(example, words=words, shapes=shapes, tags=tags)
            swapped.append(romanized(copy, romanizer) if generator.random() < share.romanized else copy)
    return swapped


def paragraphs(sentences: list[Example], count: int, generator: random.Random) -> list[Example]:
    """The sets hold single sentences, but a window of a user's text holds several."""
    joined = []
    for first in generator.sample(range(len(sentences)), count):
        # Neighbours in the list come from one set.
        parts = sentences[first : first + generator.randint(2, 4)]
        words, shapes, tags, evidence = (
            [item for part in parts for item in getattr(part, name)] for name in ("words", "shapes", "tags", "evidence")
        )
        joined.append(replace(parts[0], words=words, shapes=shapes, tags=tags, evidence=evidence))
    return joined

"""Recipe: the railway assistant's intents."""

import itertools
import random
import re
from collections import defaultdict
from dataclasses import replace

from recipes.augment import Word, chunks
from recipes.export.folder import finish_folder
from recipes.job import LEXICONS, Job
from recipes.mixture import Share, draw_all, romanized
from recipes.rows import Example
from recipes.sets.corpus import CHAT_READERS, load_corpus
from recipes.text_branch import Labelling, train_text_branch

NAME = "railway-intents"
WRITTEN = "examples/chat"
SHARES = [
    Share("railway/clinc150", 2_000, romanized=0.1),
    Share("railway/hinglish-top", 500, romanized=0.2),
    Share("railway/massive-hi-en", 900, romanized=0.5),
    Share("railway/railminindia-tweets", 380),
]
VARIED_COPIES = 2
ABOUT = """Says what a message to a railway assistant asks for, in Hindi, Hinglish or English: two layers and a head on
the [trunk](../trunk/README.md), whose data counts too, and a linear model of hashed n-grams.
[The examples' page](../../tools/train/examples/chat/README.md)
defines the intents. Its scores are calibrated on development rows."""


def varied(examples: list[Example], job: Job) -> list[Example]:
    """Copies with other stations, trains and numbers, in another script or spelling, and mostly without punctuation."""
    romanizer = job.romanizer(stage=4)
    generator = romanizer.random
    names: dict[tuple[str, str], list[list[Word]]] = defaultdict(list)
    for example in examples:
        for chunk in chunks(example):
            if chunk[0][2] != "O":
                names[example.language, chunk[0][2]].append(chunk)

    def copy_of(example: Example) -> Example:
        parts = [generator.choice(names.get((example.language, chunk[0][2]), [chunk])) for chunk in chunks(example)]
        kept = [word for word in itertools.chain(*parts) if word[0] not in ",.?!।" or generator.random() < 0.3]
        words, shapes, tags = map(list, zip(*(kept or parts[0]), strict=True))
        words = [with_other_digits(word, generator) for word in words]
        return romanized(replace(example, words=words, shapes=shapes, tags=tags), romanizer)

    return [copy_of(example) for _ in range(VARIED_COPIES) for example in examples]


def with_other_digits(word: str, generator: random.Random) -> str:
    return re.sub(r"[0-9]{5,}", lambda found: "".join(generator.choices("0123456789", k=len(found[0]))), word)


def train_railway_intents(job: Job) -> None:
    corpus = load_corpus(job.data, job.work / "chat.pickle", job.leave_out, CHAT_READERS)
    written = corpus.examples(WRITTEN, "train")[:: max(1, round(1 / job.scale))]
    examples = [*written, *varied(written, job), *draw_all(corpus, SHARES, job.romanizer(stage=3), job.scale)]
    labels = sorted({example.label for example in corpus.examples(WRITTEN, "train")})
    development = {language: corpus.examples(WRITTEN, "dev", language) for language in ("hi", "hi-Latn", "en")}
    task = Labelling(NAME, labels, rate=0.15, pieces_in_batch=512, ngram_buckets=2**17, epochs=2)
    settings = train_text_branch(job, task, examples, development)
    finish_folder(job, NAME, ABOUT, [WRITTEN, *(share.name for share in SHARES), LEXICONS], settings)

"""Targets that teach what the teachers lack: a question belongs with its answer, and opposite actions differ."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field

import torch
from torch import Tensor
from torch.nn.functional import normalize

from recipes.answers.faqs import FOR_EMBEDDINGS, read_faqs
from recipes.job import Job
from recipes.paths import EXAMPLES
from recipes.rows import Example, Row
from recipes.sets.files import read_tsv
from recipes.sets.languages import hindi_or_hinglish
from recipes.teacher import teacher_embeddings
from recipes.words import to_examples

# How much the teachers' reading of a text counts. They cannot read Hinglish.
TRUST = {"en": 1.0, "hi": 0.5, "hi-Latn": 0.0}
# How much the meaning of a text's FAQ entry counts beside its own.
ENTRY_WEIGHT = 0.8
# The greatest cosine between opposites, or a near miss and its entry: they share a subject, and no more.
RIVAL_LIKENESS = 0.55
SENTENCE_END = re.compile(r"(?<=[.?!।]) ")


@dataclass
class Aimed(Example):
    target: Tensor = field(default_factory=Tensor)


def aimed(example: Example, target: Tensor) -> Example:
    return Aimed(**vars(example), target=normalize(target, dim=0).half())


def directions(job: Job, texts: list[list[str]]) -> Tensor:
    return torch.stack(teacher_embeddings(job, texts)).float()


def at_least_apart(vector: Tensor, rival: Tensor, angle: float) -> Tensor:
    """The unit `vector`, turned away from the unit `rival` until `angle` lies between them."""
    likeness = vector @ rival
    if likeness <= math.cos(angle):
        return vector
    return math.cos(angle) * rival + math.sin(angle) * normalize(vector - likeness * rival, dim=0)


def opposite_examples(job: Job) -> list[Example]:
    """In opposites.tsv, the first row is the opposite of the second, the third of the fourth, and so on."""
    table = list(read_tsv(EXAMPLES / "meanings/opposites.tsv"))
    rows = [Row(text, "train", language) for row in table for language, text in row.items()]
    examples = dict(zip((row.text for row in rows), to_examples(rows), strict=True))
    pairs = directions(job, [examples[row["en"]].words for row in table]).unflatten(0, (-1, 2))
    half_angle = math.acos(RIVAL_LIKENESS) / 2
    targets = [at_least_apart(each, normalize(pair.sum(0), dim=0), half_angle) for pair in pairs for each in pair]
    found = [aimed(examples[text], target) for row, target in zip(table, targets, strict=True) for text in row.values()]
    return job.corpus.without_held_out(found)


def with_languages(job: Job, texts: list[str]) -> dict[str, Example]:
    """A text in Latin letters is English unless it has a word that only the Hinglish translations have."""
    english, hinglish = (
        Counter(word for each in job.corpus.examples("examples/meanings", "train", language) for word in each.words)
        for language in ("en", "hi-Latn")
    )
    examples = to_examples([Row(text, "train", hindi_or_hinglish(text)) for text in texts])
    for each in examples:
        if each.language == "hi-Latn" and all(hinglish[word] <= 5 * english[word] + 2 for word in each.words):
            each.language = "en"
    return dict(zip(texts, examples, strict=True))


def faq_examples(job: Job) -> list[Example]:
    """An entry's questions and sentences move towards their common meaning, and its near misses away from it."""
    job.corpus.used.add("examples/faqs")
    entries = [entry for faq in read_faqs(FOR_EMBEDDINGS) for entry in faq]
    kin = [[*entry.asked, *SENTENCE_END.split(entry.passage)] for entry in entries]
    texts = [text for entry, own in zip(entries, kin, strict=True) for text in (*own, *entry.near_misses)]
    examples = with_languages(job, texts)
    readable = {text: each.words for text, each in examples.items() if TRUST[each.language]}
    meanings = dict(zip(readable, directions(job, [*readable.values()]), strict=True))

    found = []
    for entry, own in zip(entries, kin, strict=True):
        trusted = {text: TRUST[examples[text].language] * meanings[text] for text in own if text in meanings}
        if not any(examples[text].language == "en" for text in own):
            continue
        common = normalize(torch.stack([*trusted.values()]).sum(0), dim=0)
        found += [aimed(examples[text], trusted.get(text, 0) + ENTRY_WEIGHT * common) for text in own]
        found += [
            aimed(examples[text], at_least_apart(meanings[text], common, math.acos(RIVAL_LIKENESS)))
            for text in entry.near_misses
            if examples[text].language == "en"
        ]
    return job.corpus.without_held_out(found)

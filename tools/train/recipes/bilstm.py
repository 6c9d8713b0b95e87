"""Recipe: the BiLSTM-CRF entity tagger that runs without the trunk."""

import random
from collections import Counter
from functools import cache
from pathlib import Path

import torch
from torch import Tensor

from recipes.batches import grouped
from recipes.branches.fitted import FittedBranch
from recipes.export.taggers import decoding_settings, spelling_tagger_graph
from recipes.fit import Course, Student
from recipes.frozen import FrozenTrunk
from recipes.heads import Batch, EntityFinder
from recipes.job import Job
from recipes.lexicons import WORDFREQ, word_frequencies
from recipes.manifest import read_manifest
from recipes.network import word_states
from recipes.rows import Example
from recipes.shipped import StoredGraph, copy_into, fill_crf
from recipes.stages import Exported
from recipes.tagger import SpellingTagger
from recipes.tasks import entities

# The passes over the entity task's lessons, for a tagger that goes on from the shipped one and for a fresh one.
WARM_PASSES = 1
FRESH_PASSES = 5
WORDS = 80_000
LONGEST_WORD = 24
DIMENSIONS = 80
WORDS_IN_BATCH = 600
RATE = 1.5e-3
ABOUT = """Finds people, organizations, places and street addresses without the trunk: word embeddings and a character
CNN under a BiLSTM and a CRF. The embeddings started from the [trunk](../trunk/README.md)'s states for each word alone,
so the trunk's data counts too."""


def choose_words(job: Job, examples: list[Example], known: list[str]) -> list[str]:
    counts = Counter(word for example in examples for word in example.words)
    # Words that training never shows still bring their starting vectors.
    counts.update(dict.fromkeys(known, 4))
    if not known and job.is_allowed(WORDFREQ):
        job.corpus.used.add(WORDFREQ)
        counts.update({word: 3 for word in word_frequencies(job.data / WORDFREQ, "hi")})
        counts.update({word: 2 for word, share in word_frequencies(job.data / WORDFREQ, "en").items() if share > 4e-6})
    return [word for word, _ in counts.most_common(round(WORDS * min(job.scale, 1))) if len(word) <= LONGEST_WORD]


def trunk_vectors(job: Job, words: list[str]) -> Tensor:
    """The main components of the trunk's states for each word alone."""
    trunk = FrozenTrunk(job.trunk)
    found: dict[str, Tensor] = {}
    for group in grouped(words, lambda word: trunk.splitter.length([word]), 1024, random.Random(0)):
        inputs = trunk.splitter.inputs([trunk.splitter.split([word]) for word in group])
        found.update(zip(group, word_states(trunk.taps(inputs), inputs["owners"])[:, 0], strict=True))
    states = torch.stack([found[word] for word in words])
    states -= states.mean(0)
    vectors = states @ torch.pca_lowrank(states, q=DIMENSIONS, niter=4)[2]
    vectors /= vectors.std(0).sqrt()
    return vectors / vectors.std() * 0.7


def fresh_tagger(job: Job, examples: list[Example]) -> tuple[EntityFinder, list[str]]:
    words = choose_words(job, examples, [])
    return EntityFinder(SpellingTagger(torch.cat([torch.zeros(1, DIMENSIONS), trunk_vectors(job, words)]))), words


def shipped_tagger(job: Job, examples: list[Example], folder: Path) -> tuple[EntityFinder, list[str]]:
    """A word that is new to it starts as the unknown word."""
    stored, known = StoredGraph(folder / "model.onnx"), (folder / "words.txt").read_text().split("\n")
    words, numbers = choose_words(job, examples, known), word_numbers(known)
    model = SpellingTagger(stored.embeddings()[[0, *(numbers.get(word, 0) for word in words)]])
    stored.fill_tagger(model.tagger)
    weight, bias = stored.weights("Conv")[0]
    copy_into(model.convolve.weight, weight[:, :, 0])
    copy_into(model.convolve.get_parameter("bias"), bias)
    copy_into(model.letters.weight, stored.weights("Gather")[-2][0])
    head = EntityFinder(model)
    fill_crf(head.crf, read_manifest(folder)["settings"])
    return head, words


def word_numbers(words: list[str]) -> dict[str, int]:
    return {word: index + 1 for index, word in enumerate(words)}


def prepare(job: Job, folder: Path) -> list[str]:
    chance = random.Random(job.seed)
    mixer = entities.TASK.mixer(job)
    passes = [entities.lessons(mixer) for _ in range(WARM_PASSES if job.start else FRESH_PASSES)]
    head, words = shipped_tagger(job, passes[0], job.start / job.model) if job.start else fresh_tagger(job, passes[0])
    numbers = word_numbers(words)

    @cache
    def features(word: str) -> list[int]:
        return [numbers.get(word, 0), *SpellingTagger.spell(word)]

    def batches(examples: list[Example]) -> list[Batch]:
        groups = grouped(examples, lambda example: len(example.words), WORDS_IN_BATCH, chance, exact=True)
        return [
            {"features": torch.tensor([[*map(features, each.words)] for each in group], dtype=torch.int32)}
            | entities.answers(job, group, {})
            for group in groups
        ]

    lessons = [([job.model], batch) for examples in passes for batch in batches(examples)]
    development = {name: batches(examples) for name, examples in entities.TASK.development_sets(job).items()}
    student = Student(None, {job.model: head})
    course = Course(student, lessons, {job.model: development}, RATE, RATE, is_refit=bool(job.start))
    torch.save(course, folder / "course.pt")
    (folder / "words.txt").write_text("\n".join(words))
    return job.used_sets()


def export(folder: Path, out: Path) -> Exported:
    fitted = FittedBranch(folder)
    model = fitted.head.tagger
    spelling_tagger_graph(model, fitted.ranges()).save(out / "model.onnx")
    (out / "words.txt").write_text((folder / "words.txt").read_text())
    return Exported(ABOUT, {"letters": model.LETTERS, "alphabet": model.ALPHABET, **decoding_settings(fitted.head.crf)})

"""Reads the written FAQs and the translations, and sends them through the trunk."""

import random
from collections.abc import Iterator
from pathlib import Path

import onnxruntime
import torch
from torch import Tensor
from torch.nn import functional

from recipes.answers.faqs import DEVELOPMENT, FOR_ANSWERS, FOR_CHECKS, FOR_EMBEDDINGS, Written, read_faqs
from recipes.answers.lessons import Entry, Faq, Lessons, Sentence
from recipes.answers.swaps import swapped_questions
from recipes.batches import WINDOW, grouped
from recipes.frozen import FrozenTrunk
from recipes.job import Job
from recipes.network import word_states
from recipes.paths import EXAMPLES
from recipes.sets.catalogue import read_rows
from recipes.stages import TrainingError
from recipes.words import split_words, through_bridge

TRANSLATED_ROWS = {"examples/meanings": 12_000, "railway/massive-hi-en": 4_000, "railway/hinglish-top": 1_500}
POSITIONS_IN_BATCH = 600
STEPS = 3000


def through_trunk(trunk: FrozenTrunk, texts: list[list[str]]) -> Iterator[tuple[list[int], Tensor, Tensor, Tensor]]:
    """For each batch: the texts' places, their words' states, and the top states with their lengths."""
    splitter = trunk.splitter
    places = range(len(texts))
    for group in grouped(places, lambda at: splitter.length(texts[at]), POSITIONS_IN_BATCH, random.Random(0)):
        inputs = splitter.inputs([splitter.split(texts[at]) for at in group])
        taps = trunk.taps(inputs)
        yield group, word_states(taps, inputs["owners"]).half(), taps[-1], inputs["mask"].sum(1).int()


def read_texts(job: Job, trunk: FrozenTrunk, texts: list[tuple[str, bool]]) -> dict[tuple[str, bool], list[Sentence]]:
    """A question gives its respellings, and a passage its sentences."""
    embeddings = job.trunk.with_name("embeddings") / "model.onnx"
    if not embeddings.exists():
        raise TrainingError(f"answers needs the embeddings of {job.trunk}. Train `embeddings` first.")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    session = onnxruntime.InferenceSession(embeddings, options)

    def states_and_meanings(forms: list[list[str]]) -> list[tuple[Tensor, Tensor]]:
        found = {}
        for group, states, top, lengths in through_trunk(trunk, forms):
            (vectors,) = session.run(None, {"states": top.numpy(), "lengths": lengths.numpy()})
            meanings = functional.normalize(torch.from_numpy(vectors).flatten(1))
            for at, own, meaning in zip(group, states, meanings, strict=True):
                found[at] = own[: len(forms[at])].clone(), meaning
        return [found[at] for at in range(len(forms))]

    bridged = [[sentence for variant in own for sentence in variant] for own in through_bridge("answers", texts)]
    flat = [sentence for own in bridged for sentence in own]
    forms = [[form for form, _ in words] for words in flat]
    vocabulary = list({form: None for own in forms for form in own})
    lone_words = states_and_meanings([[form] for form in vocabulary])
    lexicon = {form: meaning.half() for form, (_, meaning) in zip(vocabulary, lone_words, strict=True)}
    in_order = (
        Sentence(own, states, meaning, torch.stack([lexicon[form] for form in own]), [pairs for _, pairs in words])
        for own, words, (states, meaning) in zip(forms, flat, states_and_meanings(forms), strict=True)
    )
    return {text: [next(in_order) for _ in own] for text, own in zip(texts, bridged, strict=True)}


def read_translations(job: Job, trunk: FrozenTrunk, sets: list[str]) -> list[tuple[Tensor, Tensor]]:
    chance = random.Random(job.seed)
    pairs: list[tuple[str, str]] = []
    for name in sets:
        rows = read_rows(job.data, name)
        own = [(row.text, row.translation) for row in rows if row.split == "train" and row.text != row.translation]
        pairs += chance.sample(own, min(len(own), round(TRANSLATED_ROWS[name] * job.scale)))
    texts = list({text: None for pair in pairs for text in pair})
    forms = {text: [word[0] for word in words] for text, words in zip(texts, split_words(texts), strict=True)}
    texts = [text for text in texts if forms[text] and trunk.splitter.length(forms[text]) <= WINDOW]
    states = {
        texts[at]: own[: len(forms[texts[at]])].clone()
        for group, batch, _, _ in through_trunk(trunk, [forms[text] for text in texts])
        for at, own in zip(group, batch, strict=True)
    }
    return [(states[text], states[english]) for text, english in pairs if text in states and english in states]


def add_headings_asked(job: Job, trunk: FrozenTrunk, faqs: list[Faq]) -> None:
    headed = [(entry, " ".join(heading.forms)) for faq in faqs for entry in faq for heading in entry.headings]
    read = read_texts(job, trunk, [(text, True) for _, text in headed])
    for entry, text in headed:
        entry.headings_asked.append(read[text, True])


def add_swapped(job: Job, trunk: FrozenTrunk, faqs: list[Faq]) -> None:
    swapped = [texts for faq in swapped_questions(faqs, random.Random(job.seed)) for texts in faq]
    read = read_texts(job, trunk, [(text, True) for texts in swapped for text in texts])
    for entry, texts in zip((entry for faq in faqs for entry in faq), swapped, strict=True):
        entry.swapped.extend(read[text, True] for text in texts)


def prepare(job: Job, folder: Path) -> list[str]:
    trunk = FrozenTrunk(job.trunk)
    training = [faq for pattern in (FOR_EMBEDDINGS, FOR_CHECKS, FOR_ANSWERS) for faq in read_faqs(pattern)]
    development = read_faqs(DEVELOPMENT)
    small_talk = (EXAMPLES / "general/chat.txt").read_text().splitlines()
    entries = [entry for faq in training + development for entry in faq]
    questions = [*small_talk, *(text for entry in entries for text in (*entry.asked, *entry.near_misses))]
    read = read_texts(job, trunk, [*((text, True) for text in questions), *((each.passage, False) for each in entries)])

    def read_entry(entry: Written) -> Entry:
        sentences, headings = read[entry.passage, False], int(entry.has_heading)
        asked, near_misses = ([read[text, True] for text in own] for own in (entry.asked, entry.near_misses))
        return Entry(sentences[:headings], sentences[headings:], asked, near_misses)

    sets = [name for name in TRANSLATED_ROWS if name.startswith("examples/") or job.is_allowed(name)]
    lessons = Lessons(
        [[*map(read_entry, faq)] for faq in training],
        [[*map(read_entry, faq)] for faq in development],
        [read[text, True] for text in small_talk],
        read_translations(job, trunk, sets),
        max(1, round(STEPS * job.scale)),
    )
    add_headings_asked(job, trunk, lessons.faqs + lessons.development)
    add_swapped(job, trunk, lessons.faqs + lessons.development)
    torch.save(lessons, folder / "lessons.pt")
    return ["examples/faqs", "examples/general", *sets]

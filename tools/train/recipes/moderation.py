"""Recipe: the moderation branch."""

import itertools
import random
import re
from dataclasses import replace

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import BertModel

from recipes.batches import grouped
from recipes.export.encoder import spotting_branch_graph
from recipes.export.folder import finish_folder
from recipes.export.graph import input_ranges
from recipes.frozen import FrozenTrunk
from recipes.job import LEXICONS, Job
from recipes.loop import train
from recipes.mixture import Share, draw_all, romanized
from recipes.moderation_copies import (
    GROUPS,
    INSULTS,
    group_blind,
    is_harmless,
    listed,
    long_posts,
    misspelt,
    single_words,
    with_abuse,
    with_group_named,
    with_other_groups,
)
from recipes.network import SpottingBranch
from recipes.ngrams import fit_independent_ngrams
from recipes.precision import half_precision
from recipes.rows import HARMS, Example
from recipes.sets.corpus import MODERATION_READERS, Corpus, load_corpus
from recipes.sets.files import read_lines
from recipes.sets.lexicons import word_frequencies
from recipes.sets.moderation import HARMLESS
from recipes.start import WORDFREQ
from recipes.words import split_words

NAME = "moderation"
WRITTEN = "examples/moderation"
WORD_LISTS = "moderation/word-lists"
LANGUAGES = ["hi", "en", "ta"]
EPOCHS = 3
LABELLED = [
    Share("moderation/uli-gendered-abuse", 5_500, "hi", romanized=0.15, longest=64),
    Share("moderation/uli-gendered-abuse", 3_500, "ta", romanized=0.1, longest=28),
    Share("moderation/uli-gendered-abuse", 2_000, "en", longest=40),
    Share("moderation/thar", 4_500, longest=40),
    Share("moderation/trac-hindi", 5_000, longest=40),
    Share("moderation/davidson-2017", 2_000, longest=30, balanced=True),
    Share("moderation/sms-spam-india", 700, balanced=True),
    Share("moderation/sms-spam-uci", 700, balanced=True),
]
# Complaints, commands and news: taken as harmless, unless they hold an obscenity.
ORDINARY = [
    Share("examples/sentiment", 3_000, "hi hi-Latn en ta", romanized=0.3, longest=30),
    Share("examples/parallel", 800, "hi hi-Latn en ta", romanized=0.3),
    Share("examples/entities", 1_200, "hi hi-Latn en ta", romanized=0.2),
    Share("railway/hinglish-top", 2_000),
    Share("railway/massive-hi-en", 4_000, romanized=0.2),
    Share("sentiment/iitp-hindi-reviews", 500, longest=24),
]
ABOUT = """Scores a post for abuse, hate against a group, threats, sexual content and spam, each on its own: two layers
on the [trunk](../trunk/README.md), whose data counts too, a score for each piece so that one sentence in a long post
is not lost, and a linear model of hashed n-grams. It covers Hindi, Hinglish, English and Tamil. Threats, sexual content
and most scams are learned from model-labelled examples alone. Each score is calibrated on development rows."""


def training_posts(job: Job, corpus: Corpus) -> tuple[list[Example], list[Example]]:
    """Single posts, and long ones joined from them."""
    romanizer = job.romanizer(stage=6)
    generator = romanizer.random
    written = corpus.examples(WRITTEN, "train")[:: max(1, round(1 / job.scale))]
    obscene = single_words("obscene")
    ordinary = [
        replace(example, targets=HARMLESS)
        for example in draw_all(corpus, ORDINARY, romanizer, job.scale)
        if obscene.isdisjoint(example.words)
    ]
    labelled = draw_all(corpus, LABELLED, romanizer, job.scale)
    harmless = [example for example in written if is_harmless(example)]
    swapped = with_other_groups([*written * 4, *labelled[::2]], generator)
    swapped += with_group_named([*harmless, *ordinary], round(3_500 * job.scale), generator)
    spliced = with_abuse(harmless, listed("obscene"), round(3_000 * job.scale), generator)
    respelt = [romanized(example, romanizer) for example in [*written, *swapped[::6], *spliced[::4]]]
    long = long_posts([*written, *respelt[::2]], harmless, round(1_200 * job.scale), generator)
    return [*labelled, *ordinary, *written, *swapped, *spliced, *respelt], long


def rare_slurs(job: Job, corpus: Corpus) -> dict[str, list[list[str]]]:
    """The public lists hold many ordinary words too. Those that any harmless text uses are left out."""
    if WORD_LISTS.split("/")[1] in job.leave_out:
        return INSULTS
    harmless = [example for share in ORDINARY for example in corpus.examples(share.name, "train")]
    harmless += filter(is_harmless, corpus.examples(WRITTEN, "train"))
    ordinary = {word for example in harmless for word in example.words}
    ordinary |= {
        word
        for language in ("hi", "en")
        for word, share in word_frequencies(job.data / WORDFREQ, language).items()
        if share > 2e-6
    }
    lines = [
        line for name in ("uli_list", "ldnoobw_hi") for line in read_lines(job.data / WORD_LISTS / f"{name}.txt.gz")
    ]
    entries = [forms for words in split_words(lines) if not ordinary.issuperset(forms := [word[0] for word in words])]
    scripts = {"hi-Latn": "[a-z]", "hi": "[\u0900-\u097f]", "ta": "[\u0b80-\u0bff]"}
    return {
        language: [forms for forms in entries if re.match(letter, forms[0])] for language, letter in scripts.items()
    }


def more_spellings(job: Job, corpus: Corpus) -> list[Example]:
    """For the n-grams alone, to which a row costs next to nothing."""
    romanizer = job.romanizer(stage=8)
    written = corpus.examples(WRITTEN, "train")[:: max(1, round(1 / job.scale))]
    slips = [misspelt(example, romanizer.random) for example in written if example.language == "hi"]
    harmless = [example for example in written if is_harmless(example)]
    insults = with_abuse(harmless, INSULTS, round(1_200 * job.scale), romanizer.random)
    slurs = with_abuse(harmless, rare_slurs(job, corpus), round(4_000 * job.scale), romanizer.random)
    return [*(romanized(example, romanizer) for example in written), *slips, *insults, *slurs]


def calibration(logits: np.ndarray, added: np.ndarray, wanted: np.ndarray) -> list[float]:
    """Platt scaling of one category: the weights of the branch and of the n-grams, and a bias."""
    settled = ~np.isnan(wanted)
    inputs, shares = np.stack([logits, added], axis=1)[settled], wanted[settled]
    fitted = LogisticRegression().fit(
        np.concatenate([inputs, inputs]), np.repeat([1, 0], len(shares)), np.concatenate([shares, 1 - shares])
    )
    return [round(float(value), 4) for value in (*fitted.coef_[0], fitted.intercept_[0])]


def train_moderation(job: Job) -> None:
    corpus = load_corpus(job.data, job.work / f"{NAME}.pickle", job.leave_out, MODERATION_READERS)
    trunk = FrozenTrunk(job, NAME)
    singles, long = map(trunk.fitting, training_posts(job, corpus))
    examples = [*singles, *long]
    sources = dict.fromkeys(share.name for share in LABELLED)
    written = corpus.examples(WRITTEN, "dev")
    # The public sets' labels are noisy, and alone would make every score timid.
    public = [example for name in sources for example in corpus.development(name, job.scale)[:500]]
    development = trunk.fitting([*public, *written, *written])
    states = trunk.states([*examples, *development], by_word=False)

    torch.manual_seed(job.seed)
    branch = SpottingBranch(BertModel.from_pretrained(job.checkpoint), len(HARMS)).to(torch.get_default_device())

    def batches_of(found: list[Example], epoch: int = 0) -> list[list[Example]]:
        return grouped(found, lambda example: len(states[tuple(example.words)]), 512, random.Random(job.seed + epoch))

    def logits_of(batch: list[Example]) -> Tensor:
        padded = pad_sequence([states[tuple(example.words)] for example in batch], batch_first=True).float()
        with half_precision(branch.training):
            return branch(padded, padded.any(-1)).float()

    def targets_of(batch: list[Example]) -> Tensor:
        return torch.tensor([[example.targets.get(harm, torch.nan) for harm in HARMS] for example in batch])

    def losses_of(batch: list[Example]) -> dict[str, Tensor]:
        targets = targets_of(batch)
        settled = ~targets.isnan()
        loss = functional.binary_cross_entropy_with_logits(logits_of(batch)[settled], targets[settled], reduction="sum")
        return {NAME: loss / (40 * len(batch)) ** 0.5}

    heads = [*branch.head.parameters(), *branch.spot.parameters()]
    layers = [*branch.lower.parameters(), *branch.upper.parameters()]
    groups = [{"params": layers, "lr": 0.15 / branch.head.in_features}, {"params": heads, "lr": 1e-3}]
    plan = [batch for epoch in range(EPOCHS) for batch in batches_of(examples, epoch)]
    train(branch, [torch.optim.AdamW(groups, fused=True)], plan, losses_of, job.work / f"{NAME}.pt")

    singles += more_spellings(job, corpus)
    ngrams = fit_independent_ngrams(group_blind(singles), targets_of(singles).cpu().numpy(), buckets=2**18)
    batches = batches_of(development)
    ordered = list(itertools.chain(*batches))
    with torch.no_grad():
        logits = torch.cat([logits_of(batch) for batch in batches]).cpu().numpy()
    outcomes = zip(logits.T, ngrams.scores(group_blind(ordered)).T, targets_of(ordered).cpu().numpy().T, strict=True)
    mixes = {harm: calibration(*outcome) for harm, outcome in zip(HARMS, outcomes, strict=True)}

    ranges = input_ranges(branch, lambda: [logits_of(batch) for batch in plan[:60]])
    spotting_branch_graph(NAME, branch, ranges, trunk.window).save(job.out / NAME / "model.onnx")
    ngrams.weights.tofile(job.out / NAME / "ngrams.bin")
    settings = {
        "trunk": trunk.checksum,
        "calibration": mixes,
        "ngramStep": ngrams.step,
        "languages": LANGUAGES,
        "groups": [" ".join(line) for line in GROUPS],
    }
    finish_folder(
        job, NAME, ABOUT, [WRITTEN, *(share.name for share in [*LABELLED, *ORDINARY]), LEXICONS, WORD_LISTS], settings
    )

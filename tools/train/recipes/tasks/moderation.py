"""What the moderation branch learns from."""

import re
from dataclasses import replace

import torch

from recipes.heads import Batch, HarmFinder
from recipes.job import Job
from recipes.lexicons import WORDFREQ, word_frequencies
from recipes.mixture import Mixer, Share
from recipes.rows import HARMLESS, HARMS, Example
from recipes.sets.files import read_lines
from recipes.tasks.moderation_copies import (
    INSULTS,
    is_harmless,
    listed,
    long_posts,
    reworded,
    single_words,
    with_abuse,
    with_group_named,
    with_other_groups,
)
from recipes.tasks.task import REAL_SETS, Task, in_files, labelled
from recipes.words import split_words

# Those that reach the line of coverage on real test texts. It learns from more. docs/accuracy.md has the figures.
LANGUAGES = ["hi", "en", "ta", "mr-Deva", "bn-Beng"]
WRITTEN = Share("examples/moderation", passes=1.4, respelt=0.4)
# What real text lacks most, with its harmless look-alikes.
RARE = Share(
    "examples/moderation",
    passes=4,
    respelt=0.6,
    only=in_files("distress", "illicit", "doxxing", "threats", "counter-speech", "commerce", "video", "groups"),
)
REAL = Share(REAL_SETS, passes=3.6, respelt=0.3, only=labelled("comments"))
# The real comments in Devanagari are mostly political tweets, and the coarse, short ones are in Latin letters.
DICTATED = replace(REAL, passes=1.6, languages="hi-Latn", respelt=0.35, dictated=True, longest=30)
WORD_LISTS = "moderation/word-lists"
BENGALI_GUJARATI = "moderation/hasoc-2023-bn-gu moderation/blp25-bengali-hate"
# Ways to ask for a call, which make no complaint a scam.
CALL_ME = ["", "call me", "my number", "mera number", "mobile no", "contact", "please call", "mob", "मेरा नंबर", "phone"]


def own_label(example: Example) -> bool:
    return "comments" not in example.labelled


PUBLIC = [
    Share("moderation/hasoc-hindi", 3_500, respelt=0.15, longest=32, only=own_label),
    Share("moderation/bullyexplain", 1_500, respelt=0.3, longest=30, only=own_label),
    Share("moderation/uli-gendered-abuse", 5_000, languages="hi", respelt=0.15, longest=40),
    Share("moderation/uli-gendered-abuse", 2_500, languages="ta", respelt=0.1, longest=24),
    Share("moderation/uli-gendered-abuse", 1_000, languages="en", longest=32),
    Share("moderation/thar", 4_000, longest=30, only=own_label),
    Share("moderation/trac-hindi", 1_500, longest=24, only=own_label),
    Share("moderation/davidson-2017", 1_000, longest=24, balanced=True),
    Share("moderation/sms-spam-india", 700, balanced=True),
    Share("moderation/sms-spam-uci", 400, balanced=True),
    Share("moderation/mold-marathi", 3_000, respelt=0.15, longest=30),
    Share(BENGALI_GUJARATI, 11_000, respelt=0.15, longest=30),
    Share("moderation/hold-telugu", 6_000, respelt=0.1, longest=24),
    Share("moderation/dravidian-offensive", 8_000, longest=20, balanced=True),
]
REVIEWS = Share(REAL_SETS, 5_000, respelt=0.15, longest=36, only=labelled("reviews"))
# Complaints, commands and news: taken as harmless, unless they hold an obscenity.
ORDINARY = [
    Share("examples/sentiment", 3_000, respelt=0.3, longest=24),
    Share("examples/parallel", 1_500, respelt=0.3),
    Share("examples/entities", 1_800, respelt=0.2, longest=36),
    Share("examples/chat", 800, longest=20),
    Share("railway/hinglish-top", 1_500),
    Share("railway/massive-hi-en", 3_000, respelt=0.2),
]
# A command such as "mujhe sone do" shares words with harmful posts, and needs many rows to be told from them.
COMMANDS = [
    Share("railway/massive-hi-en", passes=1, respelt=0.15),
    Share("railway/hinglish-top", 5_000, respelt=0.1),
    Share("examples/meanings", 5_000, languages="hi hi-Latn", respelt=0.1),
]


def as_harmless(examples: list[Example]) -> list[Example]:
    obscene = single_words("obscene")
    return [replace(example, harms=HARMLESS) for example in examples if obscene.isdisjoint(example.words)]


def with_phone_number(example: Example, mixer: Mixer) -> Example:
    number = str(mixer.chance.randrange(6 * 10**9, 10**10))
    written = mixer.chance.choice([[number], [number], [number[:5], number[5:]], ["+", "91", number]])
    return reworded(example, [*example.words, *mixer.chance.choice(CALL_ME).split(), *written])


def lessons(mixer: Mixer) -> list[Example]:
    chance = mixer.chance
    anything = Mixer(mixer.job, "harmless", bool, mixer.amount / mixer.job.scale)
    reviews, ordinary = as_harmless(anything.draw([REVIEWS])), as_harmless(anything.draw(ORDINARY))
    real, written = mixer.draw([REAL, DICTATED]), mixer.draw([WRITTEN, RARE])
    harmless = [
        example for example in [*written, *reviews, *ordinary] if is_harmless(example) and len(example.words) < 20
    ]
    copies = [
        *with_other_groups([*written, *real[::8]], chance),
        *with_group_named(harmless, mixer.count(2_500), chance),
        *mixer.noisy(with_abuse(harmless, listed("obscene"), mixer.count(2_500), chance), 0.4),
        *(with_phone_number(example, mixer) for example in reviews[::5]),
        *long_posts([*written, *real[::5]], harmless, mixer.count(2_500), chance),
    ]
    return [*real, *written, *mixer.draw(PUBLIC), *reviews, *ordinary, *copies]


def harmless_commands(mixer: Mixer, amount: float = 0.25) -> list[Example]:
    return as_harmless(Mixer(mixer.job, "commands", bool, amount).draw(COMMANDS))


def rare_slurs(job: Job, harmless: list[Example]) -> dict[str, list[list[str]]]:
    """The public lists hold many ordinary words too. Those that any harmless text uses are left out."""
    if not (job.is_allowed(WORD_LISTS) and job.is_allowed(WORDFREQ)):
        return {}
    job.corpus.used.update([WORD_LISTS, WORDFREQ])
    ordinary = {word for example in harmless for word in example.words}
    for language in ("hi", "en"):
        ordinary |= {word for word, share in word_frequencies(job.data / WORDFREQ, language).items() if share > 2e-6}
    lines = [
        line for name in ("uli_list", "ldnoobw_hi") for line in read_lines(job.data / WORD_LISTS / f"{name}.txt.gz")
    ]
    entries = [forms for words in split_words(lines) if not ordinary.issuperset(forms := [word[0] for word in words])]
    scripts = {"hi-Latn": "[a-z]", "hi": "[\u0900-\u097f]", "ta": "[\u0b80-\u0bff]"}
    return {
        language: [forms for forms in entries if re.match(letter, forms[0])] for language, letter in scripts.items()
    }


def rare_spellings(mixer: Mixer) -> list[Example]:
    """For the n-grams alone, to which a row costs next to nothing."""
    harmless = [example for example in mixer.pool(WRITTEN) if is_harmless(example)]
    ordinary = [example for share in ORDINARY for example in mixer.job.corpus.examples(share.names, "train")]
    slurs = with_abuse(harmless, rare_slurs(mixer.job, [*harmless, *ordinary]), mixer.count(4_000), mixer.chance)
    insults = with_abuse(harmless, INSULTS, mixer.count(1_200), mixer.chance)
    whole_sets = [
        replace(share, rows=0, passes=0.8, balanced=False, longest=90) for share in PUBLIC if not share.balanced
    ]
    drawn = mixer.draw([replace(WRITTEN, passes=1, respelt=1), *whole_sets])
    return [*slurs, *insults, *drawn, *harmless_commands(mixer, 1)]


def harder_development(job: Job) -> dict[str, list[Example]]:
    """Harmless text, of which little may be flagged, and long posts with one sentence that counts."""
    mixer = Mixer(job, "harder", bool, 1)
    chat = as_harmless(mixer.development(Share("railway/hinglish-top railway/massive-hi-en", 2_500)))
    reviews = as_harmless(mixer.development(replace(REVIEWS, rows=1_600)))
    written = mixer.development(replace(WRITTEN, rows=1_500))
    long = long_posts(written, [*filter(is_harmless, written)], mixer.count(400), mixer.chance)
    return {name: found for name, found in {"chat": chat, "reviews": reviews, "long": long}.items() if found}


def harm_matrix(examples: list[Example]) -> torch.Tensor:
    return torch.tensor([[example.harms.get(harm, torch.nan) for harm in HARMS] for example in examples])


def answers(job: Job, examples: list[Example], inputs: Batch) -> Batch:
    return {"harms": harm_matrix(examples)}


TASK = Task(
    "moderation",
    is_usable=lambda example: example.harms,
    lessons=lessons,
    development={
        "real": replace(REAL, rows=2_000),
        "written": replace(WRITTEN, rows=1_200),
        "rare": replace(RARE, rows=1_000),
        "uli": Share("moderation/uli-gendered-abuse", 600),
        "thar": Share("moderation/thar", 500, only=own_label),
        "marathi": Share("moderation/mold-marathi", 300),
        "bengali": Share(BENGALI_GUJARATI, 1_200),
        "telugu": Share("moderation/hold-telugu", 300),
        "dravidian": Share("moderation/dravidian-offensive", 400),
    },
    head=lambda job, shape: HarmFinder(shape, HARMS),
    answers=answers,
)

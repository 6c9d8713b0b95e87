"""What the two entity taggers learn from."""

from collections.abc import Callable
from dataclasses import replace

import torch

from recipes.augment import Name, name_swapper, paragraphs, with_other_names
from recipes.heads import Batch, EntityFinder, trunk_tagger
from recipes.job import Job
from recipes.mixture import Mixer, Share
from recipes.rows import LOWER_CASE, NO_CASE, TAGS, Example
from recipes.sets.files import read_json_lines
from recipes.tasks.task import MARATHI_TWEETS, REAL_SETS, Task, in_files, tag_numbers
from recipes.words import split_words

NAME_SETS = f"{REAL_SETS} ner/hiner ner/il-ner ner/hinglish-tweets ner/bengali-news-ner examples/entities"
NAME_LISTS = "ner/name-lists"
NAME_PAIRS = "transliteration/name-pairs"
PARAGRAPHS = 800
# Of the names in a copy, the share that is swapped; and of the people among those, the share taken from the lists.
SWAPPED_NAMES = 0.75
LISTED_NAMES = 0.6


def has_name(example: Example) -> bool:
    return set(example.tags) != {"O"}


SHARES = [
    Share(REAL_SETS, passes=4, respelt=0.25),
    Share(REAL_SETS, passes=0.7, languages="hi-Latn", respelt=0.5, dictated=True),
    Share(MARATHI_TWEETS, passes=3, respelt=0.1),
    Share("ner/hiner", 12_000, respelt=0.2),
    Share("ner/hinglish-tweets", 5_000, respelt=0.15),
    Share("ner/il-ner", 3_500, languages="hi", respelt=0.2, only=has_name),
    Share("ner/il-ner", 8_000, languages="ur or te", longest=40, only=has_name),
    Share("ner/bengali-news-ner", passes=1, longest=40),
    Share("ner/bengali-news-ner", 5_000, longest=40, only=has_name),
    Share("ner/wikiann", 3_000, languages="mr gu pa ta te ml", longest=16, balanced=True),
    Share("ner/wikiann", 1_500, languages="mr", longest=24),
    Share("ner/en-worldwide-newswire", 1_200, longest=36, only=has_name),
    Share("examples/entities", passes=1.5, respelt=0.3),
    Share("examples/entities", passes=2, respelt=0.4, only=in_files("support")),
    Share("examples/entities", passes=3, respelt=0.1, only=in_files("marathi")),
]
SUPPORT = Share("examples/entities", passes=4, respelt=0.25, only=in_files("support"))
SWAPPED = [
    Share(REAL_SETS, 4_000, respelt=0.15, longest=36, only=has_name),
    Share("ner/hiner", 5_000, respelt=0.2, longest=40, only=has_name),
    Share("ner/bengali-news-ner", 2_000, longest=40, only=has_name),
    Share("examples/entities", passes=1, respelt=0.2, only=has_name),
    SUPPORT,
]
REHEARSED = [
    Share("ner/hinglish-tweets", 2_400),
    Share("ner/hiner", 5_000),
    Share(MARATHI_TWEETS, passes=2),
    Share("ner/bengali-news-ner", 2_500, longest=40, only=has_name),
    Share("ner/il-ner", 2_000, languages="ur or te", longest=40, only=has_name),
    Share("ner/il-ner", 4_000, languages="or", longest=40),
    Share("examples/entities", passes=2, only=in_files("marathi")),
]
# Everyday sentences with no names, in the languages that the sets above show only as titles.
NAMELESS = Share("examples/parallel", 800, languages="mr bn ta te kn ml", respelt=0.15)


def devanagari_names(job: Job) -> list[str]:
    """A pair that was seen only once is often misaligned."""
    if not job.is_allowed(NAME_PAIRS):
        return []
    job.corpus.used.add(NAME_PAIRS)
    names = [pair["native"] for pair in read_json_lines(job.data / NAME_PAIRS / "pairs.jsonl.gz") if pair["count"] > 1]
    return [words[0][0] for words in split_words(names) if len(words) == 1]


def in_case_of(original: Name, name: Name) -> Name:
    """A capital in a text that has none would give the name away."""
    if any(shape not in (LOWER_CASE, NO_CASE) for _, shape, _ in original):
        return name
    return [(form, shape if shape == NO_CASE else LOWER_CASE, tag) for form, shape, tag in name]


def varied_names(mixer: Mixer) -> Callable[[Name], Name]:
    chance = mixer.chance
    swap = name_swapper(mixer.pool(Share(NAME_SETS)), chance)
    latin = [example.words[0] for example in mixer.job.corpus.examples(NAME_LISTS, "train")]
    devanagari = devanagari_names(mixer.job)

    def other(name: Name) -> Name:
        if chance.random() > SWAPPED_NAMES:
            return name
        first = name[0][0]
        listed = latin if first.isascii() else devanagari if "\u0900" <= first[0] <= "\u097f" else []
        if listed and name[0][2] == "B-PER" and chance.random() < LISTED_NAMES:
            return [
                (chance.choice(listed), shape, tag) if len(form) > 2 else (form, shape, tag)
                for form, shape, tag in name
            ]
        return in_case_of(name, swap(name))

    return other


def with_swapped_names(mixer: Mixer, shares: list[Share]) -> list[Example]:
    other, examples = varied_names(mixer), []
    for share in shares:
        pool = mixer.pool(share)
        drawn = mixer.sample(pool, share.rows or share.passes * len(pool))
        examples += mixer.noisy([with_other_names(example, other) for example in drawn], share.respelt)
    return examples


def lessons(mixer: Mixer) -> list[Example]:
    examples = mixer.draw(SHARES)
    examples += paragraphs(examples, mixer.count(PARAGRAPHS), mixer.chance)
    examples += with_swapped_names(mixer, SWAPPED)
    nameless = mixer.sample(mixer.job.corpus.examples(NAMELESS.names, "train", NAMELESS.languages), NAMELESS.rows)
    return examples + mixer.noisy([replace(each, tags=["O"] * len(each.words)) for each in nameless], NAMELESS.respelt)


def rehearsal(mixer: Mixer) -> list[Example]:
    """Public sets whose conventions the real texts would otherwise crowd out, and customers' names."""
    return mixer.draw(REHEARSED) + with_swapped_names(mixer, [replace(SUPPORT, passes=1.5)])


def answers(job: Job, examples: list[Example], inputs: Batch) -> Batch:
    shapes = torch.tensor([example.shapes for example in examples])
    return {"shapes": shapes, "tags": tag_numbers([example.tags for example in examples], TAGS)}


TASK = Task(
    "entities",
    is_usable=lambda example: example.tags,
    lessons=lessons,
    development={
        "real": Share(REAL_SETS, 1_200),
        "hiner": Share("ner/hiner", 800),
        "tweets": Share("ner/hinglish-tweets", 300),
        "written": Share("examples/entities"),
        "support": Share("examples/entities", only=in_files("support")),
        "bengali": Share("ner/bengali-news-ner", 500),
        "marathi": Share(MARATHI_TWEETS),
        "odia": Share("ner/il-ner", 800, languages="or"),
        "others": Share("ner/il-ner", 500, languages="hi ur te"),
    },
    head=lambda job, shape: EntityFinder(trunk_tagger(shape, len(TAGS))),
    answers=answers,
    by_word=True,
)

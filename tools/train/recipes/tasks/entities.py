"""What the two entity taggers learn from."""

from collections.abc import Callable
from dataclasses import replace

import torch

from recipes.augment import Name, name_swapper, paragraphs, with_other_names
from recipes.heads import Batch, EntityFinder, trunk_tagger
from recipes.job import Job
from recipes.mixture import Mixer, Share
from recipes.rows import TAGS, Example
from recipes.tasks.task import REAL_SETS, Task, in_files, tag_numbers

NAME_SETS = f"{REAL_SETS} ner/hiner ner/il-ner ner/hinglish-tweets examples/entities"
NAME_LISTS = "ner/name-lists"
PARAGRAPHS = 800
# Of the names in a copy, the share that is swapped; and of the people among those, the share taken from the lists.
SWAPPED_NAMES = 0.75
LISTED_NAMES = 0.6


def has_name(example: Example) -> bool:
    return set(example.tags) != {"O"}


SHARES = [
    Share(REAL_SETS, passes=5.2, respelt=0.25),
    Share("ner/hiner", 9_000, respelt=0.2),
    Share("ner/hinglish-tweets", 3_000, respelt=0.2),
    Share("ner/il-ner", 1_500, languages="hi", respelt=0.2, only=has_name),
    Share("ner/il-ner", 3_600, languages="ur or te", longest=36, only=has_name),
    Share("ner/bengali-news-ner", 2_200, longest=30),
    Share("ner/wikiann", 3_000, languages="mr gu pa ta te ml", longest=16, balanced=True),
    Share("ner/en-worldwide-newswire", 1_200, longest=36, only=has_name),
    Share("examples/entities", passes=1.5, respelt=0.3),
    Share("examples/entities", passes=2, respelt=0.4, only=in_files("support")),
]
SWAPPED = [
    Share(REAL_SETS, 4_000, respelt=0.15, longest=36, only=has_name),
    Share("ner/hiner", 3_500, respelt=0.2, longest=40, only=has_name),
    Share("examples/entities", passes=1, respelt=0.2, only=has_name),
    Share("examples/entities", passes=5, respelt=0.25, only=in_files("support")),
]
# Everyday sentences with no names, in the languages that the sets above show only as titles.
NAMELESS = Share("examples/parallel", 800, languages="mr bn ta te kn ml", respelt=0.15)


def varied_names(mixer: Mixer) -> Callable[[Name], Name]:
    chance = mixer.chance
    swap = name_swapper(mixer.pool(Share(NAME_SETS)), chance)
    listed = [example.words[0] for example in mixer.job.corpus.examples(NAME_LISTS, "train")]

    def other(name: Name) -> Name:
        if chance.random() > SWAPPED_NAMES:
            return name
        if listed and name[0][2] == "B-PER" and name[0][0].isascii() and chance.random() < LISTED_NAMES:
            return [
                (chance.choice(listed), shape, tag) if len(form) > 2 else (form, shape, tag)
                for form, shape, tag in name
            ]
        return swap(name)

    return other


def lessons(mixer: Mixer) -> list[Example]:
    examples = mixer.draw(SHARES)
    examples += paragraphs(examples, mixer.count(PARAGRAPHS), mixer.chance)
    other = varied_names(mixer)
    for share in SWAPPED:
        pool = mixer.pool(share)
        drawn = mixer.sample(pool, share.rows or share.passes * len(pool))
        examples += mixer.noisy([with_other_names(example, other) for example in drawn], share.respelt)
    nameless = mixer.sample(mixer.job.corpus.examples(NAMELESS.names, "train", NAMELESS.languages), NAMELESS.rows)
    return examples + mixer.noisy([replace(each, tags=["O"] * len(each.words)) for each in nameless], NAMELESS.respelt)


def rehearsal(mixer: Mixer) -> list[Example]:
    """Public sets whose conventions the real texts would otherwise crowd out."""
    return mixer.draw([Share("ner/hinglish-tweets", 2_000), Share("ner/hiner", 2_500)])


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
        "others": Share("ner/il-ner ner/bengali-news-ner", 600),
    },
    head=lambda job, shape: EntityFinder(trunk_tagger(shape, len(TAGS))),
    answers=answers,
    by_word=True,
)

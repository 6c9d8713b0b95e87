"""What the assistant's reader learns from."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

import torch

from recipes.heads import Batch
from recipes.job import Job
from recipes.mixture import Mixer, Share
from recipes.ngrams import digits_as_zeros, word_hashes
from recipes.reader import copies
from recipes.reader.borrowed import from_intent, from_post, value_words
from recipes.reader.head import GRAM_BUCKETS, GRAMS_IN_WORD, Reader
from recipes.reader.labels import COMMANDS, QUESTIONS, ROLE_TAGS
from recipes.reader.values import ValueSwapper
from recipes.rows import Example
from recipes.tasks.task import Task, in_files, tag_numbers

READER_EXAMPLES = "examples/reader"
WRITTEN = Share(READER_EXAMPLES, passes=1, only=lambda example: example.commands)
VARIED_PASSES = 5
# A command with fewer messages than this is drawn more often, up to three times as often.
FEW_MESSAGES = 300
JOINED_ROWS = 3_500
LONGEST_JOINED = 14
TWEETS = Share("railway/railminindia-tweets", passes=1.2, respelt=0.25, only=lambda example: example.commands)
OLDER = Share("examples/chat", passes=1.3, respelt=0.45)
OTHER_ASSISTANTS = [
    Share("railway/clinc150", 3_500, respelt=0.1, only=lambda example: example.intent),
    Share("railway/hinglish-top", 900, respelt=0.2, only=lambda example: example.intent),
    Share("railway/massive-hi-en", 1_400, respelt=0.5, only=lambda example: example.intent),
]
POSTS = Share(
    "examples/moderation",
    passes=1.3,
    respelt=0.4,
    longest=30,
    only=lambda example: in_files("distress")(example) and not example.harms.get("abuse"),
)
# The shares of copies that are respelt, that lose their punctuation, that get a polite word, and another question.
RESPELT = 0.45
UNPUNCTUATED = 0.5
POLITE = 0.14
OTHER_QUESTION = 0.45


def with_roles(example: Example) -> Example:
    """The functions that make copies keep `tags` in step with the words."""
    return replace(example, tags=example.roles, roles=[])


def evened(messages: list[Example]) -> list[Example]:
    counts = Counter(command for each in messages for command, share in each.commands.items() if share)
    rarest = (min(counts[command] for command, share in each.commands.items() if share) for each in messages)
    repeats = (min(3, max(1, round(FEW_MESSAGES / count))) for count in rarest)
    return [each for each, repeat in zip(messages, repeats, strict=True) for _ in range(repeat)]


def joined_requests(mixer: Mixer, messages: list[Example]) -> list[Example]:
    requests = [each for each in messages if copies.is_request(each) and 2 < len(each.words) <= LONGEST_JOINED]
    alike: dict[tuple[str, bool], list[Example]] = defaultdict(list)
    for each in requests:
        alike[each.language, each.words[0].isascii()].append(each)
    firsts = mixer.sample(requests, JOINED_ROWS)
    pairs = ((first, mixer.chance.choice(alike[first.language, first.words[0].isascii()])) for first in firsts)
    return [copies.both_requests(first, second, mixer.chance) for first, second in pairs]


def lessons(mixer: Mixer) -> list[Example]:
    chance = mixer.chance
    written, tweets = ([*map(with_roles, mixer.pool(share))] for share in (WRITTEN, TWEETS))
    listed = [each for each in mixer.job.corpus.examples(READER_EXAMPLES, "train") if not each.commands]
    swapper = ValueSwapper(mixer.job, written, listed, chance)
    values = value_words(written) | {word for each in listed for word in each.words}

    def reworded(example: Example) -> Example:
        if chance.random() < OTHER_QUESTION:
            example = copies.under_other_question(example, chance)
        if chance.random() < UNPUNCTUATED:
            example = copies.without_punctuation(example)
        return copies.with_politeness(example, chance) if chance.random() < POLITE else example

    def drawn(share: Share, pool: list[Example]) -> list[Example]:
        found = mixer.sample(pool, share.rows or share.passes * len(pool))
        return mixer.noisy([*map(reworded, found)], share.respelt)

    varied = [*mixer.sample(evened(written), VARIED_PASSES * len(written)), *joined_requests(mixer, written)]
    examples = mixer.sample(written, WRITTEN.passes * len(written))
    examples += mixer.noisy([reworded(swapper.with_other_values(each)) for each in varied], RESPELT)
    examples += drawn(TWEETS, [*tweets, *map(copies.without_handles, tweets)])
    examples += drawn(POSTS, [*map(from_post, mixer.pool(POSTS))])
    for share in (OLDER, *OTHER_ASSISTANTS):
        examples += drawn(share, [from_intent(each, values) for each in mixer.pool(share)])
    return examples


@cache
def gram_buckets(word: str) -> list[int]:
    """A long word keeps the runs of letters with the least hashes. Bucket 0 pads."""
    hashes = sorted(word_hashes(digits_as_zeros(word)))[:GRAMS_IN_WORD]
    return [1 + each % (GRAM_BUCKETS - 1) for each in hashes] + [0] * (GRAMS_IN_WORD - len(hashes))


def labelled_for_reader(example: Example) -> Example:
    """Development rows come as their sets give them."""
    return with_roles(example) if example.roles else example if example.question else from_intent(example, None)


def answers(job: Job, examples: list[Example], inputs: Batch) -> Batch:
    examples = [*map(labelled_for_reader, examples)]
    return {
        "question": torch.tensor([QUESTIONS.index(each.question) for each in examples]),
        "shapes": torch.tensor([each.shapes for each in examples]),
        "grams": torch.tensor([[*map(gram_buckets, each.words)] for each in examples], dtype=torch.int16),
        "commands": torch.tensor([[each.commands.get(name, torch.nan) for name in COMMANDS] for each in examples]),
        "tags": tag_numbers([each.tags for each in examples], ROLE_TAGS),
    }


TASK = Task(
    "reader",
    is_usable=lambda example: example.commands or example.intent or example.harms,
    lessons=lessons,
    development={
        "written": replace(WRITTEN, rows=1_500),
        "tweets": TWEETS,
        "older": replace(OLDER, rows=1_500),
        "clinc": replace(OTHER_ASSISTANTS[0], rows=0),
    },
    head=lambda job, shape: Reader(shape),
    answers=answers,
    by_word=True,
)

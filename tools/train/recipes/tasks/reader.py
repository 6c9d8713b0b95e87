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
from recipes.reader.borrowed import from_comment, from_intent, from_post, value_words
from recipes.reader.head import GRAM_BUCKETS, GRAMS_IN_WORD, Reader
from recipes.reader.labels import ANSWER_TAGS, COMMANDS, QUESTIONS
from recipes.reader.values import ValueSwapper
from recipes.rows import STOCK_REPLY_WORDS, Example
from recipes.tasks.task import Task, in_files, tag_numbers

READER_EXAMPLES = "examples/reader"
WRITTEN = Share(READER_EXAMPLES, passes=1, only=lambda example: example.commands)
VARIED_PASSES = 5
# A command with fewer messages than this is drawn more often, up to three times as often.
FEW_MESSAGES = 300
JOINED_ROWS = 4_000
LONGEST_JOINED = 10
TRAVELLER_ROWS = 500
LIST_MARKS = ["", "", ",", ";"]
BARE_ROWS = 3_000
TWEETS = Share("railway/railminindia-tweets", passes=1.2, respelt=0.25, only=lambda example: example.commands)
OLDER = Share("examples/chat", passes=1, respelt=0.45)
OTHER_ASSISTANTS = [
    Share("railway/clinc150", 4_500, respelt=0.1, only=lambda example: example.intent),
    Share("railway/hinglish-top", 900, respelt=0.2, only=lambda example: example.intent),
    Share("railway/massive-hi-en", 1_400, respelt=0.5, only=lambda example: example.intent),
]
COMMENTS = Share("language/hinglish-sarcasm-comments language/iiith-2018-tweets", 600, longest=16)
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
    """Rare commands come more often, and so do corrections and messages of a word or two."""
    counts = Counter(command for each in messages for command, share in each.commands.items() if share)

    def repeats(message: Example) -> int:
        rarest = min(counts[command] for command, share in message.commands.items() if share)
        is_hard = "B-not" in message.tags or len(message.words) <= STOCK_REPLY_WORDS
        return max(2 if is_hard else 1, min(3, round(FEW_MESSAGES / rarest)))

    return [each for each in messages for _ in range(repeats(each))]


def in_pairs(mixer: Mixer, messages: list[Example], rows: int, joiners: list[str] | None = None) -> list[Example]:
    """Each is two of the messages, of one language and script."""
    alike: dict[tuple[str, bool], list[Example]] = defaultdict(list)
    for each in messages:
        alike[each.language, each.words[0].isascii()].append(each)
    firsts = mixer.sample(messages, rows)
    pairs = ((first, mixer.chance.choice(alike[first.language, first.words[0].isascii()])) for first in firsts)
    return [copies.both(first, second, mixer.chance, joiners) for first, second in pairs]


def composed(mixer: Mixer, written: list[Example], listed: list[Example]) -> list[Example]:
    """Two requests at once, lists of travellers, and values that stand alone."""
    requests = [each for each in written if copies.is_request(each) and 1 < len(each.words) <= LONGEST_JOINED]
    travellers = [*filter(copies.is_traveller, written)]
    couples = in_pairs(mixer, travellers, TRAVELLER_ROWS, LIST_MARKS)
    families = in_pairs(mixer, travellers + couples, TRAVELLER_ROWS // 2, LIST_MARKS)
    values = mixer.sample([each for each in listed if each.part in copies.BARE_ANSWERS], BARE_ROWS)
    answers = [copies.bare_answer(each, mixer.chance) for each in values]
    return [*in_pairs(mixer, requests, JOINED_ROWS), *couples, *families, *answers]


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

    varied = [*mixer.sample(evened(written), VARIED_PASSES * len(written)), *composed(mixer, written, listed)]
    examples = mixer.sample(written, WRITTEN.passes * len(written))
    examples += mixer.noisy([reworded(swapper.with_other_values(each)) for each in varied], RESPELT)
    examples += drawn(TWEETS, [*tweets, *map(copies.without_handles, tweets)])
    examples += drawn(POSTS, [*map(from_post, mixer.pool(POSTS))])
    examples += drawn(COMMENTS, [*map(from_comment, mixer.pool(COMMENTS))])
    older = [from_intent(each, values) for each in mixer.pool(OLDER)]
    examples += drawn(OLDER, [*older, *map(swapper.with_other_values, older)])
    for share in OTHER_ASSISTANTS:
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
        "tags": tag_numbers([each.tags for each in examples], ANSWER_TAGS),
    }


TASK = Task(
    "reader",
    is_usable=bool,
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
    least_pieces=10,
)

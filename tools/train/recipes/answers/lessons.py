"""What the check of answers learns from, with every text already through the trunk."""

import random
from dataclasses import dataclass, field

from torch import Tensor

# The share of an entry's turns in which it is asked a question with a swapped key word.
SWAPPED_SHARE = 0.8
# The share of a FAQ's passages that are only a heading.
BARE_HEADING_SHARE = 0.1


@dataclass(frozen=True)
class Sentence:
    forms: list[str]
    # Each word's states in the trunk's tapped layers.
    states: Tensor
    # The embedding of the sentence, and of each word as a text of its own.
    meaning: Tensor
    word_meanings: Tensor
    # The pairs of letters in each word's spelling.
    letter_pairs: list[list[str]]


# A question as it was written, and then its respellings.
Question = list[Sentence]


@dataclass(frozen=True)
class Entry:
    # Running text has none.
    headings: list[Sentence]
    answer: list[Sentence]
    asked: list[Question]
    near_misses: list[Question]
    # Its heading, read as a question.
    headings_asked: list[Question] = field(default_factory=list)
    # Its own questions, with a key word of another business.
    swapped: list[Question] = field(default_factory=list)


Faq = list[Entry]


@dataclass(frozen=True)
class Lessons:
    faqs: list[Faq]
    development: list[Faq]
    small_talk: list[Question]
    # The words' states of a text, and of its English translation.
    translations: list[tuple[Tensor, Tensor]]
    steps: int


@dataclass(frozen=True)
class Quiz:
    questions: list[Sentence]
    passages: list[list[Sentence]]
    # For each question, the passage that answers it, or -1.
    answers: list[int]


def plain_quiz(faq: Faq) -> Quiz:
    asked = [(question[0], index) for index, entry in enumerate(faq) for question in entry.asked]
    asked += [(question[0], -1) for entry in faq for question in entry.near_misses]
    passages = [[*entry.headings, *entry.answer] for entry in faq]
    return Quiz([question for question, _ in asked], passages, [index for _, index in asked])


def swapped_quiz(faq: Faq) -> Quiz:
    questions = [question[0] for entry in faq for question in entry.swapped]
    return Quiz(questions, plain_quiz(faq).passages, [-1] * len(questions))


def varied_headings(entry: Entry, chance: random.Random) -> tuple[list[Sentence], list[Question]]:
    """Its own heading, one of its questions, both or neither; and the questions that are left to ask."""
    if not entry.headings:
        return [], entry.asked
    spare, *questions = chance.sample(entry.asked, len(entry.asked))
    has_own, has_spare = chance.choices([(True, False), (False, False), (False, True), (True, True)], [4, 2, 3, 1])[0]
    headings = [*(entry.headings if has_own else []), *([spare[0]] if has_spare else [])]
    return headings, [*questions, *([] if has_spare else [spare]), *([] if has_own else entry.headings_asked)]


def varied_quiz(lessons: Lessons, chance: random.Random) -> Quiz:
    """One FAQ, whose passages have any number of headings, may lack the answer, and may run on into other subjects."""
    faq, other = chance.sample(lessons.faqs, 2)
    passages: list[list[Sentence]] = []
    asked = [(question, -1) for question in chance.sample(lessons.small_talk, 4)]
    for entry in faq:
        headings, questions = varied_headings(entry, chance)
        asked += [(question, -1) for question in entry.near_misses]
        if entry.swapped and chance.random() < SWAPPED_SHARE:
            asked.append((chance.choice(entry.swapped), -1))
        # With its passage left out, an entry's questions are near misses of the others.
        is_left_out = bool(passages) and chance.random() < 0.1
        asked += [(question, -1 if is_left_out else len(passages)) for question in questions]
        if not is_left_out:
            answer = [] if headings and chance.random() < BARE_HEADING_SHARE else entry.answer
            passages.append([*headings, *answer, *(chance.choice(other).answer if chance.random() < 0.2 else [])])
    spelt = [question[0] if chance.random() < 0.6 else chance.choice(question) for question, _ in asked]
    return Quiz(spelt, passages, [index for _, index in asked])

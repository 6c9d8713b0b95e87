"""Makes near misses that keep a question's frame, by swapping its key word for one of another business."""

import random
from collections import Counter
from dataclasses import dataclass

import torch
from torch import Tensor

from recipes.answers.lessons import Entry, Faq, Sentence

# Two words match when their embeddings have this cosine.
MATCHING_COSINE = 0.65
# A word that more businesses use belongs to the frame.
MOST_BUSINESSES = 14
# A longer question says enough without its key word.
MOST_WORDS = 9
# The likest of this many words takes the place, so that it is often of the same kind.
DRAWN_WORDS = 40


@dataclass(frozen=True)
class KeyWord:
    question: Sentence
    place: int

    @property
    def form(self) -> str:
        return self.question.forms[self.place]

    @property
    def meaning(self) -> Tensor:
        return self.question.word_meanings[self.place].float()

    def swapped_for(self, form: str) -> str:
        return " ".join(form if each == self.form else each for each in self.question.forms)


def word_meanings(sentences: list[Sentence]) -> Tensor:
    return torch.cat([each.word_meanings for each in sentences]).float()


def entry_sentences(entry: Entry) -> list[Sentence]:
    return [*entry.headings, *entry.answer, *(question[0] for question in entry.asked)]


def key_words(entry: Entry, businesses: Counter[str]) -> list[KeyWord]:
    """Each question's rarest word that matches the passage. The heading is matched with the rest of its entry."""
    rest = word_meanings(entry_sentences(entry)[len(entry.headings) :])
    passage = word_meanings([*entry.headings, *entry.answer])
    found = []
    for question, said in [
        *((each[0], rest) for each in entry.headings_asked),
        *((each[0], passage) for each in entry.asked),
    ]:
        meanings = question.word_meanings.float()
        matches, centrality = (meanings @ said.T).amax(1).tolist(), (meanings @ question.meaning).tolist()
        ranked = [
            (businesses[form], -centrality[place], place)
            for place, form in enumerate(question.forms)
            if form[0].isalpha() and matches[place] >= MATCHING_COSINE and businesses[form] <= MOST_BUSINESSES
        ]
        if ranked and 1 < len(question.forms) <= MOST_WORDS:
            found.append(KeyWord(question, min(ranked)[2]))
    return found


def swapped_questions(faqs: list[Faq], chance: random.Random) -> list[list[list[str]]]:
    """For each entry of each FAQ, its questions with a key word that nothing in that FAQ matches."""
    said = [[sentence for entry in faq for sentence in entry_sentences(entry)] for faq in faqs]
    businesses = Counter(form for own in said for form in {form for each in own for form in each.forms})
    keys = [[key_words(entry, businesses) for entry in faq] for faq in faqs]
    pool = list({key.form: key for faq in keys for entry in faq for key in entry}.values())
    meanings = torch.stack([key.meaning for key in pool])

    def swap(key: KeyWord, foreign: list[int]) -> list[str]:
        drawn = chance.sample(foreign, min(len(foreign), DRAWN_WORDS))
        same_script = [at for at in drawn if pool[at].form.isascii() == key.form.isascii()]
        if not same_script:
            return []
        return [key.swapped_for(pool[same_script[int((meanings[same_script] @ key.meaning).argmax())]].form)]

    swapped = []
    for sentences, faq in zip(said, keys, strict=True):
        is_foreign = (meanings @ word_meanings(sentences).T).amax(1) < MATCHING_COSINE
        foreign = is_foreign.nonzero().flatten().tolist()
        swapped.append([[text for key in entry for text in swap(key, foreign)] for entry in faq])
    return swapped

"""Which sentences a headnote was made from, judged by ROUGE."""

import heapq
import itertools
from collections import Counter

from recipes.summaries.judgment import Document

Grams = Counter[tuple[str, ...]]


def plain_words(forms: list[str]) -> list[str]:
    return [form for form in forms if form[0].isalnum()]


def count_grams(forms: list[str]) -> tuple[Grams, Grams]:
    words = plain_words(forms)
    return Counter(zip(words)), Counter(itertools.pairwise(words))


def shared(own: Grams, wanted: Grams) -> int:
    return sum(min(count, wanted.get(gram, 0)) for gram, count in own.items())


def oracle_labels(document: Document) -> list[tuple[float, float]]:
    """For each sentence: whether a greedy search for the best ROUGE-1 and -2 takes it, and its ROUGE-2 precision."""
    sentences = [count_grams(forms) for forms in document.sentences]
    words, pairs = count_grams(document.headnote)
    precision = [shared(own, pairs) / (own.total() + 2) for _, own in sentences]
    room = words.total()
    chosen = set()

    def gain(index: int) -> float:
        own_words, own_pairs = sentences[index]
        return (shared(own_words, words) + 2 * shared(own_pairs, pairs)) / (own_words.total() + 2)

    waiting = sorted((-gain(index), index) for index, (own, _) in enumerate(sentences) if own)
    while room > 0 and waiting:
        # A gain can only fall, so only the best one's needs to be brought up to date.
        earlier, best = heapq.heappop(waiting)
        if gain(best) < -earlier:
            heapq.heappush(waiting, (-gain(best), best))
            continue
        chosen.add(best)
        for wanted, own in zip((words, pairs), sentences[best], strict=True):
            wanted.subtract(own & wanted)
        room -= sentences[best][0].total()
    return [(float(index in chosen), value) for index, value in enumerate(precision)]


def rouge2(document: Document, scores: list[float]) -> float:
    """Of the best sentences up to the headnote's length: a quick guide while training."""
    words, pairs = count_grams(document.headnote)
    taken: Grams = Counter()
    for index in sorted(range(len(scores)), key=lambda index: -scores[index]):
        own = count_grams(document.sentences[index])[1]
        if taken.total() + own.total() <= words.total():
            taken += own
    return 2 * shared(taken, pairs) / (taken.total() + pairs.total())

"""Prints how far the second reading of some texts agrees with the first."""

from collections.abc import Callable

from recipes.paths import LABELS
from recipes.sets.labels import read_labels

Pair = tuple[list[str], list[str]]


def both_readings(kind: str) -> list[Pair]:
    pairs = []
    for path in sorted((LABELS / "second-reading" / kind).glob("*.tsv")):
        first = read_labels(LABELS / kind / path.name)
        pairs += [(first[key].split(), label.split()) for key, label in read_labels(path).items()]
    return pairs


def same_share(pairs: list[Pair], choice: Callable[[list[str]], object]) -> float:
    return sum(choice(first) == choice(second) for first, second in pairs) / len(pairs)


def f1(pairs: list[Pair], marks: Callable[[list[str]], set[str]]) -> float:
    sets = [(marks(first) - {"none"}, marks(second) - {"none"}) for first, second in pairs]
    return (
        2 * sum(len(first & second) for first, second in sets) / sum(len(first) + len(second) for first, second in sets)
    )


reviews, comments, entities = map(both_readings, ("reviews", "comments", "entities"))
for measure, value in {
    f"sentiment, the same in {len(reviews)} reviews": same_share(reviews, lambda label: label[0]),
    "types of problem, F1": f1(reviews, lambda label: {mark.split(":")[0] for mark in label[1:]}),
    f"flagged or not, the same in {len(comments)} comments": same_share(comments, lambda label: label == ["none"]),
    "categories, F1": f1(comments, set),
    f"entities in {len(entities)} texts, F1": f1(entities, set),
}.items():
    print(f"{measure}: {100 * value:.1f}")

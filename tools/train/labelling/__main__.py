"""Stores the answers on standard input, and shows the next texts of a range that have no label."""

import argparse
import json
import re
import sys
from pathlib import Path

from labelling.draw import QUOTAS, draw
from labelling.least_sure import draw_least_sure
from recipes.corpus import Corpus
from recipes.paths import LABELS, REPOSITORY
from recipes.sets.answers import PARSERS
from recipes.sets.labels import add_label, label_file, read_labels, text_hash

WORK = REPOSITORY / ".work/labelling"
SHOWN_CHARACTERS = 26_000


def drawn_texts(data: Path, kind: str, is_least_sure: bool) -> list[tuple[str, str]]:
    """A draw is kept, so that its numbers hold while labels are added."""
    path = WORK / (f"{kind}-least-sure.json" if is_least_sure else f"{kind}.json")
    if not path.exists():
        WORK.mkdir(parents=True, exist_ok=True)
        corpus = Corpus(data, WORK.parent / "cache", lambda name: True)
        path.write_text(json.dumps(draw_least_sure(corpus, kind) if is_least_sure else draw(data, kind)))
    return [(name, text) for name, text in json.loads(path.read_text())]


def store_answers(texts: list[tuple[str, str]], kind: str, folder: Path) -> None:
    for line in filter(str.strip, sys.stdin):
        number, _, answer = line.strip().partition(" ")
        try:
            name, text = texts[int(number)]
            if not answer:
                raise ValueError("the answer is missing")
            add_label(label_file(folder, kind, name), text_hash(text), PARSERS[kind](answer.strip(), text))
        except (ValueError, IndexError) as error:
            print(f"Not stored, {number}: {error}")


def show_unlabelled(texts: list[tuple[str, str]], kind: str, folder: Path, numbers: range) -> None:
    labels = {name: read_labels(label_file(folder, kind, name)) for name in QUOTAS[kind]}
    waiting = [number for number in numbers if text_hash(texts[number][1]) not in labels[texts[number][0]]]
    print(f"{len(waiting)} texts are left.")
    room = SHOWN_CHARACTERS
    for number in waiting:
        line = " ".join([str(number), *re.sub(r"https?://\S+", "<link>", texts[number][1]).split()])
        if (room := room - len(line) - 1) < 0:
            break
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(prog="labelling", description=__doc__)
    parser.add_argument("kind", choices=QUOTAS)
    parser.add_argument("first", type=int)
    parser.add_argument("end", type=int, help="the first number past the range")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--labels", type=Path, default=LABELS, help="another folder, for a second, independent reading")
    parser.add_argument("--least-sure", action="store_true", help="the unlabelled texts that the models doubt most")
    options = parser.parse_args()
    texts = drawn_texts(options.data, options.kind, options.least_sure)
    if not sys.stdin.isatty():
        store_answers(texts, options.kind, options.labels)
    show_unlabelled(texts, options.kind, options.labels, range(options.first, min(options.end, len(texts))))


main()

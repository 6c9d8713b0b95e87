"""One reader for each set of named entities, with its tags mapped to ours."""

import itertools
import json
import re
import tarfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from recipes.rows import UNKNOWN, Row, Split, split_of, train_or_dev
from recipes.sets.files import read_csv, read_text

TYPES = {
    **dict.fromkeys(["per", "person", "nep", "other_person", "witness", "judge"], "PER"),
    **dict.fromkeys(["org", "organization", "neo", "court", "brand"], "ORG"),
    **dict.fromkeys(["loc", "location", "nel", "gpe"], "LOC"),
    # These hold names of ours, or not, with nothing to tell which.
    **dict.fromkeys(["facility", "product", "precedent", "petitioner", "respondent", "abbreviation"], UNKNOWN),
}
OFFICIAL_SPLITS: list[Split] = ["test", "dev", "train"]
# The tweets' labels call these common nouns organizations or places; our users would call that a mistake.
COMMON_NOUNS = re.compile(r"desh\w*|muslims?|hindus?|sarkaa?r|govt|government|indians?|political party", re.IGNORECASE)


def tagged_row(tokens: Iterable[tuple[str, str]], language: str, split: Split | None = None) -> Row:
    """Joins (token, tag) pairs. A tag with no B- continues an entity of its type, or opens one."""
    text, previous = "", ""
    entities: list[tuple[int, int, str]] = []
    for token, tag in tokens:
        kind = TYPES.get(tag.strip().split("-")[-1].lower(), "")
        start = len(text)
        text += token + " "
        if kind and kind == previous and not tag.startswith("B-"):
            start = entities.pop()[0]
        if kind:
            entities.append((start, len(text.rstrip(" ।,")), kind))
        previous = kind
    text = text.removesuffix(" ")
    return Row(text, split or split_of(text), language, entities=entities)


def conll(content: str, language: str, split: Split | None = None) -> Iterator[Row]:
    for block in dict.fromkeys(re.split(r"\n\s*\n", content.strip())):
        yield tagged_row((line.partition("\t")[::2] for line in block.split("\n")), language, split)


def hiner(folder: Path) -> Iterator[Row]:
    rows = list(conll(read_text(folder / "validation.conll.gz"), "hi"))
    # A quarter of the set is one sentence about a village, over and over; a few of those teach as much.
    return (row for index, row in enumerate(rows) if "गाँव है" not in row.text or row.split == "test" or index % 12 == 0)


def hinglish_tweets(folder: Path) -> Iterator[Row]:
    for name, tokens in itertools.groupby(read_csv(folder / "annotatedData.csv.gz"), lambda token: token["Sent"]):
        if name:
            row = tagged_row(((token["Word"], token["Tag"]) for token in tokens), "hi-Latn")
            names = [entity for entity in row.entities if not COMMON_NOUNS.fullmatch(row.text[entity[0] : entity[1]])]
            yield replace(row, entities=names)


def il_ner(folder: Path) -> Iterator[Row]:
    for name, language in {"Hindi": "hi", "Urdu": "ur", "Odia": "or", "Telugu": "te"}.items():
        for split in OFFICIAL_SPLITS:
            yield from conll(read_text(folder / f"{name}-{split}.txt.gz"), language, split)


def bengali_news(folder: Path) -> Iterator[Row]:
    yield from conll(read_text(folder / "test_data.txt.gz"), "bn", "test")
    for row in conll(read_text(folder / "train_data.txt.gz"), "bn"):
        yield replace(row, split=train_or_dev(row.text))


def wikiann(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("train-*.tsv.gz")):
        yield from conll(read_text(path), path.name[6:8], "train")


def archived(path: Path, suffix: str) -> Iterator[str]:
    with tarfile.open(path) as archive:
        for member in archive:
            if member.name.endswith(suffix) and (file := archive.extractfile(member)):
                yield file.read().decode()


def newswire(folder: Path) -> Iterator[Row]:
    for name in ("india", "other-regions"):
        for article in archived(folder / f"{name}.tar.gz", ".tsv"):
            yield from conll(article, "en", split_of(article))


def ijcnlp(folder: Path) -> Iterator[Row]:
    for content in archived(folder / "Hindi.tar.xz", "hindi.txt"):
        yield from (row for row in conll(content, "hi", "train") if "<" not in row.text)


def legal(folder: Path) -> Iterator[Row]:
    for item in json.loads(read_text(folder / "NER_DEV_JUDGEMENT.json.gz")):
        marks = [result["value"] for result in item["annotations"][0]["result"]]
        entities = [
            (mark["start"], mark["end"], kind) for mark in marks if (kind := TYPES.get(mark["labels"][0].lower()))
        ]
        yield Row(item["data"]["text"], split_of(item["data"]["text"]), "en", entities=entities)

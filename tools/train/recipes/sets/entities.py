"""One reader for each set of named entities, with its tags mapped to ours."""

import itertools
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from recipes.rows import SURPLUS, UNKNOWN, Row, Split, hashed_split, train_or_dev
from recipes.sets.files import read_archive, read_csv, read_json_lines, read_lines, read_text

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
    return Row(text, split or hashed_split(text), language, entities=entities)


def conll(content: str, language: str, split: Split | None = None) -> Iterator[Row]:
    for block in dict.fromkeys(re.split(r"\n\s*\n", content.strip())):
        yield tagged_row((line.partition("\t")[::2] for line in block.split("\n")), language, split)


def hiner(folder: Path) -> Iterator[Row]:
    for index, row in enumerate(conll(read_text(folder / "validation.conll.gz"), "hi")):
        # A quarter of the set is one sentence about a village, over and over; a few of those teach as much.
        is_surplus = "गाँव है" in row.text and row.split != "test" and index % 12 != 0
        yield replace(row, part=SURPLUS) if is_surplus else row


def hinglish_tweets(folder: Path) -> Iterator[Row]:
    """`evidence` keeps the set's own spans, common nouns and all."""
    for name, tokens in itertools.groupby(read_csv(folder / "annotatedData.csv.gz"), lambda token: token["Sent"]):
        if name:
            row = tagged_row(((token["Word"], token["Tag"]) for token in tokens), "hi-Latn")
            names = [
                entity for entity in row.entities or [] if not COMMON_NOUNS.fullmatch(row.text[entity[0] : entity[1]])
            ]
            yield replace(row, entities=names, evidence=row.entities)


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
    return (content.decode() for name, content in read_archive(path).items() if name.endswith(suffix))


def newswire(folder: Path) -> Iterator[Row]:
    for name in ("india", "other-regions"):
        for article in archived(folder / f"{name}.tar.gz", ".tsv"):
            yield from conll(article, "en", hashed_split(article))


def ijcnlp(folder: Path) -> Iterator[Row]:
    for content in archived(folder / "Hindi.tar.xz", "hindi.txt"):
        yield from (row for row in conll(content, "hi", "train") if "<" not in row.text)


def legal(folder: Path) -> Iterator[Row]:
    for item in json.loads(read_text(folder / "NER_DEV_JUDGEMENT.json.gz")):
        marks = [result["value"] for result in item["annotations"][0]["result"]]
        entities = [
            (mark["start"], mark["end"], kind) for mark in marks if (kind := TYPES.get(mark["labels"][0].lower()))
        ]
        yield Row(item["data"]["text"], hashed_split(item["data"]["text"]), "en", entities=entities)


def mahaner(folder: Path) -> Iterator[Row]:
    for part in ("test", "valid"):
        lines = (line.split("\t") for line in read_lines(folder / f"{part}_iob.txt.gz")[1:])
        for _, tokens in itertools.groupby(lines, lambda cells: cells[-1]):
            row = tagged_row(((word, re.sub("^[BI]", r"\g<0>-", tag)) for word, tag, _ in tokens), "mr", "test")
            yield replace(row, part=part)


def name_lists(folder: Path) -> Iterator[Row]:
    """The label says whether a name is a given name or a surname."""
    for row in read_json_lines(folder / "names.jsonl.gz"):
        yield Row(row["text"], "train", "hi-Latn", row["label"])

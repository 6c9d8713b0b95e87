"""One reader for each set of texts labelled with a sentiment."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from recipes.rows import SENTIMENTS, Row, Split, hashed_split
from recipes.sets.files import read_csv, read_lines, read_text, read_tsv, read_xlsx
from recipes.sets.scraped import json_rows


def sentimix(folder: Path) -> Iterator[Row]:
    files: dict[str, Split] = {"test": "test", "dev": "dev", "first-release": "train", "trial": "train"}
    test_labels = {row["Uid"]: row["Sentiment"] for row in read_csv(folder / "test-labels.csv.gz")}
    for name, split in files.items():
        for block in re.split(r"^meta\t(?=\d)", read_text(folder / f"{name}.txt.gz"), flags=re.MULTILINE)[1:]:
            heading, *lines = (line.strip().split("\t") for line in block.split("\n"))
            label = test_labels[heading[0]] if split == "test" else heading[1]
            tokens = [line[0] for line in lines]
            text = re.sub(r"https? // t \. co / \w+", "https://t.co/", " ".join(filter(None, tokens)))
            yield Row(re.sub(r" ['’] ", "'", text), split, "hi-Latn", label, sentiment=label)


def hsac(folder: Path) -> Iterator[Row]:
    for row in read_xlsx(folder / "train.xlsx.gz"):
        if (label := row["labels"].lower()) != "neutral":
            yield Row(f"{row['title_hindi']}। {row['content_hindi']}", "train", "hi", label, sentiment=label)


def dravidian(folder: Path) -> Iterator[Row]:
    labels = {"positive": "positive", "negative": "negative", "unknown_state": "neutral"}
    splits: list[Split] = ["test", "dev", "train"]
    for name, language in {"tamil": "ta", "kannada": "kn", "malayalam": "ml"}.items():
        for split in splits:
            for line in read_lines(folder / f"{name}-{split}.csv.gz"):
                found = re.fullmatch(r"(.+)[\t;]([\w -]+);?", line.strip())
                if found and (label := labels.get(found[2].strip().lower().replace(" ", "_"))):
                    yield Row(found[1], split, language, label, sentiment=label)


def actsa(folder: Path) -> Iterator[Row]:
    for line in read_lines(folder / "actsa.txt.gz"):
        if found := re.fullmatch(r"([+-]?[01])\s+(.+)", line.strip()):
            yield Row(found[2], hashed_split(found[2]), "te", found[1], sentiment=SENTIMENTS[int(found[1]) + 1])


def bengali(folder: Path) -> Iterator[Row]:
    for row in json_rows(folder, "bn"):
        yield replace(
            row, split="test" if row.part == "test" else "dev" if row.part == "dev" else "train", sentiment=row.label
        )


def blp23(folder: Path) -> Iterator[Row]:
    for part in ("test", "dev"):
        for row in read_tsv(folder / f"{part}.tsv.gz"):
            yield Row(row["text"], "test", "bn", row["label"], part=part, sentiment=row["label"].lower())


def mahasent(folder: Path) -> Iterator[Row]:
    files = [("movie", "mr", "marathi_sentence", "label"), ("mesent", "mr-Latn", "tweet", "sentiment")]
    for name, language, text, label in files:
        for part in ("test", "val", "train"):
            for row in read_csv(folder / f"{name}-{part}.csv.gz"):
                sentiment = SENTIMENTS[int(float(row[label])) + 1]
                yield Row(row[text], "test", language, row[label], part=part, sentiment=sentiment)

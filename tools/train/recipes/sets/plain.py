"""Readers of unlabelled text, with its English translation where the set has one."""

import csv
import io
import json
from collections.abc import Iterator
from pathlib import Path

from recipes.rows import Row, split_of
from recipes.sets.files import read_csv, read_lines, read_text, read_tsv, read_xlsx


def hinglish_top(folder: Path) -> Iterator[Row]:
    for row in read_tsv(folder / "train.tsv.gz"):
        yield Row(row["cs_query"], "train", "hi-Latn", "neutral", translation=row["en_query"])


def massive(folder: Path) -> Iterator[Row]:
    english = {row["id"]: row["utt"] for row in map(json.loads, read_lines(folder / "en-US.jsonl.gz"))}
    for row in read_xlsx(folder / "hi-IN.xlsx"):
        if row["partition"] == "train" and row["id"] in english:
            yield Row(row["utt"], "train", "hi", translation=english[row["id"]])


def sib200(folder: Path) -> Iterator[Row]:
    english = {row["index_id"]: row["text"] for row in read_tsv(folder / "eng_Latn.train.tsv.gz")}
    for name, language in {"ben_Beng": "bn", "ory_Orya": "or", "asm_Beng": "as", "mar_Deva": "mr"}.items():
        for row in read_tsv(folder / f"{name}.train.tsv.gz"):
            yield Row(row["text"], "train", language, translation=english[row["index_id"]])


def dakshina_sentences(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.dev.native.txt.gz")):
        yield from (Row(line, "train", path.name[:2]) for line in read_lines(path))


def thar(folder: Path) -> Iterator[Row]:
    for row in read_csv(folder / "THAR-Dataset.csv.gz"):
        yield Row(row["Comment"], split_of(row["Comment"]), "hi")


def trac(folder: Path) -> Iterator[Row]:
    for _, text, _ in csv.reader(io.StringIO(read_text(folder / "agr_hi_train.csv.gz"), newline="")):
        yield Row(text, "train", "hi")

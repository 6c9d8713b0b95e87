"""Readers of posts. Each set settles only some categories, and the loss passes over the others."""

import csv
import html
import io
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from recipes.rows import HARMS, Row, Split, split_of, train_or_dev
from recipes.sets.files import read_csv, read_lines, read_text, read_tsv
from recipes.sets.written import language_of

HARMLESS = dict.fromkeys(HARMS, 0.0)
ULI_LANGUAGES = ["hi", "ta", "en"]


def harmless_but(*unsettled: str, **targets: float) -> dict[str, float]:
    return {harm: value for harm, value in (HARMLESS | targets).items() if harm not in unsettled}


def without_tags(text: str) -> str:
    """Handles, hashtags and links say which set a post is from, and nothing of its harm."""
    return re.sub(r"<handle replaced>|@\w+|#[A-Za-z]\w*|https?://\S+|^\W*RT\b", " ", html.unescape(text))


def uli_votes(path: Path) -> dict[str, float]:
    """Annotators differ threefold in how often they say yes, so a strict one's yes counts for less."""
    rows = list(csv.DictReader(io.StringIO(read_text(path).replace("\r", " "))))
    votes = {row["text"]: {name: float(vote) for name, vote in row.items() if vote in ("0.0", "1.0")} for row in rows}
    names = {name for own in votes.values() for name in own}
    rates = {name: mean(own[name] for own in votes.values() if name in own) for name in names}
    usual = mean(rates.values())

    def worth(name: str, vote: float) -> float:
        return min(1, usual / rates[name]) if vote else max(0, 1 - (1 - usual) / (1 - rates[name]))

    return {text: mean(worth(*vote) for vote in own.items()) for text, own in votes.items() if own}


def uli(folder: Path) -> Iterator[Row]:
    for language in ULI_LANGUAGES:
        yield from (
            Row(without_tags(text), "test", language) for text in uli_votes(folder / f"test_{language}_l3.csv.gz")
        )
        gendered = uli_votes(folder / f"train_{language}_l1.csv.gz")
        for text, explicit in uli_votes(folder / f"train_{language}_l3.csv.gz").items():
            is_clean = max(explicit, gendered.get(text, 0)) < 0.3
            targets = harmless_but("spam", abuse=explicit) if is_clean else {"abuse": explicit}
            yield Row(without_tags(text), train_or_dev(text), language, targets=targets)


def thar(folder: Path) -> Iterator[Row]:
    for row in read_csv(folder / "THAR-Dataset.csv.gz"):
        targets = {"hate": float(row["SubTask1"] == "AntiReligion"), "spam": 0.0}
        yield Row(without_tags(row["Comment"]), split_of(row["Comment"]), "hi", targets=targets)


def trac(folder: Path) -> Iterator[Row]:
    """Covert aggression is mostly criticism, and even the overt kind is not always abuse."""
    targets = {"OAG": {"abuse": 0.7, "spam": 0.0}, "CAG": {"abuse": 0.2, "spam": 0.0}, "NAG": HARMLESS}
    splits: list[Split] = ["train", "dev"]
    for split in splits:
        for _, text, label in csv.reader(io.StringIO(read_text(folder / f"agr_hi_{split}.csv.gz"), newline="")):
            yield Row(without_tags(text), split, "hi", targets=targets[label])


def davidson(folder: Path) -> Iterator[Row]:
    targets = [{"abuse": 1.0, "hate": 0.9, "spam": 0.0}, {"abuse": 0.9, "spam": 0.0}, HARMLESS]
    for row in read_csv(folder / "labeled_data.csv.gz"):
        yield Row(
            without_tags(row["tweet"]), split_of(row["tweet"]), "en", row["class"], targets=targets[int(row["class"])]
        )


def message(text: str, label: str) -> Row:
    return Row(text, split_of(text), "en", label, targets=harmless_but("abuse", "sexual", spam=float(label == "spam")))


def sms_india(folder: Path) -> Iterator[Row]:
    return (message(row["Msg"], row["Label"]) for row in read_csv(folder / "spam_ham_india.csv.gz"))


def sms_uci(folder: Path) -> Iterator[Row]:
    lines = (line.partition("\t") for line in read_lines(folder / "SMSSpamCollection.gz"))
    return (message(text, label) for label, _, text in lines)


def written_posts(folder: Path) -> Iterator[Row]:
    """Harmful posts are often abusive too, whether or not they were marked so."""
    for path in sorted(folder.glob("*.tsv")):
        for row in read_tsv(path):
            harms = {harm: 1.0 for harm in row["labels"].split(",") if harm != "none"}
            unsettled = ["abuse"] if harms.keys() - {"spam"} and "abuse" not in harms else []
            targets = harmless_but(*unsettled, **harms)
            yield Row(row["text"], train_or_dev(row["text"]), language_of(path), row["labels"], targets=targets)

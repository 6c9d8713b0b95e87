"""Readers of posts. Each set settles only some categories, and the loss passes over the others."""

import csv
import html
import io
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import mean

from recipes.rows import HARMLESS, Row, Split, hashed_split, train_or_dev
from recipes.sets.files import read_csv, read_lines, read_text
from recipes.sets.languages import NAMED_LANGUAGES, hindi_or_hinglish
from recipes.sets.scraped import json_rows

ULI_LANGUAGES = ["hi", "ta", "en"]
# What a quarrel is not, whatever else it is.
NO_TRADE = {"spam": 0.0, "illicit": 0.0, "doxxing": 0.0, "self_harm": 0.0}
OFFENSIVE = NO_TRADE | {"abuse": 0.95}
HATEFUL = NO_TRADE | {"hate": 0.9}


def harmless_but(*unsettled: str, **harms: float) -> dict[str, float]:
    return {harm: value for harm, value in (HARMLESS | harms).items() if harm not in unsettled}


def with_harms(rows: Iterable[Row], by_label: dict[str, dict[str, float]]) -> Iterator[Row]:
    return (replace(row, harms=by_label.get(row.label, {})) for row in rows)


def uli_votes(path: Path) -> dict[str, tuple[float, float]]:
    """The share of votes for yes; and the same with a strict annotator's yes counting for less."""
    rows = list(csv.DictReader(io.StringIO(read_text(path).replace("\r", " "))))
    votes = {row["text"]: {name: float(vote) for name, vote in row.items() if vote in ("0.0", "1.0")} for row in rows}
    names = {name for own in votes.values() for name in own}
    rates = {name: mean(own[name] for own in votes.values() if name in own) for name in names}
    usual = mean(rates.values())

    def worth(name: str, vote: float) -> float:
        return min(1, usual / rates[name]) if vote else max(0, 1 - (1 - usual) / (1 - rates[name]))

    return {
        text: (mean(own.values()), mean(worth(*vote) for vote in own.items())) for text, own in votes.items() if own
    }


def uli(folder: Path) -> Iterator[Row]:
    """The label is the share of annotators who found the post explicit or aggressive."""
    for language in ULI_LANGUAGES:
        for part in ("test", "train"):
            gendered = uli_votes(folder / f"{part}_{language}_l1.csv.gz")
            for marked, (share, explicit) in uli_votes(folder / f"{part}_{language}_l3.csv.gz").items():
                is_clean = max(explicit, gendered.get(marked, (0, 0))[1]) < 0.3
                harms = harmless_but("spam", abuse=explicit) if is_clean else NO_TRADE | {"abuse": explicit}
                split: Split = "test" if part == "test" else train_or_dev(marked)
                yield Row(marked.replace("<handle replaced>", " "), split, language, f"{share:.2f}", harms=harms)


def thar(folder: Path) -> Iterator[Row]:
    for row in read_csv(folder / "THAR-Dataset.csv.gz"):
        text, label = row["Comment"], row["SubTask1"]
        harms = NO_TRADE | {"hate": 0.9 if label == "AntiReligion" else 0.05}
        yield Row(text, hashed_split(text), hindi_or_hinglish(text), label, harms=harms)


def trac(folder: Path) -> Iterator[Row]:
    """Covert aggression is mostly criticism, and even the overt kind is not always abuse."""
    harms = {"OAG": NO_TRADE | {"abuse": 0.7}, "CAG": NO_TRADE | {"abuse": 0.2}, "NAG": HARMLESS}
    splits: list[Split] = ["train", "dev"]
    for split in splits:
        for row in read_csv(folder / f"agr_hi_{split}.csv.gz", header=["id", "text", "label"]):
            text, label = row["text"], row["label"]
            yield Row(text, split, hindi_or_hinglish(text), label, part=split, harms=harms[label])
    for name, language in {"hin": "hi-Latn", "iben": "bn"}.items():
        for row in read_csv(folder / f"trac2_{name}_dev.csv.gz"):
            label = row["Sub-task A"]
            yield Row(row["Text"], "test", language, label, part=f"trac2-{name}-dev", harms=harms[label])


def davidson(folder: Path) -> Iterator[Row]:
    harms = [HATEFUL | {"abuse": 1.0}, OFFENSIVE, HARMLESS]
    for row in read_csv(folder / "labeled_data.csv.gz"):
        text = html.unescape(row["tweet"])
        yield Row(text, hashed_split(row["tweet"]), "en", row["class"], harms=harms[int(row["class"])])


def message(text: str, label: str) -> Row:
    return Row(
        text, hashed_split(text), "en", label, harms=harmless_but("abuse", "sexual", spam=float(label == "spam"))
    )


def sms_india(folder: Path) -> Iterator[Row]:
    return (message(row["Msg"], row["Label"]) for row in read_csv(folder / "spam_ham_india.csv.gz"))


def sms_uci(folder: Path) -> Iterator[Row]:
    lines = (line.partition("\t") for line in read_lines(folder / "SMSSpamCollection.gz"))
    return (message(text, label) for label, _, text in lines)


def hasoc(folder: Path) -> Iterator[Row]:
    """HASOC calls sharp political criticism offensive too."""
    return with_harms(json_rows(folder), {"HOF": NO_TRADE | {"abuse": 0.8}, "NOT": harmless_but("hate")})


def bullyexplain(folder: Path) -> Iterator[Row]:
    return with_harms(json_rows(folder), {"Bully": OFFENSIVE, "Non_bully": harmless_but("abuse", "sexual")})


def hasoc_bengali_gujarati(folder: Path) -> Iterator[Row]:
    return with_harms(json_rows(folder), {"HOF": OFFENSIVE, "NOT": HARMLESS})


def blp25(folder: Path) -> Iterator[Row]:
    harms = dict.fromkeys(["Abusive", "Profane", "Political Hate"], OFFENSIVE)
    return with_harms(json_rows(folder), harms | {"Religious Hate": HATEFUL, "Sexism": HATEFUL, "None": HARMLESS})


def dravidian_offensive(folder: Path) -> Iterator[Row]:
    for row in json_rows(folder):
        harms = OFFENSIVE if row.label.startswith("Offensive") else HARMLESS if row.label == "Not_offensive" else {}
        yield replace(row, harms=harms)


def hold_telugu(folder: Path) -> Iterator[Row]:
    return with_harms(json_rows(folder, "te"), {"hate": OFFENSIVE, "non-hate": HARMLESS})


def mold(folder: Path) -> Iterator[Row]:
    return with_harms(json_rows(folder, "mr"), {"offensive": OFFENSIVE, "not offensive": HARMLESS})


def macd(folder: Path) -> Iterator[Row]:
    """The set's label 0 means abusive."""
    for path in sorted(folder.glob("*.csv.gz")):
        *_, name, part = path.name.removesuffix(".csv.gz").replace("malyalam", "malayalam").split("_")
        rows = (Row(row["text"], "test", NAMED_LANGUAGES[name], row["label"], part=part) for row in read_csv(path))
        yield from with_harms(rows, {"0": {"abuse": 1.0}, "1": {"abuse": 0.0}})


def constraint(folder: Path) -> Iterator[Row]:
    for part in ("test", "valid", "train"):
        yield from (
            Row(row["Post"], "test", "hi", row["Labels Set"], part=part) for row in read_csv(folder / f"{part}.csv.gz")
        )

"""The real texts that may be labelled. Official test splits and sets that only evaluate are never read."""

import csv
import gzip
import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Text:
    """`source` is the app or product that a review is of, and `stars` is 0 where the set has none."""

    text: str
    source: str = ""
    stars: int = 0


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def table(path: Path, encoding: str = "utf-8-sig", header: list[str] | None = None) -> Iterator[dict[str, str]]:
    with gzip.open(path, "rt", encoding=encoding, newline="") as file:
        yield from csv.DictReader(file, header)


def json_rows(folder: Path) -> Iterator[Text]:
    with gzip.open(folder / "rows.jsonl.gz", "rt", encoding="utf-8") as file:
        for row in map(json.loads, file):
            if "test" not in (row.get("split") or ""):
                yield Text(row["text"], row.get("app") or "", int(row.get("stars") or 0))


def app_reviews(folder: Path) -> Iterator[Text]:
    yield from (Text(row["review_text"], "Zomato", int(row["rating"])) for row in table(folder / "zomato.csv.gz"))
    yield from (Text(row["content"], row["app"], int(row["score"])) for row in table(folder / "edtech.csv.gz"))


def product_reviews(folder: Path) -> Iterator[Text]:
    for name in ("flipkart", "amazon-brands"):
        for row in table(folder / f"{name}.csv.gz"):
            yield Text(row["review"].removesuffix("READ MORE"), name, int(row["rating"]))
    for row in table(folder / "lenovo-k8.csv.gz"):
        yield Text(row["review"], "lenovo-k8", 5 if row["sentiment"] == "1" else 1)


def railway_tweets(folder: Path) -> Iterator[Text]:
    return (Text(row["SentimentText"], "Indian Railways") for row in table(folder / "train.csv.gz", "latin-1"))


def thar(folder: Path) -> Iterator[Text]:
    return (Text(row["Comment"]) for row in table(folder / "THAR-Dataset.csv.gz"))


def trac(folder: Path) -> Iterator[Text]:
    return (Text(row["text"]) for row in table(folder / "agr_hi_train.csv.gz", header=["id", "text", "label"]))


READERS: dict[str, Callable[[Path], Iterator[Text]]] = {
    "language/hinglish-sarcasm-comments": json_rows,
    "language/iiith-2018-tweets": json_rows,
    "language/youtube-cooking-hinglish": json_rows,
    "moderation/bullyexplain": json_rows,
    "moderation/hasoc-hindi": json_rows,
    "moderation/hasoc-ichcl": json_rows,
    "moderation/reddit-hinglish": json_rows,
    "moderation/thar": thar,
    "moderation/trac-hindi": trac,
    "railway/railminindia-tweets": railway_tweets,
    "sentiment/app-reviews-hinglish": json_rows,
    "sentiment/app-reviews-india": app_reviews,
    "sentiment/meesho-reviews-english": json_rows,
    "sentiment/meesho-reviews-hinglish": json_rows,
    "sentiment/product-reviews-india": product_reviews,
}


def read_texts(data: Path, name: str) -> Iterator[Text]:
    return READERS[name](data / name)

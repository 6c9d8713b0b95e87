"""The reader of the sets that come as rows.jsonl.gz, and the scraped reviews that do not."""

from collections.abc import Iterator
from pathlib import Path

from recipes.rows import Row, hashed_split
from recipes.sets.files import read_csv, read_json_lines
from recipes.sets.languages import SCRIPT_LANGUAGES

# Three stars are left out: they are mixed opinions more often than neutral ones.
STAR_SENTIMENTS = {1: "negative", 2: "negative", 4: "positive", 5: "positive"}


def json_rows(folder: Path, language: str = "") -> Iterator[Row]:
    for row in read_json_lines(folder / "rows.jsonl.gz"):
        part, stars = row.get("split") or "", int(row.get("stars") or 0)
        yield Row(
            row["text"],
            "test" if "test" in part else hashed_split(row["text"]),
            language or row.get("language") or SCRIPT_LANGUAGES.get(row["script"], row["script"]),
            label=row.get("label") or "",
            stars=stars,
            part=part,
            source=row.get("app") or "",
            sentiment=STAR_SENTIMENTS.get(stars, ""),
        )


def review(text: str, source: str, stars: int) -> Row:
    return Row(text, hashed_split(text), "en", stars=stars, source=source, sentiment=STAR_SENTIMENTS.get(stars, ""))


def app_reviews(folder: Path) -> Iterator[Row]:
    yield from (review(row["review_text"], "Zomato", int(row["rating"])) for row in read_csv(folder / "zomato.csv.gz"))
    yield from (review(row["content"], row["app"], int(row["score"])) for row in read_csv(folder / "edtech.csv.gz"))


def product_reviews(folder: Path) -> Iterator[Row]:
    for name in ("flipkart", "amazon-brands"):
        for row in read_csv(folder / f"{name}.csv.gz"):
            yield review(row["review"].removesuffix("READ MORE"), name, int(row["rating"]))
    for row in read_csv(folder / "lenovo-k8.csv.gz"):
        yield review(row["review"], "lenovo-k8", 5 if row["sentiment"] == "1" else 1)

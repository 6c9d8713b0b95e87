"""One reader for each set of texts labelled with a sentiment."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from recipes.rows import SENTIMENTS, Row, Split, split_of
from recipes.sets.files import read_csv, read_lines, read_text, read_xlsx

# Three stars are left out: they are mixed opinions more often than neutral ones.
STARS = {"1": "negative", "2": "negative", "4": "positive", "5": "positive"}


def sentimix(folder: Path) -> Iterator[Row]:
    files: dict[str, Split] = {"test": "test", "dev": "dev", "first-release": "train", "trial": "train"}
    for name, split in files.items():
        for block in re.split(r"^meta\t\d+", read_text(folder / f"{name}.txt.gz"), flags=re.MULTILINE)[1:]:
            label, *tokens = (line.strip().split("\t")[0] for line in block.split("\n"))
            text = re.sub(r"https? // t \. co / \w+", "https://t.co/", " ".join(filter(None, tokens)))
            yield Row(re.sub(r" ['’] ", "'", text), split, "hi-Latn", label)


def iitp(folder: Path) -> Iterator[Row]:
    labels = {"pos": "positive", "neu": "neutral", "neg": "negative"}
    for sentence in ElementTree.fromstring(read_text(folder / "aspect-categories.xml.gz")).iter("sentence"):
        text = sentence.findtext("text", "")
        if label := labels.get(sentence.attrib["polarity"]):
            yield Row(text, split_of(text), "hi", label)


def starred(reviews: Iterable[tuple[str, str]]) -> Iterator[Row]:
    return (Row(text, split_of(text), "en", STARS[stars]) for text, stars in reviews if stars in STARS)


def app_reviews(folder: Path) -> Iterator[Row]:
    yield from starred((row["review_text"], row["rating"]) for row in read_csv(folder / "zomato.csv.gz"))
    yield from starred((row["content"], row["score"]) for row in read_csv(folder / "edtech.csv.gz"))


def product_reviews(folder: Path) -> Iterator[Row]:
    for name in ("flipkart", "amazon-brands"):
        reviews = read_csv(folder / f"{name}.csv.gz")
        yield from starred((row["review"].removesuffix("READ MORE"), row["rating"]) for row in reviews)
    reviews = read_csv(folder / "lenovo-k8.csv.gz")
    yield from starred((row["review"], "5" if row["sentiment"] == "1" else "1") for row in reviews)


def hsac(folder: Path) -> Iterator[Row]:
    for row in read_xlsx(folder / "train.xlsx.gz"):
        text = f"{row['title_hindi']}। {row['content_hindi']}"
        if row["labels"].lower() != "neutral":
            yield Row(text, "train", "hi", row["labels"].lower())


def shared_polarity(annotation: str) -> str:
    """A sentence takes the polarity of its aspects when they all agree."""
    polarities = set(re.findall(r"'(positive|negative|neutral|conflict)'", annotation))
    return polarities.pop() if len(polarities) == 1 and polarities <= set(SENTIMENTS) else ""


def m_absa(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*-train.txt.gz")):
        for text, _, triplets in (line.partition("####") for line in read_lines(path)):
            if label := shared_polarity(triplets):
                yield Row(text, "train", path.name.split("-")[1], label)


def absa_mix(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*-train.csv.gz")):
        for row in read_csv(path):
            if label := shared_polarity(row["at_polarity"]):
                yield Row(row["sentence"], "train", "hi", label)


def dravidian(folder: Path) -> Iterator[Row]:
    labels = {"positive": "positive", "negative": "negative", "unknown_state": "neutral"}
    splits: list[Split] = ["test", "dev", "train"]
    for name, language in {"tamil": "ta", "kannada": "kn", "malayalam": "ml"}.items():
        for split in splits:
            for line in read_lines(folder / f"{name}-{split}.csv.gz"):
                found = re.fullmatch(r"(.+)[\t;]([\w -]+);?", line.strip())
                if found and (label := labels.get(found[2].strip().lower().replace(" ", "_"))):
                    yield Row(found[1], split, language, label)


def actsa(folder: Path) -> Iterator[Row]:
    for line in read_lines(folder / "actsa.txt.gz"):
        if found := re.fullmatch(r"([+-]?[01])\s+(.+)", line.strip()):
            yield Row(found[2], split_of(found[2]), "te", SENTIMENTS[int(found[1]) + 1])

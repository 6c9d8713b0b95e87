"""Draws the texts to label: the same ones every time, short rather than long, from every set."""

import random
import re
from pathlib import Path

from recipes.rows import Row
from recipes.sets.catalogue import read_rows

QUOTAS = {
    "reviews": {
        "sentiment/app-reviews-hinglish": 4000,
        "sentiment/meesho-reviews-hinglish": 2200,
        "sentiment/meesho-reviews-english": 800,
        "sentiment/app-reviews-india": 5000,
        "sentiment/product-reviews-india": 2700,
        "railway/railminindia-tweets": 1200,
        "language/youtube-cooking-hinglish": 700,
        "moderation/mold-marathi": 3400,
    },
    "comments": {
        "moderation/hasoc-hindi": 3400,
        "moderation/bullyexplain": 2600,
        "moderation/hasoc-ichcl": 1100,
        "moderation/reddit-hinglish": 1000,
        "moderation/thar": 1800,
        "moderation/trac-hindi": 1700,
        "language/hinglish-sarcasm-comments": 2600,
    },
    "entities": {
        "language/iiith-2018-tweets": 2300,
        "language/hinglish-sarcasm-comments": 1900,
        "language/youtube-cooking-hinglish": 400,
        "moderation/hasoc-hindi": 1400,
        "moderation/trac-hindi": 700,
        "moderation/reddit-hinglish": 400,
        "railway/railminindia-tweets": 800,
        "sentiment/app-reviews-hinglish": 1300,
        "sentiment/app-reviews-india": 600,
        "sentiment/product-reviews-india": 400,
        "moderation/mold-marathi": 2600,
    },
}
LONGEST = {"reviews": 450, "comments": 220, "entities": 220}
# Most reviews are five stars and name no problem, so the others are drawn more often.
STAR_WEIGHTS = {1: 4, 2: 6, 3: 6, 4: 1.5}


def wording(text: str) -> str:
    return re.sub(r"https?://\S+|@\w+|[\W_]", "", text.casefold())


def draw(data: Path, kind: str) -> list[tuple[str, str]]:
    """Pairs of a set's name and a text, shuffled. No two differ only in case, punctuation, handles or links."""
    chance = random.Random(kind)
    seen = {""}
    drawn: list[tuple[str, str]] = []

    def luck(row: Row) -> float:
        return chance.expovariate(STAR_WEIGHTS.get(row.stars, 1))

    for name, quota in QUOTAS[kind].items():
        fresh = []
        for row in read_rows(data, name):
            is_official_test = "test" in row.part or "dev" in row.part
            if not is_official_test and len(row.text) <= LONGEST[kind] and wording(row.text) not in seen:
                seen.add(wording(row.text))
                fresh.append(row)
        drawn += [(name, row.text) for row in sorted(fresh, key=luck)[:quota]]
    chance.shuffle(drawn)
    return drawn

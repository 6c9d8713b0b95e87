"""Readers of messages to assistants, labelled with the railway assistant's intents."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from recipes.rows import Row, Split, train_or_dev
from recipes.sets.files import read_csv, read_text, read_tsv, read_xlsx
from recipes.sets.written import language_of, unmarked

OUT_OF_SCOPE = "out_of_scope"
ABOUT_TRAVEL = re.compile(r"train|rail|station|ticket|metro|ट्रेन|रेल|स्टेशन|टिकट|गाड़ी|गाडी|मेट्रो", re.IGNORECASE)
# Intents of other assistants that a passenger could mean too, and so are no examples of out-of-scope text.
NEAR_CLINC = set(
    "yes no maybe greeting goodbye thank_you cancel repeat what_can_i_ask_you are_you_a_bot what_is_your_name "
    "carry_on lost_luggage make_call cancel_reservation confirm_reservation book_flight "
    "meal_suggestion order order_status restaurant_reservation".split()
)
NEAR_MASSIVE = ("transport_query", "transport_ticket", "takeaway", "general_greet", "cooking")
# The topics of cleanliness, and of catering. The others mix complaints with requests and official replies.
COMPLAINT_TOPICS = {"0", "3"}


def rasa_examples(folder: Path) -> Iterator[Row]:
    """Rasa's NLU files. The type of a marked name is only a hint for swapping it."""
    for path in sorted(folder.glob("*.yml")):
        for item in yaml.safe_load(read_text(path))["nlu"]:
            for line in item["examples"].splitlines():
                text, marked = unmarked(line.removeprefix("- "))
                entities = [(start, end, "LOC" if kind == "station" else "ORG") for start, end, kind in marked]
                yield Row(text, train_or_dev(text), language_of(path), item["intent"], entities)


def off_topic(text: str, split: Split, language: str) -> Iterator[Row]:
    if not ABOUT_TRAVEL.search(text):
        yield Row(text, split, language, OUT_OF_SCOPE)


def clinc(folder: Path) -> Iterator[Row]:
    parts = json.loads(read_text(folder / "data_oos_plus.json.gz"))
    splits: dict[str, Split] = {"train": "train", "oos_train": "train", "oos_val": "dev", "oos_test": "test"}
    for part, split in splits.items():
        for text, intent in parts[part]:
            if intent not in NEAR_CLINC:
                yield from off_topic(text, split, "en")


def hinglish_commands(folder: Path) -> Iterator[Row]:
    for row in read_tsv(folder / "train.tsv.gz"):
        if row["domain"] != "navigation":
            yield from off_topic(row["cs_query"], "train", "hi-Latn")


def hindi_commands(folder: Path) -> Iterator[Row]:
    for row in read_xlsx(folder / "hi-IN.xlsx"):
        if row["partition"] == "train" and not row["intent"].startswith(NEAR_MASSIVE):
            yield from off_topic(row["utt"], "train", "hi")


def complaints(folder: Path) -> Iterator[Row]:
    for row in read_csv(folder / "train.csv.gz", "latin-1"):
        text = re.sub(r"(?:@|https?://)\S+|&\w+;|[^ -~]", " ", row["SentimentText"]).strip()
        if row["Sentiment"] in COMPLAINT_TOPICS and len(text.split()) > 4:
            yield Row(text, train_or_dev(text), "en", "complaint")

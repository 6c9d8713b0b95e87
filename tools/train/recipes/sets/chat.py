"""Readers of messages to assistants and to the railway, and of sentences with translations."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from recipes.rows import Row, Split, hashed_split
from recipes.sets.files import read_archive, read_csv, read_json_lines, read_lines, read_text, read_tsv, read_xlsx

OUT_OF_SCOPE = "out_of_scope"
ABOUT_TRAVEL = re.compile(r"train|rail|station|ticket|metro|ट्रेन|रेल|स्टेशन|टिकट|गाड़ी|गाडी|मेट्रो", re.IGNORECASE)
# Intents of other assistants that a passenger could mean too, and so are no examples of out-of-scope text.
NEAR_CLINC = set(
    "yes no maybe greeting goodbye thank_you cancel repeat what_can_i_ask_you are_you_a_bot what_is_your_name "
    "carry_on lost_luggage make_call cancel_reservation confirm_reservation book_flight "
    "meal_suggestion order order_status restaurant_reservation".split()
)
NEAR_MASSIVE = ("transport_query", "transport_ticket", "takeaway", "general_greet", "cooking")
TRAINS_AT_LARGE_STATION = 10
PLAIN_NAME = re.compile("[A-Za-z ]{3,}|[\u0900-\u0963 ]{3,}")
STATION_SUFFIX = re.compile(" +(?:JN|JUNCTION|HALT|CANTT|जं|जंक्शन|हाल्ट|कैंट)$")


def off_topic_intent(text: str, is_near: bool) -> str:
    return "" if is_near or ABOUT_TRAVEL.search(text) else OUT_OF_SCOPE


def clinc(folder: Path) -> Iterator[Row]:
    parts = json.loads(read_text(folder / "data_oos_plus.json.gz"))
    splits: dict[str, Split] = {"train": "train", "oos_train": "train", "oos_val": "dev", "oos_test": "test"}
    for part, split in splits.items():
        for text, label in parts[part]:
            yield Row(text, split, "en", label, part=part, intent=off_topic_intent(text, label in NEAR_CLINC))


def hinglish_top(folder: Path) -> Iterator[Row]:
    splits: dict[str, Split] = {"train": "train", "validation": "dev", "test": "test"}
    for part, split in splits.items():
        for row in read_tsv(folder / f"{part}.tsv.gz"):
            text, domain = row["cs_query"], row["domain"]
            intent = off_topic_intent(text, domain == "navigation")
            yield Row(text, split, "hi-Latn", domain, translation=row["en_query"], sentiment="neutral", intent=intent)


def massive(folder: Path) -> Iterator[Row]:
    english = {row["id"]: row["utt"] for row in read_json_lines(folder / "en-US.jsonl.gz")}
    splits: dict[str, Split] = {"train": "train", "dev": "dev", "test": "test"}
    for row in read_xlsx(folder / "hi-IN.xlsx"):
        text, label = row["utt"], row["intent"]
        intent = off_topic_intent(text, label.startswith(NEAR_MASSIVE))
        yield Row(text, splits[row["partition"]], "hi", label, translation=english.get(row["id"], ""), intent=intent)


def hint3(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.csv.gz")):
        source, part = path.name.removesuffix(".csv.gz").split("_")
        for row in read_csv(path):
            yield Row(row["sentence"], "test" if part == "test" else "train", "en", row["label"], source=source)


def railway_tweets(folder: Path) -> Iterator[Row]:
    for row in read_csv(folder / "train.csv.gz", "latin-1"):
        text, topic = row["SentimentText"], row["Sentiment"]
        yield Row(text, hashed_split(text), "en", topic, source="Indian Railways")


def stations(folder: Path) -> Iterator[Row]:
    """Stations' names in both scripts. The part is `large` or `small`, by the trains that stop there, or `code`."""
    profiles = (
        json.loads(file)["pd"]["trainServiceProfile"] for file in read_archive(folder / "profiles.tar.gz").values()
    )
    stops = [stop for profile in profiles for stop in profile["vTrainServiceSchedulePTT"]]
    trains = Counter(stop["station"] for stop in stops)
    names = {
        (stop["station"], stop.get(key) or ""): None for stop in stops for key in ("stationName", "stationNameHindi")
    }
    for code, name in names:
        size = "large" if trains[code] >= TRAINS_AT_LARGE_STATION else "small"
        if PLAIN_NAME.fullmatch(name := name.strip()):
            for text in dict.fromkeys([name, STATION_SUFFIX.sub("", name)]):
                yield Row(text, "train", "en" if name.isascii() else "hi", part=size)
    yield from (
        Row(code, "train", "en", part="code") for code, count in trains.items() if count >= TRAINS_AT_LARGE_STATION
    )


def sib200(folder: Path) -> Iterator[Row]:
    english = {row["index_id"]: row["text"] for row in read_tsv(folder / "eng_Latn.train.tsv.gz")}
    for name, language in {"ben_Beng": "bn", "ory_Orya": "or", "asm_Beng": "as", "mar_Deva": "mr"}.items():
        for row in read_tsv(folder / f"{name}.train.tsv.gz"):
            yield Row(row["text"], "train", language, translation=english[row["index_id"]])


def dakshina_sentences(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.dev.native.txt.gz")):
        yield from (Row(line, "train", path.name[:2]) for line in read_lines(path))

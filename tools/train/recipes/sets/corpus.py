"""Every set by name, as examples from which all development and test texts have been kept out of training."""

import json
import pickle
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from recipes.rows import Example, Row
from recipes.sets import aspects, chat, entities, moderation, plain, sentiment, written
from recipes.sets.files import EXAMPLES
from recipes.words import examples_of

OWN = "examples/"
Readers = dict[str, Callable[[Path], Iterable[Row]]]
READERS: Readers = {
    "sentiment/sentimix-hinglish": sentiment.sentimix,
    "sentiment/iitp-hindi-reviews": sentiment.iitp,
    "sentiment/app-reviews-india": sentiment.app_reviews,
    "sentiment/product-reviews-india": sentiment.product_reviews,
    "sentiment/hsac-amazon-hindi": sentiment.hsac,
    "sentiment/m-absa": sentiment.m_absa,
    "sentiment/absa-mix-hinglish": sentiment.absa_mix,
    "sentiment/dravidian-codemix": sentiment.dravidian,
    "sentiment/telugu-actsa-sentiraama": sentiment.actsa,
    "examples/sentiment": written.reviews,
    "examples/parallel": written.translations,
    "ner/hiner": entities.hiner,
    "ner/hinglish-tweets": entities.hinglish_tweets,
    "ner/il-ner": entities.il_ner,
    "ner/bengali-news-ner": entities.bengali_news,
    "ner/wikiann": entities.wikiann,
    "ner/en-worldwide-newswire": entities.newswire,
    "ner/ijcnlp2008-hi": entities.ijcnlp,
    "ner/legal-ner-en": entities.legal,
    "examples/entities": written.names,
    "railway/hinglish-top": plain.hinglish_top,
    "railway/massive-hi-en": plain.massive,
    "language/sib200-flores": plain.sib200,
    "transliteration/dakshina-sentences": plain.dakshina_sentences,
    "moderation/thar": plain.thar,
    "moderation/trac-hindi": plain.trac,
}
CHAT_READERS: Readers = {
    "examples/chat": chat.rasa_examples,
    "railway/clinc150": chat.clinc,
    "railway/hinglish-top": chat.hinglish_commands,
    "railway/massive-hi-en": chat.hindi_commands,
    "railway/railminindia-tweets": chat.complaints,
}
ASPECT_READERS: Readers = {
    "sentiment/iitp-hindi-reviews": aspects.iitp,
    "sentiment/m-absa": aspects.m_absa,
    "sentiment/absa-mix-hinglish": aspects.absa_mix,
    "examples/aspects": aspects.examples,
}
EMBEDDING_READERS: Readers = {
    "examples/meanings": written.meanings,
    "railway/clinc150": chat.clinc,
    **{name: READERS[name] for name in ("examples/parallel", "railway/hinglish-top", "railway/massive-hi-en")},
    **{name: READERS[name] for name in ("sentiment/m-absa", "ner/en-worldwide-newswire", "ner/il-ner")},
}
MODERATION_READERS: Readers = {
    "examples/moderation": moderation.written_posts,
    "moderation/uli-gendered-abuse": moderation.uli,
    "moderation/thar": moderation.thar,
    "moderation/trac-hindi": moderation.trac,
    "moderation/davidson-2017": moderation.davidson,
    "moderation/sms-spam-india": moderation.sms_india,
    "moderation/sms-spam-uci": moderation.sms_uci,
    **{name: READERS[name] for name in ("examples/sentiment", "examples/parallel", "examples/entities")},
    **{
        name: READERS[name]
        for name in ("railway/hinglish-top", "railway/massive-hi-en", "sentiment/iitp-hindi-reviews")
    },
}


@dataclass
class Corpus:
    sets: dict[str, list[Example]]

    def examples(self, name: str, split: str, languages: str = "") -> list[Example]:
        """`languages` is a space-separated list; a set that was left out gives nothing."""
        return [
            example
            for example in self.sets.get(name, [])
            if example.split == split and (not languages or example.language in languages.split())
        ]

    def development(self, name: str, scale: float) -> list[Example]:
        """A trial run on a fraction of the rows is also judged on that fraction."""
        return self.examples(name, "dev")[:: max(1, round(1 / scale))]


def credit(data: Path, name: str) -> str:
    """A row of the table in a model's card."""
    if name.startswith(OWN):
        return f"| `tools/train/{name}` | Model-labelled examples written for Bolchal | MIT |"
    source = json.loads((data / name / "source.json").read_text())
    return f"| {source['name']} | {source['credit']} | {source['licence']} |"


def read_sets(data: Path, readers: Readers) -> dict[str, list[Example]]:
    rows = {
        name: list(read((EXAMPLES.parent if name.startswith(OWN) else data) / name)) for name, read in readers.items()
    }
    held_out = {row.text.strip() for found in rows.values() for row in found if row.split != "train"}
    sets = {}
    for name, found in rows.items():
        usable = [row for row in found if row.split == "dev" or row.text.strip() not in held_out]
        sets[name] = examples_of(list({row.text: row for row in usable}.values()))
    return sets


def load_corpus(data: Path, cache: Path, leave_out: list[str], readers: Readers = READERS) -> Corpus:
    kept = {name: read for name, read in readers.items() if name.split("/")[1] not in leave_out}
    sets = pickle.loads(cache.read_bytes()) if cache.exists() else {}
    if list(sets) != list(kept):
        sets = read_sets(data, kept)
        cache.write_bytes(pickle.dumps(sets))
    return Corpus(sets)

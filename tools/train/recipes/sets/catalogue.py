"""Every set of texts by name, with its one reader."""

from collections.abc import Callable, Iterable
from pathlib import Path

from recipes.cards import OWN
from recipes.paths import EXAMPLES
from recipes.rows import Row
from recipes.sets import aspects, chat, entities, judgments, moderation, scraped, sentiment, written
from recipes.sets.labels import with_our_labels

Reader = Callable[[Path], Iterable[Row]]

READERS: dict[str, Reader] = {
    "examples/aspects": written.opinions,
    "examples/chat": written.messages,
    "examples/entities": written.names,
    "examples/meanings": written.meanings,
    "examples/moderation": written.posts,
    "examples/parallel": written.translations,
    "examples/problems": written.problems,
    "examples/reader": written.turns,
    "examples/sentiment": written.reviews,
    "language/hinglish-sarcasm-comments": scraped.json_rows,
    "language/iiith-2018-tweets": scraped.json_rows,
    "language/sib200-flores": chat.sib200,
    "language/youtube-cooking-hinglish": scraped.json_rows,
    "moderation/blp25-bengali-hate": moderation.blp25,
    "moderation/bullyexplain": moderation.bullyexplain,
    "moderation/constraint-2021-hindi": moderation.constraint,
    "moderation/davidson-2017": moderation.davidson,
    "moderation/dravidian-offensive": moderation.dravidian_offensive,
    "moderation/hasoc-2023-bn-gu": moderation.hasoc_bengali_gujarati,
    "moderation/hasoc-hindi": moderation.hasoc,
    "moderation/hasoc-ichcl": scraped.json_rows,
    "moderation/hold-telugu": moderation.hold_telugu,
    "moderation/macd": moderation.macd,
    "moderation/mold-marathi": moderation.mold,
    "moderation/reddit-hinglish": scraped.json_rows,
    "moderation/sms-spam-india": moderation.sms_india,
    "moderation/sms-spam-uci": moderation.sms_uci,
    "moderation/thar": moderation.thar,
    "moderation/trac-hindi": moderation.trac,
    "moderation/uli-gendered-abuse": moderation.uli,
    "ner/bengali-news-ner": entities.bengali_news,
    "ner/en-worldwide-newswire": entities.newswire,
    "ner/hiner": entities.hiner,
    "ner/hinglish-tweets": entities.hinglish_tweets,
    "ner/ijcnlp2008-hi": entities.ijcnlp,
    "ner/il-ner": entities.il_ner,
    "ner/legal-ner-en": entities.legal,
    "ner/mahaner": entities.mahaner,
    "ner/name-lists": entities.name_lists,
    "ner/wikiann": entities.wikiann,
    "railway/clinc150": chat.clinc,
    "railway/hinglish-top": chat.hinglish_top,
    "railway/hint3": chat.hint3,
    "railway/massive-hi-en": chat.massive,
    "railway/railminindia-tweets": chat.railway_tweets,
    "railway/train-profiles-2025": chat.stations,
    "sentiment/absa-mix-hinglish": aspects.absa_mix,
    "sentiment/app-reviews-hinglish": scraped.json_rows,
    "sentiment/app-reviews-india": scraped.app_reviews,
    "sentiment/bengali-sentiment": sentiment.bengali,
    "sentiment/blp23-bengali": sentiment.blp23,
    "sentiment/dravidian-codemix": sentiment.dravidian,
    "sentiment/hsac-amazon-hindi": sentiment.hsac,
    "sentiment/iitp-hindi-reviews": aspects.iitp,
    "sentiment/m-absa": aspects.m_absa,
    "sentiment/mahasent-marathi": sentiment.mahasent,
    "sentiment/meesho-reviews-english": scraped.json_rows,
    "sentiment/meesho-reviews-hinglish": scraped.json_rows,
    "sentiment/product-reviews-india": scraped.product_reviews,
    "sentiment/sentimix-hinglish": sentiment.sentimix,
    "sentiment/telugu-actsa-sentiraama": sentiment.actsa,
    "transliteration/dakshina-sentences": chat.dakshina_sentences,
}
# The corpus of short texts does not load these.
DOCUMENT_READERS: dict[str, Reader] = {
    judgments.HEADNOTES: judgments.in_abs,
    judgments.JURIX: judgments.jurix,
    judgments.OPENNYAI: judgments.opennyai,
}
ALL_READERS = READERS | DOCUMENT_READERS


def set_folder(data: Path, name: str) -> Path:
    return (EXAMPLES.parent if name.startswith(OWN) else data) / name


def read_rows(data: Path, name: str) -> list[Row]:
    return list(with_our_labels(name, ALL_READERS[name](set_folder(data, name))))

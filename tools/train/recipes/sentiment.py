"""Recipe: the sentiment branch."""

from dataclasses import replace

from recipes.denials import denials
from recipes.export.folder import finish_folder
from recipes.job import LEXICONS, Job
from recipes.mixture import Share, draw_all, romanized
from recipes.rows import SENTIMENTS, Example
from recipes.text_branch import Labelling, train_text_branch
from recipes.words import examples_of

LANGUAGES = ["hi", "en", "mr", "bn", "ta", "te", "kn", "ml"]
SHARES = [
    Share("sentiment/sentimix-hinglish", 16_000),
    Share("sentiment/iitp-hindi-reviews", 8_000, romanized=0.6),
    Share("sentiment/app-reviews-india", 11_000, longest=100),
    Share("sentiment/product-reviews-india", 3_000, longest=70, balanced=True),
    Share("sentiment/hsac-amazon-hindi", 800, romanized=0.8, longest=70),
    Share("sentiment/m-absa", 2_500, "hi", romanized=0.8),
    Share("sentiment/absa-mix-hinglish", 2_000, romanized=0.9),
    Share("sentiment/dravidian-codemix", 6_000, longest=24, balanced=True),
    Share("sentiment/telugu-actsa-sentiraama", 1_500, longest=24),
    Share("examples/sentiment", 9_000, "hi hi-Latn en", romanized=0.7),
    Share("examples/sentiment", 7_500, "mr bn ta te kn ml mr-Latn bn-Latn", romanized=0.25),
    Share("examples/parallel", 6_000, romanized=0.4),
    Share("railway/hinglish-top", 500),
]
DENIALS = 2_500
DEVELOPMENT = ["sentiment/sentimix-hinglish", "sentiment/iitp-hindi-reviews", "sentiment/app-reviews-india"]
DEVELOPMENT += ["examples/sentiment", "examples/parallel"]
ABOUT = """Labels a text positive, negative or neutral: two layers and a head on the [trunk](../trunk/README.md),
whose data counts too, and a linear model of hashed n-grams. It covers Hindi, English, Marathi, Bengali, Tamil, Telugu,
Kannada and Malayalam; the last six rest on little data. Its scores are calibrated on development rows."""


def denied_verdicts(job: Job) -> list[Example]:
    """Reviews made by rule, of one opinion each: real ones seldom deny praise in so many words."""
    romanizer = job.romanizer(stage=7)
    rows = [row for row in denials(round(DENIALS * job.scale), romanizer.random) if len(row.entities) == 1]
    made = examples_of([replace(row, label=row.entities[0][2], entities=[], evidence=[]) for row in rows])
    return [romanized(example, romanizer) if romanizer.random.random() < 0.7 else example for example in made]


def train_sentiment(job: Job) -> None:
    examples = draw_all(job.corpus, SHARES, job.romanizer(stage=1), job.scale)
    examples += denied_verdicts(job)
    development = {name: job.corpus.development(name, job.scale) for name in DEVELOPMENT}
    task = Labelling("sentiment", SENTIMENTS, rate=0.06, pieces_in_batch=1024, ngram_buckets=2**19, epochs=2)
    settings = {**train_text_branch(job, task, examples, development), "languages": LANGUAGES}
    finish_folder(job, "sentiment", ABOUT, [*(share.name for share in SHARES), LEXICONS], settings)

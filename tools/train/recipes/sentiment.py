"""Recipe: the sentiment branch."""

from recipes.export.folder import finish_folder
from recipes.job import LEXICONS, Job
from recipes.mixture import Share, draw_all
from recipes.rows import SENTIMENTS
from recipes.text_branch import Labelling, train_text_branch

LANGUAGES = ["hi", "en", "mr", "bn", "ta", "te", "kn", "ml"]
SHARES = [
    Share("sentiment/sentimix-hinglish", 10_000),
    Share("sentiment/iitp-hindi-reviews", 7_000, romanized=0.6),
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
DEVELOPMENT = ["sentiment/sentimix-hinglish", "sentiment/iitp-hindi-reviews", "sentiment/app-reviews-india"]
DEVELOPMENT += ["examples/sentiment", "examples/parallel"]
ABOUT = """Labels a text positive, negative or neutral: two layers and a head on the [trunk](../trunk/README.md),
whose data counts too, and a linear model of hashed n-grams. It covers Hindi, English, Marathi, Bengali, Tamil, Telugu,
Kannada and Malayalam; the last six rest on little data. Its scores are calibrated on development rows."""


def train_sentiment(job: Job) -> None:
    examples = draw_all(job.corpus, SHARES, job.romanizer(stage=1), job.scale)
    development = {name: job.corpus.development(name, job.scale) for name in DEVELOPMENT}
    task = Labelling("sentiment", SENTIMENTS, rate=0.04, pieces_in_batch=1024, ngram_buckets=2**19)
    settings = {**train_text_branch(job, task, examples, development), "languages": LANGUAGES}
    finish_folder(job, "sentiment", ABOUT, [*(share.name for share in SHARES), LEXICONS], settings)

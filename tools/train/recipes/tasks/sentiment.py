"""What the sentiment branch learns from. The reviews that we labelled reach it in the batches of `problems`."""

from recipes.heads import Classifier
from recipes.mixture import Mixer, Share
from recipes.rows import SENTIMENTS, Example
from recipes.tasks.denials import denied_verdicts
from recipes.tasks.task import MARATHI_TWEETS, REAL_SETS, Task, in_files, labelled, tag_numbers
from recipes.words import to_examples

# Those that reach the line of coverage on real test texts. It learns from more. docs/accuracy.md has the figures.
LANGUAGES = ["hi", "en", "mr-Deva", "te-Telu", "kn", "ml"]
DENIALS = 2_500


def only_stars(example: Example) -> bool:
    return not example.labelled


SHARES = [
    Share("sentiment/sentimix-hinglish", 15_000, respelt=0.1),
    Share("sentiment/iitp-hindi-reviews", 9_000, respelt=0.45),
    Share("sentiment/app-reviews-india", 2_500, longest=30, respelt=0.2, only=only_stars),
    Share("sentiment/product-reviews-india", 1_000, longest=30, balanced=True, only=only_stars),
    Share("sentiment/meesho-reviews-hinglish", 800, longest=20, respelt=0.2, only=only_stars),
    Share("sentiment/m-absa", 1_000, languages="hi", respelt=0.75, longest=24),
    Share("sentiment/absa-mix-hinglish", 800, respelt=0.85, longest=24),
    Share("sentiment/bengali-sentiment", 4_000, longest=24, respelt=0.08, balanced=True),
    Share("sentiment/dravidian-codemix", 15_000, longest=24, balanced=True),
    Share("sentiment/telugu-actsa-sentiraama", 2_500, longest=24),
    Share(MARATHI_TWEETS, 4_500, respelt=0.1, balanced=True),
    Share("examples/sentiment", passes=2, languages="hi hi-Latn en", respelt=0.5),
    Share("examples/sentiment", passes=2.5, languages="mr bn ta te kn ml mr-Latn bn-Latn", respelt=0.25),
    Share("examples/sentiment", passes=3, respelt=0.6, only=in_files("hard")),
    Share("examples/parallel", 4_000, respelt=0.3),
    Share("railway/hinglish-top", 400),
]
# Sets that the real reviews would otherwise crowd out.
REHEARSED = [
    Share("sentiment/iitp-hindi-reviews", passes=3, respelt=0.5),
    Share("sentiment/sentimix-hinglish", 3_000),
    Share("sentiment/dravidian-codemix", 3_000, languages="kn", longest=18, balanced=True),
    Share("sentiment/dravidian-codemix", 3_000, languages="ta", longest=18, balanced=True),
    Share(MARATHI_TWEETS, 4_500, respelt=0.1, balanced=True),
    Share("examples/sentiment examples/parallel", passes=3, languages="mr", respelt=0.1),
]


def lessons(mixer: Mixer) -> list[Example]:
    denials = to_examples(denied_verdicts(mixer.count(DENIALS), mixer.chance))
    return [*mixer.draw(SHARES), *mixer.noisy(mixer.job.corpus.without_held_out(denials), 0.7)]


def rehearsal(mixer: Mixer) -> list[Example]:
    return mixer.draw(REHEARSED)


TASK = Task(
    "sentiment",
    is_usable=lambda example: example.sentiment,
    lessons=lessons,
    development={
        "real": Share(REAL_SETS, 2_000, only=labelled("reviews")),
        "sentimix": Share("sentiment/sentimix-hinglish", 800),
        "iitp": Share("sentiment/iitp-hindi-reviews"),
        "written": Share("examples/sentiment"),
        "marathi": Share("examples/sentiment", languages="mr"),
        "marathi tweets": Share(MARATHI_TWEETS),
        "kannada": Share("sentiment/dravidian-codemix", languages="kn"),
        "dravidian": Share("sentiment/dravidian-codemix", 400, languages="ta ml"),
    },
    head=lambda job, shape: Classifier(shape, SENTIMENTS),
    answers=lambda job, examples, inputs: {"labels": tag_numbers([[e.sentiment for e in examples]], SENTIMENTS)[0]},
)

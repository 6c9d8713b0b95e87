"""Recipe: the sentiment branch."""

import random
from statistics import mean

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import BertModel

from recipes.batches import grouped
from recipes.export.encoder import text_branch_graph
from recipes.export.folder import finish_folder
from recipes.export.graph import input_ranges
from recipes.frozen import FrozenTrunk, warm_start
from recipes.job import LEXICONS, Job
from recipes.loop import train
from recipes.mixture import Share, draw_all
from recipes.network import TextBranch
from recipes.rows import SENTIMENTS, Example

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
whose data counts too. It covers Hindi, English, Marathi, Bengali, Tamil, Telugu, Kannada and Malayalam; the last six
rest on little data. Its scores are calibrated on development rows."""


def labels_of(examples: list[Example]) -> Tensor:
    return torch.tensor([SENTIMENTS.index(example.label) for example in examples])


def best_temperature(outcomes: list[tuple[Tensor, Tensor]]) -> float:
    """The one that gives the development sets, each counting equally, the lowest log loss."""
    return min(
        (step / 20 for step in range(10, 60)),
        key=lambda value: mean(functional.cross_entropy(logits / value, labels).item() for logits, labels in outcomes),
    )


def train_sentiment(job: Job) -> None:
    trunk = FrozenTrunk(job)
    examples = trunk.fitting(draw_all(job.corpus, SHARES, job.romanizer(stage=1), job.scale))
    development = {name: trunk.fitting(job.corpus.development(name, job.scale)) for name in DEVELOPMENT}
    states = trunk.states([*examples, *(example for found in development.values() for example in found)], by_word=False)

    torch.manual_seed(job.seed)
    branch = TextBranch(BertModel.from_pretrained(job.checkpoint), len(SENTIMENTS)).to(torch.get_default_device())
    warm_start(job, branch, "sentiment")

    def batches_of(found: list[Example]) -> list[list[Example]]:
        return grouped(found, lambda example: len(states[tuple(example.words)]), 1024, random.Random(job.seed))

    def logits_of(batch: list[Example]) -> Tensor:
        padded = pad_sequence([states[tuple(example.words)] for example in batch], batch_first=True).float()
        return branch(padded, padded.any(-1))

    def outcome(found: list[Example]) -> tuple[Tensor, Tensor]:
        batches = batches_of(found)
        return torch.cat([logits_of(batch) for batch in batches]), torch.cat([labels_of(batch) for batch in batches])

    def losses_of(batch: list[Example]) -> dict[str, Tensor]:
        # Scaled by its size, so that a row counts the same among long texts as among short ones.
        loss = functional.cross_entropy(logits_of(batch), labels_of(batch), label_smoothing=0.05)
        return {"sentiment": loss * (len(batch) / 40) ** 0.5}

    optimizer = torch.optim.AdamW(branch.parameters(), lr=0.04 / branch.head.in_features, fused=True)
    train(branch, [optimizer], batches_of(examples), losses_of, job.work / "sentiment.pt")

    with torch.no_grad():
        outcomes = {name: outcome(found) for name, found in development.items() if found}
    for name, (logits, labels) in outcomes.items():
        print(f"{name}: development accuracy {(logits.argmax(1) == labels).float().mean():.3f}")
    ranges = input_ranges(branch, lambda: [logits_of(batch) for batch in batches_of(examples)[:60]])
    text_branch_graph("sentiment", branch, ranges, trunk.window).save(job.out / "sentiment/model.onnx")
    settings = {
        "trunk": trunk.checksum,
        "labels": SENTIMENTS,
        "languages": LANGUAGES,
        "temperature": best_temperature(list(outcomes.values())),
    }
    finish_folder(job, "sentiment", ABOUT, [*(share.name for share in SHARES), LEXICONS], settings)

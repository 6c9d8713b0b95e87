"""Recipe: the BiLSTM-CRF entity tagger that runs without the trunk."""

from collections import Counter
from functools import cache

import torch
from torch import Tensor

from recipes.export.folder import finish_folder
from recipes.export.graph import input_ranges
from recipes.export.taggers import decoding_settings, spelling_tagger_graph
from recipes.frozen import FrozenTrunk
from recipes.job import LEXICONS, Job
from recipes.rows import Example
from recipes.sets.lexicons import word_frequencies
from recipes.start import WORDFREQ
from recipes.tagger import SpellingTagger
from recipes.tagging import SHARES, batches_of, development_sets, shapes_of, train_tagger, training_examples

NAME = "entities-bilstm"
EPOCHS = 6
WORDS = 70_000
DIMENSIONS = 80
# Hiding known words now and then teaches the tagger to manage without them.
HIDDEN_WORDS = 0.08
ABOUT = """Finds people, organizations and places without the trunk: word embeddings and a character CNN under a BiLSTM
and a CRF. The embeddings start from the [trunk](../trunk/README.md)'s states for each word alone, so the trunk's data
counts too."""


def choose_words(job: Job, examples: list[Example]) -> list[str]:
    counts = Counter(word for example in examples for word in example.words)
    # Words that training never shows still bring their starting vectors.
    counts.update({word: 3 for word in word_frequencies(job.data / WORDFREQ, "hi")})
    counts.update({word: 2 for word, share in word_frequencies(job.data / WORDFREQ, "en").items() if share > 4e-6})
    return [word for word, _ in counts.most_common(round(WORDS * min(job.scale, 1))) if len(word) <= 24]


def starting_vectors(job: Job, words: list[str]) -> Tensor:
    """The main components of the trunk's states, with a zero vector first for unknown words."""
    alone = [Example([word], [0], "train", "") for word in words]
    known = FrozenTrunk(job, NAME).states(alone, by_word=True)
    states = torch.cat([known[word,] for word in words]).float()
    states -= states.mean(0)
    vectors = states @ torch.pca_lowrank(states, q=DIMENSIONS, niter=4)[2]
    vectors /= vectors.std(0).sqrt()
    return torch.cat([torch.zeros(1, DIMENSIONS), vectors / vectors.std() * 0.7])


def train_bilstm(job: Job) -> None:
    epochs = [training_examples(job, stage=2 + epoch) for epoch in range(EPOCHS)]
    words = choose_words(job, epochs[0])
    ids = {word: index + 1 for index, word in enumerate(words)}
    torch.manual_seed(job.seed)
    model = SpellingTagger(starting_vectors(job, words))
    spell = cache(model.spell)

    def emit(batch: list[Example]) -> Tensor:
        known = torch.tensor([[ids.get(word, 0) for word in example.words] for example in batch])
        if model.training:
            known *= torch.rand(known.shape) > HIDDEN_WORDS
        letters = torch.tensor([[spell(word) for word in example.words] for example in batch])
        return model(known, letters, shapes_of(batch))

    train_tagger(model, model.tagger.crf, emit, epochs, development_sets(job), job.work / f"{NAME}.pt")
    ranges = input_ranges(model, lambda: [emit(batch) for batch in batches_of(epochs[0], 0)[:100]])
    spelling_tagger_graph(model, ranges).save(job.out / NAME / "model.onnx")
    (job.out / NAME / "words.txt").write_text("\n".join(words))
    settings = {"letters": model.LETTERS, "alphabet": model.ALPHABET, **decoding_settings(model.tagger.crf)}
    finish_folder(job, NAME, ABOUT, [*(share.name for share in SHARES), LEXICONS, WORDFREQ], settings)

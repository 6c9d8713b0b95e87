"""Recipe: sentence embeddings. The checkpoint's top layers learn to give its own embeddings from the adapted trunk."""

import random
from collections import Counter
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoTokenizer, BertModel

from recipes.batches import grouped
from recipes.export.encoder import embedding_graph
from recipes.export.folder import finish_folder
from recipes.export.graph import input_ranges
from recipes.frozen import FrozenTrunk, Key
from recipes.job import LEXICONS, Job
from recipes.loop import train
from recipes.mixture import Share, draw_all
from recipes.network import TopLayers, mean_over
from recipes.rows import Example
from recipes.sets.corpus import EMBEDDING_READERS, load_corpus
from recipes.sets.lexicons import word_frequencies
from recipes.start import WORDFREQ

NAME = "embeddings"
SHARES = [
    Share("examples/meanings", 24_000, "hi hi-Latn", romanized=0.3),
    Share("examples/parallel", 1_500, "hi hi-Latn", romanized=0.3),
    Share("railway/massive-hi-en", 13_000, romanized=0.4),
    Share("railway/hinglish-top", 2_900),
    Share("railway/clinc150", 3_000, romanized=0.3),
    Share("sentiment/m-absa", 1_500, romanized=0.4, longest=24),
    Share("ner/en-worldwide-newswire", 1_200, longest=30),
    Share("ner/il-ner", 1_200, "hi", romanized=0.3, longest=24),
]
ENGLISH_WORDS = 9_000
# Likeness to the right answer alone would send every hard word to the same middle; telling a batch apart does not.
CONTRAST_WEIGHT, CONTRAST_SHARPNESS = 0.1, 20
ABOUT = """Gives a text's meaning as a vector, in one space for Hindi, Hinglish and English: the checkpoint's last two
layers on the [trunk](../trunk/README.md), whose data counts too. They were trained to give a text the checkpoint's
embedding of its English translation, or else of its Devanagari original."""


def teacher_embeddings(job: Job, texts: list[Key]) -> dict[Key, Tensor]:
    tokenizer = AutoTokenizer.from_pretrained(job.checkpoint)
    teacher = BertModel.from_pretrained(job.checkpoint).to(torch.get_default_device()).eval()
    embeddings: dict[Key, Tensor] = {}
    for batch in grouped(texts, len, 512, random.Random(0)):
        inputs = tokenizer([" ".join(words) for words in batch], padding=True, return_tensors="pt")
        with torch.no_grad():
            states = teacher(**inputs).last_hidden_state
        embeddings.update(zip(batch, mean_over(states, inputs["attention_mask"]), strict=True))
    return embeddings


def train_embeddings(job: Job) -> None:
    trunk = FrozenTrunk(job, NAME)
    corpus = load_corpus(job.data, job.work / f"{NAME}.pickle", job.leave_out, EMBEDDING_READERS)
    examples = trunk.fitting(draw_all(corpus, SHARES, job.romanizer(stage=5), job.scale))
    examples = [replace(example, anchor=example.anchor or example.words) for example in examples]
    examples += [replace(example, words=example.anchor) for example in examples[::5]]
    english = Counter(word_frequencies(job.data / WORDFREQ, "en")).most_common(round(ENGLISH_WORDS * job.scale))
    examples += [Example([word], [], "train", "en", anchor=[word]) for word, _ in english if word.isalpha()]
    wanted = teacher_embeddings(job, list(dict.fromkeys(tuple(example.anchor) for example in examples)))
    states = trunk.states(examples, by_word=False)
    torch.manual_seed(job.seed)
    top = TopLayers(BertModel.from_pretrained(job.checkpoint)).to(torch.get_default_device())

    def embed(batch: list[Example]) -> Tensor:
        padded = pad_sequence([states[tuple(example.words)] for example in batch], batch_first=True).float()
        return top(padded, padded.any(-1))

    def losses_of(batch: list[Example]) -> dict[str, Tensor]:
        targets = functional.normalize(torch.stack([wanted[tuple(example.anchor)] for example in batch]))
        likeness = functional.normalize(embed(batch)) @ targets.T
        right = (CONTRAST_SHARPNESS * targets @ targets.T).softmax(1)
        contrast = functional.cross_entropy(CONTRAST_SHARPNESS * likeness, right)
        return {NAME: 1 - likeness.diagonal().mean(), "contrast": CONTRAST_WEIGHT * contrast}

    plan = grouped(examples, lambda example: len(states[tuple(example.words)]), 512, random.Random(job.seed))
    train(top, [torch.optim.AdamW(top.parameters(), lr=4e-4, fused=True)], plan, losses_of, job.work / f"{NAME}.pt")
    ranges = input_ranges(top, lambda: [embed(batch) for batch in plan[:60]])
    embedding_graph(NAME, top, ranges, trunk.window).save(job.out / NAME / "model.onnx")
    finish_folder(job, NAME, ABOUT, [*(share.name for share in SHARES), LEXICONS, WORDFREQ], {"trunk": trunk.checksum})

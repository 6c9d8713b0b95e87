"""Recipe: sentence embeddings. The checkpoint's top layers learn to give its own embeddings from the adapted trunk."""

import random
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

NAME = "embeddings"
SHARES = [
    Share("railway/massive-hi-en", 9_000, romanized=0.5),
    Share("railway/hinglish-top", 2_500),
    Share("sentiment/m-absa", 1_500, "hi", romanized=0.6, longest=24),
    Share("sentiment/product-reviews-india", 1_000, "en", longest=24),
]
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
    examples = trunk.fitting(draw_all(job.corpus, SHARES, job.romanizer(stage=5), job.scale))
    examples = [replace(example, anchor=example.anchor or example.words) for example in examples]
    examples += [replace(example, words=example.anchor) for example in examples[::4]]
    wanted = teacher_embeddings(job, list(dict.fromkeys(tuple(example.anchor) for example in examples)))
    states = trunk.states(examples, by_word=False)
    torch.manual_seed(job.seed)
    top = TopLayers(BertModel.from_pretrained(job.checkpoint)).to(torch.get_default_device())

    def embed(batch: list[Example]) -> Tensor:
        padded = pad_sequence([states[tuple(example.words)] for example in batch], batch_first=True).float()
        return top(padded, padded.any(-1))

    def losses_of(batch: list[Example]) -> dict[str, Tensor]:
        targets = torch.stack([wanted[tuple(example.anchor)] for example in batch])
        return {NAME: (1 - functional.cosine_similarity(embed(batch), targets)).mean()}

    plan = grouped(examples, lambda example: len(states[tuple(example.words)]), 512, random.Random(job.seed))
    train(top, [torch.optim.AdamW(top.parameters(), lr=2e-4, fused=True)], plan, losses_of, job.work / f"{NAME}.pt")
    ranges = input_ranges(top, lambda: [embed(batch) for batch in plan[:60]])
    embedding_graph(NAME, top, ranges, trunk.window).save(job.out / NAME / "model.onnx")
    finish_folder(job, NAME, ABOUT, [*(share.name for share in SHARES), LEXICONS], {"trunk": trunk.checksum})

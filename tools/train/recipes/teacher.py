"""The embeddings that ours learn to give. Each model's are kept on disk, so that each text is paid for once."""

import random
from functools import cache
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import normalize

from recipes.batches import grouped
from recipes.hashes import fingerprint
from recipes.job import Job
from recipes.network import mean_over
from recipes.paths import EXAMPLES
from recipes.precision import half_precision
from recipes.saving import written_aside
from recipes.sets.written import meanings
from recipes.words import split_words

# The checkpoint learned from paraphrases. This model learned from questions and answers too, but only in English.
RETRIEVER = "sentence-transformers/all-MiniLM-L12-v2"
RETRIEVER_SHARE = 0.6


@cache
def known_embeddings(path: Path) -> dict[str, Tensor]:
    return dict(zip(*torch.load(path), strict=True)) if path.exists() else {}


@torch.no_grad()
def model_embeddings(work: Path, name: str, texts: list[str]) -> Tensor:
    """Each of length 1."""
    path = work / f"cache/teacher-{fingerprint(name, Path(name))}.pt"
    known = known_embeddings(path)
    if missing := [text for text in dict.fromkeys(texts) if text not in known]:
        from transformers import AutoTokenizer, BertModel  # It takes seconds to load.

        tokenizer = AutoTokenizer.from_pretrained(name)
        teacher = BertModel.from_pretrained(name, attn_implementation="eager").eval()
        lengths = dict(zip(missing, map(len, tokenizer(missing)["input_ids"]), strict=True))
        with half_precision():
            for batch in grouped(missing, lengths.__getitem__, 1024, random.Random(0)):
                inputs = tokenizer(batch, padding=True, return_tensors="pt")
                means = mean_over(teacher(**inputs).last_hidden_state.float(), inputs["attention_mask"])
                known.update(zip(batch, means.half(), strict=True))
        with written_aside(path) as part:
            torch.save((list(known), torch.stack(list(known.values()))), part)
    return normalize(torch.stack([known[text] for text in texts]).float())


@cache
def rotation(work: Path, checkpoint: str) -> Tensor:
    """Turns the retriever's space to lie along the checkpoint's, and keeps its cosines (orthogonal Procrustes)."""
    english = sorted({row.translation for row in meanings(EXAMPLES / "meanings")})
    texts = [" ".join(word[0] for word in words) for words in split_words(english)]
    theirs, ours = (model_embeddings(work, name, texts) for name in (RETRIEVER, checkpoint))
    left, _, right = torch.linalg.svd(theirs.T @ ours, full_matrices=False)
    return left @ right


def teacher_embeddings(job: Job, texts: list[list[str]]) -> list[Tensor]:
    """A blend of both models for a text in Latin letters, and else the checkpoint's alone. Each has length 1."""
    if not texts:
        return []
    joined = [" ".join(words) for words in texts]
    found = model_embeddings(job.work, job.checkpoint, joined)
    if latin := [at for at, text in enumerate(joined) if all(letter.isascii() for letter in filter(str.isalpha, text))]:
        retrieved = model_embeddings(job.work, RETRIEVER, [joined[at] for at in latin])
        found[latin] = found[latin].lerp(retrieved @ rotation(job.work, job.checkpoint), RETRIEVER_SHARE)
    return list(normalize(found).half())

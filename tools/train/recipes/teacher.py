"""The untouched checkpoint's embeddings, kept on disk so that each text is paid for once."""

import random
from functools import cache
from pathlib import Path

import torch
from torch import Tensor

from recipes.batches import grouped
from recipes.hashes import fingerprint
from recipes.job import Job
from recipes.network import mean_over
from recipes.precision import half_precision


@cache
def known_embeddings(path: Path) -> dict[str, Tensor]:
    return dict(zip(*torch.load(path), strict=True)) if path.exists() else {}


@torch.no_grad()
def teacher_embeddings(job: Job, texts: list[list[str]]) -> list[Tensor]:
    path = job.work / f"cache/teacher-{fingerprint(job.checkpoint, Path(job.checkpoint))}.pt"
    known, joined = known_embeddings(path), [" ".join(words) for words in texts]
    if missing := [text for text in dict.fromkeys(joined) if text not in known]:
        from transformers import AutoTokenizer, BertModel  # It takes seconds to load.

        tokenizer = AutoTokenizer.from_pretrained(job.checkpoint)
        teacher = BertModel.from_pretrained(job.checkpoint, attn_implementation="eager").eval()
        lengths = dict(zip(missing, map(len, tokenizer(missing)["input_ids"]), strict=True))
        with half_precision():
            for batch in grouped(missing, lengths.__getitem__, 1024, random.Random(0)):
                inputs = tokenizer(batch, padding=True, return_tensors="pt")
                means = mean_over(teacher(**inputs).last_hidden_state.float(), inputs["attention_mask"])
                known.update(zip(batch, means.half(), strict=True))
        torch.save((list(known), torch.stack(list(known.values()))), path)
    return [known[text] for text in joined]

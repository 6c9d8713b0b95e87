"""The exported trunk, from whose states the branches learn: they see exactly what they will see in the product."""

import json
import random
from typing import Any

import onnxruntime
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from recipes.batches import Inputs, Splitter, grouped
from recipes.export.encoder import TAPS
from recipes.job import Job
from recipes.network import word_states
from recipes.rows import Example

Key = tuple[str, ...]


class FrozenTrunk:
    def __init__(self, job: Job, recipe: str, name: str = "trunk") -> None:
        folder = job.out / name
        manifest = json.loads((folder / "manifest.json").read_text())
        settings = manifest["settings"]
        self.checksum: str = manifest["files"]["model.onnx"]
        self.window: int = settings["window"]
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.splitter = Splitter(tokenizer, settings["firstPiece"], settings["lastPiece"])
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self.session = onnxruntime.InferenceSession(folder / "model.onnx", options)
        self.work, self.recipe = job.work, recipe

    def fitting(self, examples: list[Example]) -> list[Example]:
        return [example for example in examples if self.splitter.length(example.words) <= self.window]

    def taps(self, inputs: Inputs) -> list[Tensor]:
        feeds = {"ids": inputs.ids.int().cpu().numpy(), "lengths": inputs.mask.sum(1).int().cpu().numpy()}
        return [torch.as_tensor(tap) for tap in self.session.run(TAPS, feeds)]

    def run(self, texts: list[list[str]], by_word: bool) -> list[Tensor]:
        """Each text's top states by piece, or all its tapped states by word."""
        inputs = self.splitter.inputs(texts)
        taps = self.taps(inputs)
        states = word_states(taps, inputs.pooling) if by_word else taps[-1]
        sizes = [len(words) for words in texts] if by_word else inputs.mask.sum(1).tolist()
        return [rows[:size].half() for rows, size in zip(states, sizes, strict=True)]

    def states(self, examples: list[Example], by_word: bool) -> dict[Key, Tensor]:
        """Kept on disk, so that a second run only pays for new texts."""
        path = self.work / f"{self.recipe}-states-{self.checksum[:12]}.pt"
        known: dict[Key, Tensor] = torch.load(path) if path.exists() else {}
        missing = [list(key) for key in dict.fromkeys(tuple(example.words) for example in examples) if key not in known]
        for texts in grouped(missing, self.splitter.length, 1024, random.Random(0)):
            known.update(zip(map(tuple, texts), self.run(texts, by_word), strict=True))
        if missing:
            torch.save(known, path)
        return known


def warm_start(job: Job, branch: nn.Module, prefix: str) -> None:
    """Goes on from the branch that was trained with the trunk, if there was one and its checkpoint is at hand."""
    if (path := job.work / "adapted.pt").exists():
        weights: dict[str, Any] = torch.load(path, mmap=True)["model"]
        if any(name.startswith(f"{prefix}.") for name in weights):
            branch.load_state_dict({name: weights[f"{prefix}.{name}"] for name in branch.state_dict()})

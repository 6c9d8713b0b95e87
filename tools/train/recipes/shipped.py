"""Reads exported models back into PyTorch, so that training can go on from them."""

from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import numpy_helper
from tokenizers import Tokenizer
from torch import Tensor, nn

from recipes.batches import Splitter
from recipes.manifest import read_manifest
from recipes.network import LayerShape, Trunk
from recipes.reader.head import Reader
from recipes.tagger import Crf, Tagger


def read_splitter(folder: Path) -> Splitter:
    settings = read_manifest(folder)["settings"]
    return Splitter(Tokenizer.from_file(str(folder / "tokenizer.json")), settings["firstPiece"], settings["lastPiece"])


@torch.no_grad()
def copy_into(target: Tensor, source: Tensor) -> None:
    """Labels that are new since the export come last, and keep their fresh weights."""
    target[tuple(map(slice, source.shape))] = source


class StoredGraph:
    """A graph that `Graph` wrote. Its operators stand in the order in which the network declares its parts."""

    def __init__(self, path: Path) -> None:
        graph = onnx.load(path).graph
        self.constants = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in graph.initializer}
        self.nodes = list(graph.node)
        for node in self.operators("Cast"):
            if node.input[0] in self.constants:
                self.constants[node.output[0]] = self.constants[node.input[0]].float()
        self.makers = {name: node for node in self.nodes for name in node.output}

    def operators(self, kind: str) -> list[onnx.NodeProto]:
        return [node for node in self.nodes if node.op_type == kind]

    def weights(self, kind: str) -> list[list[Tensor]]:
        """The constant inputs of each operator of a kind that has any."""
        found = [
            [self.constants[name] for name in node.input if name in self.constants] for node in self.operators(kind)
        ]
        return [own for own in found if own]

    def attribute(self, kind: str, name: str) -> Any:
        found = self.operators(kind)[0].attribute
        return next(onnx.helper.get_attribute_value(each) for each in found if each.name == name)

    def linears(self) -> list[tuple[Tensor, Tensor]]:
        """Each weight and bias, with the smoothing undone."""
        found = []
        for node in self.operators("MatMulIntegerToFloat"):
            quantized, weights, _, scales, *_, bias = node.input
            unsmoothing = self.constants[self.makers[self.makers[quantized].input[0]].input[1]]
            found.append(
                (self.constants[weights].T * self.constants[scales][:, None] * unsmoothing, self.constants[bias])
            )
        return found

    def embeddings(self) -> Tensor:
        tables = [own[0] for own in self.weights("Gather")]
        place = next(index for index, table in enumerate(tables) if table.dtype == torch.int8)
        return tables[place] * tables[place + 1]

    def fill(self, modules: list[nn.Module]) -> None:
        """Fills the linear layers and the norms among the modules and their parts."""
        parts: list[Any] = [part for module in modules for part in module.modules()]
        for kind, stored in ((nn.Linear, self.linears()), (nn.LayerNorm, self.weights("LayerNormalization"))):
            for part, (weight, bias) in zip([each for each in parts if isinstance(each, kind)], stored, strict=True):
                copy_into(part.weight, weight)
                copy_into(part.bias, bias)

    def fill_tagger(self, tagger: Tagger) -> None:
        self.fill([tagger])
        copy_into(tagger.shapes.weight, self.weights("Gather")[-1][0])
        self.fill_lstm(tagger.lstm)

    def fill_reader(self, reader: Reader) -> None:
        self.fill([reader])
        *_, (questions,), (shapes,) = self.weights("Gather")
        copy_into(reader.grams.weight, self.embeddings())
        copy_into(reader.questions.weight, questions)
        copy_into(reader.shapes.weight, shapes)
        self.fill_lstm(reader.lstm)

    def fill_lstm(self, lstm: nn.LSTM) -> None:
        inputs, recurrent, biases = self.weights("LSTM")[0]
        stored = {"weight_ih": inputs, "weight_hh": recurrent}
        stored["bias_ih"], stored["bias_hh"] = biases.chunk(2, 1)
        for name, both in stored.items():
            for direction, gates in zip(("", "_reverse"), both, strict=True):
                entry, output, forget, cell = gates.chunk(4)
                copy_into(getattr(lstm, f"{name}_l0{direction}"), torch.cat([entry, forget, cell, output]))


def fill_crf(crf: Crf, settings: dict[str, Any]) -> None:
    copy_into(crf.learned, torch.tensor(settings["transitions"]))


def read_shape(folder: Path) -> LayerShape:
    stored = StoredGraph(folder / "model.onnx")
    inner_width, width = stored.weights("MatMulIntegerToFloat")[-1][0].shape
    heads = stored.attribute("MultiHeadAttention", "num_heads")
    return LayerShape(width, inner_width, heads, stored.attribute("LayerNormalization", "epsilon"))


def read_trunk(folder: Path) -> Trunk:
    stored = StoredGraph(folder / "model.onnx")
    depth = len(stored.operators("MultiHeadAttention"))
    trunk = Trunk(read_shape(folder), depth, stored.embeddings(), stored.weights("Slice")[0][0])
    stored.fill([trunk])
    return trunk


def fill_head(head: Any, folder: Path) -> None:
    stored, settings = StoredGraph(folder / "model.onnx"), read_manifest(folder)["settings"]
    if isinstance(head, Reader):
        return stored.fill_reader(head)
    if not head.by_word:
        return stored.fill([head.branch])
    stored.fill_tagger(head.tagger)
    for name, crf in head.named_children():
        if isinstance(crf, Crf):
            fill_crf(crf, settings.get(name, settings))

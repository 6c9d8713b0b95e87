"""Reads the exported speech models back into PyTorch."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from recipes.shipped import StoredGraph, copy_into
from recipes.speech.large.head import LargeHead
from recipes.speech.network import Recognizer


class StoredClipGraph(StoredGraph):
    """A graph that `ClipGraph` wrote."""

    def linears(self) -> list[tuple[Tensor, Tensor]]:
        found = []
        for node in self.operators("DynamicQuantizeMatMul"):
            smoothed, weights, scales, *rest = node.input
            unsmoothing = self.constants[self.makers[smoothed].input[1]]
            weight = self.constants[weights].T * self.constants[scales][:, None] * unsmoothing
            found.append((weight, self.constants[rest[-1]] if rest else torch.zeros(0)))
        return found

    def fill_up_to(self, head: Any, linears: list[Any], norms: list[Any]) -> None:
        """Fills the head, and the linear layers and norms that come before it, which are given in their order."""
        linears = [*linears, head.gather, *(part for block in head.blocks for part in (block.widen, block.narrow))]
        norms = [*norms, *(block.norm for block in head.blocks), head.norm]
        letters = (self.weights("MatMul")[-1][0].T, self.weights("Add")[-1][0])
        kinds: list[tuple[list[Any], list[Any]]] = [
            (linears, self.linears()),
            (norms, [own for own in self.weights("LayerNormalization") if len(own) == 2]),
            ([block.spread for block in head.blocks], self.weights("Conv")[-len(head.blocks) :]),
            ([head.letters], [letters]),
        ]
        for parts, stored in kinds:
            for part, (weight, bias) in zip(parts, stored, strict=True):
                copy_into(part.weight, weight)
                if part.bias is not None:
                    copy_into(part.bias, bias)
        copy_into(head.mean, self.weights("Sub")[-1][0])
        copy_into(head.deviation, self.weights("Div")[-1][0])


def fill_recognizer(model: Recognizer, folder: Path) -> None:
    linears, norms = [model.first, model.second], []
    for layer in model.layers:
        attention = layer.self_attn
        linears += [attention.q_proj, attention.k_proj, attention.v_proj, attention.out_proj, layer.fc1, layer.fc2]
        norms += [layer.self_attn_layer_norm, layer.final_layer_norm]
    StoredClipGraph(folder / "model.onnx").fill_up_to(model.head, linears, norms)


def read_large_head(folder: Path) -> LargeHead:
    stored = StoredClipGraph(folder / "head.onnx")
    head = LargeHead(len(stored.weights("Sub")[-1][0])).eval()
    stored.fill_up_to(head, [], [])
    return head

"""A BERT encoder in three parts: the shared trunk, and branches made of the layers above it."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import BertModel


class Layer(nn.Module):
    """One BERT layer that takes over a checkpoint's modules."""

    def __init__(self, source: nn.Module, heads: int) -> None:
        super().__init__()
        part = source.get_submodule
        self.heads = heads
        self.query, self.key, self.value = (part(f"attention.self.{name}") for name in ("query", "key", "value"))
        self.mix, self.mix_norm = part("attention.output.dense"), part("attention.output.LayerNorm")
        self.widen, self.narrow, self.norm = part("intermediate.dense"), part("output.dense"), part("output.LayerNorm")

    def forward(self, states: Tensor, mask: Tensor, queries: Tensor | None = None) -> Tensor:
        queries = states if queries is None else queries
        query, key, value = (
            projected.unflatten(-1, (self.heads, -1)).transpose(1, 2)
            for projected in (self.query(queries), self.key(states), self.value(states))
        )
        attended = functional.scaled_dot_product_attention(query, key, value, mask[:, None, None, :])
        mixed = self.mix_norm(queries + self.mix(attended.transpose(1, 2).flatten(2)))
        return self.norm(mixed + self.narrow(functional.gelu(self.widen(mixed))))


def mean_over(states: Tensor, mask: Tensor) -> Tensor:
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


class Trunk(nn.Module):
    def __init__(self, source: BertModel, embeddings: Tensor, widen: nn.Linear | None = None) -> None:
        """`widen` is for checkpoints whose embeddings are narrower than their layers."""
        super().__init__()
        self.widen = widen
        self.pieces = nn.Embedding.from_pretrained(embeddings, freeze=False, sparse=True)
        positions = source.embeddings.position_embeddings.weight + source.embeddings.token_type_embeddings.weight[0]
        self.positions = nn.Parameter(positions.detach())
        self.norm = source.embeddings.LayerNorm
        self.layers = nn.ModuleList(
            Layer(layer, source.config.num_attention_heads) for layer in source.encoder.layer[:-2]
        )
        # The depths whose states the trunk gives out: 0, 4, 7 and 10 of a twelve-layer checkpoint.
        self.taps = [round(len(self.layers) * part) for part in (0, 0.4, 0.7, 1)]

    def forward(self, ids: Tensor, mask: Tensor) -> list[Tensor]:
        embedded = self.norm(self.pieces(ids) + self.positions[: ids.shape[1]])
        states = [self.widen(embedded) if self.widen else embedded]
        for layer in self.layers:
            states.append(layer(states[-1], mask))
        return [states[depth] for depth in self.taps]


class TopLayers(nn.Module):
    """The checkpoint's last two layers."""

    def __init__(self, source: BertModel) -> None:
        super().__init__()
        self.lower, self.upper = (
            Layer(layer, source.config.num_attention_heads) for layer in source.encoder.layer[-2:]
        )

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        """The sentence embedding."""
        return mean_over(self.upper(self.lower(states, mask), mask), mask)


class TextBranch(TopLayers):
    """Labels a whole text. The last layer is asked only about the mean state, which saves five sixths of its work."""

    def __init__(self, source: BertModel, labels: int) -> None:
        super().__init__(source)
        self.head = nn.Linear(source.config.hidden_size, labels)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        return self.of_whole(self.lower(states, mask), mask)

    def of_whole(self, states: Tensor, mask: Tensor) -> Tensor:
        summary = self.upper(states, mask, mean_over(states, mask)[:, None])[:, 0]
        return self.head(functional.dropout(summary, 0.1, self.training))


class SpottingBranch(TextBranch):
    """Adds to each label the score of the piece that speaks most for it, which also says where the evidence is."""

    def __init__(self, source: BertModel, labels: int) -> None:
        super().__init__(source, labels)
        self.spot = nn.Linear(source.config.hidden_size, labels)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        states = self.lower(states, mask)
        spots = self.spot(states).masked_fill(~mask[..., None], -torch.inf)
        return self.of_whole(states, mask) + spots[:, 1:].amax(1)


def word_states(taps: list[Tensor], pooling: Tensor) -> Tensor:
    """The mean over each word's pieces, of every tapped layer side by side."""
    return pooling @ torch.cat(taps, dim=-1)

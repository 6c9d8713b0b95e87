"""A BERT encoder in parts: the shared trunk, and branches made of the layers above it."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional


@dataclass(frozen=True)
class LayerShape:
    width: int
    inner_width: int
    heads: int
    epsilon: float = 1e-12


class Layer(nn.Module):
    """One BERT layer. Its parts are declared in the order in which an exported graph holds them."""

    def __init__(self, shape: LayerShape) -> None:
        super().__init__()
        self.heads = shape.heads
        self.query, self.key, self.value, self.mix = (nn.Linear(shape.width, shape.width) for _ in range(4))
        self.mix_norm = nn.LayerNorm(shape.width, shape.epsilon)
        self.widen = nn.Linear(shape.width, shape.inner_width)
        self.narrow = nn.Linear(shape.inner_width, shape.width)
        self.norm = nn.LayerNorm(shape.width, shape.epsilon)

    def forward(self, states: Tensor, mask: Tensor, queries: Tensor | None = None) -> Tensor:
        if torch.is_autocast_enabled(states.device.type):
            # Staying in bfloat16 between the products saves a sixth of a step.
            states = states.bfloat16()
        queries = states if queries is None else queries.to(states.dtype)
        query, key, value = (
            projected.unflatten(-1, (self.heads, -1)).transpose(1, 2)
            for projected in (self.query(queries), self.key(states), self.value(states))
        )
        # On a CPU in bfloat16, PyTorch's fused attention makes a training step half as long again.
        scores = query @ key.mT * query.shape[-1] ** -0.5 + mask[:, None, None, :].to(query.dtype).log()
        mixed = self.mix_norm(queries + self.mix((scores.softmax(-1) @ value).transpose(1, 2).flatten(2)))
        return self.norm(mixed + self.narrow(functional.gelu(self.widen(mixed))))


def mean_over(states: Tensor, mask: Tensor) -> Tensor:
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


class Trunk(nn.Module):
    def __init__(self, shape: LayerShape, depth: int, embeddings: Tensor, positions: Tensor) -> None:
        super().__init__()
        self.shape = shape
        self.pieces = nn.Embedding.from_pretrained(embeddings, freeze=False, sparse=True)
        self.positions = nn.Parameter(positions, requires_grad=False)
        self.norm = nn.LayerNorm(embeddings.shape[1], shape.epsilon)
        # ALBERT's embeddings are narrower than its layers.
        self.widen = nn.Linear(embeddings.shape[1], shape.width) if embeddings.shape[1] < shape.width else None
        self.layers = nn.ModuleList(Layer(shape) for _ in range(depth))
        # The depths whose states the trunk gives out: 0, 4, 7 and 10 of a twelve-layer checkpoint.
        self.taps = [round(depth * part) for part in (0, 0.4, 0.7, 1)]

    def forward(self, ids: Tensor, mask: Tensor) -> list[Tensor]:
        embedded = self.norm(self.pieces(ids) + self.positions[: ids.shape[1]])
        states = [self.widen(embedded) if self.widen else embedded]
        for layer in self.layers:
            states.append(layer(states[-1], mask))
        return [states[depth] for depth in self.taps]


class TopLayers(nn.Module):
    """The checkpoint's last two layers."""

    def __init__(self, shape: LayerShape) -> None:
        super().__init__()
        self.lower, self.upper = Layer(shape), Layer(shape)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        """The sentence embedding."""
        return mean_over(self.upper(self.lower(states, mask), mask), mask)


class TextBranch(TopLayers):
    """Labels a whole text. The last layer is asked only about the mean state, which saves five sixths of its work."""

    def __init__(self, shape: LayerShape, labels: int) -> None:
        super().__init__(shape)
        self.head = nn.Linear(shape.width, labels)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        return self.whole_text(self.lower(states, mask), mask)

    def whole_text(self, states: Tensor, mask: Tensor) -> Tensor:
        summary = self.upper(states, mask, mean_over(states, mask)[:, None])[:, 0]
        return self.head(functional.dropout(summary, 0.1, self.training)).float()


class SpottingBranch(TextBranch):
    """Adds to each label the score of the piece that speaks most for it, which also says where the evidence is."""

    # Most labels are absent from most texts.
    STARTING_LOGIT = -5

    def __init__(self, shape: LayerShape, labels: int) -> None:
        super().__init__(shape, labels)
        self.spot = nn.Linear(shape.width, labels)
        nn.init.zeros_(self.head.bias)
        nn.init.constant_(self.spot.bias, self.STARTING_LOGIT)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        return self.with_spots(states, mask)[0]

    def with_spots(self, states: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """The text's logits, and each piece's."""
        states = self.lower(states, mask)
        spots = self.spot(states).float()
        strongest = spots.masked_fill(~mask[..., None], -torch.inf)[:, 1:].amax(1)
        return self.whole_text(states, mask) + strongest, spots


def word_states(taps: list[Tensor], owners: Tensor) -> Tensor:
    """The mean over each word's pieces, of every tapped layer side by side. `owners` has each piece's word, or -1."""
    member = owners[:, None, :] == torch.arange(int(owners.max()) + 1)[:, None]
    return (member / member.sum(-1, keepdim=True).clamp(min=1)) @ torch.cat(taps, dim=-1)

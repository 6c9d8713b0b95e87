"""BertSumExt's upper half: two Transformer layers across a document's sentences."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.network import LayerShape, TopLayers

WIDTH = 192
NEIGHBOURS = 4


class SentenceScorer(nn.Module):
    """Order reaches the layers through each sentence's place in the document, and a convolution over its neighbours."""

    def __init__(self, vectors: Tensor, features: Tensor, outputs: int) -> None:
        """`vectors` and `features` are samples, by which the inputs are standardized."""
        super().__init__()
        for name, sample in {"vectors": vectors.float(), "features": features}.items():
            self.register_buffer(f"{name}_spread", torch.stack(torch.std_mean(sample, 0)))
        self.project = nn.Linear(vectors.shape[1], WIDTH)
        self.describe = nn.Linear(features.shape[1], WIDTH)
        self.neighbours = nn.Conv1d(WIDTH, WIDTH, 2 * NEIGHBOURS + 1, padding=NEIGHBOURS, groups=WIDTH)
        self.layers = TopLayers(LayerShape(WIDTH, 2 * WIDTH, heads=4))
        self.head = nn.Linear(WIDTH, outputs)

    def standard(self, name: str, values: Tensor) -> Tensor:
        spread, mean = self.get_buffer(f"{name}_spread")
        return (values - mean) / spread.clamp(min=1e-4)

    def forward(self, vectors: Tensor, features: Tensor) -> Tensor:
        meaning = self.project(functional.dropout(self.standard("vectors", vectors.float()), 0.4, self.training))
        states = functional.gelu(meaning + self.describe(self.standard("features", features)))[None]
        states = functional.dropout(states + self.neighbours(states.mT).mT, 0.15, self.training)
        mask = torch.ones(states.shape[:2], dtype=torch.bool)
        return self.head(self.layers.upper(self.layers.lower(states, mask), mask))[0]

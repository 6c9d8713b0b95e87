"""The convolution block of both CTC heads."""

from torch import Tensor, nn
from torch.nn import functional

HEAD_WIDTH = 384


class HeadBlock(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.spread = nn.Conv1d(HEAD_WIDTH, HEAD_WIDTH, 9, padding=4, groups=HEAD_WIDTH)
        self.norm = nn.LayerNorm(HEAD_WIDTH)
        self.widen = nn.Linear(HEAD_WIDTH, 2 * HEAD_WIDTH)
        self.narrow = nn.Linear(2 * HEAD_WIDTH, HEAD_WIDTH)

    def forward(self, states: Tensor) -> Tensor:
        spread = states + self.spread(states.transpose(1, 2)).transpose(1, 2)
        change = self.narrow(functional.gelu(self.widen(self.norm(spread))))
        return states + functional.dropout(change, 0.1, self.training)

"""Whisper's encoder, without its 30 seconds of padding, under a CTC head."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import WhisperFeatureExtractor, WhisperModel

from recipes.speech.head_block import HEAD_WIDTH, HeadBlock
from recipes.speech.letters import LETTERS

WINDOW, HOP = 400, 160
SAMPLES_IN_FRAME = 2 * HOP
# The loudest point of a clip is moved to this log power, and what lies `DEPTH` below it is raised to that.
PEAK, DEPTH = 1.0, 8.0


def spectrogram(samples: Tensor, filters: Tensor) -> Tensor:
    power = torch.stft(samples, WINDOW, HOP, window=torch.hann_window(WINDOW), return_complex=True).abs() ** 2
    levels = (power.T @ filters).clamp(min=1e-10).log10()
    return ((levels - levels.max()).clamp(min=-DEPTH) + PEAK + 4) / 4


def as_linear(convolution: nn.Conv1d) -> nn.Linear:
    """A convolution as a linear layer over stacked neighbours, which runs in int8."""
    linear = nn.Linear(3 * convolution.in_channels, convolution.out_channels)
    linear.load_state_dict({"weight": convolution.weight.transpose(1, 2).flatten(1), "bias": convolution.bias})
    return linear


def with_neighbours(states: Tensor, stride: int) -> Tensor:
    return functional.pad(states, (0, 0, 1, 1)).unfold(1, 3, stride).transpose(2, 3).flatten(2)


def means_of_pairs(states: Tensor) -> Tensor:
    """An odd frame at the end is paired with itself."""
    return torch.cat([states, states[:, -1:]], 1)[:, : (states.shape[1] + 1) // 2 * 2].unflatten(1, (-1, 2)).mean(2)


class Head(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        # A few of Whisper's channels dwarf the rest, so each is brought to one scale.
        self.mean, self.deviation = nn.Buffer(torch.zeros(width)), nn.Buffer(torch.ones(width))
        self.gather = nn.Linear(width, HEAD_WIDTH)
        self.blocks = nn.Sequential(*(HeadBlock() for _ in range(3)))
        self.norm = nn.LayerNorm(HEAD_WIDTH)
        self.letters = nn.Linear(HEAD_WIDTH, len(LETTERS))

    def forward(self, features: Tensor) -> Tensor:
        states = functional.dropout(self.gather((features - self.mean) / self.deviation), 0.1, self.training)
        return self.letters(self.norm(self.blocks(states.float()))).float().log_softmax(-1)


class Recognizer(nn.Module):
    def __init__(self, checkpoint: str) -> None:
        super().__init__()
        encoder = WhisperModel.from_pretrained(checkpoint).encoder
        filters = WhisperFeatureExtractor.from_pretrained(checkpoint).mel_filters
        self.filters = nn.Buffer(torch.tensor(filters, dtype=torch.float32))
        self.positions = nn.Buffer(encoder.embed_positions.weight.detach())
        self.first, self.second = as_linear(encoder.conv1), as_linear(encoder.conv2)
        self.layers = encoder.layers
        self.lower = len(self.layers) // 2
        self.taps = sorted({max(self.lower + 1, len(self.layers) * sixths // 6) for sixths in (4, 5, 6)})
        self.head = Head(len(self.taps) * encoder.config.d_model)

    def spectrogram(self, samples: Tensor) -> Tensor:
        return spectrogram(samples, self.filters)

    def features(self, spectrograms: Tensor) -> Tensor:
        states = functional.gelu(self.first(with_neighbours(spectrograms, 1)))
        states = functional.gelu(self.second(with_neighbours(states, 2)))
        states = states + self.positions[: states.shape[1]]
        for layer in self.layers[: self.lower]:
            states = layer(states, attention_mask=None)
        # The upper layers hear the means of pairs of frames. What they add to a pair is added to both of its frames.
        first = pairs = means_of_pairs(states)
        tapped = []
        for depth, layer in enumerate(self.layers[self.lower :], self.lower + 1):
            pairs = layer(pairs, attention_mask=None)
            if depth in self.taps:
                changed = states + (pairs - first).repeat_interleave(2, 1)[:, : states.shape[1]]
                tapped.append(functional.layer_norm(changed, states.shape[-1:]))
        return torch.cat(tapped, -1)

    def forward(self, spectrograms: Tensor) -> Tensor:
        return self.head(self.features(spectrograms))

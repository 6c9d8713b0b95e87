"""BertSumExt's upper half, two Transformer layers across a document's sentences, and a BiLSTM for who is speaking."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.network import LayerShape, TopLayers

WIDTH = 192
NEIGHBOURS = 4
CUE_WIDTH = 128
SPEAKER_WIDTH = 96
# The trunk's taps that cues are read from: the embeddings, and the late states.
CUE_TAPS = (0, 2)
# Whether the oracle takes a sentence, and how much of it the headnote repeats. The roles follow.
SELECTION_OUTPUTS = 2


@dataclass
class PieceStates:
    """A document's pieces end to end. Only a long sentence has more than one part."""

    states: Tensor
    # Each piece's part, or the number of parts for the marks that open and close one.
    parts: Tensor
    # Each piece's sentence.
    sentences: Tensor
    # For each sentence, the share of it that each part is.
    shares: Tensor

    def only(self, rows: slice | Tensor) -> "PieceStates":
        kept = torch.isin(self.sentences, torch.arange(len(self.shares))[rows]).nonzero()[:, 0]
        return PieceStates(self.states.index_select(0, kept), self.parts[kept], self.sentences[kept], self.shares[rows])


def spread_and_mean(sample: Tensor) -> Tensor:
    spread, mean = torch.std_mean(sample.float(), 0)
    return torch.stack([spread.clamp(min=1e-4), mean])


class CueReader(nn.Module):
    """Finds the few words that give a sentence's role away, such as "it is urged", which its mean state blurs."""

    def __init__(self, sample: Tensor) -> None:
        super().__init__()
        self.register_buffer("pieces_spread", spread_and_mean(sample))
        self.narrow = nn.Linear(sample.shape[1], CUE_WIDTH)
        self.phrases = nn.Conv1d(CUE_WIDTH, CUE_WIDTH, 3, padding=1)

    def forward(self, pieces: PieceStates) -> Tensor:
        spread, mean = self.get_buffer("pieces_spread")
        narrow = functional.gelu(self.narrow(pieces.states.to(spread.dtype, copy=True).sub_(mean).div_(spread)))
        found = self.phrases(functional.dropout(narrow, 0.2, self.training).T).T.relu()
        strongest = found.new_zeros(pieces.shares.shape[1] + 1, CUE_WIDTH)
        return pieces.shares @ strongest.scatter_reduce(0, pieces.parts[:, None].expand_as(found), found, "amax")[:-1]


class SentenceScorer(nn.Module):
    """Order reaches the layers through each sentence's place in the document, and a convolution over its neighbours."""

    def __init__(self, vectors: Tensor, features: Tensor, pieces: Tensor, roles: int) -> None:
        """The tensors are samples, by which the inputs are standardized."""
        super().__init__()
        self.register_buffer("vectors_spread", spread_and_mean(vectors))
        self.register_buffer("features_spread", spread_and_mean(features))
        self.project = nn.Linear(vectors.shape[1], WIDTH)
        self.cues = CueReader(pieces)
        self.describe = nn.Linear(features.shape[1], WIDTH)
        self.neighbours = nn.Conv1d(WIDTH, WIDTH, 2 * NEIGHBOURS + 1, padding=NEIGHBOURS, groups=WIDTH)
        self.layers = TopLayers(LayerShape(WIDTH, 2 * WIDTH, heads=4))
        self.head = nn.Linear(WIDTH, SELECTION_OUTPUTS + roles)
        self.lstm = nn.LSTM(WIDTH + CUE_WIDTH, SPEAKER_WIDTH, bidirectional=True)
        self.speaker_head = nn.Linear(2 * SPEAKER_WIDTH + CUE_WIDTH, roles)
        # Reads the sentence alone: its cues, and the phrases' scores for the roles, which end the features.
        self.submission_head = nn.Linear(CUE_WIDTH + roles, 1)

    def standard(self, name: str, values: Tensor) -> Tensor:
        spread, mean = self.get_buffer(f"{name}_spread")
        return (values - mean) / spread

    def forward(self, vectors: Tensor, features: Tensor, cues: Tensor | None) -> Tensor:
        """Scores for selection, then for the roles, and last for being worded as a submission.

        Selection does not need the cues, so a document with no roles to learn leaves them out.
        """
        meaning = self.project(functional.dropout(self.standard("vectors", vectors.float()), 0.4, self.training))
        features = self.standard("features", features)
        states = functional.gelu(meaning + self.describe(features))[None]
        states = functional.dropout(states + self.neighbours(states.mT).mT, 0.15, self.training)
        mask = torch.ones(states.shape[:2], dtype=torch.bool)
        states = self.layers.upper(self.layers.lower(states, mask), mask)[0]
        scores: Tensor = self.head(states)
        if cues is None:
            return scores
        speakers, _ = self.lstm(functional.dropout(torch.cat([states, cues], 1), 0.3, self.training))
        roles = self.speaker_head(functional.dropout(torch.cat([speakers, cues], 1), 0.3, self.training))
        alone = torch.cat([functional.dropout(cues, 0.3, self.training), features[:, -roles.shape[1] :]], 1)
        return torch.cat([scores + functional.pad(roles, (SELECTION_OUTPUTS, 0)), self.submission_head(alone)], 1)

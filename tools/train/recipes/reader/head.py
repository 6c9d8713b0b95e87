"""The reader's network, with its loss and its development measure."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.heads import Batch, Head, Tally, batch_loss
from recipes.network import LayerShape, TopLayers, mean_over, word_states
from recipes.reader.labels import ANSWER_TAGS, COMMANDS, MAIN_COMMANDS, OPEN_TAGS, QUESTIONS, ROLE_TAGS
from recipes.rows import SHAPES
from recipes.tagger import IMPOSSIBLE, Crf

# A word is read at the trunk's two middle taps, and at the branch's first layer.
MIDDLE_TAPS = slice(1, 3)
STATES_IN_WORD = 3
GRAM_BUCKETS = 2**14
GRAMS_IN_WORD = 32
GRAM_WIDTH = 56
WORD_WIDTH = 288
LSTM_WIDTH = 160
MIXED_WIDTH = 320
# Most commands are absent from most messages.
STARTING_LOGIT = -4
DROPOUT = 0.2
# The share of training words whose states are hidden, so that their letters and their neighbours must do.
HIDDEN_WORDS = 0.1
# The same for whole messages' summaries, which the layers may know by heart.
HIDDEN_SUMMARIES = 0.3
RIVAL_WEIGHT = 0.5
SMOOTHING = 0.002
# For each tag that an answer may have, the tags that are right.
ALLOWED_TAGS = torch.tensor([[tag in OPEN_TAGS.get(answer, [answer]) for tag in ROLE_TAGS] for answer in ANSWER_TAGS])


class Reader(Head):
    """A BiLSTM over the words, which knows the question, tags them. Its states and a summary give the commands.

    The two layers that make the summary are part of `features`, so they learn with the trunk and not in a refit,
    which is then three times as quick. Measured by the share that is right of the spans and of the sets of commands.
    """

    by_word = True

    def __init__(self, shape: LayerShape) -> None:
        super().__init__()
        self.width = shape.width
        self.branch = TopLayers(shape)
        # Bucket 0 pads.
        self.grams = nn.Embedding(GRAM_BUCKETS, GRAM_WIDTH, padding_idx=0)
        self.questions = nn.Embedding(len(QUESTIONS), WORD_WIDTH)
        self.shapes = nn.Embedding(len(SHAPES), WORD_WIDTH)
        for table, spread in ((self.grams.weight[1:], 0.1), (self.questions.weight, 0.3), (self.shapes.weight, 0.1)):
            nn.init.normal_(table, std=spread)
        self.project = nn.Linear(STATES_IN_WORD * shape.width + GRAM_WIDTH, WORD_WIDTH)
        self.word_norm = nn.LayerNorm(WORD_WIDTH)
        self.lstm = nn.LSTM(WORD_WIDTH, LSTM_WIDTH, batch_first=True, bidirectional=True)
        read_width = 2 * LSTM_WIDTH + WORD_WIDTH
        self.tags = nn.Linear(read_width, len(ROLE_TAGS))
        self.message_norm = nn.LayerNorm(2 * read_width)
        message_width = 2 * read_width + shape.width
        self.mix = nn.Linear(message_width, MIXED_WIDTH)
        self.commands = nn.Linear(message_width + MIXED_WIDTH, len(COMMANDS))
        nn.init.constant_(self.commands.bias, STARTING_LOGIT)
        # It only keeps a span from starting in its middle: the BiLSTM leaves transitions little to learn.
        self.crf = Crf(ROLE_TAGS).requires_grad_(False)

    def features(self, taps: list[Tensor], batch: Batch) -> Tensor:
        """A row that holds the message's summary, and then a row for each word."""
        mask = batch["mask"]
        states = self.branch.lower(taps[-1], mask)
        summary = self.branch.upper(states, mask, mean_over(states, mask)[:, None])
        words = word_states([*taps[MIDDLE_TAPS], states], batch["owners"])
        return torch.cat([functional.pad(summary, (0, words.shape[-1] - self.width)), words], dim=1)

    def hidden(self, values: Tensor, share: float) -> Tensor:
        return values * (torch.rand(*values.shape[:-1], 1) > share) if self.training else values

    def forward(self, features: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each message's logits for the commands, and each word's for the tags."""
        summary = self.hidden(features[:, 0, : self.width], HIDDEN_SUMMARIES)
        # One mask for the whole message is far cheaper to draw than one for each word.
        kept = functional.dropout(torch.ones_like(features[:, :1]), DROPOUT, self.training)
        states = self.hidden(features[:, 1:] * kept, HIDDEN_WORDS)
        grams = batch["grams"].flatten(0, 1).int()
        spelling = functional.embedding_bag(grams, self.grams.weight, mode="sum", padding_idx=0)
        words = self.project(torch.cat([states, spelling.unflatten(0, states.shape[:2])], dim=-1))
        words = words + self.questions(batch["question"])[:, None] + self.shapes(batch["shapes"])
        words = functional.gelu(self.word_norm(words))
        read = torch.cat([self.lstm(words)[0], words], dim=-1)
        pooled = self.message_norm(torch.cat([read.amax(1), read.mean(1)], dim=-1))
        message = functional.dropout(torch.cat([pooled, summary], dim=-1), DROPOUT, self.training)
        commands = self.commands(torch.cat([message, functional.gelu(self.mix(message))], dim=-1))
        return commands.float(), self.tags(read).float()

    def loss(self, features: Tensor, batch: Batch) -> Tensor:
        logits, tags = self(features, batch)
        return batch_loss(command_loss(logits, batch["commands"]) + role_loss(tags, batch["tags"]), len(logits))

    def tally(self, features: Tensor, batch: Batch) -> Tally:
        logits, tags = self(features, batch)
        agreed, spans = self.crf.agreement(tags, batch["tags"].masked_fill(batch["tags"] >= len(ROLE_TAGS), -1))
        return float(has_right_commands(logits, batch["commands"]).sum()) + agreed, len(logits) + spans


def command_loss(logits: Tensor, wanted: Tensor) -> Tensor:
    """Each command is judged alone, and each right one must also beat the wrong ones, so rare ones learn sooner."""
    settled = ~wanted.isnan()
    alone = functional.binary_cross_entropy_with_logits(
        logits[settled], wanted[settled] * (1 - SMOOTHING), reduction="sum"
    )
    main, main_wanted = logits[:, : len(MAIN_COMMANDS)], wanted[:, : len(MAIN_COMMANDS)]
    rivals = main.masked_fill(main_wanted != 0, IMPOSSIBLE).logsumexp(1, keepdim=True)
    return alone + RIVAL_WEIGHT * functional.softplus(rivals - main)[main_wanted == 1].sum()


def role_loss(logits: Tensor, tags: Tensor) -> Tensor:
    """A tag of -1 is not settled."""
    settled = tags >= 0
    odds = logits[settled].log_softmax(-1)
    right = odds.masked_fill(~ALLOWED_TAGS.to(tags.device)[tags[settled]], IMPOSSIBLE).logsumexp(-1)
    return -(right + SMOOTHING * odds.mean(-1)).sum()


def has_right_commands(logits: Tensor, wanted: Tensor) -> Tensor:
    return (((logits > 0) == (wanted > 0.5)) | wanted.isnan()).all(1)

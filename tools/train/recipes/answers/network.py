"""Aligns a question's words with a passage's. libs/tasks/search/src/answers/alignment.ts does the same."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from recipes.answers.lessons import Quiz, Sentence

TAPS = 4
# What is learned of a word besides its meaning. The first is how much it matters.
TRAITS = 4
# A word's likeness to the other text: to its nearest word in four ways, and to its whole meaning.
MATCHES = 5
# A word that is like its whole sentence matters more.
CENTRALITY_WEIGHT = 4
UNITS = 32
DROPOUT = 0.15


@dataclass(frozen=True)
class Words:
    """Padded texts. A word has two vectors: in its context, and alone. `weights` add up to 1 over each text's words."""

    vectors: list[Tensor]
    traits: Tensor
    weights: Tensor
    is_real: Tensor


def spelling_likeness(questions: list[Sentence], sentences: list[Sentence]) -> Tensor:
    """Dice's coefficient on pairs of letters, as [question, word, sentence, word]."""
    places = {pair: None for each in [*questions, *sentences] for word in each.letter_pairs for pair in word}
    columns = {pair: place for place, pair in enumerate(places)}

    def table(texts: list[Sentence]) -> Tensor:
        found = torch.zeros(len(texts), max(len(each.letter_pairs) for each in texts), len(columns))
        cells = [
            (text, word, columns[pair])
            for text, each in enumerate(texts)
            for word, pairs in enumerate(each.letter_pairs)
            for pair in pairs
        ]
        found[tuple(torch.tensor(cells).T)] = 1
        return found

    left, right = table(questions), table(sentences)
    sizes = left.sum(-1)[:, :, None, None] + right.sum(-1)
    return 2 * torch.einsum("qip,sjp->qisj", left, right) / sizes.clamp(min=1)


def cosines(left: Words, right: Words) -> list[Tensor]:
    """Each as [text, word, text, word]. Padding is like nothing."""
    return [torch.einsum("qid,sjd->qisj", *pair).clamp(min=0) for pair in zip(left.vectors, right.vectors, strict=True)]


def pooled(units: Tensor, words: Words) -> Tensor:
    """[text, word, other text, unit] to the weighted mean over the words, and the greatest."""
    mean = (units * words.weights[:, :, None, None]).sum(1)
    return torch.cat([mean, (units * words.is_real[:, :, None, None]).amax(1)], -1)


class AnswerCheck(nn.Module):
    def __init__(self, tapped_width: int) -> None:
        super().__init__()
        width = tapped_width // TAPS
        self.project = nn.Linear(tapped_width, width)
        # It starts as the mean of the taps, so that a word which training lacks keeps its meaning.
        with torch.no_grad():
            self.project.weight.copy_(torch.eye(width).repeat(1, TAPS) / TAPS)
        # Context makes two words in the same place alike, which hides a near miss. This reads only the first tap.
        self.project_alone = nn.Linear(width, width)
        nn.init.eye_(self.project_alone.weight)
        self.project_traits = nn.Linear(tapped_width, TRAITS)
        self.asked = nn.Linear(2 * MATCHES + TRAITS + 1, UNITS)
        self.said = nn.Linear(MATCHES + TRAITS + 1, UNITS)
        self.hidden = nn.Linear(4 * UNITS + 2, 2 * UNITS)
        self.output = nn.Linear(2 * UNITS, 1)

    def words(self, texts: list[Tensor]) -> Words:
        lengths = [len(each) for each in texts]
        states = functional.dropout(torch.cat(texts).float(), DROPOUT, self.training)
        projected = [self.project(states), self.project_alone(states[:, : self.project_alone.in_features])]
        projected.append(self.project_traits(states))
        padded, alone, traits = (pad_sequence(list(each.split(lengths)), batch_first=True) for each in projected)
        is_real = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
        traits = traits.tanh()
        weights = (2 * traits[..., 0]).masked_fill(~is_real, -torch.inf).softmax(1)
        return Words([functional.normalize(each, dim=-1) for each in (padded, alone)], traits, weights, is_real)

    def read(self, texts: list[Sentence]) -> tuple[Words, Tensor]:
        """The words, with their embeddings as a third vector and their centrality as a last trait; and the meanings."""
        words = self.words([each.states for each in texts])
        meanings = torch.stack([each.meaning for each in texts])
        embedded = pad_sequence([each.word_meanings for each in texts], batch_first=True).float()
        centrality = torch.einsum("sjd,sd->sj", embedded, meanings)
        importance = 2 * words.traits[..., 0] + CENTRALITY_WEIGHT * centrality
        weights = importance.masked_fill(~words.is_real, -torch.inf).softmax(1)
        traits = torch.cat([words.traits, 4 * centrality[..., None] - 2], -1)
        return Words([*words.vectors, embedded], traits, weights, words.is_real), meanings

    def likeness(self, texts: list[Tensor], others: list[Tensor]) -> list[Tensor]:
        """How well each text's words and each other text's find one another, by each kind of vector."""
        left, right = self.words(texts), self.words(others)
        return [
            ((alike.amax(3) * left.weights[:, :, None]).sum(1) + (alike.amax(1) * right.weights).sum(-1)) / 2
            for alike in cosines(left, right)
        ]

    def forward(self, quiz: Quiz) -> Tensor:
        """The logit that each passage answers each question: that of its best sentence."""
        sentences = [sentence for passage in quiz.passages for sentence in passage]
        sizes = [len(passage) for passage in quiz.passages]

        def in_passage(values: Tensor, dimension: int) -> Tensor:
            """For each sentence, the greatest value in its passage."""
            parts = values.split(sizes, dimension)
            return torch.cat([part.amax(dimension, keepdim=True).expand_as(part) for part in parts], dimension)

        def with_traits(matches: list[Tensor], words: Words) -> Tensor:
            traits = words.traits[:, :, None].expand(-1, -1, matches[0].shape[2], -1)
            return torch.cat([*(4 * each - 2 for each in matches), traits], -1)

        (asked, asked_meanings), (said, said_meanings) = self.read(quiz.questions), self.read(sentences)
        in_context, alone, embedded = cosines(asked, said)
        # Only the translations teach the words alone: the FAQs are few enough to be learned by heart.
        alike = [in_context, alone.detach(), spelling_likeness(quiz.questions, sentences), embedded]
        found = torch.stack([*(each.amax(3) for each in alike), (asked.vectors[2] @ said_meanings.T).relu()], -1)
        nearest = [each.amax(1).permute(1, 2, 0) for each in alike]
        covered = torch.stack([*nearest, (said.vectors[2] @ asked_meanings.T).relu()], -1)
        cosine = 4 * (asked_meanings @ said_meanings.T)[..., None] - 2
        evidence = [
            pooled(self.asked(with_traits([found, in_passage(found, 2)], asked)).relu(), asked),
            pooled(self.said(with_traits([covered], said)).relu(), said).transpose(0, 1),
            cosine,
            in_passage(cosine, 1),
        ]
        logits = self.output(self.hidden(torch.cat(evidence, -1)).relu())[..., 0]
        return torch.stack([part.amax(1) for part in logits.split(sizes, 1)], 1)

"""Cuts a checkpoint's vocabulary down to our languages, and gives romanized words and emoji pieces of their own."""

import json
import math
import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Any

import regex
import torch
from tokenizers import Tokenizer
from torch import Tensor

INDIC = regex.compile("[\u0900-\u0d7f]")
FAR_SCRIPTS = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Yi}\p{Ethiopic}]")
SYMBOL = regex.compile(r"[^\p{L}\p{M}\p{N}]")
EMOJI = [chr(code) for code in range(0x2600, 0x1FB00) if regex.match(r"\p{Emoji_Presentation}", chr(code))]
# Low enough to leave the checkpoint's own words alone, high enough to beat any two pieces.
NEW_PIECE_SCORE = -12.5


@dataclass
class Piece:
    vector: Tensor
    score: float


@dataclass
class NewWord:
    """A romanized word: the native words that it stands for, weighted, and how seldom it is English instead."""

    natives: Counter[str]
    hindi_share: float


class Vocabulary:
    """A lower-case copy of a Unigram (XLM-R) or WordPiece (BERT) vocabulary, with each piece's embedding."""

    def __init__(self, tokenizer: Tokenizer, embeddings: Tensor) -> None:
        self.layout: dict[str, Any] = json.loads(tokenizer.to_str())
        model = self.layout["model"]
        self.unigram = model["type"] == "Unigram"
        self.specials = [token["content"] for token in self.layout["added_tokens"]]
        self.unknown = model["vocab"][model["unk_id"]][0] if self.unigram else model["unk_token"]
        self.pieces = {name: Piece(embeddings[tokenizer.token_to_id(name)], 0) for name in self.specials}
        for name, score in model["vocab"] if self.unigram else ((name, 0) for name in model["vocab"]):
            if name not in self.specials:
                self.fold_in(name.lower(), Piece(embeddings[tokenizer.token_to_id(name)], score))

    def fold_in(self, name: str, piece: Piece) -> None:
        if known := self.pieces.get(name):
            total = math.exp(known.score) + math.exp(piece.score)
            piece = Piece(
                blend([known.vector, piece.vector], [math.exp(known.score), math.exp(piece.score)]), math.log(total)
            )
        self.pieces[name] = piece

    def whole(self, word: str) -> str:
        return f"▁{word}" if self.unigram else word

    def tokenizer(self) -> Tokenizer:
        """It only splits words into pieces: the product has normalized them, and adds the special pieces itself."""
        names = list(self.pieces)
        model = dict(self.layout["model"])
        if self.unigram:
            model |= {"vocab": [[name, round(piece.score, 3)] for name, piece in self.pieces.items()]}
            model |= {"unk_id": names.index(self.unknown)}
        else:
            model |= {"vocab": {name: index for index, name in enumerate(names)}}
        splitter = self.layout["pre_tokenizer"] if self.unigram else {"type": "WhitespaceSplit"}
        return Tokenizer.from_str(json.dumps({"version": "1.0", "pre_tokenizer": splitter, "model": model}))

    def split(self, words: list[str]) -> dict[str, list[str]]:
        return {word: found.tokens for word, found in zip(words, self.tokenizer().encode_batch(words), strict=True)}

    def cut_to(self, word_counts: Counter[str], most: int) -> None:
        """Keeps Indic pieces and single characters, and the `most` other pieces that these words use most."""
        always = {
            name
            for name in self.pieces
            if name in self.specials
            or INDIC.search(name)
            or (len(name.lstrip("▁#")) <= 1 and not FAR_SCRIPTS.search(name))
        }
        used: Counter[str] = Counter()
        for word, names in self.split(list(word_counts)).items():
            for name in names:
                used[name] += 0 if name in always else word_counts[word]
        kept = always | {name for name, _ in used.most_common(most)}
        self.pieces = {name: piece for name, piece in self.pieces.items() if name in kept}

    def add_symbols(self) -> None:
        """Each symbol is a word here. An emoji newer than the checkpoint starts from the words of its name."""
        for name in [name for name in self.pieces if SYMBOL.fullmatch(name) or name == "..."]:
            if name != "▁":
                self.pieces[self.whole(name)] = self.pieces.pop(name) if name in EMOJI else self.pieces[name]
        titles = {emoji: unicodedata.name(emoji, "").lower() for emoji in EMOJI if self.whole(emoji) not in self.pieces}
        names = self.split([title for title in titles.values() if title])
        for emoji, title in titles.items():
            if title:
                self.pieces[self.whole(emoji)] = Piece(self.mean_of(names[title]), NEW_PIECE_SCORE)

    def add_words(self, words: dict[str, NewWord]) -> None:
        names = self.split([*words, *{native for word in words.values() for native in word.natives}])
        added = {}
        for spelling, word in words.items():
            own = self.mean_of(names[spelling])
            meant = [self.mean_of(names[native]) for native in word.natives]
            vector = blend(meant, list(word.natives.values())) if meant else own
            known = self.pieces.get(self.whole(spelling))
            # A short piece also opens many unrelated words, so it keeps more of itself.
            share = word.hindi_share * (0.6 if len(spelling) < 4 else 0.85) if known else 0.9
            added[self.whole(spelling)] = Piece(
                blend([vector, own], [share, 1 - share]), known.score if known else NEW_PIECE_SCORE
            )
        self.pieces |= added

    def mean_of(self, names: list[str]) -> Tensor:
        vectors = [self.pieces.get(name, self.pieces[self.unknown]).vector for name in names]
        return blend(vectors, [len(name.lstrip("▁#")) + 0.1 for name in names])

    def embeddings(self) -> Tensor:
        return torch.stack([piece.vector for piece in self.pieces.values()])


def blend(vectors: list[Tensor], weights: list[float]) -> Tensor:
    """A weighted mean that is as long as its parts, since a shorter vector would drown in the position embedding."""
    stacked = torch.stack(vectors)
    shares = torch.tensor(weights, dtype=stacked.dtype) / sum(weights)
    mean = shares @ stacked
    return mean * (shares @ stacked.norm(dim=1)) / mean.norm()

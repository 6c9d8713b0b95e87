"""The trunk's starting point: a checkpoint with our vocabulary."""

from collections import Counter
from dataclasses import dataclass

import torch
from tokenizers import Tokenizer
from torch import Tensor
from transformers import AutoTokenizer, BertModel

from recipes.batches import Splitter
from recipes.job import Job
from recipes.new_words import choose_new_words
from recipes.sets.lexicons import subtitle_frequencies, word_frequencies
from recipes.vocabulary import Vocabulary

WORDFREQ = "language/wordfreq"
SUBTITLES = "language/opensubtitles-hindi-frequency"
ROMANIZED_SETS = ["sentiment/sentimix-hinglish", "examples/sentiment", "moderation/thar", "moderation/trac-hindi"]
ROMANIZED_SETS += ["railway/hinglish-top", "ner/hinglish-tweets", "examples/entities"]
OTHER_PIECES = 27_000
NEW_WORDS = 19_000


@dataclass
class Start:
    splitter: Splitter
    embeddings: Tensor
    checkpoint: str

    def encoder(self) -> BertModel:
        return BertModel.from_pretrained(self.checkpoint)


def count_words(job: Job, names: list[str], languages: str = "") -> Counter[str]:
    examples = (example for name in names for example in job.corpus.examples(name, "train", languages))
    return Counter(word for example in examples for word in example.words)


def build_vocabulary(job: Job, tokenizer: Tokenizer, embeddings: Tensor) -> Vocabulary:
    english = word_frequencies(job.data / WORDFREQ, "en")
    vocabulary = Vocabulary(tokenizer, embeddings)
    counts = count_words(job, list(job.corpus.sets))
    vocabulary.cut_to(counts + Counter({word: round(share * 5e6) for word, share in english.items()}), OTHER_PIECES)
    vocabulary.add_symbols()

    native = word_frequencies(job.data / WORDFREQ, "hi")
    for word, share in subtitle_frequencies(job.data / SUBTITLES).items():
        native[word] = max(native.get(word, 0), share if share > 1e-5 else 0)
    for word, count in count_words(job, ["examples/sentiment", "examples/parallel"], "hi mr bn").items():
        native[word] = native.get(word, 0) + count * 4e-6
    common = {word: share for word, share in native.items() if share > 3e-6}
    vocabulary.add_words(
        choose_new_words(common, count_words(job, ROMANIZED_SETS), english, job.romanizer(), NEW_WORDS)
    )
    return vocabulary


def load_start(job: Job) -> Start:
    path = job.work / "start.pt"
    if not path.exists():
        original = AutoTokenizer.from_pretrained(job.checkpoint)
        embeddings = BertModel.from_pretrained(job.checkpoint).embeddings.word_embeddings.weight.detach()
        vocabulary = build_vocabulary(job, original.backend_tokenizer, embeddings)
        tokenizer = vocabulary.tokenizer()
        ends = [tokenizer.token_to_id(name) for name in (original.cls_token, original.sep_token)]
        torch.save({"tokenizer": tokenizer.to_str(), "ends": ends, "embeddings": vocabulary.embeddings()}, path)
    saved = torch.load(path, map_location="cpu")
    return Start(Splitter(Tokenizer.from_str(saved["tokenizer"]), *saved["ends"]), saved["embeddings"], job.checkpoint)

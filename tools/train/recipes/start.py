"""A fresh start: a checkpoint's weights, with our vocabulary."""

from collections import Counter

from tokenizers import Tokenizer
from torch import Tensor
from transformers import AlbertModel, AutoModel, AutoTokenizer

from recipes.batches import Splitter
from recipes.job import Job
from recipes.lexicons import SUBTITLES, WORDFREQ, subtitle_frequencies, word_frequencies
from recipes.network import LayerShape, TopLayers, Trunk
from recipes.new_words import choose_new_words
from recipes.sets.catalogue import READERS
from recipes.tasks.task import REAL_SETS
from recipes.vocabulary import Vocabulary

ROMANIZED_SETS = f"{REAL_SETS} sentiment/sentimix-hinglish examples/sentiment railway/hinglish-top ner/hinglish-tweets"
OTHER_PIECES = 27_000
NEW_WORDS = 19_000
# The parts of our layer, by the names that BERT and ALBERT give them.
BERT_PARTS = {
    **{name: f"attention.self.{name}" for name in ("query", "key", "value")},
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "norm": "output.LayerNorm",
}
ALBERT_PARTS = {
    **{name: f"attention.{name}" for name in ("query", "key", "value")},
    "mix": "attention.dense",
    "mix_norm": "attention.LayerNorm",
    "widen": "ffn",
    "narrow": "ffn_output",
    "norm": "full_layer_layer_norm",
}


def count_words(job: Job, names: str, languages: str = "") -> Counter[str]:
    return Counter(word for example in job.corpus.examples(names, "train", languages) for word in example.words)


def build_vocabulary(job: Job, tokenizer: Tokenizer, embeddings: Tensor) -> Vocabulary:
    job.corpus.used.update([WORDFREQ, SUBTITLES])
    english = word_frequencies(job.data / WORDFREQ, "en")
    vocabulary = Vocabulary(tokenizer, embeddings)
    counts = count_words(job, " ".join(READERS))
    vocabulary.cut_to(counts + Counter({word: round(share * 5e6) for word, share in english.items()}), OTHER_PIECES)
    vocabulary.add_symbols()

    native = word_frequencies(job.data / WORDFREQ, "hi")
    for word, share in subtitle_frequencies(job.data / SUBTITLES).items():
        native[word] = max(native.get(word, 0), share if share > 1e-5 else 0)
    for word, count in count_words(job, "examples/sentiment examples/parallel", "hi mr bn").items():
        native[word] = native.get(word, 0) + count * 4e-6
    common = {word: share for word, share in native.items() if share > 3e-6}
    vocabulary.add_words(
        choose_new_words(common, count_words(job, ROMANIZED_SETS), english, job.romanizer("words"), NEW_WORDS)
    )
    return vocabulary


def start_from_checkpoint(job: Job, keeps_vocabulary: bool = False) -> tuple[Trunk, TopLayers, Splitter]:
    source, original = AutoModel.from_pretrained(job.checkpoint), AutoTokenizer.from_pretrained(job.checkpoint)
    config, embeddings = source.config, source.embeddings
    pieces = (original.backend_tokenizer, embeddings.word_embeddings.weight.detach())
    vocabulary = Vocabulary(*pieces) if keeps_vocabulary else build_vocabulary(job, *pieces)
    tokenizer = vocabulary.tokenizer()
    numbers = tokenizer.get_vocab()
    splitter = Splitter(tokenizer, numbers[original.cls_token], numbers[original.sep_token])

    shape = LayerShape(config.hidden_size, config.intermediate_size, config.num_attention_heads, config.layer_norm_eps)
    positions = embeddings.position_embeddings.weight + embeddings.token_type_embeddings.weight[0]
    trunk = Trunk(shape, config.num_hidden_layers - 2, vocabulary.embeddings(), positions.detach())
    top = TopLayers(shape)
    trunk.norm.load_state_dict(embeddings.LayerNorm.state_dict())
    if trunk.widen:
        trunk.widen.load_state_dict(source.encoder.embedding_hidden_mapping_in.state_dict())
    is_albert = isinstance(source, AlbertModel)
    for depth, layer in enumerate([*trunk.layers, top.lower, top.upper]):
        # ALBERT uses one layer throughout.
        given = source.encoder.albert_layer_groups[0].albert_layers[0] if is_albert else source.encoder.layer[depth]
        for ours, theirs in (ALBERT_PARTS if is_albert else BERT_PARTS).items():
            layer.get_submodule(ours).load_state_dict(given.get_submodule(theirs).state_dict())
    return trunk, top, splitter

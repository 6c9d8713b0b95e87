"""A trunk for summaries alone, from a BERT or ALBERT checkpoint as it comes."""

import copy

from transformers import AlbertModel, AutoModel, AutoTokenizer, BertConfig, BertModel

from recipes.batches import Splitter
from recipes.job import Job
from recipes.network import Trunk
from recipes.trunk import export_trunk
from recipes.vocabulary import Vocabulary

NAME = "summaries/trunk"
ABOUT = "The encoder of these summaries: all but the last two layers of its checkpoint, unchanged but for int8."
# The parts of BERT's layer, by the names that ALBERT gives them.
ALBERT_PARTS = {
    **{f"attention.self.{name}": f"attention.{name}" for name in ("query", "key", "value")},
    "attention.output.dense": "attention.dense",
    "attention.output.LayerNorm": "attention.LayerNorm",
    "intermediate.dense": "ffn",
    "output.dense": "ffn_output",
    "output.LayerNorm": "full_layer_layer_norm",
}


def as_bert(albert: AlbertModel) -> BertModel:
    """ALBERT is BERT with narrow embeddings and one layer used throughout."""
    names = ["hidden_size", "intermediate_size", "num_attention_heads", "num_hidden_layers"]
    bert = BertModel(BertConfig(vocab_size=1, **{name: getattr(albert.config, name) for name in names}))
    bert.embeddings = albert.embeddings
    shared = albert.encoder.albert_layer_groups[0].albert_layers[0]
    for layer in bert.encoder.layer:
        for name, source in ALBERT_PARTS.items():
            layer.set_submodule(name, copy.deepcopy(shared.get_submodule(source)))
    return bert


def export_own_trunk(job: Job, sample: list[list[str]]) -> None:
    source = AutoModel.from_pretrained(job.checkpoint).eval()
    original = AutoTokenizer.from_pretrained(job.checkpoint)
    vocabulary = Vocabulary(original.backend_tokenizer, source.embeddings.word_embeddings.weight.detach())
    tokenizer = vocabulary.tokenizer()
    splitter = Splitter(tokenizer, *(tokenizer.token_to_id(name) for name in (original.cls_token, original.sep_token)))
    if isinstance(source, AlbertModel):
        trunk = Trunk(as_bert(source), vocabulary.embeddings(), source.encoder.embedding_hidden_mapping_in)
    else:
        trunk = Trunk(source, vocabulary.embeddings())
    export_trunk(job, NAME, trunk, splitter, [[words[:40]] for words in sample], ABOUT, [])

"""Recipe: the entity tagger on the trunk."""

import torch
from torch import Tensor

from recipes.export.folder import finish_folder
from recipes.export.graph import input_ranges
from recipes.export.taggers import decoding_settings, trunk_tagger_graph
from recipes.frozen import FrozenTrunk, warm_start
from recipes.job import LEXICONS, Job
from recipes.rows import Example
from recipes.tagger import Tagger
from recipes.tagging import SHARES, batches_of, development_sets, shapes_of, train_tagger, training_examples

EPOCHS = 3
CLOSEST = ["ner/hiner", "ner/hinglish-tweets", "ner/hinglish-tweets", "examples/entities"]
ABOUT = """Finds people, organizations and places: a BiLSTM and a CRF that read four layers of the
[trunk](../trunk/README.md), whose data counts too."""


def train_entities(job: Job) -> None:
    trunk = FrozenTrunk(job, "entities")
    examples = trunk.fitting(training_examples(job))
    development = {name: trunk.fitting(found) for name, found in development_sets(job).items()}
    states = trunk.states([*examples, *(example for found in development.values() for example in found)], by_word=True)

    torch.manual_seed(job.seed)
    tagger = Tagger(next(iter(states.values())).shape[1], width=256, hidden=160, dropout=0.3)
    warm_start(job, tagger, "tagger")

    def emit(batch: list[Example]) -> Tensor:
        return tagger(torch.stack([states[tuple(example.words)] for example in batch]).float(), shapes_of(batch))

    train_tagger(tagger, tagger.crf, emit, [examples] * EPOCHS, development, job.work / "entities.pt")
    # The sets disagree on where a name ends, so the last passes favour those whose text is most like our users'.
    closest = [example for name in CLOSEST for example in job.corpus.examples(name, "train")]
    closest = [example for example in closest if tuple(example.words) in states]
    last_epochs = [closest + examples[start::8] for start in range(2)]
    train_tagger(tagger, tagger.crf, emit, last_epochs, development, job.work / "entities-last.pt", rate=7e-4)
    ranges = input_ranges(tagger, lambda: [emit(batch) for batch in batches_of(examples, 0)[:100]])
    trunk_tagger_graph(tagger, ranges, trunk.window).save(job.out / "entities/model.onnx")
    settings = {"trunk": trunk.checksum, **decoding_settings(tagger.crf)}
    finish_folder(job, "entities", ABOUT, [*(share.name for share in SHARES), LEXICONS], settings)

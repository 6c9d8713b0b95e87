"""Prepares summaries with a trunk of their own, from a BERT or ALBERT checkpoint as it comes."""

from pathlib import Path

from recipes.cards import write_card
from recipes.job import Job
from recipes.manifest import write_manifest
from recipes.start import start_from_checkpoint
from recipes.summaries.labelled import labelled_documents
from recipes.summaries.prepare import prepare_on_trunk
from recipes.trunk import write_trunk

SAMPLE_WORDS = 40
ABOUT = "The encoder of these summaries: all but the last two layers of its checkpoint, unchanged but for int8."


def prepare(job: Job, folder: Path) -> list[str]:
    trunk, _, splitter = start_from_checkpoint(job, keeps_vocabulary=True)
    sentences = labelled_documents(job)[0][-1].sentences
    sample = [splitter.inputs([splitter.split(words[:SAMPLE_WORDS])]) for words in sentences]
    own = folder / "trunk"
    write_manifest(own, "summaries/trunk", job.checkpoint, write_trunk(own, trunk, splitter, sample))
    write_card(own, job.model, ABOUT, job.checkpoint, [], [])
    return prepare_on_trunk(job, folder, own, None)

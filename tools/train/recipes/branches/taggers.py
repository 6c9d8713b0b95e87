"""Exports the branches that tag words."""

from pathlib import Path

from recipes.branches.fitted import FittedBranch
from recipes.export.taggers import decoding_settings, trunk_tagger_graph
from recipes.rows import SENTIMENTS
from recipes.stages import Exported

ENTITIES = """Finds people, organizations, places and street addresses: a BiLSTM and a CRF that read four layers of the
[trunk](../trunk/README.md), whose data counts too. Addresses are learned from written examples alone."""
ASPECTS = """Finds the things that a review judges, each with its polarity and the words that say so: a BiLSTM and two
CRFs that read four layers of the [trunk](../trunk/README.md), whose data counts too. Only the written examples mark
evidence."""


def export_entities(folder: Path, out: Path) -> Exported:
    fitted = FittedBranch(folder)
    trunk_tagger_graph(fitted.name, fitted.head.tagger, fitted.ranges()).save(out / "model.onnx")
    return Exported(ENTITIES, decoding_settings(fitted.head.crf))


def export_aspects(folder: Path, out: Path) -> Exported:
    fitted = FittedBranch(folder)
    trunk_tagger_graph(fitted.name, fitted.head.tagger, fitted.ranges()).save(out / "model.onnx")
    crfs = {"terms": decoding_settings(fitted.head.terms), "evidence": decoding_settings(fitted.head.evidence)}
    return Exported(ASPECTS, {"labels": SENTIMENTS, **crfs})

"""Exports the sentence embeddings."""

from pathlib import Path

from recipes.branches.fitted import FittedBranch
from recipes.export.encoder import embedding_graph
from recipes.stages import Exported

ABOUT = """Gives a text's meaning as a vector, in one space for Hindi, Hinglish and English: the checkpoint's last two
layers on the [trunk](../trunk/README.md), whose data counts too. They were trained to give a text the embedding of
its English translation, or else of its Devanagari original. That embedding blends the checkpoint's with that of
`sentence-transformers/all-MiniLM-L12-v2` (Apache 2.0), and is moved so that a question lies near its answer and apart
from its opposite."""


def export(folder: Path, out: Path) -> Exported:
    fitted = FittedBranch(folder)
    embedding_graph(fitted.name, fitted.head.branch, fitted.ranges()).save(out / "model.onnx")
    return Exported(ABOUT, {})

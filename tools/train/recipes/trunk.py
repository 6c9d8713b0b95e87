"""Recipe: the shared trunk."""

from recipes.adapt import adapt, lesson_plan
from recipes.export.encoder import trunk_graph
from recipes.export.folder import finish_folder
from recipes.export.graph import input_ranges
from recipes.job import LEXICONS, Job
from recipes.network import Trunk
from recipes.start import SUBTITLES, WORDFREQ, Start, load_start

WINDOW = 128
CALIBRATION_BATCHES = 40
ABOUT = """The encoder that every text goes through once: all but the last two layers of its checkpoint, in int8, with a
lower-case vocabulary for the Indic scripts, Urdu, English, romanized Hindi and emoji. It was adapted on sentiment and
entities together, while learning to give romanized text the states of its native script."""


def export_trunk(job: Job, start: Start, trunk: Trunk) -> None:
    batches = [examples for _, examples in lesson_plan(job, start)[:CALIBRATION_BATCHES]]
    sample = [start.splitter.inputs([example.words for example in examples]) for examples in batches]
    ranges = input_ranges(trunk, lambda: [trunk(inputs.ids, inputs.mask) for inputs in sample])
    trunk_graph(trunk, ranges, WINDOW).save(job.out / "trunk/model.onnx")
    (job.out / "trunk/tokenizer.json").write_text(start.splitter.tokenizer.to_str())
    settings = {"firstPiece": start.splitter.first, "lastPiece": start.splitter.last, "window": WINDOW}
    finish_folder(job, "trunk", ABOUT, [*job.corpus.sets, LEXICONS, WORDFREQ, SUBTITLES], settings)


def train_trunk(job: Job) -> None:
    start = load_start(job)
    export_trunk(job, start, adapt(job, start).trunk)

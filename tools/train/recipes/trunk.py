"""Recipe: the shared trunk."""

from recipes.adapt import adapt, lesson_plan
from recipes.batches import Splitter
from recipes.export.encoder import trunk_graph
from recipes.export.folder import finish_folder
from recipes.export.graph import input_ranges
from recipes.job import LEXICONS, Job
from recipes.network import Trunk
from recipes.start import SUBTITLES, WORDFREQ, load_start

WINDOW = 128
CALIBRATION_BATCHES = 40
ABOUT = """The encoder that every text goes through once: all but the last two layers of its checkpoint, in int8, with a
lower-case vocabulary for the Indic scripts, Urdu, English, romanized Hindi and emoji. It was adapted on sentiment and
entities together, while learning to give romanized text the states of its native script."""


def export_trunk(
    job: Job, name: str, trunk: Trunk, splitter: Splitter, batches: list[list[list[str]]], about: str, sets: list[str]
) -> None:
    sample = [splitter.inputs(texts) for texts in batches]
    ranges = input_ranges(trunk, lambda: [trunk(inputs.ids, inputs.mask) for inputs in sample])
    trunk_graph(trunk, ranges, WINDOW).save(job.out / name / "model.onnx")
    (job.out / name / "tokenizer.json").write_text(splitter.tokenizer.to_str())
    finish_folder(job, name, about, sets, {"firstPiece": splitter.first, "lastPiece": splitter.last, "window": WINDOW})


def train_trunk(job: Job) -> None:
    start = load_start(job)
    trunk = adapt(job, start).trunk
    lessons = lesson_plan(job, start)[:CALIBRATION_BATCHES]
    batches = [[example.words for example in examples] for _, examples in lessons]
    export_trunk(job, "trunk", trunk, start.splitter, batches, ABOUT, [*job.corpus.sets, LEXICONS, WORDFREQ, SUBTITLES])

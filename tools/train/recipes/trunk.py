"""Recipe: the shared trunk, tuned on all tasks at once."""

import json
import random
from pathlib import Path

import torch
from tokenizers import Tokenizer

from recipes.batches import WINDOW, Splitter
from recipes.export.encoder import trunk_graph
from recipes.export.graph import input_ranges
from recipes.fit import Course, Lesson, Student, load
from recipes.heads import Batch, Head
from recipes.job import Job
from recipes.network import TopLayers, Trunk
from recipes.shipped import StoredGraph, fill_head, read_splitter, read_trunk
from recipes.stages import Exported, trunk_checksum
from recipes.tasks.table import TASKS

# The stream is dealt into this many rounds, so that copies of a text seldom share a batch.
ROUNDS = 3
# The learning rate times the checkpoint's width: wider ones need smaller steps.
LAYER_RATE = 0.035
HEAD_RATE = 6e-4
CALIBRATION_BATCHES = 50
ABOUT = """The encoder that every text goes through once: all but the last two layers of its checkpoint, in int8, with a
lower-case vocabulary for the Indic scripts, Urdu, English, romanized Hindi and emoji. It was tuned on all the tasks at
once: sentiment, problems, moderation, entities, aspects, the reader and embeddings."""


def fitted_student(work: Path, checksum: str) -> Student | None:
    """An exported trunk in floats, with the heads that learned along with it, if its fit is still in `work`."""
    for record in work.glob("trunk-*/exported.json"):
        if json.loads(record.read_text())["model.onnx"] == checksum:
            return load(record.parent / "student.pt")
    return None


def shipped_student(job: Job, start: Path) -> tuple[Student, Splitter]:
    """A task that has no weights yet starts from the embeddings' layers, which are nearest to the checkpoint's."""
    if student := fitted_student(job.work, trunk_checksum(start / "trunk")):
        return student, read_splitter(start / "trunk")
    trunk, heads = read_trunk(start / "trunk"), {}
    for name, task in TASKS.items():
        heads[name] = task.head(job, trunk.shape)
        if (start / name).exists():
            fill_head(heads[name], start / name)
        else:
            print(f"{start} has no {name}, so it starts afresh.")
            top = TopLayers(trunk.shape)
            StoredGraph(start / "embeddings/model.onnx").fill([top])
            start_from(top, heads[name])
    return Student(trunk, heads), read_splitter(start / "trunk")


def start_from(top: TopLayers, head: Head) -> None:
    if hasattr(head, "branch"):
        head.get_submodule("branch").load_state_dict(top.state_dict(), strict=False)


def checkpoint_student(job: Job) -> tuple[Student, Splitter]:
    from recipes.start import start_from_checkpoint  # It loads `transformers`, which takes seconds.

    trunk, top, splitter = start_from_checkpoint(job)
    heads = {name: task.head(job, trunk.shape) for name, task in TASKS.items()}
    for head in heads.values():
        start_from(top, head)
    return Student(trunk, heads), splitter


def lesson_plan(job: Job, splitter: Splitter) -> list[Lesson]:
    chance = random.Random(job.seed)
    rounds: list[list[Lesson]] = [[] for _ in range(ROUNDS)]
    for name, task in TASKS.items():
        examples = task.lessons(task.mixer(job))
        chance.shuffle(examples)
        pieces = 0
        for index, lessons in enumerate(rounds):
            batches = [
                task.batch(job, group, splitter) for group in task.groups(examples[index::ROUNDS], splitter, chance)
            ]
            lessons += [([name, *task.also_teaches], batch) for batch in batches]
            pieces += sum(batch["ids"].numel() for batch in batches)
        print(f"{name}: {len(examples):,} rows, {pieces:,} pieces", flush=True)
    return [lesson for lessons in rounds for lesson in chance.sample(lessons, len(lessons))]


def prepare(job: Job, folder: Path) -> list[str]:
    student, splitter = shipped_student(job, job.start) if job.start else checkpoint_student(job)
    assert student.trunk
    student.trunk.norm.requires_grad_(False)
    lessons = lesson_plan(job, splitter)
    development = {
        name: {
            source: [task.batch(job, group, splitter) for group in task.groups(examples, splitter)]
            for source, examples in task.development_sets(job).items()
        }
        for name, task in TASKS.items()
    }
    rates = (LAYER_RATE / student.trunk.shape.width, HEAD_RATE)
    torch.save(Course(student, lessons, development, *rates, is_refit=bool(job.start)), folder / "course.pt")
    torch.save((splitter.tokenizer.to_str(), splitter.first, splitter.last), folder / "splitter.pt")
    return job.used_sets()


def write_trunk(out: Path, trunk: Trunk, splitter: Splitter, sample: list[Batch]) -> dict[str, int]:
    """Returns its settings. The ranges of its int8 values are those that `sample` reaches."""
    ranges = input_ranges(trunk, lambda: [trunk(batch["ids"], batch["mask"]) for batch in sample])
    trunk_graph(trunk, ranges).save(out / "model.onnx")
    (out / "tokenizer.json").write_text(splitter.tokenizer.to_str())
    return {"firstPiece": splitter.first, "lastPiece": splitter.last, "window": WINDOW}


def export(folder: Path, out: Path) -> Exported:
    tokenizer, first, last = load(folder / "splitter.pt")
    sample = [batch for _, batch in load(folder / "course.pt").lessons[:CALIBRATION_BATCHES]]
    splitter = Splitter(Tokenizer.from_str(tokenizer), first, last)
    return Exported(ABOUT, write_trunk(out, load(folder / "student.pt").trunk, splitter, sample))

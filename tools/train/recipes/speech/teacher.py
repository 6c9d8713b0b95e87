"""What the large model makes of the training speech, for the built-in model to learn."""

from dataclasses import replace

import torch

from recipes.job import Job
from recipes.manifest import read_manifest
from recipes.paths import REPOSITORY
from recipes.speech.clips import Clip
from recipes.speech.ctc import frames_between_words
from recipes.speech.large.head import LargeHead
from recipes.speech.large.prepare import encode_speech
from recipes.speech.large.states import Encoded, read_cached
from recipes.speech.large.windows import packed
from recipes.speech.network import means_of_pairs
from recipes.speech.stored import read_large_head

TEACHER = "speech-hi-large"


@torch.no_grad()
def taught(head: LargeHead, clips: list[Clip], encoded: list[Encoded]) -> list[Clip]:
    """Gives each clip its lesson and its cuts. Those that the teacher heard as noise are left out."""
    lessons = []
    for clip, each in zip((clip for window in packed(clips) for clip in window), encoded, strict=True):
        if not each.text:
            continue
        states = head.normalized(each.states)[None]
        # The head's letters would only repeat the transcripts, which it knows by heart. Its first layer cannot.
        lesson = means_of_pairs(head.gather(states))[0].half()
        between = frames_between_words(head(states)[0], clip.text)
        lessons.append(replace(clip, lesson=lesson, cuts=[0, *(round(frame / 2) for frame in between), len(lesson)]))
    return lessons


def taught_speech(job: Job) -> tuple[dict[str, list[Clip]], list[str]]:
    """The clips by their kind, and their sets. The teacher is the one last exported, or else the shipped one."""
    folder = (job.out if (job.out / TEACHER).exists() else REPOSITORY / "models") / TEACHER
    head = read_large_head(folder)
    speech = encode_speech(replace(job, checkpoint=read_manifest(folder)["checkpoint"]))
    states = speech.cache / "states"
    return {kind: taught(head, clips, read_cached(states, kind)) for kind, clips in speech.clips.items()}, speech.sets

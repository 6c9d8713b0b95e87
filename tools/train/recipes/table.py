"""Every model, in the order of training, with the functions of its three stages."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Recipe:
    """Functions are named `module:function` and loaded when they are needed, so that fitting loads only PyTorch."""

    # (job, folder): fills the folder, and returns the names of the sets that it used.
    prepare: str
    # (folder, minutes): trains from the folder alone, and leaves the weights in it.
    fit: str
    # (folder, out): writes the model's files into `out`, and returns an `Exported`.
    export: str
    # Whether it learns from the exported trunk's states.
    on_trunk: bool = False
    # The shipped models that it goes on from, and the folder that it is exported to, where these are not its name.
    starts_from: list[str] = field(default_factory=list)
    folder: str = ""
    # Its usual checkpoint, where that is not the trunk's.
    checkpoint: str = ""


def branch(export: str) -> Recipe:
    return Recipe("recipes.branches.prepare:prepare", "recipes.fit:fit", f"recipes.branches.{export}", on_trunk=True)


TRUNK_BRANCHES = {
    "sentiment": branch("classifiers:export_sentiment"),
    "problems": branch("problems:export"),
    "moderation": branch("moderation:export"),
    "entities": branch("taggers:export_entities"),
    "aspects": branch("taggers:export_aspects"),
    "reader": Recipe(
        "recipes.branches.prepare:prepare", "recipes.fit:fit", "recipes.reader.export:export", on_trunk=True
    ),
    "embeddings": branch("embeddings:export"),
}
SUMMARY_STAGES = ("recipes.summaries.fit:fit", "recipes.summaries.export:export")
MODELS = {
    "trunk": Recipe(
        "recipes.trunk:prepare", "recipes.fit:fit", "recipes.trunk:export", starts_from=["trunk", *TRUNK_BRANCHES]
    ),
    **TRUNK_BRANCHES,
    "answers": Recipe(
        "recipes.answers.prepare:prepare", "recipes.answers.fit:fit", "recipes.answers.export:export", on_trunk=True
    ),
    "summaries": Recipe("recipes.summaries.prepare:prepare", *SUMMARY_STAGES, on_trunk=True),
    "summaries-indicbert": Recipe(
        "recipes.summaries.own_trunk:prepare", *SUMMARY_STAGES, folder="summaries", checkpoint="indicbert"
    ),
    "entities-bilstm": Recipe("recipes.bilstm:prepare", "recipes.fit:fit", "recipes.bilstm:export"),
    "speech-hi": Recipe(
        "recipes.speech.recipe:prepare",
        "recipes.speech.recipe:fit",
        "recipes.speech.recipe:export",
        checkpoint="openai/whisper-small",
    ),
    "speech-hi-large": Recipe(
        "recipes.speech.large.prepare:prepare",
        "recipes.speech.large.fit:fit",
        "recipes.speech.large.export:export",
        checkpoint="openai/whisper-large-v3-turbo",
    ),
}
GROUPS = {
    "branches": [name for name, recipe in MODELS.items() if recipe.on_trunk],
    "text": [name for name, recipe in MODELS.items() if not recipe.checkpoint],
    # A recipe with another's folder is an alternative to it.
    "all": [name for name, recipe in MODELS.items() if not recipe.folder],
}

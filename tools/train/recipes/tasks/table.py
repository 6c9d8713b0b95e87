"""The tasks that the trunk is tuned on, by name."""

from recipes.tasks import aspects, embeddings, entities, moderation, problems, reader, sentiment

TASKS = {
    module.TASK.name: module.TASK for module in (sentiment, problems, moderation, entities, aspects, reader, embeddings)
}

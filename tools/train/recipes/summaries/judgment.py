"""A judgment as the summaries learn from it."""

from dataclasses import dataclass, field

from recipes.rows import hashed_split

# A holding is the part of the reasoning that answers the question.
ROLES = ["facts", "issue", "argument", "statute", "precedent", "reasoning", "ruling", "preamble", "holding"]


@dataclass
class Document:
    """It has a headnote, or the roles that each sentence's label allows, or both."""

    name: str
    sentences: list[list[str]]
    features: list[list[float]]
    buckets: list[list[int]]
    headnote: list[str] = field(default_factory=list)
    roles: list[list[str]] = field(default_factory=list)

    @property
    def is_for_development(self) -> bool:
        return hashed_split(self.name) == "dev"

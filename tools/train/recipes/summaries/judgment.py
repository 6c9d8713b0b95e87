"""A judgment as the summaries learn from it."""

import zlib
from dataclasses import dataclass, field

ROLES = ["facts", "issue", "argument", "statute", "precedent", "reasoning", "ruling", "preamble"]


@dataclass
class Document:
    name: str
    sentences: list[list[str]]
    features: list[list[float]]
    buckets: list[list[int]]
    headnote: list[str] = field(default_factory=list)
    roles: list[list[str]] = field(default_factory=list)

    @property
    def tenth(self) -> int:
        return zlib.crc32(self.name.encode()) % 10

    @property
    def is_for_development(self) -> bool:
        return bool(self.headnote) and self.tenth == 1

"""The places in the repository that training reads."""

from pathlib import Path

RECIPES = Path(__file__).absolute().parent
EXAMPLES = RECIPES.parent / "examples"
LABELS = RECIPES.parent / "labels"
REPOSITORY = RECIPES.parent.parent.parent
# The TypeScript that decides what a text's words are.
WORD_SPLITTING = [REPOSITORY / "libs/engine/encoder/src/encoder-words.ts", REPOSITORY / "libs/core/text/src"]
# The TypeScript that spells words by rule, and each language's own spellings.
RULE_SPELLING = [REPOSITORY / "libs/tasks/transliteration/src", RECIPES.parent / "language"]

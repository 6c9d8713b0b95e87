"""The layer that hears whether speech is Hindi, and the synthetic speech in other languages that it learns from."""

import random
import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.job import Job
from recipes.sets.files import read_lines, read_tsv
from recipes.speech.clips import RATE, Clip
from recipes.speech.letters import LETTERS
from recipes.speech.network import Recognizer
from recipes.speech.synthetic import Reader
from recipes.speech.widen import widened

SENTENCES, WORD_COUNTS = "language/sib200-flores", "language/unilex-frequency"
# Each row has espeak-ng's name for a language, its file, a number of clips, and the words that fill three seconds.
FROM_SENTENCES = [
    ("en-us", "eng_Latn", 50, 9),
    ("en", "eng_Latn", 40, 9),
    ("bn", "ben_Beng", 20, 7),
    ("or", "ory_Orya", 20, 6),
    ("as", "asm_Beng", 15, 7),
    ("mr", "mar_Deva", 25, 6),
    ("hi", "hin_Deva", 70, 9),
]
# These languages have no training sentences. Hindi is here too, so that loose words alone are no sign of a language.
FROM_WORDS = [("gu", 20, 7), ("pa", 25, 9), ("ta", 20, 5), ("te", 20, 5), ("kn", 15, 5), ("ml", 15, 4), ("hi", 40, 9)]
LONGEST = 4 * RATE
FEWEST_LETTERS = 8
WEIGHT_DECAY = 0.01


def drawn_texts(data: Path, draw: random.Random) -> list[tuple[str, str]]:
    """Each text after its language."""
    texts = []
    for language, name, count, length in FROM_SENTENCES:
        rows = read_tsv(data / SENTENCES / f"{name}.train.tsv.gz")
        for words in draw.sample([row["text"].split() for row in rows if not re.search(r"\d", row["text"])], count):
            first = draw.randrange(max(1, len(words) - length + 1))
            texts.append((language, " ".join(words[first : first + length])))
    for language, count, length in FROM_WORDS:
        lines = read_lines(data / WORD_COUNTS / f"{language}.txt.gz")
        counted = [found for line in lines if (found := re.fullmatch(r"([^.\t]*)\t(\d+)", line))]
        words = draw.choices([each[1] for each in counted], [int(each[2]) for each in counted], k=count * length)
        texts += [(language, " ".join(words[at : at + length])) for at in range(0, len(words), length)]
    return texts


def spoken_languages(job: Job) -> dict[str, list[Clip]]:
    """The same voices read every language, so that only the language tells the `foreign` clips from the `native`."""
    reader = Reader(job.work / "cache")
    clips: dict[str, list[Clip]] = {"foreign": [], "native": []}
    for language, text in drawn_texts(job.data, random.Random(job.seed)):
        samples = reader.cached(text, language, most_foreign=1)
        clips["native" if language == "hi" else "foreign"].append(Clip(samples, text))
    return clips


def fit_listener(model: Recognizer, clips: dict[str, list[Clip]], encode: Callable[[Clip], Tensor]) -> nn.Linear:
    """A logistic regression on the mean features of the frames that write letters. With no foreign clips it gives 0."""
    listener = nn.Linear(len(model.head.mean), 1)
    for weights in listener.parameters():
        nn.init.zeros_(weights)
    if "foreign" not in clips:
        return listener
    draw = np.random.default_rng(0)
    hindi = [*clips["native"], *clips["native"], *clips["synthetic"], *clips["recorded"][::8]]
    means, labels = [], []
    for label, own in enumerate([hindi, 2 * clips["foreign"]]):
        for clip in own:
            features = encode(Clip(widened(clip.samples[:LONGEST], clips["recorded"], draw), "")).float()
            with torch.no_grad():
                is_letter = model.head(features[None])[0].argmax(-1) > LETTERS.index(" ")
            if is_letter.sum() >= FEWEST_LETTERS:
                means.append((features[is_letter].mean(0) - model.head.mean) / model.head.deviation)
                labels.append([float(label)])
    inputs, wanted = torch.stack(means), torch.tensor(labels)
    optimizer = torch.optim.LBFGS(listener.parameters(), max_iter=80, line_search_fn="strong_wolfe")

    def cost() -> Tensor:
        optimizer.zero_grad()
        loss = functional.binary_cross_entropy_with_logits(listener(inputs), wanted)
        loss = loss + WEIGHT_DECAY * listener.weight.square().sum()
        loss.backward()
        return loss

    optimizer.step(cost)
    return listener

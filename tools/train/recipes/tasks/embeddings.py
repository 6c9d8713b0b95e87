"""What the embeddings learn from: a text is to get the teachers' embedding of its English, or of its original."""

from collections import Counter
from dataclasses import replace

import torch

from recipes.heads import Batch, Embedder
from recipes.job import Job
from recipes.lexicons import WORDFREQ, word_frequencies
from recipes.mixture import Mixer, Share
from recipes.rows import LOWER_CASE, Example
from recipes.tasks.embedding_targets import Aimed, faq_examples, opposite_examples
from recipes.tasks.task import Task
from recipes.teacher import teacher_embeddings

SHARES = [
    Share("examples/meanings", 32_000, languages="hi hi-Latn", respelt=0.3),
    Share("examples/parallel", 3_000, respelt=0.25),
    Share("railway/massive-hi-en", 10_000, respelt=0.4),
    Share("railway/hinglish-top", 4_000, respelt=0.2),
    Share("railway/clinc150", 5_000, respelt=0.2),
    Share("language/sib200-flores", 400, longest=26),
    Share("sentiment/product-reviews-india sentiment/app-reviews-india", 1_000, longest=24),
    Share("ner/en-worldwide-newswire", 800, longest=30),
    Share("ner/legal-ner-en", 400, longest=50),
    Share("ner/il-ner", 800, languages="hi", respelt=0.3, longest=24),
]
ENGLISH_WORDS = 6_000
FAQ_ROWS = 6_000
OPPOSITE_ROWS = 6_000
RESPELT = 0.25
DEVELOPMENT = {"massive": Share("railway/massive-hi-en", 1_000), "top": Share("railway/hinglish-top", 1_000)}


def lessons(mixer: Mixer) -> list[Example]:
    job = mixer.job
    examples = []
    for share in SHARES:
        drawn = mixer.sample(mixer.pool(share), share.rows)
        examples += mixer.noisy([replace(each, anchor=each.anchor or each.words) for each in drawn], share.respelt)
    english = [example.anchor for example in examples[::6]]
    if job.is_allowed(WORDFREQ):
        job.corpus.used.add(WORDFREQ)
        common = Counter(word_frequencies(job.data / WORDFREQ, "en")).most_common(mixer.count(ENGLISH_WORDS))
        english += [[word] for word, _ in common if word.isalpha()]
    originals = [Example(words, [LOWER_CASE] * len(words), "en", anchor=words) for words in english]
    examples += mixer.noisy(originals, RESPELT)
    # Asks for all at once, which is far quicker than batch by batch.
    development = [example for share in DEVELOPMENT.values() for example in mixer.development(share)]
    teacher_embeddings(job, [example.anchor or example.words for example in [*examples, *development]])
    aimed = mixer.sample(faq_examples(job), FAQ_ROWS) + mixer.sample(opposite_examples(job), OPPOSITE_ROWS)
    return examples + mixer.noisy(aimed, RESPELT)


def answers(job: Job, examples: list[Example], inputs: Batch) -> Batch:
    plain = iter(teacher_embeddings(job, [each.anchor or each.words for each in examples if type(each) is Example]))
    return {"meanings": torch.stack([each.target if isinstance(each, Aimed) else next(plain) for each in examples])}


TASK = Task("embeddings", bool, lessons, DEVELOPMENT, lambda job, shape: Embedder(shape), answers)

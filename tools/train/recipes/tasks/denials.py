"""Makes short reviews that affirm or deny a verdict. The written ones have too few of these, and of lists."""

import random
from dataclasses import replace

from recipes.rows import Row
from recipes.sets.aspects import unmarked_review

OPPOSITE = {"+": "-", "-": "+"}
# For each language: things, praise, blame, forms that affirm, forms that deny, and what joins two opinions.
WORDS = {
    "en": (
        "packing, delivery, food, camera, sound quality, service, app, room, display, fabric, support, taste, "
        "seat, fit, battery, screen, colour, size, staff, network, charger",
        "good, great, nice, upto the mark, satisfactory, worth it, impressive, proper, decent, reliable, satisfying",
        "bad, poor, disappointing, terrible, a problem",
        "T is V|T was very V|T is really V|T too V|the T was so V|T V",
        "T is not V|T was not at all V|T not V|T isn't very V|T is never V|T was not that V|the T wasnt V at all",
        ", but| but| however|, though|.| and",
    ),
    "hi": (
        "पैकिंग, डिलीवरी, खाना, कैमरा, आवाज़, सर्विस, ऐप, कमरा, डिस्प्ले, कपड़ा, सपोर्ट, स्वाद, सीट, फिटिंग, "
        "स्पीकर की आवाज़, बैटरी, स्क्रीन, रंग, साइज़, क्वालिटी, स्टाफ, सफाई, नेटवर्क, चार्जर, battery, camera, quality",
        "अच्छा, अच्छी, अच्छे, achha, achhi, बढ़िया, सही, ठीक, खास, मस्त, दमदार, बेहतर, शानदार, काम का",
        "खराब, बुरा, बेकार, घटिया, कमज़ोर, फालतू, बकवास",
        "T V है|T बहुत V है|T एकदम V था|T काफी V लगा|T V|T तो बहुत ही V है",
        "T V नहीं है|T ज़रा भी V नहीं|T इतना V नहीं था|T V नहीं|T कुछ V नहीं लगा|T थोड़ा भी V नहीं है|T कतई V नहीं|T नहीं है V",
        " लेकिन| पर|, मगर| बस|,|। | और",
    ),
}
# Words that are only middling when affirmed, and so occur only denied.
FAINT = {"ठीक", "खास", "decent"}
# What stands between two things that share a verdict.
LISTING = {"en": [" and ", ", ", " & "], "hi": [" और ", " और ", " तथा ", " एवं ", " व ", " या ", ", "]}


def opinion(language: str, generator: random.Random) -> str:
    things, praise, blame, affirming, denying, _ = WORDS[language]
    sign = generator.choice("++-")
    verdict = generator.choice((praise if sign == "+" else blame).split(", "))
    is_denied = verdict in FAINT or generator.random() < (0.65 if sign == "+" else 0.25)
    form = generator.choice((denying if is_denied else affirming).split("|"))
    listed = generator.sample(things.split(", "), generator.choice([1, 1, 1, 2]))
    term = generator.choice(LISTING[language]).join(
        f"[{each}|{OPPOSITE[sign] if is_denied else sign}]" for each in listed
    )
    return "{" + form.replace("V", verdict).replace("T", term) + "}"


def denials(count: int, generator: random.Random) -> list[Row]:
    rows = []
    for language in generator.choices(["en", "hi", "hi"], k=count):
        line = opinion(language, generator)
        if generator.random() < 0.4:
            line += f"{generator.choice(WORDS[language][-1].split('|'))} {opinion(language, generator)}"
        rows.append(unmarked_review(line, language))
    return rows


def denied_verdicts(count: int, generator: random.Random) -> list[Row]:
    """Single opinions, with the sentiment that each gives its text."""
    rows = [
        unmarked_review(opinion(language, generator), language)
        for language in generator.choices(["en", "hi", "hi"], k=count)
    ]
    return [replace(row, sentiment=row.terms[0][2]) for row in rows if row.terms]

"""The letters that the models write."""

import re
import unicodedata

# The blank of CTC is written as the empty string.
LETTERS = ["", *" ंःअआइईउऊऋएऐऑओऔकखगघचछजझञटठडढणतथदधनपफबभमयरलवशषसहािीुूृेैॉोौ्"]
CLASS_NASAL = re.compile("ङ्(?=[क-घ])|ञ्(?=[च-झ])|ण्(?=[ट-ढ])|न्(?=[त-ध])|म्(?=[प-भ])|ँ")


def spoken(text: str) -> str:
    """One spelling for each sound: the n-gram model restores nuktas and the usual nasal signs."""
    letters = re.sub("[\u093c\u200c\u200d]", "", unicodedata.normalize("NFD", text)).replace("ाॅ", "ॉ").replace("ॅ", "ॉ")
    return " ".join(re.sub(r"[।|.,`]", " ", CLASS_NASAL.sub("ं", letters)).split())


def is_writable(text: str) -> bool:
    return set(text) <= set(LETTERS)

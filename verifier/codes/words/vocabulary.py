"""The data files: the grammar, and `vocabulary.txt`, which opens with the key to its notation."""

import os
from functools import cache
from itertools import product

LANGUAGES = ("english", "german")


def entries_of(name: str) -> list[list[str]]:
    """The head and the rest of each `head = rest` in a data file. The rest goes on in indented lines."""
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        lines = [line.partition("  # ")[0].rstrip() for line in file if line[0] not in "#\n"]
    text = "".join(f" {line.lstrip()}" if line[0] == " " else f"\n{line}" for line in lines)
    return [entry.split(" = ", 1) for entry in text.splitlines()[1:]]


@cache
def vocabulary_of(language: str) -> dict[str, str]:
    """The kinds of each phrase, as the file writes them."""
    sides = ((head, f"{rest}|".split("|")[LANGUAGES.index(language)]) for head, rest in entries_of("vocabulary.txt"))
    entries = [(head, phrases.strip().split(", ")) for head, phrases in sides if phrases]
    endings = ("", *entries.pop(0)[1])
    spelled: dict[str, str] = {}
    inflected: dict[str, str] = {}
    for head, phrases in entries:
        for number, phrase in enumerate(phrases, 1):
            kinds = f"{head[:-1]}{number}" if head in ("NUMBER:#", "ORDINAL:#") else head
            if "~" not in phrase:
                spelled[phrase] = f"{spelled[phrase]} {kinds}" if phrase in spelled else kinds
                continue
            for chosen in product(endings, repeat=phrase.count("~")):
                inflected.setdefault(phrase.replace("~", "%s") % chosen, kinds)
    return inflected | spelled

"""Vocabularies. Each line of a language's file gives some kinds, and the phrases that are of those kinds.

A kind may have a value, as in `SIDE:left`; `#` counts the phrases from one, and ` + ` makes two tokens of a phrase.
Phrases are in lower case, with ä, ö, ü and ß as ae, oe, ue and ss, and with hyphens and full stops as spaces. A ~
stands for the language's endings, or none. A phrase has the kinds of every line that spells it out, or else those of
the first that has it with an ending. The grammar passes over NOISE, and a FILLER may stand even within a phrase, so
these hold only words that cannot change a code.
"""

import os
from functools import cache
from itertools import product

LANGUAGES = ("english", "german")


def entries_of(beside: str, name: str) -> list[list[str]]:
    """The head and the rest of each `head = rest` in a data file. The rest goes on in indented lines."""
    with open(os.path.join(os.path.dirname(beside), name), encoding="utf-8") as file:
        lines = [line.partition("  # ")[0].rstrip() for line in file if line[0] not in "#\n"]
    text = "".join(f" {line.lstrip()}" if line[0] == " " else f"\n{line}" for line in lines)
    return [entry.split(" = ", 1) for entry in text.splitlines()[1:]]


@cache
def vocabulary_of(language: str) -> dict[str, str]:
    """The kinds of each phrase, as the file writes them."""
    entries = [(head, phrases.split(", ")) for head, phrases in entries_of(__file__, f"{language}.txt")]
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

"""Vocabulary tables. A language maps each token, a kind and a value, to the phrases that spell it.

Phrases are parted by commas and written in lower case, with ä, ö, ü and ß as ae, oe, ue and ss, and with hyphens,
full stops and apostrophes as spaces. A final ~ stands for the language's endings. Fillers, such as articles, are
dropped before phrases are looked up, and the longest phrase wins. NOISE is dropped after that, so like the fillers it
holds only words that cannot change a code.
"""

from functools import cached_property
from itertools import product
from typing import Any

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)


class Language:
    """`numbers` and `ordinals` are words with spaces between, from one upwards.

    `list_words` may stand between the numbers of "rows 1, 2 and then 5". After any other, 5 may be a digit to type.
    """

    def __init__(
        self,
        fillers: str,
        list_words: str,
        endings: tuple[str, ...],
        numbers: str,
        ordinals: str,
        phrases: dict[tuple[str, Any], str],
    ) -> None:
        self.fillers = fillers.split()
        self.list_words = frozenset(list_words.split())
        self._endings = endings
        self._entries = [
            *((("ORDINAL", number), word) for number, word in enumerate(ordinals.split(), 1)),
            *phrases.items(),
            *((("NUMBER", number), word) for number, word in enumerate(numbers.split(), 1)),
        ]

    @cached_property
    def tokens(self) -> dict[str, tuple[str, Any]]:
        """The token of each phrase. One that is spelled out wins over one that is made with an ending."""
        table: dict[str, tuple[str, Any]] = {}
        for token, phrases in self._entries:
            for phrase in phrases.split(", "):
                if "~" not in phrase:
                    table[phrase] = token
                    continue
                for endings in product(self._endings, repeat=phrase.count("~")):
                    table.setdefault(phrase.replace("~", "%s") % endings, token)
        return table

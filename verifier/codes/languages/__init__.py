"""Vocabulary tables. A language maps each token, a kind and a value, to the phrases that spell it.

Phrases are parted by commas and written in lower case, with ä, ö, ü and ß as ae, oe, ue and ss, and with hyphens,
full stops and apostrophes as spaces. A final ~ stands for the language's endings. Articles are dropped before phrases
are looked up, and the longest phrase wins. NOISE is dropped, so it holds only words that cannot change a code.
"""

from typing import Any, NamedTuple

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)


class Language(NamedTuple):
    articles: str
    endings: tuple[str, ...]
    numbers: str
    """From one upwards."""
    ordinals: str
    phrases: dict[tuple[str, Any], str]

"""One writer for each format of link. Each reads its own output back, and so knows what came through."""

from typing import NamedTuple


class Written(NamedTuple):
    """An export, and one line for each thing that it could not hold."""

    text: str
    losses: tuple[str, ...] = ()

"""The replies that a batch of drafts has paid for, kept as each arrives so that none is asked for twice."""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress

from padcheck.drafting.chat import Chat, Message, Reply
from padcheck.files import read_file, write_file
from padcheck.schemas.errors import PadcheckError
from padcheck.schemas.puzzle.model import SCHEMA_VERSION


class KeptReplies:
    """Stands in for the chat of one puzzle. It gives the kept replies in their order, and only then asks."""

    def __init__(self, chat: Chat, folder: str, name: str) -> None:
        self._chat, self._path = chat, os.path.join(folder, f"{name}.json")
        self._replies = read_replies(self._path)
        self._given = 0

    def ask(self, messages: Sequence[Message], tell: Callable[[str], None]) -> Reply:
        if self._given == len(self._replies):
            self._replies.append(self._chat.ask(messages, tell))
            document = {"schema_version": SCHEMA_VERSION, "replies": [reply._asdict() for reply in self._replies]}
            # A reply that cannot be kept is still worth trying.
            with suppress(PadcheckError):
                write_file(self._path, json.dumps(document) + "\n")
        self._given += 1
        return self._replies[self._given - 1]


def read_replies(path: str) -> list[Reply]:
    with suppress(PadcheckError, ValueError, LookupError, TypeError):
        return [
            Reply(
                str(it["text"]), bool(it["is_cut_off"]), it["tokens"] and (int(it["tokens"][0]), int(it["tokens"][1]))
            )
            for it in json.loads(read_file(path))["replies"]
        ]
    return []

"""What holds for every record of a run."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from padcheck.api import COUNT_LIMIT, checked_hint, checked_limit
from padcheck.batching.records import Record, digest
from padcheck.registry import build_registry
from padcheck.schemas.errors import PadcheckError
from padcheck.schemas.messages.text import listed, quoted

if TYPE_CHECKING:
    from padcheck.drafting.chat import Chat

TASKS = ("verify", "convert", "solve", "lint", "count", "candidates", "code", "brief", "draft")
AUTHORING = ("brief", "draft")


class Options(NamedTuple):
    """`form` is that of the output: jsonl or csv. `replies` is the folder in which those of the chat are kept.

    `own_columns` are those of the user that a CSV has. In a contest, one puzzle is given for all the records.
    """

    form: str
    task: str | None
    time_limit: float
    reveal: bool
    ignore_solution: bool
    offline: bool
    refresh: bool
    rules_text: str | None
    ruleset: str | None
    ignore_sentences: tuple[str, ...]
    plugins: tuple[str, ...]
    prove: bool = True
    partial: bool = False
    last_grid: bool = False
    script: str | None = None
    limit: int = COUNT_LIMIT
    chat: Chat | None = None
    rounds: int = 0
    replies: str = ""
    hint: int = 0
    is_contest: bool = False
    own_columns: tuple[str, ...] = ()

    def with_model(self, model: str | None, base_url: str | None, rounds: int, timeout: float) -> Options:
        """Only the caller chooses these. No record has a say in where it is sent."""
        if self.task != "draft":
            if model or base_url:
                raise PadcheckError("only the task `draft` uses a model; add --task draft")
            return self
        from padcheck.drafting.chat import chat_with
        from padcheck.drafting.rounds import checked_rounds

        chat = chat_with(model, base_url, timeout, offline=self.offline) if checked_rounds(rounds) else None
        return self._replace(chat=chat, rounds=rounds)

    def task_for(self, record: Record) -> str:
        if self.task or record.answer is not None:
            return self.task or "verify"
        return ("verify" if record.expect is None else "code") if self.is_contest else "convert"

    def check(self) -> None:
        """Raises PadcheckError now, rather than for every record."""
        if self.task is not None and self.task not in TASKS:
            raise PadcheckError(f"there is no task {quoted(str(self.task))}; choose {listed(TASKS, 'or')}")
        if not self.time_limit > 0:
            raise PadcheckError(f"the time limit must be a positive number of seconds, not {self.time_limit}")
        if self.task in AUTHORING and self.form == "csv":
            raise PadcheckError(f"a {self.task} has many lines, which a CSV cell cannot hold; write JSON Lines")
        checked_limit(self.limit)
        checked_hint(self.hint)
        # What a plug-in prints must not land among the results.
        with redirect_stdout(sys.stderr):
            names = [ruleset.name for ruleset in build_registry(self.plugins).rulesets]
        if self.ruleset is not None and self.ruleset not in names:
            raise PadcheckError(f"there is no ruleset named {quoted(self.ruleset)}; choose {listed(names, 'or')}")


class Fingerprints:
    """Ties an output line to its record and to the options that can change a result."""

    def __init__(self, options: Options) -> None:
        # These leave no trace unless they are given, so that files from before they existed can be resumed.
        later = ("" if options.prove else " no-proof") + (" partial" if options.partial else "")
        later += " last-grid" if options.last_grid else ""
        later += f" hint {options.hint}" if options.hint else ""
        later += "" if options.limit == COUNT_LIMIT else f" limit {options.limit}"
        later += f" {options.rounds} rounds of {options.chat.model}" if options.chat else ""
        self._options = digest(
            options.task,
            f"{options.time_limit:g} {options.reveal:d} {options.ignore_solution:d}{later}",
            options.rules_text,
            options.ruleset,
            *options.ignore_sentences,
            None,
            *(Path(plugin).read_bytes().hex() for plugin in options.plugins),
            *(() if options.script is None else ("script", options.script)),
        ).hex()

    def of(self, record: Record) -> str:
        # The letter keeps a spreadsheet from taking it for a number.
        return "x" + digest(self._options, *record.texts)[:8].hex()


def absolute(plugins: Iterable[str | os.PathLike[str]]) -> tuple[str, ...]:
    """A worker may have another working directory."""
    return tuple(map(os.path.abspath, [plugins] if isinstance(plugins, str | os.PathLike) else plugins))

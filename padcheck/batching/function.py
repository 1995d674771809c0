"""The public function."""

import io
import json
import os
from collections.abc import Generator, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing
from typing import Any

from padcheck.api import COUNT_LIMIT, TIME_LIMIT, Text
from padcheck.batching.options import Options, absolute
from padcheck.batching.reading import file_records, text_records
from padcheck.batching.records import Record, record_of
from padcheck.batching.results import OutputLine
from padcheck.batching.schedule import choose_workers, run
from padcheck.files import read_file

Records = Text | Iterable[str | Mapping[str, Any]]


def batch(
    records: Records,
    *,
    task: str | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    time_limit: float = TIME_LIMIT,
    reveal: bool = False,
    prove: bool = True,
    partial: bool = False,
    last_grid: bool = False,
    limit: int = COUNT_LIMIT,
    ignore_solution: bool = False,
    offline: bool = False,
    refresh: bool = False,
    rules_text: Text | None = None,
    script: Text | None = None,
    ruleset: str | None = None,
    ignore_sentences: Iterable[str] = (),
    plugins: Iterable[str | os.PathLike[str]] = (),
    model: str | None = None,
    base_url: str | None = None,
    rounds: int = 4,
    model_timeout: float = 600,
) -> Generator[dict[str, Any], None, None]:
    """One document for each record, in order, as each is ready. A record that fails gives one with an `error`.

    `records` are links or mappings of fields, or else a batch file's Path or text. Bad options raise PadcheckError.
    """
    options = Options(
        form="jsonl",
        task=task,
        time_limit=time_limit,
        reveal=reveal,
        prove=prove,
        partial=partial,
        last_grid=last_grid,
        limit=limit,
        ignore_solution=ignore_solution,
        offline=offline,
        refresh=refresh,
        rules_text=read_file(rules_text) if isinstance(rules_text, os.PathLike) else rules_text,
        script=read_file(script) if isinstance(script, os.PathLike) else script,
        ruleset=ruleset,
        ignore_sentences=(ignore_sentences,) if isinstance(ignore_sentences, str) else tuple(ignore_sentences),
        plugins=absolute(plugins),
    ).with_model(model, base_url, rounds, model_timeout)
    options.check()
    return _documents(run(_records(records), options, choose_workers(jobs, executor)))


def _records(records: Records) -> Iterator[Record]:
    if isinstance(records, os.PathLike):
        return file_records(os.fspath(records))
    if isinstance(records, str):
        return text_records(io.StringIO(records.encode("utf-8", "replace").decode(), newline=None))
    items = [records] if isinstance(records, Mapping) else records
    return (record_of(item, f"record {number}") for number, item in enumerate(items, 1))


def _documents(lines: Generator[OutputLine, None, None]) -> Generator[dict[str, Any], None, None]:
    with closing(lines):
        for line in lines:
            yield json.loads(line.text)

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
from padcheck.batching.records import Layout, NamedColumns, Record, layout_of, record_of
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
    scheduler: str | None = None,
    source: Text | None = None,
    instruction: Text | None = None,
    solution: Text | None = None,
    columns: Mapping[str, str] | None = None,
    hint: int = 0,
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
    `source`, `instruction` and `solution` fill the field that a record lacks. `columns` gives the column of a field.
    """
    fills = {"source": source, "instruction": instruction, "solution": solution}
    layout = layout_of({field: _text(text) for field, text in fills.items()}, columns or {})
    options = Options(
        form="jsonl",
        task=task,
        hint=hint,
        is_contest=source is not None,
        time_limit=time_limit,
        reveal=reveal,
        prove=prove,
        partial=partial,
        last_grid=last_grid,
        limit=limit,
        ignore_solution=ignore_solution,
        offline=offline,
        refresh=refresh,
        rules_text=_text(rules_text),
        script=_text(script),
        ruleset=ruleset,
        ignore_sentences=(ignore_sentences,) if isinstance(ignore_sentences, str) else tuple(ignore_sentences),
        plugins=absolute(plugins),
    ).with_model(model, base_url, rounds, model_timeout)
    options.check()
    is_file = isinstance(records, os.PathLike) and os.path.isfile(records)
    if is_file or isinstance(records, str | list | tuple | Mapping):
        # Anything else may be readable only once.
        NamedColumns(layout).check(_records(records, layout))
    return _documents(run(_records(records, layout), options, choose_workers(jobs, executor, scheduler)))


def _text(text: Text | None) -> str | None:
    return read_file(text) if isinstance(text, os.PathLike) else text


def _records(records: Records, layout: Layout) -> Iterator[Record]:
    if isinstance(records, os.PathLike):
        return file_records(os.fspath(records), layout)
    if isinstance(records, str):
        return text_records(io.StringIO(records.encode("utf-8", "replace").decode(), newline=None), layout)
    items = [records] if isinstance(records, Mapping) else records
    return (record_of(item, f"record {number}", layout) for number, item in enumerate(items, 1))


def _documents(lines: Generator[OutputLine, None, None]) -> Generator[dict[str, Any], None, None]:
    with closing(lines):
        for line in lines:
            yield json.loads(line.text)

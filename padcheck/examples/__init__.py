"""The two founding puzzles, as the web page offers them. `fixtures/founding.py` writes the data."""

import json
from pathlib import Path
from typing import NamedTuple


class Example(NamedTuple):
    name: str
    title: str
    credit: str
    source: str
    instruction: str
    answer: str


EXAMPLES = tuple(Example(**entry) for entry in json.loads(Path(__file__).with_name("examples.json").read_bytes()))

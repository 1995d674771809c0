"""One target for each parser: its seeds, how to change an input, and what to do with one. Every input is text."""

import io
import json
import zlib
from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random
from typing import Any, NamedTuple

import founding
import seeds
from bare_puzzles import DRAWN, bare
from mutations import mutate_json, mutate_pieces, mutate_tokens, mutate_words
from native_links import native
from odd_puzzles import mutate_puzzle_file
from outcomes import attempt, follow_answer, follow_source, require_one_line
from written_puzzles import loaded

import padcheck
from padcheck.batching.reading import text_records
from padcheck.converter.export.embedded_puzzle import _digest
from padcheck.converter.formats.json_fields import part
from padcheck.converter.link import lz
from padcheck.converter.reading.grammar.notation import read_lines
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.codes.words.vocabulary import LANGUAGES, vocabulary_of
from padcheck.verifier.script.attributes import ATTRIBUTES
from padcheck.verifier.script.names import NAMES

_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=-$"
_LINK_PIECES = ("https://", "sudokupad.app/", "scl", "scf", "pack", "classic", "%2B", "%25", "#puzzle", "&", "*", "[")
_PAGE_PIECES = ("<p>", "</a>", "<!--", "<![", "<a href=", "&#", "&#x110000;", "\nRules\n", "\nSolution code:", "<b>")
_GRID_PIECES = (*"1234|+-─│┼,;\t\n /", "regions:", "\nloop:\n", "<ANSWER>", "```", "Row 1:", "[", "null", "10")
_DRAWING_KEYS = (
    *("angle", "width", "height", "thickness", "fontSize", "opacity", "color", "fill", "backgroundColor", "rounded"),
    *("text", "value", "d", "transform", "target", "type", "style", "hidden", "unique", "sum", "id", "foglight"),
    *("solution", "rules", "title", "norowcol", "grids", "global", "triggereffect", "cellSize", "pencilMarks"),
)


class Target(NamedTuple):
    """`run` returns what the input was read as, or None if it was refused. Anything that it raises is a finding."""

    seeds: Callable[[], Sequence[Any]]
    mutate: Callable[..., str]
    run: Callable[[str], object]

    def texts(self) -> list[str]:
        return [seed if isinstance(seed, str) else json.dumps(seed) for seed in self.seeds()]


def _pick(options: Sequence[Any], text: str) -> Any:
    """One of the options, decided by the input so that a finding can be run again."""
    return options[zlib.crc32(text.encode(errors="replace")) % len(options)]


def _payload(text: str) -> object:
    assert lz.decompress(lz.compress(text)) == text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return attempt(lz.decompress, text)


def _page(text: str) -> object:
    attempt(padcheck.load, json.dumps(native()), offline=True, rules_text=text)
    return follow_source(text)


def _embedded(text: str) -> object:
    """Anyone can compute the digest, so an edited link gets a right one."""
    link = json.loads(text)
    meaning = part(link, "metadata", "padcheck")
    if isinstance(part(meaning, "puzzle"), dict):
        meaning["digest"] = _digest(link, meaning["puzzle"])
    return follow_source(json.dumps(link))


@cache
def _answered_puzzles() -> list[Puzzle]:
    small = loaded(native(id="mine"))
    framed = replace(small, picture=Picture({"cells": [[{}] * 6] * 6}, 1, 1))
    drawn = replace(small, constraints=(CATALOGUE["drawn_regions"].make(),), layers=DRAWN)
    return [small, framed, drawn, bare(2, 12, range(1, 13)), bare(4, 4, range(4)), loaded(founding.time_war())]


def _answer(text: str) -> object:
    read = [(puzzle, attempt(padcheck.read_answer, text, puzzle)) for puzzle in _answered_puzzles()]
    reports = [follow_answer(puzzle, answer) for puzzle, answer in read if answer]
    for puzzle, answer in read:
        if answer:
            attempt(padcheck.solution_code, puzzle, answer, "r1 sep=/ by=regions", time_limit=0.05)
    return reports or None


def _replay(text: str) -> object:
    document = json.loads(text)
    if isinstance(document, dict) and isinstance(document.get("replay"), dict):
        document["replay"].setdefault("data", lz.compress(str(document.pop("actions", ""))))
    return _answer(json.dumps(document))


def _mutate_replay(text: str, random: Random, seeds: Sequence[str]) -> str:
    document = json.loads(mutate_json(text, random, seeds, ("data", "puzzleId")) if random.random() < 0.2 else text)
    if isinstance(document, dict) and isinstance(document.get("actions"), str):
        actions = document["actions"].split("_3")
        argument = "".join(random.choices("0123456789abfz,-", k=random.randrange(5)))
        place = random.randrange(len(actions))
        actions[place : place + random.randrange(2)] = [random.choice("ABCDEFGGHHIJKLMNOP") + argument]
        document["actions"] = "_3".join(actions)
    return json.dumps(document)


@cache
def _pictures() -> list[dict[str, Any]]:
    return [seeds.every_mark()] * 6 + seeds.sudokupad() + seeds.fpuzzles()[:3]


def _rules(text: str) -> object:
    """Over the picture that it most likely speaks of, if any. Most texts are only read, which is far quicker."""
    puzzles = [founding.time_war(), founding.shields()]
    own = puzzles[0] if "agent" in text else puzzles[1] if "shield" in text else None
    source = json.dumps(own or _pick(_pictures(), text))
    puzzle = attempt(padcheck.load, source, offline=True, rules_text=text)
    if puzzle and any(reading.sentence and reading.constraints for reading in puzzle.readings):
        follow_source(source, rules_text=text)
    return puzzle


@cache
def _rules_words() -> list[list[str]]:
    lines = read_lines("vocabulary.txt")
    return [[word.replace("_", " ") for word in line.partition(": ")[2].split()] for line in lines]


@cache
def _coded_answers() -> list[tuple[Puzzle, Answer]]:
    shading = "\nshading:\n" + "#..#?.#../" * 9
    cases = (
        (founding.shields(), founding.SHIELDS_ANSWER + shading.replace("?", "#")),
        (founding.time_war(), founding.TIME_WAR_ANSWER),
        (seeds.every_mark(), founding.TIME_WAR_ANSWER.replace("5", ".")),
    )
    return [(puzzle := loaded(drawing), padcheck.read_answer(answer, puzzle)) for drawing, answer in cases]


def _instruction(text: str) -> object:
    codes = [(case, attempt(padcheck.solution_code, *case, text)) for case in _coded_answers()]
    for (puzzle, answer), code in codes:
        if code:
            again = padcheck.solution_code(puzzle, answer, code.notation)
            assert again.text == code.text, "the notation that is said back gives another code"
    (puzzle, answer), code = _pick(codes, text)
    if code:
        follow_answer(puzzle, answer, instruction=text, expect=_pick((code.text[::-1], code.text[1:], text), text[1:]))
    return [code for _, code in codes if code] or None


@cache
def _instruction_words() -> list[list[str]]:
    groups: dict[object, list[str]] = {}
    for language in LANGUAGES:
        for phrase, kinds in vocabulary_of(language).items():
            groups.setdefault(kinds, []).append(phrase)
    options = ("order=columns", "on=@line:green", "off=shading", "take=-3..2", "lead=%", "join=,", "sep=/", "by=0")
    return [*groups.values(), *[[*options, "+", "r1c1:r9c9", "r9c1-r1c9", "cage@r1c1", "region@r9c9", "b9"]] * 20]


def _batch(text: str) -> object:
    """Only as far as its records, whose fields are the other targets' inputs."""
    records = attempt(list, text_records(io.StringIO(text, newline=None)))
    for record in records or ():
        if record.flaw:
            require_one_line(str(record.flaw))
    return records


def _script(text: str) -> object:
    rules_text = "Lines are renbans or whispers. The wizard has lost his hat."
    return follow_source(json.dumps(seeds.every_mark()), rules_text=rules_text, script=text)


def _mutate_script(text: str, random: Random, seeds: Sequence[str]) -> str:
    # The catalogue's many names would crowd out the language's own.
    names = sorted(NAMES if random.random() < 0.3 else NAMES - set(CATALOGUE))
    return mutate_tokens(text, random, names, sorted(ATTRIBUTES), seeds)


def _by_pieces(pieces: Sequence[str]) -> Callable[..., str]:
    return lambda text, random, seeds: mutate_pieces(text, random, pieces, seeds)


def _by_words(groups: Callable[[], list[list[str]]]) -> Callable[..., str]:
    return lambda text, random, seeds: mutate_words(text, random, groups(), seeds)


def _mutate_payload(text: str, random: Random, seeds: Sequence[str]) -> str:
    place = random.randint(0, len(text))
    return text[:place] + "".join(random.choices(_BASE64, k=random.randrange(4))) + text[place + random.randrange(4) :]


_mutate_drawing = partial(mutate_json, keys=_DRAWING_KEYS)

TARGETS = {
    "lz": Target(seeds.payloads, _mutate_payload, _payload),
    "zipped": Target(seeds.zipped, _by_pieces((*"{}[],:'\"tf\\", "#0", "ce", "wp", "d2", "00ff00")), follow_source),
    "links": Target(seeds.links, _by_pieces(_LINK_PIECES), follow_source),
    "pages": Target(seeds.pages, _by_pieces(_PAGE_PIECES), _page),
    "sudokupad": Target(seeds.sudokupad, _mutate_drawing, follow_source),
    "fpuzzles": Target(seeds.fpuzzles, _mutate_drawing, follow_source),
    "sudokumaker": Target(seeds.sudokumaker, _mutate_drawing, follow_source),
    "puzzle": Target(seeds.puzzle_files, mutate_puzzle_file, follow_source),
    "embedded": Target(seeds.carrying, partial(mutate_json, keys=("rows", "givens", "solution", "margin")), _embedded),
    "answers": Target(seeds.answers, _by_pieces(_GRID_PIECES), _answer),
    "replays": Target(seeds.replays, _mutate_replay, _replay),
    "rules": Target(seeds.rules_texts, _by_words(_rules_words), _rules),
    "instructions": Target(seeds.instructions, _by_words(_instruction_words), _instruction),
    "scripts": Target(seeds.scripts, _mutate_script, _script),
    "batch": Target(seeds.batches, _by_pieces((*',;\t"\n{}[]:', "source", "answer", "id", "null", "sep=")), _batch),
}

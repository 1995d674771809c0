"""The commands and their flags."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from padcheck import __version__
from padcheck.schemas.errors import PadcheckError

_REVEAL = "show where the stored solution differs, which clues it breaks, and what lies under fog"
_EXIT_CODES = "exit codes: 0 correct, 1 incorrect, 2 bad input, 3 incomplete, 4 unverified"
_INSTRUCTION = "which digits make the code, or a file holding the puzzle's page"


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # argparse makes a formatter for each flag, and one without a width imports shutil to ask the terminal.
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=80), **options)

    def format_help(self) -> str:
        self.formatter_class = argparse.HelpFormatter
        return super().format_help()

    def _match_arguments_partial(self, actions: Sequence[argparse.Action], arg_strings_pattern: str) -> list[int]:
        """Before Python 3.12.7, a flag ahead of an optional argument made argparse take that as left out."""
        counts = super()._match_arguments_partial(actions, arg_strings_pattern)
        while counts and not counts[-1] and "O" in arg_strings_pattern:
            counts.pop()
        return counts

    def error(self, message: str) -> NoReturn:
        cause = message if len(message) < 200 else f"{message[:100]} ... {message[-90:]}"
        raise PadcheckError(f"{cause}; see `{self.prog} --help`")


def build_parser(arguments: Sequence[str] = ()) -> argparse.ArgumentParser:
    """If the arguments start with a command, the others are left out, for a quicker start."""
    parser = _Parser(
        prog="padcheck",
        description="Check a variant sudoku answer against the rules in its link, and compute its solution code.",
        epilog=_EXIT_CODES,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"padcheck {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name in [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS:
        job, add_flags = _COMMANDS[name]
        command = commands.add_parser(name, help=job, description=job, allow_abbrev=False)
        if name not in ("batch", "serve"):
            _add_source(command)
        add_flags(command)
    return parser


def _add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a link, short id, puzzle JSON or page: text, file or -")
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    _add_puzzle_flags(parser)


def _add_convert_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--to", default="json", choices=("json", "sudokupad", "fpuzzles", "svg", "text"))
    parser.add_argument("-o", "--output", metavar="FILE", help="write to this file")
    parser.add_argument("--strict", action="store_true", help="fail if the format cannot hold everything")
    _add_fog_flag(parser)


def _add_verify_flags(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXIT_CODES
    parser.add_argument("answer", metavar="ANSWER", help="the grid, or a SudokuPad replay: text, file or -")
    _add_instruction_flags(parser)
    parser.add_argument("--reveal", action="store_true", help=_REVEAL)
    _add_proof_flag(parser)
    _add_hint_flag(parser)
    parser.add_argument("--svg", metavar="FILE", help="draw the judged answer to this file")
    _add_fog_flag(parser)
    _add_last_grid_flag(parser)
    _add_time_limit(parser)


def _add_code_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("instruction", metavar="INSTRUCTION", nargs="?", help=_INSTRUCTION)
    parser.add_argument("--answer", metavar="ANSWER", help="the grid; else the stored or the unique solution")
    parser.add_argument("--expect", metavar="CODE", help="compare with this code")
    _add_last_grid_flag(parser)
    _add_time_limit(parser)


def _add_solve_flags(parser: argparse.ArgumentParser) -> None:
    _add_partial_flag(parser)
    parser.add_argument("--svg", metavar="FILE", help="draw the solution, or the first of two, to this file")
    _add_time_limit(parser)


def _add_count_flags(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "exit codes: 0 exactly one, 1 none or several, 2 bad input, 4 cannot tell"
    _add_limit(parser)
    _add_time_limit(parser, 10)


def _add_candidates_flags(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "exit codes: 0 exact, 1 no solution, 2 bad input, 4 not exact"
    parser.add_argument("--svg", metavar="FILE", help="draw them as pencil marks to this file")
    _add_time_limit(parser, 10)


def _add_lint_flags(parser: argparse.ArgumentParser) -> None:
    _add_instruction_flags(parser)
    _add_time_limit(parser)


def _add_draft_flags(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "exit codes: 0 proved, 2 bad input or no reply from the model, 4 not proved"
    parser.add_argument("-o", "--output", metavar="FILE", help="write the script to this file")
    _add_model_flags(parser)
    _add_time_limit(parser)


def _add_serve_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="(default: %(default)s)")
    parser.add_argument(
        "--allow-host", action="append", default=[], metavar="NAME", help="a further host name to answer to"
    )
    _add_environment_flags(parser)


def _add_batch_flags(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "exit codes: 0 every record has a result, 1 some have an error, 2 the run could not be made"
    parser.add_argument("file", metavar="FILE", help="JSON Lines, CSV or one link a line; - for standard input")
    parser.add_argument(
        "--task",
        choices=("verify", "convert", "solve", "lint", "count", "candidates", "code", "brief", "draft"),
        help="for every record (default: verify where there is an answer, else convert)",
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="worker processes (default: one for each core)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster that has this scheduler")
    parser.add_argument("--source", metavar="SOURCE", help="the puzzle, for each record that has none")
    parser.add_argument("--code", dest="instruction", metavar="INSTRUCTION", help="likewise, the code's instruction")
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="FIELD=NAME",
        help="the column that holds a field, as in expect=Code",
    )
    parser.add_argument("--score-by", metavar="COLUMN", help="give the scores by this column, such as entrant or model")
    parser.add_argument("-o", "--output", metavar="FILE", help="write to this new file")
    parser.add_argument("--resume", action="store_true", help="continue the file of an interrupted run")
    parser.add_argument("--to", choices=("jsonl", "csv"), help="(default: csv if -o ends in .csv, else jsonl)")
    parser.add_argument("--reveal", action="store_true", help=_REVEAL)
    _add_proof_flag(parser)
    _add_hint_flag(parser)
    _add_partial_flag(parser)
    _add_limit(parser)
    _add_model_flags(parser)
    _add_puzzle_flags(parser)
    _add_last_grid_flag(parser)
    _add_time_limit(parser)


def _add_model_flags(parser: argparse.ArgumentParser) -> None:
    flags = parser.add_argument_group("the language model that drafts; its key is taken from OPENAI_API_KEY")
    flags.add_argument("--model", metavar="NAME", help="the model to send the puzzle to")
    flags.add_argument("--base-url", metavar="URL", help="its server (default: OPENAI_BASE_URL, or else OpenAI)")
    flags.add_argument(
        "--rounds", type=int, default=4, metavar="N", help="replies at most; 0 only tries --script (default: 4)"
    )
    flags.add_argument(
        "--model-timeout", type=float, default=600, metavar="SECONDS", help="for each reply (default: 600)"
    )


def _add_proof_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-proof", dest="prove", action="store_false", help="verify without letting the solver test the reading"
    )


def _add_hint_flag(parser: argparse.ArgumentParser) -> None:
    job = "1 says how many digits are wrong, 2 in which regions, 3 in which cells"
    parser.add_argument("--hint", type=int, default=0, metavar="N", help=job)


def _add_partial_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--partial", action="store_true", help="solve the rules that were read, though some were not")


def _add_limit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--limit", type=int, default=10_000, metavar="N", help="solutions to count (default: 10000)")


def _add_time_limit(parser: argparse.ArgumentParser, seconds: int = 60) -> None:
    parser.add_argument(
        "--time-limit", type=float, default=seconds, metavar="SECONDS", help="for solving (default: %(default)s)"
    )


def _add_fog_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lift-fog", action="store_true", help="show what lies under fog")


def _add_last_grid_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--last-grid", action="store_true", help="of several grids in an answer, take the last")


def _add_instruction_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--code", dest="instruction", metavar="INSTRUCTION", help=_INSTRUCTION)
    parser.add_argument("--expect", metavar="CODE", help="compare with this code")


def _add_environment_flags(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--offline", action="store_true", help="never use the network")
    parser.add_argument("--plugin", action="append", default=[], metavar="FILE.py", help="add rules; may be repeated")


def _add_puzzle_flags(parser: argparse.ArgumentParser) -> None:
    flags = parser.add_argument_group("reading the puzzle")
    _add_environment_flags(flags)
    flags.add_argument("--refresh", action="store_true", help="fetch a short link again, though it is in the cache")
    flags.add_argument("--ignore-solution", action="store_true", help="drop the stored solution")
    flags.add_argument("--solution", metavar="ANSWER", help="use this as the stored solution")
    flags.add_argument("--rules-text", metavar="FILE", help="use this text, or this page's rules, for the link's")
    flags.add_argument("--script", metavar="SCRIPT", help="a rule script to add: text, file or -")
    flags.add_argument("--ruleset", metavar="NAME", help="apply time-war, shields or a plug-in's, whatever the wording")
    flags.add_argument(
        "--ignore-sentence", action="append", default=[], metavar="TEXT", help="declare it flavour; may be repeated"
    )


_COMMANDS: dict[str, tuple[str, Callable[[argparse.ArgumentParser], None]]] = {
    "convert": ("write the puzzle as normalized JSON, a link or a picture", _add_convert_flags),
    "verify": ("judge an answer", _add_verify_flags),
    "code": ("compute the solution code, without judging the answer", _add_code_flags),
    "explain": ("show what was made of each sentence, and list the drawing for a script's author", _add_fog_flag),
    "solve": ("find the solution and prove it unique", _add_solve_flags),
    "count": ("count the solutions", _add_count_flags),
    "candidates": ("show the digits that each cell can really hold", _add_candidates_flags),
    "lint": ("check that the puzzle is fit to publish", _add_lint_flags),
    "brief": ("print all that the author of a script needs, to paste into any chat", _add_time_limit),
    "draft": ("have a language model write the script, and prove it", _add_draft_flags),
    "batch": ("check many records, and write one line for each", _add_batch_flags),
    "serve": ("start the local web page", _add_serve_flags),
}

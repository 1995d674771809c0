"""The commands and their flags."""

import argparse
from collections.abc import Sequence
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


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="padcheck",
        description="Check a variant sudoku answer against the rules in its link, and compute its solution code.",
        epilog=_EXIT_CODES,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"padcheck {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, job: str, *, source: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=job, description=job, allow_abbrev=False)
        if source:
            sub.add_argument("source", metavar="SOURCE", help="a link, short id, puzzle JSON or page: text, file or -")
            sub.add_argument("--json", action="store_true", help="print one JSON document")
            _add_puzzle_flags(sub)
        return sub

    convert = command("convert", "write the puzzle as normalized JSON, a link or a picture")
    convert.add_argument("--to", default="json", choices=("json", "sudokupad", "fpuzzles", "svg", "text"))
    convert.add_argument("-o", "--output", metavar="FILE", help="write to this file")
    convert.add_argument("--strict", action="store_true", help="fail if the format cannot hold everything")

    verify = command("verify", "judge an answer")
    verify.epilog = _EXIT_CODES
    verify.add_argument("answer", metavar="ANSWER", help="the grid, or a SudokuPad replay: text, file or -")
    _add_code_flags(verify)
    verify.add_argument("--reveal", action="store_true", help=_REVEAL)
    _add_proof_flag(verify)
    _add_hint_flag(verify)
    verify.add_argument("--svg", metavar="FILE", help="draw the judged answer to this file")

    code = command("code", "compute the solution code, without judging the answer")
    code.add_argument("instruction", metavar="INSTRUCTION", nargs="?", help=_INSTRUCTION)
    code.add_argument("--answer", metavar="ANSWER", help="the grid; else the stored or the unique solution")
    code.add_argument("--expect", metavar="CODE", help="compare with this code")

    explain = command("explain", "show what was made of each sentence, and list the drawing for a script's author")
    for sub in (convert, verify, explain):
        sub.add_argument("--lift-fog", action="store_true", help="show what lies under fog")
    solve = command("solve", "find the solution and prove it unique")
    _add_partial_flag(solve)
    solve.add_argument("--svg", metavar="FILE", help="draw the solution, or the first of two, to this file")
    count = command("count", "count the solutions")
    count.epilog = "exit codes: 0 exactly one, 1 none or several, 2 bad input, 4 cannot tell"
    _add_limit(count)
    _add_time_limit(count, 10)
    candidates = command("candidates", "show the digits that each cell can really hold")
    candidates.epilog = "exit codes: 0 exact, 1 no solution, 2 bad input, 4 not exact"
    candidates.add_argument("--svg", metavar="FILE", help="draw them as pencil marks to this file")
    _add_time_limit(candidates, 10)
    lint = command("lint", "check that the puzzle is fit to publish")
    _add_code_flags(lint)

    brief = command("brief", "print all that the author of a script needs, to paste into any chat")
    draft = command("draft", "have a language model write the script, and prove it")
    draft.epilog = "exit codes: 0 proved, 2 bad input or no reply from the model, 4 not proved"
    draft.add_argument("-o", "--output", metavar="FILE", help="write the script to this file")
    _add_model_flags(draft)

    batch = command("batch", "check many records, and write one line for each", source=False)
    batch.epilog = "exit codes: 0 every record has a result, 1 some have an error, 2 the run could not be made"
    _add_batch_flags(batch)
    for sub in (verify, code, batch):
        sub.add_argument("--last-grid", action="store_true", help="of several grids in an answer, take the last")
    for sub in (verify, code, solve, lint, brief, draft, batch):
        _add_time_limit(sub)

    serve = command("serve", "start the local web page", source=False)
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    serve.add_argument("--port", type=int, default=8000, help="(default: %(default)s)")
    serve.add_argument(
        "--allow-host", action="append", default=[], metavar="NAME", help="a further host name to answer to"
    )
    _add_environment_flags(serve)
    return parser


def _add_batch_flags(parser: argparse.ArgumentParser) -> None:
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


def _add_code_flags(parser: argparse.ArgumentParser) -> None:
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

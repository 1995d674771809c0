"""The command line. `docs/command-line.md` describes it."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from padcheck.cli.parser import build_parser
from padcheck.cli.terminal import flush, tell
from padcheck.schemas.errors import PadcheckError

_BAD_INPUT = 2
_CRASHED = 70
_INTERRUPTED = 130
_READER_GONE = 141
_LONG_RUNNING = ("batch", "draft", "serve")
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _open_closed_streams()
    try:
        try:
            return _run(argv)
        finally:
            # Also after --help or an error. A flush that is left to Python would fail with exit code 120.
            flush()
    except PadcheckError as error:
        tell(f"padcheck: {' '.join(str(error).split())}")
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _READER_GONE
    except Exception:
        if argv is not None:
            raise
        import traceback

        # Left to itself Python would exit with 1, which a script takes for `incorrect`.
        tell(f"{traceback.format_exc()}padcheck: this is a bug in padcheck or in a plug-in; nothing was judged")
        return _CRASHED


def _run(argv: Sequence[str] | None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    args = build_parser(arguments).parse_args(arguments)
    if argv is None and args.command not in _LONG_RUNNING:
        _collect_garbage_seldom()
    from padcheck.cli import commands

    exit_code: int = getattr(commands, args.command)(args)
    return exit_code


def _open_closed_streams() -> None:
    """A caller that wants only the exit code may have closed them."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115 - open until we exit


def _collect_garbage_seldom() -> None:
    """For a short process of our own, where searching the modules as they load, and again at exit, is a waste."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)

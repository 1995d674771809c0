"""The command line. `docs/command-line.md` describes it."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from padcheck.cli.parser import build_parser
from padcheck.cli.terminal import tell
from padcheck.schemas.errors import PadcheckError

_BAD_INPUT = 2
_INTERRUPTED = 130
_READER_GONE = 141
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _collect_garbage_seldom()
    try:
        args = build_parser().parse_args(argv)
        from padcheck.cli import commands

        exit_code: int = getattr(commands, args.command)(args)
        sys.stdout.flush()
    except PadcheckError as error:
        tell(f"padcheck: {' '.join(str(error).split())}")
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes stdout once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _READER_GONE
    return exit_code


def _collect_garbage_seldom() -> None:
    """For a process of our own. Searching the modules for cycles, as they load and at exit, finds none and is slow."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)

"""What the page asks of padcheck. The server and the browser's worker both answer from here, so it needs no extra."""

import json
import traceback
from collections.abc import Callable
from pkgutil import resolve_name

from padcheck.examples import EXAMPLES
from padcheck.schemas import errors
from padcheck.schemas.messages.ways_out import for_the_page
from padcheck.schemas.puzzle.model import SCHEMA_VERSION
from padcheck.web.page.items import Reply
from padcheck.web.page.request import Request

# They are imported when first called, since the browser's Python is slow to do it.
_FUNCTIONS = {
    "open": "view:view",
    "read": "brought:read",
    **{name: f"checking:{name}" for name in ("check", "hint", "message", "prove")},
    **{name: f"setting:{name}" for name in ("count", "candidates", "lint", "export")},
    **{name: f"scripts:{name}" for name in ("script", "reply", "trial", "brief")},
}
CALLS = frozenset(("examples", *_FUNCTIONS))
SLOW_CALLS = frozenset(("prove", "count", "candidates", "lint", "trial", "brief"))


def answer(name: str, request: Request) -> Reply:
    """Bad input gets the document of a failure."""
    if name == "examples":
        return {"examples": [example._asdict() for example in EXAMPLES]}
    call: Callable[[Request], Reply] = resolve_name(f"padcheck.web.page.{_FUNCTIONS[name]}")
    try:
        return call(request)
    except errors.PadcheckError as error:
        return failure_document(for_the_page(str(error)), type_of(error), error.stage)


def respond(name: str, body: str) -> str:
    """JSON in and JSON out, for the browser, where there is no network and nobody to catch an error."""
    try:
        reply = answer(name, Request(**json.loads(body), offline=True))
    except Exception:
        traceback.print_exc()
        reply = failure_document("padcheck failed, which is a bug; please report it", "InternalError", "system")
    return json.dumps(reply, separators=(",", ":"))


def failure_document(message: str, kind: str, stage: str) -> Reply:
    return {"schema_version": SCHEMA_VERSION, "error": {"type": kind, "stage": stage, "message": message}}


def type_of(error: errors.PadcheckError) -> str:
    """The name of its public class."""
    return next(base.__name__ for base in type(error).__mro__ if base.__module__ == errors.__name__)

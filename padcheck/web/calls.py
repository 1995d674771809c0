"""What the page asks of padcheck. The server and the browser's worker both answer from here, so it needs no extra."""

import json
import traceback
from collections.abc import Callable
from typing import Any

from padcheck import api
from padcheck.examples import EXAMPLES
from padcheck.schemas import errors
from padcheck.schemas.puzzle import SCHEMA_VERSION
from padcheck.web.request import Opened, Request

Reply = dict[str, Any]
SECONDS = 30.0

CALLS: dict[str, Callable[[Opened], Reply]] = {
    "examples": lambda _: {"examples": [example._asdict() for example in EXAMPLES]},
    "open": lambda it: {"title": it.puzzle.title},
    "check": lambda it: api.verify(it.puzzle, it.request.answer, time_limit=SECONDS).to_json(),
    "count": lambda it: api.count(it.puzzle, time_limit=SECONDS).to_json(),
}


def respond(name: str, body: str) -> str:
    """JSON in and JSON out, for the browser, where there is no network and nobody to catch an error."""
    try:
        reply = CALLS[name](Opened(Request(**json.loads(body)), offline=True))
    except errors.PadcheckError as error:
        reply = refusal(error)
    except Exception:
        traceback.print_exc()
        reply = failure("padcheck failed, which is a bug; please report it", "InternalError", "system")
    return json.dumps(reply, separators=(",", ":"))


def failure(message: str, kind: str, stage: str) -> Reply:
    return {"schema_version": SCHEMA_VERSION, "error": {"type": kind, "stage": stage, "message": message}}


def refusal(error: errors.PadcheckError) -> Reply:
    kind = next(base.__name__ for base in type(error).__mro__ if base.__module__ == errors.__name__)
    return failure(str(error), kind, error.stage)

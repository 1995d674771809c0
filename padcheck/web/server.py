"""`padcheck serve`: the page and its API, put together and run."""

import contextlib
import socket
import sys
from collections.abc import Iterable
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp

from padcheck.registry import build_registry
from padcheck.schemas import errors
from padcheck.schemas.messages.text import printable, quoted
from padcheck.schemas.puzzle.model import SCHEMA_VERSION
from padcheck.web.calls import type_of
from padcheck.web.guard import Guard, failure
from padcheck.web.openapi import with_response_schemas
from padcheck.web.routes import api_routes

_STATIC = Path(__file__).with_name("static")
# Spelled out because Windows may have it in its registry that a .js file is plain text.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_MAX_CONNECTIONS = 256


def serve(
    host: str = "127.0.0.1",
    port: int = 8000,
    *,
    offline: bool = False,
    plugins: Iterable[str] = (),
    allowed_hosts: Iterable[str] = (),
) -> None:
    """Run until Ctrl-C. Port 0 takes any that is free. `allowed_hosts` are further names to answer to."""
    app = create_app(offline=offline, plugins=plugins, allowed_hosts=[host, *allowed_hosts])
    with _listen(host, port) as listener, contextlib.suppress(KeyboardInterrupt):
        address = f"[{host}]" if ":" in host else host
        print(f"padcheck is at http://{address}:{listener.getsockname()[1]}/ (Ctrl-C stops it)", file=sys.stderr)
        config = uvicorn.Config(
            app, log_level="warning", lifespan="off", ws="none", server_header=False, limit_concurrency=_MAX_CONNECTIONS
        )
        uvicorn.Server(config).run([listener])


def create_app(*, offline: bool = False, plugins: Iterable[str] = (), allowed_hosts: Iterable[str] = ()) -> ASGIApp:
    plugins = tuple(plugins)
    build_registry(plugins)  # A broken plug-in should stop the start, not fail every request.
    app = FastAPI(
        title="padcheck",
        summary="Check variant sudoku answers against their rules.",
        version=str(SCHEMA_VERSION),
        # FastAPI's own documentation pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={
            errors.PadcheckError: _refused,
            RequestValidationError: _malformed,
            HTTPException: _unknown,
            Exception: _crashed,
        },
    )
    app.include_router(api_routes(offline=offline, plugins=plugins))
    files = {path.name: path for path in _STATIC.iterdir() if path.suffix in _MEDIA_TYPES}

    @app.get("/static/{name}", include_in_schema=False)
    def static(name: str) -> Response:
        if name not in files:
            raise HTTPException(404)
        return Response(files[name].read_bytes(), media_type=_MEDIA_TYPES[files[name].suffix])

    @app.get("/", include_in_schema=False)
    def page() -> Response:
        return static("index.html")

    app.openapi_schema = with_response_schemas(app.openapi())
    return Guard(app, allowed_hosts)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError, TypeError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise errors.SystemFault(
            printable(f"cannot listen on {host} port {port}: {cause}; choose another --host or --port")
        ) from None


async def _refused(request: Request, error: errors.PadcheckError) -> Response:
    report = error.report or error.lint if isinstance(error, errors.InstructionError) else None
    verdict = {"report": report.to_json()} if report else {}
    return failure(
        502 if error.stage == "system" else 422, str(error), kind=type_of(error), stage=error.stage, **verdict
    )


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    field = ".".join(part for part in first["loc"][1:] if isinstance(part, str))
    return failure(400, f"{quoted(field) if field else 'the body'}: {first['msg']}; see /openapi.json")


async def _unknown(request: Request, error: HTTPException) -> Response:
    response = failure(error.status_code, f"{error.detail}; see /openapi.json")
    response.headers.update(error.headers or {})
    return response


async def _crashed(request: Request, error: Exception) -> Response:
    message = "padcheck failed, which is a bug; please report it with the server's log"
    return failure(500, message, kind="InternalError", stage="system")

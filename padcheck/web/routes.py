"""The JSON API: the command line's documents, over HTTP."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, HTTPException, Request

from padcheck import api
from padcheck.converter.export.by_format import export_with_losses
from padcheck.converter.render.board_view import BoardView
from padcheck.converter.render.svg import render_svg
from padcheck.documents import brief_document, code_document
from padcheck.drafting.rounds import Drafting
from padcheck.drafting.trial import Subject, first_script
from padcheck.examples import EXAMPLES
from padcheck.schemas.errors import AnswerError, InstructionError
from padcheck.schemas.puzzle.geometry import cell_names
from padcheck.schemas.puzzle.model import SCHEMA_VERSION, Puzzle
from padcheck.schemas.record import replace
from padcheck.spoilers import HELD_BACK, without_ending
from padcheck.web import calls
from padcheck.web.bodies import (
    AnswerBody,
    CodeBody,
    ConvertBody,
    CountBody,
    LintBody,
    PictureBody,
    PuzzleBody,
    SolveBody,
    TimedBody,
    VerifyBody,
)
from padcheck.web.guard import Document
from padcheck.web.openapi import returning
from padcheck.web.page import request as page
from padcheck.web.threads import Threads

_SOLVES_AT_ONCE = 4
_VERDICTS_AT_ONCE = 40


def _held_back(whole: Puzzle, sent: Puzzle) -> list[str]:
    lacks = {
        "stored solution": whole.solution != sent.solution,
        "completion message": whole.completion_message != sent.completion_message,
    }
    return [f"{HELD_BACK}the {name}, since reveal is not set" for name, is_lacking in lacks.items() if is_lacking]


def api_routes(*, offline: bool, plugins: Sequence[str]) -> APIRouter:
    router = APIRouter(prefix="/api")
    solvers, judges = Threads(_SOLVES_AT_ONCE, "padcheck-solve"), Threads(_VERDICTS_AT_ONCE, "padcheck-verify")

    def reading(body: PuzzleBody) -> dict[str, Any]:
        fields = {"ignore_solution", "solution", "rules_text", "ruleset", "ignore_sentences"}
        return body.model_dump(include=fields) | {"offline": offline, "plugins": plugins}

    def load(body: PuzzleBody) -> Puzzle:
        """A script can take seconds, so call this only on a thread: in a plain route, or through `Threads`."""
        return api.load(body.source, script=body.script, **reading(body))

    @router.post("/convert", responses=returning("puzzle", "export"))
    def convert(body: ConvertBody) -> Document:
        """The normalized puzzle, or an export with what it loses.

        Without `reveal`, neither holds the stored solution or the completion message, and its `warnings` or
        `losses` say so.
        """
        whole = load(body)
        puzzle = whole if body.reveal else without_ending(whole)
        held = _held_back(whole, puzzle)
        if body.to == "json":
            return Document(replace(puzzle, warnings=(*puzzle.warnings, *held)).to_json())
        text, losses = export_with_losses(puzzle, body.to, strict=body.strict, lift_fog=body.lift_fog)
        if body.to not in ("svg", "text"):
            losses = (*losses, *held)
        return Document({"schema_version": SCHEMA_VERSION, "format": body.to, "text": text, "losses": losses})

    @router.post("/verify", responses=returning("report"))
    async def verify(body: VerifyBody, request: Request) -> Document:
        """The verdict on an answer, and its code. The status is 200 whatever the verdict."""

        def judge() -> dict[str, Any]:
            try:
                report = api.verify(
                    load(body),
                    body.answer,
                    instruction=body.code,
                    expect=body.expect,
                    reveal=body.reveal,
                    lift_fog=body.lift_fog,
                    prove=body.prove,
                    hint=body.hint,
                    last_grid=body.last_grid,
                    time_limit=body.time_limit,
                )
            except InstructionError as error:
                if error.report and not body.reveal:
                    error.report = replace(error.report, completion_message="")
                raise
            return (report if body.reveal else replace(report, completion_message="")).to_json()

        return await judges.answer(request, judge)

    @router.post("/code", responses=returning("code"))
    async def code(body: CodeBody, request: Request) -> Document:
        """The solution code, read off an answer without judging it."""
        if body.answer is None and not body.reveal:
            raise AnswerError("there is no answer to read the code off; give one, or set reveal to use the solution")

        def read_code() -> dict[str, Any]:
            puzzle = load(body)
            found, answer = api.code_and_answer(
                puzzle, body.answer, body.instruction, time_limit=body.time_limit, last_grid=body.last_grid
            )
            return code_document(puzzle, answer, found, body.expect)

        return await solvers.answer(request, read_code)

    @router.post("/solve", responses=returning("solve"))
    async def solve(body: SolveBody, request: Request) -> Document:
        """The puzzle's solutions, found by its rules alone."""
        return await solvers.answer(
            request, lambda: api.solve(load(body), partial=body.partial, time_limit=body.time_limit).to_json()
        )

    @router.post("/count", responses=returning("count"))
    async def count(body: CountBody, request: Request) -> Document:
        """How many solutions the rules have, up to the limit."""
        return await solvers.answer(
            request, lambda: api.count(load(body), limit=body.limit, time_limit=body.time_limit).to_json()
        )

    @router.post("/candidates", responses=returning("candidates"))
    async def candidates(body: TimedBody, request: Request) -> Document:
        """The digits that each cell can really hold. This is for setters: of a finished puzzle, it is the solution."""
        return await solvers.answer(request, lambda: api.candidates(load(body), body.time_limit).to_json())

    @router.post("/lint", responses=returning("lint"))
    async def lint(body: LintBody, request: Request) -> Document:
        """Whether the puzzle is fit to publish. This is for setters, and tells the solution and its code."""

        def find_faults() -> dict[str, Any]:
            report = api.lint(load(body), instruction=body.code, expect=body.expect, time_limit=body.time_limit)
            return report.to_json()

        return await solvers.answer(request, find_faults)

    # There is no route for `draft`: no request may make the server send a puzzle, or spend its owner's key.
    @router.post("/brief", responses=returning("brief"))
    async def brief(body: TimedBody, request: Request) -> Document:
        """All that the author of a script needs, with what lies under fog. With a script, what is wrong with it too."""

        def write_brief() -> dict[str, Any]:
            script = first_script(api.load(body.source, **reading(body)), body.script)
            return brief_document(Drafting(Subject(body.source, body.time_limit, **reading(body)), script).brief)

        return await solvers.answer(request, write_brief)

    @router.post("/page/{name}", include_in_schema=False)
    async def page_call(name: str, body: page.Fields, request: Request) -> Document:
        """These serve the page alone, and change with it."""
        if name not in calls.CALLS:
            raise HTTPException(404)
        asked = page.Request(**vars(body), offline=offline, plugins=tuple(plugins))
        return await (solvers if name in calls.SLOW_CALLS else judges).answer(
            request, lambda: calls.answer(name, asked)
        )

    # These three are in no schema, but programs may have found them.

    @router.post("/picture", include_in_schema=False)
    def picture(body: PictureBody) -> Document:
        puzzle = load(body)
        return Document(
            {
                "svg": render_svg(puzzle, lift_fog=body.lift_fog),
                "fogged": cell_names(sorted(BoardView(puzzle, lift_fog=body.lift_fog).fogged)),
                "has_completion_message": bool(puzzle.completion_message),
            }
        )

    @router.post("/answer", include_in_schema=False)
    def answer(body: AnswerBody) -> Document:
        return Document(api.read_answer(body.answer, load(body), last_grid=body.last_grid).to_json())

    @router.get("/examples", include_in_schema=False)
    def examples() -> Document:
        return Document([example._asdict() for example in EXAMPLES])

    return router

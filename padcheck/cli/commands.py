"""One function for each command. Each returns the exit code."""

from __future__ import annotations

import os
from argparse import Namespace
from typing import TYPE_CHECKING, Any

from padcheck import api
from padcheck.cli import printing
from padcheck.cli.arguments import resolve_texts
from padcheck.cli.terminal import say_json, tell, write, write_document
from padcheck.documents import brief_document, code_document, explain_document
from padcheck.files import write_file
from padcheck.schemas.errors import InstructionError, PadcheckError, SystemFault
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.spoilers import warnings_shown

if TYPE_CHECKING:
    from padcheck.drafting.rounds import Drafting
    from padcheck.drafting.saving import ScriptFile
    from padcheck.drafting.trial import Subject

_FOR_SETTERS = ("solve", "candidates", "lint", "brief", "draft")


def convert(args: Namespace) -> int:
    from padcheck.converter.export.by_format import export_with_losses

    if args.json and args.to != "json":
        raise PadcheckError(f"--json and --to {args.to} ask for different formats; give one of them")
    puzzle = _load(args)
    text, losses = export_with_losses(puzzle, args.to, strict=args.strict, lift_fog=args.lift_fog)
    for loss in losses:
        tell(f"lost in the export: {loss}")
    if args.output and args.output != "-":
        write_file(args.output, text.rstrip("\n") + "\n")
    elif args.to == "text":
        write(printing.grid(puzzle, lift_fog=args.lift_fog))
    else:
        write_document(text.rstrip("\n"))
    return 0


def verify(args: Namespace) -> int:
    _check_svg(args, "verdict")
    puzzle = _load(args)
    refusal = None
    try:
        report = api.verify(
            puzzle,
            args.answer,
            instruction=args.instruction,
            expect=args.expect,
            reveal=args.reveal,
            lift_fog=args.lift_fog,
            prove=args.prove,
            hint=args.hint,
            last_grid=args.last_grid,
            time_limit=args.time_limit,
        )
    except InstructionError as error:
        if not error.report:
            raise
        report, refusal = error.report, error
    told = warnings_shown(puzzle, lift_fog=_lifts_fog(args))
    for warning in report.warnings:
        if warning not in told:
            tell(f"warning: {warning}")
    if args.svg:
        from padcheck.converter.render.svg import render_svg

        write_file(args.svg, render_svg(puzzle, report))
    if args.json:
        say_json(report.to_json())
    else:
        printing.report(report)
    if refusal:
        raise refusal
    return report.exit_code


def code(args: Namespace) -> int:
    puzzle = _load(args)
    found, answer = api.code_and_answer(
        puzzle, args.answer, args.instruction, time_limit=args.time_limit, last_grid=args.last_grid
    )
    for note in answer.notes:
        tell(f"warning: {note}")
    document = code_document(puzzle, answer, found, args.expect)
    if args.json:
        say_json(document)
    else:
        # A grid that the user did not give would spoil the puzzle beyond the code that was asked for.
        printing.code(puzzle, answer if args.answer is not None else None, found, document["mismatch"])
    return 1 if document["mismatch"] else 0


def explain(args: Namespace) -> int:
    puzzle = _load(args)
    if args.json:
        say_json(explain_document(puzzle, lift_fog=args.lift_fog))
    else:
        printing.explanation(puzzle, lift_fog=args.lift_fog)
    return 0


def solve(args: Namespace) -> int:
    _check_svg(args, "result")
    puzzle = _load(args)
    result = api.solve(puzzle, partial=args.partial, time_limit=args.time_limit)
    if args.svg and result.answers:
        from padcheck.converter.render.svg import render_svg

        write_file(args.svg, render_svg(puzzle, answer=result.answers[0], lift_fog=True))
    elif args.svg:
        tell("no solution was found, so no picture was written")
    if args.json:
        say_json(result.to_json())
    else:
        printing.solutions(puzzle, result)
    return result.exit_code


def count(args: Namespace) -> int:
    puzzle = _load(args)
    result = api.count(puzzle, limit=args.limit, time_limit=args.time_limit)
    if args.json:
        say_json(result.to_json())
    else:
        printing.count(puzzle, result)
    return result.exit_code


def candidates(args: Namespace) -> int:
    _check_svg(args, "result")
    puzzle = _load(args)
    result = api.candidates(puzzle, time_limit=args.time_limit)
    if args.svg:
        from padcheck.converter.render.svg import render_svg

        write_file(args.svg, render_svg(puzzle, candidates=result.digits))
    if args.json:
        say_json(result.to_json())
    else:
        printing.candidates(puzzle, result)
    return result.exit_code


def lint(args: Namespace) -> int:
    puzzle = _load(args)
    report, refusal = api.lint_despite_instruction(
        puzzle, instruction=args.instruction, expect=args.expect, time_limit=args.time_limit
    )
    if args.json:
        say_json(report.to_json())
    else:
        printing.findings(report)
    if refusal:
        raise refusal
    return report.exit_code


def brief(args: Namespace) -> int:
    from padcheck.drafting.rounds import Drafting

    text = Drafting(*_subject(args)).brief
    if args.json:
        say_json(brief_document(text))
    else:
        write_document(text)
    return 0


def draft(args: Namespace) -> int:
    from padcheck.drafting.chat import chat_with
    from padcheck.drafting.rounds import Drafting, checked_rounds
    from padcheck.drafting.saving import ScriptFile
    from padcheck.drafting.trial import Stage

    rounds, output = checked_rounds(args.rounds), None if args.output == "-" else args.output
    chat = chat_with(args.model, args.base_url, args.model_timeout, offline=args.offline) if rounds else None
    if output and all(map(os.path.isfile, (output, args.source))) and os.path.samefile(output, args.source):
        raise PadcheckError("the script would be written over the puzzle; give -o another file")
    subject, script = _subject(args)
    file = ScriptFile(output, subject) if output else None
    drafting = Drafting(subject, script, chat.model if chat else "")
    if file and chat and (held := file.held()) and held.stage == Stage.PROVED:
        drafting.trials.append(held)
    try:
        if chat and drafting.best.stage != Stage.PROVED:
            tell(chat.notice("the puzzle"))
            drafting.run(chat.ask, rounds, tell)
    except KeyboardInterrupt:
        # What was paid for is kept.
        if drafting.best.script:
            _give_draft(drafting, file, as_json=args.json)
        raise
    return _give_draft(drafting, file, as_json=args.json)


def _give_draft(drafting: Drafting, file: ScriptFile | None, *, as_json: bool) -> int:
    result, is_saved = drafting.result(), False
    if result.rounds:
        used = f"{result.tokens[0]} sent and {result.tokens[1]} received" if result.tokens else "not told by the server"
        tell(f"tokens: {used}")
    try:
        if file and result.script:
            is_saved, remark = file.save(drafting.best)
            tell(remark)
    finally:
        if as_json:
            say_json(result.to_json())
        else:
            printing.draft(result, with_script=not is_saved)
    return result.exit_code


def batch(args: Namespace) -> int:
    from padcheck.batching.command import run_file
    from padcheck.batching.options import Options, absolute
    from padcheck.batching.records import layout_of

    if args.file == "-" and "-" in (args.rules_text, args.script, args.source, args.instruction, args.solution):
        raise PadcheckError("only one argument can be `-`; give the others as files")
    output = None if args.output == "-" else args.output
    texts = resolve_texts(vars(args))
    columns = {field: column for field, _, column in (pair.partition("=") for pair in args.column)}
    layout = layout_of(
        {field: texts.get(field) for field in ("source", "instruction", "solution")}, columns, args.score_by
    )
    options = Options(
        form=args.to or ("csv" if output and output.lower().endswith(".csv") else "jsonl"),
        task=args.task,
        hint=args.hint,
        is_contest=args.source is not None,
        time_limit=args.time_limit,
        reveal=args.reveal,
        prove=args.prove,
        last_grid=args.last_grid,
        partial=args.partial,
        limit=args.limit,
        ignore_solution=args.ignore_solution,
        offline=args.offline,
        refresh=args.refresh,
        rules_text=texts.get("rules_text"),
        script=texts.get("script"),
        ruleset=args.ruleset,
        ignore_sentences=tuple(args.ignore_sentence),
        plugins=absolute(args.plugin),
    ).with_model(args.model, args.base_url, args.rounds, args.model_timeout)
    return run_file(
        args.file, output, options, layout, jobs=args.jobs, scheduler=args.scheduler, resume=args.resume, tell=tell
    )


def serve(args: Namespace) -> int:
    from importlib.util import find_spec

    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise SystemFault('the web page needs the web extra; in padcheck\'s folder, run: pip install ".[web]"')
    from padcheck.web.server import serve

    serve(args.host, args.port, offline=args.offline, plugins=args.plugin, allowed_hosts=args.allow_host)
    return 0


def _check_svg(args: Namespace, output: str) -> None:
    if args.svg == "-":
        raise PadcheckError(f"the {output} goes to standard output, so the picture cannot; give --svg a file")


def _load(args: Namespace) -> Puzzle:
    """The puzzle. On the way, each argument that names a file becomes that file's text."""
    vars(args).update(resolve_texts(vars(args)))
    return _warned(api.load(args.source, refresh=args.refresh, script=args.script, **_reading(args)), args)


def _subject(args: Namespace) -> tuple[Subject, str]:
    """With the script to start from. A mistake in that is for its author to mend, and so is no bad input."""
    from padcheck.drafting.trial import Subject, first_script

    vars(args).update(resolve_texts(vars(args)))
    puzzle = _warned(api.load(args.source, refresh=args.refresh, **_reading(args)), args)
    return Subject(args.source, args.time_limit, **_reading(args)), first_script(puzzle, args.script)


def _reading(args: Namespace) -> dict[str, Any]:
    same = ("ignore_solution", "offline", "solution", "rules_text", "ruleset")
    return {name: vars(args)[name] for name in same} | {
        "ignore_sentences": args.ignore_sentence,
        "plugins": args.plugin,
    }


def _lifts_fog(args: Namespace) -> bool:
    is_export = args.command == "convert" and args.to not in ("svg", "text")
    return is_export or args.command in _FOR_SETTERS or any(map(vars(args).get, ("lift_fog", "reveal")))


def _warned(puzzle: Puzzle, args: Namespace) -> Puzzle:
    for warning in warnings_shown(puzzle, lift_fog=_lifts_fog(args)):
        tell(f"warning: {warning}")
    return puzzle

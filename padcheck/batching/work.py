"""What a worker does with one record. A job brings all that it needs, so any executor can run it."""

import pickle
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, NamedTuple

from padcheck import api
from padcheck.batching.options import AUTHORING, Options
from padcheck.batching.puzzle_cache import CachedPuzzle
from padcheck.batching.records import Record, digest
from padcheck.batching.results import Failure, Label, OutputLine, Result, failure_of, output_line
from padcheck.converter.answers.wrapping import in_plain_signs
from padcheck.documents import brief_document, code_document
from padcheck.schemas.errors import AnswerError, InstructionError, SystemFault
from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.verifier.verdict.breaks import has_full_solution
from padcheck.verifier.verdict.proving import TimeLimit, awaits_proof, proof_of, solved_once

GRACE = 10.0
"""Seconds that a record may take beside the solver's."""
_FETCH_ALLOWANCE = 120.0
_CODE_OUTCOMES = {True: "matches", False: "differs", None: "computed"}
_LINT_OUTCOMES = {0: "fit", 1: "unfit", 4: "doubtful"}


class Job(NamedTuple):
    """`puzzle` is there if it has been read before. The puzzle's other jobs wait for one that is `leading`.

    Only a job that is `fetching` may use the network, and it does nothing but read the puzzle.
    """

    options: Options
    label: Label
    record: Record
    puzzle: CachedPuzzle | None = None
    fetching: bool = False
    leading: bool = False

    @property
    def allowance(self) -> float:
        """Seconds after which the job counts as stuck."""
        if self.fetching and not self.options.offline:
            return GRACE + _FETCH_ALLOWANCE
        trial = GRACE + min(self.options.time_limit, 1e5)
        return trial + (self.options.rounds * (trial + self.options.chat.longest_wait) if self.options.chat else 0)


class Reply(NamedTuple):
    """`puzzle` is there if the job learned something of it. With neither, the puzzle has to be fetched."""

    line: OutputLine | None = None
    puzzle: CachedPuzzle | None = None


def run_job(job: Job) -> Reply:
    if job.puzzle is not None:
        puzzle = _unpickled(job.puzzle.data)
    else:
        try:
            puzzle = _load(job)
        except Exception as error:
            if isinstance(error, SystemFault) and not (job.fetching or job.options.offline):
                return Reply()
            puzzle = failure_of(error)
    line = None if job.fetching else _line(job, _attempt(job, puzzle))
    searches = _searches_to_share(job, puzzle) if isinstance(puzzle, Puzzle) and job.leading else []
    unproved = bool(searches) and not job.puzzle
    for search in searches if job.puzzle else ():
        # This answer needed no proof, as it was unreadable perhaps, but others are waiting. A failure will meet them.
        with suppress(Exception):
            search(TimeLimit(job.options.time_limit))
    return Reply(line, CachedPuzzle(pickle.dumps(puzzle, pickle.HIGHEST_PROTOCOL), unproved) if job.leading else None)


def _searches_to_share(job: Job, puzzle: Puzzle) -> list[Callable[[TimeLimit], object]]:
    """What the puzzle's later records may need of the solver, and the puzzle does not yet carry."""
    options, task = job.options, job.label.task
    searches: list[Callable[[TimeLimit], object]] = []
    if options.prove and options.task != "code" and awaits_proof(puzzle):
        searches.append(partial(proof_of, puzzle))
    needs_solution = (task == "code" and job.record.answer is None) or (options.hint and options.prove)
    if needs_solution and not (puzzle.searches or has_full_solution(puzzle)):
        searches.append(partial(solved_once, puzzle))
    return searches


def _line(job: Job, found: Result | Failure) -> OutputLine:
    return output_line(job.label, found, job.options.form, job.options.own_columns)


def failed(job: Job, failure: Failure) -> Reply:
    """The reply for a job that gave none."""
    if job.fetching:
        return Reply(puzzle=CachedPuzzle(pickle.dumps(failure)))
    return Reply(_line(job, failure))


def stuck(job: Job) -> Reply:
    message = f"time-out: the record was given up after {job.allowance:g} s; raise --time-limit, or check it alone"
    return failed(job, failure_of(SystemFault(message)))


@lru_cache(maxsize=8)
def _unpickled(data: bytes) -> Puzzle | Failure:
    puzzle: Puzzle | Failure = pickle.loads(data)
    return puzzle


def _load(job: Job) -> Puzzle:
    # To an author, a script is only a first attempt, and may have mistakes.
    script = None if job.label.task in AUTHORING else _script(job)
    return api.load(job.record.source, refresh=job.options.refresh, script=script, **_reading(job))


def _script(job: Job) -> str | None:
    return job.options.script if job.record.script is None else job.record.script


def _reading(job: Job) -> dict[str, Any]:
    same = ("ignore_solution", "rules_text", "ruleset", "ignore_sentences", "plugins")
    own = {"offline": job.options.offline or not job.fetching, "solution": job.record.solution}
    return {name: getattr(job.options, name) for name in same} | own


def _author(job: Job, puzzle: Puzzle) -> Result:
    from padcheck.batching.replies import KeptReplies
    from padcheck.drafting.rounds import Drafting
    from padcheck.drafting.trial import Subject, first_script

    options, record, chat = job.options, job.record, job.options.chat
    subject, script = Subject(record.source, options.time_limit, **_reading(job)), first_script(puzzle, _script(job))
    drafting = Drafting(subject, script, chat.model if chat else "")
    if job.label.task == "brief":
        return Result("briefed", 0, brief_document(drafting.brief), puzzle)
    if chat:
        name = digest(chat.model, record.source, record.solution, script, options.rules_text).hex()
        drafting.run(KeptReplies(chat, options.replies, name).ask, options.rounds, lambda line: None)
    result = drafting.result()
    if result.failure:
        # As an error it is tried again by --resume, from the replies so far.
        raise SystemFault(result.reason)
    return Result(result.outcome, result.exit_code, result.to_json(), puzzle)


def _attempt(job: Job, puzzle: Puzzle | Failure) -> Result | Failure:
    if isinstance(puzzle, Failure):
        return puzzle
    try:
        if job.label.task in AUTHORING:
            return _author(job, puzzle)
        return _perform(job.label.task, puzzle, job.record, job.options)
    except Exception as error:
        return failure_of(error)


def _verified(puzzle: Puzzle, answer: str, record: Record, options: Options) -> Result:
    failure = None
    try:
        report = api.verify(
            puzzle,
            answer,
            instruction=record.instruction,
            expect=record.expect,
            reveal=options.reveal,
            prove=options.prove,
            hint=options.hint,
            last_grid=options.last_grid,
            time_limit=options.time_limit,
        )
    except InstructionError as error:
        if not error.report:
            raise
        report, failure = error.report, failure_of(error)
    return Result(report.verdict.value, report.exit_code, report.to_json(), puzzle, str(report.hint or ""), failure)


def _perform(task: str, puzzle: Puzzle, record: Record, options: Options) -> Result:
    limit = options.time_limit
    record = record._replace(expect=record.expect and in_plain_signs(record.expect))
    if task == "convert":
        return Result("understood" if puzzle.understood else "not_understood", 0, puzzle.to_json(), puzzle)
    if task == "verify":
        if record.answer is None:
            raise AnswerError("the record has no answer; give the grid in the field `answer`")
        return _verified(puzzle, record.answer, record, options)
    if task == "code":
        if options.task is None and options.prove and awaits_proof(puzzle):
            # Grids among the records will need the proof. It yields the solution too, but not the other way round.
            proof_of(puzzle, TimeLimit(limit))
        code, answer = api.code_and_answer(
            puzzle, record.answer, record.instruction, time_limit=limit, last_grid=options.last_grid
        )
        document = code_document(puzzle, answer, code, record.expect)
        outcome = _CODE_OUTCOMES[document["matches"]]
        return Result(outcome, int(outcome == "differs"), document, puzzle)
    if task == "candidates":
        found = api.candidates(puzzle, limit)
        remark = f"open: {listed(found.open_cells)}" if found.open_cells else ""
        return Result(found.outcome, found.exit_code, found.to_json(), puzzle, remark)
    if task == "count":
        counted = api.count(puzzle, limit=options.limit, time_limit=limit)
        return Result(counted.status.value, counted.exit_code, counted.to_json(), puzzle)

    start = time.monotonic()
    if task == "solve":
        solved = api.solve(puzzle, partial=options.partial, time_limit=limit)
        result = Result(solved.status.value, solved.exit_code, solved.to_json(), puzzle)
    else:
        linted, refusal = api.lint_despite_instruction(
            puzzle, instruction=record.instruction, expect=record.expect, time_limit=limit
        )
        solved = linted.solved
        result = Result(_LINT_OUTCOMES[linted.exit_code], linted.exit_code, linted.to_json(), puzzle)
        if refusal:
            return result._replace(failure=failure_of(refusal))
    if solved.status == "unknown" and result.outcome != "unfit" and time.monotonic() - start >= limit:
        raise SystemFault(f"time-out: the solver did not finish in {limit:g} s; raise --time-limit")
    return result

"""The loop: ask for a script, try it, and tell the model what was wrong."""

from collections.abc import Callable, Sequence

from padcheck.drafting.brief import brief_of
from padcheck.drafting.chat import ContextFull, Message, Reply
from padcheck.drafting.trial import Stage, Subject, Trial
from padcheck.schemas.errors import PadcheckError, SystemFault
from padcheck.schemas.messages.text import counted, printable, quoted
from padcheck.schemas.puzzle.script import DRAFTED, is_drafted
from padcheck.schemas.results.drafting import DraftResult
from padcheck.verifier.script.chat_replies import script_in
from padcheck.verifier.script.syntax import tidied

ROUNDS = 4
_MOST_ROUNDS = 20
_LONGEST_ECHO = 20_000
# No tokenizer comes near this on a brief, so a lower count means that the server has cut it.
_MOST_CHARACTERS_IN_A_TOKEN = 6

Ask = Callable[[Sequence[Message], Callable[[str], None]], Reply]


def checked_rounds(rounds: object) -> int:
    if type(rounds) is not int or not 0 <= rounds <= _MOST_ROUNDS:
        raise PadcheckError(f"the rounds must be a whole number from 0 to {_MOST_ROUNDS}, not {quoted(str(rounds))}")
    return rounds


def drafted_script(reply: str, model: str = "") -> str:
    """The script in a model's reply, marked as a model's work. It is empty if the reply is."""
    lines = printable(tidied(script_in(reply))).strip("\n").split("\n")
    script = "\n".join(line.rstrip() for line in lines if not is_drafted(line)).strip("\n")
    name = f", {quoted(model)}" if model else ""
    return script and f"{DRAFTED}{name}. Check it against the rules.\n{script}\n"


class Drafting:
    """One puzzle's attempts. The first is the script that it has already, or none."""

    def __init__(self, subject: Subject, script: str = "", model: str = "") -> None:
        self._subject, self._model = subject, model
        self._brief = brief_of(subject.unscripted)
        self.trials = [subject.trial(script)]
        self._replies: list[Reply] = []
        self._failure = ""

    @property
    def best(self) -> Trial:
        """Of equals, the latest. Any script is more of a start than none."""
        return max(reversed(self.trials), key=lambda it: (it.stage == Stage.PROVED, bool(it.script), it.rank))

    @property
    def brief(self) -> str:
        """With the first attempt, and what is wrong with it."""
        first = self.trials[0]
        if first.script:
            return printable(f"{self._brief}\n\n# The script so far\n\n{_fenced(first.script)}\n\n{_feedback(first)}")
        # What is unclaimed is in the brief already.
        telling = first.faults and (first.stage == Stage.WRONG or self._subject.unscripted.understood)
        return printable(f"{self._brief}\n\nSo far, {first.faults[0]}.") if telling else self._brief

    def run(self, ask: Ask, rounds: int, tell: Callable[[str], None]) -> None:
        """Raises SystemFault if the server fails before its first reply."""
        for number in range(1, rounds + 1):
            if self.best.stage == Stage.PROVED:
                return
            try:
                reply = self._next_reply(ask, tell)
            except SystemFault as fault:
                if number == 1:
                    raise
                self._failure = str(fault)
                return
            self._replies.append(reply)
            self.trials.append(trial := self._trial_of(reply))
            cost = f" ({reply.tokens[0]} tokens sent, {reply.tokens[1]} received)" if reply.tokens else ""
            more = f" (and {len(trial.faults) - 1} more)" if trial.faults[1:] else ""
            tell(f"round {number} of {rounds}{cost}: {trial.faults[0] if trial.faults else 'proved'}{more}")
            if number == 1 and reply.tokens and 0 < reply.tokens[0] * _MOST_CHARACTERS_IN_A_TOKEN < len(self._brief):
                tell("the server counted too few tokens for the whole brief, so its context may be too small")

    def _next_reply(self, ask: Ask, tell: Callable[[str], None]) -> Reply:
        try:
            return ask(self._messages(self.trials[1:]), tell)
        except ContextFull:
            if not self.trials[2:]:
                raise
        return ask(self._messages(self.trials[-1:]), tell)

    def _messages(self, trials: Sequence[Trial]) -> list[Message]:
        """The model gets its scripts back as they were tried, so that the numbers of their lines fit."""
        messages = [{"role": "user", "content": self.brief}]
        for trial in trials:
            messages.append({"role": "assistant", "content": _fenced(trial.script) if trial.script else "(no script)"})
            messages.append({"role": "user", "content": printable(_feedback(trial))})
        return messages

    def _trial_of(self, reply: Reply) -> Trial:
        if reply.is_cut_off:
            return Trial("", Stage.NO_SCRIPT, ("the reply was cut off at the model's limit on tokens",))
        script = drafted_script(reply.text, self._model)
        return self._subject.trial(script) if script else Trial("", Stage.NO_SCRIPT, ("the reply was empty",))

    def result(self) -> DraftResult:
        best, counts = self.best, [reply.tokens for reply in self._replies if reply.tokens]
        missing = best.faults
        if best.stage != Stage.PROVED and not best.script and self._replies:
            missing = (self.trials[-1].faults[0], *missing)
        return DraftResult(
            proved=best.stage == Stage.PROVED,
            reason=self._reason(best),
            script=best.script,
            missing=missing,
            review=best.review,
            model=self._model,
            rounds=len(self._replies),
            tokens=(sum(sent for sent, _ in counts), sum(received for _, received in counts)) if counts else None,
            failure=self._failure,
        )

    def _reason(self, best: Trial) -> str:
        if best.stage == Stage.PROVED:
            how = "with this script," if best.script else "with no script,"
            stored = ", which is the stored one" if self._subject.has_solution else ""
            return f"{how} the puzzle is understood and has one solution{stored}"
        if self._failure:
            return f"stopped after {counted(len(self._replies), 'round')}: {self._failure}"
        return f"no script was proved in {counted(len(self._replies), 'round')}" if self._replies else best.faults[0]


def _fenced(script: str) -> str:
    return f"```python\n{script[:_LONGEST_ECHO].rstrip()}\n```"


def _feedback(trial: Trial) -> str:
    if not trial.faults:
        return "This script is proved."
    faults = "".join(f"- {fault}\n" for fault in trial.faults)
    return f"That is not proved yet:\n{faults}Mend the cause, and reply with the whole script in one ```python fence."

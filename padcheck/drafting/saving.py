"""The file that a draft is written to, which may hold a person's own work."""

import os
from itertools import count

from padcheck.drafting.trial import Stage, Subject, Trial
from padcheck.files import read_file, write_file
from padcheck.schemas.errors import SystemFault
from padcheck.schemas.messages.text import printable
from padcheck.schemas.puzzle.script import is_drafted
from padcheck.verifier.script.chat_replies import script_in
from padcheck.verifier.script.syntax import tidied


class ScriptFile:
    def __init__(self, path: str, subject: Subject) -> None:
        """Raises SystemFault now, before anything is paid for, if it could not be written."""
        self._path, self._subject = path, subject
        self._tried: dict[str, Trial] = {}
        folder = os.path.dirname(os.path.realpath(path))
        if os.path.isdir(path) or not os.access(path if os.path.exists(path) else folder, os.W_OK):
            raise SystemFault(f"cannot write {printable(path)}; give -o a file in a folder that you may write to")

    def held(self) -> Trial | None:
        """The script that it holds by now, tried. A person is trusted to pin a digit or to drop a rule."""
        text = read_file(self._path) if os.path.isfile(self._path) else ""
        if text.strip() and text not in self._tried:
            self._tried[text] = self._subject.trial(tidied(script_in(text)), trusted=not is_drafted(text))
        return self._tried.get(text)

    def save(self, trial: Trial) -> tuple[bool, str]:
        """Whether it holds that script now, and what became of it in words."""
        held = self.held()
        if held and held.script == trial.script:
            return True, f"the script is in {self._path} already"
        is_better = held and trial.rank > held.rank and (trial.stage == Stage.PROVED or is_drafted(held.script))
        if held and not is_better:
            return False, f"{self._path} is left as it was, since this script is not known to be better"
        kept = ""
        if held:
            names = (f"{self._path}.{number}.bak" for number in count(1))
            write_file(kept := next(name for name in names if not os.path.lexists(name)), read_file(self._path))
        write_file(self._path, trial.script.rstrip("\n") + "\n")
        return True, f"wrote {self._path}" + (f"; what it held is in {kept}" if kept else "")

"""`padcheck verify` of Time War with its code, beside `python -c pass`.

Both run in a new environment that holds nothing but a copy of padcheck with its bytecode, as an install from a wheel
leaves it. The developer's own would flatter the ratio: an editable install more than doubles `python -c pass`.
"""

import compileall
import os
import resource
import shutil
import subprocess
import sysconfig
import tempfile
import time
import venv
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import padcheck

FIXTURES = Path(__file__).parents[1] / "fixtures"
INSTRUCTION = "Blue's cells in rows 3 and 4"
CODE = "21265"
SCRIPT = "import sys\nfrom padcheck.cli import main\nsys.exit(main())\n"


class Start(NamedTuple):
    seconds: float
    cpu_seconds: float


def measure(repeats: int) -> tuple[Start, Start]:
    """The medians for padcheck and for bare Python, which take turns."""
    with tempfile.TemporaryDirectory() as folder:
        python, script = _install(Path(folder))
        files = FIXTURES / "time-war.link", FIXTURES / "time-war-answer.txt"
        # It exits with 0 only for a correct grid and the expected code.
        verify: list[str | Path] = [
            python,
            script,
            "verify",
            *files,
            "--offline",
            "--code",
            INSTRUCTION,
            "--expect",
            CODE,
        ]
        runs = [(_run(verify), _run([python, "-c", "pass"])) for _ in range(repeats)]
    ours, bare = (Start(*map(median, zip(*side, strict=True))) for side in zip(*runs, strict=True))
    return ours, bare


def _install(folder: Path) -> tuple[Path, Path]:
    venv.create(folder, symlinks=True)
    package = Path(sysconfig.get_path("purelib", "venv", {"base": folder}), "padcheck")
    shutil.copytree(Path(padcheck.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__"))
    compileall.compile_dir(package, quiet=1)
    script = folder / "bin" / "padcheck"
    script.write_text(SCRIPT)
    return folder / "bin" / "python", script


def _run(command: Sequence[str | Path]) -> Start:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    used, start = _children_cpu_seconds(), time.perf_counter()
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return Start(time.perf_counter() - start, _children_cpu_seconds() - used)


def _children_cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime

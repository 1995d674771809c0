"""Fail unless the installed package holds every file of the source tree, data files included."""

import sys
from pathlib import Path

import padcheck

project, installed = Path(__file__).resolve().parents[1], Path(padcheck.__file__).parent
homes = {project / "padcheck": installed} | {
    project / name: installed / name for name in ("schemas", "converter", "verifier")
}
missing = [
    str(path.relative_to(project))
    for folder, home in homes.items()
    for path in folder.rglob("*")
    if path.is_file() and path.suffix != ".pyc" and not (home / path.relative_to(folder)).exists()
]
if missing or project in installed.parents:
    sys.exit(f"not installed in {installed}: {', '.join(missing) or 'the package itself'}")

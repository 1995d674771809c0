"""Run by the build inside Pyodide, whose Python alone can write its bytecode. Compiling is most of a cold start."""

import importlib
import io
import marshal
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
_KEEP_ALL, _DROP_DOCSTRINGS = 0, 2


def compile_packages(folder: str) -> Iterator[str]:
    """Put bytecode in place of each source file, and name all the files that are there then."""
    for path in sorted(Path(folder).rglob("*")):
        name = str(path.relative_to(folder))
        if path.suffix == ".py":
            level = _DROP_DOCSTRINGS if name.startswith("pysat/") else _KEEP_ALL
            path.with_suffix(".pyc").write_bytes(_bytecode(path.read_bytes(), name, level))
            path.unlink()
            yield f"{name}c"
        elif path.is_file():
            yield name


def compile_library(folder: str) -> bytes:
    """The whole standard library, as bytecode where the packages use it. Bytecode for the rest would only be larger."""
    _import_packages(Path(folder))
    library = next(path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    written = io.BytesIO()
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(written, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if f"{library}/{name}" in used:
                level = _KEEP_ALL if "pyodide/" in name else _DROP_DOCSTRINGS
                name, content = f"{name}c", _bytecode(content, name, level)
            new.writestr(zipfile.ZipInfo(name), content)
    return written.getvalue()


def _import_packages(folder: Path) -> None:
    importlib.invalidate_caches()
    for name in ("padcheck.web.calls", "jsonschema", "lzstring", "pysat.solvers"):
        importlib.import_module(name)
    for path in sorted((folder / "padcheck").rglob("*.pyc")):
        # Some need the server's extra or the network's packages, and the page never comes to those.
        with suppress(ModuleNotFoundError):
            importlib.import_module(".".join(path.relative_to(folder).with_suffix("").parts).removesuffix(".__init__"))


def _bytecode(source: bytes, name: str, level: int) -> bytes:
    return MAGIC_NUMBER + _UNCHECKED + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=level))

"""Gather the rulesets for one puzzle: the built-in ones, those of installed packages, and plug-in files."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache, partial
from types import ModuleType

from padcheck.rulesets import shields, time_war
from padcheck.schemas.errors import SystemFault
from padcheck.schemas.messages.text import printable
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.rules.ruleset import Registry, Ruleset

ENTRY_POINT_GROUP = "padcheck.rulesets"


def build_registry(plugins: Iterable[str | os.PathLike[str]] = ()) -> Registry:
    paths = tuple(dict.fromkeys(map(os.path.abspath, plugins)))
    rulesets = [time_war.RULESET, shields.RULESET, *_installed()]
    for path in paths:
        rulesets += [ruleset for ruleset in _from_file(path) if ruleset not in rulesets]
    return Registry(rulesets, show=_show, rebuild=partial(build_registry, paths))


def _show(item: object) -> str:
    from padcheck.converter.render.notebook import show
    from padcheck.spoilers import as_shown

    return show(as_shown(item) if isinstance(item, Puzzle) else item)  # type: ignore[arg-type]


def _from_file(path: str) -> tuple[Ruleset, ...]:
    try:
        with open(path, "rb") as file:
            source = file.read()
    except OSError as error:
        raise SystemFault(f"cannot read the plug-in {printable(path)}: {error.strerror}") from None
    return _run_plugin(path, source)


@cache
def _run_plugin(path: str, source: bytes) -> tuple[Ruleset, ...]:
    """Once for each version of the file, however many puzzles are loaded with it."""
    module = ModuleType(f"padcheck_plugin_{abs(hash(path))}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise _failed(path, error) from error
    rulesets = tuple(value for value in vars(module).values() if isinstance(value, Ruleset))
    if not rulesets:
        raise SystemFault(f"the plug-in {printable(path)} defines no Ruleset; assign one to a name such as RULESET")
    return tuple(_vetted(ruleset, path) for ruleset in rulesets)


@cache
def _installed() -> tuple[Ruleset, ...]:
    # importlib.metadata alone takes longer than the rest of a check, so first see whether it would find anything.
    if not any(f"[{ENTRY_POINT_GROUP}]".encode() in listing for listing in _entry_point_listings()):
        return ()
    from importlib.metadata import entry_points

    rulesets = []
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            ruleset = entry.load()
        except (Exception, SystemExit) as error:
            raise _failed(entry.value, error) from error
        if not isinstance(ruleset, Ruleset):
            raise SystemFault(f"the entry point {entry.value} is no Ruleset; mend or uninstall its package")
        rulesets.append(_vetted(ruleset, entry.value))
    return tuple(rulesets)


def _entry_point_listings() -> Iterator[bytes]:
    for folder in filter(os.path.isdir, (entry or "." for entry in sys.path)):
        for name in os.listdir(folder) if os.access(folder, os.R_OK) else ():
            if name.endswith((".dist-info", ".egg-info")):
                try:
                    with open(os.path.join(folder, name, "entry_points.txt"), "rb") as file:
                        yield file.read()
                except OSError:
                    continue


def _vetted(ruleset: Ruleset, plugin: str) -> Ruleset:
    from padcheck.plugin_checks import faults_of

    for fault in faults_of(ruleset):
        raise SystemFault(printable(" ".join(f"the plug-in {plugin} cannot be used: {fault}".split())))
    return ruleset


def _failed(plugin: str, error: BaseException) -> SystemFault:
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    return SystemFault(printable(f"the plug-in {plugin} failed to load: {cause}"))

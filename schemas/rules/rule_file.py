"""The form of a built-in rule's file. `docs/rule-files.md` describes each field.

It is not TOML because every cold start reads all the files, which takes `tomllib` six times as long.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from padcheck.schemas.errors import SystemFault
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.rules import conditions
from padcheck.schemas.rules.kind import GoesBy, Kind, Name, Order, Param, Shape

_CHOICES = {"shape": get_args(Shape), "order": get_args(Order), "goes_by": get_args(GoesBy)}
_OF_THE_KIND = ("meaning", "least_cells", "flaw", *_CHOICES)
_FIELDS = {*_OF_THE_KIND, "parameter", "called", "drawing", "shows_as", "by_convention", "sentence", "name", "words"}


class Row(NamedTuple):
    """A field's value, as in `difference | number | the difference | default: 1`."""

    parts: list[str]
    options: dict[str, str]


class RuleFile:
    """Fields, then perhaps `[wordings]`, then `[script]`. Each is worked out further only by whoever needs it."""

    def __init__(self, path: str, family: str = "") -> None:
        self.path, self.family = path, family
        with open(path, "rb", buffering=0) as file:
            text: str = file.read().decode().replace("\r\n", "\n")
        text, _, self.script = text.partition("\n[script]\n")
        text, _, self.wordings = text.partition("\n[wordings]\n")
        self.fields: dict[str, list[str]] = {}
        for line in text.replace("\n    ", " ").split("\n"):
            if line and line[0] != "#":
                field, _, value = line.partition(": ")
                self.fields.setdefault(field, []).append(value)

    def field(self, field: str) -> str:
        return self.fields.get(field, [""])[0]

    def rows(self, field: str) -> list[Row]:
        return [_row(value) for value in self.fields.get(field, ())]

    @property
    def has_label(self) -> bool:
        """Whether its first parameter is a number that stands on the clue, as a cage's sum does."""
        return self.field("shape") not in ("global", "line") and "number" in self.field("parameter").split(" | ")

    def kind(self, name: str) -> Kind:
        try:
            for field, (value, *_) in self.fields.items():
                if field not in _FIELDS or value not in _CHOICES.get(field, [value]):
                    raise ValueError(f"'{field}: {value}' is not known")
            given: dict[str, Any] = {field: self.field(field) for field in _OF_THE_KIND if field in self.fields}
            given["least_cells"] = int(given.get("least_cells", 1))
            given["flaw"] = getattr(conditions, given["flaw"]) if "flaw" in given else None
            params, names = map(_param, self.rows("parameter")), map(_name, self.rows("called"))
            return Kind(name, params=tuple(params), names=tuple(names), **given)
        except (AttributeError, TypeError, ValueError) as error:
            raise SystemFault(f"{self.path}: {error}") from None


def items_in(value: str) -> tuple[str, ...]:
    return tuple(value.split(", ")) if value else ()


def _row(value: str) -> Row:
    row = Row([], {})
    for part in value.split(" | "):
        option, colon, setting = part.partition(": ")
        if colon and row.parts and option.isidentifier() and option.islower():
            row.options[option] = setting
        else:
            row.parts.append(part)
    return row


def _param(row: Row) -> Param:
    parts: list[Any] = row.parts
    options = {option: _setting(option, text) for option, text in row.options.items()}
    return Param(*parts, **options)


def _setting(option: str, text: str) -> Any:
    if option in ("choices", "operands"):
        return items_in(text)
    return int(text) if text.lstrip("-").isdecimal() else {"yes": True, "no": False, "none": ()}.get(text, text)


def _name(row: Row) -> Name:
    parts: list[Any] = row.parts
    options: dict[str, Any] = {
        option: _test(text) if option == "when" else text for option, text in row.options.items()
    }
    return Name(*parts, **options)


def _test(text: str) -> Callable[[Constraint], bool]:
    """`difference is 5`, or the name of a condition."""
    param, _, value = text.partition(" is ")
    return (lambda clue: str(clue[param]) == value) if value else getattr(conditions, text)

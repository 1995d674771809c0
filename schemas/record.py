"""Classes that are mostly fields.

A library would do the job, but `msgspec` adds a twelfth to a check from a cold start, and `dataclasses` and `attrs` a
quarter or more. Nothing is compiled here.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from operator import attrgetter
from typing import Any, ClassVar, TypeVar, cast, dataclass_transform

from padcheck.schemas.puzzle.geometry import Cell

T = TypeVar("T")
R = TypeVar("R", bound="Record")


class _Signature:
    """What `help` shows for a record. It is made only then, because `inspect` is slow to import."""

    def __get__(self, record: object, cls: "type[Record]") -> object:
        from inspect import Parameter, Signature

        kind = Parameter.POSITIONAL_OR_KEYWORD if cls._positional else Parameter.KEYWORD_ONLY
        return Signature([Parameter(name, kind, default=vars(cls).get(name, Parameter.empty)) for name in cls._fields])


@dataclass_transform(frozen_default=True)
class Record:
    """The annotations of a subclass are its fields. Its options are those of a dataclass, but it is frozen by default.

    Fields named in `uncompared` play no part in equality. With `eq=False` a record equals only itself.
    """

    _fields: ClassVar[tuple[str, ...]]
    _positional: ClassVar[tuple[str, ...]]
    _compared: ClassVar[Callable[[Any], object]]
    __signature__ = _Signature()

    def __init_subclass__(
        cls, *, frozen: bool = True, eq: bool = True, kw_only: bool = False, uncompared: tuple[str, ...] = ()
    ) -> None:
        cls._fields = tuple(cls.__annotations__)
        cls._positional = () if kw_only else cls._fields
        cls._compared = attrgetter(*(name for name in cls._fields if name not in uncompared))
        methods: dict[str, object] = {"__init__": _initializer(cls)}
        if not frozen:
            methods |= {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
        if not eq:
            methods |= {"__eq__": object.__eq__, "__hash__": object.__hash__}
        for name, method in methods.items():
            setattr(cls, name, method)

    def __eq__(self, other: object) -> bool:
        compared = type(self)._compared
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(type(self)._compared(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in self._fields)})"

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__}.{name} cannot be changed")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__}.{name} cannot be deleted")


def as_dict(record: Record) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record._fields}


def json_fields(record: Record, *names: str) -> dict[str, Any]:
    """These fields of the record, or else all, as JSON holds them."""
    return {name: json_of(getattr(record, name)) for name in names or record._fields}


def json_of(value: Any) -> Any:
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, Cell | StrEnum):
        return str(value)
    if isinstance(value, Sequence):
        return list(map(json_of, value))
    return value.to_json() if hasattr(value, "to_json") else value


def replace(record: R, /, **changes: Any) -> R:
    """A record like this one, but for the changes."""
    return type(record)(**as_dict(record) | changes)


def fresh(make: Callable[[], T]) -> T:
    """A default that is made anew for each record, as in `warnings: list[str] = fresh(list)`."""
    return cast(T, _Fresh(make))


class _Fresh:
    def __init__(self, make: Callable[[], Any]) -> None:
        self.make = make

    def __repr__(self) -> str:
        return f"{self.make.__name__}()"


def _initializer(cls: type[Record]) -> Callable[..., None]:
    """A field that is left out is not stored, as the class has its default. So no default may be a function."""
    positional, defaults = cls._positional, vars(cls)
    makers = [(name, defaults[name].make) for name in cls._fields if isinstance(defaults.get(name), _Fresh)]
    # For each number of values that are given by place, the fields that may be given by name, and those that must.
    allowed = [set(cls._fields[given:]) for given in range(len(positional) + 1)]
    required = [names.difference(defaults) for names in allowed]

    def initialize(self: Record, /, *values: Any, **named: Any) -> None:
        given = len(values)
        if given >= len(allowed) or ((named or required[given]) and not required[given] <= {*named} <= allowed[given]):
            raise _wrong_fields(cls, values, named)
        fields = self.__dict__
        fields.update(zip(positional, values))  # noqa: B905 - the last fields may be left out
        fields |= named
        for name, make in makers:
            if name not in fields:
                fields[name] = make()

    return initialize


def _wrong_fields(cls: type[Record], values: tuple[Any, ...], named: dict[str, Any]) -> TypeError:
    given = ", ".join([*["_"] * len(values), *(f"{name}=_" for name in named)])
    return TypeError(f"{cls.__name__}.__init__ takes {cls.__signature__}, but was given ({given})")

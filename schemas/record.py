"""Classes that are mostly fields.

`dataclasses` would do the job, but its import and the six methods that it compiles for each class take a fifth of a
check from a cold start. Here only `__init__` is compiled, and the other methods are shared.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, ClassVar, TypeVar, cast, dataclass_transform

T = TypeVar("T")
R = TypeVar("R", bound="Record")


@dataclass_transform(frozen_default=True)
class Record:
    """The annotations of a subclass are its fields. Its options are those of a dataclass, but it is frozen by default.

    Fields named in `uncompared` play no part in equality. With `eq=False` a record equals only itself.
    """

    _fields: ClassVar[tuple[str, ...]]
    _compared: ClassVar[Callable[[Any], object]]

    def __init_subclass__(
        cls, *, frozen: bool = True, eq: bool = True, kw_only: bool = False, uncompared: tuple[str, ...] = ()
    ) -> None:
        cls._fields = tuple(cls.__annotations__)
        cls._compared = attrgetter(*(name for name in cls._fields if name not in uncompared))
        methods = {"__init__": _initializer(cls, kw_only)}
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


def replace(record: R, /, **changes: Any) -> R:
    """A record like this one, but for the changes."""
    return type(record)(**{name: getattr(record, name) for name in record._fields} | changes)


def fresh(make: Callable[[], T]) -> T:
    """A default that is made anew for each record, as in `warnings: list[str] = fresh(list)`."""
    return cast(T, _Fresh(make))


class _Fresh:
    def __init__(self, make: Callable[[], Any]) -> None:
        self.make = make


def _initializer(cls: type[Record], kw_only: bool) -> Callable[..., Any]:
    """An `__init__` with a parameter for each field, so that Python checks the arguments and `help` shows them."""
    defaults = {f"_{name}": vars(cls)[name] for name in cls._fields if name in vars(cls)}
    parameters, values = ["*"] if kw_only else [], []
    for name in cls._fields:
        parameters.append(f"{name}=_{name}" if f"_{name}" in defaults else name)
        is_fresh = isinstance(defaults.get(f"_{name}"), _Fresh)
        values.append(f"{name}=_{name}.make() if {name} is _{name} else {name}" if is_fresh else f"{name}={name}")
    source = f"lambda self, {', '.join(parameters)}: self.__dict__.update({', '.join(values)})"
    initializer: Callable[..., Any] = eval(source, defaults)
    initializer.__name__, initializer.__qualname__ = "__init__", f"{cls.__qualname__}.__init__"
    return initializer

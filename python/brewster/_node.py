"""The base of the classes that describe a scene, and the making of one for each kind."""

import difflib
import inspect
import keyword
import textwrap
from typing import Any, ClassVar

from ._native import SceneError
from ._schema import KINDS, Kind


class Node:
    """A part of a scene's description. Its fields are attributes, and one that is left out is `None`.

    `items` holds its values that have no names, such as the 30 of `RotateY(30)`.
    """

    _kind: ClassVar[Kind]
    _values: dict[str, Any]
    items: list[Any]

    def __init__(self, *items: Any, **fields: Any) -> None:
        kind = self._kind
        if len(items) == 1 and kind.lone and kind.lone not in fields:
            items, fields = (), {kind.lone: next(iter(items)), **fields}
        if items and (fields or not kind.items):
            takes = f"only named fields: {', '.join(kind.fields)}" if kind.fields else "no values"
            raise SceneError(f"`{kind.name}` takes {'values or named fields, but not both' if kind.items else takes}")
        vars(self).update(_values={}, items=list(items))
        for name, value in fields.items():
            setattr(self, name, value)

    def _field_name(self, name: str) -> str | None:
        """The field that an attribute stands for. One that is a keyword of Python, as `from` is, may end with `_`."""
        return next((own for own in (name, name.removesuffix("_")) if own in self._kind.fields), None)

    def _no_field(self, name: str) -> str:
        like = difflib.get_close_matches(name, self._kind.fields, n=1)
        takes = f"it takes {', '.join(f'`{own}`' for own in self._kind.fields)}" if self._kind.fields else "it has none"
        return f"`{self._kind.name}` has no field `{name}`: {f'did you mean `{like[0]}`?' if like else takes}"

    def __getattr__(self, name: str) -> Any:
        field = self._field_name(name)
        if field is None:
            raise AttributeError(self._no_field(name))
        return self._values.get(field)

    def __setattr__(self, name: str, value: Any) -> None:
        field = self._field_name(name)
        if name == "items":
            vars(self)[name] = list(value)
        elif field is None:
            raise SceneError(self._no_field(name))
        elif value is None:
            self._values.pop(field, None)
        else:
            self._values[field] = value

    def __copy__(self) -> "Node":
        return type(self)(*self.items, **self._values)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *map(python_name, self._kind.fields)]

    def __repr__(self) -> str:
        parts = [*map(repr, self.items), *(f"{python_name(name)}={value!r}" for name, value in self._values.items())]
        return f"{type(self).__name__}({', '.join(parts)})"


def python_name(field: str) -> str:
    return f"{field}_" if keyword.iskeyword(field) else field


def docstring(kind: Kind) -> str:
    """What the kind is, or each thing that it may be, and then its fields."""
    about = [textwrap.fill(f"Or: {doc}" if number else doc, 110) for number, doc in enumerate(kind.docs)]
    fields = [
        textwrap.fill(f"{python_name(name)}: {own.doc}", 110, initial_indent="    ", subsequent_indent=" " * 8)
        for name, own in kind.fields.items()
    ]
    return "\n\n".join([*about, *(["\n".join(["Args:", *fields])] if fields else [])])


def _signature(kind: Kind) -> inspect.Signature:
    parameter = inspect.Parameter
    names = sorted(kind.fields, key=lambda name: name != kind.lone)
    fields = [
        parameter(
            python_name(name),
            parameter.POSITIONAL_OR_KEYWORD if name == kind.lone else parameter.KEYWORD_ONLY,
            default=None,
        )
        for name in names
    ]
    return inspect.Signature([parameter("items", parameter.VAR_POSITIONAL), *fields] if kind.items else fields)


def _make_class(kind: Kind) -> type[Node]:
    members = {"_kind": kind, "__doc__": docstring(kind), "__signature__": _signature(kind)}
    return type(kind.name, (Node,), {**members, "__module__": "brewster.kinds"})


CLASSES = {name: _make_class(kind) for name, kind in sorted(KINDS.items()) if name != "Scene"}

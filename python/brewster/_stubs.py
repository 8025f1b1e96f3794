"""Writes the type stubs of the classes that are made from the library's description of a scene.

Run `python -m brewster._stubs FOLDER` after changing a field, with the folder of this package's source.
"""

import sys
import textwrap
from pathlib import Path

from ._node import CLASSES, docstring, python_name
from ._schema import KINDS, Kind, Type, Types, item_types

_HEADER = """# This file is written by `python -m brewster._stubs`.
# ruff: noqa: E501
# fmt: off
"""
_PLAIN = {"number": ["float"], "flag": ["bool"], "text": ["str"], "file": ["str", "_PathLike"], "array": ["_ArrayLike"]}
_ASSETS = {
    "MeshArrays": ["str", "_PathLike"],
    "ImageArray": ["str", "_PathLike", "_NDArray"],
    "GridArray": ["str", "_PathLike", "_NDArray"],
}


def _stem(types: Types, field: str) -> str:
    """A name for some types: that of their only plain form, or else that of the first field that has them."""
    found, latest = set(types), types
    while not (latest := item_types(latest)) <= found:
        found |= latest
    forms = {own.form for own in found if not own.item and own.name not in ("Expr", "Keys", "SmoothKeys")}
    if len(forms) == 1 and forms <= _PLAIN.keys():
        return f"_{forms.pop().title()}{'s' * any(own.item for own in types)}"
    return "_" + field.title().replace("_", "")


class _Aliases:
    """Gives each set of types one alias, since many fields share them and some contain themselves."""

    def __init__(self) -> None:
        self.names: dict[Types, str] = {}
        self.lines: list[str] = []

    def _forms(self, own: Type) -> list[str]:
        if own.form == "kind":
            return [own.name, *["_NDArray"] * (own.name in ("Table", "Image")), *["complex"] * (own.name == "Complex")]
        if own.form == "unit":
            return [f'Literal["{own.name}"]', own.name, f"type[{own.name}]"]
        if not own.item:
            return _ASSETS[own.name] if own.form == "asset" else _PLAIN[own.form]
        item = self.name(item_types(frozenset([own])), "item")
        return [f"Mapping[str, {item}]"] if own.form == "map" else [f"Sequence[{item}]", "_NDArray"]

    def name(self, types: Types, field: str) -> str:
        if types not in self.names:
            stem = _stem(types, field)
            count = sum(name.rstrip("0123456789") == stem for name in self.names.values())
            self.names[types] = f"{stem}{count or ''}"
            forms = {form for own in sorted(types, key=repr) for form in self._forms(own)}
            self.lines.append(f"{self.names[types]}: TypeAlias = {' | '.join([*sorted(forms), 'Parameter'])}")
        return self.names[types]


def _class(kind: Kind, name: str, aliases: _Aliases, more: dict[str, str]) -> str:
    """An attribute has the type `Any`, so that `scene.objects[0].shape.radius` needs no casts."""
    fields = {python_name(field): aliases.name(own.types, field) for field, own in kind.fields.items()} | more
    arguments = [f"{field}: {types} | None = None" for field, types in fields.items() if field != kind.lone]
    if kind.items:
        whole = aliases.name(kind.items, "items")
        array = " | _ArrayLike" if kind.name == "Table" else ""
        first = [f"*items: {aliases.name(item_types(kind.items), 'item')} | {whole}{array}"]
    else:
        first = [f"{kind.lone}: {fields[kind.lone]} | None = None"] if kind.lone else []
        first += ["*"] * bool(arguments)
    body = [
        f'"""{docstring(kind)}"""' if name in CLASSES else "",
        *(f"{field}: Any" for field in fields),
        f"def __init__({', '.join(['self', *first, *arguments])}) -> None: ...",
    ]
    return f"class {name}(Node):\n" + textwrap.indent("\n".join(filter(None, body)), "    ")


def stubs() -> dict[str, str]:
    """The text of each file of stubs, by its name."""
    aliases = _Aliases()
    more = {
        "parameters": "Mapping[str, Any]",
        "declarations": "Mapping[str, Any]",
        "include": "Sequence[Any]",
        "version": "int",
    }
    classes = [_class(KINDS[name], name, aliases, {}) for name in CLASSES]
    classes.append(_class(KINDS["Scene"], "_SceneFields", aliases, more))
    imports = [
        "from collections.abc import Mapping, Sequence",
        "from os import PathLike",
        "from typing import Any, Literal, TypeAlias\n",
        "from numpy.typing import ArrayLike, NDArray\n",
        "from ._node import Node\n",
        f"__all__ = {list(CLASSES)}\n".replace("'", '"'),
        "_NDArray: TypeAlias = NDArray[Any]",
        "_ArrayLike: TypeAlias = ArrayLike",
        "_PathLike: TypeAlias = PathLike[str]",
    ]
    return {
        "kinds.pyi": "\n\n".join([_HEADER + "\n".join([*imports, *aliases.lines]), *classes]) + "\n",
        "_fields.pyi": _HEADER + "from .kinds import _SceneFields\n\nclass SceneFields(_SceneFields): ...\n",
    }


if __name__ == "__main__":
    for file, text in stubs().items():
        Path(sys.argv[1], file).write_text(text, encoding="utf-8")

"""Converts between the classes of a scene and the plain tree that the native module reads and writes.

In the tree, what RON has in round brackets is a pair of a kind and a `dict` or a `list`. The forms that a field may
have say what a string or an array stands for there.
"""

import functools
import numbers
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import Assets
from ._native import Asset, SceneError
from ._node import CLASSES, Node
from ._schema import KINDS, MESH_FIELDS, NO_TYPES, Type, Types, item_types

_TABLE, _IMAGE = Type("kind", "Table"), Type("kind", "Image")
_MAX_DEPTH = 200


@functools.cache
def _has_form(types: Types, *forms: str) -> bool:
    return any(own.form in forms for own in types)


class TreeWriter:
    """Makes the tree of a description. A mistake is named by its path, such as `objects[3].shape`."""

    def __init__(self, earlier: Assets | None = None) -> None:
        self.assets = Assets(earlier)
        self._path: list[str] = []

    def whole(self, value: Any, types: Types = NO_TYPES) -> Any:
        try:
            return self._value(value, types)
        except SceneError as error:
            path = "".join(self._path[:20]).lstrip(".")
            raise SceneError(f"{error}\n --> {path}" if path else str(error)) from None

    def _within(self, step: str, value: Any, types: Types) -> Any:
        self._path.append(step)
        if len(self._path) > _MAX_DEPTH:
            raise SceneError(f"a value contains itself, or is nested over {_MAX_DEPTH} deep")
        tree = self._value(value, types)
        self._path.pop()
        return tree

    def _items(self, items: Iterable[Any], types: Types) -> list[Any]:
        inner = item_types(types)
        return [item if type(item) is float else self._within(f"[{at}]", item, inner) for at, item in enumerate(items)]

    def _value(self, value: Any, types: Types) -> Any:
        if isinstance(value, bool | np.bool_):
            return bool(value)
        if isinstance(value, float | int | numbers.Real):
            return float(value)
        if isinstance(value, Node):
            return self._node(value)
        if isinstance(value, str):
            takes_only_units = _has_form(types, "unit") and not _has_form(types, "text")
            is_unit = Type("unit", value) in types or (takes_only_units and value.isidentifier())
            return (value, []) if is_unit else str(value)
        if isinstance(value, np.ndarray):
            return self._array(value, types)
        if isinstance(value, Mapping):
            return {str(key): self._within(f'["{key}"]', own, item_types(types)) for key, own in value.items()}
        if isinstance(value, list | tuple | range):
            return self._items(value, types)
        return self._other(value, types)

    def _other(self, value: Any, types: Types) -> Any:
        if value is None:
            return ("None", [])
        if isinstance(value, Asset):
            return value
        if isinstance(value, type) and issubclass(value, Node):
            return self._node(value())
        if isinstance(value, numbers.Complex):
            return ("Complex", {"n": float(value.real), "k": float(value.imag)})
        if isinstance(value, os.PathLike):
            return os.fsdecode(value)
        if hasattr(value, "__array__"):
            return self._array(np.asarray(value), types)
        raise SceneError(f"a scene cannot hold a `{type(value).__name__}`")

    def _array(self, array: NDArray[Any], types: Types) -> Any:
        if Type("asset", "ImageArray") in types:
            return self.assets.image(array)
        if Type("asset", "GridArray") in types:
            return self.assets.grid(array)
        if _TABLE in types and array.ndim == 2 and array.shape[1] == 2:
            return ("Table", [self._value(array.tolist(), NO_TYPES)])
        if _IMAGE in types and array.ndim >= 2:
            return ("Image", {"file": self.assets.image(array)})
        return self._value(array.tolist(), types)

    def _node(self, node: Node) -> Any:
        kind, items, values = node._kind, node.items, node._values
        if items:
            is_sequence = [isinstance(item, list | tuple) or getattr(item, "ndim", 0) > 0 for item in items]
            if kind.name == "Table" and is_sequence == [True, True]:
                if len(items[0]) != len(items[1]):
                    raise SceneError(f"a `Table` has {len(items[0])} wavelengths, but {len(items[1])} values")
                items = [list(zip(*items, strict=True))]
            elif is_sequence == [True] and len(items) == 1 and _has_form(kind.items, "tuple"):
                items = list(items[0])
            return (kind.name, self._items(items, kind.items))
        arrays = {name: value for name, value in values.items() if name in MESH_FIELDS and "vertices" in kind.fields}
        fields = {
            name: self._within(f".{name}", own, kind.fields[name].types)
            for name, own in values.items()
            if name not in arrays
        }
        if arrays and "file" in fields:
            raise SceneError(f"a `{kind.name}` has either a `file` or `{next(iter(arrays))}`")
        return (
            "" if kind.is_nameless and (fields or not kind.is_named) else kind.name,
            fields | {"file": self.assets.mesh(**arrays)} if arrays else fields,
        )


def _nameless_class(fields: Iterable[str], types: Types) -> type[Node]:
    """The class of a struct that is written with no name. Within a parameter's value only its fields tell."""
    names = [own.name for own in types if own.form == "kind"] or list(CLASSES)
    fitting = [name for name in names if KINDS[name].fields.keys() >= set(fields)]
    return CLASSES[min(fitting, key=lambda name: (not KINDS[name].is_nameless, name))]


def from_tree(tree: Any, types: Types = NO_TYPES) -> Any:
    """The description that a tree stands for."""
    if isinstance(tree, float):
        return int(tree) if tree.is_integer() and str(tree) != "-0.0" else tree
    if isinstance(tree, list):
        return [from_tree(item, item_types(types)) for item in tree]
    if isinstance(tree, dict):
        return {name: from_tree(value, item_types(types)) for name, value in tree.items()}
    if not isinstance(tree, tuple):
        return tree
    name, contents = tree
    if name == "None":
        return None
    if isinstance(contents, list):
        return CLASSES[name](*from_tree(contents, KINDS[name].items)) if name else tuple(from_tree(contents, types))
    if Type("unit", name) in types and not contents:
        return name
    if not name and not contents and not _has_form(types, "kind"):
        return ()
    made = CLASSES[name] if name else _nameless_class(contents, types)
    return made(**{field: from_tree(value, made._kind.fields[field].types) for field, value in contents.items()})

"""The kinds and fields of a scene, as the library declares them, sorted into one class for each name that RON has."""

import functools
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from . import _native

_LIBRARY = json.loads(_native.schema())
_MESH_FIELDS = {
    "vertices": "In place of `file`, the position of each vertex, as an array of the shape (vertices, 3).",
    "faces": "The three or four vertices of each face, counted from 0, and counter-clockwise as seen from its front.",
    "normals": "A normal for each of the `vertices`. The faces are flat by default.",
    "uvs": "Texture coordinates for each of the `vertices`.",
}


@dataclass(frozen=True)
class Type:
    """One form that a value may have, such as a number, a list, or a `kind` with this `name`.

    A `unit` is a kind with nothing in brackets. `item` is the schema of a container's items, as JSON, since a type may
    contain itself.
    """

    form: str
    name: str = ""
    item: str = ""
    count: int | None = None


Types = frozenset[Type]
NO_TYPES: Types = frozenset()


@dataclass
class Field:
    doc: str
    types: Types


@dataclass
class Kind:
    """All that has one name. RON writes some kinds with it, and structs such as a camera without it."""

    name: str
    is_named: bool = False
    is_nameless: bool = False
    docs: list[str] = field(default_factory=list)
    fields: dict[str, Field] = field(default_factory=dict)
    lone: str = ""
    """The field that a value with no name stands for."""
    items: Types = NO_TYPES
    """What it may hold in place of fields."""


KINDS: dict[str, Kind] = {}
_PENDING: list[tuple[Kind, dict[str, Any], tuple[str, ...]]] = []
_SEEN: set[tuple[str, str, tuple[str, ...]]] = set()


def short_name(rust_name: str) -> str:
    """`Camera` for `brewster::describe::camera::CameraDesc`."""
    return rust_name.partition("<")[0].rpartition("::")[2].removesuffix("Desc")


def _plain(doc: str) -> str:
    """A documentation comment without its links."""
    return re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", doc)


def _kind(name: str, doc: str, is_named: bool) -> Kind:
    kind = KINDS.setdefault(name, Kind(name))
    kind.is_named |= is_named
    kind.is_nameless |= not is_named
    if doc and _plain(doc) not in kind.docs:
        kind.docs.append(_plain(doc))
    return kind


def _struct(schema: dict[str, Any], allowed: tuple[str, ...], name: str, is_named: bool, doc: str = "") -> Type:
    declared = _LIBRARY["types"][schema["name"]]
    name = declared["kind"] or name
    kind = _kind(name, doc or declared["doc"], is_named or bool(declared["kind"]))
    if (name, schema["name"], allowed) not in _SEEN:
        _SEEN.add((name, schema["name"], allowed))
        _PENDING.append((kind, declared, allowed))
    return Type("kind", name)


def _variant(member: dict[str, Any]) -> Type:
    name, contents, doc = member["name"], member["type"], member["doc"]
    if contents is None:
        return Type("unit", _kind(name, doc, True).name)
    if contents["form"] == "struct":
        # The list of materials says only which kind each is.
        return _struct(contents, tuple(member["allowed"]), name, True, "" if f"`{name}`" in doc else doc)
    if (name, json.dumps(contents), ()) not in _SEEN:
        _SEEN.add((name, json.dumps(contents), ()))
        kind = _kind(name, doc, True)
        kind.items |= _types(contents)
    return Type("kind", name)


def _types(schema: dict[str, Any], allowed: tuple[str, ...] = (), struct_name: str = "") -> Types:
    """The forms that a value of the type `schema` may have."""
    form = schema["form"]
    if form == "struct":
        return frozenset([_struct(schema, allowed, struct_name or short_name(schema["name"]), False)])
    if form != "enum":
        item = json.dumps(schema["item"]) if "item" in schema else ""
        return frozenset([Type(form, short_name(schema.get("name", "")), item, schema.get("count"))])
    members = _LIBRARY["types"][schema["name"]]["members"]
    # Structs that only their fields tell apart make one class, with the name of their enum.
    nameless = [member for member in members if not member["name"]]
    is_one_class = len(nameless) > 1 and all(member["type"]["form"] == "struct" for member in nameless)
    name = short_name(schema["name"]) if is_one_class else ""
    return union(
        frozenset([_variant(member)]) if member["name"] else _types(member["type"], tuple(member["allowed"]), name)
        for member in members
    )


def union(all_types: Iterable[Types]) -> Types:
    return NO_TYPES.union(*all_types)


@functools.cache
def item_types(types: Types) -> Types:
    """The forms of the values within a container that has one of these `types`."""
    found = union(_types(json.loads(own.item)) for own in types if own.item)
    return found | {Type("number")} if any(own.form == "keyframe" for own in types) else found


def _read_library() -> None:
    _struct(_LIBRARY["root"], (), "Scene", True)
    explored: set[Types] = set()
    while True:
        while _PENDING:
            kind, declared, allowed = _PENDING.pop(0)
            kind.lone = kind.lone or declared["lone"]
            for member in declared["members"]:
                if not allowed or member["name"] in allowed:
                    own = kind.fields.setdefault(member["name"], Field(_plain(member["doc"]), NO_TYPES))
                    own.types |= _types(member["type"], tuple(member["allowed"]))
                    if Type("asset", "MeshArrays") in own.types:
                        kind.fields |= {
                            name: Field(doc, frozenset([Type("array")])) for name, doc in _MESH_FIELDS.items()
                        }
        known = [
            types for kind in KINDS.values() for types in (kind.items, *(own.types for own in kind.fields.values()))
        ]
        new = [types for types in known if types not in explored]
        if not new:
            return
        for types in new:
            while types not in explored:
                explored.add(types)
                types = item_types(types)


_read_library()
MESH_FIELDS = tuple(_MESH_FIELDS)
KINDS["Parameter"] = Kind(
    "Parameter",
    is_named=True,
    docs=["The value of one of the scene's `parameters`, by its name. It may stand for any value."],
    items=frozenset([Type("argument", item=json.dumps({"form": "text"}))]),
)

"""Checks the arrays that users give, and makes meshes, images and grids of them."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._native import Asset, SceneError

Floats = NDArray[np.float64]


def numbers(value: Any, name: str, dtype: DTypeLike = np.float64) -> NDArray[Any]:
    """`value` as an array of this type. An imaginary part is never dropped."""
    try:
        array = np.asarray(value)
    except ValueError:
        raise SceneError(f"the rows of `{name}` must all be as long") from None
    if array.dtype.kind not in ("biufc" if np.dtype(dtype).kind == "c" else "biuf"):
        raise SceneError(f"`{name}` must be {'' if np.dtype(dtype).kind == 'c' else 'real '}numbers")
    return array.astype(dtype, copy=False)


def rows(value: Any, name: str, columns: int, dtype: DTypeLike) -> NDArray[Any]:
    """A contiguous array with this many columns, which has no rows for `None`."""
    array = np.empty((0, columns), dtype) if value is None else numbers(value, name, dtype)
    if array.ndim != 2 or array.shape[1] != columns:
        raise SceneError(f"`{name}` must have the shape (N, {columns}), and not {array.shape}")
    return np.ascontiguousarray(array)


def broadcast(**arrays: NDArray[Any]) -> tuple[int, ...]:
    """The shape that some arrays have together."""
    try:
        return np.broadcast_shapes(*(array.shape for array in arrays.values()))
    except ValueError:
        shapes = ", ".join(f"{name} {array.shape}" for name, array in arrays.items() if array.shape)
        raise SceneError(f"these shapes do not broadcast together: {shapes}") from None


def from_srgb(pixels: ArrayLike) -> NDArray[np.float32]:
    """Decodes sRGB pixels, as those of a PNG or a JPEG are, to the linear values that a scene takes.

    Integers run to the greatest value of their type, and other numbers to 1. Alpha is only scaled.
    """
    array = np.asarray(pixels)
    coded = array / (
        np.iinfo(array.dtype).max if array.dtype in (np.uint8, np.uint16) else 255 if array.dtype.kind in "iu" else 1
    )
    linear: NDArray[np.float32] = np.where(
        coded <= 0.04045, coded / 12.92, ((np.abs(coded) + 0.055) / 1.055) ** 2.4
    ).astype(np.float32)
    if array.ndim == 3 and array.shape[2] == 4:
        linear[..., 3] = coded[..., 3]
    return linear


def _triangles(faces: Any, vertex_count: int) -> NDArray[np.uint32]:
    array = faces if isinstance(faces, np.ndarray) and faces.dtype.kind in "iu" else numbers(faces, "faces")
    if array.ndim != 2 or array.shape[1] not in (3, 4):
        raise SceneError(f"`faces` must have the shape (N, 3) or (N, 4), and not {array.shape}")
    is_whole = array.dtype.kind in "iu" or bool((array == np.round(array)).all())
    if array.size and not (is_whole and array.min() >= 0 and array.max() < vertex_count):
        raise SceneError(f"`faces` must be whole numbers from 0 to {vertex_count - 1}, which count the `vertices`")
    corners = array if array.shape[1] == 3 else array[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    return np.ascontiguousarray(corners, np.uint32)


class Assets:
    """Makes assets of arrays, and knows an array again by its contents, whether or not it has been changed in place."""

    def __init__(self, earlier: "Assets | None" = None) -> None:
        self._earlier = earlier._made if earlier else {}
        self._made: dict[tuple[Any, ...], Asset] = {}

    def has_any(self) -> bool:
        return bool(self._made)

    def _asset(self, make: Callable[..., Asset], *arrays: NDArray[Any]) -> Asset:
        key = (make.__name__, *((array.shape, _native.digest(array.reshape(-1).view(np.uint8))) for array in arrays))
        if key not in self._made:
            self._made[key] = self._earlier.get(key) or make(*arrays)
        return self._made[key]

    def mesh(self, vertices: Any = None, faces: Any = None, normals: Any = None, uvs: Any = None) -> Asset:
        if vertices is None or faces is None:
            raise SceneError("a `Mesh` needs a `file`, or both `vertices` and `faces`")
        points = rows(vertices, "vertices", 3, np.float64)
        others = rows(normals, "normals", 3, np.float32), rows(uvs, "uvs", 2, np.float32)
        return self._asset(Asset.mesh, points, _triangles(faces, len(points)), *others)

    def image(self, pixels: NDArray[Any]) -> Asset:
        if pixels.dtype.kind in "iu" and pixels.size and pixels.max() > 1:
            raise SceneError(
                "whole numbers could be sRGB or linear pixels: give floats, or `brewster.from_srgb(pixels)`"
            )
        array = np.atleast_3d(numbers(pixels, "image", np.float32))
        if pixels.ndim not in (2, 3) or array.shape[2] not in (1, 3, 4) or not array.size:
            raise SceneError(
                f"an image must have the shape (height, width), or 3 or 4 channels too, and not {pixels.shape}"
            )
        return self._asset(Asset.image, np.ascontiguousarray(array.repeat(3, axis=2) if array.shape[2] == 1 else array))

    def grid(self, values: NDArray[Any]) -> Asset:
        if values.ndim != 3:
            raise SceneError(f"a grid must have the three axes x, y and z, and not the shape {values.shape}")
        return self._asset(Asset.grid, np.ascontiguousarray(numbers(values, "grid", np.float32).T))

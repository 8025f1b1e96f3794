"""Meshes of quadrilaterals, for the scripts that make the gallery's parts."""

import struct
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
HERE = Path(__file__).parent


@dataclass
class Mesh:
    points: list[list[float]] = field(default_factory=list)
    faces: list[list[int]] = field(default_factory=list)

    def add_rings(self, rings: Array, is_loop: bool = False) -> None:
        """Joins rings of points, each counter-clockwise as seen from the next. Open ends get a face each."""
        first, (count, size) = len(self.points), rings.shape[:2]
        self.points += rings.reshape(-1, 3).tolist()
        for ring in range(count if is_loop else count - 1):
            low, high = first + ring * size, first + (ring + 1) % count * size
            self.faces += [[low + at, low + (at + 1) % size, high + (at + 1) % size, high + at] for at in range(size)]
        if not is_loop:
            last = first + (count - 1) * size
            self.faces += [list(range(first, first + size))[::-1], list(range(last, last + size))]

    def write_ply(self, path: Path) -> None:
        header = (
            f"ply\nformat binary_little_endian 1.0\nelement vertex {len(self.points)}\n"
            "property float x\nproperty float y\nproperty float z\n"
            f"element face {len(self.faces)}\nproperty list uchar ushort vertex_indices\nend_header\n"
        )
        faces = [struct.pack(f"<B{len(face)}H", len(face), *face) for face in self.faces]
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(header.encode() + np.array(self.points, "<f4").tobytes() + b"".join(faces))


def rounded(outline: Array | list[tuple[float, float]], times: int = 2) -> Array:
    """Cuts the corners of a line again and again, and keeps its ends. A point that is given twice stays sharp."""
    points = np.array(outline, np.float64)
    for _ in range(times):
        cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1)
        points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
    distinct: Array = points[np.append(True, np.abs(np.diff(points, axis=0)).sum(1) > 1e-9)]
    return distinct


def turned(profile: Array, sides: int) -> Array:
    """The rings of a solid of revolution about y, from (radius, height) pairs."""
    angles = np.arange(sides) * 2 * np.pi / sides
    radii, heights = profile[:, :1], profile[:, 1:]
    return np.stack([radii * np.cos(angles), heights + 0 * angles, -radii * np.sin(angles)], -1)

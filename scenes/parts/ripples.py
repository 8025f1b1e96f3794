"""Writes ripples.ply: a closed block of water, 4 m by 3 m and 1.2 m deep, whose top at y = 0 is a sum of waves."""

import math
import struct
from pathlib import Path

COLUMNS, ROWS = 120, 90
WIDTH, LENGTH, DEPTH = 4.0, 3.0, 1.2
WAVES = 24
GOLDEN = (math.sqrt(5) - 1) / 2


def height(x: float, z: float) -> float:
    total = 0.0
    for wave in range(WAVES):
        wavelength = 0.25 * 4 ** (wave / WAVES)
        heading, phase = math.tau * GOLDEN * wave, wave * wave
        along = x * math.cos(heading) + z * math.sin(heading)
        total += 0.017 * wavelength**1.7 * math.sin(math.tau * along / wavelength + phase)
    return total


def corner(column: int, row: int) -> int:
    return row * (COLUMNS + 1) + column


def main() -> None:
    places = [
        (WIDTH * (column / COLUMNS - 0.5), LENGTH * (row / ROWS - 0.5))
        for row in range(ROWS + 1)
        for column in range(COLUMNS + 1)
    ]
    points = [(x, height(x, z), z) for x, z in places]
    faces = [
        (corner(column, row), corner(column, row + 1), corner(column + 1, row + 1), corner(column + 1, row))
        for row in range(ROWS)
        for column in range(COLUMNS)
    ]
    rim = (
        [corner(column, 0) for column in range(COLUMNS)]
        + [corner(COLUMNS, row) for row in range(ROWS)]
        + [corner(column, ROWS) for column in range(COLUMNS, 0, -1)]
        + [corner(0, row) for row in range(ROWS, 0, -1)]
    )
    first = len(points)
    points += [(points[top][0], -DEPTH, points[top][2]) for top in rim] + [(0.0, -DEPTH, 0.0)]
    steps = [(step, (step + 1) % len(rim)) for step in range(len(rim))]
    sides = [(rim[here], rim[there], first + there, first + here) for here, there in steps]
    bottom = [(first + here, first + there, len(points) - 1) for here, there in steps]
    polygons = [*faces, *sides, *bottom]

    header = (
        f"ply\nformat binary_little_endian 1.0\nelement vertex {len(points)}\n"
        "property float x\nproperty float y\nproperty float z\n"
        f"element face {len(polygons)}\nproperty list uchar ushort vertex_indices\nend_header\n"
    )
    body = [struct.pack("<3f", *point) for point in points]
    body += [struct.pack(f"<B{len(polygon)}H", len(polygon), *polygon) for polygon in polygons]
    Path(__file__).with_suffix(".ply").write_bytes(header.encode() + b"".join(body))


if __name__ == "__main__":
    main()

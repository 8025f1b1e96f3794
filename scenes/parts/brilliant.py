"""Writes brilliant.obj: a round brilliant of radius 1 in Tolkowsky's proportions, table up, girdle at y = 0."""

from math import cos, radians, sin, tan
from pathlib import Path

CROWN, PAVILION = tan(radians(34.5)), tan(radians(40.75))
TABLE, GIRDLE = 0.53, 0.015
# How far from the axis the star facets and the lower girdle facets reach. Their tips lie in the main facets' planes.
STAR, LOWER = 0.75, 0.25
HALF_STEP = cos(radians(22.5))

points: list[tuple[float, float, float]] = []


def ring(count: int, first_degrees: float, radius: float, height: float) -> list[int]:
    """Adds points that run counter-clockwise seen from above, and returns their numbers."""
    for step in range(count):
        angle = radians(first_degrees + 360 * step / count)
        points.append((radius * cos(angle), height, -radius * sin(angle)))
    return list(range(len(points) - count + 1, len(points) + 1))


def main() -> None:
    table = ring(8, 0, TABLE, GIRDLE + (1 - TABLE) * CROWN)
    star = ring(8, 22.5, STAR, GIRDLE + (1 - STAR * HALF_STEP) * CROWN)
    upper, under = ring(16, 0, 1, GIRDLE), ring(16, 0, 1, -GIRDLE)
    lower = ring(8, 22.5, LOWER, -GIRDLE - (1 - LOWER * HALF_STEP) * PAVILION)
    [culet] = ring(1, 0, 0, -GIRDLE - PAVILION)

    faces = [table]
    for i in range(8):
        faces += [[table[i], star[i - 1], upper[2 * i], star[i]], [table[i - 1], star[i - 1], table[i]]]
        faces += [[culet, lower[i], under[2 * i], lower[i - 1]]]
    for i in range(16):
        j = (i + 1) % 16
        faces += [[star[i // 2], upper[i], upper[j]], [lower[i // 2], under[j], under[i]]]
        faces += [[upper[i], under[i], under[j], upper[j]]]
    lines = [f"v {x:.7f} {y:.7f} {z:.7f}" for x, y, z in points] + [f"f {' '.join(map(str, face))}" for face in faces]
    Path(__file__).with_suffix(".obj").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()

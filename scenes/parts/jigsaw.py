"""Writes jigsaw.obj: twelve pieces of 3 cm on y = 0, two of them loose, with the coordinates of their picture."""

import numpy as np
from surfaces import HERE, Array, rounded

COLUMNS, ROWS, SIDE, THICKNESS, GAP = 4, 3, 3.0, 0.2, 0.008
KNOB = rounded(
    [(0, 0), (0.3, -0.03), (0.47, 0), (0.33, 0.17), (0.5, 0.29), (0.67, 0.17), (0.53, 0), (0.7, -0.03), (1, 0)]
)
# By column and row: the turn in radians, and the move in sides.
LOOSE = {(3, 0): (0.5, 0.75, -0.55), (1, 0): (-0.35, -0.2, -1.45)}


def edge(start: tuple[int, int], end: tuple[int, int]) -> Array:
    """Without its end. Neighbours share it, with their knobs by turns."""
    first, last = np.array(min(start, end)), np.array(max(start, end))
    along = last - first
    is_border = first[1] in (0, ROWS) if along[0] else first[0] in (0, COLUMNS)
    bulge = 0 if is_border else (-1) ** int(first.sum())
    points: Array = first + KNOB[:, :1] * along + KNOB[:, 1:] * along[::-1] * (bulge if along[0] else -bulge)
    return (points if start < end else points[::-1])[:-1]


def piece(column: int, row: int) -> list[str]:
    corners = [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)]
    outline = np.concatenate([edge(corners[at - 1], corners[at]) for at in range(4)])
    ahead = np.roll(outline, -1, 0) - np.roll(outline, 1, 0)
    inwards = ahead[:, ::-1] * [-1, 1] / np.linalg.norm(ahead, axis=1, keepdims=True)
    turn, *move = LOOSE.get((column, row), (0, 0, 0))
    middle, count = np.array([column, row]) + 0.5, len(outline)
    rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    placed = ((outline + GAP * inwards - middle) @ rotation + middle + move) * SIDE
    lines = [f"vt {x / COLUMNS:.3f} {y / ROWS:.3f}" for x, y in outline]
    lines += [f"v {x:.3f} {height} {-y:.3f}" for height in (0, THICKNESS) for x, y in placed]
    top = [f"{at}/{at}" for at in range(-count, 0)]
    bottom = [f"{at - count}/{at}" for at in range(-count, 0)]
    return [
        *lines,
        f"f {' '.join(top)}",
        *(f"f {bottom[at - 1]} {bottom[at]} {top[at]} {top[at - 1]}" for at in range(count)),
    ]


if __name__ == "__main__":
    every_line = [line for row in range(ROWS) for column in range(COLUMNS) for line in piece(column, row)]
    (HERE / "jigsaw.obj").write_text("\n".join(every_line) + "\n")

"""Writes chess/*.ply: the six chessmen, in centimetres, for squares of 5."""

import numpy as np
from surfaces import HERE, Array, Mesh, rounded, turned

Outline = list[tuple[float, float]]

# fmt: off
KNIGHT: Outline = [
    (1.05, 1.3), (1.05, 1.3), (1.45, 2.4), (1.0, 3.3), (0.25, 4.0), (0.35, 4.2), (1.1, 4.05), (1.55, 3.7), (2.0, 4.1),
    (1.9, 4.5), (1.1, 5.2), (0.7, 5.7), (0.25, 5.85), (0.2, 6.5), (0.2, 6.5), (-0.25, 5.9), (-1.0, 5.5), (-1.45, 4.4),
    (-1.45, 3.0), (-1.05, 1.3), (-1.05, 1.3),
]
# fmt: on


def foot(radius: float) -> Outline:
    steps = [(1, 0), (1, 0), (1.02, 0.35), (0.88, 0.45), (0.88, 0.45), (0.98, 0.8), (0.66, 1.15), (0.66, 1.15)]
    return [(radius * share, height) for share, height in [*steps, (0.7, 1.35)]]


def collar(radius: float, height: float) -> Outline:
    steps = [(0.5, -0.9), (0.5, -0.2), (0.5, -0.2), (1.05, -0.12), (1.05, 0.1), (0.55, 0.2), (0.55, 0.2)]
    return [(radius * share, height + rise) for share, rise in steps]


def ball(radius: float, height: float) -> Outline:
    return [(radius * np.cos(angle), height + radius * np.sin(angle)) for angle in np.linspace(-0.9, 1.55, 7)]


def lathed(outline: Outline) -> Mesh:
    mesh = Mesh()
    mesh.add_rings(turned(rounded(outline, 2), 28))
    return mesh


def slab(outline: Array, layers: Outline) -> Array:
    """The rings of an outline in x and y, each set in from it by a distance and lying at a z."""
    ahead = np.roll(outline, -1, 0) - np.roll(outline, 1, 0)
    inwards = ahead[:, ::-1] * [-1, 1] / np.linalg.norm(ahead, axis=1, keepdims=True)
    return np.stack([np.column_stack([outline + inwards * inset, np.full(len(outline), z)]) for inset, z in layers])


def rook() -> Mesh:
    tower = [(0.9, 2.2), (0.85, 3.8), (0.85, 3.8), (1.3, 4.1), (1.3, 4.1), (1.3, 4.8), (1.3, 4.8)]
    mesh = lathed(foot(1.65) + tower)
    wall = turned(np.array([(0.9, 4.7), (1.29, 4.7), (1.29, 5.35), (0.9, 5.35)]), 30)
    for start in range(0, 30, 5):
        mesh.add_rings(wall[::-1, start : start + 4].transpose(1, 0, 2))
    return mesh


def knight() -> Mesh:
    mesh = lathed([*foot(1.65), (1.1, 1.5)])
    layers = [(0.16, -0.6), (0.06, -0.52), (0.0, -0.3), (0.0, 0.3), (0.06, 0.52), (0.16, 0.6)]
    mesh.add_rings(slab(rounded(KNIGHT, 2), layers))
    return mesh


def king() -> Mesh:
    mesh = lathed([*foot(1.85), (0.75, 2.6), *collar(1.2, 6.0), (0.7, 6.6), (1.2, 7.6), (1.2, 7.6), (0.2, 8.0)])
    for half_width, bottom, top, depth in [(0.17, 7.9, 9.4, 0.16), (0.55, 8.6, 8.95, 0.15)]:
        corners = np.array([(-half_width, bottom), (half_width, bottom), (half_width, top), (-half_width, top)])
        mesh.add_rings(slab(corners, [(0, -depth), (0, depth)]))
    return mesh


def main() -> None:
    mitre = [(0.95, 4.9), (0.85, 5.6), (0.15, 6.4), *ball(0.27, 6.6)]
    crown = [(0.65, 6.2), (1.25, 7.2), (1.25, 7.2), (0.8, 7.1), (0.6, 7.55), (0.15, 7.65), *ball(0.3, 7.9)]
    men = {
        "pawn": lathed([*foot(1.4), *collar(0.9, 2.9), *ball(0.85, 3.75)]),
        "rook": rook(),
        "knight": knight(),
        "bishop": lathed([*foot(1.6), (0.6, 2.2), *collar(1.0, 4.2), *mitre]),
        "queen": lathed([*foot(1.8), (0.7, 2.5), *collar(1.15, 5.6), *crown]),
        "king": king(),
    }
    for name, mesh in men.items():
        mesh.write_ply(HERE / "chess" / f"{name}.ply")


if __name__ == "__main__":
    main()

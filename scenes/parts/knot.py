"""Writes knot.ply: a fluted trefoil of 98,304 triangles, about 2 across."""

import numpy as np
from surfaces import HERE, Mesh

ALONG, ROUND = 768, 64


def main() -> None:
    t = np.arange(ALONG) * 2 * np.pi / ALONG
    spine = 0.3 * np.stack([np.sin(t) + 2 * np.sin(2 * t), np.cos(t) - 2 * np.cos(2 * t), -1.1 * np.sin(3 * t)], -1)
    ahead = np.roll(spine, -1, 0) - np.roll(spine, 1, 0)
    ahead /= np.linalg.norm(ahead, axis=1, keepdims=True)
    aside = np.cross(ahead, [0, 0, 1])
    aside /= np.linalg.norm(aside, axis=1, keepdims=True)
    angle = np.arange(ROUND)[None, :, None] * 2 * np.pi / ROUND
    radius = 0.19 + 0.016 * np.cos(5 * angle + 15 * t[:, None, None])
    outwards = aside[:, None] * np.cos(angle) + np.cross(ahead, aside)[:, None] * np.sin(angle)
    mesh = Mesh()
    mesh.add_rings(spine[:, None] + radius * outwards, is_loop=True)
    mesh.write_ply(HERE / "knot.ply")


if __name__ == "__main__":
    main()

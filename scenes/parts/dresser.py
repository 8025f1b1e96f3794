"""Writes dresser.glb, a scent bottle with a gold cap and an iridescent bowl, and smoke.npy, the grid of a plume."""

import json
import struct
from typing import Any

import numpy as np
from surfaces import HERE, Array, rounded, turned

MATERIALS: list[dict[str, Any]] = [
    {
        "name": "crystal",
        "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0},
        "extensions": {
            "KHR_materials_transmission": {"transmissionFactor": 1},
            "KHR_materials_ior": {"ior": 1.7},
            "KHR_materials_dispersion": {"dispersion": 0.7},
            "KHR_materials_volume": {
                "thicknessFactor": 0.05,
                "attenuationDistance": 0.06,
                "attenuationColor": [1, 0.6, 0.55],
            },
        },
    },
    {"name": "gold", "pbrMetallicRoughness": {"baseColorFactor": [1, 0.77, 0.34, 1], "roughnessFactor": 0.35}},
    {
        "name": "lustre",
        "pbrMetallicRoughness": {"baseColorFactor": [0.3, 0.3, 0.33, 1], "roughnessFactor": 0.3},
        "extensions": {
            "KHR_materials_iridescence": {
                "iridescenceFactor": 1,
                "iridescenceIor": 1.6,
                "iridescenceThicknessMaximum": 420,
            }
        },
    },
]


def write_glb() -> None:
    chunks: list[bytes] = []
    accessors: list[dict[str, Any]] = []

    def accessor(values: Array, kind: str) -> int:
        stored = values.astype("<u4" if kind == "SCALAR" else "<f4")
        limits = {} if kind == "SCALAR" else {"min": stored.min(0).tolist(), "max": stored.max(0).tolist()}
        place = {"bufferView": len(chunks), "componentType": 5125 if kind == "SCALAR" else 5126}
        accessors.append({**place, "count": len(stored), "type": kind, **limits})
        chunks.append(stored.tobytes())
        return len(accessors) - 1

    def mesh(profile: Array, sides: int, material: int, is_smooth: bool) -> dict[str, Any]:
        """From centimetres, with both ends on the axis."""
        attributes = {"POSITION": accessor(turned(profile / 100, sides).reshape(-1, 3), "VEC3")}
        if is_smooth:
            normals = np.gradient(profile, axis=0)[:, ::-1] * [1, -1]
            normals /= np.linalg.norm(normals, axis=1, keepdims=True)
            attributes["NORMAL"] = accessor(turned(normals, sides).reshape(-1, 3), "VEC3")
        here = np.arange((len(profile) - 1) * sides)
        after = here - here % sides + (here + 1) % sides
        corners = np.stack([here, after, after + sides, here, after + sides, here + sides], 1).ravel()
        return {
            "primitives": [{"attributes": attributes, "indices": accessor(corners, "SCALAR"), "material": material}]
        }

    bottle = np.array([(0, 0), (1.8, 0), (3.2, 1.6), (3.6, 3.8), (2.9, 6), (1.1, 7.3), (0.9, 8), (0, 8)])
    cap = rounded([(0, 8), (1.3, 8), (1.3, 8.7), (0.5, 8.8), (1.5, 9.8), (1.3, 11), (0.3, 11.4), (0, 11.4)], 3)
    bowl = rounded([(0, 0), (2.2, 0), (2, 0.6), (4.4, 1.6), (4.9, 4.2), (4.5, 4.2), (4, 2), (1.5, 1), (0, 1)], 3)
    meshes = [mesh(bottle, 10, 0, False), mesh(cap, 32, 1, True), mesh(bowl, 48, 2, True)]
    starts = np.cumsum([0, *map(len, chunks)]).tolist()
    document = {
        "asset": {"version": "2.0"},
        "extensionsUsed": sorted(name for material in MATERIALS for name in material.get("extensions", [])),
        "scene": 0,
        "scenes": [{"nodes": [0, 2]}],
        "nodes": [
            {"name": "bottle", "mesh": 0, "children": [1], "translation": [0, 0.0002, 0]},
            {"name": "cap", "mesh": 1},
            {"name": "bowl", "mesh": 2, "translation": [0.095, 0, 0.02]},
        ],
        "meshes": meshes,
        "materials": MATERIALS,
        "accessors": accessors,
        "bufferViews": [
            {"buffer": 0, "byteOffset": starts[at], "byteLength": len(chunk)} for at, chunk in enumerate(chunks)
        ],
        "buffers": [{"byteLength": starts[-1]}],
    }
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", starts[-1], b"BIN") + b"".join(chunks)
    (HERE / "dresser.glb").write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)


def write_smoke() -> None:
    x, y, z = np.meshgrid(*[np.linspace(-1, 1, 48)] * 3, indexing="ij")
    swell = np.cos(y.clip(-0.95, 0.95) / 0.95 * np.pi / 2)
    twists = [7 * y + phase for phase in (0, np.pi)]
    misses = [np.hypot(x - 0.5 * swell * np.cos(twist), z - 0.5 * swell * np.sin(twist)) for twist in twists]
    density = np.exp(-((np.minimum(*misses) / (0.05 + 0.13 * swell)) ** 2)) * np.sqrt(swell.clip(0))
    np.save(HERE / "smoke.npy", np.round(255 * density).astype("u1"))


if __name__ == "__main__":
    write_glb()
    write_smoke()

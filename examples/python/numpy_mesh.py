"""Renders a glass trefoil knot on a patterned floor, both made in numpy. Writes knot.png, knot.exr and knot.ron.

Usage: python numpy_mesh.py [SAMPLES]
"""

import sys

import numpy as np

import brewster as bw

ALONG, AROUND = 400, 40

t = np.linspace(0, 2 * np.pi, ALONG, endpoint=False)
curve = np.stack([np.sin(t) + 2 * np.sin(2 * t), 1.45 - np.sin(3 * t), np.cos(t) - 2 * np.cos(2 * t)], axis=-1)
tangent = np.roll(curve, -1, axis=0) - np.roll(curve, 1, axis=0)
side = np.cross(tangent, (0, 1, 0))
up = np.cross(tangent, side)
side, up = (axis / np.linalg.norm(axis, axis=-1, keepdims=True) for axis in (side, up))
angle = np.linspace(0, 2 * np.pi, AROUND, endpoint=False)[:, None]
normals = np.cos(angle) * side[:, None] + np.sin(angle) * up[:, None]
vertices = curve[:, None] + 0.44 * normals

corner = np.arange(ALONG * AROUND).reshape(ALONG, AROUND)
faces = np.stack([np.roll(corner, step, axis=(0, 1)) for step in [(0, 0), (0, -1), (-1, -1), (-1, 0)]], axis=-1)
knot = bw.Mesh(vertices=vertices.reshape(-1, 3), faces=faces.reshape(-1, 4), normals=normals.reshape(-1, 3))

x, y = np.meshgrid(*[np.linspace(-20, 20, 1024)] * 2)
rings = 0.7 - np.cos(np.pi * np.hypot(x, y))[..., None] ** 12 * (0.65, 0.55, 0.3)
amber = bw.Medium(absorption=bw.Table(np.array([(360, 2.5), (480, 2.0), (600, 0.05), (830, 0.05)])))

scene = bw.Scene(
    unit="Centimetre",
    camera=bw.Camera(position=(0, 10, 11), look_at=(0, 0.8, 0), fov=28),
    environment=bw.Environment(luminance=200),
    lights=[bw.Distant(direction=(2, -3, 1), angular_diameter=4, emission=bw.Emission(illuminance=1500))],
    materials={"glass": bw.Dielectric(ior="N-BK7", interior=amber), "floor": bw.Diffuse(reflectance=rings)},
    objects=[
        bw.Object(shape=knot, material="glass"),
        bw.Object(shape=bw.Quad(corner=(-20, 0, 20), u=(40, 0, 0), v=(0, 0, -40)), material="floor"),
    ],
)
result = scene.render(spp=int(sys.argv[1]) if sys.argv[1:] else 64, size=(480, 360))
result.save("knot.png")
result.save("knot.exr")
scene.save("knot.ron")
print(f"{result} has a mean luminance of {result.xyz[..., 1].mean():.0f} cd/m².")

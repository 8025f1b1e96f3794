"""The share of a render, from its start to its last file, in which only one thread can run. It needs Linux.

Usage: python benchmarks/serial_share.py PATH/TO/brewster [SECONDS]
"""

import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from meshes import write_rope
from program import SCENES

POLL_SECONDS = 0.002
STAGE = """camera: (position: (0, 8, 10)), environment: (luminance: 100),
    materials: {"chrome": Conductor(ior: "Al"), "water": Dielectric(ior: "water")},"""
LAMPS = ",".join(f"Point(position: ({x}, 6, 2), emission: (intensity: 900))" for x in range(-4, 4))
BALL = '(shape: Sphere(center: ({}, 0, {}), radius: {}), material: "{}"),'
MADE = {
    "a mesh of 500,000 triangles": 'objects: [(shape: Mesh(file: "rope.ply"), material: "chrome")]',
    "a height field of 2 million": "objects: [(shape: HeightField(height: Noise(), size: (20, 20), cells: 1000))]",
    "10,000 objects": "objects: [{}]".format(
        "".join(BALL.format(x / 10, z / 10, 0.04, "water") for x in range(-50, 50) for z in range(-50, 50))
    ),
    "glints of 8 point lights": "lights: [{}], objects: [(shape: Disc(center: (0, -1, 0), radius: 9)), {}]".format(
        LAMPS, "".join(BALL.format(2 * x, 2 * z, 0.9, "chrome") for x in range(-2, 3) for z in range(-2, 3))
    ),
}


def runnable_threads(process: int) -> int:
    count = 0
    with contextlib.suppress(OSError):
        for thread in Path(f"/proc/{process}/task").iterdir():
            count += (thread / "stat").read_text().rpartition(") ")[2].startswith("R")
    return count


def report(program: str, name: str, scene: Path, output: Path, seconds: str) -> None:
    """There are more threads than a small machine has cores, since a thread that waits for a core is still runnable."""
    command = [program, "render", str(scene), "-o", str(output), "--time", seconds, "--threads", "4", "--quiet"]
    start = last = time.perf_counter()
    serial: list[tuple[float, float]] = []
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            is_serial, now = runnable_threads(process.pid) < 2, time.perf_counter()
            serial += [(now - start, now - last)] * is_serial
            last = now
            time.sleep(POLL_SECONDS)
    if process.returncode:
        raise SystemExit(f"this failed: {command}")
    whole, at_start = sum(length for _, length in serial), sum(length for at, length in serial if at < 3)
    print(f"{name}: {whole / (last - start):.2%} of {last - start:.0f} s, {at_start:.2f} s of it in the first 3 s")


def main() -> None:
    program, seconds = sys.argv[1], (sys.argv[2:] or ["60"])[0]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_rope(folder / "rope.ply", 1000, 250)
        for name in ("billiard_room", "glass_cube"):
            report(program, f"{name}.ron", SCENES / f"{name}.ron", folder / f"{name}.exr", seconds)
        for number, (name, fields) in enumerate(MADE.items()):
            (folder / "scene.ron").write_text(f"Scene({STAGE} {fields})")
            report(program, name, folder / "scene.ron", folder / f"{number}.exr", seconds)


if __name__ == "__main__":
    main()

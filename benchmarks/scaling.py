"""What threads and instruction sets gain, and what large scenes and pictures cost.

Usage: python benchmarks/scaling.py PATH/TO/brewster
"""

import multiprocessing
import sys
import tempfile
from pathlib import Path

from meshes import write_rope
from program import SCENES, Run, run

CAMERA = "camera: (position: (0, 8, 10)), environment: (luminance: 100)"
FILM_PRISM = SCENES / "film_prism.ron"


def render(program: str, folder: Path, scene: Path | str, *flags: object) -> Run:
    """`scene` is a file, or the fields of one."""
    if isinstance(scene, str):
        (folder / "scene.ron").write_text(f"Scene({CAMERA}, {scene})")
        scene = folder / "scene.ron"
    return run(program, "render", scene, "-o", folder / "out.exr", *flags)


def best_rates(program: str, folder: Path, scene: Path, variants: list[str]) -> list[float]:
    """The rays per second with each set of flags, as the best of three turns."""
    turns = [[render(program, folder, scene, *flags.split()) for flags in variants] for _ in range(3)]
    return [max(each.figure("Rays per second") for each in runs) for runs in zip(*turns, strict=True)]


def threads(program: str, folder: Path) -> None:
    for integrator, samples in [("path", 24), ("vcm", 8)]:
        flags = [f"--size 240x180 --spp {samples} --integrator {integrator} --threads {count}" for count in (1, 2)]
        one, two = best_rates(program, folder, SCENES / "glass_cube.ron", flags)
        print(f"{integrator}: two threads are {two / one:.2f} times as fast as one")


def instruction_sets(program: str, folder: Path) -> None:
    known = Path("/proc/cpuinfo").read_text().split() if Path("/proc/cpuinfo").exists() else []
    levels = ["baseline", *(level for level, flag in [("avx2", "avx2"), ("avx512", "avx512vbmi")] if flag in known)]
    for name in ("glass_cube", "diamond", "soap_bubbles", "laser_cd"):
        flags = [f"--size 160x120 --spp 4 --simd {level}" for level in levels]
        rates = best_rates(program, folder, SCENES / f"{name}.ron", flags)
        gains = [f"{level} {rate / rates[0]:.2f}" for level, rate in zip(levels, rates, strict=True)]
        print(f"{name}: {', '.join(gains)}")


def triangles(program: str, folder: Path) -> None:
    runs = []
    for rings in (1000, 10_000):
        # In a process of its own, since a child's peak memory starts from its parent's.
        with multiprocessing.Pool(1) as pool:
            pool.apply(write_rope, (folder / "rope.ply", rings, 250))
        fields, flags = 'objects: [(shape: Mesh(file: "rope.ply"))]', ("--size", "8x8", "--spp", 1)
        runs.append(min((render(program, folder, fields, *flags) for _ in range(3)), key=lambda each: each.seconds))
    small, large = runs
    print(
        f"5 million triangles load in {large.seconds:.2f} s, {large.seconds / small.seconds:.1f} times as long", end=""
    )
    print(f" as 500,000, and take {large.peak_bytes / 5e6:.0f} bytes each at the peak")


def instances(program: str, folder: Path) -> None:
    groups = ['"0": [(shape: Sphere(radius: 0.4))]']
    for axis in range(3):
        shifts = [tuple(step * (axis == other) for other in range(3)) for step in range(-100, 0)]
        copies = "".join(f'(group: "{axis}", transform: [Translate{shift}]),' for shift in shifts)
        groups.append(f'"{axis + 1}": [{copies}]')
    fields = f'groups: {{{",".join(groups)}}}, objects: [(group: "3")]'
    peak = render(program, folder, fields, "--size", "64x64", "--spp", 1).peak_bytes
    print(f"a million instances take {peak / 1e9:.2f} GB")


def spectral_film(program: str, folder: Path) -> None:
    peak = render(program, folder, "objects: []", "--size", "3840x2160", "--spp", 1, "--spectral").peak_bytes
    size = 3840 * 2160 * 4 * (30 + 5)
    print(f"a 4K spectral film of {size / 1e9:.2f} GB needs {peak / size:.2f} times that")


def film_prism(program: str, folder: Path) -> None:
    rate = render(program, folder, FILM_PRISM, "--spp", 16).figure("Rays per second")
    print(f"film prism: {rate / 1e6:.1f} million rays a second, or {5.3e9 / rate / 60:.1f} minutes for 5.3 billion")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for benchmark in (threads, instruction_sets, triangles, instances, spectral_film, film_prism):
            benchmark(sys.argv[1], Path(folder))


if __name__ == "__main__":
    main()

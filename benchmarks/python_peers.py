"""Times the Python package beside tmm, grcwa and optiland, and says how far their results differ.

Usage: python benchmarks/python_peers.py, after `pip install . tmm==0.2.0 grcwa==0.1.2 optiland==0.6.3`.
"""

import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import grcwa
import numpy as np
import tmm
from numpy.typing import NDArray
from optiland.materials import IdealMaterial
from optiland.optic.optic import Optic
from optiland.rays.real_rays import RealRays

import brewster as bw

Floats = NDArray[np.float64]
ROOT = Path(__file__).resolve().parents[1]
# The Cooke triplet: the radii, the thickness, the index and the place of each lens, and the place of the image.
TRIPLET = [
    ((22.01359, -435.76044), 3.25896, 1.62041, 0.0),
    ((-22.21328, 20.29192), 0.99997, 1.62004, 9.26651),
    ((79.6836, -18.39533), 2.95208, 1.62041, 15.01689),
]
IMAGE_Z = 60.17675


def timed(work: Callable[[], Any], repeats: int = 3) -> tuple[float, Any]:
    """The median of the seconds that it takes, and its result."""
    seconds = []
    for _ in range(repeats):
        start, result = time.perf_counter(), work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), result


def race(name: str, own: Callable[[], Floats], peer: Callable[[], Floats]) -> None:
    (seconds, found), (peer_seconds, expected) = timed(own), timed(peer)
    times = f"{1e3 * seconds:8.1f} ms against {1e3 * peer_seconds:8.1f}, {peer_seconds / seconds:7.1f} times as fast"
    print(f"{name:<56} {times}, and within {np.abs(found - expected).max():.1e}", flush=True)


def films(layers: list[tuple[float, float]]) -> None:
    wavelengths, angles = np.linspace(400, 700, 101), np.linspace(0, 60, 10)
    stack = [1, *(index for index, _ in layers), 1.52], [np.inf, *(thickness for _, thickness in layers), np.inf]
    race(
        f"tmm: {len(layers)} films, 1010 incidences",
        lambda: bw.optics.thin_film(layers, 1.52, wavelengths[:, None], angles).R,
        lambda: np.array([[tmm.unpolarized_RT(*stack, np.radians(a), nm)["R"] for a in angles] for nm in wavelengths]),
    )


def lamellar(name: str, index: complex, depth: float, harmonics: int) -> None:
    """The zeroth order in reflection, in TE and TM, of trenches that are half as wide as their pitch of 1 µm."""
    wavelengths, angle = np.linspace(450, 750, 16), 12.0
    grating = bw.Grating(pitch_nm=1000, ior=index, profile=bw.Lamellar(width_nm=500, depth_nm=depth))

    def own() -> Floats:
        behind = None if index.imag else index.real
        orders = bw.optics.grating(grating, wavelengths, angle, 0, transmitted=False, behind=behind)
        return np.stack([orders.te, orders.tm], axis=-1)

    def efficiencies(nm: float) -> list[float]:
        # A very short second period leaves only the harmonics across the grooves.
        solver = grcwa.obj(harmonics, [1000, 0], [0, 0.01], 1 / nm, np.radians(angle), 0, verbose=0)
        solver.Add_LayerUniform(0, 1)
        solver.Add_LayerGrid(depth, 2000, 1)
        solver.Add_LayerUniform(0, index**2)
        solver.Init_Setup()
        solver.GridLayer_geteps(np.repeat([1, index**2], 1000))
        found = []
        for p, s in [(0, 1), (1, 0)]:
            solver.MakeExcitationPlanewave(p, 0, s, 0, order=0)
            found.append(float(np.real(solver.RT_Solve(normalize=1, byorder=1)[0][0])))
        return found

    race(f"grcwa: {name}, {harmonics} harmonics", own, lambda: np.array([efficiencies(nm) for nm in wavelengths]))


def triplet(count: int) -> None:
    scene = bw.Scene(unit="Millimetre", environment=bw.Environment(luminance=1))
    scene.detectors = [bw.Irradiance(name="image", position=(0, 0, IMAGE_Z), facing=(0, 0, -1), size=(40, 40))]
    optic: Any = Optic()
    optic.surfaces.add(index=0, thickness=np.inf)
    for number, (radii, thickness, index, z) in enumerate(TRIPLET):
        scene.materials[str(number)] = bw.Dielectric(ior=index)
        lens = bw.Lens(radii=radii, thickness=thickness, diameter=16, position=(0, 0, z))
        scene.objects.append(bw.Object(shape=lens, material=str(number)))
        gap = [*(own[3] for own in TRIPLET), IMAGE_Z][number + 1] - z - thickness
        optic.surfaces.add(index=2 * number + 1, radius=radii[0], thickness=thickness, material=IdealMaterial(index))
        optic.surfaces.add(index=2 * number + 2, radius=radii[1], thickness=gap)
    optic.surfaces.add(index=7)
    origins = np.c_[np.random.default_rng(0).uniform(-3, 3, (count, 2)), np.full(count, -5.0)]

    def peer() -> Floats:
        rays = RealRays(*origins.T.copy(), *(np.full(count, value) for value in (0.0, 0.0, 1.0, 1.0, 0.55)))
        optic.surfaces.trace(rays)
        return np.stack([rays.x, rays.y], axis=-1)

    name = f"optiland: {count} rays through a triplet"
    race(name, lambda: scene.trace(origins, (0, 0, 1), detector="image").position[:, :2], peer)


def overhead(name: str, parameter: str, value: float, **options: Any) -> None:
    """What a changed scene costs beyond its samples: the time of one sample, less that of each further one."""
    scene, changes = bw.load(ROOT / f"scenes/{name}.ron"), iter(np.linspace(1, 1.01, 100))

    def seconds(spp: int) -> float:
        return timed(lambda: scene.with_parameters({parameter: value * next(changes)}).render(spp, **options), 21)[0]

    one, five = seconds(1), seconds(5)
    print(f"{name}: {1e3 * (one - (five - one) / 4):.1f} ms a call, and {1e3 * (five - one) / 4:.1f} ms a sample")


if __name__ == "__main__":
    films([(1.38, 99.6)])
    films([(2.35, 58.5), (1.46, 94.2)] * 10)
    lamellar("glass", 1.5 + 0j, 500, 41)
    lamellar("aluminium", 1.15 + 7.15j, 150, 201)
    triplet(1_000_000)
    overhead("singlet", "z", 52)
    overhead("starter", "film_nm", 600, size=(64, 40))

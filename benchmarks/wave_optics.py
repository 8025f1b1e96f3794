"""Times maps of 256 x 256 pixels of a laser's light, beside LightPipes or poppy, and gives each side's greatest error.

Usage: python benchmarks/wave_optics.py target/release/brewster, after `pip install LightPipes==2.1.5 poppy==1.1.2`.

Brewster's time is its whole process, with its files. A peer's is that of the calculation alone, on the coarsest grid
that comes within 1% of the peak. Lengths are in millimetres, and irradiances are fractions of the power per mm².
"""

import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import LightPipes as lp  # noqa: N813
import numpy as np
import poppy
from numpy.typing import NDArray
from program import run
from scipy.ndimage import map_coordinates
from scipy.special import j0

Floats = NDArray[np.float64]
Complexes = NDArray[np.complex128]
WAVELENGTH = 632.8e-6
WAVENUMBER = 2 * np.pi / WAVELENGTH
PIXELS = 256
GRIDS = [256, 512, 1024, 2048, 4096]
MATERIALS = """{"black": Diffuse(reflectance: 0), "glass": Dielectric(ior: 1.5), "mirror": Conductor(reflectance: 1),
    "half": Mix(a: Filter(transmission: 1), b: "mirror", amount: 0.5),
    "dark": Mix(a: Filter(transmission: 1), b: "mirror", amount: 0.9)}"""


@dataclass
class Experiment:
    name: str
    waist: float
    objects: list[str]
    detector: str
    width: float
    exact: Callable[[Floats, Floats], Floats] | None = None
    peer_name: str = ""
    peer: Callable[[int, Floats], Floats] | None = None
    """The irradiance at the pixels' centres, from the size of the peer's grid and the centres along one axis."""


def gaussian(waist: float, z: float, x: Floats | float) -> Complexes:
    """The factor along one axis of a Gaussian beam, without exp(ikz)."""
    spreading = 1 + 2j * z / (WAVENUMBER * waist**2)
    return np.asarray((2 / np.pi) ** 0.25 / np.sqrt(waist * spreading) * np.exp(-(x**2) / (waist**2 * spreading)))


def integral(start: float, end: float, function: Callable[[float], Any], steps: int = 1500) -> Complexes:
    step = (end - start) / steps
    return np.asarray(sum(function(start + (number + 0.5) * step) for number in range(steps)) * step)


def radial(profile: Callable[[Floats], Floats]) -> Callable[[Floats, Floats], Floats]:
    def irradiance(x: Floats, y: Floats) -> Floats:
        radii = np.linspace(0, np.hypot(x, y).max(), 4000)
        return np.asarray(np.interp(np.hypot(x, y), radii, profile(radii)))

    return irradiance


def on_axis(z: float) -> str:
    return f"position: (0, 0, {z}), facing: (0, 0, -1)"


def disc(material: str, centre: tuple[float, ...], normal: tuple[float, ...], radius: float = 25) -> str:
    return f'(shape: Disc(center: {centre}, normal: {normal}, radius: {radius}), material: "{material}")'


def light_pipes(waist: float, size: float, bench: Callable[[Any], Any]) -> Callable[[int, Floats], Floats]:
    def irradiance(grid: int, centres: Floats) -> Floats:
        field = bench(lp.GaussBeam(lp.Begin(size, WAVELENGTH, grid), waist))
        places = np.meshgrid(*2 * [centres * grid / size + grid // 2], indexing="ij")
        return np.asarray(map_coordinates(lp.Intensity(field), places, order=3) * 2 / (np.pi * waist**2))

    return irradiance


def at_focus(name: str, opening: str, width: float, pupil: list[Any], exact: Any) -> Experiment:
    """A beam with a waist of 2 mm, an opening within 2 mm of the axis, and a lens of 200 mm."""

    def peer(grid: int, centres: Floats) -> Floats:
        system = poppy.OpticalSystem(npix=grid, pupil_diameter=4e-3, oversample=1)
        system.add_pupil(poppy.GaussianAperture(w=2e-3))
        system.add_pupil(poppy.CompoundAnalyticOptic(pupil, mergemode="or"))
        pixel = centres[1] - centres[0]
        system.add_detector(pixelscale=np.degrees(pixel / 200) * 3600, fov_pixels=PIXELS)
        # The first plane has unit power, but it holds only the middle of the beam.
        in_first_plane = integral(-2, 2, lambda x: abs(gaussian(2, 0, x)) ** 2).real ** 2
        return np.asarray(system.calc_psf(WAVELENGTH * 1e-3, normalize="first")[0].data * in_first_plane / pixel**2)

    objects = [
        f"(shape: Aperture({opening}, outer_diameter: 50, position: (0, 0, 0.001)))",
        "(shape: ThinLens(focal_length: 200, diameter: 25, position: (0, 0, 0.01)))",
    ]
    return Experiment(name, 2, objects, on_axis(200.01), width, exact, "poppy", peer)


def double_slit(x: Floats, y: Floats) -> Floats:
    def transform(start: float, end: float, at: Floats) -> Complexes:
        return integral(start, end, lambda u: gaussian(2, 0, u) * 2 * np.cos(WAVENUMBER * u * at / 200))

    return np.asarray(abs(transform(0.15, 0.25, x) * transform(0, 0.5, y) / (WAVELENGTH * 200)) ** 2)


def airy_disc(radii: Floats) -> Floats:
    ring = integral(0, 2, lambda r: gaussian(2, 0, r) * gaussian(2, 0, 0) * j0(WAVENUMBER * r * radii / 200) * r)
    return np.asarray(abs(ring * WAVENUMBER / 200) ** 2)


def edge(x: Floats, y: Floats) -> Floats:
    across = integral(0, 3.5, lambda u: gaussian(1, 0, u) * np.exp(1j * WAVENUMBER * (x - u) ** 2 / 600))
    return np.asarray(abs(across * gaussian(1, 300, y)) ** 2 / (WAVELENGTH * 300))


def arago_spot(radii: Floats) -> Floats:
    def ring(r: float) -> Complexes:
        kernel = j0(WAVENUMBER * r * radii / 500) * np.exp(1j * WAVENUMBER * (r**2 + radii**2) / 1000)
        return np.asarray(gaussian(3, 0, r) * gaussian(3, 0, 0) * kernel * r * WAVENUMBER / 500j)

    return np.asarray(abs(gaussian(3, 500, radii) * gaussian(3, 500, 0) - integral(0, 1, ring)) ** 2)


def michelson() -> Experiment:
    shift = 80_000 * WAVELENGTH

    def exact(radii: Floats) -> Floats:
        short, long = (gaussian(0.04, z, radii) * gaussian(0.04, z, 0) for z in [400, 400 + 2 * shift])
        return np.asarray(abs(short + long) ** 2 / 4)

    def bench(field: Any) -> Any:
        arms = [lp.Forvard(lp.IntAttenuator(field, 0.25), 632_000 * WAVELENGTH + own) for own in [0, 2 * shift]]
        return lp.BeamMix(*arms)

    objects = [disc("half", (0, 0, 100), (1, 0, -1)), disc("mirror", (100, 0, 100), (-1, 0, 0))]
    objects.append(disc("mirror", (0, 0, 200 + shift), (0, 0, -1)))
    detector, peer = "position: (-100, 0, 100), facing: (1, 0, 0)", light_pipes(0.04, 12, bench)
    return Experiment("A Michelson's rings", 0.04, objects, detector, 7, radial(exact), "LightPipes", peer)


def experiments() -> list[Experiment]:
    slits = [poppy.RectangleAperture(width=1e-4, height=1e-3, shift_x=x) for x in [-2e-4, 2e-4]]
    blade = '(shape: Quad(corner: (0, -9, 0.001), u: (9, 0, 0), v: (0, 18, 0)), material: "black")'
    of_edge = light_pipes(1, 8, lambda field: lp.Forvard(lp.RectScreen(field, 8, 16, -4), 300))
    of_disc = light_pipes(3, 16, lambda field: lp.Forvard(lp.CircScreen(field, 1), 500))
    stop = disc("black", (0, 0, 0.001), (0, 0, 1), 1)
    singlet = [
        "(shape: Aperture(diameter: 10, position: (0, 0, 0.001)))",
        '(shape: Lens(radii: (50, Flat), thickness: 4, diameter: 25, position: (0, 0, 0.002)), material: "glass")',
    ]
    corners = [("half", 0, 100), ("mirror", 0, 200), ("mirror", 100, 100), ("half", 100, 200)]
    mach_zehnder = [disc(own, (x, 0, z), (1, 0, -1 - 1e-5 * x)) for own, x, z in corners]
    etalon = [disc("dark", (0, 0, z), (0, 0, 1)) for z in [10, 12]]
    return [
        at_focus("Two slits", "slit: (0.1, 1), slits: 2, spacing: 0.4", 3, slits, double_slit),
        at_focus("An Airy disc", "diameter: 4", 0.25, [poppy.CircularAperture(radius=2e-3)], radial(airy_disc)),
        Experiment("Fresnel's edge", 1, [blade], on_axis(300), 3, edge, "LightPipes", of_edge),
        Experiment("Arago's spot", 3, [stop], on_axis(500), 4, radial(arago_spot), "LightPipes", of_disc),
        michelson(),
        Experiment("A singlet's PSF, with its ghosts", 8, singlet, on_axis(101.15), 0.1),
        Experiment("A Mach-Zehnder", 0.5, mach_zehnder, "position: (200, 0, 200), facing: (-1, 0, 0)", 2),
        Experiment("The rings of an etalon of 90% mirrors", 0.006, etalon, on_axis(100), 10),
    ]


def brewster(program: str, own: Experiment) -> tuple[float, Floats]:
    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder) / "bench.ron"
        laser = f"position: (0, 0, 0), direction: (0, 0, 1), wavelength_nm: 632.8, waist_radius: {own.waist}, power: 1"
        window = f"{own.detector}, size: ({own.width}, {own.width}), pixels: ({PIXELS}, {PIXELS})"
        scene.write_text(f"""Scene(unit: Millimetre, materials: {MATERIALS}, objects: [{", ".join(own.objects)}],
            lights: [Laser({laser})], detectors: [Irradiance(name: "map", {window})])""")
        seconds = min(run(program, "render", scene, "-o", scene.with_suffix(".exr")).seconds for _ in range(3))
        table = np.loadtxt(Path(folder) / "bench.map.csv", delimiter=",", skiprows=1, usecols=2)
    return seconds, table.reshape(PIXELS, PIXELS) / 1e6


def main(program: str) -> None:
    for own in experiments():
        seconds, found = brewster(program, own)
        report, pixel = f"{own.name:<40} {seconds:5.2f} s", own.width / PIXELS
        if own.exact and own.peer:
            centres = (np.arange(PIXELS) - (PIXELS - 1) / 2) * pixel
            nodes = np.array([-1, 1]) * pixel / np.sqrt(12)
            means = np.mean([own.exact(centres + x, centres[:, None] + y) for x in nodes for y in nodes], axis=0)
            expected = own.exact(centres, centres[:, None])
            for grid in GRIDS:
                start, theirs = time.perf_counter(), own.peer(grid, centres)
                peer_seconds, error = time.perf_counter() - start, abs(theirs - expected).max() / expected.max()
                if error < 0.01:
                    break
            report += f", within {abs(found - means).max() / means.max():.2%}; "
            report += f"{own.peer_name} {peer_seconds:5.2f} s, within {error:.2%} on {grid} x {grid}"
        print(report, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])

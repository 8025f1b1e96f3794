"""Designs a broadband anti-reflection coating of four films with scipy, and then measures a window that has it."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

import brewster as bw

FILMS = ["MgF2", "TiO2", "MgF2", "TiO2"]
WAVELENGTHS = np.linspace(420, 680, 131)


def mean_reflectance(thicknesses: NDArray[np.float64]) -> float:
    return float(bw.optics.thin_film(list(zip(FILMS, thicknesses, strict=True)), "N-BK7", WAVELENGTHS).R.mean())


# The search starts from a quarter wave, a half wave, and two thin films that stand in for one of a middle index.
start = np.array([0.25, 0.5, 0.08, 0.06]) * 520 / [bw.optics.index(film, 520).real for film in FILMS]
best = minimize(mean_reflectance, start, bounds=[(0, 300)] * 4, method="Nelder-Mead")
for film, thickness in zip(FILMS, best.x, strict=True):
    print(f"{film:<6} {thickness:6.1f} nm")
print(f"Bare glass reflects {bw.optics.fresnel(1, 'N-BK7', 0, WAVELENGTHS).R.mean():.3%}.")
print(f"A coated face reflects {best.fun:.3%}.")

coating = [bw.Layer(ior=film, thickness_nm=thickness) for film, thickness in zip(FILMS, best.x, strict=True)]
flat_spectrum = np.array([(419.99, 0), (420, 1), (680, 1), (680.01, 0)])
scene = bw.Scene(
    unit="Millimetre",
    materials={"window": bw.Dielectric(ior="N-BK7", coating=coating)},
    objects=[bw.Object(shape=bw.Lens(radii=("Flat", "Flat"), thickness=3, diameter=25), material="window")],
    lights=[
        bw.Beam(
            position=(0, 0, -10), direction=(0, 0, 1), radius=2, emission=bw.Emission(spectrum=flat_spectrum, power=1)
        )
    ],
    detectors=[bw.Spectrometer(name="back", position=(0, 0, -20), facing=(0, 0, 1), radius=5, bin_nm=10)],
)
back = scene.render(spp=16).detectors["back"]
print(f"Both faces of a window send back {back.power_w:.3%} ± {back.power_w_error:.3%}.")

"""Writes reference/lens_psf.csv: the irradiance along a radius of the focus of a singlet with spherical aberration.

The wavefront comes from exact meridional rays, and prysm 0.21.1 propagates it. It needs `pip install prysm`.
"""

import csv
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from prysm.propagation import Wavefront

WAVELENGTH_MM = 632.8e-6
INDEX, RADIUS_MM, THICKNESS_MM, STOP_RADIUS_MM, WAIST_MM = 1.5, 50.0, 4.0, 5.0, 8.0
BACK_DISTANCES_MM = (96.7, 96.95, 97.3)
PUPIL_SAMPLES, STEP_UM, STEPS = 2048, 1.0, 48

Array = NDArray[np.float64]


def exit_wave(back_distance: float) -> tuple[Array, Array, Array]:
    """For each ray the sine of its angle, its optical path to the foot of the image point, and its power per sine²."""
    height = np.linspace(1e-4, STOP_RADIUS_MM, 4000)
    sag = RADIUS_MM - np.sqrt(RADIUS_MM**2 - height**2)
    inside = np.arcsin(height / RADIUS_MM) - np.arcsin(height / (RADIUS_MM * INDEX))
    in_glass = (THICKNESS_MM - sag) / np.cos(inside)
    exit_height, sine = height - in_glass * np.sin(inside), INDEX * np.sin(inside)
    path = sag + INDEX * in_glass + exit_height * sine + back_distance * np.sqrt(1 - sine**2)
    transmittance = (1 - ((INDEX - 1) / (INDEX + 1)) ** 2) ** 2
    irradiance = 2 / (np.pi * WAIST_MM**2) * np.exp(-2 * (height / WAIST_MM) ** 2)
    return sine, path - path[0], transmittance * irradiance * height / (sine * np.gradient(sine, height))


def profile(back_distance: float) -> Array:
    """The irradiance in W/m² for a laser of 1 mW."""
    sine, path, power = exit_wave(back_distance)
    step = 2.02 * sine[-1] / PUPIL_SAMPLES
    axis = (np.arange(PUPIL_SAMPLES) - PUPIL_SAMPLES // 2) * step
    radius = np.hypot(*np.meshgrid(axis, axis))
    amplitude = np.sqrt(np.interp(radius, sine, power)) * step * np.clip((sine[-1] - radius) / step + 0.5, 0, 1)
    pupil = Wavefront.from_amp_and_phase(amplitude, np.interp(radius, sine, path) * 1e6, WAVELENGTH_MM * 1e3, step)
    power_per_sample = pupil.focus_fixed_sampling(1, STEP_UM, 2 * STEPS).intensity.data
    return np.asarray(power_per_sample[STEPS, STEPS:] * 1e-3 / (STEP_UM * 1e-6) ** 2, dtype=np.float64)


def main() -> None:
    with (Path(__file__).parent / "reference" / "lens_psf.csv").open("w", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["back_distance_mm", "radius_um", "irradiance_w_per_m2"])
        for distance in BACK_DISTANCES_MM:
            table.writerows((distance, at * STEP_UM, f"{value:.5g}") for at, value in enumerate(profile(distance)))


if __name__ == "__main__":
    main()

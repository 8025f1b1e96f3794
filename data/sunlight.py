"""The sun's spectrum above the atmosphere, and what the gases of the air absorb of it."""

import numpy as np
from numpy.typing import NDArray
from pvlib.spectrum import get_reference_spectra
from pvlib.spectrum.spectrl2 import _SPECTRL2_COEFFS

Floats = NDArray[np.float64]


def extraterrestrial() -> tuple[Floats, dict[str, Floats]]:
    """ASTM G173's spectrum in W/m²/nm, as its means over 1 nm up to 1000 nm, and over 10 nm beyond."""
    spectrum = get_reference_spectra()["extraterrestrial"]
    grid_nm = np.concatenate([np.arange(280.0, 1000.0), np.arange(1000.0, 4001.0, 10.0)])
    cells_nm = grid_nm[:, None] + np.gradient(grid_nm)[:, None] * np.linspace(-0.475, 0.475, 20)
    means = np.interp(cells_nm, spectrum.index, spectrum).mean(axis=1)
    return grid_nm, {"irradiance": np.array([float(f"{value:.4g}") for value in means])}


def gases() -> tuple[Floats, dict[str, Floats]]:
    """The absorption coefficients of Bird and Riordan's model."""
    columns = {"water": "water_vapor_absorption", "ozone": "ozone_absorption", "mixed": "mixed_absorption"}
    return _SPECTRL2_COEFFS["wavelength"], {name: _SPECTRL2_COEFFS[column] for name, column in columns.items()}

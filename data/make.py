"""Rebuilds the tables in this folder from their public sources: `python data/make.py`."""

import re
from pathlib import Path

import coatings
import colour
import lens_materials
import numpy as np
import other_glasses
import retired_glasses
import schott
import second_sources
import substances
import sunlight
from numpy.typing import NDArray
from scipy.optimize import minimize

Floats = NDArray[np.float64]

HERE = Path(__file__).resolve().parent
OBSERVER = colour.MSDS_CMFS["CIE 1931 2 Degree Standard Observer"]


def write_materials() -> None:
    materials = substances.entries() + lens_materials.entries() + coatings.entries() + schott.entries()
    for name, entries in (("materials.yml", materials), ("glasses.yml", other_glasses.entries(materials))):
        (HERE / name).write_text("---\n".join(entry.text() for entry in entries), encoding="utf-8")


def write_csv(name: str, grid_nm: Floats, columns: dict[str, Floats]) -> None:
    lines = [",".join(["wavelength_nm", *columns])]
    lines += [",".join(f"{value:.8g}" for value in row) for row in zip(grid_nm, *columns.values(), strict=True)]
    (HERE / name).write_text("\n".join(lines) + "\n")


def daylight(name: str, nominal_kelvin: float, grid_nm: Floats) -> Floats:
    """The CIE's table, which ends at 780 nm in the source, continued by the daylight basis functions."""
    table = colour.SDS_ILLUMINANTS[name]
    basis = colour.sd_CIE_illuminant_D_series(colour.temperature.CCT_to_xy_CIE_D(nominal_kelvin * 1.4388 / 1.438))
    inside, beyond = (np.interp(grid_nm, sd.wavelengths, sd.values) for sd in (table, basis))
    return np.asarray(np.where(grid_nm <= 780, inside, beyond), dtype=np.float64)


def rgb_basis(grid_nm: Floats, d65: Floats) -> Floats:
    """The smoothest three reflectances that sum to 1 and show the Rec.709 primaries under D65."""
    fine_nm = OBSERVER.wavelengths
    hats = np.array([np.interp(fine_nm, grid_nm, row) for row in np.eye(len(grid_nm))])
    space = colour.RGB_COLOURSPACES["sRGB"]
    to_rgb = np.linalg.inv(colour.normalised_primary_matrix(space.primaries, space.whitepoint))
    response = hats @ ((d65 @ hats)[:, None] * OBSERVER.values) @ to_rgb.T
    response /= response.sum(axis=0)
    count = len(grid_nm)
    # The unknowns are red and blue; green is the rest.
    expand = np.vstack([np.eye(2 * count), -np.hstack([np.eye(count)] * 2)])
    slopes = np.kron(np.eye(3), np.diff(np.eye(count), axis=0)) @ expand
    roughness = slopes.T @ slopes
    colours, green = np.kron(np.eye(2), response.T), expand[2 * count :]
    result = minimize(
        lambda x: (x @ roughness @ x, 2 * roughness @ x),
        np.full(2 * count, 1 / 3),
        jac=True,
        method="SLSQP",
        bounds=[(0, 1)] * (2 * count),
        constraints=[
            {"type": "eq", "fun": lambda x: colours @ x - [1, 0, 0, 0, 0, 1], "jac": lambda _: colours},
            {"type": "ineq", "fun": lambda x: 1 + green @ x, "jac": lambda _: green},
        ],
        options={"maxiter": 2000, "ftol": 1e-12},
    )
    if not result.success:
        raise RuntimeError(result.message)
    red, blue = result.x.reshape(2, count).round(7)
    basis: Floats = np.abs(np.array([red, (1 - red - blue).round(7), blue]))
    return basis


def main() -> None:
    write_materials()
    retired_glasses.write()
    second_sources.write()
    write_csv("observer.csv", OBSERVER.wavelengths, dict(zip("xyz", OBSERVER.values.T, strict=True)))
    rods = colour.SDS_LEFS["CIE 1951 Scotopic Standard Observer"]
    write_csv("scotopic.csv", rods.wavelengths, {"v": rods.values})

    write_csv("sun.csv", *sunlight.extraterrestrial())
    write_csv("gases.csv", *sunlight.gases())

    wide_nm = np.arange(300.0, 831.0, 5.0)
    days = {f"D{n}": daylight(f"D{n}", 100 * n, wide_nm) for n in (50, 55, 65, 75)}
    write_csv("daylight.csv", wide_nm, days)

    lamps = {name: sd for name, sd in colour.SDS_ILLUMINANTS.items() if re.match("FL|LED|HP", name)}
    lamp_nm = np.arange(380.0, 781.0, 5.0)
    write_csv("lamps.csv", lamp_nm, {name.replace("FL", "F"): sd.values for name, sd in lamps.items()})

    seen = wide_nm >= 360
    write_csv("rgb.csv", wide_nm[seen], dict(zip("rgb", rgb_basis(wide_nm[seen], days["D65"][seen]), strict=True)))


if __name__ == "__main__":
    main()

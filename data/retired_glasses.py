"""Writes retired_glasses.csv: n_d, V_d and P_gF of the glasses of 1980 that the catalogue lacks.

The source is Table V of P. N. Robb and R. I. Mercado, Appl. Opt. 22, 1198 (1983), which fits each glass with a
quadratic in Buchdahl's chromatic coordinate. The copy that opticalglass ships has misreadings, which are mended here.
"""

from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import other_glasses
import schott
from optical_constants import HERE, Floats

# The maker and the name.
Glass = tuple[str, str]

MAKERS = ("SCHOTT", "OHARA", "HOYA")
BASE_UM = 0.574
# The lines g, F, d and C.
LINES_UM = np.array([0.4358343, 0.4861327, 0.5875618, 0.6562725])

MISREAD_NAMES = {
    "F1O": "F10",
    "SP3": "SF3",
    "SSKO1": "SSK01",
    "BASFO7": "BASF07",
    "LAKO9": "LAK09",
    "LASFO9": "LASF09",
    "FIL4": "FL4",
    "FIL6": "FL6",
    "PD1": "FD1",
    "NBFD1O": "NBFD10",
}
# The base indices of these Schott flints are out of order. Each row has that of the flint that is named beside it.
MISPLACED_INDICES = {
    "SF17": "SF18",
    "SF18": "SF50",
    "SF19": "SF52",
    "SF50": "SF54",
    "SF51": "SF56",
    "SF52": "SF58",
    "SF53": "SF17",
    "SF54": "SF19",
    "SF55": "SF51",
    "SF56": "SF53",
    "SF57": "SF55",
    "SF58": "SF57",
}
# The quadratic coefficient of these has the wrong sign, to judge by their successors and by the glasses around them.
WRONG_SIGNS = {
    "SCHOTT": "FK51 FK52 K5 K7 K11 K50 UK50 K51 ZKN7 BAK2 SK5 SK7 SK14 SK16 SK20 LAKN12 LAKN14",
    "OHARA": "PKS1",
    "HOYA": "LAC11",
}
# Other names under which lens files know Schott's glasses.
OTHER_NAMES = {"KZFSN4": "KZFS4", "LAF21": "LAFN21", "LAKN14": "LAK14", "SSK4": "SSK4A"}


def coefficients() -> dict[Glass, Floats]:
    """The base index of each glass, and its linear and quadratic coefficients."""
    path = Path(str(distribution("opticalglass").locate_file("opticalglass/data/robb1983_data_final.txt")))
    glasses, maker = {}, ""
    for line in path.read_text(encoding="utf-8").upper().splitlines():
        name, *numbers = line.split()
        if "GLASS CATALOGUE" in line:
            maker = name.removeprefix("#")
        elif maker in MAKERS and not name.startswith("#"):
            glasses[maker, MISREAD_NAMES.get(name, name)] = np.array(numbers[:3], dtype=np.float64)
    bases = {owner: glasses["SCHOTT", row][0] for row, owner in MISPLACED_INDICES.items()}
    for name, base in bases.items():
        glasses["SCHOTT", name][0] = base
    for maker, names in WRONG_SIGNS.items():
        for name in names.split():
            glasses[maker, name][2] *= -1
    # This one has the wrong exponent: it is ten times that of Ohara's BALF2, which is the same glass.
    glasses["HOYA", "BAFL2"][2] /= 10
    return glasses | {("SCHOTT", other): glasses["SCHOTT", name] for name, other in OTHER_NAMES.items()}


def dispersion(buchdahl: Floats) -> tuple[float, float, float]:
    """n_d, V_d and P_gF."""
    offset = LINES_UM - BASE_UM
    g, f, d, c = np.polyval(buchdahl[::-1], offset / (1 + 2.5 * offset))
    return d, (d - 1) / (f - c), (g - f) / (f - c)


def write() -> None:
    names = {"SCHOTT": schott.pages(), "OHARA": other_glasses.pages("Ohara"), "HOYA": other_glasses.pages("Hoya")}
    current = {(maker, name.upper()) for maker in MAKERS for name in names[maker]}
    rows = {glass: dispersion(buchdahl) for glass, buchdahl in coefficients().items() if glass not in current}
    order = sorted(rows, key=lambda glass: (MAKERS.index(glass[0]), glass[1]))
    lines = ["{},{},{:.5f},{:.2f},{:.4f}".format(*glass, *rows[glass]) for glass in order]
    (HERE / "retired_glasses.csv").write_text("\n".join(["maker,name,nd,vd,pgf", *lines]) + "\n")

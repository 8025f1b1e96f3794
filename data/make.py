"""Rebuilds the tables in this folder from their public sources: `python data/make.py`."""

import html
import re
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import colour
import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.optimize import minimize

Floats = NDArray[np.float64]

HERE = Path(__file__).resolve().parent
DATABASE = Path(str(distribution("optiland").locate_file("optiland/database/data-nk")))
OBSERVER = colour.MSDS_CMFS["CIE 1931 2 Degree Standard Observer"]
TABLE_RANGE_UM = (0.1, 20.0)

PMMA = "organic/(C5H8O2)n - poly(methyl methacrylate)"
POLYCARBONATE = "organic/(C16H14O3)n - polycarbonate"

# Names, description, the entry that gives n (and k, if it has any), and another entry that gives k.
MATERIALS: list[tuple[str, str, str, str | None]] = [
    ("water H2O", "liquid water at 20 C", "main/H2O/Daimon-20.0C", "main/H2O/Hale"),
    ("ice", "water ice at -7 C", "main/H2O/Warren-2008", None),
    ("diamond", "crystal", "main/C/Peter", None),
    ("sapphire sapphire_o Al2O3", "crystal, ordinary ray", "main/Al2O3/Malitson-o", None),
    ("sapphire_e", "crystal, extraordinary ray", "main/Al2O3/Malitson-e", None),
    ("quartz quartz_o", "crystal, ordinary ray", "main/SiO2/Ghosh-o", None),
    ("quartz_e", "crystal, extraordinary ray", "main/SiO2/Ghosh-e", None),
    ("calcite calcite_o", "crystal, ordinary ray", "main/CaCO3/Ghosh-o", None),
    ("calcite_e", "crystal, extraordinary ray", "main/CaCO3/Ghosh-e", None),
    ("fused_silica SiO2", "glass", "main/SiO2/Malitson", None),
    ("CaF2 fluorite", "crystal", "main/CaF2/Malitson", None),
    ("MgF2", "crystal and coating, ordinary ray", "main/MgF2/Dodge-o", None),
    ("TiO2", "coating, by atomic layer deposition", "main/TiO2/Siefke", None),
    ("rutile rutile_o", "TiO2 crystal, ordinary ray", "main/TiO2/Devore-o", None),
    ("rutile_e", "TiO2 crystal, extraordinary ray", "main/TiO2/Devore-e", None),
    ("PMMA acrylic", "plastic", f"{PMMA}/Szczurowski", f"{PMMA}/Zhang-Mitsubishi"),
    ("polycarbonate", "plastic", f"{POLYCARBONATE}/Sultanova", f"{POLYCARBONATE}/Zhang"),
    ("Al aluminium aluminum", "metal", "main/Al/Rakic", None),
    ("Ag silver", "metal", "main/Ag/Johnson", None),
    ("Au gold", "metal", "main/Au/Johnson", None),
    ("Cu copper", "metal", "main/Cu/Johnson", None),
    ("Cr chromium", "metal", "main/Cr/Johnson", None),
    ("Ti titanium", "metal", "main/Ti/Johnson", None),
    ("Si silicon", "semiconductor", "main/Si/Green-2008", None),
]


def load(entry: str) -> Any:
    return yaml.safe_load((DATABASE / f"{entry}.yml").read_text(encoding="utf-8"))


def plain(references: str) -> str:
    """The first citation, without markup."""
    text = html.unescape(re.sub(r"<[^>]+>", "", references.split("<br>")[0]))
    return " ".join(text.replace('"', "'").split())


def rows(block: Any) -> Floats:
    table = np.array([line.split() for line in block["data"].strip().splitlines()], dtype=float)
    kept: Floats = table[(table[:, 0] >= TABLE_RANGE_UM[0]) & (table[:, 0] <= TABLE_RANGE_UM[1])]
    return kept


def table_lines(kind: str, table: Floats) -> list[str]:
    body = ["      " + " ".join(f"{value:.7g}" for value in row) for row in table]
    return [f"  - type: {kind}", "    data: |", *body]


def material(names: str, about: str, entry: str, absorption_entry: str | None) -> str:
    """One YAML document in the database's own layout, led by the names that it goes by."""
    source = load(entry)
    citations, data = [plain(source["REFERENCES"])], []
    for block in source["DATA"]:
        if "data" in block:
            data += table_lines(block["type"].strip(), rows(block))
        else:
            data += [f"  - type: {block['type'].strip()}"]
            data += [f"    {key}: {block[key]}" for key in ("wavelength_range", "coefficients")]
    if absorption_entry:
        other = load(absorption_entry)
        citations.append("k: " + plain(other["REFERENCES"]))
        data += table_lines("tabulated k", rows(other["DATA"][0])[:, [0, 2]])
    head = [f"NAMES: {names}", f"ABOUT: {about}", f'REFERENCES: "{"; ".join(citations)}"', "DATA:"]
    return "\n".join(head + data) + "\n"


def write_materials() -> None:
    files = sorted(file for file in (DATABASE / "glass/schott").rglob("*.yml") if file.parent.name != "BK7")
    schott = [(file.stem, "Schott glass", str(file.relative_to(DATABASE))[:-4], None) for file in files]
    documents = [material(*entry) for entry in MATERIALS + schott]
    (HERE / "materials.yml").write_text("---\n".join(documents), encoding="utf-8")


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
    write_csv("observer.csv", OBSERVER.wavelengths, dict(zip("xyz", OBSERVER.values.T, strict=True)))
    rods = colour.SDS_LEFS["CIE 1951 Scotopic Standard Observer"]
    write_csv("scotopic.csv", rods.wavelengths, {"v": rods.values})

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

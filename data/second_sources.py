"""Writes validation/reference/catalogue.csv: values for every entry, from sources that did not go into it there.

Each is in its source's own convention. A tolerance bounds how far the two sources, with their different samples, agree.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import schott
from coatings import ITO
from lens_materials import PDMS, POLYSTYRENE
from optical_constants import HERE, Table, formula, has, measured, page, table
from substances import CRYSTRAN, PMMA, POLYCARBONATE

Row = tuple[str, float, str, float, float, str, str]
HEADING = "material,wavelength_nm,quantity,value,tolerance,relative_to,source"
SCHOTT_LINES_NM = {"n2325.4": 2325.4, "n1060.0": 1060.0, "nd": 587.5618, "ng": 435.8343, "ni": 365.0146}


class Source:
    """An entry of the database if its name has a slash, and else a source in measurements.csv."""

    def __init__(self, material: str, name: str, relative_to: str = "air") -> None:
        self.material, self.name, self.relative_to = material, name, relative_to

    def part(self, quantity: str) -> Table:
        return table(self.name, quantity) if "/" in self.name else measured(self.name, quantity)

    def n_at(self, nm: float) -> float:
        is_formula = "/" in self.name and not has(self.name, "n")
        return float((formula(self.name) if is_formula else self.part("n")).at(nm))

    def row(self, nm: float, quantity: str, value: float, tolerance: float) -> Row:
        return self.material, nm, quantity, value, tolerance, self.relative_to, self.name.split("/", 2)[-1]

    def n(self, tolerance: float, *nms: float) -> list[Row]:
        return [self.row(nm, "n", self.n_at(nm), tolerance) for nm in nms]

    def reflectance(self, tolerance: float, *nms: float) -> list[Row]:
        indices = [self.n_at(nm) + 1j * float(self.part("k").at(nm)) for nm in nms]
        reflected = [abs((index - 1) / (index + 1)) ** 2 for index in indices]
        return [self.row(nm, "R", value, tolerance) for nm, value in zip(nms, reflected, strict=True)]

    def absorption(self, factor: float, *nms: float) -> list[Row]:
        """At `nms`, or else at all of its points. The tolerance is a factor either way."""
        k = self.part("k")
        per_m = [(nm, 4 * np.pi * float(k.at(nm)) / (nm * 1e-9)) for nm in nms or k.nm]
        return [self.row(nm, "absorption_per_m", value, factor) for nm, value in per_m]


def vacuum(material: str, name: str) -> Source:
    return Source(material, name, "vacuum")


def substances() -> Iterator[Sequence[Row]]:
    yield Source("water", "water_wopp").absorption(1.25)
    # This is attenuation, of which scattering is up to half.
    yield Source("water", "water_quickenden").absorption(2.5)
    yield Source("water", "main/H2O/Kedenburg").n(2e-3, 500, 800, 1100, 1550)
    yield vacuum("water", "main/H2O/Segelstein").reflectance(0.004, 250, 2000, 3200, 5000, 8000, 10000, 12000, 13900)
    yield vacuum("water", "main/H2O/Segelstein").absorption(1.25, 4000, 6100, 8000, 10000, 13900)
    yield vacuum("ice", "main/H2O/Warren-1984").reflectance(0.01, 250, 550, 2000, 3100, 5000, 10000, 13000)
    yield vacuum("ice", "main/H2O/Warren-1984").absorption(1.4, 650, 800, 1030, 1500, 2000, 3100, 6000, 12000)
    yield Source("diamond", "diamond_palik").n(0.006, 250, 400, 3000, 10000)
    yield Source("diamond", "diamond_palik").absorption(1.4, 3179, 3999, 4635, 5009)
    yield vacuum("diamond", "main/C/Taylor").reflectance(0.01, 200, 220, 300, 550, 1600)
    yield Source("sapphire", "main/Al2O3/Malitson").n(5e-4, 300, 550, 1060, 3000, 5000)
    yield vacuum("sapphire", "sapphire_palik").reflectance(0.1, 9998.4, 11490, 12498, 13887)
    yield vacuum("sapphire_e", "main/Al2O3/Querry-e").reflectance(0.1, 550, 2000, 5000, 8000, 10000, 12500, 13500)
    for ray in "oe":
        quartz = Source(f"quartz_{ray}", f"quartz_{ray}_palik")
        yield quartz.n(2e-4, 250.33, 404.66) + quartz.n(0.002, 3000) + quartz.reflectance(0.06, 8300, 9000, 10000)
        yield Source(f"calcite_{ray}", f"{CRYSTRAN}/CaCO3-{ray}").n(0.002, 303, 410, 643, 1042)
        yield Source(f"rutile_{ray}", f"main/TiO2/Bond-{ray}").n(0.03, 450, 600, 1000, 1600, 2400)
    yield Source("fused_silica", "main/SiO2/Arosa").n(3e-4, 270, 550, 1064, 1550)
    yield vacuum("fused_silica", "main/SiO2/Popova").reflectance(0.08, 7100, 8000, 9000, 10000, 10600, 12500, 13900)
    yield Source("fused_silica", f"{CRYSTRAN}/fused_silica-ir").absorption(1.5, 3700, 4000, 4400, 4600)
    yield Source("CaF2", "main/CaF2/Zheng-21C").n(2e-4, 230, 550, 1064, 1650)
    yield Source("CaF2", "caf2_palik").absorption(2)
    yield Source("MgF2", "main/MgF2/Zheng-o-21C").n(2e-4, 230, 550, 1064, 1650)
    # An evaporated film, with water in it.
    yield vacuum("MgF2", "main/MgF2/Franta").absorption(2.5, 7000, 8000, 10000, 12000, 13900)
    yield vacuum("TiO2", "main/TiO2/Jolivet-amorphous").reflectance(0.03, 220, 300, 400, 550, 800)
    yield vacuum("TiO2", "main/TiO2/Kischkat").reflectance(0.08, 2000, 5000, 10000, 13900)
    yield Source("PMMA", f"{PMMA}/Sultanova").n(0.001, 440, 550, 700, 1050)
    yield vacuum("PMMA", f"{PMMA}/Zhang-Mitsubishi").reflectance(0.005, 2000, 4000, 7000, 9000, 10600, 13900)
    yield vacuum("PMMA", f"{PMMA}/Zhang-Mitsubishi").absorption(1.5, 1170, 1400, 1680, 1900, 3380, 5780, 8700)
    # Commercial sheet is less pure than fibre, and has a little ultraviolet absorber.
    yield Source("PMMA", "pmma_mcmaster").absorption(4)
    yield vacuum("polycarbonate", f"{POLYCARBONATE}/Zhang").n(0.008, 450, 550, 700, 1000)
    wide = (250, 400, 550, 700, 1000, 3000, 5000, 10000)
    yield vacuum("Al", "main/Al/Hagemann").reflectance(0.02, *wide, 13900)
    for metal in ("Ag", "Au", "Cu"):
        yield vacuum(metal, f"main/{metal}/Babar").reflectance(0.06, *wide, 12000)
    # These two oxidise at once, and films and polished crystals differ much.
    yield vacuum("Cr", "cr_palik").reflectance(0.17, 300.19, 558.47, 999.84, 2951.9, 5635.5, 13776)
    yield vacuum("Ti", "main/Ti/Mash").reflectance(0.13, 400, 550, 700, 1000, 3000, 5000, 10000)
    yield vacuum("Si", "main/Si/Aspnes").reflectance(0.02, 210, 250, 300, 400, 550, 800)
    yield vacuum("Si", "main/Si/Schinke").absorption(1.15, 400, 550, 800, 1000, 1100)
    yield vacuum("Si", "main/Si/Schinke").absorption(1.6, 1200)
    yield vacuum("Si", "main/Si/Chandler-Horowitz").n(0.003, 3000, 5000, 10000, 13900)
    yield vacuum("Si", "main/Si/Chandler-Horowitz").absorption(1.3, 9000, 10600, 12000, 13900)


def lens_materials() -> Iterator[Sequence[Row]]:
    yield vacuum("Ge", "main/Ge/Aspnes").reflectance(0.02, 210, 250, 300, 400, 550, 800)
    yield vacuum("Ge", "main/Ge/Jellison").absorption(1.2, 300, 400, 550, 800)
    yield Source("Ge", "main/Ge/Icenogle").n(0.002, 2500, 4000, 8000, 10600, 12000)
    yield Source("ZnSe", "main/ZnSe/Marple").n(0.02, 500, 633, 1064, 2000)
    yield Source("ZnSe", "main/ZnSe/Amotchkina").n(0.02, 633, 1064, 4000, 10600)
    yield Source("ZnSe", "znse_palik").absorption(1.7, 14500, 16500, 18000)
    yield Source("ZnS", "main/ZnS/Bond").n(0.005, 450, 600, 1000, 2400)
    yield vacuum("ZnS", "main/ZnS/Querry").reflectance(0.03, 240, 300, 400)
    # This is hot-pressed, and scatters short of 10 um.
    irtran = Source("ZnS", "irtran2_palik")
    yield irtran.n(0.003, 3000, 5000, 8000, 10000, 12000) + irtran.absorption(1.5, 10000, 10600, 11000, 12000)
    yield Source("silicone", f"{PDMS}/Schneider-Sylgard184").n(0.03, 400, 550, 700)
    # This is a fluid.
    yield vacuum("silicone", f"{PDMS}/Querry-NIR").n(0.01, 850, 1300, 1550)
    yield vacuum("silicone", f"{PDMS}/Querry-NIR").absorption(1.6, 1179, 1399, 1839)
    yield vacuum("silicone", f"{PDMS}/Querry-IR").reflectance(0.03, 3000, 5000, 7000, 9500, 10600, 13900)
    yield Source("COP", "other/commercial polymers/ZeonexE48R/Sultanova").n(0.002, 440, 550, 700, 1050)
    yield vacuum("polystyrene", f"{POLYSTYRENE}/Zhang").n(0.005, 450, 550, 700, 1000)
    yield vacuum("polystyrene", f"{POLYSTYRENE}/Zhang").reflectance(0.005, 3000, 5000, 8000, 10600, 13900)
    yield vacuum("polystyrene", f"{POLYSTYRENE}/Myers").absorption(1.6, 1680)


def coatings() -> Iterator[Sequence[Row]]:
    """Films differ in density, so these tolerances are wide. The database has only one source for Y2O3."""
    yield Source("Ta2O5", "main/Ta2O5/Gao").n(0.06, 400, 550, 1064, 1550)
    yield vacuum("Ta2O5", "main/Ta2O5/Bright-amorphous").reflectance(0.05, 2000, 5000, 8000, 10600, 13900)
    yield vacuum("HfO2", "main/HfO2/Bright").n(0.11, 400, 550, 1064, 5000, 10000)
    yield Source("Nb2O5", "main/Nb2O5/Lemarchand").n(0.03, 400, 550, 1064, 1550, 2400)
    yield vacuum("Nb2O5", "main/Nb2O5/Horcholle-400").reflectance(0.03, 250, 300, 350)
    yield Source("ZrO2", "other/mixed crystals/ZrO2-Y2O3/Wood").n(0.015, 400, 550, 1064, 3000, 5000)
    yield vacuum("SiO", "sio_palik").reflectance(0.015, 310, 413.3, 516.6, 688.8)
    yield vacuum("SiO", "sio_palik").absorption(1.3, 310, 413.3)
    yield Source("Si3N4", "main/Si3N4/Philipp").n(0.04, 400, 550, 800, 1200)
    yield vacuum("Si3N4", "main/Si3N4/Beliaev").n(0.05, 250, 400, 550, 1064, 1550)
    # This is the crystal.
    yield Source("LaF3", "main/LaF3/Laihoa-o").n(0.03, 400, 550, 700)
    yield vacuum("ITO", f"{ITO}/Konig").n(0.1, 300, 400, 550, 700, 990)
    yield vacuum("ITO", f"{ITO}/Konig").absorption(1.5, 260, 300, 350, 400)


def glasses() -> Iterator[Sequence[Row]]:
    """Those that another maker, or another laboratory, has measured."""
    yield Source("N-BK7", "bk7_thorlabs").absorption(1.8, 280, 290, 310, 2400)
    yield Source("N-SF11", "sf11_thorlabs").absorption(1.8, 2500)
    # This is another glass, with a weaker band at 9.5 um.
    soda_lime = Source("N-BK7", "glass/misc/soda-lime/Rubin-IR", "vacuum")
    yield soda_lime.reflectance(0.08, 5000, 7000, 10600, 13900) + soda_lime.reflectance(0.16, 9500)
    yield Source("B270", "glass/misc/soda-lime/Rubin-lowiron").n(0.004, 350, 550, 1000, 2000)
    yield Source("BOROFLOAT33", "specs/schott/misc/DURAN").absorption(2.5, 2300, 2500)
    yield Source("LF7", "specs/ohara/optical/PBL27").n(2e-4, 400, 550, 700)
    yield Source("LITHOSIL-Q", "main/SiO2/Malitson").n(1e-4, 250, 550, 1064, 2300)
    yield Source("LITHOTEC-CAF2", "main/CaF2/Malitson").n(1e-4, 250, 550, 1064, 2300)
    for number in range(2, 7):
        yield Source(f"IRG2{number}", f"specs/vitron/infrared/IG{number}").n(0.005, 3000, 5000, 10000)
    yield Source("IRG26", "as2se3_palik").absorption(2)
    yield Source("IRG27", "main/As2S3/Rodney").n(0.01, 700, 2000, 5000, 10000)


def schott_sheets() -> Iterator[Sequence[Row]]:
    """The measured lines and internal transmittance of Schott's spreadsheet, and else the n_d of the glass's sheet."""
    for name, entry in schott.pages().items():
        cells = schott.spreadsheet().get(name, {})
        source = Source(name, "Schott 2018" if cells else "Schott's n_d")
        if not cells and "nd" in page(entry).get("PROPERTIES", {}):
            cells = {"nd": page(entry)["PROPERTIES"]["nd"]}
        # BOROFLOAT's sheet rounds to three decimals.
        tolerance = 5e-4 if name == "BOROFLOAT33" else 3e-5
        yield [source.row(nm, "n", cells[line], tolerance) for line, nm in SCHOTT_LINES_NM.items() if line in cells]
        passed = {
            nm: value for nm, value in schott.transmittance_10_mm(name).items() if value >= schott.EDGE_TRANSMITTANCE
        }
        chosen = sorted({min(passed), 400, 2500} & set(passed)) if passed else []
        # Schott's two editions differ most for N-LASF46B.
        yield [source.row(nm, "T_10mm", passed[nm], 0.06 if name == "N-LASF46B" else 0.03) for nm in chosen]


def write() -> None:
    rows = [
        row for part in (*substances(), *lens_materials(), *coatings(), *glasses(), *schott_sheets()) for row in part
    ]
    lines = [",".join(cell if isinstance(cell, str) else f"{cell:.7g}" for cell in row) for row in rows]
    (HERE.parent / "validation/reference/catalogue.csv").write_text("\n".join([HEADING, *lines]) + "\n")

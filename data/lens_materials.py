"""The infrared crystals and the plastics that lenses are made of, besides those in substances.py."""

import numpy as np
from entry import Entry
from optical_constants import (
    CLEAR_PER_M,
    Formula,
    Table,
    absolute,
    absorbing,
    clear,
    formula,
    join,
    measured,
    table,
    with_edge,
)
from substances import CRYSTRAN, EV_PER_WAVENUMBER, OPAQUE_PER_M, beyond, pmma

PDMS = "organic/(C2H6OSi)n - polydimethylsiloxane"
POLYSTYRENE = "organic/(C8H8)n - polystyrene"
# Zeon's formula gives the maker's V_d of 56, where the database's fit gives 52.
E48R_COEFFICIENTS = "2.30319693 -1.17825616e-3 2 1.40597151e-2 -2 2.97687093e-5 -4 3.28913151e-5 -6 -1.61443145e-6 -8"


def germanium() -> Entry:
    dispersion = formula("main/Ge/Burnett")
    n, k = absolute("main/Ge/Nunley")
    # Ellipsometry cannot follow the indirect edge far, so a window's transmittance takes over.
    window = table(f"{CRYSTRAN}/Ge", "k")
    edge = with_edge(join(k.within(high_nm=1700), window.within(1750, 1950)), -1, 0.006, CLEAR_PER_M)
    k = join(edge, clear(6500), window.within(7000, 14100))
    estimates = "k beyond 1.95 um follows an exponential edge, with a width of 6 meV."
    return Entry("Ge germanium", "semiconductor, optical grade", beyond(dispersion, n, 1200), k, dispersion, estimates)


def zinc_selenide() -> Entry:
    dispersion = formula("main/ZnSe/Connolly")
    dispersion = dispersion.over(480, dispersion.high_nm)
    n, k = absolute("main/ZnSe/Adachi")
    far_n, far_k = (measured("znse_palik", quantity).from_vacuum() for quantity in "nk")
    n = beyond(dispersion, join(far_n.meeting(n.values[0], n.nm[0], 200), n), 400)
    # Below the gap Adachi's k is the wing of a model. Querry's window loses about 1 /m throughout the infrared.
    window = table("main/ZnSe/Querry", "k").from_vacuum().less(1)
    multiphonon = join(far_k.within(10900, 11100), window.within(14000))
    multiphonon = with_edge(multiphonon, 0, 65 * EV_PER_WAVENUMBER, CLEAR_PER_M)
    ultraviolet = join(far_k.meeting(k.values[0], k.nm[0], 200), k.within(high_nm=464))
    k = join(ultraviolet, window.within(high_nm=1000), clear(1300), multiphonon)
    estimates = (
        "From 480 to 540 nm n follows its formula. "
        "k is exponential from 464 to 500 nm, and on the multiphonon edge short of 14 um."
    )
    return Entry("ZnSe", "infrared window, by chemical vapour deposition", n, k, dispersion, estimates)


def zinc_sulphide() -> Entry:
    dispersion = formula("main/ZnS/Debenham")
    dispersion = dispersion.over(dispersion.low_nm, 14000)
    n, k = absolute("main/ZnS/Ozaki")
    far_n, far_k = (measured("zns_palik", quantity).from_vacuum() for quantity in "nk")
    # Below the gap Ozaki's k is the wing of a model.
    edge = with_edge(join(far_k.within(high_nm=200), k.within(high_nm=340)), -1, 0.03, CLEAR_PER_M)
    multiphonon = with_edge(far_k.within(9900), 0, 45 * EV_PER_WAVENUMBER, CLEAR_PER_M)
    estimates = (
        "k from 340 nm to 10 um follows exponential edges, with widths of 30 and 5.6 meV, and has no scattering. "
        "Beyond 13 um n follows its formula."
    )
    n = beyond(dispersion, join(far_n, n), 300)
    return Entry("ZnS", "infrared window and coating, clear grade", n, join(edge, multiphonon), dispersion, estimates)


def plastic_edge(nm: float, width_ev: float) -> Table:
    """An exponential edge, from opaque to clear, that absorbs by 1000 /m at `nm`."""
    return with_edge(with_edge(absorbing([nm], [1000]), 0, width_ev, OPAQUE_PER_M), -1, width_ev, CLEAR_PER_M)


def silicone() -> Entry:
    # Schneider's formula for the same rubber is 0.02 to 0.03 above the other sources, so Gupta's table is fitted.
    points, powers = table(f"{PDMS}/Gupta", "n"), np.array([0, 2, -2, -4])
    c = np.linalg.lstsq((points.nm[:, None] / 1000) ** powers, points.values**2)[0]
    terms = [f"{c[0]:.7g}", *(f"{factor:.7g} {power}" for factor, power in zip(c[1:], powers[1:], strict=True))]
    dispersion = Formula(3, " ".join(terms), 200, points.nm[-1], points.sources)
    n, k = absolute(f"{PDMS}/Zhang-10-1")
    # Zhang's sheet loses 28 /m where it is clear, and is too thick to measure the band at 2.3 um.
    fluid = table(f"{PDMS}/Querry-NIR", "k").from_vacuum().within(2230)
    k = join(plastic_edge(240, 0.2), clear(850), k.within(870, 2200).less(28), fluid, k.within(2600))
    estimates = (
        "The formula is a fit to Gupta's table, which begins at 300 nm. "
        "Below 850 nm k is an exponential edge, through 1000 /m at 240 nm. "
        "From 2.6 to 6 um k is a lower bound, apart from the band at 3.4 um."
    )
    n = beyond(dispersion, n.within(2100), 5000)
    return Entry("silicone PDMS", "rubber, Sylgard 184", n, k, dispersion, estimates)


def cyclo_olefin() -> Entry:
    sheet = measured("e48r_zeon", "k")
    dispersion = Formula(3, E48R_COEFFICIENTS, 300, 1600, sheet.sources)
    like = polystyrene()
    assert like.n
    n = like.n.times(dispersion.at(1600) / like.n.at(1600))
    edge = plastic_edge(280, 0.15).within(high_nm=300)
    infrared = join(pmma().k.within(1620, 2450), like.k.within(2600))
    k = join(edge, sheet.within(high_nm=480), clear(500, 800), sheet.within(900), infrared)
    estimates = (
        "Zeon's data run from 400 to 1600 nm, and give k only every 100 nm in the infrared. "
        "Below, n follows its formula to 300 nm and is then held, and k is an edge through 1000 /m at 280 nm. "
        "Beyond, n is scaled from polystyrene, and k is that of PMMA to 2450 nm and then that of polystyrene."
    )
    return Entry("COP E48R", "plastic, Zeonex cyclo-olefin polymer", n, k, dispersion, estimates)


def polystyrene() -> Entry:
    dispersion = formula(f"{POLYSTYRENE}/Sultanova")
    dispersion = dispersion.over(250, dispersion.high_nm)
    n, k = (part.within(2150, 14100) for part in absolute(f"{POLYSTYRENE}/Myers"))
    # Zhang's sheet loses 4 /m where it is clearest, and Myers's sample is too thin for the overtones.
    overtones = table(f"{POLYSTYRENE}/Zhang", "k").from_vacuum().within(860, 2125).less(4)
    k = join(plastic_edge(290, 0.1), clear(800), overtones, k)
    estimates = (
        "From 250 to 437 nm n follows its formula, and below that it is held. "
        "Below 800 nm k is an exponential edge, through 1000 /m at 290 nm."
    )
    near = formula(f"{POLYSTYRENE}/Nyakuchena").table()
    near = near.times(dispersion.at(near.nm[0]) / near.values[0])
    n = join(near, n.meeting(near.values[-1], near.nm[-1], 5000))
    return Entry("polystyrene", "plastic", n, k, dispersion, estimates)


def entries() -> list[Entry]:
    return [germanium(), zinc_selenide(), zinc_sulphide(), silicone(), cyclo_olefin(), polystyrene()]

"""The usual materials of thin-film coatings. The index of a film depends on how it is made, by several percent."""

import numpy as np
from entry import Entry
from optical_constants import (
    CLEAR_PER_M,
    EV_NM,
    Table,
    absolute,
    clear,
    formula,
    grid,
    join,
    measured,
    table,
    with_edge,
)
from substances import CRYSTRAN, EV_PER_WAVENUMBER, beyond

ITO = "other/mixed crystals/In2O3-SnO2"


def tantala() -> Entry:
    n, k = absolute("main/Ta2O5/Franta-2015")
    return Entry("Ta2O5", "coating, evaporated, with its water band", n, k.zero_where_clear(), valid_nm=(143, 19000))


def hafnia() -> Entry:
    n, k = absolute("main/HfO2/Franta")
    edge = with_edge(k.within(high_nm=225), -1, 0.1, CLEAR_PER_M)
    estimates = (
        "k from 225 nm follows an exponential edge, with a width of 0.1 eV, in place of one film's defect bands."
    )
    k = join(edge, k.within(1000).zero_where_clear())
    return Entry("HfO2", "coating, evaporated and dense", n, k, estimates=estimates, valid_nm=(115, 19000))


def niobia() -> Entry:
    n, k = absolute("main/Nb2O5/Franta")
    # Between these edges the source's k is the wing of its model's phonons.
    edge = with_edge(k.within(high_nm=390), -1, 0.03, CLEAR_PER_M)
    k = join(edge, with_edge(k.within(8000), 0, 0.02, CLEAR_PER_M))
    estimates = "k from 390 nm to 8 um follows exponential edges, with widths of 30 and 20 meV."
    return Entry("Nb2O5", "coating, sputtered", n, k, estimates=estimates, valid_nm=(121, 19000))


def zirconia() -> Entry:
    n, k = absolute("main/ZrO2/Synowicki")
    return Entry("ZrO2", "cubic crystal and dense coating", n, k.zero_where_clear(), valid_nm=(131, 19000))


def silicon_monoxide() -> Entry:
    def part(quantity: str) -> Table:
        film = table("main/SiO/Hass", quantity)
        return join(measured("sio_palik", quantity).from_vacuum().meeting(film.values[0], film.nm[0], 190), film)

    k = part("k")
    k = join(with_edge(k.within(high_nm=545), -1, 0.06, CLEAR_PER_M), k.within(8000))
    estimates = "k from 540 nm follows an exponential edge, with a width of 60 meV."
    return Entry("SiO", "coating, evaporated", part("n"), k, estimates=estimates)


def silicon_nitride() -> Entry:
    dispersion = formula("main/Si3N4/Luke")
    n, k = (measured("si3n4_palik", quantity).from_vacuum() for quantity in "nk")
    # Kischkat's film has a higher index, so only the change in its permittivity is taken.
    film_n, film_k = (part.within(dispersion.high_nm) for part in absolute("main/Si3N4/Kischkat"))
    permittivity = (film_n.values + 1j * film_k.values) ** 2
    index = np.sqrt(permittivity - permittivity[0].real + dispersion.at(film_n.nm[0]) ** 2)
    band_n, band_k = (Table(film_n.nm, part, film_n.sources) for part in (index.real, index.imag))
    k = join(with_edge(k, -1, 0.1, CLEAR_PER_M), with_edge(band_k, 0, 0.015, CLEAR_PER_M))
    estimates = (
        "k from 275 nm to 5.5 um follows exponential edges, with widths of 100 and 15 meV. "
        "Beyond, the permittivity is that of a sputtered film, less a constant."
    )
    n = join(beyond(dispersion, n.smooth(), 220), band_n)
    return Entry("Si3N4", "coating, by low-pressure chemical vapour deposition", n, k, dispersion, estimates)


def yttria() -> Entry:
    dispersion = formula("main/Y2O3/Nigara")
    n, k = (measured("y2o3_palik", quantity).from_vacuum() for quantity in "nk")
    n = join(
        beyond(dispersion, n.within(high_nm=260).smooth(), 210), beyond(dispersion, n.within(4000).smooth(), 12000)
    )
    edge = with_edge(k.within(high_nm=260), -1, 0.1, CLEAR_PER_M)
    k = join(edge, with_edge(k.within(4000), 0, 110 * EV_PER_WAVENUMBER, CLEAR_PER_M))
    estimates = "k from 238 nm to 4.3 um follows exponential edges, with widths of 100 and 14 meV."
    return Entry("Y2O3", "crystal and dense coating", n, k, dispersion, estimates)


def lanthanum_fluoride() -> Entry:
    n, k = absolute("main/LaF3/Rodriguez-de Marcos")
    porous = formula("main/LaF3/Amotchkina").over(n.nm[-1], 14000).table()
    n = join(n, porous.times(n.values[-1] / porous.values[0]).within(n.nm[-1] + 1))
    # Beyond 200 nm the film's k is the wing of a model, and beyond 12.4 um the crystal is too thick to measure.
    crystal = table(f"{CRYSTRAN}/LaF3-o", "k").within(8800, 12400)
    width_ev = 60 * EV_PER_WAVENUMBER
    multiphonon = with_edge(with_edge(crystal, 0, width_ev, CLEAR_PER_M), -1, width_ev, 2e4)
    k = join(with_edge(k.within(high_nm=200), -1, 0.15, CLEAR_PER_M), clear(2000), multiphonon)
    estimates = (
        "Beyond 2 um n is scaled from the formula of a more porous film, which ends at 12 um. "
        "k is that of the crystal from 8.8 to 12.4 um, and elsewhere beyond 200 nm follows exponential edges."
    )
    return Entry("LaF3", "coating, evaporated", n, k, estimates=estimates, valid_nm=(101, 14000))


def indium_tin_oxide() -> Entry:
    n, k = absolute(f"{ITO}/Minenkov-glass")
    # Drude's permittivity is a - p / (E² + igE), so (E² + igE) times it is linear in a, ag, g and p.
    fitted = n.nm > 1300
    ev, permittivity = EV_NM / n.nm[fitted], (n.values + 1j * k.values)[fitted] ** 2
    terms = np.array([ev**2, 1j * ev, -1j * ev * permittivity, -np.ones(len(ev))]).T
    target = ev**2 * permittivity
    c = np.linalg.lstsq(np.vstack([terms.real, terms.imag]), np.concatenate([target.real, target.imag]))[0]
    nm = grid(n.nm[-1], 14100)
    index = np.sqrt(c[0] - c[3] / (EV_NM / nm * (EV_NM / nm + 1j * c[2])))
    n, k = (
        join(near, Table(nm, far).meeting(near.values[-1], near.nm[-1], 4000))
        for near, far in ((n, index.real), (k, index.imag))
    )
    estimates = "Beyond 1.69 um n and k follow a Drude model, which is fitted from 1.3 um."
    return Entry("ITO", "coating, conducting indium tin oxide on glass", n, k, estimates=estimates)


def entries() -> list[Entry]:
    oxides = [tantala(), hafnia(), niobia(), zirconia(), silicon_monoxide()]
    return [*oxides, silicon_nitride(), yttria(), lanthanum_fluoride(), indium_tin_oxide()]

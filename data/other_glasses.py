"""The optical glasses of Ohara, Hoya and CDGM, continued from their Zemax catalogues into the ultraviolet."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

import numpy as np
from entry import Entry
from optical_constants import DATABASE, Formula, Table, formula, join, page, simplified, table
from schott import with_urbach_edge

# An earlier maker keeps a name that two of them use.
MAKERS = ("Ohara", "Hoya", "CDGM")
VISIBLE_END_NM = 830.0


@cache
def pages(maker: str) -> dict[str, str]:
    """The database's entry for each name."""
    folder = f"specs/{maker.lower()}/optical"
    return {name: f"{folder}/{name}" for name in sorted(file.stem for file in (DATABASE / folder).glob("*.yml"))}


@cache
def sheet_k(entry: str) -> Table:
    """A catalogue gives a transmittance of 1 where it has measured none, and those points are left out."""
    k = table(entry, "k")
    return Table(k.nm[k.values > 0], k.values[k.values > 0])


def reaches(k: Table, nm: float) -> bool:
    return bool(k.nm.size and k.nm[-1] >= nm)


def nearest(maker: str, entry: str, end_nm: float) -> str:
    """The maker's glass that is closest in n_d and V_d, among those whose k reaches `end_nm`."""

    def distance(name: str) -> float:
        own, other = page(entry)["PROPERTIES"], page(pages(maker)[name])["PROPERTIES"]
        return float(np.hypot(100 * (own["nd"] - other["nd"]), own["Vd"] - other["Vd"]))

    return min((name for name, other in pages(maker).items() if reaches(sheet_k(other), end_nm)), key=distance)


def continued(dispersion: Formula) -> Formula:
    """It is followed into the ultraviolet until n has risen by a tenth, or until a power series turns back."""
    nm = np.arange(np.ceil(dispersion.low_nm), 199, -1)
    with np.errstate(invalid="ignore", divide="ignore"):
        n = dispersion.at(nm)
    is_near = (n < 1.1 * n[0]) & (np.diff(n, prepend=0) > 0)
    return dispersion.over(nm[np.logical_and.accumulate(is_near)][-1], max(dispersion.high_nm, VISIBLE_END_NM))


def compact(k: Table) -> Table:
    """Within 3%, and rounded, since the catalogues give transmittance to only three decimals."""
    k = simplified(k, np.log(k.values), 0.03)
    nm = k.nm.round(1)
    return Table(nm, np.array([float(f"{value:.3g}") for value in k.values]))


def glass(maker: str, name: str, entry: str) -> Entry:
    published = formula(entry)
    dispersion = replace(continued(published), sources=(published.sources[0].split(" (")[0],))
    k, end_nm = sheet_k(entry), dispersion.high_nm
    estimates = f"The formula is published for {published.low_nm:.0f} to {published.high_nm:.0f} nm."
    if not reaches(k, end_nm):
        like = nearest(maker, entry, end_nm)
        estimates += f" k{f' beyond {k.nm[-1]:.0f} nm' if k.nm.size else ''} is that of {like}."
        k = join(k, sheet_k(pages(maker)[like]).within(k.nm.max(initial=0) + 1))
    estimates += f" Below {k.nm[0]:.0f} nm k is an exponential edge."
    k = compact(with_urbach_edge(k.within(high_nm=k.nm[k.nm >= end_nm][0])))
    return Entry(name, f"{maker} glass", None, k, dispersion, estimates, valid_nm=(200, int(end_nm)))


def key(name: str) -> str:
    """The form in which the program compares names."""
    return name.lower().replace("_", "-")


def entries(others: Iterable[Entry]) -> list[Entry]:
    """A glass whose name belongs to one of `others`, or to an earlier maker, has its own maker as a prefix."""
    taken = {key(name) for other in others for name in other.names.split()}
    glasses = []
    for maker in MAKERS:
        for name, entry in pages(maker).items():
            unique = f"{maker.upper()}-{name}" if key(name) in taken else name
            taken.add(key(unique))
            glasses.append(glass(maker, unique, entry))
    return glasses

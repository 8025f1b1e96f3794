"""Reads, converts, joins and extends tables of n and k. Wavelengths are in nm, and everything is relative to air."""

import csv
import html
import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import PchipInterpolator

Floats = NDArray[np.float64]

HERE = Path(__file__).resolve().parent
DATABASE = Path(str(distribution("refractiveindex").locate_file("refractiveindex/database/data")))
EV_NM = 1239.842
# What a scene may ask for.
LOWEST_NM, HIGHEST_NM = 100.0, 20000.0
# An edge is followed down to this absorption coefficient, and the substance is clear beyond.
CLEAR_PER_M = 1e-3

# The sources of measurements.csv, by the last word of their names there.
CITATIONS = {
    "ioccg": "IOCCG Protocol Series 1 (2018), which joins Jonasz and Fournier 2007, Morel et al. 2007, "
    "Pope and Fry 1997, and Kou et al. 1993",
    "wopp": "R. Röttgers, Water Optical Properties Processor, absorption table of 2016",
    "quickenden": "T. I. Quickenden and J. A. Irvin, J. Chem. Phys. 72 (1980)",
    "fibre": "The attenuation of PMMA fibre, from A. Vieira's fiberSimulations",
    "sno": "The acrylic of the Sudbury Neutrino Observatory, from RAT-PAC",
    "mcmaster": "Commercial acrylic sheet, from RAT-PAC",
    "thorlabs": "Thorlabs' transmittance of 10 mm of uncoated glass",
    "palik": "E. D. Palik (ed.), Handbook of Optical Constants of Solids I and II (1985, 1991)",
    "zeidler": "S. Zeidler et al., Astron. Astrophys. 526, A68 (2011)",
    "zeon": "Zeon's Zemax catalogue",
}


def air(nm: ArrayLike) -> Floats:
    """The index of dry air at 20 C and 101325 Pa: equation 1 of Ciddor 1996, times the ratio of densities."""
    wavenumber2 = (1000 / np.maximum(nm, 180.0)) ** 2
    return np.asarray(1 + 0.982894 * (0.05792105 / (238.0185 - wavenumber2) + 0.00167917 / (57.362 - wavenumber2)))


def grid(low_nm: float, high_nm: float, count: int = 200) -> Floats:
    return np.asarray(np.geomspace(low_nm, high_nm, count), dtype=np.float64)


@dataclass(frozen=True)
class Table:
    """n or k at rising wavelengths, with the works that it comes from."""

    nm: Floats
    values: Floats
    sources: tuple[str, ...] = ()

    def at(self, nm: ArrayLike) -> Floats:
        """As the program reads n: linear between the points."""
        return np.asarray(np.interp(np.asarray(nm), self.nm, self.values))

    def exponential_at(self, nm: ArrayLike) -> Floats:
        """As the program reads k between points that are not zero."""
        return np.exp(Table(self.nm, np.log(np.maximum(self.values, 1e-300))).at(nm))

    def within(self, low_nm: float = LOWEST_NM, high_nm: float = HIGHEST_NM) -> "Table":
        kept = (self.nm >= low_nm) & (self.nm <= high_nm)
        return Table(self.nm[kept], self.values[kept], self.sources)

    def times(self, factor: ArrayLike) -> "Table":
        return Table(self.nm, self.values * np.asarray(factor), self.sources)

    def from_vacuum(self) -> "Table":
        return Table(self.nm / air(self.nm), self.values / air(self.nm), self.sources)

    def to_vacuum(self) -> "Table":
        index = air(self.nm * air(self.nm))
        return Table(self.nm * index, self.values * index, self.sources)

    def smooth(self) -> "Table":
        """A monotone cubic through a few points that are far apart."""
        nm = np.union1d(self.nm, grid(self.nm[0], self.nm[-1]))
        return Table(nm, PchipInterpolator(self.nm, self.values)(nm), self.sources)

    def meeting(self, value: ArrayLike, nm: float, unchanged_nm: float) -> "Table":
        """Its part beyond `nm`, scaled to start from `value` with no step. The scaling fades out by `unchanged_nm`."""
        beyond = self.within(high_nm=nm / 1.001) if unchanged_nm < nm else self.within(nm * 1.001)
        fade = Table(np.array([0.0, 1.0]), np.array([1.0, 0.0]))
        weight = fade.at(np.log(beyond.nm / nm) / np.log(unchanged_nm / nm))
        return beyond.times((np.asarray(value) / self.at(nm)) ** weight)

    def per_m(self) -> Floats:
        """The absorption coefficient 4πk/λ."""
        return 4 * np.pi * self.values / (self.nm * 1e-9)

    def less(self, baseline_per_m: float) -> "Table":
        """k without the even loss that a sample's surfaces and flaws add to its transmittance."""
        rest = self.per_m() - baseline_per_m
        return absorbing(self.nm[rest > 0], rest[rest > 0], self.sources)

    def zero_where_clear(self) -> "Table":
        return self.times(self.per_m() >= CLEAR_PER_M)


def absorbing(nm: ArrayLike, per_m: ArrayLike, sources: tuple[str, ...] = ()) -> Table:
    """The k of an absorption coefficient."""
    wavelengths = np.asarray(nm, dtype=np.float64)
    return Table(wavelengths, np.asarray(per_m) * wavelengths * 1e-9 / (4 * np.pi), sources)


def clear(*nm: float) -> Table:
    return Table(np.array(nm, dtype=np.float64), np.zeros(len(nm)))


def join(*parts: Table) -> Table:
    nm = np.concatenate([part.nm for part in parts])
    if not np.all(np.diff(nm) > 0):
        raise ValueError(f"the parts overlap at {nm[1:][np.diff(nm) <= 0]} nm")
    sources = dict.fromkeys(source for part in parts for source in part.sources)
    return Table(nm, np.concatenate([part.values for part in parts]), tuple(sources))


def with_edge(k: Table, side: int, width_ev: float, end_per_m: float) -> Table:
    """k continued from its first (`side` 0) or last (-1) point until it absorbs by `end_per_m`.

    The absorption is exponential in photon energy, as it is on Urbach's edge and on the multiphonon edge.
    """
    start_nm, start_per_m = k.nm[side], k.per_m()[side]
    steps = np.linspace(0, np.log(end_per_m / start_per_m), 60)[1:]
    nm = EV_NM / (EV_NM / start_nm + np.abs(steps) * width_ev * (1 if side == 0 else -1))
    per_m = start_per_m * np.exp(steps) * np.where((steps == steps[-1]) & (end_per_m <= CLEAR_PER_M), 0, 1)
    return join(absorbing(nm[::-1], per_m[::-1]).within(), k) if side == 0 else join(k, absorbing(nm, per_m))


@dataclass(frozen=True)
class Formula:
    """One of the database's dispersion formulas, as it is published there."""

    number: int
    coefficients: str
    low_nm: float
    high_nm: float
    sources: tuple[str, ...]

    def at(self, nm: ArrayLike) -> Floats:
        um, c = np.asarray(nm) / 1000, [float(word) for word in self.coefficients.split()]
        pairs = list(zip(c[1::2], c[2::2], strict=False))
        if self.number in (1, 2):
            terms = [b * um**2 / (um**2 - (pole**2 if self.number == 1 else pole)) for b, pole in pairs]
            return np.asarray(np.sqrt(1 + c[0] + sum(terms)))
        if self.number in (3, 5):
            return np.asarray((c[0] + sum(b * um**power for b, power in pairs)) ** (0.5 if self.number == 3 else 1))
        if self.number == 4:
            c += [0.0] * 8
            poles = [c[i] * um ** c[i + 1] / (um**2 - c[i + 2] ** c[i + 3]) for i in (1, 5) if c[i]]
            return np.asarray(np.sqrt(c[0] + sum(poles) + sum(b * um**power for b, power in pairs[4:])))
        raise ValueError(f"formula {self.number} is not written out here")

    def over(self, low_nm: float, high_nm: float) -> "Formula":
        return Formula(self.number, self.coefficients, low_nm, high_nm, self.sources)

    def table(self) -> Table:
        nm = grid(self.low_nm, self.high_nm)
        return Table(nm, self.at(nm), self.sources)


@cache
def page(entry: str) -> Any:
    """A file of the database, such as "main/Au/Johnson" or "specs/schott/optical/F2"."""
    book, name = entry.rsplit("/", 1)
    path = DATABASE / (f"{entry}.yml" if entry.startswith("specs") else f"{book}/nk/{name}.yml")
    return yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)


def citation(entry: str) -> str:
    """The first one, without markup."""
    text = html.unescape(re.sub(r"<[^>]+>", "", page(entry)["REFERENCES"].split("<br>")[0]))
    return " ".join(text.replace('"', "'").split())


def has(entry: str, quantity: str) -> bool:
    """Whether it tabulates "n" or "k"."""
    return any("data" in block and quantity in block["type"].split()[1] for block in page(entry)["DATA"])


def table(entry: str, quantity: str) -> Table:
    """The "n" or "k" that an entry tabulates, in that entry's own convention."""
    block = next(block for block in page(entry)["DATA"] if "data" in block and quantity in block["type"].split()[1])
    rows = np.array([line.split() for line in block["data"].strip().splitlines()], dtype=float)
    nm, first = np.unique((rows[:, 0] * 1000).round(6), return_index=True)
    return Table(nm, rows[first, 1 if quantity == "n" else -1], (citation(entry),))


def absolute(entry: str) -> tuple[Table, Table]:
    """n and k of an entry that is relative to vacuum, as those measured by photon energy or wavenumber are."""
    return table(entry, "n").from_vacuum(), table(entry, "k").from_vacuum()


def formula(entry: str) -> Formula:
    block = next(block for block in page(entry)["DATA"] if "coefficients" in block)
    low_nm, high_nm = (round(float(word) * 1000, 6) for word in block["wavelength_range"].split())
    return Formula(int(block["type"].split()[1]), block["coefficients"], low_nm, high_nm, (citation(entry),))


def measured(source: str, quantity: str) -> Table:
    """The "n" or "k" of a source in measurements.csv."""
    with (HERE / "measurements.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["source"] == source]
    column = "absorption_per_m" if quantity == "k" and rows[0]["absorption_per_m"] else quantity
    nm, values = np.array([(row["wavelength_nm"], row[column]) for row in rows if row[column]], dtype=float).T
    sources = (CITATIONS[source.split("_")[-1]],)
    return absorbing(nm, values, sources) if column != quantity else Table(nm, values, sources)


def simplified(points: Table, scaled: Floats, tolerance: ArrayLike) -> Table:
    """The fewest points, by Douglas and Peucker's method, whose lines follow `scaled` within `tolerance`."""
    allowed = np.broadcast_to(np.asarray(tolerance), scaled.shape)
    kept, spans = {0, len(scaled) - 1}, [(0, len(scaled) - 1)]
    while spans:
        first, last = spans.pop()
        line = np.interp(points.nm[first:last], points.nm[[first, last]], scaled[[first, last]])
        errors = np.abs(line - scaled[first:last]) / allowed[first:last]
        if errors.size and errors.max() > 1:
            worst = first + int(errors.argmax())
            kept.add(worst)
            spans += [(first, worst), (worst, last)]
    return Table(points.nm[sorted(kept)], points.values[sorted(kept)], points.sources)

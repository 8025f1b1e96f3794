"""Refractive indices, Fresnel's equations, thin films and gratings, over arrays and by the renderer's own code.

Wavelengths and thicknesses are in nanometres, and angles in degrees. All the arrays of one call broadcast together.

An index may be a number, which is n + ik if it is complex; an array of those; the name of a material in the catalogue,
such as `"N-BK7"`; or whatever a scene takes as an `ior`, such as `Cauchy(a=1.5, b=0.004)` or `File("glass.yml")`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, kinds
from ._arrays import Floats, broadcast, numbers
from ._native import SceneError
from ._node import Node
from ._progress import warn
from ._tree import TreeWriter
from .scene import Scene

__all__ = ["GratingOrders", "Response", "fresnel", "grating", "index", "thin_film"]

Complexes = NDArray[np.complex128]
Index = ArrayLike | str | Node
_WAVELENGTHS_NM = (100, 20_000)
_MAX_GRATING_POINTS = 20_000


@dataclass(frozen=True, eq=False)
class Response:
    """What a flat surface does to a plane wave. `R` and `T` are fractions of its power, and films absorb the rest."""

    Rs: Floats
    Rp: Floats
    Ts: Floats
    Tp: Floats
    rs: Complexes
    """The reflected field over the incident one. It is NaN if a film is incoherent."""
    rp: Complexes
    """The same for p. At normal incidence it is the negative of `rs`."""

    @property
    def R(self) -> Floats:
        """The reflectance for unpolarised light."""
        return (self.Rs + self.Rp) / 2

    @property
    def T(self) -> Floats:
        """The fraction of unpolarised light that enters the substrate."""
        return (self.Ts + self.Tp) / 2


@dataclass(frozen=True, eq=False)
class GratingOrders:
    """The light in each order that was asked for. One that cannot travel has no power, and NaN as its angle."""

    te: Floats
    """The fraction of the incident power, for an electric field along the grooves."""
    tm: Floats
    """The same for a field across the grooves."""
    angle: Floats
    """The order's angle from the normal, which is positive the way that positive orders lean."""
    change: Floats
    """How much finer elements changed `te` or `tm`. It is NaN where they were not solved from Maxwell's equations."""

    @property
    def unpolarised(self) -> Floats:
        return (self.te + self.tm) / 2


def _wavelengths(wavelength_nm: ArrayLike) -> Floats:
    wavelengths, (low, high) = numbers(wavelength_nm, "wavelength_nm"), _WAVELENGTHS_NM
    if not ((wavelengths >= low) & (wavelengths <= high)).all():
        raise SceneError(f"`wavelength_nm` must be from {low} to {high} nanometres")
    return wavelengths


def _index(material: Index, wavelengths: Floats) -> Complexes:
    if not isinstance(material, str | Node):
        return numbers(material, "index", np.complex128)
    values, (low, high) = _native.index(TreeWriter().whole(material), wavelengths.ravel())
    if wavelengths.size and (wavelengths.min() < low - 1e-6 or wavelengths.max() > high + 1e-6):
        warn([f"the index of {material!r} is valid from {low:g} to {high:g} nm, and is extrapolated beyond that"])
    return values.reshape(wavelengths.shape)


def index(material: Index, wavelength_nm: ArrayLike) -> Complexes:
    """The complex refractive index, n + ik, at each wavelength."""
    wavelengths = _wavelengths(wavelength_nm)
    values = _index(material, wavelengths)
    return values + np.zeros(broadcast(material=values, wavelength_nm=wavelengths))


def thin_film(
    layers: Sequence[tuple[Index, ArrayLike] | tuple[Index, ArrayLike, str]],
    substrate: Index,
    wavelength_nm: ArrayLike,
    angle: ArrayLike = 0,
    medium: Index = 1,
) -> Response:
    """Solves a stack of films by the transfer-matrix method.

    Args:
        layers: The index and the thickness of each film, from the outside in: `[("MgF2", 99.6)]`. One that is too thick
            for its faces to interfere has a third item, `"incoherent"`.
        substrate: What lies behind them.
        wavelength_nm: The wavelength in a vacuum.
        angle: The angle of incidence.
        medium: What the light comes from. Its k is ignored.
    """
    if not all(
        isinstance(own, tuple | list) and len(own) >= 2 and list(own[2:]) in ([], ["incoherent"]) for own in layers
    ):
        raise SceneError('each of the `layers` must be like ("MgF2", 99.6) or ("N-BK7", 1e6, "incoherent")')
    wavelengths = _wavelengths(wavelength_nm)
    # A long stack repeats a few materials.
    materials = [medium, *(layer[0] for layer in layers), substrate]
    known = {key: _index(own, wavelengths) for key, own in {id(own): own for own in materials}.items()}
    indices = [known[id(own)] for own in materials]
    lengths = [wavelengths, numbers(angle, "angle"), *(numbers(layer[1], "thickness") for layer in layers)]
    names = ["wavelength_nm", "angle", *(f"thickness {at}" for at in range(len(layers)))]
    shape = broadcast(
        **dict(zip(names, lengths, strict=True)), **{f"index {at}": own for at, own in enumerate(indices)}
    )

    def table(columns: Sequence[NDArray[Any]]) -> NDArray[Any]:
        whole = np.empty((*shape, len(columns)), columns[0].dtype)
        for at, column in enumerate(columns):
            whole[..., at] = column
        return whole.reshape(-1, len(columns))

    rows = _native.thin_film(table(indices), table(lengths), [len(layer) > 2 for layer in layers])
    powers, fields = rows.reshape(*shape, 8), rows.view(np.complex128).reshape(*shape, 4)
    return Response(*np.moveaxis(powers, -1, 0)[:4], *np.moveaxis(fields, -1, 0)[2:])


def fresnel(medium: Index, substrate: Index, angle: ArrayLike = 0, wavelength_nm: ArrayLike | None = None) -> Response:
    """Fresnel's equations, for light from a clear `medium` to a `substrate`. A material needs a wavelength."""
    if wavelength_nm is None and any(isinstance(own, str | Node) for own in (medium, substrate)):
        raise SceneError("the index of a material depends on the wavelength, so give `wavelength_nm`")
    return thin_film([], substrate, 550 if wavelength_nm is None else wavelength_nm, angle, medium)


def grating(
    material: kinds.Grating,
    wavelength_nm: ArrayLike,
    angle: ArrayLike = 0,
    order: ArrayLike = 1,
    *,
    azimuth: ArrayLike = 0,
    transmitted: bool | None = None,
    medium: float | str | Node = 1,
    behind: float | str | Node | None = None,
) -> GratingOrders:
    """Solves Maxwell's equations for the efficiencies of a grating. One solution gives all the orders.

    Args:
        material: A `Grating`, as a scene has it.
        wavelength_nm: The wavelength in a vacuum.
        angle: The angle of incidence. At a positive one the light travels the way that positive orders lean.
        order: The order.
        azimuth: The angle of the plane of incidence from the one across the grooves.
        transmitted: Whether the orders are those that go through: by default they are if any do.
        medium: What the light comes from.
        behind: What lies behind a grating that transmits: by default the `medium`. For a plate, give its index.
    """
    wavelengths, orders = _wavelengths(wavelength_nm), numbers(order, "order")
    angles, azimuths = numbers(angle, "angle"), numbers(azimuth, "azimuth")
    shape = broadcast(wavelength_nm=wavelengths, angle=angles, azimuth=azimuths, order=orders)
    if (orders != np.round(orders)).any():
        raise SceneError("an `order` must be a whole number")
    incidences = np.stack(np.broadcast_arrays(wavelengths, angles, azimuths), axis=-1)
    points, numbers_of_points = np.unique(incidences.reshape(-1, 3), axis=0, return_inverse=True)
    if not 0 < len(points) <= _MAX_GRATING_POINTS:
        raise SceneError(f"a grating can be solved for 1 to {_MAX_GRATING_POINTS} incidences in one call")
    span = (min(360.0, wavelengths.min()), max(830.0, wavelengths.max()))
    scene = Scene(wavelengths_nm=span, camera=kinds.Camera(position=(0, 0, 1)), materials={"grating": material})
    media = TreeWriter().whole([medium, medium if behind is None else behind])
    rows, warnings = scene._compile().solve_grating("grating", points, media)
    warn(dict.fromkeys(warnings))

    side = any(row[1] for row in rows) if transmitted is None else transmitted
    found = {
        (row[0], row[2]): (row[4], row[5], row[3], np.nan if row[6] is None else row[6])
        for row in rows
        if row[1] == side
    }
    keys = np.broadcast_arrays(numbers_of_points.reshape(incidences.shape[:-1]), orders.astype(int))
    wanted = zip(*(key.ravel().tolist() for key in keys), strict=True)
    values = np.array([found.get(key, (0, 0, np.nan, np.nan)) for key in wanted], float).reshape(*shape, 4)
    return GratingOrders(*np.moveaxis(values, -1, 0))

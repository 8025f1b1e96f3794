"""The analysis of a lens prescription: first-order figures, rays, wavefronts, the PSF and the MTF.

Lengths are in millimetres. A field is a y, or an x and a y, in the lens's own `field_unit`.
"""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import Floats, numbers
from ._native import SceneError

FilePath = str | os.PathLike[str]


@dataclass(frozen=True, eq=False)
class LensRay:
    """One ray through a point of the real stop. Its arrays have a row for each surface that it meets."""

    surfaces: list[int]
    """The numbers of those surfaces, which leave out the object and any coordinate breaks."""
    points_mm: Floats
    """The points, from the vertex of surface 1."""
    local_mm: Floats
    """The points in each surface's own x and y."""
    directions: Floats
    """The directions in which it leaves."""
    optical_path_mm: float
    opd_waves: float
    is_blocked: bool
    """Whether an aperture stops it. It is traced all the same."""


@dataclass(frozen=True, eq=False)
class Mtf:
    """The MTF with diffraction, for all the wavelengths together. Its arrays have the shape of `frequencies`."""

    frequencies: Floats
    tangential: Floats
    sagittal: Floats
    tangential_limit: Floats
    """What the same pupil would give with no aberration."""
    sagittal_limit: Floats


@dataclass(frozen=True, eq=False)
class Psf:
    """The image of a point, for all the wavelengths together."""

    irradiance: Floats
    """Indexed by y and then x, both rising. It is 1 at the peak of the same pupil with no aberration."""
    pixel_mm: float
    centre_mm: tuple[float, float]
    """Where the middle pixel lies from the chief ray."""
    strehl_ratio: float | None
    """`None` if the image is far from the diffraction limit. The irradiance is then that of rays."""


def _pair(value: ArrayLike, name: str) -> list[float]:
    array = numbers(value, name)
    if array.shape not in ((), (2,)):
        raise SceneError(f"`{name}` must be a y, or an x and a y")
    return [float(own) for own in array] if array.shape else [0.0, float(array)]


def _count(value: int, name: str) -> int:
    if not isinstance(value, int | np.integer) or not 0 < value < 2**31:
        raise SceneError(f"`{name}` must be a whole number above 0")
    return int(value)


@dataclass(frozen=True, eq=False, repr=False)
class LensDesign:
    """A lens that `lens` has read. Its figures are paraxial, at the primary wavelength, and `None` if infinite."""

    _analyser: _native.LensAnalyser
    name: str
    configuration: int
    configuration_count: int
    focal_length_mm: float | None
    back_focal_length_mm: float | None
    front_focal_distance_mm: float | None
    f_number: float | None
    working_f_number: float | None
    entrance_pupil_diameter_mm: float | None
    entrance_pupil_position_mm: float | None
    """From surface 1."""
    exit_pupil_diameter_mm: float | None
    exit_pupil_position_mm: float | None
    """From the image surface."""
    paraxial_focus_mm: float | None
    """From the image surface."""
    image_height_mm: float | None
    magnification: float | None
    angular_magnification: float | None
    seidel: dict[str, float] | None
    """The sums, such as `spherical_mm` and `petzval_mm`."""
    fields: list[list[float]]
    field_unit: str
    wavelengths_nm: list[float]
    wavelength_weights: list[float]
    primary_wavelength_nm: float
    stop: int
    surfaces: list[dict[str, Any]]
    """The prescription, from the object to the image."""
    notes: list[str]
    """How the file was read, such as which glasses stand in for others."""

    def __repr__(self) -> str:
        power = "afocal" if self.focal_length_mm is None else f"{self.focal_length_mm:.6g} mm"
        return f"<LensDesign {self.name!r}, {power}>"

    def trace(self, field: ArrayLike = 0, pupil: ArrayLike = 0, wavelength_nm: float | None = None) -> LensRay:
        """Traces the ray through a point of the `pupil`, whose rim is at 1, by default at the primary wavelength."""
        ray = json.loads(self._analyser.trace(_pair(field, "field"), _pair(pupil, "pupil"), wavelength_nm))
        hits = ray.pop("hits")
        points, local, directions = (
            np.array([hit[key] for hit in hits]) for key in ("point_mm", "local_mm", "direction")
        )
        return LensRay([hit["surface"] for hit in hits], points, local, directions, **ray)

    def wavefront(self, field: ArrayLike = 0, wavelength_nm: float | None = None, size: int = 65) -> Floats:
        """The OPD in waves over the stop, indexed by y and then x from -1 to 1. It is NaN where no light passes."""
        rows = self._analyser.wavefront(_pair(field, "field"), wavelength_nm, _count(size, "size"))
        return np.array(json.loads(rows), np.float64)

    def mtf(self, frequencies: ArrayLike, field: ArrayLike = 0) -> Mtf:
        """The MTF at these `frequencies`, in cycles per millimetre."""
        wanted = numbers(frequencies, "frequencies")
        curves = json.loads(self._analyser.mtf(_pair(field, "field"), wanted.ravel().tolist()))
        return Mtf(**{name: np.reshape(values, wanted.shape) for name, values in curves.items()})

    def psf(self, field: ArrayLike = 0) -> Psf:
        """The point spread function and its Strehl ratio."""
        psf = json.loads(self._analyser.psf(_pair(field, "field")))
        return Psf(np.array(psf["irradiance"]), psf["pixel_mm"], tuple(psf["centre_mm"]), psf["strehl_ratio"])

    def analyse(self, max_frequency: float | None = None) -> dict[str, Any]:
        """Runs every analysis, and returns what `brewster lens --json` prints.

        Each of its `images` also has its `fans`, and the `points_mm` of its `spot`.
        """
        report: dict[str, Any] = json.loads(self._analyser.analyse(max_frequency))
        return report

    def save_report(self, path: FilePath, max_frequency: float | None = None) -> None:
        """Writes the HTML report of `brewster lens`."""
        self._analyser.save_report(Path(path), max_frequency)


def lens(
    path: FilePath,
    *,
    configuration: int | None = None,
    catalogues: FilePath | Sequence[FilePath] = (),
    fields: Sequence[ArrayLike] | Floats | None = None,
    wavelengths_nm: ArrayLike | None = None,
) -> LensDesign:
    """Reads a Zemax file for analysis.

    Args:
        path: The `.zmx` file.
        configuration: Its configuration, counted from 1: by default the one that it was saved in.
        catalogues: Glass catalogues (AGF), which are searched before the built-in one.
        fields: Fields to use instead of the file's.
        wavelengths_nm: Wavelengths to use instead of the file's, of equal weight. The middle one is the primary.
    """
    analyser = _native.LensAnalyser(
        Path(path),
        None if configuration is None else _count(configuration, "configuration"),
        [Path(catalogues)] if isinstance(catalogues, str | os.PathLike) else [Path(own) for own in catalogues],
    )
    return design_of(analyser, fields, wavelengths_nm)


def design_of(
    analyser: _native.LensAnalyser, fields: Sequence[ArrayLike] | Floats | None, wavelengths_nm: ArrayLike | None
) -> LensDesign:
    analyser = analyser.varied(
        None if fields is None else [_pair(field, "fields") for field in fields],
        None if wavelengths_nm is None else numbers(wavelengths_nm, "wavelengths_nm").ravel().tolist(),
    )
    return LensDesign(analyser, **json.loads(analyser.summary()))

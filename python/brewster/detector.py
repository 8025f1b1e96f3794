"""The reading of one detector."""

import functools
import html
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import Floats


class Estimate(NamedTuple):
    """A measured value, or a pair of them for x and y, and its standard error. What is undefined is NaN."""

    value: Any
    error: Any


class RecordedRays(NamedTuple):
    """The rays that a detector has recorded, in the world's coordinates and in random order."""

    positions_mm: Floats
    directions: Floats
    wavelengths_nm: Floats
    powers_w: Floats


class Detector:
    """What a detector has read.

    Each figure is an attribute, and so is its standard error, as in `rms_radius` and `rms_radius_error`. Lengths are in
    the scene's `unit`, from the detector's centre as seen from its lit side. A figure that is undefined is NaN.
    """

    name: str
    unit: str
    """The symbol of the scene's unit of length."""
    area_m2: float
    power_w: float
    power_w_error: float
    flux_lm: float
    flux_lm_error: float
    chromaticity: Floats
    """CIE 1931 x and y."""
    chromaticity_error: Floats
    cct_k: float
    """The correlated colour temperature, if the light is near enough to white to have one."""
    cct_k_error: float
    centroid: Floats
    """The mean x and y of the power on a map."""
    centroid_error: Floats
    rms_radius: float
    """The root mean square distance of that power from its centroid."""
    rms_radius_error: float
    encircled_radius: float
    """The radius about the centroid that holds 80% of the power. `encircled_radius_50` holds 50%, and so on."""
    encircled_radius_error: float
    fwhm: Floats
    """The full widths at half maximum of a map's brightest peak, along x and y."""
    fwhm_error: Floats
    peak_w_per_m2: float
    peak_w_per_m2_error: float
    fibre_power_w: float
    """The power that lasers couple into the single-mode fibre of a map that has a `fibre_mode_diameter`."""
    fibre_power_w_error: float
    fibre_coupling: float
    """That power over all that the map reads."""
    fibre_coupling_error: float
    centroid_nm: float
    """The mean wavelength of the power in a spectrometer."""
    centroid_nm_error: float
    peak_nm: float
    peak_nm_error: float
    fwhm_nm: float
    fwhm_nm_error: float
    peak_w_per_nm: float
    peak_w_per_nm_error: float
    axial_cd: float
    """The intensity on the axis of an `Intensity`."""
    axial_cd_error: float
    peak_cd: float
    peak_cd_error: float
    axial_w_per_sr: float
    axial_w_per_sr_error: float
    peak_w_per_sr: float
    peak_w_per_sr_error: float
    beam_angle: float
    """The full angle in degrees at half the peak, of the mean of all C planes."""
    beam_angle_error: float
    beam_angle_c0: float
    """The same in the planes C0 and C180 alone."""
    beam_angle_c0_error: float
    beam_angle_c90: float
    beam_angle_c90_error: float
    field_angle: float
    """The full angle in degrees at a tenth of the peak."""
    field_angle_error: float
    field_angle_c0: float
    field_angle_c0_error: float
    field_angle_c90: float
    field_angle_c90_error: float
    efficiency: float
    """The luminous flux that leaves the scene, over that which the lights emit."""
    efficiency_error: float
    radiant_efficiency: float
    radiant_efficiency_error: float

    def __init__(self, native: _native.Detector) -> None:
        self._native = native
        self.name, self.unit, self.area_m2, (self._columns, self._rows) = native.outline()
        self._far_field_size = native.far_field_size()

    def measure(self, name: str) -> Estimate:
        """One figure with its error, such as `"rms_radius"`, `"centroid_x"` or `"encircled_radius_90"`."""
        parts = self._native.measure(name)
        if parts is None:
            names = ", ".join(own[0] for own in self._native.measures())
            raise AttributeError(f'the detector "{self.name}" has no `{name}`: its figures are {names}')
        return Estimate(*(parts[0] if len(parts) == 1 else np.array(parts).T))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self.measure(name.removesuffix("_error"))[name.endswith("_error")]

    def _lacks(self, what: str) -> Exception:
        kind = "an `Intensity`" if self._far_field_size else "a map" if self._columns else "a `Spectrometer`"
        return _native.SceneError(f'"{self.name}" is {kind}, so it has no {what}')

    @functools.cached_property
    def _cells(self) -> Floats:
        if not self._columns:
            raise self._lacks("map")
        return self._native.cells().reshape(self._rows, self._columns, 10)

    @functools.cached_property
    def _bins(self) -> Floats:
        if self._columns or self._far_field_size:
            raise self._lacks("spectrum")
        return self._native.bins().reshape(-1, 4)

    @functools.cached_property
    def _directions(self) -> Floats:
        if not self._far_field_size:
            raise self._lacks("far field")
        return self._native.directions().reshape(*self._far_field_size, 9)

    @functools.cached_property
    def _cone_colours(self) -> Floats:
        return self._native.cone_colours().reshape(self._directions.shape[1], 5)

    @property
    def x(self) -> Floats:
        """The centre of each column of a map. On a `Surface` it is u."""
        return self._cells[0, :, 0]

    @property
    def y(self) -> Floats:
        """The centre of each row of a map, from the top. On a `Surface` it is v."""
        return self._cells[:, 0, 1]

    @property
    def irradiance(self) -> Floats:
        """A map in W/m², of the shape (rows, columns), from the top left."""
        return self._cells[..., 2]

    @property
    def irradiance_error(self) -> Floats:
        return self._cells[..., 3]

    @property
    def illuminance(self) -> Floats:
        """A map in lux."""
        return self._cells[..., 4]

    @property
    def illuminance_error(self) -> Floats:
        return self._cells[..., 5]

    @property
    def xyz(self) -> Floats:
        """The CIE 1931 tristimulus values of a map, with Y in lux, or of the far field, with Y in candelas."""
        return (self._directions if self._far_field_size else self._cells)[..., 6:9]

    @property
    def cell_area_m2(self) -> Floats:
        """The area of each cell of a map."""
        return self._cells[..., 9]

    @functools.cached_property
    def _field(self) -> Floats:
        shape, numbers = self._cells.shape[:2], self._native.field()
        if numbers is None:
            raise _native.SceneError(
                f'"{self.name}" has no field: that needs the light of one `Laser` that is fully polarised, '
                "has an `m_squared` of 1, and arrives within its coherence length"
            )
        return numbers.reshape(*shape, 5)

    @property
    def field(self) -> NDArray[np.complex128]:
        """A laser's complex Ex and Ey in the middle of each cell, in √(W/m²), of the shape (rows, columns, 2)."""
        return self._field[..., 0:4:2] + 1j * self._field[..., 1:4:2]

    @property
    def phase(self) -> Floats:
        """The phase of the stronger of Ex and Ey, in radians. It grows with the optical path."""
        return self._field[..., 4]

    @property
    def c_degrees(self) -> Floats:
        """The angle of each C plane of the far field."""
        return self._directions[:, 0, 0]

    @property
    def gamma_degrees(self) -> Floats:
        """The angles from the axis in each plane."""
        return self._directions[0, :, 1]

    @property
    def radiant_intensity(self) -> Floats:
        """The far field in W/sr, of the shape (planes, angles)."""
        return self._directions[..., 2]

    @property
    def radiant_intensity_error(self) -> Floats:
        return self._directions[..., 3]

    @property
    def intensity(self) -> Floats:
        """The far field in candelas."""
        return self._directions[..., 4]

    @property
    def intensity_error(self) -> Floats:
        return self._directions[..., 5]

    @property
    def cone_chromaticity(self) -> Floats:
        """CIE 1931 x and y at each angle from the axis, over all the C planes. They are NaN where it is dark."""
        return self._cone_colours[:, :2]

    @property
    def cone_uv_shift(self) -> Floats:
        """The two CIE 1976 coordinates at each angle from the axis, less those of all the light."""
        return self._cone_colours[:, 2:4]

    @property
    def cone_cct_k(self) -> Floats:
        """The correlated colour temperature at each angle from the axis."""
        return self._cone_colours[:, 4]

    @functools.cached_property
    def rays(self) -> RecordedRays | None:
        """The rays, if the detector has a `record`."""
        numbers = self._native.rays()
        if numbers is None:
            return None
        rows = numbers.reshape(-1, 8)
        return RecordedRays(rows[:, :3], rows[:, 3:6], rows[:, 6], rows[:, 7])

    @property
    def wavelengths_nm(self) -> Floats:
        """The centre of each bin of a spectrometer."""
        return (self._bins[:, 0] + self._bins[:, 1]) / 2

    @property
    def power_w_per_nm(self) -> Floats:
        """The spectrum of a spectrometer."""
        return self._bins[:, 2]

    @property
    def power_w_per_nm_error(self) -> Floats:
        return self._bins[:, 3]

    @property
    def stokes_w(self) -> Floats | None:
        """The Stokes vector of all the light, if the render was polarised."""
        parts = self._native.stokes()
        return None if parts is None else np.array(parts)[:, 0]

    @property
    def stokes_w_error(self) -> Floats | None:
        parts = self._native.stokes()
        return None if parts is None else np.array(parts)[:, 1]

    @functools.cached_property
    def _stokes(self) -> Floats | None:
        parts = self._native.stokes_parts()
        shape = self._far_field_size or ((self._rows, self._columns) if self._columns else (-1,))
        return parts.reshape(*shape, 4, 2) if parts.size else None

    @property
    def stokes(self) -> Floats | None:
        """The Stokes vector of each cell in W/m², bin in W/nm or direction in W/sr, if the render was polarised."""
        return None if self._stokes is None else self._stokes[..., 0]

    @property
    def stokes_error(self) -> Floats | None:
        return None if self._stokes is None else self._stokes[..., 1]

    def _rows_of_figures(self) -> list[tuple[str, str]]:
        rows = []
        for name, unit, values in self._native.measures():
            parts = [f"{value:.6g} ± {error:.2g}" for value, error in values if not np.isnan(value)]
            rows += [(name, f"{', '.join(parts)} {unit}".strip())] if parts else []
        return rows

    def __repr__(self) -> str:
        return "\n".join(
            [f'Detector "{self.name}"', *(f"  {name:<17} {text}" for name, text in self._rows_of_figures())]
        )

    def _repr_html_(self) -> str:
        rows = "".join(f"<tr><th>{name}</th><td>{text}</td></tr>" for name, text in self._rows_of_figures())
        return f"<table><caption>{html.escape(self.name)}</caption>{rows}</table>"

"""Writes reference/lens_rays.csv by rayoptics 0.9.8, and reference/lens_mtf.csv by optiland 0.6.3.

rayoptics reads the .zmx files in suite/parts itself, and takes its indices from its own copy of Schott's formulas.
optiland is given the same surfaces and indices. Run it with no arguments.
"""

import csv
import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from optiland.materials import IdealMaterial
from optiland.optic import Optic
from optiland.physical_apertures import RadialAperture
from optiland.psf import ScalarHuygensPSF
from rayoptics.raytr import RayPkg, raytrace, waveabr
from rayoptics.zemax import zmxread
from scipy.optimize import fsolve

HERE = Path(__file__).parent
PUPILS = [(0.0, 0.0), (0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-0.5, 0.6)]
# rayoptics puts the exit pupil where the chief ray crosses the axis, which says nothing of a tilted mirror.
HAS_OPD = {"triplet": True, "double_gauss": True, "folded_asphere": True, "tilted_mirror": False}
FREQUENCIES = [5, 10, 20, 30, 50, 100]
# Each lens, with the number of one of its fields.
MTF_CASES = [("triplet", 0), ("triplet", 1), ("triplet", 2), ("double_gauss", 0), ("double_gauss", 2)]
OVERFILL = 1.25
Row = list[str | float]


class AimedLens:
    """A lens in rayoptics, whose rays start on the plane of its first vertex and are aimed at its real stop."""

    def __init__(self, name: str) -> None:
        self.model = zmxread.read_lens_file(HERE / "suite/parts" / f"{name}.zmx")[0]
        self.sequence, specification = self.model["seq_model"], self.model["osp"]
        self.first_order = self.model["analysis_results"]["parax_data"].fod
        # Its reader forgets a stop on the first surface.
        self.stop = self.sequence.stop_surface or 1
        self.wavelengths_nm = list(specification["wvls"].wavelengths)
        self.primary_nm = specification["wvls"].central_wvl
        self.fields = [field.y for field in specification["fov"].fields]
        # An object that is 1e10 away would cost the last digits.
        self.sequence.gaps[0].thi = 0.0
        # Its tilts about x and y are left-handed, and its "reverse" is the inverse of a break. Zemax's are
        # right-handed, and its order of 1 is the inverse of the break with the opposite values.
        for turn in filter(None, (surface.decenter for surface in self.sequence.ifcs)):
            sign = -1 if turn.dtype == "reverse" else 1
            turn.dec, turn.euler = sign * turn.dec, sign * turn.euler * [-1, -1, 1]
            turn.update()
        self.sequence.update_model()
        marginal = self.launch([0, specification["pupil"].value / 2], 0, self.primary_nm)
        self.stop_radius = marginal.ray[self.stop][0][1]

    def launch(self, start: Any, degrees: float, nm: float) -> Any:
        direction = np.array([0, np.sin(np.radians(degrees)), np.cos(np.radians(degrees))])
        return RayPkg(*raytrace.trace(self.sequence, np.array([*start, 0.0]), direction, nm))

    def aim(self, degrees: float, pupil: tuple[float, float], nm: float) -> Any:
        def miss(start: Any) -> Any:
            on_stop = self.launch(start, degrees, nm).ray[self.stop][0]
            return on_stop[:2] - self.stop_radius * np.array(pupil)

        guess = [0, -self.first_order.enp_dist * np.tan(np.radians(degrees))]
        start = fsolve(miss, guess, xtol=1e-13, full_output=True)[0]
        assert np.abs(miss(start)).max() < 1e-10
        return self.launch(start, degrees, nm)

    def opd_waves(self, degrees: float, ray: Any, nm: float) -> float:
        def exit_pupil(traced: Any, axial_distance: float) -> Any:
            return waveabr.transfer_to_exit_pupil(self.sequence.ifcs[-2], traced.ray[-2][:2], axial_distance)

        def chief(own_nm: float) -> Any:
            # Its paraxial exit pupil is misplaced after one mirror, so that of a very small field stands for it.
            traced, near_axis = (self.aim(own, (0, 0), own_nm) for own in (degrees, 1e-3))
            return traced, exit_pupil(traced, exit_pupil(near_axis, 0)[2])

        centre = chief(self.primary_nm)[0].ray[-1][0][:2]
        sphere = waveabr.calculate_reference_sphere(self.model, None, nm, 0, chief(nm), image_pt_2d=centre)
        return float(waveabr.wave_abr_full_calc(self.first_order, None, nm, 0, ray, chief(nm), sphere)) / (nm * 1e-6)


def ray_rows() -> Iterator[Row]:
    for name, has_opd in HAS_OPD.items():
        lens = AimedLens(name)
        for degrees, nm, pupil in itertools.product(lens.fields, lens.wavelengths_nm[:2], PUPILS):
            ray = lens.aim(degrees, pupil, nm)
            points = [f"{value:.9f}" for surface in (1, -1) for value in ray.ray[surface][0][:2]]
            opd = f"{lens.opd_waves(degrees, ray, nm):.6f}" if has_opd else ""
            yield [name, degrees, round(nm, 4), *pupil, *points, opd]


def in_optiland(lens: AimedLens) -> Any:
    """The beam overfills the stop, which cuts it. Rays that were aimed at the stop would not carry equal power."""
    optic = Optic()
    optic.surfaces.add(index=0, thickness=np.inf)
    for number, (surface, gap) in list(enumerate(zip(lens.sequence.ifcs, lens.sequence.gaps, strict=False)))[1:]:
        radius = 1 / surface.profile_cv if surface.profile_cv else np.inf
        medium = IdealMaterial(gap.medium.rindex(lens.primary_nm))
        optic.surfaces.add(index=number, radius=radius, thickness=gap.thi, material=medium, is_stop=number == lens.stop)
    optic.surfaces.add(index=len(lens.sequence.gaps))
    optic.surfaces[lens.stop].aperture = RadialAperture(lens.stop_radius)
    optic.set_aperture("EPD", OVERFILL * lens.model["osp"]["pupil"].value)
    optic.fields.set_type("angle")
    for degrees in lens.fields:
        optic.fields.add(y=degrees)
    optic.wavelengths.add(lens.primary_nm / 1000, is_primary=True)
    return optic


def mtf_rows() -> Iterator[Row]:
    """Transforms optiland's PSF at the primary wavelength, which is a sum of Huygens's wavelets on the image plane."""
    for name, number in MTF_CASES:
        lens = in_optiland(AimedLens(name))
        field, um, pixels = lens.fields.get_field_coords()[number], lens.primary_wavelength, 200
        # One whole period of the sampled pupil's image holds all the light.
        width = 159 * um / 1000 * float(lens.paraxial.FNO())
        psf = ScalarHuygensPSF(lens, field, um, num_rays=160, image_size=pixels, pixel_pitch=width / pixels)
        pitch = width / (pixels - 1)
        for frequency in FREQUENCIES:
            phasors = np.exp(2j * np.pi * frequency * pitch * np.arange(pixels))
            both = [f"{abs(psf.psf.sum(axis) @ phasors) / psf.psf.sum():.4f}" for axis in (1, 0)]
            yield [name, lens.fields.fields[number].y, round(um * 1000, 4), frequency, *both]


def write(name: str, columns: str, rows: Iterable[Row]) -> None:
    with (HERE / "reference" / name).open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([columns.split(), *rows])


if __name__ == "__main__":
    write(
        "lens_rays.csv",
        "lens field_deg wavelength_nm pupil_x pupil_y first_x_mm first_y_mm image_x_mm image_y_mm opd_waves",
        ray_rows(),
    )
    write("lens_mtf.csv", "lens field_deg wavelength_nm frequency tangential sagittal", mtf_rows())

"""`brewster.lens`, against closed forms and the reference tables."""

import csv
from pathlib import Path

import numpy as np
import pytest

import brewster as bw

ROOT = Path(__file__).resolve().parents[2]
COOKE = ROOT / "scenes/parts/cooke.zmx"


def ideal_lens(image_distance):
    """An ideal lens of 100 mm at f/10, at 500 nm."""
    Path("ideal.zmx").write_text(
        "ENPD 10\nWAVM 1 0.5\nSURF 0\nDISZ INFINITY\n"
        f"SURF 1\nSTOP\nTYPE PARAXIAL\nPARM 1 100\nDISZ {image_distance}\nSURF 2\n"
    )
    return bw.lens("ideal.zmx")


def test_the_triplet_has_its_published_figures_and_the_rays_of_rayoptics():
    lens = bw.lens(COOKE)
    assert (lens.focal_length_mm, lens.f_number) == pytest.approx((50, 5), abs=1e-3)
    assert lens.fields == [[0, 0], [0, 14], [0, 20]] and lens.surfaces[3]["glass"] == "F2"
    with (ROOT / "validation/reference/lens_rays.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row.pop("lens") == "triplet"]
    row = {name: float(cell) for name, cell in rows[-1].items()}
    ray = lens.trace(row["field_deg"], (row["pupil_x"], row["pupil_y"]), row["wavelength_nm"])
    assert ray.points_mm[-1, :2] == pytest.approx([row["image_x_mm"], row["image_y_mm"]], abs=1e-6)
    assert ray.opd_waves == pytest.approx(row["opd_waves"], abs=1e-3)


def test_an_ideal_lens_has_the_mtf_and_the_psf_of_a_round_pupil():
    lens, frequencies = ideal_lens(100), np.array([[20.0, 60], [100, 180]])
    angle = np.arccos(frequencies / (2 * np.sin(np.arctan(0.05)) / 5e-4))
    assert lens.mtf(frequencies).sagittal == pytest.approx((2 * angle - np.sin(2 * angle)) / np.pi, abs=2e-3)
    psf = lens.psf()
    assert psf.strehl_ratio == pytest.approx(1, abs=1e-4)
    assert psf.irradiance[40, 40] == psf.irradiance.max()


def test_the_wavefront_of_defocus_is_a_paraboloid_within_the_stop():
    wavefront = ideal_lens(100.4).wavefront(size=5)
    assert np.isnan(wavefront[0, 0])
    assert wavefront[2] == pytest.approx([1, 0.25, 0, 0.25, 1], abs=0.01)


def test_a_report_has_the_fields_and_wavelengths_that_were_asked_for():
    lens = bw.lens(COOKE, fields=[7], wavelengths_nm=600)
    (image,) = lens.analyse(max_frequency=80)["images"]
    assert image["field"] == [0, 7]
    assert image["image_point_mm"] == pytest.approx(lens.trace(7).local_mm[-1])
    assert image["mtf"]["frequencies"][-1] == 80 and image["fans"][0]["wavelength_nm"] == 600
    lens.save_report("cooke.html")
    assert "Field 7°" in Path("cooke.html").read_text(encoding="utf-8")


def test_mistakes_are_named():
    with pytest.raises(bw.SceneError, match="no configuration 2"):
        bw.lens(COOKE, configuration=2)
    with pytest.raises(bw.SceneError, match="an x and a y"):
        bw.lens(COOKE).psf([1, 2, 3])
    with pytest.raises(bw.SceneError, match="centre of the stop"):
        bw.lens(COOKE).mtf(10, field=120)
    with pytest.raises(bw.SceneError, match="frequency"):
        bw.lens(COOKE).mtf(np.nan)

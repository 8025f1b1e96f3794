"""The arrays and files of a result."""

import base64
import json
import subprocess
import sys

import numpy as np
import OpenEXR
import pytest

import brewster as bw

LUMINANCE_WEIGHTS = (0.212639, 0.715169, 0.072192)


@pytest.fixture
def spot():
    """A beam of 2 W and 1 mm radius, polarised at 0°, that lands above and to the right of two detectors' centres."""
    emission = bw.Emission(spectrum=bw.Line(632.8), power=2, polarisation=bw.Linear(0))
    there = {"position": (0, 0, 0), "facing": (0, 0, 1), "size": (8, 4)}
    return bw.Scene(
        unit="Millimetre",
        lights=[bw.Beam(position=(2, 1, 9), direction=(0, 0, -1), radius=1, emission=emission)],
        detectors=[bw.Irradiance(name="map", pixels=(80, 40), **there), bw.Spectrometer(name="lines", **there)],
    )


def test_a_picture_has_every_array(wall):
    wall.camera.polariser = 30
    result = wall.render(layers=["depth", "normal"], bands=5, polarised=True)
    assert result.rgb.shape == (4, 6, 3) and result.bands.shape == (4, 6, 5) and result.rgb is result.rgb
    assert result.rgb @ LUMINANCE_WEIGHTS == pytest.approx(result.xyz[..., 1], rel=1e-3)
    assert result.stokes.mean(axis=(0, 1)) == pytest.approx(25 * np.array([1, 0.5, 0.75**0.5, 0]), abs=0.3)
    assert result.layer("depth") == pytest.approx(5, rel=1e-3) and result.layer("normal")[..., 2] == pytest.approx(1)


def test_what_was_not_rendered_says_how_to_get_it(wall, spot):
    for read, words in [
        (lambda: wall.render().bands, "spectral=True"),
        (lambda: wall.render().stokes, "polarised=True"),
        (lambda: wall.render().layer("depth"), "depth"),
        (lambda: spot.render(spp=1).rgb, "no picture"),
        (lambda: wall.render(spp=0), "spp"),
    ]:
        with pytest.raises(bw.SceneError, match=words):
            read()


def test_a_result_is_saved_and_shown(wall):
    result = wall.render()
    result.save("a.exr")
    with OpenEXR.File("a.exr") as file:
        assert file.channels()["RGBA"].pixels[..., :3] * file.header()["whiteLuminance"] == pytest.approx(result.rgb)
    result.save("a.png")
    assert result._repr_png_().startswith(b"\x89PNG") and open("a.png", "rb").read(4) == b"\x89PNG"
    darker, brighter = (result.tonemap("exposure", exposure=stops) / 255 for stops in (-1, 0))
    assert bw.from_srgb(brighter).mean() / bw.from_srgb(darker).mean() == pytest.approx(2, rel=0.03)


def test_detectors_have_their_figures_and_arrays(spot):
    result = spot.render(spp=8, polarised=True)
    plate, lines = result.detectors["map"], result.detectors["lines"]
    assert plate.power_w == pytest.approx(2, rel=1e-4) == result.power_budget.escaped_w
    assert plate.centroid == pytest.approx([2, 1], abs=0.002) and plate.centroid_error.max() < 0.002
    assert (plate.rms_radius, plate.encircled_radius_25) == pytest.approx((0.5**0.5, 0.5), abs=0.004)
    assert plate.irradiance.shape == plate.irradiance_error.shape == (40, 80)
    assert (plate.x[60], plate.y[10], plate.irradiance[8:12, 58:62].mean()) == pytest.approx(
        (2.05, 0.95, 2e6 / np.pi), rel=0.02
    )
    assert plate.stokes_w == pytest.approx([2, 2, 0, 0], abs=1e-3) and np.isnan(plate.cct_k)
    assert lines.wavelengths_nm[lines.power_w_per_nm.argmax()] == 632.5 and lines.centroid_nm == pytest.approx(632.8)


def test_a_notebook_gets_the_picture_with_the_detectors(wall):
    wall.detectors.append(bw.Irradiance(name="card", position=(0, 0, 1), facing=(0, 0, 1), size=(1, 1)))
    result = wall.render(spp=2)
    assert base64.b64encode(result._repr_png_()).decode() in result._repr_html_() and "flux_lm" in result._repr_html_()


def test_the_command_gives_the_same_numbers(spot):
    spot.save("spot.ron")
    command = [sys.executable, "-m", "brewster", "render", "spot.ron", "--spp", "2", "--seed", "7", "--json"]
    printed = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["detectors"]["map"]
    assert printed["centroid"] == list(spot.render(spp=2, seed=7).detectors["map"].centroid)

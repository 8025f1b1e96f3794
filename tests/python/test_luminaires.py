"""Far-field and surface detectors, and lights from their files."""

import numpy as np
import pytest

import brewster as bw

LED = bw.Object(shape=bw.Disc(normal=(0, -1, 0), center=(0, 2, 0), radius=0.001), emission=bw.Emission(flux=100))


def test_a_lambertian_disc_follows_the_cosine_and_its_files_light_a_floor():
    detector = bw.Intensity(name="far", planes=4, step=5, record="Tm25", rays=20_000)
    result = bw.Scene(objects=[LED], detectors=[detector]).render(spp=4)
    far = result.detectors["far"]
    assert far.intensity.shape == far.radiant_intensity_error.shape == (4, 37) and far.xyz.shape == (4, 37, 3)
    assert list(far.c_degrees) == [0, 90, 180, 270] and far.gamma_degrees[12] == 60
    expected = 100 / np.pi * np.cos(np.radians(far.gamma_degrees[:16]))
    assert far.intensity[:, :16] == pytest.approx(np.tile(expected, (4, 1)), rel=0.05)
    assert (far.axial_cd, far.beam_angle, far.efficiency) == pytest.approx((100 / np.pi, 120, 1), rel=0.02)
    assert far.cone_cct_k[6] == pytest.approx(6504, rel=0.005) and np.isnan(far.cone_chromaticity[30]).all()

    rays = far.rays
    assert rays.positions_mm.shape == (20_000, 3) and rays.positions_mm[:, 1] == pytest.approx(2000)
    assert rays.powers_w.sum() == pytest.approx(far.power_w, rel=1e-4)
    assert np.average(-rays.directions[:, 1], weights=rays.powers_w) == pytest.approx(2 / 3, rel=0.01)
    with pytest.raises(bw.SceneError, match="no map"):
        _ = far.irradiance

    result.save("led.exr")
    # A square that is twice as wide as it is far takes this much of a Lambertian source.
    fraction = 4 / np.pi * np.sqrt(0.5) * np.arctan(np.sqrt(0.5))
    floor = bw.Irradiance(name="floor", position=(0, 0, 0), facing=(0, 1, 0), size=(4, 4))
    for light in bw.Point(position=(0, 2, 0), distribution="led.far.ies"), bw.RayFile(file="led.far.tm25ray"):
        reading = bw.Scene(lights=[light], detectors=[floor]).render(spp=2).detectors["floor"]
        assert reading.flux_lm == pytest.approx(100 * fraction, rel=0.04)


def test_a_surface_has_a_map_with_the_area_of_each_cell():
    ball = bw.Object(name="ball", shape=bw.Sphere(), material="grey")
    detector = bw.Surface(name="heat", object="ball", absorbed=True, pixels=(4, 2))
    scene = bw.Scene(materials={"grey": bw.Diffuse(reflectance=0.25)}, objects=[LED, ball], detectors=[detector])
    heat = scene.render(spp=2).detectors["heat"]
    assert heat.cell_area_m2 == pytest.approx(np.full((2, 4), np.pi / 2), rel=0.005) and list(heat.y) == [0.75, 0.25]
    # The ball fills a cone of 30°, which holds a quarter of the flux.
    assert (heat.illuminance * heat.cell_area_m2).sum(axis=1) == pytest.approx([25 * 0.75, 0], rel=0.02)
    assert heat.rays is None

"""`brewster.optics` and batches of rays, against closed forms, the tmm package and the reference tables."""

import csv
from pathlib import Path

import numpy as np
import pytest
import tmm

import brewster as bw
from brewster import optics

ROOT = Path(__file__).resolve().parents[2]


def test_indices_are_those_of_the_data_sheet():
    assert optics.index("N-BK7", [486.13, 587.56, 656.27]).real == pytest.approx([1.52238, 1.51680, 1.51432], abs=1e-5)
    assert optics.index(bw.Cauchy(a=1.5, b=0.004), 500) == pytest.approx(1.516)
    with pytest.raises(bw.SceneError, match="N-BK7"):
        optics.index("N-BK77", 500)
    with pytest.raises(bw.SceneError, match="nanometres"):
        optics.index("N-BK7", 0.55)


def test_fresnel_has_brewsters_angle_and_total_reflection():
    outside = optics.fresnel(1, 1.5, [0, np.degrees(np.arctan(1.5)), 89.9])
    incident, refracted = np.radians(89.9), np.arcsin(np.sin(np.radians(89.9)) / 1.5)
    grazing = (np.tan(incident - refracted) / np.tan(incident + refracted)) ** 2
    assert outside.Rp == pytest.approx([0.04, 0, grazing], abs=1e-9) and outside.Rs[1] == pytest.approx(
        (1.25 / 3.25) ** 2
    )
    assert optics.fresnel(1.5, 1, 42).T == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize("seed", range(20))
def test_random_stacks_agree_with_tmm(seed):
    rng = np.random.default_rng(seed)
    count = rng.integers(0, 8)
    indices = rng.uniform(1, 2.6, count + 1) + 1j * rng.choice([0, 0, 0.05, 3], count + 1)
    medium, thicknesses = rng.uniform(1, 1.8), rng.uniform(2, 300, count)
    wavelengths, angles = rng.uniform(300, 2000, (3, 1)), rng.uniform(0, 89, 2)
    found = optics.thin_film(list(zip(indices, thicknesses, strict=False)), indices[-1], wavelengths, angles, medium)
    for row, column in np.ndindex(3, 2):
        for wave in "sp":
            stack = [medium, *indices], [np.inf, *thicknesses, np.inf]
            expected = tmm.coh_tmm(wave, *stack, np.radians(angles[column]), wavelengths[row, 0])
            for name in "RTr":
                assert getattr(found, name + wave)[row, column] == pytest.approx(expected[name], abs=1e-9)


def test_a_thick_plate_is_incoherent():
    assert optics.thin_film([(1.5, 1e6, "incoherent")], 1, [500, 500.01]).T == pytest.approx(0.96 / 1.04)


def test_a_blazed_grating_has_the_efficiencies_of_the_c_method():
    with open(ROOT / "validation/reference/grating_profiles.csv") as file:
        rows = [row for row in csv.DictReader(file) if row["case"].startswith("czerny_turner")]
    names = ["theta_deg", "phi_deg", "order", "te", "tm"]
    angle, azimuth, order, te, tm = (np.array([float(row[name]) for row in rows]) for name in names)
    grating = bw.Grating(pitch_nm=833.333, ior=1.15 + 7.15j, profile=bw.Blazed(angle=17.45, apex=90))
    found = optics.grating(grating, 589, angle, order, azimuth=azimuth)
    assert len(rows) == 8 and np.array([found.te, found.tm]) == pytest.approx(np.array([te, tm]), abs=0.005)
    normal = optics.grating(grating, 589, 0, [1, 2])
    assert normal.angle[0] == pytest.approx(np.degrees(np.arcsin(589 / 833.333))) and normal.unpolarised[1] == 0


def test_rays_go_through_a_ball_by_snells_law():
    scene = bw.Scene(
        environment=bw.Environment(luminance=1),
        materials={"glass": bw.Dielectric(ior="N-SF11")},
        objects=[bw.Object(shape=bw.Sphere(), material="glass")],
        detectors=[bw.Irradiance(name="card", position=(0, 0, -3), facing=(0, 0, 1), size=(20, 20))],
    )
    heights, wavelengths = np.array([0.01, 0.3, 0.8])[:, None], np.array([400, 550, 700, 800])
    rays = scene.trace(heights[..., None] * (1, 0, 0) + (0, 0, 5), (0, 0, -2), wavelengths, detector="card", points=3)
    indices = optics.index("N-SF11", wavelengths).real
    deviation = 2 * (np.arcsin(heights) - np.arcsin(heights / indices))
    assert rays.direction[..., 0] == pytest.approx(-np.sin(deviation), abs=1e-6)
    assert rays.xy[..., 0] == pytest.approx(heights / np.cos(deviation) - 3 * np.tan(deviation), abs=1e-5)
    assert (rays.end == bw.RayEnd.DETECTED).all() and (rays.hits == 2).all() and np.isnan(rays.points[:, :, 2]).all()

    missed = scene.trace([(30, 0, 5), (0, 0, 5)], (0, 0, -1), detector="card", turns="R")
    assert np.isnan(missed.xy).all() and (missed.end == bw.RayEnd.ESCAPED).all()
    assert missed.power == pytest.approx([1, ((indices[1] - 1) / (indices[1] + 1)) ** 2], rel=1e-5)
    with pytest.raises(bw.SceneError):
        scene.trace((0, 0, 5), (0, 0, 0))

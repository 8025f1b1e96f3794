"""The complex field of a laser."""

import numpy as np
import pytest

import brewster as bw


def measure(**laser_fields):
    laser = bw.Laser(
        position=(0, 0, 0), direction=(0, 0, 1), wavelength_nm=532, waist_radius=0.2, power=0.004, **laser_fields
    )
    window = {"position": (0, 0, 300), "facing": (0, 0, -1), "size": (2.4, 2), "pixels": (12, 10)}
    detector = bw.Irradiance(name="map", fibre_mode_diameter=0.4, **window)
    return bw.Scene(unit="Millimetre", lights=[laser], detectors=[detector]).render(spp=1).detectors["map"]


def test_the_field_is_that_of_a_gaussian_beam():
    found = measure(polarisation=bw.Linear(90))
    k, (x, y) = 2 * np.pi / 532e-6, np.meshgrid(np.linspace(-1.1, 1.1, 12), np.linspace(-0.9, 0.9, 10))
    spreading = 1 + 300j / (k * 0.2**2 / 2)
    peak = np.sqrt(2 * 0.004 / (np.pi * 0.2e-3**2))
    expected = peak / spreading * np.exp(300j * k - (x**2 + y**2) / (0.2**2 * spreading))
    assert found.field.shape == (10, 12, 2) and found.field.dtype == np.complex128
    assert np.abs(found.field[..., 1] - expected).max() < 1e-3 * peak
    assert np.abs(found.field[..., 0]).max() < 1e-6 * peak
    assert np.exp(1j * found.phase[4, 5]) == pytest.approx(expected[4, 5] / abs(expected[4, 5]), abs=2e-3)
    assert found.fibre_coupling == pytest.approx(4 / abs(1 + spreading) ** 2, rel=2e-3)


def test_light_of_several_modes_has_no_field():
    with pytest.raises(bw.SceneError, match="has no field"):
        _ = measure(m_squared=2).field

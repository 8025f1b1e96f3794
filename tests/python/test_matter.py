"""Fluorescence, particles, graded glass, finishes and the sky."""

import numpy as np
import pytest

import brewster as bw

TOP = bw.Camera(position=(0, 3, 0), look_at=(0, 0, 0), up=(0, 0, -1), orthographic_height=1)


def seen(material, shape, environment):
    objects = [bw.Object(shape=shape, material="m")]
    scene = bw.Scene(camera=TOP, environment=environment, materials={"m": material}, objects=objects)
    return scene.render(spp=32, size=(16, 16), integrator="path").xyz[..., 1].mean()


def test_a_dye_turns_ultraviolet_into_green():
    absorption = bw.Table([(300, 0.5), (400, 0.5), (410, 0)])
    dye = bw.Fluorescence(absorption=absorption, emission=bw.Line(555), quantum_yield=0.8)
    found = seen(bw.Diffuse(fluorescence=dye), bw.Disc(), bw.Environment(spectrum=bw.Line(340), radiance=1))
    assert found == pytest.approx(683 * 0.5 * 0.8 * 340 / 555, rel=0.01)


@pytest.mark.parametrize(
    "material",
    [
        bw.Principled(base_color=1, base_metalness=0.5, coat_weight=1, fuzz_weight=0.5),
        bw.Coated(base=bw.Diffuse(reflectance=1)),
        bw.Dielectric(ior=bw.Radial(n0=1.6, g=0.3)),
        bw.Dielectric(ior=1, interior=bw.Medium(scattering=1, phase=bw.Mie(radius_um=0.2))),
    ],
)
def test_what_absorbs_nothing_vanishes_in_a_furnace(material):
    assert seen(material, bw.Sphere(), bw.Environment(luminance=100)) == pytest.approx(100, rel=0.02)


def test_the_skies_light_the_ground():
    white = bw.Diffuse(reflectance=1)
    assert seen(white, bw.Disc(), bw.Overcast(illuminance=5000)) == pytest.approx(5000 / np.pi, rel=0.01)
    # The IES gives 113 klx for a clear sky with the sun this high.
    assert seen(white, bw.Disc(), bw.Sky(sun_elevation=70)) == pytest.approx(113e3 / np.pi, rel=0.08)

"""Routes, filters on paths, and a scene's lens."""

import pytest

import brewster as bw


def singlet():
    surfaces = [
        bw.RefractingSurface(radius_mm=50, thickness_mm=2, ior=1.5, diameter_mm=10),
        bw.RefractingSurface(radius_mm=bw.Flat, diameter_mm=10),
    ]
    return bw.Scene(
        unit=bw.Millimetre,
        lights=[bw.Beam(position=(0, 0, -10), direction=(0, 0, 1), radius=1, emission=bw.Emission(power=1))],
        objects=[bw.Object(name="lens", shape=bw.Prescription(surfaces=surfaces))],
        detectors=[bw.Irradiance(name="image", position=(0, 0, 100), facing=(0, 0, -1), size=(50, 50))],
    )


def test_a_ghost_is_ranked_drawn_and_mapped_alone(tmp_path):
    scene = singlet()
    routes = scene.paths(spp=1)
    assert (routes.detector, routes.unit, routes[1].text) == ("image", "W", "lens: T1 R2 R1 T2")
    assert routes[1].steps[1] == ("R", "lens/2", None)
    assert [route.light.value for route in routes[:2]] == pytest.approx([0.96**2, 0.96**2 * 0.04**2], rel=0.01)
    routes.draw(tmp_path / "routes.svg", [2])
    assert "R lens/2, R lens/1" in (tmp_path / "routes.svg").read_text()

    scene.detectors[0].paths = routes[1].filter
    assert scene.render(spp=1).detectors["image"].power_w == pytest.approx(0.96**2 * 0.04**2, rel=0.01)
    with pytest.raises(bw.SceneError, match="no surface is called"):
        scene.paths(only="R mirror")


def test_a_scene_gives_its_lens():
    assert singlet().lens("lens", fields=[0, 2]).focal_length_mm == pytest.approx(100)

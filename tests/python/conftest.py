"""Tests of the Python package. They import the installed one, so build it first: `pip install .`."""

import pytest

import brewster as bw


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def wall():
    """A grey wall that fills the picture, under an even sky. It has a luminance of 50 cd/m²."""
    return bw.Scene(
        camera=bw.Camera(position=(0, 0, 5), look_at=(0, 0, 0), fov=10),
        film=bw.Film(size=(6, 4)),
        render=bw.Render(spp=64),
        environment=bw.Environment(luminance=100),
        materials={"grey": bw.Diffuse(reflectance=0.5)},
        objects=[bw.Object(shape=bw.Quad(corner=(-1, -1, 0), u=(2, 0, 0), v=(0, 2, 0)), material="grey")],
    )

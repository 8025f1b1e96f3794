"""Loading, building, changing and saving scenes."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import brewster as bw
from brewster._stubs import stubs

ROOT = Path(__file__).resolve().parents[2]
SQUARE = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], float)


def luminance(scene, **options):
    return scene.render(**options).xyz[..., 1].mean()


def test_the_stubs_are_those_of_the_library():
    for name, text in stubs().items():
        assert (ROOT / "python/brewster" / name).read_text(encoding="utf-8") == text, "run python -m brewster._stubs"


@pytest.mark.parametrize("path", sorted((ROOT / "scenes").glob("*.ron")), ids=lambda path: path.stem)
def test_a_scene_of_the_gallery_is_the_same_after_it_has_been_python_classes(path):
    scene = bw.load(path)
    before = scene.to_ron()
    assert pickle.loads(pickle.dumps(scene)).to_ron() == before


def test_a_change_to_any_part_is_rendered(wall):
    assert luminance(wall) == pytest.approx(50, rel=0.01)
    other = wall.copy()
    wall.materials["grey"].reflectance = 0.2
    wall.environment.luminance = 300
    wall.render_.spp = 32
    assert luminance(wall) == pytest.approx(60, rel=0.01) and wall.render().spp == 32
    wall.objects.clear()
    assert luminance(wall) == pytest.approx(300, rel=0.01)
    assert luminance(other) == pytest.approx(50, rel=0.01)


def test_parameters_and_formulas_outlast_saving(wall):
    wall.parameters["tilt"] = 60
    wall.declarations["tilt"] = bw.Declaration(range=(0, 90), unit="degrees")
    wall.materials["grey"].reflectance = bw.Expr("0.8 * cos(tilt)")
    wall.save("wall.ron")
    assert luminance(bw.load("wall.ron")) == pytest.approx(40, rel=0.01)
    assert luminance(bw.load("wall.ron", tilt=0)) == pytest.approx(80, rel=0.01)
    assert luminance(wall.with_parameters(tilt=np.float32(0))) == pytest.approx(80, rel=0.01)
    assert bw.load("wall.ron").declarations["tilt"].unit == "degrees" and wall.parameters["tilt"] == 60
    with pytest.raises(bw.SceneError, match="90"):
        bw.load("wall.ron", tilt=91)
    with pytest.raises(bw.SceneError, match="tilt"):
        wall.with_parameters(tlit=1)


def test_arrays_have_their_first_row_at_the_top_and_are_saved(wall):
    texture = np.full((64, 64), 0.2)
    texture[:32, :32] = 0.8
    wall.camera.fov = 20
    wall.objects[0].shape = bw.Mesh(vertices=SQUARE, faces=[[0, 1, 2, 3]], uvs=SQUARE[:, :2] / 2 + 0.5)
    wall.materials["grey"].reflectance = texture
    wall.save("made.ron")
    for scene in [wall, bw.load("made.ron")]:
        assert scene.render(size=(4, 4)).xyz[::3, ::3, 1] == pytest.approx(np.array([[80, 20], [20, 20]]), rel=0.05)


def test_an_array_that_is_changed_in_place_is_read_again(wall):
    vertices = SQUARE.copy()
    wall.objects[0].shape = bw.Mesh(vertices=vertices, faces=np.array([[0, 1, 2], [0, 2, 3]], np.int16))
    assert luminance(wall) == pytest.approx(50, rel=0.01)
    vertices[:, 0] += 10
    assert luminance(wall) == pytest.approx(100, rel=0.01)


def test_a_sky_and_a_spectrum_come_from_arrays(wall):
    wall.environment = bw.Environment(image=np.full((4, 8, 3), 2.0), white_luminance=10)
    assert luminance(wall) == pytest.approx(10, rel=0.02)
    wall.environment = bw.Environment(spectrum=np.array([(360, 0), (830, 4.7)]))
    result = wall.render(spectral=True)
    assert result.bands.mean(axis=(0, 1)) == pytest.approx((result.wavelengths_nm - 360) / 200, rel=0.03, abs=0.002)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: bw.Sphere(raduis=1), "radius"),
        (lambda: bw.Object(shape=bw.Sphere(radius=-1)), r"objects\[1\]"),
        (lambda: bw.Object(shape=bw.Sphere(radius=np.nan)), "radius"),
        (lambda: bw.Object(shape=bw.Sphere(), material="gray"), "grey"),
        (lambda: bw.Object(shape=bw.Diffuse()), "must be `Sphere`"),
        (lambda: bw.Object(shape=bw.Sphere(center=(1, 2))), "center"),
        (lambda: bw.Object(shape=bw.Mesh(vertices=SQUARE, faces=[[1, 2, 4]])), "from 0 to 3"),
        (lambda: bw.Object(shape=bw.Mesh(vertices=SQUARE.T, faces=[[0, 1, 2]])), "shape"),
        (lambda: bw.Object(shape=bw.Mesh(file="none.obj")), "none.obj"),
    ],
)
def test_a_mistake_is_named(wall, make, words):
    with pytest.raises(bw.SceneError, match=words):
        wall.objects.append(make())
        wall.render()


def test_a_mistake_in_a_file_has_its_line():
    Path("bad.ron").write_text("Scene(\n    camera: (position: (0, 0, 1), fov: 30 * 2),\n)")
    with pytest.raises(bw.SceneError, match=r"(?s)bad\.ron:2.*Expr"):
        bw.load("bad.ron")

"""Checks that OpenEXR's package and OpenImageIO read every kind of file that Brewster writes, with the right values.

Usage: python validation/exr_readers.py PATH/TO/brewster
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import OpenEXR
import OpenImageIO
from numpy.typing import ArrayLike, NDArray

# A grey wall fills the upper left quarter, a lamp the upper right and a card the lower left. The rest is sky.
SCENE = """Scene(
    camera: (position: (0, 0, 2), fov: 60), film: (size: (40, 40)), render: (spp: 256, max_bounces: 1),
    environment: (spectrum: "D65", luminance: 50, light_group: "sky"),
    materials: {"grey": Diffuse(reflectance: 0.4), "café \\"1\\"": Diffuse(reflectance: Rgb(0.8, 0.3, 0.1))},
    groups: {"pair": [(name: "card", shape: Quad(corner: (-9, -9, 0), u: (9.01, 0, 0), v: (0, 9, 0)))]},
    objects: [
        (name: "torus", shape: Quad(corner: (-9, 0, 0), u: (9, 0, 0), v: (0, 9, 0)), material: "grey"),
        (name: "bunny", shape: Quad(u: (9, 0, 0), v: (0, 9, 0)), emission: (spectrum: 0.01, light_group: "lamp")),
        (name: "left", group: "pair", material: "café \\"1\\""),
    ],
    detectors: [Irradiance(name: "meter", position: (0, 0, 1), facing: (0, 0, 1), size: (1, 1), pixels: (2, 1))],
)"""
WALL, LAMP, CARD, SKY = np.s_[:20, :20], np.s_[:20, 20:], np.s_[20:, :20], np.s_[20:, 21:]
# X, Y and Z of 0.01 W/m²/sr/nm, and of D65 with a luminance of 1.
LAMP_XYZ = 6.83 * np.array([106.865, 106.857, 106.893])
D65_XYZ = np.array([0.95047, 1.0, 1.08883])
# From XYZ, as each standard publishes it.
SPACES = {
    "rec709": [[3.2410, -1.5374, -0.4986], [-0.9692, 1.8760, 0.0416], [0.0556, -0.2040, 1.0570]],
    "acescg": [[1.6410, -0.3248, -0.2364], [-0.6637, 1.6153, 0.0168], [0.0117, -0.0083, 0.9884]],
    "aces2065-1": [[1.0498, 0.0, -0.0001], [-0.4959, 1.3733, 0.0982], [0.0, 0.0, 0.9913]],
    "rec2020": [[1.7167, -0.3557, -0.2534], [-0.6667, 1.6165, 0.0158], [0.0176, -0.0428, 0.9421]],
    "xyz": [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
}


@dataclass
class Picture:
    channels: dict[str, NDArray[Any]]
    header: dict[str, Any]
    halves: set[str]

    def triple(self, layer: str = "", names: str = "RGB") -> NDArray[np.float64]:
        return np.stack([self.channels[layer + name] for name in names], axis=-1).astype(np.float64)


def by_openexr(path: Path) -> Picture:
    with OpenEXR.File(str(path), separate_channels=True) as file:
        assert len(file.parts) == 1 and file.header()["type"] == OpenEXR.scanlineimage
        channels = {name: channel.pixels.copy() for name, channel in file.channels().items()}
        return Picture(channels, dict(file.header()), {name for name in channels if channels[name].dtype == np.float16})


def by_openimageio(path: Path) -> Picture:
    file: Any = OpenImageIO.ImageInput.open(str(path))
    spec, pixels = file.spec(), file.read_image("float")
    file.close()
    formats = spec.channelformats or [spec.format] * spec.nchannels
    return Picture(
        {name: pixels[..., at] for at, name in enumerate(spec.channelnames)},
        {attribute.name: attribute.value for attribute in spec.extra_attribs},
        {name for name, kind in zip(spec.channelnames, formats, strict=True) if str(kind) == "half"},
    )


def near(found: ArrayLike, expected: ArrayLike, within: float) -> None:
    np.testing.assert_allclose(
        np.asarray(found), np.broadcast_to(np.asarray(expected), np.shape(found)), rtol=within, atol=1e-6
    )


def check_colour(picture: Picture, space: str, within: float) -> None:
    matrix, light = np.array(SPACES[space]), picture.triple() * picture.header["whiteLuminance"]
    near(light[LAMP], matrix @ LAMP_XYZ, within)
    near(light[SKY], matrix @ D65_XYZ * 50, within)
    near(light[WALL], matrix @ D65_XYZ * 20, within)
    near(picture.channels["A"][WALL], 1, 0)
    near(picture.channels["A"][SKY], 0, 0)
    near(picture.channels["scotopic.Y"][SKY] * picture.header["whiteLuminance"], 50 * 2.465, 2 * within)
    near(picture.triple("light_lamp.") + picture.triple("light_sky."), picture.triple(), within)
    near(picture.triple("light_sky.")[LAMP], 0, 0)
    near(picture.triple("albedo.")[WALL], matrix @ D65_XYZ * 0.4, within)

    # The stated primaries must be those of the same matrix.
    stated = np.reshape(picture.header["chromaticities"], (4, 2))
    from_rgb = np.linalg.inv(matrix) @ np.array([[1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 1]])
    np.testing.assert_allclose(stated, (from_rgb[:2] / from_rgb.sum(axis=0)).T, atol=2e-4)


def check_layers(picture: Picture) -> None:
    near(picture.channels["Z"][:20], 2, 1e-6)
    assert np.isposinf(picture.channels["Z"][SKY]).all()
    near(picture.triple("normal.", "XYZ")[WALL], [0, 0, 1], 0)
    near(picture.channels["samples.count"], 256, 0)
    assert picture.channels["variance.G"][30, 20] > 10 * picture.channels["variance.G"][30, 30] >= 0
    assert picture.header["brewster/samples"] == 256 and picture.header["brewster/integrator"] == "path"
    assert picture.header["brewster/seed"] == "0" and picture.header["brewster/maxBounces"] == "1"


def check_cryptomatte(picture: Picture) -> None:
    kinds: list[tuple[str, dict[str, Any]]] = [
        ("CryptoObject", {"torus": WALL, "bunny": LAMP, "left/card": CARD}),
        ("CryptoMaterial", {"grey": WALL, 'café "1"': CARD}),
    ]
    for layer, regions in kinds:
        (key,) = [name[:-4] for name, value in picture.header.items() if name.endswith("/name") and value == layer]
        assert len(key) == len("cryptomatte/1234567/") and picture.header[key + "hash"] == "MurmurHash3_32"
        assert picture.header[key + "conversion"] == "uint32_to_float32"
        manifest = json.loads(picture.header[key + "manifest"])
        assert layer != "CryptoObject" or (manifest["torus"], manifest["bunny"]) == ("f19c73fd", "13851a76")
        for name, region in regions.items():
            assert (picture.channels[f"{layer}00.R"][region].copy().view(np.uint32) == int(manifest[name], 16)).all()
        coverages = np.stack([picture.channels[f"{layer}0{pair}.{name}"] for pair in range(3) for name in "GA"])
        assert (np.diff(coverages, axis=0) <= 0).all() and not any(name.startswith(layer) for name in picture.halves)
        near(coverages.sum(axis=0), picture.channels["A"], 1e-3 if "A" in picture.halves else 1e-6)
    # The card reaches 0.01 into a pixel that is 0.0577 wide.
    near(picture.channels["CryptoObject00.G"][30, 20], 0.1732, 0.03)


def check_bands(picture: Picture, names: list[str]) -> None:
    assert sorted(name for name in picture.channels if name.startswith(("S0.", "spectral."))) == names
    assert picture.header["emissiveUnits"] == "W.m^-2.sr^-1" and not picture.halves & set(names)
    for name in names:
        near(picture.channels[name][LAMP], 0.01, 1e-3)


def check_reader(read: Callable[[Path], Picture], render: Callable[[str], Path]) -> None:
    standard = [f"S0.{nm},000000nm" for nm in (407, 501, 595, 689, 783)]
    for space in SPACES:
        check_colour(read(render(f"--colour-space {space}")), space, 1e-3)
    for compression in ["none", "rle", "zips", "zip", "piz"]:
        for half in ["", "--half"]:
            picture = read(render(f"--compression {compression} {half}"))
            assert ("R" in picture.halves) == bool(half) and "Z" not in picture.halves
            assert compression.replace("none", "no") in str(picture.header["compression"]).lower()
            check_colour(picture, "rec709", 2e-3 if half else 1e-3)
            check_layers(picture)
            check_cryptomatte(picture)
            check_bands(picture, standard)
            assert picture.header["spectralLayoutVersion"] == "1.0"
    # B44 shares its digits among 4 x 4 pixels, so it is checked away from the edges.
    lossy = read(render("--compression b44 --half"))
    near(lossy.triple()[:16, 24:] * 100, np.array(SPACES["rec709"]) @ LAMP_XYZ, 2e-3)
    check_cryptomatte(lossy)
    check_colour(read(render("--compression pxr24 --white-luminance 7")), "rec709", 1e-3)
    check_bands(read(render("--band-names nuke")), [f"spectral.nm{nm}" for nm in (407, 501, 595, 689, 783)])
    # The eyes converge on the wall, so both see it alike.
    pair = read(render("--stereo multi-view"))
    assert list(pair.header["multiView"]) == ["left", "right"]
    near(pair.triple("right.")[:20, :19], pair.triple()[:20, :19], 1e-3)
    near(pair.triple("light_lamp.right.")[:20, 21:] * 100, np.array(SPACES["rec709"]) @ LAMP_XYZ, 1e-3)
    meter = read(render("").with_suffix(".meter.exr"))
    near(meter.channels["illuminance.value"], 50 * np.pi, 0.01)
    near(meter.channels["G"], 0.5, 0.01)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with_meter, without = Path(folder, "meter.ron"), Path(folder, "scene.ron")
        with_meter.write_text(SCENE, encoding="utf-8")
        without.write_text(SCENE[: SCENE.index("    detectors")] + ")", encoding="utf-8")

        def render(flags: str) -> Path:
            path = Path(folder, f"a{flags.replace(' ', '')}.exr")
            layers = "albedo" if "pxr24" in flags else "all"
            command = [sys.argv[1], "render", without if flags else with_meter, "-o", path, "--bands", "5"]
            if not path.exists():
                subprocess.run(
                    [*map(str, command), "--layers", layers, *flags.split()], check=True, capture_output=True
                )
            return path

        for read in [by_openexr, by_openimageio]:
            check_reader(read, render)
        print(
            f"OpenEXR and OpenImageIO read {len(list(Path(folder).glob('*.exr')))} kinds of file with the right values"
        )


if __name__ == "__main__":
    main()

"""Gives Brewster and Mitsuba 3 the same Mitsuba scene files and the same time, and compares their noise and pictures.

Usage: python benchmarks/interiors.py PATH/TO/brewster [--same-models] [--samples N] [--keep FOLDER] FILE.xml ...

It needs what against_mitsuba.py needs. Both renderers read one copy of each file, which has a small film with a box
filter, a path tracer with up to 16 bounces and GGX for its microfacets. Each is charged for loading it. With
`--same-models`, the copy also has spectra for its plain colours, and a smooth or diffuse BSDF for each that the two
model differently. The exit status is then 1 if any block differs by more than 2% and its noise.
"""

import argparse
import math
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import mitsuba as mi
import numpy as np
from program import LUMINANCE, Picture
from race.scoring import Render, cost, gains, mean_picture, mean_seconds, render_brewster

ROUNDS = 4
PIXELS = 320 * 240
BLOCK_SIDE = 32
TOLERANCE = 0.02
# Brewster's EXR has this many cd/m² for a value of 1.
WHITE_LUMINANCE = 100


def replace(parent: Element, tag: str, kind: str, integers: dict[str, int]) -> Element:
    for old in parent.findall(tag):
        parent.remove(old)
    new = SubElement(parent, tag, type=kind)
    for name, value in integers.items():
        SubElement(new, "integer", name=name, value=str(value))
    return new


def keep_only(bsdf: Element, kind: str, names: dict[str, str]) -> None:
    """Makes a BSDF one of this `kind`, with only the properties that are among `names`, renamed."""
    bsdf.set("type", kind)
    for child in list(bsdf):
        name = child.get("name", "").replace("_", "").lower()
        if name in names:
            child.set("name", names[name] or child.attrib["name"])
        else:
            bsdf.remove(child)


def simplify(bsdf: Element) -> None:
    """Mitsuba's rough surfaces lose the light that meets a second facet, and its bumps can lose light too."""
    kind = bsdf.get("type")
    if kind in ("plastic", "roughplastic"):
        keep_only(bsdf, "diffuse", {"diffusereflectance": "reflectance"})
    elif kind in ("conductor", "roughconductor"):
        keep_only(bsdf, "diffuse", {"specularreflectance": "reflectance"})
    elif kind == "roughdielectric":
        keep_only(bsdf, "dielectric", {"intior": "", "extior": ""})
    elif kind == "bumpmap":
        bsdf[:] = [*bsdf.findall("bsdf"), Element("float", name="opacity", value="1")]
        bsdf.set("type", "mask")


def make_spectral(rgb: Element) -> None:
    """The two renderers make different spectra of an RGB colour."""
    red, green, blue = (rgb.attrib["value"].replace(",", " ").split() * 3)[:3]
    if not red == green == blue:
        rgb.tag = "spectrum"
        rgb.set("value", f"360:{blue}, 470:{blue}, 550:{green}, 620:{red}, 830:{red}")


def write_copy(source: Path, copy: Path, has_same_models: bool) -> None:
    scene = ElementTree.parse(source).getroot()
    defaults = {f"${own.get('name')}": own.attrib["value"] for own in scene.findall("default")}
    for element in scene.iter():
        if element.get("value") in defaults:
            element.set("value", defaults[element.attrib["value"]])
        if element.get("name") == "filename":
            element.set("value", str(source.resolve().parent / element.attrib["value"]))
        # Mitsuba 3 has no such property, no such BSDF, and no such filter of textures.
        element[:] = [child for child in element if child.get("name") != "extEta"]
        if element.get("type") == "roughdiffuse":
            keep_only(element, "diffuse", {"reflectance": ""})
        if element.get("value") in ("trilinear", "ewa"):
            element.set("value", "bilinear")
        if element.get("name") == "distribution":
            element.set("value", "ggx")
    is_old = scene.get("version", "").startswith("0")
    replace(scene, "integrator", "path", {"maxDepth" if is_old else "max_depth": 17})
    sensor = next(scene.iter("sensor"))
    size = {own.get("name"): int(own.attrib["value"]) for own in sensor.findall("film/integer")}
    scale = math.sqrt(PIXELS / (size["width"] * size["height"]))
    sides = {side: BLOCK_SIDE * round(size[side] * scale / BLOCK_SIDE) for side in ("width", "height")}
    SubElement(replace(sensor, "film", "hdrfilm", sides), "rfilter", type="box")
    replace(sensor, "sampler", "independent", {})
    for numbers in scene.findall(".//bsdf[@type='bumpmap']/texture") + scene.findall(".//texture[@name='opacity']"):
        SubElement(numbers, "boolean", name="raw", value="true")
    if has_same_models:
        for bsdf in list(scene.iter("bsdf")):
            simplify(bsdf)
        for rgb in list(scene.iter("rgb")):
            make_spectral(rgb)
    ElementTree.ElementTree(scene).write(copy)


def render_mitsuba(path: Path, samples: int, seed: Any) -> Render:
    start = time.perf_counter()
    picture = np.array(mi.render(mi.load_file(str(path)), spp=samples, seed=seed), np.float64)
    return WHITE_LUMINANCE * picture, time.perf_counter() - start


def blocks(renders: list[Render]) -> Picture:
    """The mean luminance of each block of each render."""
    pictures = np.array([picture @ LUMINANCE for picture, _ in renders])
    count, height, _ = pictures.shape
    return np.asarray(pictures.reshape(count, height // BLOCK_SIDE, BLOCK_SIDE, -1, BLOCK_SIDE).mean((2, 4)))


def race(arguments: argparse.Namespace, source: Path, folder: Path) -> bool:
    """Prints a row, and returns whether every block agrees."""
    name = source.parent.name if source.stem == "scene" else source.stem
    copy = folder / f"{name}.xml"
    write_copy(source, copy, arguments.same_models)
    # Mitsuba compiles its kernels first, and is not charged for that.
    render_mitsuba(copy, arguments.samples, 0)
    theirs: list[Render] = []
    ours: list[Render] = []
    for seed in range(1, ROUNDS + 1):
        theirs.append(render_mitsuba(copy, arguments.samples, seed))
        ours.append(render_brewster(arguments.program, copy, theirs[-1][1], seed))
    mi.Bitmap((mean_picture(theirs) / WHITE_LUMINANCE).astype(np.float32)).write(str(folder / f"{name}.mitsuba.exr"))
    own, other = blocks(ours), blocks(theirs)
    level = np.maximum(other.mean(0), other.mean() / 100)
    errors = np.abs(own.mean(0) - other.mean(0)) / level
    noise = np.sqrt((own.var(0, ddof=1) + other.var(0, ddof=1)) / ROUNDS) / level
    print(
        f"{name:20} {mean_seconds(theirs):7.1f} {cost(theirs, ours) / cost(ours, ours):9.1f}",
        f"{max(gains(ours, theirs) - 1, key=abs):+13.2%} {np.median(errors):13.2%} {errors.max():12.2%}",
        flush=True,
    )
    return bool((errors <= TOLERANCE + 3 * noise).all())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--same-models", action="store_true")
    parser.add_argument("--samples", type=int, default=64, help="Mitsuba's samples per pixel, which set the time")
    parser.add_argument("--keep", type=Path, help="a folder for the copies and the pictures")
    arguments = parser.parse_args()
    mi.set_variant("llvm_ad_spectral")
    mi.set_log_level(mi.LogLevel.Error)
    print("Scene                Seconds  Speed-up  Means differ  Median block  Worst block")
    with tempfile.TemporaryDirectory() as folder:
        verdicts = [race(arguments, file, arguments.keep or Path(folder)) for file in arguments.files]
    sys.exit(arguments.same_models and not all(verdicts))


if __name__ == "__main__":
    main()

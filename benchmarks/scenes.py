"""What adaptive sampling saves, and what many primitives and many lamps cost.

Usage: python benchmarks/scenes.py PATH/TO/brewster
"""

import math
import sys
import tempfile
from pathlib import Path

import numpy as np
from program import SCENES, Picture, read_exr, run

# A frosted ball and a stepped post, on a wide floor under a soft lamp.
SMOOTH = """Scene(
    camera: (position: (0, 7, 14), look_at: (0, 0.5, 0), fov: 30), film: (size: (240, 160)), render: (integrator: Path),
    materials: {"frosted": Dielectric(roughness: 0.2)},
    objects: [
        (shape: Disc(radius: 900)),
        (shape: Sphere(center: (-1, 0.71, 0), radius: 0.7), material: "frosted"),
        (shape: Cylinder(base: (1, 0, 0), top: (1, 0.5, 0), radius: 0.51)),
        (shape: Cylinder(base: (1, 0, 0), top: (1, 1.2, 0), radius: 0.5)),
        (shape: Quad(corner: (-5, 8, -2), u: (5, 0, 0), v: (0, 0, 5)), emission: (luminance: 900)),
    ],
)"""


def errors(first: Picture, second: Picture) -> Picture:
    """The relative squared error in each pixel of either of two independent pictures."""
    level = (first + second) / 2
    return np.asarray(np.mean((first - second) ** 2 / 2 / (level**2 + (0.1 * level.mean()) ** 2), axis=-1))


def overall(squares: Picture) -> float:
    return float(squares.mean())


def noisiest(squares: Picture) -> float:
    """The mean in the noisiest hundredth of the blocks of 8 by 8 pixels."""
    blocks = np.sort(squares.reshape(len(squares) // 8, 8, -1, 8).mean(axis=(1, 3)), axis=None)
    return float(blocks[-len(blocks) // 100 :].mean())


def noise(program: str, scene: Path, *flags: object) -> tuple[float, Picture]:
    """The seconds that a picture takes, and its errors."""
    files = [scene.with_suffix(f".{seed}.exr") for seed in (1, 2)]
    runs = [run(program, "render", scene, "-o", file, "--seed", seed, *flags) for seed, file in enumerate(files)]
    return min(each.seconds for each in runs), errors(*map(read_exr, files))


def adaptive(program: str, scene: Path) -> None:
    for fov in (30, 60):
        scene.write_text(SMOOTH.replace("fov: 30", f"fov: {fov}"))
        # Powers of two, at which uniform sampling does best.
        uniform = [noise(program, scene, "--spp", 2**power) for power in range(6, 13)]
        for flags in (("--noise", 0.02), ("--time", 2)):
            seconds, squares = noise(program, scene, *flags)
            for measure in (overall, noisiest):
                curve = np.log([(measure(each[1]), each[0]) for each in reversed(uniform)])
                needed = math.exp(np.interp(math.log(measure(squares)), *curve.T))
                print(f"adaptive, at {fov} degrees, with {flags[0]}: {seconds:.2f} s against {needed:.2f} s", end="")
                print(f" for the same {measure.__name__} error, a ratio of {seconds / needed:.2f}")


def primitives(program: str, scene: Path) -> None:
    text, rates = (SCENES / "sierpinski.ron").read_text(), []
    for group in "58":
        scene.write_text(text.replace('(group: "8", material', f'(group: "{group}", material'))
        rates.append(
            run(program, "render", scene, "-o", scene.with_suffix(".exr"), "--spp", 8).figure("Rays per second")
        )
    print(f"sierpinski: a ray costs {rates[0] / rates[1]:.2f} times what it does with a 64th of the primitives")


def lamps(program: str, scene: Path) -> None:
    results = []
    for side in (4, 128):
        places = [(x - side // 2, z - side // 2) for x in range(side) for z in range(side)]
        bulbs = "".join(
            f"(shape: Sphere(center: ({x}, 0.3, {z}), radius: 0.02), emission: (flux: 9))," for x, z in places
        )
        camera = "camera: (position: (-0.5, 0.25, -0.5), look_at: (-0.5, 0, -0.5), orthographic_height: 2)"
        scene.write_text(f"Scene({camera}, film: (size: (256, 256)), objects: [(shape: Disc(radius: 999)), {bulbs}])")
        results.append(noise(program, scene, "--spp", 64))
    (few_seconds, few), (seconds, many) = results
    print(f"lamps: 16,384 take {seconds / few_seconds:.1f} times as long as 16", end="")
    print(f", with noise of {overall(many) ** 0.5:.1%} against {overall(few) ** 0.5:.1%}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for benchmark in (adaptive, primitives, lamps):
            benchmark(sys.argv[1], Path(folder, "scene.ron"))


if __name__ == "__main__":
    main()

"""A folder to run the program in, and what the tests share."""

import os
import subprocess
import time
from pathlib import Path

import numpy as np
import OpenEXR

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("BREWSTER", ROOT / "target/debug/brewster")).resolve()

MOVING = """Scene(
    camera: (position: (0, 3, 3), fov: 40), film: (size: (24, 16)), render: (max_bounces: 8, integrator: Path),
    parameters: {"name": "ball"},
    environment: (luminance: 1),
    materials: {"glass": Dielectric(ior: "N-SF11")},
    objects: [
        (name: "floor", shape: Disc(radius: 1.5)),
        (name: Parameter("name"), shape: Sphere(radius: 0.6), material: "glass",
         transform: [Translate(Keys([(0, 0), (0.2, 1)]), 0.7, 0)]),
    ],
)"""
# A shell, Slurm or a template would each make something else of it.
AWKWARD = "it's $(touch oops) `x` %j {{Param.Scene}} *"


class Bench:
    def __init__(self, folder):
        self.folder = folder

    def __truediv__(self, name):
        return self.folder / name

    def run(self, *arguments, program=PROGRAM):
        done = subprocess.run([program, *map(str, arguments)], cwd=self.folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def channels(self, name):
        with OpenEXR.File(str(self / name), separate_channels=True) as file:
            return {name: channel.pixels.copy() for name, channel in file.channels().items()}

    def assert_alike(self, first, second):
        """In every layer, but for rounding."""
        expected, found = self.channels(first), self.channels(second)
        assert expected.keys() == found.keys()
        for name, values in expected.items():
            rounding = 0 if name.startswith("Crypto") else 1e-6 * np.abs(values[np.isfinite(values)]).max()
            np.testing.assert_allclose(found[name], values, rtol=0, atol=rounding, err_msg=name)


def wait_for(find, seconds=120):
    end = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)
    return found

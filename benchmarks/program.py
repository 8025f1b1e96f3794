"""Runs a `brewster` program for the benchmarks, and reads what it made."""

import os
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import OpenEXR
from numpy.typing import NDArray

Picture = NDArray[np.float64]
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
SCENES = Path(__file__).resolve().parent.parent / "scenes"


@dataclass
class Run:
    seconds: float
    peak_bytes: int
    summary: str

    def figure(self, row: str) -> float:
        """The first number in that row of the summary."""
        found = re.search(rf"^{row} +([\d,.]+)", self.summary, re.MULTILINE)
        assert found, self.summary
        return float(found[1].replace(",", ""))


def run(*command: object) -> Run:
    start = time.perf_counter()
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        summary = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"this failed: {process.args!r}")
    return Run(time.perf_counter() - start, 1024 * usage.ru_maxrss, summary)


def read_exr(path: Path) -> Picture:
    """R, G and B in cd/m²."""
    with OpenEXR.File(str(path), separate_channels=True) as file:
        rgb = np.stack([file.channels()[name].pixels for name in "RGB"], axis=-1).astype(np.float64)
        return rgb * float(file.header()["whiteLuminance"])

"""Times the eye model on a 4K frame, against reading the same EXR and writing a PNG with no model between.

Usage: python benchmarks/tonemap.py PATH/TO/brewster
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import OpenEXR
from program import run


def measure(command: list[str]) -> tuple[float, float]:
    """The least seconds of three runs, and the most memory in GB."""
    runs = [run(*command) for _ in range(3)]
    return min(each.seconds for each in runs), max(each.peak_bytes for each in runs) / 1e9


def main() -> None:
    # A noisy street at night with a lamp, where every effect is at work.
    u, v = np.meshgrid(np.linspace(0, 1, 3840, dtype=np.float32), np.linspace(0, 1, 2160, dtype=np.float32))
    grey = 10 ** (u + 2 * v - 3) + 2e4 * np.exp(-((u - 0.3) ** 2 + (v - 0.3) ** 2) / 2e-5)
    channels = {name: grey * np.random.default_rng(at).uniform(0.7, 1, u.shape) for at, name in enumerate("RGB")}
    with tempfile.TemporaryDirectory() as folder:
        path, header = Path(folder, "frame.exr"), {"compression": OpenEXR.ZIP_COMPRESSION, "whiteLuminance": 1.0}
        OpenEXR.File(header, {name: values.astype(np.float32) for name, values in channels.items()}).write(str(path))
        del u, v, grey, channels
        command = [sys.argv[1], "tonemap", str(path), "-o", str(path.with_suffix(".png"))]
        (plain, _), (eye, memory) = measure([*command, "--operator", "exposure"]), measure(command)
    print(f"plain {plain:.2f} s, eye {eye:.2f} s, ratio {eye / plain:.1f}, {memory:.2f} GB")


if __name__ == "__main__":
    main()

"""Writes pictures/stress_*.png: the retardance of a ruler that is bent over three pins, from -4000 to 4000 nm.

The stress is that of beam theory, plus Flamant's radial stress under each pin, which fades across the ruler.
"""

import numpy as np
from PIL import Image
from surfaces import HERE

LENGTH, WIDTH, TEXELS_PER_MM = 150, 30, 4
SPAN = 60
# The load on the middle pin, times the stress-optic coefficient, in nm mm.
LOAD = 9000
MOST_NM = 4000


def main() -> None:
    rows, columns = np.indices((WIDTH * TEXELS_PER_MM, LENGTH * TEXELS_PER_MM)) + 0.5
    x, y = columns / TEXELS_PER_MM - LENGTH / 2, WIDTH / 2 - rows / TEXELS_PER_MM
    # The moment and the shear force, rounded off over a few millimetres at each pin.
    pins = [(-SPAN, -1, LOAD / 2), (0, 1, LOAD), (SPAN, -1, LOAD / 2)]
    moment = sum(-side * load * np.hypot(x - at, 4) / 2 for at, side, load in pins)
    force = sum(-side * load * (x - at) / np.hypot(x - at, 4) / 2 for at, side, load in pins)
    inertia = WIDTH**3 / 12
    # The difference of the normal stresses, plus i times twice the shear stress.
    stress = (-moment * y - 1j * force * (WIDTH**2 / 4 - y**2)) / inertia
    for at, side, load in pins:
        offset = x - at + 1j * (y - side * WIDTH / 2)
        depth = np.abs(offset.imag)
        stress -= 2 * load / np.pi * depth * offset**2 / np.abs(offset) ** 4 * (1 - depth / WIDTH)
    for name, part in [("along", stress.real), ("shear", stress.imag)]:
        steps = np.round((part.clip(-MOST_NM, MOST_NM) / MOST_NM + 1) / 2 * 2047) * 32
        Image.fromarray(steps.astype(np.uint16)).save(HERE / "pictures" / f"stress_{name}.png")


if __name__ == "__main__":
    main()

"""Writes reference/view_transforms.csv: what OpenColorIO makes of scene-linear Rec.709 with ACES 1 and with AgX.

Usage: python validation/view_references.py PATH/TO/AgX/config.ocio

It needs the package opencolorio, and the configuration at github.com/sobotka/AgX. The results are linear light on a
Rec.709 display.
"""

import sys
from pathlib import Path

import PyOpenColorIO as ocio

HUES = [(1, 1, 1), (1, 0.5, 0.3), (1, 0.02, 0.02), (0.1, 1, 0.2), (0.05, 0.1, 1), (1, 0.9, 0.05), (0.8, 0.1, 1)]
LEVELS = [0.004, 0.04, 0.18, 1, 4, 14]


def srgb_decoded(value: float) -> float:
    return value / 12.92 if value <= 0.04045 else float(((value + 0.055) / 1.055) ** 2.4)


def main() -> None:
    aces = ocio.Config.CreateFromBuiltinConfig("cg-config-v2.1.0_aces-v1.3_ocio-v2.3")
    agx, forward = ocio.Config.CreateFromFile(sys.argv[1]), ocio.TRANSFORM_DIR_FORWARD
    processors = {
        "aces": aces.getProcessor("Linear Rec.709 (sRGB)", "sRGB - Display", "ACES 1.0 - SDR Video", forward),
        "agx": agx.getProcessor("Linear BT.709", "sRGB", "AgX", forward),
    }
    rows = ["operator,red,green,blue,shown_red,shown_green,shown_blue"]
    for name, processor in processors.items():
        for colour in ([level * part for part in hue] for hue in HUES for level in LEVELS):
            coded = [min(max(part, 0), 1) for part in processor.getDefaultCPUProcessor().applyRGB(colour)]
            # AgX's display has a pure gamma of 2.2.
            shown = [part**2.2 if name == "agx" else srgb_decoded(part) for part in coded]
            rows.append(",".join([name, *(f"{part:.6g}" for part in colour + shown)]))
    (Path(__file__).parent / "reference/view_transforms.csv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main()

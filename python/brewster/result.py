"""The result of a render."""

import base64
import functools
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import Floats
from ._native import SceneError
from ._progress import warn
from .detector import Detector

Pixels = NDArray[np.float32]
Operator = Literal["eye", "exposure", "filmic", "agx", "aces", "pbr-neutral", "false-colour"]


@dataclass(frozen=True)
class PowerBudget:
    """Where the emitted power went, in watts."""

    emitted_w: float
    escaped_w: float
    cut_off_w: float
    absorbed_by_air_w: float
    absorbed_w: dict[str, float]


class Result:
    """The picture of a scene and the readings of its detectors.

    Pictures are arrays of the shape (height, width, channels), from the top left. Each is made when it is first used,
    and numpy then owns its memory. Changing one changes nothing that is saved or shown.
    """

    detectors: dict[str, Detector]
    is_finished: bool
    """False if Ctrl-C stopped the render, so that it has only the samples so far."""
    seconds: float

    def __init__(self, native: _native.Output) -> None:
        self._native = native
        self.detectors = {own.name: own for own in map(Detector, native.detectors())}
        self.is_finished, self.seconds = native.is_finished(), native.seconds()

    @property
    def has_picture(self) -> bool:
        return self._native.picture() is not None

    @property
    def _picture(self) -> tuple[tuple[int, int], int, str, bool, bool]:
        picture = self._native.picture()
        if picture is None:
            raise SceneError("the result has only detectors, and no picture")
        return picture

    @property
    def size(self) -> tuple[int, int]:
        """The picture's width and height."""
        return self._picture[0]

    @property
    def spp(self) -> int:
        """The samples in each pixel, or the most in any if they differ."""
        return self._picture[1]

    @property
    def integrator(self) -> str:
        return self._picture[2]

    def _shaped(self, values: Pixels) -> Pixels:
        return values.reshape(self.size[1], self.size[0], -1)

    @functools.cached_property
    def rgb(self) -> Pixels:
        """Linear Rec.709 in cd/m²."""
        return self.layer("picture")

    @functools.cached_property
    def xyz(self) -> Pixels:
        """CIE 1931 tristimulus values. Y is the luminance in cd/m²."""
        return self._shaped(self._native.xyz())

    @functools.cached_property
    def bands(self) -> Pixels:
        """The spectral radiance in W/m²/sr/nm, in bands about the `wavelengths_nm`."""
        if not self.wavelengths_nm.size:
            raise SceneError("the result has no bands: render it with `spectral=True`, or a number of `bands`")
        return self._shaped(self._native.bands())

    @property
    def wavelengths_nm(self) -> Floats:
        return np.array(self._native.band_centres_nm())

    @functools.cached_property
    def stokes(self) -> Pixels:
        """The Stokes vector in cd/m²."""
        if not self._picture[3]:
            raise SceneError("the result has no Stokes vectors: render it with `polarised=True`")
        return self._shaped(self._native.stokes())

    @property
    def layers(self) -> list[str]:
        """The names that `layer` takes."""
        return self._native.layer_names()

    def layer(self, name: str) -> Pixels:
        """A layer such as `"alpha"`, `"depth"` or `"light_NAME"`. One with a single channel has only two axes."""
        values = self._shaped(self._native.layer(name))
        return values[..., 0] if values.shape[2] == 1 else values

    @property
    def right(self) -> "Result | None":
        """The picture of the right eye, if this is that of the left in a stereo pair."""
        return Result(self._native.right_eye()) if self._picture[4] else None

    @property
    def power_budget(self) -> PowerBudget | None:
        """Where the light went, if the scene has detectors."""
        budget = self._native.power_budget()
        return None if budget is None else PowerBudget(*budget[0], dict(budget[1]))

    def tonemap(
        self,
        operator: Operator | None = None,
        *,
        exposure: float = 0,
        adaptation: float | None = None,
        layer: str = "picture",
    ) -> NDArray[np.uint8]:
        """The picture in 8-bit sRGB, with the scene's `look`, or else as an adapted eye would see it.

        Args:
            operator: The way that light is brought within the range of a display.
            exposure: Stops that are added.
            adaptation: The luminance in cd/m² that the eye is adapted to, in place of the picture's own.
            layer: One of the `layers`.
        """
        linear = self._native.tone_map((layer, operator, exposure, adaptation)).clip(0, 1)
        coded: Pixels = np.where(linear <= 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)
        return np.rint(255 * coded).astype(np.uint8).reshape(-1, self.size[0], 3)

    def save(
        self,
        path: str | os.PathLike[str],
        operator: Operator | None = None,
        *,
        exposure: float = 0,
        adaptation: float | None = None,
        layer: str = "picture",
        colour_space: str = "rec709",
        half: bool = False,
    ) -> list[Path]:
        """Writes an `.exr` with every layer and the detectors' files beside it, or a tone-mapped `.png` or `.jpg`.

        Returns the files. `colour_space` and `half` are for an EXR, and the other arguments are those of `tonemap`.
        """
        path = Path(path)
        if path.suffix.lower() != ".exr":
            self._native.save_tone_mapped(path, (layer, operator, exposure, adaptation))
            return [path]
        if self.has_picture:
            warn(self._native.save_exr(path, colour_space, half))
        return [path] * self.has_picture + [own for each in self._native.detectors() for own in each.save_beside(path)]

    def __repr__(self) -> str:
        picture = [f"{self.size[0]}x{self.size[1]} at {self.spp} samples"] if self.has_picture else []
        parts = [
            *picture,
            *(f'detector "{name}"' for name in self.detectors),
            *["not finished"] * (not self.is_finished),
        ]
        return f"<Result: {', '.join(parts)}>"

    def _repr_png_(self) -> bytes | None:
        return self._native.png(("picture", "eye", 0, None)) if self.has_picture else None

    def _repr_html_(self) -> str | None:
        if not self.detectors:
            return None
        png = self._repr_png_()
        image = f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}">' if png else ""
        return image + "".join(detector._repr_html_() for detector in self.detectors.values())

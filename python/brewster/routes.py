"""The routes by which light reaches a detector or the camera."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ._native import Ranking, SceneError
from .detector import Estimate


class RouteStep(NamedTuple):
    """One event of a route."""

    event: str
    """It is "R" for a reflection, "T" for a refraction and "S" for scatter."""
    surface: str
    order: int | None
    """The diffraction order, at a grating."""


@dataclass(frozen=True, repr=False)
class Route:
    """One sequence of surfaces, from a light to the receiver."""

    light: Estimate
    """The power on a detector in W, or the mean luminance that it adds to the picture in cd/m²."""
    paths: int
    """The number of traced paths that took it."""
    filter: str
    """What selects it, as the `paths` of a detector or of the camera."""
    text: str
    steps: list[RouteStep]

    def __repr__(self) -> str:
        return f"<Route {self.light.value:.4g} ± {self.light.error:.1g}, {self.text}>"


class Routes(list[Route]):
    """The routes to one receiver, from the strongest down."""

    detector: str | None
    """`None` for the camera."""
    unit: str
    total: Estimate
    unlisted: Estimate
    """The light of the routes that were too many or too long to be told apart."""

    def __init__(self, ranking: Ranking) -> None:
        super().__init__(
            Route(Estimate(*light), paths, selector, text, [RouteStep(*step) for step in steps])
            for light, paths, selector, text, steps in ranking.routes()
        )
        self._ranking = ranking
        self.detector, self.unit, (total, unlisted) = ranking.summary()
        self.total, self.unlisted = Estimate(*total), Estimate(*unlisted)

    def draw(
        self,
        path: str | os.PathLike[str],
        ranks: Sequence[int] | None = None,
        normal: tuple[float, float, float] | None = None,
    ) -> None:
        """Draws routes over a section of the scene, as an SVG file.

        Args:
            path: The file.
            ranks: The ranks of the routes, counted from 1: the first four by default.
            normal: The normal of the section: by default the axis along which the paths spread least.
        """
        chosen = list(range(1, min(len(self), 4) + 1) if ranks is None else ranks)
        if any(rank < 1 for rank in chosen):
            raise SceneError("`ranks` are counted from 1")
        self._ranking.draw(Path(path), chosen, normal)

"""Warnings, and the progress bar of a render."""

import sys
import time
import warnings
from collections.abc import Iterable
from typing import Any

DELAY_SECONDS = 0.5
"""A render that ends sooner shows no bar."""


class SceneWarning(UserWarning):
    """A scene can be rendered, but the result may not be what was meant."""


def warn(messages: Iterable[str]) -> None:
    """Gives each warning from the line that called the package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for message in messages:
        warnings.warn(message, SceneWarning, stacklevel=level)


def has_viewer() -> bool:
    """Whether a person sees standard error, in a terminal or a notebook."""
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


class ProgressBar:
    def __init__(self) -> None:
        self._start = time.monotonic()
        self._bar: Any = None

    def show(self, fraction: float, stage: str) -> None:
        if self._bar is None and time.monotonic() - self._start > DELAY_SECONDS:
            # Importing it takes longer than a short render.
            from tqdm import tqdm

            layout = "{desc} {bar} {percentage:3.0f}%  {remaining} left"
            self._bar = tqdm(desc=stage, total=1.0, initial=fraction, bar_format=layout, leave=False)
        elif self._bar is not None and self._bar.desc != stage:
            self._bar.desc = stage
            self._bar.reset()
        if self._bar is not None:
            self._bar.update(fraction - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()

"""Batches of rays that have been traced."""

import enum
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ._arrays import Floats


class RayEnd(enum.IntEnum):
    """Why a ray goes no further."""

    ESCAPED = 0
    DETECTED = 1
    NON_SPECULAR = 2
    IMPOSSIBLE_TURN = 3
    MAX_HITS = 4


@dataclass(frozen=True, eq=False)
class Rays:
    """What has become of each ray. Every array has the shape of the batch, and then that of one ray's value."""

    position: Floats
    """Its point on the detector, or else its last hit, or else its origin."""
    direction: Floats
    """The unit direction in which it goes on from there, or in which it arrived if it is stopped."""
    power: Floats
    """The fraction of its power that is left after its last hit."""
    hits: NDArray[np.uint32]
    """The number of surfaces that it has met."""
    end: NDArray[np.uint8]
    """A `RayEnd`."""
    stokes: Floats | None
    """Its Stokes vector, on the scale of `power`, if the trace is polarised."""
    xy: Floats | None
    """With a detector, its position to the right of and above the centre. It is NaN for a ray that missed."""
    points: Floats
    """The first of its hits, as many as were asked for, with NaN for those that it did not have."""

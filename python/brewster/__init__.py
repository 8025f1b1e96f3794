"""Brewster: a spectral, physically based renderer for optics.

    import brewster as bw

    result = bw.load("starter.ron", glass="N-SF11").render(spp=64, size=(320, 240))
    result.save("starter.png")

A `Scene` can also be made of classes that have the names and the fields of a scene file's kinds, such as `Sphere` and
`Dielectric`. `optics` has indices, thin films and gratings over arrays, and `lens` analyses a Zemax file.
"""

from . import kinds as kinds
from . import optics as optics
from ._arrays import from_srgb as from_srgb
from ._native import VERSION
from ._native import SceneError as SceneError
from ._node import Node as Node
from ._progress import SceneWarning as SceneWarning
from .detector import Detector as Detector
from .detector import Estimate as Estimate
from .detector import RecordedRays as RecordedRays
from .kinds import *  # noqa: F403
from .lens_design import LensDesign as LensDesign
from .lens_design import lens as lens
from .rays import RayEnd as RayEnd
from .rays import Rays as Rays
from .result import PowerBudget as PowerBudget
from .result import Result as Result
from .routes import Route as Route
from .routes import Routes as Routes
from .routes import RouteStep as RouteStep
from .scene import Declaration as Declaration
from .scene import PlacedPart as PlacedPart
from .scene import Scene as Scene
from .scene import load as load
from .scene import parse as parse

__version__ = VERSION

"""The fields of a scene. Their stubs are written with those of the kinds."""

from ._node import Node
from ._schema import KINDS


class SceneFields(Node):
    _kind = KINDS["Scene"]

# This file is written by `python -m brewster._stubs`.
# ruff: noqa: E501
# fmt: off
from .kinds import _SceneFields

class SceneFields(_SceneFields): ...

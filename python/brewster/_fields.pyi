# This file is written by `python -m brewster._stubs`.
# ruff: noqa: E501
from .kinds import _SceneFields

class SceneFields(_SceneFields): ...

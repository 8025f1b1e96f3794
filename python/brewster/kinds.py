"""A class for each kind that a scene file has, with the same name and the same fields.

They are made from the library's own description of a scene. `python -m brewster._stubs` writes their type stubs.
"""

from ._node import CLASSES

globals().update(CLASSES)
__all__ = list(CLASSES)

"""Warnings that can never stop a training run."""

import logging
import sys
import warnings
from types import FrameType


class Warner:
    """Gives each kind of warning once."""

    def __init__(self) -> None:
        self._given: set[str] = set()

    def __call__(self, kind: str, message: str) -> None:
        if kind in self._given:
            return
        self._given.add(kind)
        try:
            warnings.warn(f"tb_steptime: {message}", RuntimeWarning, stacklevel=_user_level())
        except Exception:  # Warnings are errors here (-W error), or stderr is closed.
            logging.getLogger("tb_steptime").warning("tb_steptime: %s", message)


def _user_level() -> int:
    """How far up the stack the first caller outside this package is."""
    frame: FrameType | None = sys._getframe(1)
    level = 1
    while frame is not None and frame.f_globals.get("__name__", "").startswith("tb_steptime"):
        frame, level = frame.f_back, level + 1
    return level

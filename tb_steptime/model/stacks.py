"""Samples of the training thread's call stack."""

from collections.abc import Sequence
from dataclasses import dataclass

from tb_steptime.integrations import registry


@dataclass(frozen=True)
class Frame:
    function: str
    file: str
    line: int
    package: str
    """The installed package or standard module that the function belongs to. Empty for the user's own code."""


def blame(frames: Sequence[Frame]) -> tuple[Frame | None, Frame | None]:
    """The library function that best names a stack, and the user's innermost frame.

    That is the first one called from the user's code or from the framework that runs the loop: ``torch.save``,
    and not the ``pickle`` below it or the ``fit`` above.
    """
    caller = next((frame for frame in reversed(frames) if not frame.package), None)
    loop_runners = {"", *registry.loop_runners()}
    last = max((index for index, frame in enumerate(frames) if frame.package in loop_runners), default=-1)
    callee = next((frame for frame in frames[last + 1 :] if frame.package != "contextlib"), None)
    if callee is None and last >= 0 and frames[last].package:
        callee = frames[last]
    return callee, caller


@dataclass(frozen=True)
class Stack:
    """Where the training thread was during a slow step: in ``hits`` of the ``samples`` taken from ``time`` on."""

    mode: str
    rank: int
    time: float
    hits: int
    samples: int
    frames: tuple[Frame, ...]
    """The outermost first."""

"""A phase's stacks as a tree, for a flame graph."""

import collections
from typing import NamedTuple

from tb_steptime.analysis.causes.gather import Sampled
from tb_steptime.model import Frame

_LEAST_SHARE = 0.005
_MAX_DEPTH = 60
_BACKGROUND = Frame("the loader's background work", "", 0, "tb_steptime")


class Flame(NamedTuple):
    """A node of the tree. As a tuple it takes under half the JSON of an object, and reports hold many."""

    name: str
    file: str
    line: int
    is_own: bool
    share: float
    calls: "list[Flame]"


def flame(name: str, stacks: list[Sampled]) -> Flame:
    total = sum(stack.seconds for stack in stacks)
    paths = [((_BACKGROUND,) * stack.in_worker + _cut(stack.frames), stack.seconds / total) for stack in stacks]
    return Flame(name, "", 0, False, 1.0, _children(paths, 0))


def _cut(frames: tuple[Frame, ...]) -> tuple[Frame, ...]:
    """Shorten a deep stack by dropping the library frames between the user's frames, then truncating it."""
    last = max((at for at, frame in enumerate(frames) if not frame.package), default=0)
    if len(frames) > _MAX_DEPTH:
        frames = (*(frame for frame in frames[:last] if not frame.package), *frames[last:])
    return frames[:_MAX_DEPTH]


def _children(paths: list[tuple[tuple[Frame, ...], float]], depth: int) -> list[Flame]:
    groups = collections.defaultdict(list)
    for frames, share in paths:
        if len(frames) > depth:
            groups[frames[depth]].append((frames, share))
    nodes = [
        Flame(frame.function, frame.file, frame.line, not frame.package, round(share, 5), _children(group, depth + 1))
        for frame, group in groups.items()
        if (share := sum(each for _, each in group)) >= _LEAST_SHARE
    ]
    return sorted(nodes, key=lambda node: -node.share)

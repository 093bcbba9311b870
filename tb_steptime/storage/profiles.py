"""A profile as a chunk: its timeline is the table, and all else is the header."""

import dataclasses
import math
from typing import Any

from tb_steptime.model import MODES, Op, Profile, Table, Timeline
from tb_steptime.storage.chunks import Chunk, DamagedChunkError

KIND = "profile"


def to_chunk(profile: Profile) -> tuple[Table, dict[str, Any]]:
    timeline = profile.timeline
    meta = vars(profile) | {"ops": [dataclasses.astuple(op) for op in profile.ops]}
    meta["timeline"] = {"names": timeline.names, "lanes": timeline.lanes, "phases": timeline.phases}
    return timeline.spans, meta


def from_chunk(chunk: Chunk) -> Profile:
    meta = chunk.meta
    try:
        lists = {name: list(map(str, meta["timeline"][name])) for name in ("names", "lanes", "phases")}
        return Profile(
            source=str(meta["source"]),
            digest=str(meta["digest"]),
            mode=MODES[MODES.index(meta["mode"])],
            rank=int(meta["rank"]),
            first=int(meta["first"]),
            last=int(meta["last"]),
            steps=max(int(meta["steps"]), 1),
            ops=[_op(*row[:7]) for row in meta["ops"]],
            timeline=Timeline(chunk.table, **lists),
            remarks=list(map(str, meta["remarks"])),
            work={str(name): _seconds(value) for name, value in meta["work"].items()},
        )
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise DamagedChunkError(str(error)) from error


def _op(phase: str, kind: str, name: str, module: str, count: int, on_host: Any, device: Any) -> Op:
    times = (None if value is None else _seconds(value) for value in (on_host, device))
    return Op(str(phase), str(kind), str(name), str(module), int(count), *times)


def _seconds(value: Any) -> float:
    if not 0 <= float(value) < math.inf:
        raise ValueError(f"{value} seconds")
    return float(value)

"""The row in which a step is gathered: a list of floats, packed to bytes when the step ends.

Bytes are compact, and the garbage collector never has to look at them.
"""

import functools
import itertools
import math
import struct
import threading
from collections.abc import Callable, Sequence

import numpy as np

from tb_steptime.model import YARDSTICK, Table, concat

Row = list[float]

MODE, STEP, EPOCH, SAMPLES, FLAGS, START, READING, OTHER, DATA = range(9)
"""Places in a row. READING is the yardstick's. From OTHER on they are phases; more follow in order of first use."""

UNMEASURED = -0.0
"""Adding any duration to it, even zero, clears its sign. So the hot path needs no test for first use."""

NO_STEP = -1.0
MAX_PHASES = 256


@functools.cache
def packer(width: int) -> Callable[..., bytes]:
    return struct.Struct(f"{width}d").pack


def blank(width: int, mode: int = 0, epoch: float = math.nan, samples: float = math.nan) -> Row:
    return [float(mode), NO_STEP, epoch, samples, 0.0, 0.0, math.nan, 0.0] + [UNMEASURED] * (width - DATA)


def is_measured(seconds: float) -> bool:
    return math.copysign(1.0, seconds) > 0


class Layout:
    """Gives each phase of each clock its place in the rows. Places are only ever added."""

    def __init__(self) -> None:
        self.keys = [("host", "other"), ("host", "data")]
        self._places = {key: OTHER + index for index, key in enumerate(self.keys)}
        self._lock = threading.Lock()

    @property
    def width(self) -> int:
        return OTHER + len(self.keys)

    def place(self, phase: str, clock: str = "host") -> int:
        key = (clock, phase)
        if key not in self._places:
            with self._lock:
                if len({name for _, name in self.keys} | {phase}) > MAX_PHASES + 1:
                    raise ValueError(
                        f"phase {phase!r} is one more than the limit of {MAX_PHASES} names. "
                        "Keep step and epoch numbers out of the names."
                    )
                if key not in self._places:
                    self.keys.append(key)
                    self._places[key] = self.width - 1
        return self._places[key]

    def name(self, place: int) -> str:
        return self.keys[place - OTHER][1]

    def unpack(self, packed: Sequence[bytes]) -> Table:
        """Packed rows as a table of steps, less the rank. ``start`` is still on the recording clock."""
        return concat([self._unpack(b"".join(same), size // 8) for size, same in itertools.groupby(packed, len)])

    def _unpack(self, data: bytes, width: int) -> Table:
        cells = np.frombuffer(data).reshape(-1, width).T
        table = dict(zip(("mode", "step", "epoch", "samples", "flags", "start", YARDSTICK), cells, strict=False))
        keys = self.keys[: width - OTHER]
        unmeasured = np.signbit(cells[OTHER:])
        seconds = cells[OTHER:].round(9)  # As stored, so that the phases never exceed their total.
        shown = np.where(unmeasured, np.nan, seconds)
        for clock in dict.fromkeys(clock for clock, _ in keys):
            own = [index for index, key in enumerate(keys) if key[0] == clock]
            table[f"{clock}/total"] = np.where(unmeasured[own].all(axis=0), np.nan, seconds[own].sum(axis=0))
            table |= {f"{clock}/{keys[i][1]}": shown[i] for i in own if keys[i][1] != "other"}
        return table

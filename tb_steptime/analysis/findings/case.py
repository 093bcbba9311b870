"""A finding, and the run that the finders examine."""

from dataclasses import dataclass, field

import numpy as np

from tb_steptime.analysis.selection import Selection
from tb_steptime.model import RunData, Table, height

_MAX_GAIN = 1000.0


@dataclass(frozen=True)
class Finding:
    """In its texts, code is set off by backticks."""

    kind: str
    title: str
    evidence: str
    advice: str
    gain: float | None
    """At most this many times faster, if it were gone. None where no bound is known."""
    gain_of: str = "step"
    """``step``, or the whole ``run``."""
    share: float | None = None
    """Its part of the steps' or the run's time."""
    phase: str | None = None
    step: int | None = None
    """Where it began, or its worst case."""
    count: int | None = None
    period: int | None = None
    """In steps."""
    where: str | None = None
    rank: int | None = None
    host: str | None = None


def gain(share: float) -> float:
    return 1 / max(1 - share, 1 / _MAX_GAIN)


@dataclass
class Case:
    run: RunData
    steady: Selection
    explained: dict[str, float] = field(default_factory=dict)
    """The seconds of each phase that a finding has accounted for."""
    machine_swing: float = 1.0
    """The factor by which the machine's own speed seems to have moved the step time."""
    calm: Table = field(init=False)
    """The durations with stalls cut down to a usual step, and 0 for a phase that did not run."""

    def __post_init__(self) -> None:
        self.calm = {
            name: np.nan_to_num(own) if np.isnan(own).any() else own for name, own in self.steady.seconds.items()
        }
        self.count = height(self.steady.steps)
        self.sums = {name: float(own.sum()) for name, own in self.calm.items()}
        self.total = self.sums["total"]
        self.phases = [name for name in self.calm if name != "total"]

    def explain(self, phase: str, seconds: float) -> None:
        self.explained[phase] = self.explained.get(phase, 0.0) + max(seconds, 0.0)

    def unexplained(self, phase: str) -> float:
        return max(self.sums.get(phase, 0.0) - self.explained.get(phase, 0.0), 0.0)

    def number(self, row: int) -> int:
        return int(self.steady.steps["step"][row])

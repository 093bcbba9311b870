"""The assembler: from one stream's marks to steps, gaps and timers.

Marks are cut into *segments* at the boundaries. ``plans`` gives each mark of a segment a column, and ``step_rules``
gives each segment a row. The rest is one sum in NumPy, which is done for the host's times and for the device's.
"""

import itertools
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import Floats, Table
from tb_steptime.recording.assembly import step_rules, timed_marks
from tb_steptime.recording.assembly.plans import Plan, Planner
from tb_steptime.recording.assembly.sums import Span, Sums, WarmUp
from tb_steptime.recording.assembly.timed_marks import TimedMarks
from tb_steptime.recording.marks import Kind

MAX_SEGMENT = 4096
"""A step with more marks is summed in parts, so that memory stays flat. No rule looks from one part into the next."""


class Assembled(NamedTuple):
    steps: Table
    spans: list[Span]


class Assembler:
    """The result does not depend on how the marks are divided among the calls of ``feed``."""

    def __init__(self, pause: Callable[[], None] = lambda: None) -> None:
        self._planner = Planner(pause)
        self._pending = timed_marks.EMPTY
        """The marks since the last boundary."""
        self._open = step_rules.OpenRows()
        self._open_sums: Sums | None = None
        self._warm_up = WarmUp()

    def feed(self, new: TimedMarks) -> Assembled:
        """The steps and gaps that these marks finish. Their times are on the recording clock."""
        batch = self._pending.followed_by(new)
        kinds = timed_marks.kinds_of(batch.codes)
        timed = np.flatnonzero(kinds < Kind.NUMBER.value)
        edges = _edges(kinds, timed)
        end = int(edges[-1])
        self._pending = batch.part(end)
        if not end:
            return Assembled({}, [])
        codes, offsets = batch.codes.tobytes(), edges * batch.codes.itemsize
        slices = map(slice, offsets[:-1].tolist(), (offsets[1:] + batch.codes.itemsize).tolist())
        plans = self._planner.plan(map(codes.__getitem__, slices))
        grouping, self._open = step_rules.group(self._open, plans)
        host, device = _amounts(batch, timed[: np.searchsorted(timed, end) + 1])
        sums = Sums.of(self._planner.columns, grouping, plans, edges, batch.values[edges[:-1]], host, device)
        sums.add(self._open_sums)
        for row, into in grouping.merges:
            sums.merge(row, into)
        self._open_sums = sums.only(grouping.kept)
        spans = [span for row, name in grouping.gaps for span in sums.gap(row, name)]
        for index in itertools.compress(itertools.count(), [plan.timers for plan in plans]):
            at = edges[index]
            spans += _timers(
                plans[index], batch.values[at:], host[at:], device[at:], sums.epoch(grouping.owners[index])
            )
        if not grouping.steps:
            return Assembled({}, spans)
        rows = np.array(grouping.steps)
        steps = sums.steps(rows, np.array(grouping.flags)[rows])
        return Assembled(self._warm_up.flag(steps), spans)


def _edges(kinds: NDArray[np.int8], timed: NDArray[np.intp]) -> NDArray[np.intp]:
    """The index at which each whole segment begins, and then the index at which the last one ends."""
    edges = np.append(0, np.flatnonzero(kinds[1:] <= Kind.END.value) + 1)
    ends = np.append(edges[1:], len(kinds))
    cuts = []
    for index in np.flatnonzero(ends - edges > MAX_SEGMENT):
        at = edges[index]
        while (following := np.searchsorted(timed, at + MAX_SEGMENT)) < len(timed) and timed[following] < ends[index]:
            cuts.append(at := timed[following])
    return np.union1d(edges, cuts) if cuts else edges


def _amounts(batch: TimedMarks, timed: NDArray[np.intp]) -> tuple[Floats, Floats]:
    """For each mark up to the last of ``timed``: a note's amount, or the seconds until the next mark, on each clock."""
    host, device = batch.values[: timed[-1]].copy(), batch.device[: timed[-1]].copy()
    # A finalizer or a signal handler can add a mark between another's reading of the clock and its own turn.
    host[timed[:-1]] = np.diff(np.maximum.accumulate(batch.values[timed]))
    device[timed[:-1]] = np.diff(batch.device[timed])
    return host, device


def _timers(plan: Plan, times: Floats, host: Floats, device: Floats, epoch: float) -> list[Span]:
    spans = []
    for name, intervals in plan.timers:
        seconds = device[intervals].sum()
        seconds = host[intervals].sum() if np.isnan(seconds) else seconds
        spans.append(Span("timer", name, float(times[intervals[0]]), float(seconds), epoch))
    return spans

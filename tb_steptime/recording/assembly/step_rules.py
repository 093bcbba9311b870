"""Decides where each step ends, by assigning each segment of marks to a step or to a gap.

A *row* gathers the segments of one step or gap. A loop inside a step has its own rows, so validation is never charged
to training. A row becomes a step by getting a number. If its loop closes first, its time goes to the enclosing step or
gap.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from tb_steptime.model import AFTER_TRAINING, START_UP, Flag
from tb_steptime.recording.assembly.plans import NUMBERED, Plan
from tb_steptime.recording.marks import Kind

_NO_ROW = -1


class OpenRows(NamedTuple):
    """The state carried from one batch of marks to the next. Rows are indexes into ``flags``."""

    flags: tuple[int, ...] = (0,)
    gathering: tuple[int, ...] = (0,)
    """The rows that are being filled: the current gap, and then one for each open loop, outermost first."""
    latest: tuple[int, ...] = (_NO_ROW,)
    """For each entry of ``gathering``, its loop's last finished step.

    The loader's final wait may still be added to that.
    """
    aside: int = _NO_ROW
    gap_name: str = START_UP


@dataclass
class Grouping:
    flags: list[int]
    """The flags of each row. Rows carried over from the previous batch come first."""
    owners: list[int] = field(default_factory=list)
    """The row of each segment."""
    merges: list[tuple[int, int]] = field(default_factory=list)
    """Rows that got no number, each with the row that takes its time."""
    steps: list[int] = field(default_factory=list)
    """The rows that are finished steps."""
    gaps: list[tuple[int, str]] = field(default_factory=list)
    """The rows that are finished gaps, each with the name for its time outside any phase."""
    kept: list[int] = field(default_factory=list)
    """The rows that are carried over to the next batch, in the order of their indexes there."""


def group(before: OpenRows, plans: Iterable[tuple[Plan, int]]) -> tuple[Grouping, OpenRows]:
    """Assign segments to rows. ``plans`` has each segment's plan and its number of repeats."""
    grouper = _Grouper(before)
    for plan, repeats in plans:
        grouper.add(plan, repeats)
    return grouper.result, grouper.leave_open()


class _Grouper:
    def __init__(self, before: OpenRows) -> None:
        self.result = Grouping(list(before.flags))
        self.gathering, self.latest = list(before.gathering), list(before.latest)
        self._aside, self._gap_name = before.aside, before.gap_name
        self._rows_before = len(before.flags)

    def add(self, plan: Plan, repeats: int) -> None:
        result = self.result
        while repeats:
            row = self.gathering[-1] if self._aside == _NO_ROW else self._aside
            result.flags[row] |= plan.flags
            is_whole_step = plan.flags & NUMBERED and plan.ends_with in (Kind.NEXT, Kind.REST)
            if repeats > 1 and is_whole_step and self._aside == _NO_ROW and len(self.gathering) > 1:
                # Fast path: finish all repeats but the last at once, as `_cross` would one by one.
                new_rows = range(len(result.flags), len(result.flags) + repeats - 1)
                result.flags += [plan.flags] * len(new_rows)
                result.owners += (finished := [row, *new_rows[:-1]])
                result.steps += finished
                row = self.gathering[-1] = new_rows[-1]
                repeats = 1
            result.owners.append(row)
            self._cross(plan.ends_with)
            repeats -= 1

    def _cross(self, boundary: Kind) -> None:
        """Apply a boundary. One that makes no sense here is ignored, because Ctrl-C can lose its matching mark."""
        if not boundary.is_boundary:
            return
        self._end_aside()
        is_in_loop = len(self.gathering) > 1
        if boundary is Kind.ASIDE:
            self._aside = self._new_row()
        elif boundary is Kind.OPEN:
            if not is_in_loop:
                self._end_gap("between loops")
            self.gathering.append(self._new_row())
            self.latest.append(_NO_ROW)
        elif boundary in (Kind.NEXT, Kind.REST) and is_in_loop and self._is_step(self.gathering[-1]):
            self.result.steps.append(self.gathering[-1])
            self.latest[-1], self.gathering[-1] = self.gathering[-1], self._new_row()
        elif boundary in (Kind.CLOSE, Kind.EXHAUSTED) and is_in_loop:
            self._close(boundary is Kind.EXHAUSTED)
        elif boundary is Kind.GAP and not is_in_loop:
            self._end_gap(self._gap_name)
        elif boundary is Kind.END and self._gap_name != START_UP:
            while len(self.gathering) > 1:
                self._close(False)
            self._gap_name = AFTER_TRAINING
            self._end_gap(self._gap_name)

    def leave_open(self) -> OpenRows:
        kept = self.result.kept = [row for row in (*self.gathering, *self.latest, self._aside) if row != _NO_ROW]
        index = {row: at for at, row in enumerate(kept)} | {_NO_ROW: _NO_ROW}
        return OpenRows(
            tuple(self.result.flags[row] for row in kept),
            tuple(index[row] for row in self.gathering),
            tuple(index[row] for row in self.latest),
            index[self._aside],
            self._gap_name,
        )

    def _close(self, is_exhausted: bool) -> None:
        result, row, latest = self.result, self.gathering.pop(), self.latest.pop()
        if self._is_step(row):
            result.steps.append(row)
        elif is_exhausted and latest != _NO_ROW:
            result.merges.append((row, latest))
            if latest < self._rows_before and latest not in result.steps:  # An earlier batch has stored it.
                result.flags[latest] |= Flag.AMENDS.value
                result.steps.append(latest)
        else:
            result.merges.append((row, self.gathering[-1]))

    def _end_aside(self) -> None:
        row, self._aside = self._aside, _NO_ROW
        if row != _NO_ROW and self._is_step(row):
            self.result.steps.append(row)
        elif row != _NO_ROW:
            self.result.gaps.append((row, self._gap_name))

    def _end_gap(self, next_name: str) -> None:
        self.result.gaps.append((self.gathering[0], self._gap_name))
        self.gathering[0], self._gap_name = self._new_row(), next_name

    def _is_step(self, row: int) -> bool:
        return bool(self.result.flags[row] & NUMBERED)

    def _new_row(self) -> int:
        self.result.flags.append(0)
        return len(self.result.flags) - 1

"""Ordinary scalars beside the chunks, so that TensorBoard plots step times without this plugin."""

import abc

import numpy as np

from tb_steptime.model import (
    COUNTS,
    Floats,
    Table,
    concat,
    count_column,
    durations,
    height,
    measures,
    phase_names,
    take,
)
from tb_steptime.model.names import MEASURE_PREFIX, rate_name, unused_name
from tb_steptime.storage import events

EXACT_POINTS = 1000
WINDOW = 100


class ScalarSeries(abc.ABC):
    """Turns rows into scalar events: one for each of the first rows, then one for each window of rows.

    Every row has a ``step`` and a ``start``.
    """

    def __init__(self, tag: str) -> None:
        self._tag = tag
        self._exact_left = EXACT_POINTS
        self._last_step = -1.0
        self._waiting: Table = {}

    def add(self, rows: Table) -> list[bytes]:
        # TensorBoard purges a tag when its step goes backwards, so repeated steps are left to the chunks.
        highest = np.maximum.accumulate(np.concatenate([[self._last_step], rows["step"]]))
        self._last_step = float(highest[-1])
        rising = rows["step"] > highest[:-1]
        if not rising.all():
            rows = take(rows, rising)
        exact = min(self._exact_left, height(rows))
        self._exact_left -= exact
        rest = concat([self._waiting, take(rows, slice(exact, None))])
        whole = height(rest) // WINDOW * WINDOW
        self._waiting = {name: column[whole:].copy() for name, column in rest.items()}
        return self._records(take(rows, slice(exact)), 1) + self._records(take(rest, slice(whole)), WINDOW)

    def finish(self) -> list[bytes]:
        """The last window, which is not full."""
        rest, self._waiting = self._waiting, {}
        return self._records(rest, height(rest))

    @abc.abstractmethod
    def _points(self, rows: Table, window: int) -> Table:
        """For each tag, a value for each window. NaN is not written."""

    def _records(self, rows: Table, window: int) -> list[bytes]:
        if not height(rows):
            return []
        steps, starts = (rows[name][window - 1 :: window].tolist() for name in ("step", "start"))
        points = self._points(rows, window)
        values = np.column_stack(list(points.values())).tolist()
        return [
            events.scalar_record(int(step), start, [(t, v) for t, v in zip(points, row, strict=True) if v == v])
            for step, start, row in zip(steps, starts, values, strict=True)
        ]


class TimerScalars(ScalarSeries):
    def _points(self, rows: Table, window: int) -> Table:
        return {self._tag: _sums(rows["seconds"], window) / window}


class StepScalars(ScalarSeries):
    """The durations, rates and measures of one mode's steps."""

    def __init__(self, tag: str) -> None:
        super().__init__(tag)
        self._phases: set[str] = set()
        self._counts: set[str] = set()

    def _points(self, rows: Table, window: int) -> Table:
        seconds = durations(rows)
        self._phases.update(phase_names(rows))
        # A phase that ran in some steps only is spread over all of them, so that the means add up.
        points = {name: _sums(column, window) / window for name, column in seconds.items()}
        with_samples = np.where(np.isnan(rows["samples"]), 0.0, seconds["total"])
        points["samples_per_second"] = _ratio(_sums(rows["samples"], window), _sums(with_samples, window))
        for name, sums in self._count_sums(rows, window).items():
            tag = unused_name(rate_name(name), COUNTS.prefix, {*self._phases, *points})
            points[tag] = _ratio(sums, _sums(seconds["total"], window))
        for measure in measures():
            if (column := rows.get(measure.name)) is not None:
                tag = unused_name(measure.name, MEASURE_PREFIX, {*self._phases, *points})
                points[tag] = _ratio(_sums(column, window), _sums(np.isfinite(column).astype(np.float64), window))
        return {f"{self._tag}/{name}": column for name, column in points.items()}

    def _count_sums(self, rows: Table, window: int) -> Table:
        """Once a count has appeared, a window without it has the sum 0, so the curve averages to the true rate."""
        result = {}
        for name in sorted(self._counts.union(COUNTS.members(rows))):
            sums = _sums(rows.get(count_column(name), np.full(height(rows), np.nan)), window)
            has_appeared = np.logical_or.accumulate(~np.isnan(sums)) | (name in self._counts)
            if has_appeared.any():
                self._counts.add(name)
                result[name] = np.where(has_appeared, np.nan_to_num(sums), np.nan)
        return result


def _sums(column: Floats, window: int) -> Floats:
    """The sum of each window, or NaN for a window in which nothing was measured."""
    windows = column.reshape(-1, window)
    return np.where(np.isnan(windows).all(axis=1), np.nan, np.nansum(windows, axis=1))


def _ratio(top: Floats, bottom: Floats) -> Floats:
    return top / np.where(bottom > 0, bottom, np.nan)

"""Ordinary scalars beside the chunks, so that TensorBoard plots step times without this plugin."""

import numpy as np

from tb_steptime.model import Table, concat, height, take
from tb_steptime.storage import events

EXACT_POINTS = 1000
WINDOW = 100


class ScalarSeries:
    """Turns rows into scalar events: one for each of the first rows, then one for each window.

    A row has a ``step``, a ``start`` and durations, and may have ``samples`` beside a ``total``.
    """

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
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
        return self._means(take(rows, slice(exact)), 1) + self._means(take(rest, slice(whole)), WINDOW)

    def finish(self) -> list[bytes]:
        """The last window, which is not full."""
        rest, self._waiting = self._waiting, {}
        return self._means(rest, height(rest))

    def _means(self, rows: Table, window: int) -> list[bytes]:
        if not height(rows):
            return []
        groups = {name: column.reshape(-1, window) for name, column in rows.items()}
        steps, starts = groups.pop("step")[:, -1].tolist(), groups.pop("start")[:, -1].tolist()
        samples = groups.pop("samples", None)
        # A phase that ran in some steps only is spread over all of them, so that the means add up.
        points = {
            name: np.where(np.isnan(group).all(axis=1), np.nan, np.nansum(group, axis=1) / window)
            for name, group in groups.items()
        }
        if samples is not None:
            seconds = np.where(np.isnan(samples), 0.0, groups["total"]).sum(axis=1)
            points["samples_per_second"] = np.nansum(samples, axis=1) / np.where(seconds > 0, seconds, np.nan)
        tags = [self._prefix + name for name in points]
        values = np.column_stack(list(points.values())).tolist()
        return [
            events.scalar_record(int(step), start, [(t, v) for t, v in zip(tags, row, strict=True) if v == v])
            for step, start, row in zip(steps, starts, values, strict=True)
        ]

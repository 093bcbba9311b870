"""The device clock of a ``Timeline``: an event at each boundary, read once the device has got there.

The time between two events is what the phase cost on the device. Whatever the timeline does to its rows is
queued behind those events, and done again to a shadow of each row.

The training thread collects the events itself, and only those that are done. So it never waits, and no other
thread asks about an event during a graph capture, which would abort the capture.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from tb_steptime.recording import rows
from tb_steptime.recording.accelerator import Accelerator
from tb_steptime.recording.recorder import Recorder
from tb_steptime.recording.rows import OTHER, Row

Shadow = dict[int, float]
"""Seconds on the device, by the host's place for the phase."""
_LOST = -1
"""In a shadow: part of the row's time has no marks, so the row keeps the host clock alone."""
_MAX_QUEUED = 50_000


class DeviceMarks:
    def __init__(self, device: Accelerator, recorder: Recorder, begun: Iterable[Row]) -> None:
        """``begun`` are the rows that have time in them already."""
        self.device = device
        self._recorder = recorder
        self._queue: deque[tuple[Any, Callable[..., None], tuple[Any, ...]]] = deque()
        self._pool: list[Any] = []
        self._shadows: dict[int, tuple[Row, Shadow]] = {}
        self._stored: dict[float, Shadow] = {}
        """That of the last step of each mode."""
        self._reached: Any = None
        self._pinned = 0.0
        self._has_failed = False
        for row in begun:
            self._shadow(row)[_LOST] = 0.0
        self.skip()

    def event(self) -> Any:
        """An event behind the work queued so far, or None if none can be recorded now."""
        if self._has_failed or self._recorder.is_copy:
            return None
        try:
            if self.device.is_capturing():
                return None
            event = self._pool.pop() if self._pool else self.device.new_event()
            self.device.record(event)
        except Exception as error:
            self._fail(error)
            return None
        return event

    def charge(self, row: Row, place: int) -> None:
        event = self.event()
        self._queue.append((event, self._charge, (event, row, place)))
        if len(self._queue) > _MAX_QUEUED:
            self.collect()

    def skip(self) -> None:
        """The time since the last mark belongs to no row."""
        row: Row = []
        self.charge(row, OTHER)
        self._then(self._take, row)

    def pin(self, row: Row, place: int) -> None:
        self._then(self._pin, row, place)

    def claim(self, row: Row, place: int, into: Row, new_place: int, since_pin: bool) -> None:
        self._then(self._claim, row, place, into, new_place, since_pin)

    def merge(self, row: Row, into: Row) -> None:
        self._then(lambda: _add(self._take(row), self._shadow(into)))

    def reopen(self, row: Row) -> None:
        """``row`` goes on with the last step of its mode."""
        self._then(lambda: _add(self._stored.get(row[rows.MODE], {_LOST: 0.0}), self._shadow(row)))

    def store_step(self, row: Row) -> None:
        self._then(self._store_step, row)
        self.collect()

    def store_gap(self, row: Row, store: Callable[[Row], None]) -> None:
        """The device may still be busy with a step while the host is in a gap. That time must not count twice."""

        def on_device() -> None:
            shadow = self._take(row)
            if _LOST not in shadow:
                row[OTHER:] = [shadow.get(place, rows.UNMEASURED) for place in range(OTHER, len(row))]
            store(row)

        self._then(on_device)

    def sum_later(self, pairs: list[tuple[Any, Any]], use: Callable[[float], None]) -> None:
        """Give ``use`` the seconds within these pairs of events, which came from ``event``."""

        def add_up() -> None:
            if all(event is not None for pair in pairs for event in pair) and not self._has_failed:
                use(sum(max(self.device.seconds(*pair), 0.0) for pair in pairs))

        self._queue.extend((event, _nothing, ()) for pair in pairs for event in pair)
        self._then(add_up)
        self._then(self._pool.extend, [event for pair in pairs for event in pair if event is not None])

    def collect(self, wait: bool = False) -> None:
        queue = self._queue
        if self._recorder.is_copy:
            queue.clear()
        while queue:
            try:
                self._collect_some(wait)
                if len(queue) > _MAX_QUEUED:
                    raise RuntimeError(f"it is more than {_MAX_QUEUED:,} marks behind")
                return
            except Exception as error:
                self._fail(error)

    def _collect_some(self, wait: bool) -> None:
        queue = self._queue
        if not self._has_failed and self.device.is_capturing():
            return
        while queue:
            event = queue[0][0]
            if event is not None and not self._has_failed and not event.query():
                if not wait:
                    return
                self.device.wait_for(event)
            _, action, arguments = queue.popleft()
            action(*arguments)

    def _fail(self, error: Exception) -> None:
        self._has_failed = True
        for _, shadow in self._shadows.values():
            shadow[_LOST] = 0.0
        message = f"The device clock stopped with {error!r}. Later steps have the host clock only."
        self._recorder.warn("device", f"{message} Training goes on.")
        self._recorder.caveat("device", message)

    def _then(self, action: Callable[..., Any], *arguments: Any) -> None:
        self._queue.append((None, action, arguments))

    def _shadow(self, row: Row) -> Shadow:
        return self._shadows.setdefault(id(row), (row, {}))[1]  # Holding the row keeps its id from being used again.

    def _take(self, row: Row) -> Shadow:
        return self._shadows.pop(id(row), (row, {}))[1]

    def _charge(self, event: Any, row: Row, place: int) -> None:
        shadow, reached = self._shadow(row), self._reached
        if event is None or reached is None or self._has_failed:
            shadow[_LOST] = 0.0
            self._reached = event
            return
        # An event on another stream may be done before an earlier one. Then the work before it cost nothing.
        seconds = self.device.seconds(reached, event)
        shadow[place] = shadow.get(place, 0.0) + max(seconds, 0.0) + 0.0
        self._reached, spare = (event, reached) if seconds >= 0 else (reached, event)
        self._pool.append(spare)

    def _pin(self, row: Row, place: int) -> None:
        self._pinned = self._shadow(row).get(place, 0.0)

    def _claim(self, row: Row, place: int, into: Row, new_place: int, since_pin: bool) -> None:
        shadow, kept = self._shadow(row), self._pinned if since_pin else 0.0
        moved = max(shadow.get(place, 0.0) - kept, 0.0)
        shadow[place] = kept
        _add({new_place: moved}, self._shadow(into))

    def _store_step(self, row: Row) -> None:
        layout = self._recorder.layout
        shadow = self._stored[row[rows.MODE]] = self._take(row)
        if _LOST not in shadow:
            seconds = {layout.place(layout.name(place), "device"): own for place, own in shadow.items()}
            row = row + [rows.UNMEASURED] * (layout.width - len(row))
            for place, own in seconds.items():
                row[place] = own
        self._recorder.add_row(row)


def _add(shadow: Shadow, into: Shadow) -> None:
    for place, seconds in shadow.items():
        into[place] = into.get(place, 0.0) + seconds


def _nothing() -> None:
    pass

"""Gives every instant of one thread to exactly one phase of one step, or to a gap between steps."""

from __future__ import annotations

import functools
import math
from typing import TYPE_CHECKING

from tb_steptime.model import MODES, Flag
from tb_steptime.recording import clock, rows
from tb_steptime.recording.rows import EPOCH, FLAGS, NO_STEP, OTHER, READING, START, STEP, UNMEASURED, Row
from tb_steptime.recording.yardstick import Yardstick

if TYPE_CHECKING:
    from tb_steptime.recording.device_marks import DeviceMarks
    from tb_steptime.recording.recorder import Recorder


class Frame:
    """A ``steps()`` loop or a ``step()`` block that is under way. The frames around it are paused."""

    __slots__ = (
        "blank",
        "depth",
        "displaced",
        "is_block",
        "lingers",
        "mode",
        "nests",
        "number",
        "outer_phase",
        "outer_row",
    )

    def __init__(self, blank: Row, is_block: bool) -> None:
        self.blank = blank
        self.mode = int(blank[rows.MODE])
        self.is_block = is_block
        self.lingers = False
        """The block has ended, and the time since is held for the next block like it."""
        self.displaced = False
        """Another loop of the same mode took over."""
        self.nests = False
        """It may run inside any other frame."""
        self.number = math.inf
        """The one that its first step is likely to get."""
        self.outer_row: Row = []
        self.outer_phase = OTHER
        self.depth = 0


class Timeline:
    """The time since ``mark`` belongs to ``row[phase]``. Every change of either is a boundary.

    Python raises KeyboardInterrupt only at calls and jumps. No call stands between adding to a row
    and moving the mark, so Ctrl-C cannot count an instant twice.
    """

    __slots__ = (
        "device",
        "first_steps",
        "frames",
        "gap",
        "has_stepped",
        "mark",
        "pack",
        "parents",
        "phase",
        "pinned",
        "recorder",
        "row",
        "top",
        "yardstick",
    )

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.row = rows.blank(recorder.layout.width)
        self.pack = rows.packer(len(self.row))
        self.phase = OTHER
        self.mark = self.row[START] = clock.now()
        self.parents: list[int] = []
        self.frames: list[Frame] = []
        self.top: Frame | None = None
        self.gap = "start-up"
        self.has_stepped = False
        self.yardstick = Yardstick()
        self.first_steps: dict[float, float] = {}
        self.device: DeviceMarks | None = None
        self.pinned: tuple[Row, int, float] | None = None
        """A step, a phase, and that phase's time at some boundary. What it has gained since may be another's."""

    def place(self, name: str) -> int:
        """The place of a phase, for which every row in use then has room."""
        place = self.recorder.layout.place(name)
        for row in (self.row, *(row for frame in self.frames for row in (frame.blank, frame.outer_row))):
            row += [UNMEASURED] * (place + 1 - len(row))
        self.pack = rows.packer(len(self.row))
        return place

    def flag_compiling(self) -> None:
        """That is warm-up in the first step of a mode on this thread, and a retrace in any other."""
        row, number = self.row, self.row[STEP]
        if number == NO_STEP:  # It is still waiting for its batch.
            number = self.top.number if self.top is not None and int(row[FLAGS]) & Flag.FIRST else math.inf
        self.flag(Flag.WARMUP if number <= self.first_steps.get(row[rows.MODE], math.inf) else Flag.RETRACE)

    def charge(self) -> float:
        now = clock.now()
        self.row[self.phase] += now - self.mark
        self.mark = now
        if self.device is not None:
            self.device.charge(self.row, self.phase)
        return now

    def switch(self, place: int) -> int:
        """Go on in another phase, and return the one before."""
        self.charge()
        before, self.phase = self.phase, place
        return before

    def claim(self, place: int, new_place: int) -> None:
        """Move the time of ``place`` since the pin to ``new_place``. With no pin in this step, all of ``other``."""
        row, pinned, self.pinned = self.row, self.pinned, None
        if pinned is None or pinned[0] is not row:
            if place == OTHER:
                self.rename(place, new_place)
        elif pinned[1] == place:
            row[place], row[new_place] = pinned[2], row[new_place] + (row[place] - pinned[2])
            if self.device is not None:
                self.device.claim(row, place, row, new_place, since_pin=True)

    def trim(self) -> None:
        """The step turns out to have ended with its last work. What followed the pin goes to what lies around it."""
        self.charge()
        row, pinned, self.pinned = self.row, self.pinned, None
        if self.top is not None and pinned is not None and pinned[0] is row and pinned[1] == OTHER:
            self.top.outer_row[OTHER] += row[OTHER] - pinned[2]
            row[OTHER] = pinned[2]
            if self.device is not None:
                self.device.claim(row, OTHER, self.top.outer_row, OTHER, since_pin=True)

    def rename(self, place: int, new_place: int) -> None:
        """Move all the time that ``place`` has in this step."""
        row = self.row
        row[place], row[new_place] = 0.0 if place == OTHER else UNMEASURED, row[new_place] + row[place]
        if self.device is not None:
            self.device.claim(row, place, row, new_place, since_pin=False)

    def flag(self, flag: int) -> None:
        self.row[FLAGS] = int(self.row[FLAGS]) | flag

    def end_step(self, frame: Frame) -> None:
        """The boundary after a step of ``frame``."""
        self.row[READING] = self.yardstick.read(self.mark)
        self.charge()
        self.unwind_to(frame)

    def begin_row(self, frame: Frame) -> Row:
        """Start the frame's next step at the last boundary, and return the step that ended there."""
        done, self.row = self.row, frame.blank.copy()
        self.row[START] = self.mark
        return done

    def store(self, row: Row) -> None:
        if self.device is None:
            self.recorder.add_row(row)
        else:
            self.device.store_step(row)

    def push(self, frame: Frame, number: float) -> None:
        """Start gathering a step for ``frame``, which is likely to get this ``number``."""
        frame.number = number
        if not frame.nests:
            self.first_steps.setdefault(frame.mode, number)
        self.charge()
        self._make_way(frame)
        if not self.frames:
            self._store_gap()
        self.gap, self.has_stepped = "between loops", True
        frame.blank += [UNMEASURED] * (len(self.row) - len(frame.blank))
        frame.outer_row = self.row
        self.row = frame.blank.copy()
        self.row[START] = self.mark
        self.frames.append(frame)
        self.top = frame
        self.suspend_phase(frame)

    def suspend_phase(self, frame: Frame) -> None:
        frame.outer_phase, frame.depth = self.phase, len(self.parents)
        self.phase = OTHER

    def resume_phase(self, frame: Frame) -> None:
        if frame.depth == len(self.parents):  # Otherwise that phase has ended meanwhile.
            self.phase = frame.outer_phase

    def unwind_to(self, frame: Frame) -> None:
        """End whatever began inside ``frame``. The caller has charged the time so far."""
        while self.top is not frame:
            self.pop()

    def pop(self, flags: int = 0) -> None:
        """End the innermost frame. Time that belongs to no step of it goes to what lies around it."""
        frame = self.frames.pop()
        self.top = self.frames[-1] if self.frames else None
        row, self.row = self.row, frame.outer_row
        if not frame.lingers:
            self.resume_phase(frame)
        if row[STEP] != NO_STEP:
            row[FLAGS] += flags
            self.store(row)
        else:
            for place in range(OTHER, len(row)):
                self.row[place] += row[place]
            if self.device is not None:
                self.device.merge(row, self.row)
        if not self.frames:
            self.row[START] = self.mark if row[STEP] != NO_STEP else row[START]
            self.row[EPOCH] = row[EPOCH]

    def finish(self) -> None:
        self.charge()
        while self.frames:
            self.pop(Flag.PARTIAL)
        if self.has_stepped:
            self.gap = "after the last step"
            self._store_gap()
        if self.device is not None:
            self.device.collect(wait=True)

    def _make_way(self, new: Frame) -> None:
        if self.top is not None and self.top.lingers:
            self.pop()
        for frame in self.frames:
            if frame.mode != new.mode or new.nests or frame.nests:
                continue
            if frame.is_block or new.is_block:
                inner, outer = ("step()" if each.is_block else "steps()" for each in (new, frame))
                raise RuntimeError(
                    f"{inner} began inside a {MODES[new.mode]} step of {outer}. Steps of one mode cannot nest: "
                    "use phase() for part of a step, or another mode for an inner loop."
                )
            # Most likely the earlier loop was left by break, and a variable still holds its iterator.
            self.unwind_to(frame)
            self.pop(Flag.PARTIAL)
            frame.displaced = True
            return

    def _store_gap(self) -> None:
        row, self.row = self.row, rows.blank(len(self.row))
        if self.device is None:
            self._add_gap(self.gap, row)
        else:
            self.device.store_gap(row, functools.partial(self._add_gap, self.gap))

    def _add_gap(self, gap: str, row: Row) -> None:
        for (_, name), seconds in zip(self.recorder.layout.keys, row[OTHER:], strict=False):
            if rows.is_measured(seconds):
                self.recorder.add_span("gap", gap if name == "other" else name, row[START], seconds, row[EPOCH])

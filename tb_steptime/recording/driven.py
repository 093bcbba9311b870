"""A loop on a ``Timeline`` whose boundaries come from a framework's hooks."""

import math

from tb_steptime.model import Flag
from tb_steptime.recording import rows
from tb_steptime.recording.rows import DATA, FLAGS, MODE, NO_STEP, OTHER, SAMPLES, STEP
from tb_steptime.recording.session import Session
from tb_steptime.recording.timeline import Frame


class DrivenLoop:
    """It opens at once. Time that ends up in no numbered step goes to what lies around the loop."""

    def __init__(self, session: Session, mode: int, epoch: float = math.nan, *, nests: bool = False) -> None:
        """With ``nests``, it may run inside any other loop, and each step's mode is given with its number."""
        self._numbers = session.next_steps
        self.timeline = timeline = session.stepping_timeline()
        self.frame = Frame(rows.blank(len(timeline.row), mode, epoch), is_block=False)
        self.frame.nests = nests
        timeline.push(self.frame, self._numbers[mode])
        timeline.row[FLAGS] += Flag.FIRST

    @property
    def is_open(self) -> bool:
        return self.frame in self.timeline.frames

    @property
    def has_step(self) -> bool:
        return self.timeline.row[STEP] != NO_STEP

    def next(self, phase: int = DATA) -> None:
        """The boundary before a step, unless the step under way has no number yet."""
        timeline = self.timeline
        timeline.end_step(self.frame)
        if self.has_step:
            timeline.store(timeline.begin_row(self.frame))
        timeline.phase = phase

    def number(self, samples: float = math.nan, mode: int | None = None) -> None:
        """The time since the boundary is a step."""
        row = self.timeline.row
        if mode is not None:
            row[MODE] = mode
        index = int(row[MODE])
        row[STEP] = self._numbers[index]
        self._numbers[index] += 1.0
        if samples == samples:
            row[SAMPLES] = samples
        self.timeline.first_steps.setdefault(index, row[STEP])

    def got_batch(self, samples: float) -> None:
        """A step's work begins. If no request for its batch was seen, this is the boundary too."""
        if self.has_step:
            self.next(OTHER)
        else:
            self.timeline.switch(OTHER)
        self.number(samples)

    def close(self, flags: int = 0) -> None:
        if self.is_open:
            self.timeline.charge()
            self.timeline.unwind_to(self.frame)
            self.timeline.pop(flags)

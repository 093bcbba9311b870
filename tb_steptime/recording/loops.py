"""What ``writer.steps()`` and ``writer.step()`` return: the boundaries of steps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from tb_steptime.model import MODES, Flag
from tb_steptime.recording import checks, clock, rows
from tb_steptime.recording.rows import DATA, EPOCH, FLAGS, NO_STEP, OTHER, READING, SAMPLES, START, STEP, Row
from tb_steptime.recording.session import Session
from tb_steptime.recording.timeline import Frame, Timeline

T = TypeVar("T")


class Steps(Generic[T]):
    """An iterable whose passes are timed. It can be looped over as often as the one that it wraps."""

    def __init__(
        self, session: Session, owner: object, iterable: Iterable[T], blank: Row, count: Callable[[T], Any] | None
    ) -> None:
        self._session, self._iterable, self._blank, self._count = session, iterable, blank, count
        self._owner = owner  # Keeps the writer from being collected, and so closed, in mid-loop.
        self._begun: Loop[T] | None = None
        self._loop: type[Loop[T]] = Loop

    def __iter__(self) -> Iterator[T]:
        begun, self._begun = self._begun, None
        return begun if begun is not None and not begun.finished else self._loop(self)

    def __next__(self) -> T:
        """For users who call ``next`` on the result of ``steps()``, as they would on a generator."""
        if self._begun is None:
            self._begun = self._loop(self)
        return next(self._begun)

    def __getattr__(self, name: str) -> Any:
        """``dataset``, ``sampler``, ``set_postfix`` and the like are those of the wrapped iterable."""
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._iterable, name)


class SizedSteps(Steps[T]):
    """A class of its own, because tqdm and others take the mere presence of ``__len__`` as a promise."""

    def __len__(self) -> int:
        return len(self._iterable)  # type: ignore[arg-type]


class Loop(Generic[T]):
    """One pass. A step runs from one request for a batch to the next.

    This is not a generator: that would keep the last batch alive, and would be dead after a loader
    raised once.
    """

    __slots__ = ("_count", "_fetch", "_frame", "_iterable", "_numbers", "_owner", "_session", "_timeline", "finished")

    def __init__(self, steps: Steps[T]) -> None:
        self._timeline: Timeline | None = None
        self._session, self._owner, self._count = steps._session, steps._owner, steps._count
        self._numbers = steps._session.next_steps
        self._iterable = steps._iterable
        self._fetch: Callable[[], T] = _not_begun
        self._frame = Frame(steps._blank.copy(), is_block=False)
        self.finished = False

    def __iter__(self) -> Loop[T]:
        return self

    def __next__(self) -> T:
        timeline, frame = self._timeline, self._frame
        if timeline is not None and timeline.top is frame:
            done: Row | None = timeline.row
            assert done is not None
            if timeline.mark >= timeline.yardstick.due:
                done[READING] = timeline.yardstick.read(timeline.mark)
            row = frame.blank.copy()
            now = clock.now()
            done[timeline.phase] += now - timeline.mark
            timeline.mark = row[START] = now
            timeline.row = row
            place, timeline.phase = timeline.phase, DATA
            if timeline.device is None:
                recorder = timeline.recorder
                waiting = recorder.waiting
                waiting.append(timeline.pack(*done))
                if len(waiting) > recorder.limit:
                    recorder.crowded()
            else:
                timeline.device.charge(done, place)
                timeline.device.store_step(done)
        else:
            timeline, done = self._resume(), None
            if timeline.row[STEP] != NO_STEP:
                return self.__next__()
            row = timeline.row
        try:
            if self._fetch is _not_begun:
                # iter() is part of the wait: this is where a DataLoader starts its workers.
                row[FLAGS] += Flag.FIRST
                self._fetch = iter(self._iterable).__next__
            batch = self._fetch()
        except BaseException as error:
            self._fetch_failed(timeline, done if isinstance(error, StopIteration) else None)
            self.finished = isinstance(error, StopIteration)
            raise
        now = clock.now()
        timeline.row[timeline.phase] += now - timeline.mark
        timeline.mark = now
        place, timeline.phase = timeline.phase, OTHER
        if timeline.device is not None:
            timeline.device.charge(timeline.row, place)
        numbers, mode = self._numbers, frame.mode
        row[STEP] = number = numbers[mode]
        numbers[mode] = number + 1.0
        if self._count is not None:
            row[SAMPLES] = checks.optional_count(self._count(batch), "the result of samples(batch)")
        elif self._session.batch_size is not None and row[SAMPLES] != row[SAMPLES]:
            row[SAMPLES] = self._session.batch_size(batch)
        return batch

    def _resume(self) -> Timeline:
        """Put this loop on top: at its start, or after something else ran inside its step."""
        if self.finished:
            raise StopIteration
        self._session.require_open("a loop over steps()")
        frame = self._frame
        if frame.displaced:
            raise RuntimeError(
                f"two loops over steps() in {MODES[frame.mode]} mode are running at once. Wrap one iterable only, "
                "such as steps(zip(a, b)), and time any other with phase('data')."
            )
        timeline = self._timeline
        if timeline is not None and frame in timeline.frames:
            timeline.charge()
            timeline.unwind_to(frame)
        else:
            timeline = self._timeline = self._session.stepping_timeline()
            timeline.push(frame, self._numbers[frame.mode])
            timeline.phase = DATA
        return timeline

    def _fetch_failed(self, timeline: Timeline, last: Row | None) -> None:
        """The wait for a batch that never came goes to the last step, if the loader simply ended."""
        if self._frame not in timeline.frames:
            return
        timeline.charge()
        timeline.unwind_to(self._frame)
        if last is not None:
            row = timeline.row
            row[:OTHER] = last[:OTHER]
            for place in range(OTHER, len(last)):
                row[place] += last[place]
            if timeline.device is not None:
                timeline.device.reopen(row)
        timeline.pop(Flag.AMENDS)

    def __del__(self) -> None:
        """``break`` and exceptions release the iterator at once, which ends the step."""
        timeline = self._timeline
        if timeline is not None and self._frame in timeline.frames and not timeline.recorder.is_copy:
            timeline.charge()
            timeline.unwind_to(self._frame)
            timeline.pop(Flag.PARTIAL)


def _not_begun() -> Any:
    raise AssertionError("the loop has no iterator yet")


class StepBlock:
    """One step. The time since the last block of the same mode and epoch is part of it."""

    __slots__ = ("_epoch", "_frame", "_mode", "_owner", "_samples", "_session", "_timeline")

    def __init__(self, session: Session, owner: object, mode: int, epoch: float, samples: float) -> None:
        self._session, self._owner = session, owner
        self._mode, self._epoch, self._samples = mode, epoch, samples

    def __enter__(self) -> None:
        timeline = self._timeline = self._session.stepping_timeline()
        frame, mode, epoch = timeline.top, self._mode, self._epoch
        if frame is not None and frame.lingers and frame.mode == mode and _same(frame.blank[EPOCH], epoch):
            timeline.charge()
            timeline.suspend_phase(frame)
            frame.lingers = False
        else:
            frame = Frame(rows.blank(len(timeline.row), mode, epoch), is_block=True)
            timeline.push(frame, self._session.next_steps[mode])
        self._frame = frame
        row, numbers = timeline.row, self._session.next_steps
        row[STEP] = number = numbers[mode]
        numbers[mode] = number + 1.0
        row[SAMPLES] = self._samples

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        timeline, frame = self._timeline, self._frame
        if frame not in timeline.frames:  # close() has ended it.
            return
        timeline.end_step(frame)
        done = timeline.begin_row(frame)
        timeline.resume_phase(frame)
        frame.lingers = True
        if kind is not None:
            done[FLAGS] += Flag.PARTIAL
        timeline.store(done)


def _same(a: float, b: float) -> bool:
    return a == b or (a != a and b != b)

"""Loops and blocks that also start and stop a profiler. The plain ones pay nothing for that."""

from collections.abc import Callable
from typing import TypeVar

from tb_steptime.model import Flag
from tb_steptime.recording import clock
from tb_steptime.recording.loops import Loop, StepBlock
from tb_steptime.recording.rows import EPOCH
from tb_steptime.recording.session import Session

T = TypeVar("T")


def _aside(session: Session, action: Callable[[], None]) -> None:
    """The time to start or stop a profiler is a gap, and no part of any step."""
    timeline = session.timeline()
    began = timeline.charge()
    action()
    timeline.mark = clock.now()
    if timeline.device is not None:
        timeline.device.skip()
    session.recorder.add_span("gap", "profiler", began, timeline.mark - began, timeline.row[EPOCH])


def _begin(session: Session) -> None:
    capture, number = session.capture, int(session.next_steps[0])
    if capture.is_on or capture.schedule.wants(number):
        _aside(session, lambda: capture.begin_step(number))


def _flag(session: Session) -> None:
    if session.capture.is_on:
        session.timeline().flag(Flag.PROFILED)


def _stop(session: Session) -> None:
    if session.capture.is_on:
        _aside(session, lambda: session.capture.stop(until=int(session.next_steps[0])))


class ProfiledLoop(Loop[T]):
    __slots__ = ()

    def __next__(self) -> T:
        session = self._session
        if self.finished or session.closed_by_user:
            return super().__next__()
        _begin(session)
        try:
            with session.capture.span("data"):
                batch = super().__next__()
        except BaseException:
            _stop(session)
            raise
        _flag(session)
        return batch

    def __del__(self) -> None:
        if self._timeline is not None and self._frame in self._timeline.frames:
            super().__del__()
            _stop(self._session)


class ProfiledBlock(StepBlock):
    __slots__ = ()

    def __enter__(self) -> None:
        _begin(self._session)
        super().__enter__()
        _flag(self._session)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        super().__exit__(kind, error, traceback)
        following = int(self._session.next_steps[0])
        if kind is not None or not self._session.capture.schedule.in_range(following, following):
            _stop(self._session)

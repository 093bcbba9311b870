"""Loops and blocks that also start and stop a profiler. They are separate so that unprofiled loops pay nothing."""

from typing import TypeVar

from tb_steptime.model import Flag
from tb_steptime.recording.loops import StepBlock, StepIterator
from tb_steptime.recording.session import Session
from tb_steptime.recording.stream import TRAIN

T = TypeVar("T")


def _begin(session: Session) -> None:
    capture, number = session.capture, session.numbers.next[TRAIN]
    if capture.is_on or capture.schedule.wants(number):
        with session.stream().aside("profiler"):
            capture.begin_step(number)


def _flag(session: Session) -> None:
    if session.capture.is_on:
        session.stream().flag(Flag.PROFILED)


def _stop(session: Session) -> None:
    if session.capture.is_on:
        with session.stream().aside("profiler"):
            session.capture.stop(session.numbers.next[TRAIN])


class ProfiledIterator(StepIterator[T]):
    def __next__(self) -> T:
        session = self._options.session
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
        if self._loop is not None and self._loop.is_open:
            super().__del__()
            _stop(self._options.session)


class ProfiledBlock(StepBlock):
    def __enter__(self) -> None:
        _begin(self._options.session)
        super().__enter__()
        _flag(self._options.session)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        super().__exit__(kind, error, traceback)
        session = self._options.session
        following = session.numbers.next[TRAIN]
        if kind is not None or not session.capture.schedule.in_range(following, following):
            _stop(session)

"""Under ``steptime run``, decides which time and which run belong to a call such as ``fit`` or ``train``."""

from __future__ import annotations

import contextlib
import functools
import threading
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from tb_steptime.integrations.script import Script
from tb_steptime.integrations.trained_models import TrainedModels, Weights
from tb_steptime.model import START_UP, STEPS_FOUND_BY
from tb_steptime.recording import clock, marks
from tb_steptime.recording.assembly.thread import FLUSH_SECONDS
from tb_steptime.recording.session import Session

T = TypeVar("T")

_AT_ONCE = "The script trained several models at once, on different threads. Their steps share this run."


class _Shared:
    """The state that all such calls in one process share."""

    def __init__(self) -> None:
        self.models = TrainedModels()
        self.of_run: defaultdict[int, dict[object, Any]] = defaultdict(dict)
        self.training: set[FrameworkCall] = set()
        self.threads: set[int] = set()
        """The threads that are inside such a call."""
        self.lock = threading.Lock()


@functools.cache
def _shared(session: Session) -> _Shared:
    return _Shared()


def may_begin(script: Script) -> bool:
    """Whether to record a call.

    False in a process that is not recorded, and inside another call (from a callback, say).
    """
    return script.is_recorded and threading.get_ident() not in _shared(script.session).threads


class FrameworkCall:
    """One recorded call. Until ``close``, its time goes to ``stream``, and the script's own recorder leaves it out.

    Args:
        found_by: Completes the sentence "Steps were found ...".
        trains: Whether the call trains. If not, it begins no run, and may be part of one of the script's own loops.
    """

    def __init__(self, script: Script, found_by: str, *, trains: bool) -> None:
        self.script, self._found_by, self._trains = script, found_by, trains
        self._shared = _shared(script.session)
        with contextlib.ExitStack() as undo:
            undo.enter_context(script.in_framework(ends_loops=trains))
            self.session = session = script.session
            self.stream = undo.enter_context(session.lent_thread())
            self._began = self.stream.last_lap  # By now the assembler has processed all earlier steps.
            # The call is not on the main thread.
            if not script.recorder.has_begun and session.close not in script.closers:
                script.closers.append(session.close)
                session.close_with_child_process(session.close)
            session.steps_begin()
            undo.callback(self._end_stream)
            self._shared.threads.add(threading.get_ident())
            undo.callback(self._shared.threads.discard, threading.get_ident())
            self._undo = undo.pop_all()

    def choose_run(self, model: object, weights: Callable[[Any], Weights]) -> None:
        """Choose the run for training ``model``: the run in which it has trained before, or else a new one."""
        session, shared, found = self.session, self._shared, weights(model)
        if threading.current_thread() is threading.main_thread():
            self.script.recorder.note_trained(model)
        else:
            session.assemble_now()  # So that the main thread's earlier steps are numbered in the current run.
        with shared.lock:
            run = shared.models.run_of(model, found)
            if shared.training and run != session.run:
                session.flusher.caveat("models at once", _AT_ONCE, lasts=False)
            elif run is not None:
                session.return_to_run(run, self._began)
            elif session.has_trained and (model in shared.models or not self.script.recorder.has_trained(model)):
                session.begin_next_run(self._began)
            shared.training.add(self)
            shared.models.add(model, found, session.run)
        self._undo.callback(shared.training.discard, self)
        self._undo.callback(lambda: shared.models.add(model, {**weights(model), **found}, session.run))

    @property
    def first_gap(self) -> str:
        """The name of the time before the call's first step."""
        return "between loops" if self._follows_steps else START_UP

    @property
    def _follows_steps(self) -> bool:
        """Whether any step came before this call. The steps of an enclosing loop may not have their numbers yet."""
        return any(self.session.numbers.next) or (not self._trains and self.script.recorder.step_count > 0)

    def of_run(self, key: object, make: Callable[[], T]) -> T:
        """The current run's value for ``key``, which ``make`` creates on first use."""
        values = self._shared.of_run[self.session.run]
        if key not in values:
            values[key] = make()
        value: T = values[key]
        return value

    def describe(self, facts: Mapping[str, Any]) -> None:
        """Add facts to the run's setting.

        The setting describes the training, so a later evaluation does not change it.
        """
        session = self.session
        if self._trains and not session.has_trained:
            session.record_setting()  # The framework may only now have joined its job, or taken its device.
            session.record_place()
        if self._trains or not self._follows_steps:
            session.flusher.set_setting({STEPS_FOUND_BY: self._found_by, **facts}, lasts=False)

    def count_steps(self, count: int) -> None:
        """Count ``count`` more finished training steps."""
        if self.script.flags.steps is not None:
            self.script.trained += count
        if self.script.on_passes is not None:
            self.script.on_passes(count)

    def is_enough(self, more: int = 0) -> bool:
        """Whether ``--steps`` is reached after ``more`` further steps.

        If so, the caller closes this call and stops the script.
        """
        limit = self.script.flags.steps
        return limit is not None and self.script.trained + more >= limit

    def close(self) -> None:
        self._undo.close()

    def _end_stream(self) -> None:
        """End the stream with an ordinary gap, because it is not known here whether the script has more steps."""
        stream = self.stream
        while stream.top is not None:
            stream.top.close(is_partial=True)
        stream.add((marks.GAP, now := clock.now()))
        stream.finish(at=now)
        # Flush only after long calls: a script may call fit() or predict() in each of its own steps.
        if now - self._began > FLUSH_SECONDS:
            self.session.flush(wait=not self.session.flusher.is_remote)

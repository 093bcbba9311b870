"""Finds out what a script does between two calls into its framework: the loss, other work, or loading a batch.

::

    out = model(x)
    x = get_batch()          # returned the model's input before, so it is `data`
    env.step(action)         # autograd recorded nothing, so it is `other`
    loss = criterion(out)    # autograd recorded operations, so it is `forward`
    loss.backward()

The code between two framework calls is a *stretch*, and a function that returns batches is a *source*.

A ``sys.setprofile`` hook sees the calls that the loop's own functions make. The hook is off inside each of those calls,
so the script runs at full speed there. A stretch is watched a few times, and after that only if it held a source or
other work. Nothing is watched while a debugger, a coverage tool or a profiler is active.
"""

from __future__ import annotations

import inspect
import math
import sys
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

from tb_steptime.recording import batches, clock, marks
from tb_steptime.recording.device.event_clock import EventClock
from tb_steptime.recording.marks import LOSS, NOTABLE_SECONDS, SIDE, Kind
from tb_steptime.recording.stream import Stream

_ENTER_DATA, _LEAVE_DATA = marks.code(Kind.ENTER, "data"), marks.code(Kind.LEAVE, "data")
_RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
_NOT_THE_LOOP = {"tb_steptime", "torch", "jax", "flax", "optax", "tensorflow", "keras", "tf_keras"}
_INFERENCE = frozenset(marks.MODEL_CALLS) - {marks.MODEL}
_LOOKS = 4
"""How often a stretch is watched before it counts as known."""
_LOOK_AGAIN = 256
_MAX_MISSES = 32
_DEVICE_LAG_PASSES = 32
_MAX_PIECES, _MAX_EVENTS = 128, 4096
_MAX_POSITION = 64
"""Later model calls of a pass share one stretch."""
_PLAIN = (marks.MODEL, False, 0)
"""The key of the stretch after a pass's first model call in training mode."""
_EVENT_SECONDS = 4e-6
"""What one call of the hook costs the script, with the processor's caches cold."""
_PASSES_TO_JUDGE_COST = 16


@dataclass(slots=True)
class _Stretch:
    """What is known of the code that runs after one kind of framework call, up to the next call.

    Each model call of a pass has its own, because the loss follows only some of them.
    """

    looks_left: int = _LOOKS
    has_source: bool = False
    misses: int = 0
    """How many times in a row the stretch ran without calling its source of batches."""
    unwatched: int = 0
    recent: deque[float] = field(default_factory=lambda: deque(maxlen=_LOOKS))
    usual: float = math.inf

    @property
    def longest(self) -> float:
        """The longest normal duration. If the stretch takes longer, it held other work."""
        return 1.5 * self.usual + NOTABLE_SECONDS


class _Hidden:
    """Turns the profile hook on again when a call returns, by being freed with the frame whose ``f_trace`` it is."""

    __slots__ = ("is_visible", "turn", "watch")

    def __init__(self, watch: BetweenCalls, is_visible: bool) -> None:
        self.watch, self.turn, self.is_visible = watch, watch.turn, is_visible

    def __call__(self, *_: object) -> None:
        """Do nothing. A tracer that starts inside the call will use this object as the frame's trace function."""

    def __del__(self) -> None:
        if self.watch.turn == self.turn:
            self.watch.resume(self.is_visible)


class BetweenCalls:
    """Call ``before`` and ``after`` around the marks of each outermost model call, backward pass and update."""

    def __init__(self, stream: Stream) -> None:
        self.seeks_data = False
        """True if no loader feeds the current step, so its source of batches must be found."""
        self.training_size = math.nan
        self.turn = 0
        """Incremented whenever a watch ends, so that a ``_Hidden`` from an earlier watch does nothing."""
        self._stream, self._thread = stream, threading.get_ident()
        self._hook = self._on_event
        self._stretches: dict[tuple[str, bool, int], _Stretch] = {}
        """By the call, whether it is an RL agent's action, and the call's position in its pass."""
        self._position = 0
        """How many model calls of this pass have recorded a graph."""
        self._stretch: _Stretch | None = None
        self._callers: dict[int, CodeType] = {}
        """The functions that make up the loop, which are those that have called the framework. Keyed by ``id``."""
        self._sources: dict[int, CodeType] = {}
        self._returned: list[tuple[CodeType, _Stretch, list[batches.Shape]]] = []
        self._count_operations: Callable[[], int] | None = None
        self._is_on = self._is_probing = self._is_in_source = self._is_in_builtin = self._is_acting = False
        self._has_graph = self._saw_model = self._is_functional = False
        self._callee = self._operations = self._events = self._pieces = self._passes = 0
        self._began = self._piece_began = self._side_seconds = 0.0
        self._source_began = self._device_work_at = -math.inf
        self._warm_since, self._source_seconds, self._source_events = 0.0, 0.0, 0

    def before(self, call: str, batch: Any = None, size: float = math.nan) -> None:
        if (stretch := self._stretch) is not None:
            (self._end_watched if self._is_on else self._end_unwatched)(stretch)
            self._stretch = None
        if call in _INFERENCE:
            self._is_acting = marks.is_acting(call, size, self.training_size)
        else:
            self._is_acting = False
            self.training_size = size if size == size else self.training_size
        if self._returned and batch is not None:
            self._find_sources(batch)

    def after(self, call: str, count_operations: Callable[[], int] | None = None) -> None:
        """``count_operations`` tells how many operations have been recorded for the backward pass so far."""
        position = self._position
        if call in marks.MODEL_CALLS:
            if call in (marks.MODEL, marks.MODEL_IN_EVAL):
                self._has_graph, self._position = True, min(position + 1, _MAX_POSITION)
            self._saw_model |= self._has_graph
        else:
            position = self._position = 0
            if call != "update":
                self._is_functional, self._saw_model = not self._saw_model, False
                self._passes += 1
                if self._passes == _LOOKS:
                    self._warm_since, self._source_seconds, self._source_events = clock.now(), 0.0, 0
                elif self._sources and self._passes % _PASSES_TO_JUDGE_COST == 0:
                    self._judge_cost()
            self._has_graph = False
        self._count_operations = count_operations if self._has_graph or self._is_functional else None
        if self._count_operations is None and not self.seeks_data:
            return
        kind = (call, self._is_acting, position)
        stretch = self._stretch = self._stretches.get(kind) or self._stretches.setdefault(kind, _Stretch())
        if self._count_operations is not None and isinstance(device := self._stream.device, EventClock):
            if device.has_side_work:  # The host only queued that work, and learns its duration a step or more later.
                device.has_side_work, self._device_work_at = False, self._passes
            if self._passes - self._device_work_at <= _DEVICE_LAG_PASSES:
                stretch.looks_left = _LOOKS
        if stretch.looks_left or (self.seeks_data and (stretch.has_source or self._passes < _LOOKS)):
            self._watch(stretch)
        else:
            self._began = clock.now()

    def leave_to_skip(self) -> tuple[int, float]:
        """How many further passes may skip ``before`` and ``after``, and how long their loss may take.

        Ask after a backward pass. This applies to passes with one model call in training mode, and to the updates
        between them.
        """
        stretch = self._stretches.get(_PLAIN)
        if stretch is None or stretch.looks_left or self._stretch is not None or self._sources or self._returned:
            return 0, 0.0
        return _LOOK_AGAIN - 1 - stretch.unwatched, stretch.longest

    def skipped(self, passes: int, model_returned_at: float | None) -> None:
        """Account for skipped passes.

        ``model_returned_at`` is given if the current pass turned out not to be skippable.
        """
        self._passes += passes
        self._stretches[_PLAIN].unwatched += passes
        if model_returned_at is not None and not self._is_on:
            self._began = model_returned_at

    def stop(self) -> None:
        """Discard the current stretch. A loop or the recording ends in it, so it is not typical."""
        if self._is_on:
            self._stop_watching()
        self._stretch, self._position = None, 0

    def resume(self, was_visible: bool) -> None:
        if threading.get_ident() == self._thread and sys.getprofile() is None:
            if was_visible:
                self._end_call()
            sys.setprofile(self._hook)

    def _watch(self, stretch: _Stretch) -> None:
        self._is_on, self._is_probing = True, self.seeks_data and (self._is_new(stretch) or self._passes < _LOOKS)
        self._events = self._pieces = self._callee = 0
        self._side_seconds, self._is_in_builtin = 0.0, False
        if not stretch.recent or stretch.looks_left == _LOOKS - 1:
            self._learn_callers()
        if self._count_operations is not None:
            self._operations = self._count_operations()
        self._began = self._piece_began = clock.now()
        if sys.getprofile() is None and sys.gettrace() is None:
            sys.setprofile(self._hook)

    def _stop_watching(self) -> None:
        self._is_on = False
        self.turn += 1
        if sys.getprofile() is self._hook:
            sys.setprofile(None)
        self._end_call()
        if sys.version_info < (3, 11) and self._events:
            self._drop_copies_of_locals()

    def _drop_copies_of_locals(self) -> None:
        """Python 3.10 copies a function's locals for each call of the hook.

        Clear the copies, which keep tensors alive.
        """
        frame: FrameType | None = sys._getframe()
        while frame is not None:
            if id(frame.f_code) in self._callers and frame.f_code.co_flags & inspect.CO_OPTIMIZED:
                frame.f_locals.clear()
            frame = frame.f_back

    def _is_new(self, stretch: _Stretch) -> bool:
        """Whether the stretch is still being learnt.

        One that is always watched for its side work keeps all its looks.
        """
        return 0 < stretch.looks_left < _LOOKS or len(stretch.recent) < _LOOKS

    def _end_watched(self, stretch: _Stretch) -> None:
        self._stop_watching()
        stretch.recent.append(clock.now() - self._began)
        stretch.usual, stretch.unwatched = sorted(stretch.recent)[len(stretch.recent) // 2], 0
        if len(stretch.recent) == 1 or stretch.looks_left == _LOOKS - 1:
            self._learn_callers()
        has_side_work = self._side_seconds > NOTABLE_SECONDS + _EVENT_SECONDS * self._events
        stretch.looks_left = _LOOKS if has_side_work else max(stretch.looks_left - 1, 0)
        if stretch.recent[-1] > stretch.longest:  # Passes of two kinds take turns, as in a GAN. Learn the longer.
            stretch.looks_left = max(stretch.looks_left, _LOOKS - 1)
        if stretch.has_source:
            self._source_events += self._events
            stretch.misses = 0 if self._source_began >= self._began else stretch.misses + 1
            if stretch.misses == _MAX_MISSES:
                stretch.has_source, stretch.misses, stretch.looks_left = False, 0, _LOOKS - 1
            elif stretch.misses == 1 and self._learn_callers():  # Another function has taken over the loop.
                stretch.looks_left = _LOOKS - 1

    def _end_unwatched(self, stretch: _Stretch) -> None:
        now = clock.now()
        stretch.unwatched += 1
        if now - self._began > stretch.longest:
            stretch.looks_left = _LOOKS - 1
            if self._count_operations is not None:  # We cannot tell what took the extra time.
                self._stream.add((LOSS, self._began + stretch.usual))
                self._stream.add((SIDE, now))
        elif stretch.unwatched >= _LOOK_AGAIN:
            stretch.looks_left = 1

    def _on_event(self, frame: FrameType, event: str, value: Any) -> None:
        self._events += 1
        if not self._is_on or self._events > _MAX_EVENTS:
            sys.setprofile(None)
        elif id(code := frame.f_code) in self._callers:
            if event[0] == "c" and event != "call":
                self._end_piece()
            self._is_in_builtin = event == "c_call"
        elif event == "call":
            is_visible = (caller := frame.f_back) is not None and id(caller.f_code) in self._callers
            if is_visible := is_visible and not self._is_in_operation():
                self._begin_call(code)
            if code.co_flags & _RESUMABLE or (is_visible and self._is_probing):
                self._callee = id(frame) if is_visible else self._callee
            else:
                frame.f_trace = _Hidden(self, is_visible)
                sys.setprofile(None)
        elif event == "return" and id(frame) == self._callee:
            self._callee, operations = 0, self._operations
            self._end_call()
            may_load = self._is_probing and self._operations == operations  # A part of the loss loads nothing.
            if may_load and self._stretch is not None and (shapes := batches.shapes(value)):
                self._returned = [*self._returned[-_MAX_PIECES:], (code, self._stretch, shapes)]

    def _is_in_operation(self) -> bool:
        """Whether a built-in has recorded an operation and is now calling Python for it, as ``Function.apply`` does."""
        count = self._count_operations
        return self._is_in_builtin and count is not None and count() != self._operations

    def _begin_call(self, code: CodeType) -> None:
        self._end_piece()
        if id(code) in self._sources and self.seeks_data and not self._is_in_source:
            self._is_in_source, self._source_began = True, clock.now()
            self._stream.add((_ENTER_DATA, self._source_began))

    def _end_call(self) -> None:
        if self._is_in_source:
            self._is_in_source, now = False, clock.now()
            self._stream.add((_LEAVE_DATA, now))
            self._source_seconds += now - self._source_began
            if self._stretch is not None:
                self._stretch.has_source = True
        self._end_piece()

    def _end_piece(self) -> None:
        if self._count_operations is None:
            return
        self._pieces += 1
        if self._pieces > _MAX_PIECES and self._is_on:
            self._events = _MAX_EVENTS if not self.seeks_data else self._events
            return
        now, operations = clock.now(), self._count_operations()
        is_loss = operations != self._operations and self._pieces <= _MAX_PIECES
        self._stream.add((LOSS if is_loss else SIDE, now))
        self._side_seconds += 0.0 if is_loss else now - self._piece_began
        self._operations, self._piece_began = operations, now

    def _learn_callers(self) -> bool:
        """Add the user's functions on the current stack to ``_callers``. Return True if any of them is new."""
        frame: FrameType | None = sys._getframe()
        callers: dict[int, CodeType] = {}
        while frame is not None:
            module = str(frame.f_globals.get("__name__"))
            # The frames inside a compiled function are the compiler's, not the loop's.
            if module.startswith("torch._dynamo"):
                callers.clear()
            elif module.partition(".")[0] not in _NOT_THE_LOOP:
                callers[id(frame.f_code)] = frame.f_code
            frame = frame.f_back
        known = len(self._callers)
        self._callers |= callers
        return len(self._callers) > known

    def _find_sources(self, batch: Any) -> None:
        """Remember the functions that returned arrays shaped like the model's input, as sources of batches.

        An RL agent's observations do not count: they come from its environment.
        """
        returned, self._returned = self._returned, []
        if self._is_acting or not (wanted := batches.shapes(batch)):
            return
        for is_alike in (batches.hold_the_same, batches.have_one_length):
            found = [(code, stretch) for code, stretch, shapes in returned if is_alike(shapes, wanted)]
            for code, stretch in found:
                if (
                    stretch is found[-1][1]
                ):  # Arrays returned before an earlier framework call belong to the previous batch.
                    self._sources[id(code)], stretch.has_source = code, True
            if found:
                return

    def _judge_cost(self) -> None:
        """Stop timing the sources if the hook costs too much for what it measures.

        A source that slows down is timed again.
        """
        if self._source_events * _EVENT_SECONDS > max(
            0.005 * (clock.now() - self._warm_since), 0.1 * self._source_seconds
        ):
            for stretch in self._stretches.values():
                stretch.has_source = False


CALLED_BY_PYTHON = (BetweenCalls._on_event, _Hidden.__del__)
"""These may run inside the user's compiled functions, so a compiler must be told to leave them alone."""

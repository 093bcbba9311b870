"""Wrappers for a script's models, tapes, optimizers and variables.

When TensorFlow runs eagerly, they tell the recorder. When it traces a function, they add to that function's trace.
"""

import contextlib
import functools
import math
import sys
import threading
import weakref
from collections.abc import Callable
from types import CodeType
from typing import Any

import tensorflow as tf
from tensorflow.python.eager.context import executing_eagerly
from tensorflow.python.eager.record import could_possibly_record
from tensorflow.python.framework.ops import uid

from tb_steptime.integrations.keras.models import batch_size, leaves, raw_variable
from tb_steptime.integrations.script import Script
from tb_steptime.integrations.tensorflow import results, traces
from tb_steptime.recording import clock, compilers, marks
from tb_steptime.recording.guard import Guard, WarnOnce

Function = Callable[..., Any]
_Place = tuple[CodeType, int]
_PHASES = {marks.MODEL: "forward", marks.MODEL_NO_GRAD: "forward", "backward": "backward", "update": "optimizer"}


class ThreadState(threading.local):
    is_busy = False
    """True inside a model, backward pass, update, fetch or graph, where nested calls are ignored."""
    is_working = False
    """True if the recorder has been told of that work, or of a tape's block."""
    functions = 0
    """How many calls of a ``tf.function`` are under way. Eager code in there is only part of tracing."""
    tapes = 0
    block: _Place | None = None
    """The code location of the outermost ``with tape:`` block, as long as the block has called no model."""


def wrapper_of(original: Function) -> Callable[[Function], Function]:
    """As ``functools.wraps``. AutoGraph leaves the wrapper alone, as it does with TensorFlow's and Keras' own code."""

    def decorate(wrapper: Function) -> Function:
        compilers.unconverted(functools.update_wrapper(wrapper, original))
        return wrapper

    return decorate


@functools.cache
def calls_of(script: Script) -> "Calls":
    return Calls(script)


class Calls:
    def __init__(self, script: Script) -> None:
        self.script, self.thread = script, ThreadState()
        self.guard = Guard(WarnOnce(), "Some of TensorFlow's work is not recorded")
        self.awaiting_update: set[int] = set()
        """The ids of the variables whose gradients have been taken."""
        self.last_variable: Callable[[], Any] = lambda: None
        """Returns the last of those variables. In a hand-written update it stands in for the optimizer."""
        self._is_plain: dict[_Place, bool] = {}
        """For each ``with tape:`` block that has run, whether it did so without calling a model."""
        self._on_replicas: dict[str, Any] | None = None
        """While replicas run eagerly: the calls that they have made, each with its first model or optimizer."""
        self._span = contextlib.ExitStack()
        self._operations = self._uids_taken = 0

    def is_free(self) -> bool:
        return not self.thread.is_busy and not self.guard.has_failed and self.script.recorder.is_free()

    def begin(
        self,
        call: str,
        of: object = None,
        samples: float = math.nan,
        batch: Any = None,
        at: float = 0.0,
        is_split: bool = False,
    ) -> bool:
        recorder = self.script.recorder
        if not recorder.begin_work(call, of, samples, batch, at, is_split):
            return False
        self.thread.is_working = True
        if recorder.session.capture.is_on and call in _PHASES:
            self.guard(self._name_span, _PHASES[call])
        # Split calls happen only without an asynchronous device, and updates only after other work.
        if not is_split and call != "update":
            self.guard(self._follow_device)
        return True

    def end(self, call: str, is_void: bool = False) -> None:
        recorder, self.thread.is_working = self.script.recorder, False
        if recorder.session.capture.is_on:
            self.guard(self._span.close)
        counter = self._count_operations if call == marks.MODEL else None
        recorder.end_work(call, is_void=is_void, count_operations=counter)

    def note_gradients(self, variables: traces.Variables) -> None:
        self.awaiting_update.update(variables)
        self.last_variable = next(reversed(variables.values()))

    def note_update(self) -> None:
        self.awaiting_update.clear()

    def trace(self, note: Callable[..., None], *arguments: Any) -> None:
        if not self.thread.is_busy:
            self.guard(note, *arguments)

    def busy(self, function: Function, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
        thread = self.thread
        was_busy, thread.is_busy = thread.is_busy, True
        try:
            return function(*arguments, **options)
        finally:
            thread.is_busy = was_busy

    # Tapes. If a block called no model when it first ran, all of the block is the forward pass from then on.

    def entering_tape(self, original: Function) -> Function:
        @wrapper_of(original)
        def __enter__(tape: Any) -> Any:
            result, thread = original(tape), self.thread
            if not executing_eagerly():
                self.trace(traces.forward_begins)
            elif not (thread.is_busy or thread.functions):
                thread.tapes += 1
                if thread.tapes == 1:
                    frame = sys._getframe(1)
                    self.begin_block((frame.f_code, frame.f_lasti))
            return result

        return __enter__

    def leaving_tape(self, original: Function) -> Function:
        @wrapper_of(original)
        def __exit__(tape: Any, *error: Any) -> Any:
            if (thread := self.thread).tapes and executing_eagerly() and not (thread.is_busy or thread.functions):
                thread.tapes -= 1
                if not thread.tapes:
                    self.end_block()
            return original(tape, *error)

        return __exit__

    def begin_block(self, place: _Place | None) -> None:
        if place is not None and self._is_plain.get(place, True) and self.is_free():
            self.thread.block = place
            if place in self._is_plain:
                self.begin(marks.MODEL)

    def end_block(self, has_model: bool = False) -> _Place | None:
        """End the open ``with tape:`` block, if any, and return its code location."""
        thread = self.thread
        if (place := thread.block) is not None:
            thread.block, self._is_plain[place] = None, not has_model
            if thread.is_working:
                self.end(marks.MODEL)
        return place

    # Models.

    def running_model(
        self, original: Function, is_model: Callable[[Any], bool], is_whole: Callable[[Any], bool]
    ) -> Function:
        """Wrap a ``__call__``.

        ``is_whole`` is False for a single layer, which may be only a small part of a tape's block.
        """

        @wrapper_of(original)
        def __call__(model: Any, /, *arguments: Any, **options: Any) -> Any:
            thread = self.thread
            if thread.is_busy:
                return original(model, *arguments, **options)
            if not executing_eagerly():
                if self.guard(is_model, model):
                    self.trace(traces.forward_begins, [weakref.ref(model)])
                return original(model, *arguments, **options)
            call = self.guard(self._begin_model, model, (arguments, options), is_model, is_whole)
            if call is None:
                return original(model, *arguments, **options)
            return self._work(call, original, (model, *arguments), options)

        return __call__

    def _begin_model(self, model: Any, inputs: Any, is_model: Function, is_whole: Function) -> str | None:
        thread = self.thread
        if self._on_replicas is not None and is_model(model):
            self._on_replicas.setdefault(marks.MODEL, model)
        if thread.functions or not (is_whole(model) if thread.block else self.is_free()):
            return None
        if not is_model(model) or _is_symbolic(inputs):
            return None
        self.end_block(has_model=True)
        call = marks.MODEL if could_possibly_record() else marks.MODEL_NO_GRAD
        return call if self.begin(call, model, batch_size(inputs), inputs) else None

    # Backward passes and updates.

    def taking_gradients(self, original: Function, position: int, name: str) -> Function:
        """Wrap a gradient function. Its argument at ``position``, or named ``name``, holds the sources.

        Gradients with respect to inputs only are no backward pass: they belong to a loss, as in a gradient penalty, or
        to an evaluation.
        """

        @wrapper_of(original)
        def gradient(*arguments: Any, **options: Any) -> Any:
            thread = self.thread
            if thread.is_busy or options.get("src_graph") is not None:  # TensorFlow is building a function's gradient.
                return original(*arguments, **options)
            sources = arguments[position] if len(arguments) > position else options.get(name)
            if not (variables := self.guard(_variables_in, sources)):
                return original(*arguments, **options)
            if not executing_eagerly():
                self.trace(traces.gradients_begin, variables)
                return self._traced("backward", original, arguments, options)
            if thread.functions or not self.guard(self._begin_backward, variables):
                return original(*arguments, **options)
            return self._work("backward", original, arguments, options)

        return gradient

    def _begin_backward(self, variables: traces.Variables) -> bool:
        self.end_block()
        if self._on_replicas is not None:
            self._on_replicas.setdefault("backward")
        if not self.is_free():
            return False
        self.note_gradients(variables)
        return self.begin("backward")

    def updating(self, original: Function) -> Function:
        """Wrap an optimizer's update method."""

        @wrapper_of(original)
        def update(optimizer: Any, /, *arguments: Any, **options: Any) -> Any:
            thread, given = self.thread, (optimizer, *arguments)
            if thread.is_busy:
                return original(*given, **options)
            if not executing_eagerly():
                result = self.busy(original, given, options)
                self.trace(traces.updated, optimizer)
                return result
            self.end_block()
            if self._on_replicas is not None:
                self._on_replicas.setdefault("update", optimizer)
            if thread.functions or not (self.is_free() and self.begin("update", optimizer)):
                return original(*given, **options)
            self.note_update()
            return self._work("update", original, given, options)

        return update

    def making_optimizer(self, original: Function) -> Function:
        """Note that the script has an optimizer.

        From then on, a backward pass without an update is only a micro-batch.
        """

        @wrapper_of(original)
        def __init__(*arguments: Any, **options: Any) -> None:
            original(*arguments, **options)
            self.script.recorder.inference.has_optimizer = True

        return __init__

    def communicating(self, original: Function) -> Function:
        """Wrap the method with which an optimizer sums the gradients of all replicas."""

        @wrapper_of(original)
        def aggregate(*arguments: Any, **options: Any) -> Any:
            if executing_eagerly() or tf.distribute.get_strategy().num_replicas_in_sync == 1:
                return original(*arguments, **options)
            self.guard(traces.begins_apart, "optimizer")
            result = original(*arguments, **options)
            self.guard(traces.phase_ends, "communication")
            return result

        return aggregate

    def assigning(self, original: Function) -> Function:
        """Wrap an assignment. Changing a variable whose gradient was taken counts as a hand-written update."""

        @wrapper_of(original)
        def assign(variable: Any, /, *arguments: Any, **options: Any) -> Any:
            thread = self.thread
            if thread.is_busy:
                return original(variable, *arguments, **options)
            if not executing_eagerly():
                result = original(variable, *arguments, **options)
                if variable.trainable:
                    self.trace(traces.assigned, variable)
                return result
            is_update = id(variable) in self.awaiting_update and not thread.functions
            if not (is_update and self.is_free() and self.begin("update", self.last_variable())):
                return original(variable, *arguments, **options)
            self.awaiting_update.discard(id(variable))
            return self._work("update", original, (variable, *arguments), options)

        return assign

    def running_replicas(self, original: Function) -> Function:
        """Eager replicas take turns on their own threads, so their work is recorded as one call, once it is over."""

        @wrapper_of(original)
        def run(*arguments: Any, **options: Any) -> Any:
            if not executing_eagerly() or self.thread.functions or not self.is_free():
                return original(*arguments, **options)
            began, made = clock.now(), dict[str, Any]()
            self._on_replicas = made
            try:
                return self.busy(original, arguments, options)
            finally:
                self._on_replicas = None
                if "backward" in made:
                    call = marks.STEP_FUNCTION if "update" in made else marks.GRADIENT_FUNCTION
                else:
                    call = "update" if "update" in made else marks.MODEL_NO_GRAD
                of = made.get(call, made.get(marks.MODEL))
                if made and self.begin(call, of, batch_size(arguments[2:]), at=began):
                    self.end(call)

        return run

    def _work(self, call: str, function: Function, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
        thread = self.thread
        thread.is_busy = True
        try:
            return function(*arguments, **options)
        finally:
            thread.is_busy = False
            self.end(call)

    def _traced(self, phase: str, function: Function, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
        result = self.busy(function, arguments, options)
        self.trace(traces.phase_ends, phase)
        return result

    def _follow_device(self) -> None:
        if results.runs_ahead() and self.script.session.may_follow_results():
            results.follow(self.script.recorder.stream)

    def _name_span(self, phase: str) -> None:
        """Name the phase in the profiler's trace, where nothing else gives eager operations their phase."""
        self._span.enter_context(self.script.session.capture.span(phase))

    def _count_operations(self) -> int:
        """Count the operations run under a tape. Each eager tensor takes the next ``uid``, and so does this method."""
        if self.thread.tapes:
            self._uids_taken += 1
            self._operations = uid() - self._uids_taken
        return self._operations


def _variables_in(sources: Any) -> traces.Variables:
    if type(sources) is not list or (sources and isinstance(sources[0], list | tuple | dict)):
        sources = tf.nest.flatten(sources)
    variables = [raw_variable(source) for source in sources if hasattr(source, "assign")]
    return dict(zip(map(id, variables), map(weakref.ref, variables), strict=True))


def _is_symbolic(inputs: Any) -> bool:
    """Whether the inputs are placeholders, on which Keras calls layers to build a functional model."""
    if inputs[0] and type(inputs[0][0]).__name__ in ("EagerTensor", "ndarray"):
        return False
    return any(type(leaf).__name__.endswith("KerasTensor") for leaf in leaves(inputs))

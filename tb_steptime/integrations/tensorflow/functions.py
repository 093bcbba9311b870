"""Wrappers that tell the recorder what each outermost call of a ``tf.function`` is, and split its time."""

import contextlib
import functools
import threading
import weakref
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import tensorflow as tf
from tensorflow.python.eager.context import executing_eagerly
from tensorflow.python.eager.record import could_possibly_record
from tensorflow.python.profiler import profiler_v2

from tb_steptime.integrations.keras.models import batch_size, leaves
from tb_steptime.integrations.script import Script
from tb_steptime.integrations.script_recorder import Loader
from tb_steptime.integrations.script_samples import Samples
from tb_steptime.integrations.tensorflow import programs, results, stamped_copy, traces
from tb_steptime.integrations.tensorflow.calls import Function, calls_of, wrapper_of
from tb_steptime.integrations.tensorflow.compiles import note_new_shapes
from tb_steptime.integrations.tensorflow.graph_stamps import PHASES
from tb_steptime.integrations.tensorflow.loaders import Loaders
from tb_steptime.integrations.tensorflow.programs import Program
from tb_steptime.model import DATA_UNSEEN
from tb_steptime.recording import clock, marks, signatures
from tb_steptime.recording.marks import Kind

_COMPILE, _COMPILED = marks.code(Kind.CALL, "compile"), marks.code(Kind.RETURN, "compile")
_ENTER, _LEAVE = ({phase: marks.code(kind, phase) for phase in PHASES} for kind in (Kind.ENTER, Kind.LEAVE))
_WITH_GRADIENTS = (marks.GRADIENT_FUNCTION, marks.STEP_FUNCTION)
_MANY_STEPS = (
    "One call of the tf.function {} runs many steps in a loop of its own. They cannot be told apart from outside, so "
    "each call shows as one step, with its waits for data. To time each, keep the loop in Python."
)
_DATA_UNSEEN = (
    "The tf.function {} fetches its batch where the fetch cannot be timed: on an accelerator, with "
    "asynchronous execution, or in a nested function. So the wait for data is part of the model's time. To measure "
    "it, call next() outside the function."
)


class _Thread(threading.local):
    began = 0.0
    arguments: Any = None
    function: Any = None
    """The start time, the arguments and the function of the outermost ``tf.function`` call."""
    stamps: list[Any] | None = None
    """The extra outputs of the last ``StampedCopy`` that ran."""
    is_in_step = False
    """True if the caller has already begun the work around this call, as for ``train_on_batch``."""


@dataclass(slots=True)
class _Call:
    program: Program
    name: str
    """The kind of call that is reported to the recorder."""
    compiles: bool
    is_outermost: bool
    is_stamped: bool
    began: float
    is_sampled: bool = False
    is_new: bool = False
    why_unsplit: str = ""
    loader: Loader | None = None
    """The loader from which the call fetches its batch."""


@functools.cache
def functions_of(script: Script) -> "Functions":
    return Functions(script)


class Functions:
    def __init__(self, script: Script) -> None:
        self._script, self._calls, self._thread = script, calls_of(script), _Thread()
        self.loaders = Loaders(self._calls)
        self._programs: weakref.WeakKeyDictionary[Any, Program] = weakref.WeakKeyDictionary()
        self._copies: weakref.WeakValueDictionary[bytes, stamped_copy.StampedCopy] = weakref.WeakValueDictionary()

    @contextlib.contextmanager
    def within_step(self) -> Iterator[None]:
        """For a caller that has begun the work and entered the phase ``other``.

        Functions in the block add their phases.
        """
        self._thread.is_in_step = True
        try:
            yield
        finally:
            self._thread.is_in_step = False

    def calling(self, original: Function) -> Function:
        """For ``Function._call``, which traces a graph if it must, and then runs one."""
        state, thread = self._calls.thread, self._thread

        @wrapper_of(original)
        def _call(function: Any, /, *arguments: Any, **options: Any) -> Any:
            if not (depth := state.functions):
                thread.began, thread.arguments, thread.function = clock.now(), (arguments, options), function
            state.functions = depth + 1
            try:
                return original(function, *arguments, **options)
            finally:
                state.functions = depth
                if not depth:
                    thread.arguments = thread.function = None

        return _call

    def running(self, original: Function) -> Function:
        """For ``ConcreteFunction._call_flat``, which runs a graph, or adds a call of it to the graph under way."""
        calls, state = self._calls, self._calls.thread

        @wrapper_of(original)
        def _call_flat(function: Any, inputs: Any, *arguments: Any, **options: Any) -> Any:
            run = functools.partial(original, function, inputs, *arguments, **options)
            if not executing_eagerly():
                if not (callee := calls.guard(programs.trace_of, function)):
                    return run()
                if callee.models:
                    calls.trace(traces.forward_begins, callee.models)
                result = run()
                calls.trace(traces.called, callee)
                return result
            finish = calls.guard(self._before, function, inputs) if state.functions < 2 else None
            if finish is None:
                return run()
            was_busy, state.is_busy, error = state.is_busy, True, None
            try:
                return run()
            except BaseException as raised:
                error = type(raised)
                raise
            finally:
                state.is_busy = was_busy
                calls.guard(finish, error)

        return _call_flat

    def executing(self, original: Function) -> Function:
        """For ``Context.call_function``.

        If a graph has a ``StampedCopy``, the copy runs in its place, whoever calls it.
        """

        @wrapper_of(original)
        def call_function(context: Any, name: bytes, tensor_inputs: Any, num_outputs: int) -> Any:
            if (copy := self._copies.get(name)) is None:
                return original(context, name, tensor_inputs, num_outputs)
            outputs, self._thread.stamps = copy.call(original, tensor_inputs, num_outputs)
            return outputs

        return call_function

    def _before(self, function: Any, inputs: list[Any]) -> Function | None:
        """Prepare for a graph's run.

        If this returns a function, call that afterwards with the exception's type, or None.
        """
        calls, thread = self._calls, self._thread
        if (program := self._programs.get(function)) is None:
            if function.graph.name == "initialize_variables":  # Part of another function's first call.
                return None
            program = self._programs[function] = Program(function)
        is_new, compiles = not program.has_run, program.compiles(inputs)
        began = thread.began if calls.thread.functions else clock.now()
        if compiles and not is_new and thread.function is not None:
            written = thread.function.python_function
            arguments = functools.partial(signatures.by_name, written, *thread.arguments)
            note_new_shapes(self._script.recorder.stream, written, arguments, is_first=False)
        name = program.call(calls.awaiting_update)
        if name is not None and not calls.thread.is_busy:
            calls.end_block(has_model=True)
        is_free = calls.is_free()
        if name is None or not (is_free or (thread.is_in_step and not calls.thread.is_busy)):
            return self._before_other(program, began, compiles, is_free)
        may_stamp = not results.runs_ahead()
        why_unsplit = self._add_timestamps(program, function) if is_new and may_stamp else ""
        if name == marks.MODEL_NO_GRAD and could_possibly_record():
            name = marks.MODEL
        call = _Call(program, name, compiles, is_free, may_stamp and program.copy is not None, began)
        if is_free and not self._begin(call, inputs):
            return None
        call.is_new, call.why_unsplit = is_new, why_unsplit
        if name in _WITH_GRADIENTS and not (call.is_stamped and program.is_split):
            call.is_sampled = True
            calls.guard(lambda: self._samples.before_call(is_new))
        call.began, thread.stamps = call.began if compiles else clock.now(), None
        return functools.partial(self._after, call)

    @functools.cached_property
    def _samples(self) -> Samples:
        starters = [(tf.profiler.experimental, "start"), (profiler_v2, "start")]
        return Samples(self._script.recorder, "tensorflow", results.on_accelerator(), starters)

    def _before_other(self, program: Program, began: float, compiles: bool, is_free: bool) -> Function | None:
        """Like ``_before``, for a function that is not a model call, backward pass or update, or is nested in one."""
        stream = self._script.recorder.stream
        if compiles and (is_free or self._thread.is_in_step or self._calls.thread.is_working):
            return lambda _: stream.note((_COMPILE, began, _COMPILED, clock.now()))
        if is_free and program.fetches:
            stream.enter("data")
            return lambda _: stream.leave("data")
        return None

    def _add_timestamps(self, program: Program, function: Any) -> str:
        """Make the program's timestamped copy. Return a caveat if that fails, and otherwise ""."""
        try:
            program.add_timestamps(function)
        except Exception as error:
            return f"The tf.function {program.name} is not split into phases, because of {error!r}."
        if program.copy is not None:
            self._copies[program.copy.original_name] = program.copy
        return ""

    def _begin(self, call: _Call, inputs: list[Any]) -> bool:
        calls, program = self._calls, call.program
        of, batch = program.model(), self._thread.arguments or inputs
        if program.fetches:
            self._note_fetch(call)
            batch = None
        if call.name == "update":
            calls.note_update()
            of, batch = program.trace.optimizer() if program.trace.optimizer else calls.last_variable(), None
        elif call.name == marks.GRADIENT_FUNCTION:
            calls.note_gradients(program.trace.differentiated)
        at = call.began if call.compiles else 0.0
        return calls.begin(call.name, of, batch_size(batch), batch, at, is_split=call.is_stamped)

    def _note_fetch(self, call: _Call) -> None:
        """A function that fetches its own batch begins with a request to its loader. The wait comes later."""
        iterators = (*leaves(self._thread.arguments), call.program.trace.iterator())
        call.loader = next(filter(None, map(self.loaders.loader_of, iterators)), None)
        if call.loader is None:
            return
        recorder = self._script.recorder
        if call.compiles:  # Marks must come in the order of their times.
            recorder.stream.note((_COMPILE, call.began, _COMPILED, clock.now()))
        if recorder.before_fetch(call.loader):
            recorder.after_fetch(call.loader, batch=())  # Its size is known only afterwards.
        call.began = clock.now()

    def _say_what_is_hidden(self, call: _Call) -> None:
        recorder, program = self._script.recorder, call.program
        if call.why_unsplit:
            recorder.caveat("no timestamps", call.why_unsplit)
        if program.has_many_steps:
            recorder.caveat("compiled loop", _MANY_STEPS.format(program.name))
        elif program.hides_fetch and not self._thread.is_in_step:
            recorder.caveat("no timestamps", _DATA_UNSEEN.format(program.name))
            recorder.session.flusher.set_setting({DATA_UNSEEN: True}, lasts=False)

    def _after(self, call: _Call, error: type[BaseException] | None) -> None:
        recorder, program = self._script.recorder, call.program
        has_run_out = error is not None and program.fetches and issubclass(error, tf.errors.OutOfRangeError)
        is_void = has_run_out and not program.has_many_steps
        try:
            self._mark_phases(call, is_void)
            if call.is_sampled:
                self._samples.after_call()
        finally:
            if call.is_outermost:
                self._calls.end(call.name, is_void)
                if call.is_stamped:
                    recorder.stream.leave("other")
        if has_run_out and call.loader is not None:
            recorder.after_pass(call.loader)
        if call.is_new:
            self._say_what_is_hidden(call)

    def _mark_phases(self, call: _Call, is_void: bool) -> None:
        """Mark the call's phases.

        Past times are added as notes, because the device clock would take them for the present.
        """
        stream, stamps, self._thread.stamps = self._script.recorder.stream, self._thread.stamps, None
        if call.is_stamped and stamps is not None and call.program.copy is not None:
            times, samples = stamped_copy.decode(stamps)
            stream.note(_split(call, call.program.copy.phases, times))
            if call.is_outermost and samples == samples:
                stream.note((marks.SAMPLES, samples))
        elif call.compiles:
            stream.note((_COMPILE, call.began))
            stream.mark(Kind.RETURN, "compile")
        elif call.is_stamped or is_void or not call.is_outermost:
            work = "data" if is_void else "compute" if call.name in _WITH_GRADIENTS else "forward"
            stream.note((_ENTER[work], call.began))
            stream.leave(work)


def _split(call: _Call, phases: list[str], times: list[float]) -> tuple[float, ...]:
    """The marks of a call, from its timestamps.

    Launching the graph is ``other``, or ``compile`` if the call compiled.
    """
    now = clock.now()
    began = min(max(times[0], call.began), now)
    pairs = [_COMPILE, call.began, _COMPILED, began] if call.compiles else []
    for phase, time in zip(phases, times[1:], strict=True):
        ended = began if time < began else now if time > now else time
        pairs += (_ENTER[phase], began, _LEAVE[phase], ended)
        began = ended
    return tuple(pairs)

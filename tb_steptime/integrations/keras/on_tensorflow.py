"""Keras 3 on TensorFlow, and Keras 2.

To get timestamps into the graph, Keras builds a second step function around a marked step. It is given
a stand-in for the model, so the model's own function and attributes stay as they are.
"""

import contextlib
import functools
import itertools
from collections.abc import Iterator
from typing import Any

import tensorflow as tf

from tb_steptime.integrations.keras.adapter import BackendAdapter, BackendContext, Executed
from tb_steptime.integrations.keras.context import frames
from tb_steptime.integrations.keras.models import batch_size, is_compiled, is_keras_2, leaves, steps_per_execution
from tb_steptime.integrations.keras.tf_step import MarkedStep
from tb_steptime.integrations.tensorflow.compiles import note_new_shapes
from tb_steptime.integrations.tensorflow.graph_stamps import LAUNCH, SAMPLES, SPLIT
from tb_steptime.integrations.tensorflow.results import on_accelerator
from tb_steptime.model import DATA_UNSEEN
from tb_steptime.recording import clock
from tb_steptime.recording.marks import Kind

_CLOCK_SLACK = 0.002
"""How far the time of day may disagree with the recording clock within a call."""
_NO_TIMESTAMPS = (
    "Keras fetches its batches inside the graph here, so the wait for data is part of the model's time. Timestamps "
    "in the graph would tell them apart, but on an accelerator they can make the host wait for every step. To add "
    'them, pass `StepTimeCallback(split_compute="always")`.'
)


class _StandIn:
    def __init__(self, model: Any, **replaced: Any) -> None:
        self.__dict__.update(replaced, _model=model)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)


class _TensorFlowAdapter(BackendAdapter):
    end_of_data = (StopIteration, tf.errors.OutOfRangeError)

    def __init__(self, context: BackendContext) -> None:
        super().__init__(context)
        self.runs_ahead = self.is_on_accelerator = on_accelerator()
        self._may_stamp = context.may_disturb_device or not self.is_on_accelerator
        self.is_fused = self.runs_ahead or is_compiled(self.model)
        self._output: Any = None
        self._function: Any = None
        self._marked: tuple[MarkedStep, Any] | None = None
        self._graphs: list[Any] = []
        self._has_launched = False
        if self.runs_ahead:
            self.start_device_clock()

    def build(self, step: MarkedStep) -> Any:
        """The model's step function, but around ``step``."""
        raise NotImplementedError

    def wants_marks(self) -> bool:
        return True

    def wait(self) -> str:
        with contextlib.suppress(Exception):
            _wait_for(self._output)
        return self.work

    def adopt(self, function: Any) -> None:
        """Prepare a marked copy of a step function. It is needed again whenever a callback recompiles the model."""
        self._function, self._marked, self._graphs = function, None, list(_graph_functions(function))
        if not self.wants_marks():
            return
        if not self._may_stamp:
            self.stream.session.flusher.caveat("no timestamps", _NO_TIMESTAMPS, lasts=False)
            self.stream.session.flusher.set_setting({DATA_UNSEEN: True}, lasts=False)
            return
        try:
            if not _is_keras_own(function):
                raise TypeError(f"the model has a {self.kind}_function of its own")
            # The marked copy is stored on the original, so it is traced as often as that would be, and freed with it.
            if "_steptime_marked" not in vars(function):
                self.check_retracing_is_safe()
                step = MarkedStep(self.model, self.kind, split=not self.runs_ahead)
                function._steptime_marked = (step, self.build(step))
            self._marked = function._steptime_marked
        except Exception as error:
            self.degrade(f"the step could not be given timestamps ({error})")

    def check_retracing_is_safe(self) -> None:
        """Raise ValueError if a new trace could train differently from the graph that is already traced."""
        traced = [graph for graph in self._graphs if graph.experimental_get_tracing_count()]
        known = getattr(getattr(self.model, "optimizer", None), "_trainable_variables", None)
        # Keras 2 restores the compiled state of ``trainable`` during fit.
        may_be_stale = traced and known and self.kind == "train" and not is_keras_2(self.model)
        if may_be_stale and len(known or ()) != len(self.model.trainable_variables):
            raise ValueError("layers were frozen or unfrozen after the model was compiled")
        if any(map(_has_seeded_state, traced)):
            raise ValueError("it has run without this callback, and its seeded random numbers would start over")

    def run_plain(self, function: Any, argument: Any, phase: str) -> Any:
        traces = sum(graph.experimental_get_tracing_count() for graph in self._graphs)
        result = self.call(function, argument)
        self.compiled |= traces != sum(graph.experimental_get_tracing_count() for graph in self._graphs)
        self._finish(result, "compile" if self.compiled else phase)
        return result

    def run_marked(self, argument: Any, fetches: bool) -> Any:
        """Run the marked function.

        ``argument`` makes the iterator, and is called again if the original has to take over.
        """
        assert self._marked is not None
        step, function = self._marked
        traces, began = step.traces, self.stream.last_lap
        self._has_launched = False
        try:
            result = self.call(step.run, function, argument(), functools.partial(self._add_row, step, fetches))
        except (StopIteration, tf.errors.OpError):
            # Keras 2 ends an execution this way, after the steps for which it still had batches.
            self.compiled = step.traces != traces
            with contextlib.suppress(Exception):
                self._add_marks(step, began, fetches)
            raise
        except Exception as error:
            if step.traces == traces or self.has_returned:
                raise
            # Tracing failed, so nothing has run. If the fault is the model's, its own function raises it too.
            self._marked = self._function._steptime_marked = None
            result = self.run_plain(self._function, argument(), "other" if fetches else self.work)
            self.degrade(f"the step could not be traced with timestamps ({type(error).__name__})")
            return result
        self.compiled = step.traces != traces
        self._add_marks(step, began, fetches)
        self._finish(result, "other")
        return result

    def _add_marks(self, step: MarkedStep, began: float, fetches: bool) -> None:
        """Turn the timestamps of a graph's last call into laps."""
        now = clock.now()
        for name, value in step.take_rows():
            if name == SAMPLES:
                self._add_row(step, fetches, name, value)
            elif (self.executed or value >= began) and value <= now + _CLOCK_SLACK:  # Skip an earlier call's rows.
                self._add_row(step, fetches, name, min(max(value, self.stream.last_lap), now))

    def _add_row(self, step: MarkedStep, fetches: bool, name: str, value: float) -> None:
        stream, launch = self.stream, "compile" if self.compiled else "other"
        if name == SAMPLES:
            self._count_samples(step, value)
        elif name == SPLIT:
            stream.mark(Kind.WORK_DONE, self.work)
        elif name == LAUNCH:
            stream.lap("other" if self._has_launched else launch, at=value)
            self._has_launched = True
        elif name == "data":
            if self.executed is not None:
                self._end_steps(self.executed)
            elif not self._has_launched and (self.compiled or not fetches):
                name = launch  # With no launch stamp, compiling cannot be told from the first wait.
            self.executed, self.has_run = Executed(1, 0.0), True
            stream.lap(name, at=value)
            stream.mark(Kind.WORK)
        else:
            stream.lap(name, at=value)

    def _count_samples(self, step: MarkedStep, samples: float) -> None:
        if self.executed is None:
            return
        self.executed.samples += samples
        size = samples if samples == samples else -1.0
        if step.batch_sizes is not None and size not in step.batch_sizes:
            step.batch_sizes.add(size)
            self.executed.compiled = True
            self.stream.mark(Kind.WORK_WAS, "compile")

    def _finish(self, result: Any, phase: str) -> None:
        if not self.runs_ahead:
            self.stream.lap(phase)
            return
        self._output = tensor = next(leaves(result), None)
        phase = self.work if phase == "other" and (self._marked is not None or not self._may_stamp) else phase
        self.follow(lambda: _wait_for(tensor))
        self.stream.lap(phase)


class Keras3Adapter(_TensorFlowAdapter):
    """For Keras 3, which fetches the batch outside the graph in ``predict`` and when ``steps_per_execution`` is 1."""

    def __init__(self, context: BackendContext) -> None:
        super().__init__(context)
        self._fetches = steps_per_execution(self.model) > 1 and self.kind != "predict"
        self._compiles = is_compiled(self.model)
        self._shapes: set[Any] = set()
        self.replace(self.model, f"{self.kind}_function")

    def wants_marks(self) -> bool:
        return self._fetches or (self.kind == "train" and not self._compiles and not self.runs_ahead)

    def build(self, step: MarkedStep) -> Any:
        return type(self.model)._make_function(_StandIn(self.model, jit_compile=False), step)

    def run(self, function: Any, source: Any) -> Any:
        if function is not self._function:
            self.adopt(function)
            self._shapes = vars(function).setdefault("_steptime_shapes", set())
        stream = self.stream
        if self.kind == "predict":
            stream.lap("data")
            self._note_shapes(source)
            self.executed = Executed(len(source), sum(map(batch_size, source)))
            return self.run_plain(function, source, self.work)
        stream.lap("other")
        if self._fetches or not _is_keras_own(function) or hasattr(function, "python_function"):
            if self._marked is not None:
                return self.run_marked(lambda: source, fetches=True)
            if self._may_stamp or not self._fetches:
                self.degrade(f"the {self.kind}_function fetches its batches where they cannot be timed")
            return self.run_plain(function, source, "other")
        batch = self.fetch(lambda: _next_batch(source))
        stream.lap("data")
        if self._marked is None:
            self._note_shapes(batch)
            result = self.run_plain(function, iter([batch]), self.work)
        else:
            result = self.run_marked(lambda: iter([batch]), fetches=False)
        self.executed = Executed(1, batch_size(batch))
        return result

    def _note_shapes(self, batch: Any) -> None:
        """XLA compiles again for each new shape, also when the graph is not traced again."""
        if self._compiles:
            shapes = tuple(tuple(getattr(leaf, "shape", ())) for leaf in leaves(batch))
            self.compiled = shapes not in self._shapes
            if self.compiled:
                step = getattr(self.model, f"{self.kind}_step")
                note_new_shapes(self.stream, step, lambda: {"data": batch}, is_first=not self._shapes)
            self._shapes.add(shapes)


class InGraphAdapter(_TensorFlowAdapter):
    """For Keras 2 and early versions of Keras 3, whose step function is one graph that fetches its batch."""

    def __init__(self, context: BackendContext) -> None:
        super().__init__(context)
        self._is_held = self.kind == "test" and is_keras_2(self.model)
        if getattr(self.model, "_cluster_coordinator", None) is not None:
            raise TypeError("its steps run on other machines")
        # The TensorBoard callback draws the graph of the model's own function, and fails if that was never traced.
        draws = any(getattr(other, "_should_write_train_graph", False) for other in context.callbacks.callbacks)
        self._needs_own_graph = draws and self.kind == "train"
        if not self._is_held:
            self.replace(self.model, f"{self.kind}_function")

    def begin_loop(self) -> None:
        if not self._is_held:
            return
        # evaluate() has already put the function into an object of its own.
        found = (frame.f_locals for frame in frames(limit=20) if frame.f_code.co_name == "evaluate")
        try:
            self.replace(next(found)["test_function_runner"], "_function")
        except (KeyError, StopIteration, TypeError):
            self.degrade("this version of Keras 2 evaluates in an unknown way")

    def build(self, step: MarkedStep) -> Any:
        stand_in = _StandIn(self.model, jit_compile=False, _jit_compile=False, **{f"{self.kind}_step": step})
        getattr(type(self.model), f"make_{self.kind}_function")(stand_in, force=True)
        function = vars(stand_in)[f"{self.kind}_function"]
        return function if self.model.run_eagerly else step.launching(function)

    def run(self, function: Any, iterator: Any) -> Any:
        if function is not self._function:
            self.adopt(function)
        self.stream.lap("other")
        if self._marked is None:
            return self.run_plain(function, iterator, "other")
        result = self.run_marked(lambda: iterator, fetches=True)
        if self._needs_own_graph and hasattr(function, "get_concrete_function"):
            self._needs_own_graph = False
            function.get_concrete_function(iterator)
            self.stream.lap("compile" if self.compiled else "other")
        return result


def adapter(context: BackendContext) -> BackendAdapter:
    model = context.model
    fetches_outside = not is_keras_2(model) and (context.kind == "predict" or hasattr(model, "_make_function"))
    return Keras3Adapter(context) if fetches_outside else InGraphAdapter(context)


def _has_seeded_state(function: Any) -> bool:
    """Whether a graph has a seeded random op.

    Its state lives in the graph, so a new graph would restart the sequence.
    """
    for concrete in function._list_all_concrete_functions():
        graph = concrete.graph.as_graph_def()
        for node in itertools.chain(graph.node, *(inner.node_def for inner in graph.library.function)):
            if "seed2" in node.attr and (node.attr["seed"].i or node.attr["seed2"].i):
                return True
    return False


def _is_keras_own(function: Any) -> bool:
    module = getattr(getattr(function, "python_function", function), "__module__", "")
    return str(module).startswith(("keras.", "tf_keras."))


def _next_batch(iterator: Any) -> Any:
    if isinstance(iterator, tf.data.Iterator):
        return next(iterator)  # One operation, whereas Keras' own way, below, takes three.
    optional = iterator.get_next_as_optional()
    if not optional.has_value():
        raise StopIteration
    return optional.get_value()


def _wait_for(tensor: Any) -> None:
    if hasattr(tensor, "numpy"):
        tensor.numpy()


def _graph_functions(function: Any, depth: int = 3) -> Iterator[Any]:
    """The ``tf.function`` objects that a step function is or calls."""
    if hasattr(function, "experimental_get_tracing_count"):
        yield function
    elif depth:
        for cell in getattr(function, "__closure__", None) or ():
            with contextlib.suppress(ValueError):  # An empty cell.
                yield from _graph_functions(cell.cell_contents, depth - 1)

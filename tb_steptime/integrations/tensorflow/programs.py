"""Classifies a traced function for the recorder, and decides how its time is split."""

import contextlib
import weakref
from collections.abc import Callable, Collection
from typing import Any

from tb_steptime.integrations.keras.models import raw_variable
from tb_steptime.integrations.tensorflow import traces
from tb_steptime.integrations.tensorflow.stamped_copy import StampedCopy
from tb_steptime.recording import marks


def trace_of(function: Any) -> traces.Trace:
    """A concrete function's trace, completed with what only the finished function shows.

    A function that reads weights and has inputs counts as running a model, even if that model is plain operations or
    was loaded from a file.
    """
    graph = function.graph
    trace = traces.of(graph)
    trace.uses_xla |= bool(getattr(function._attrs.get("_XlaMustCompile"), "b", False))
    if not trace.models and not trace.assigned and trace.optimizer is None:
        weights = [variable for variable in graph.trainable_variables if variable.dtype.is_floating]
        if weights and (trace.differentiated or len(graph.inputs) > len(function.captured_inputs) or trace.batch):
            trace.models.append(weakref.ref(weights[-1]))
    return trace


class Program:
    """What is known of one concrete function. It must not keep that function alive."""

    def __init__(self, function: Any) -> None:
        self.trace = trace = trace_of(function)
        self.name: str = function.graph.name
        self.copy: StampedCopy | None = None
        self.is_split = False
        self._shapes: set[Any] = set()
        self.has_run = False
        self._updates = trace.optimizer is not None or not trace.assigned.isdisjoint(trace.differentiated)
        self.model = _trained_model(trace) or next(iter(trace.models), None) or (lambda: None)
        self.fetches = "data" in trace.phases
        self.has_many_steps = "optimizer" in trace.looped or ("data" in trace.looped and not self._updates)

    @property
    def hides_fetch(self) -> bool:
        return self.fetches and (self.copy is None or "data" in self.trace.hidden)

    def call(self, awaiting_update: Collection[int]) -> str | None:
        """The kind of call to report.

        ``awaiting_update`` has the ids of the variables whose gradients were already taken.
        """
        trace = self.trace
        if trace.differentiated:
            return marks.STEP_FUNCTION if self._updates else marks.GRADIENT_FUNCTION
        if self._updates or (trace.assigned and not trace.assigned.isdisjoint(awaiting_update)):
            return "update"
        return marks.MODEL_NO_GRAD if trace.models else None

    def compiles(self, inputs: list[Any]) -> bool:
        """Whether the call that begins now compiles.

        XLA compiles again for each new shape, even without a new trace.
        """
        is_new, self.has_run = not self.has_run, True
        if self.trace.uses_xla and (shapes := tuple(tensor._shape_tuple() for tensor in inputs)) not in self._shapes:
            self._shapes.add(shapes)
            return True
        return is_new

    def add_timestamps(self, function: Any) -> None:
        """Make the timestamped copy.

        Do this before the function first runs: each graph has its own state for seeded random ops.
        """
        trace = self.trace
        if getattr(function._attrs.get("_XlaMustCompile"), "b", False):  # XLA cannot compile a timestamp.
            return
        is_split = "backward" in trace.phases and "backward" not in trace.hidden
        ends = [*trace.ends, (function.graph.num_operations(), trace.under_way)]
        if not is_split:
            if all(phase != "data" for _, phase in ends):
                return
            work = "compute" if trace.differentiated else "forward"
            ends = [(stop, phase if phase == "data" else work) for stop, phase in ends]
        elif ends[-1][1] == "other":
            ends.pop()
        self.copy, self.is_split = StampedCopy(function, ends, trace.batch, trace.other_devices), is_split


def _trained_model(trace: traces.Trace) -> Callable[[], Any] | None:
    """The model whose gradients the function takes, as when a GAN has two.

    It is found by the last differentiated variable, which stays the same when more layers are unfrozen.
    """
    if not trace.differentiated:
        return None
    last = next(reversed(trace.differentiated.values()))
    for model in trace.models:
        with contextlib.suppress(Exception):
            if any(raw_variable(variable) is last() for variable in model().trainable_variables):
                return model
    return last

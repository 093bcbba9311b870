"""Timestamps inside a TensorFlow graph, which split every step without leaving the graph.

While a step is traced, each mark adds a ``Timestamp`` operation. Afterwards control edges make each one
wait for the operations traced before it, and hold back those traced after it. Edges follow the order
of tracing, so they cannot form a cycle. They go only to the first and last operations of a phase, which
leaves Grappler's fusions in place, and only to operations that would have run anyway.
"""

import re
import time
from collections.abc import Iterable, Sequence
from typing import Any

import tensorflow as tf
from tensorflow.python.ops import resource_variable_ops

from tb_steptime.recording import clock

PHASES = ("data", "forward", "backward", "optimizer", "communication", "compute", "other")
LAUNCH, SAMPLES, SPLIT = "launch", "samples", "split"
"""Rows that end no phase: the graph began; the size of the batch; an eager step has marked what passes it could."""
_CODES = (SAMPLES, LAUNCH, *PHASES)
_OTHER_REPLICA = re.compile(r"(^|/)replica_[1-9]\d*/")

Rows = list[tuple[str, float]]


def encode(names: Sequence[str], values: Sequence[Any]) -> Any:
    """Rows of (name, value) as a tensor in the graph."""
    return tf.stack([tf.constant([_CODES.index(name) for name in names], tf.float64), tf.stack(values)], axis=1)


def decode(tensor: Any) -> Rows:
    """The rows, with times on the recording clock. ``Timestamp`` gives the time of day."""
    offset = clock.now() - time.time()
    return [(_CODES[int(code)], value + offset if code else value) for code, value in tensor._numpy().tolist()]


class Log:
    """A variable for the rows of steps that run in a loop or on a replica, and so cannot return them."""

    def __init__(self) -> None:
        with tf.init_scope(), tf.device("CPU:0"):
            # Not tf.Variable, which a distribution strategy would mirror.
            empty = tf.zeros((0, 2), tf.float64)
            self._variable = resource_variable_ops.ResourceVariable(empty, trainable=False, shape=(None, 2))

    def write(self, rows: Any, keep: int | None) -> None:
        """Append rows, and keep that many of the earlier ones, or all."""
        if keep != 0:
            rows = tf.concat([self.read() if keep is None else self.read()[-keep:], rows], 0)
        tf.raw_ops.AssignVariableOp(resource=self._variable.handle, value=rows)

    def read(self) -> Any:
        return resource_variable_ops.read_variable_op(self._variable.handle, tf.float64)


class GraphMarks:
    """The marks of one trace, in the graph that is being built."""

    def __init__(self, other_devices: Iterable[str] = ()) -> None:
        self.graph = tf.compat.v1.get_default_graph()
        self.names: list[str] = []
        self.stamps: list[Any] = []
        self._positions: list[int] = []
        self._other_devices = set(other_devices)

    def mark(self, name: str, after: Any = None) -> None:
        tensors = [t for t in tf.nest.flatten(after, expand_composites=True) if isinstance(t, tf.Tensor)]
        if not tensors and self._positions and len(self.graph.get_operations()) == self._positions[-1]:
            return
        with tf.name_scope("steptime"), tf.control_dependencies(tensors):
            self.stamps.append(tf.timestamp())
        self.names.append(name)
        self._positions.append(len(self.graph.get_operations()))

    def connect(self, outputs: Any) -> None:
        operations = self.graph.get_operations()
        live = _needed(operations, outputs)
        constant: set[Any] = set()
        for op in operations:
            if not op._is_stateful and op.type != "Placeholder" and all(t.op in constant for t in op.inputs):
                constant.add(op)
        for index in range(1, len(self.stamps)):
            opening, closing = self.stamps[index - 1].op, self.stamps[index].op
            phase = [
                op
                for op in operations[self._positions[index - 1] : self._positions[index] - 1]
                if op in live and op not in constant and op.type != "Placeholder" and self._is_first_replica(op)
            ]
            members = set(phase)
            feeding = {t.op for op in phase for t in op.inputs}
            for op in phase:
                if not any(t.op in members for t in op.inputs):
                    op._add_control_input(opening)
            last = [op for op in phase if op not in feeding]
            closing._add_control_inputs([opening, *last, *self._results_of_calls(last, live, outputs)])

    def _is_first_replica(self, op: Any) -> bool:
        """Replicas are traced one after another, but run side by side. Only the first is timed."""
        return not _OTHER_REPLICA.search(op.name) and op.device not in self._other_devices

    def _results_of_calls(self, operations: list[Any], live: set[Any], outputs: Any) -> list[Any]:
        """Once a call or a branch is inlined, an edge from it waits for its side effects only."""
        returned = {t.ref() for t in _tensors(outputs)}
        return [
            tf.identity(tensor).op
            for op in operations
            if op.type.endswith(("Call", "If", "While", "Case"))
            for tensor in op.outputs
            if tensor.dtype != tf.resource and (tensor.ref() in returned or not live.isdisjoint(tensor.consumers()))
        ]


def _tensors(structure: Any) -> list[Any]:
    return [t for t in tf.nest.flatten(structure, expand_composites=True) if isinstance(t, tf.Tensor)]


def _needed(operations: list[Any], outputs: Any) -> set[Any]:
    """What the results and side effects depend on. The rest, such as the input's gradient, is pruned."""
    live = {t.op for t in _tensors(outputs) if tf.is_symbolic_tensor(t)}
    for op in reversed(operations):
        if op in live or (op._is_stateful and op.type != "ReadVariableOp"):
            live.update([op], (t.op for t in op.inputs), op.control_inputs)
    return live

"""Classifies each outermost call of a JAX script, and reports it to the recorder.

Every method that takes a ``function`` calls it exactly once, and passes on what it returns or raises. If our own code
fails, the script gets one warning and goes on unrecorded.
"""

import contextlib
import functools
import math
import threading
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from typing import Any

import jax
from jax._src import core, profiler

from tb_steptime.integrations.jax import batches, dispatches, eager_passes, flow, models, programs, results, trees
from tb_steptime.integrations.jax.batches import Arguments, Name
from tb_steptime.integrations.jax.compiling import Compiling
from tb_steptime.integrations.jax.flow import Flow
from tb_steptime.integrations.jax.programs import UPDATE, Program
from tb_steptime.integrations.script import Script
from tb_steptime.integrations.script_recorder import ScriptRecorder
from tb_steptime.integrations.script_samples import Samples
from tb_steptime.model import FLOPS
from tb_steptime.recording import clock, marks
from tb_steptime.recording.device.result_clock import ResultClock
from tb_steptime.recording.guard import Guard, WarnOnce
from tb_steptime.recording.stream import Stream

Positional = tuple[Any, ...]
Keywords = dict[str, Any]
_WITH_GRADIENTS = (marks.GRADIENT_FUNCTION, marks.STEP_FUNCTION)
_MAX_PROGRAMS = 64
_TRACES, _EAGER = core.trace_ctx, core.eval_trace
ONLY_QUEUED = (
    "Without the device clock, a phase in JAX shows only the time to queue its work. The work counts in whichever "
    "phase next waits for it."
)
MANY_STEPS = (
    "One call of {} runs many training steps in a compiled loop, such as lax.scan. They cannot be told apart from "
    "outside, so each call shows as one step."
)


@dataclass
class Compiled:
    """What we keep about one compiled function."""

    read: Callable[[Any, Positional, Keywords], Flow | None]
    """Returns the function's ``Flow`` for the given arguments."""
    static: Collection[Name] = ()
    is_mapped: bool = False
    programs: dict[Hashable, Program] = field(default_factory=dict)
    """A function can be several programs, for example with ``train=False``, or with None for its optimizer."""

    def key(self, positional: Positional, keywords: Keywords) -> Hashable:
        key: tuple[Hashable, ...] = (*map(type, positional), *keywords, *map(type, keywords.values()))
        for name in self.static:
            key += (hash(keywords.get(name) if isinstance(name, str) else positional[name:][:1]),)
        return key


class Calls:
    def __init__(self, script: Script) -> None:
        self.guard = Guard(WarnOnce(), "From here on, JAX is not recorded")
        self._script, self._thread = script, threading.get_ident()
        self._models = models.Models()
        self._trained: models.Model | None = None
        """The model whose gradients were taken last."""
        self._compiling = Compiling(self._stream_for_compiling)
        self._eager = eager_passes.EagerPasses(self._compiling, self._record_eager_pass)
        self._samples: Samples | None = None
        self._recorder: ScriptRecorder | None = None
        """Set once JAX has done some work. A forked rank gets a new recorder."""
        self._followed: ScriptRecorder | None = None
        self._is_inside = self._is_learning = False
        self._caveat, self._flops = "", math.nan
        """The caveat and the FLOPs of the current call."""
        self._updates = self._optimizers = 0
        """How often Optax's ``update`` and ``init`` have run, traced or not."""

    def compiled(self, about: Compiled, function: Any, positional: Positional, keywords: Keywords) -> Any:
        if not (recorder := self._free_recorder()):
            return function(*positional, **keywords)
        self._compiling.call_began = clock.now()
        program = self.guard(self._begin, recorder, about, function, positional, keywords)
        result, self._is_inside = None, True
        try:
            return (result := function(*positional, **keywords))
        finally:
            self._is_inside, self._compiling.call_began = False, None
            if program is not None:
                self.guard(self._end, recorder, program, result)

    def gradient(self, make: Callable[[Any], Any], loss: Any, argnums: Any, *call: Any) -> Any:
        """Time a ``grad`` call outside ``jit``, where both passes run in Python. ``make`` differentiates a function."""
        function, positional, keywords = call
        if not (recorder := self._free_recorder()):
            if not self._is_inside:
                self._script.seen.add("traced gradients")
            return function(*positional, **keywords)
        if not self.guard(self._begin_model, recorder, marks.MODEL, argnums, (*positional, *_enclosed(loss)), keywords):
            return function(*positional, **keywords)
        under_way: str | None = marks.MODEL

        @functools.wraps(loss)
        def forward_pass(*arguments: Any, **options: Any) -> Any:
            nonlocal under_way
            result = loss(*arguments, **options)
            recorder.end_work(marks.MODEL)
            under_way = "backward" if recorder.begin_work("backward") else None
            return result

        self._is_inside = True
        try:
            return make(forward_pass)(*positional, **keywords)
        finally:
            self._is_inside = False
            if under_way is not None:
                recorder.end_work(under_way)

    def applied(self, function: Any, positional: Positional, keywords: Keywords) -> Any:
        """A Linen module's ``apply``. Its first argument after the module is the weights."""
        if not (recorder := self._free_recorder()):
            return function(*positional, **keywords)
        if not self.guard(self._begin_model, recorder, marks.MODEL_NO_GRAD, (1, "variables"), positional, keywords):
            return function(*positional, **keywords)
        return self._as_work(recorder, marks.MODEL_NO_GRAD, function, positional, keywords)

    def updated(self, function: Any, positional: Positional, keywords: Keywords, *, gives_weights: bool = False) -> Any:
        """An optimizer's ``update``, or ``apply_updates``."""
        # apply_updates does not count, because it may only keep a running mean of the weights.
        self._updates += not gives_weights
        model = self._trained
        if model is None or not (recorder := self._free_recorder()):
            return function(*positional, **keywords)
        if not recorder.begin_work(UPDATE, of=model.identity):
            return function(*positional, **keywords)
        result = self._as_work(recorder, UPDATE, function, positional, keywords)
        if gives_weights:
            self.guard(self._note_weights, result)
        return result

    def optimizer_made(self, function: Any, positional: Positional, keywords: Keywords) -> Any:
        self._optimizers += 1
        self._models.optimizer_was_made()
        return function(*positional, **keywords)

    def _dispatched(self, function: object, arguments: Positional, result: object) -> None:
        if not self._is_inside and eager_passes.is_product(function) and self._trained and self._free_recorder():
            self.guard(self._eager.product, self._trained, arguments)

    def _record_eager_pass(self, model: models.Model, batch: Any, began: float) -> None:
        recorder = self._script.recorder
        device = recorder.stream.device
        with device.backdating() if isinstance(device, ResultClock) else contextlib.nullcontext():
            samples = batch.shape[0] if batch.ndim > 1 else 1
            has_begun = recorder.begin_work(marks.MODEL_NO_GRAD, model.identity, samples, batch, at=began)
        if has_begun:
            self._compiling.release()
            recorder.end_work(marks.MODEL_NO_GRAD)

    def _free_recorder(self) -> ScriptRecorder | None:
        if self._is_inside or self.guard.has_failed:
            return None
        if (recorder := self._recorder) is not None and _TRACES.trace is _EAGER and recorder.is_free():
            return recorder
        return self.guard(self._recorder_if_free)

    def _recorder_if_free(self) -> ScriptRecorder | None:
        if threading.get_ident() != self._thread or not _runs_now() or not self._script.is_recorded:
            return None
        recorder = self._script.recorder
        return recorder if recorder.is_free() else None

    def _begin_work(
        self, recorder: ScriptRecorder, call: str, model: models.Model | None, batch: tuple[Any, float]
    ) -> bool:
        self._eager.abandon()
        if recorder is not self._recorder:
            self._recorder, self._samples = recorder, None
            recorder.on_begin.append(self._follow)
            recorder.on_step.append(self._eager.abandon)
            if recorder.has_begun:
                self._follow()
        recorder.inference.has_optimizer |= self._optimizers > 0
        array, samples = batch
        at = self._compiling.call_began or 0.0
        return recorder.begin_work(call, of=model and model.identity, samples=samples, batch=array, at=at)

    def _follow(self) -> None:
        if (recorder := self._recorder) is None or recorder is self._followed:
            return
        self._followed, warn = recorder, recorder.session.flusher.warn_with_caveat
        if recorder.session.may_follow_results():
            since = self._compiling.call_began or clock.now()
            Guard(warn, "Steps in JAX lack the device clock")(results.follow, recorder.stream, since)
        # After the clock's own listener, so that the clock knows of a pass's last product when that pass is marked.
        if stop := Guard(warn, "An evaluation that is not jitted may be missed")(dispatches.listen, self._dispatched):
            recorder.session.on_close.callback(stop)

    def _stream_for_compiling(self) -> Stream | None:
        recorder = self._recorder
        if recorder is None or self._is_learning or threading.get_ident() != self._thread:
            return None
        return recorder.stream if recorder.depth or recorder.is_free() else None

    def _as_work(self, recorder: ScriptRecorder, call: str, function: Any, *given: Any) -> Any:
        self._is_inside = True
        try:
            return function(*given[0], **given[1])
        finally:
            self._is_inside = False
            recorder.end_work(call)

    def _begin(
        self,
        recorder: ScriptRecorder,
        about: Compiled,
        function: Any,
        positional: Positional,
        keywords: Keywords,
    ) -> Program | None:
        """Mark the start of a compiled call. Return its program, or None if the call is not recorded."""
        try:
            key = about.key(positional, keywords)
        except TypeError:  # A static argument is unhashable. JAX is about to raise its own error for that.
            return None
        program = about.programs.get(key)
        is_new = program is None
        if program is None or program.models_known not in (None, self._models.count):
            if (program := self._learn(about, function, positional, keywords, program)) is None:
                return None
            if len(about.programs) >= _MAX_PROGRAMS:
                about.programs.clear()
            about.programs[key] = program
        if program.makes_optimizer:
            self._models.optimizer_was_made()
        if program.call is None:
            return None
        model, is_new_model = program.model, False
        if program.call in _WITH_GRADIENTS and model is not None:
            is_new_model = self._trains(model, lambda: Arguments(positional, keywords, about.static).leaves)
        batch = program.batch.of(positional, keywords)
        if not self._begin_work(recorder, program.call, model, batch):
            return None
        self._flops = program.flops if batch[1] == program.samples else math.nan
        if program.updates_in_loop and (is_new or is_new_model):
            self._caveat = MANY_STEPS.format(getattr(function, "__name__", "a compiled function"))
        if program.call in _WITH_GRADIENTS:
            self.guard(self._before_gradients, recorder, is_new or is_new_model)
        return program

    def _before_gradients(self, recorder: ScriptRecorder, is_new: bool) -> None:
        if recorder.stream.device is None:
            if is_new:
                recorder.session.flusher.caveat("queued work", ONLY_QUEUED)
            return
        if self._samples is None:
            starters = [(module, "start_trace") for module in (jax.profiler, profiler)]
            self._samples = Samples(recorder, "jax", results.on_accelerator(), starters)
        self._samples.before_call(is_new)

    def _end(self, recorder: ScriptRecorder, program: Program, result: Any) -> None:
        assert program.call is not None
        try:
            if self._samples is not None and program.call in _WITH_GRADIENTS:
                self._samples.after_call()
        finally:
            if self._flops > 0:
                recorder.stream.measure(FLOPS, self._flops)
            recorder.end_work(program.call)
        if caveat := self._caveat:
            self._caveat = ""
            recorder.caveat("compiled loop", caveat)
        if program.model is not None and program.trained_output is not None and self._optimizers and result is not None:
            if program.trained_path is None:
                program.trained_path = trees.path_to(result, program.trained_output)
            program.model.has_become(trees.leaf_at(result, program.trained_path))

    def _learn(
        self, about: Compiled, function: Any, positional: Positional, keywords: Keywords, known: Program | None
    ) -> Program | None:
        """Trace the function to classify it.

        JAX reuses this trace for the call, so the script's code still runs only once.
        """
        updates, optimizers = self._updates, self._optimizers
        self._is_inside = self._is_learning = True
        try:
            found = about.read(function, positional, keywords)
        finally:
            self._is_inside = self._is_learning = False
        arguments = Arguments(positional, keywords, about.static)
        if found is None:
            return None
        program = programs.decide(
            found, arguments, self._models, is_mapped=about.is_mapped, calls_optimizer=self._updates != updates
        )
        program.makes_optimizer = self._optimizers != optimizers or (known is not None and known.makes_optimizer)
        program.updates_in_loop = found.updates_in_loop
        # Under pmap the trace has only one device's share of the FLOPs, and in a job it has those of all processes.
        if program.call is not None and not about.is_mapped and jax.process_count() == 1:
            program.flops, program.samples = found.flops, program.batch.of(positional, keywords)[1]
        return program

    def _begin_model(
        self, recorder: ScriptRecorder, call: str, names: Any, positional: Positional, keywords: Keywords
    ) -> bool:
        """Mark the start of an eager model call. ``names`` are the arguments that hold the weights."""
        arguments = Arguments(positional, keywords)
        values = flow.of_values(arguments.leaves)
        weights = sum(map(arguments.mask, names if isinstance(names, tuple | list) else [names])) & values.numeric
        shapes = [values.shapes[bit] for bit in flow.members(weights)]
        if call == marks.MODEL:
            if len(shapes) == 1 and self._models.among(values.shapes)[1] & ~weights:
                return False  # The weights are another argument. This is the gradient of an input, as for saliency.
            model: models.Model | None = self._models.with_shapes(shapes)
            assert model is not None
            model.is_differentiated_at(arguments.leaves[bit] for bit in flow.members(weights))
            self._trains(model, lambda: arguments.leaves)
        else:
            model, _ = self._models.among(shapes)
        return self._begin_work(
            recorder, call, model, batches.find(arguments, values, weights).of(positional, keywords)
        )

    def _trains(self, model: models.Model, leaves: Callable[[], list[Any]]) -> bool:
        """Note that ``model`` is being trained. Return True if this begins a new training of it."""
        self._trained = model
        return model.may_start_again and model.starts_again(leaves())

    def _note_weights(self, weights: Any) -> None:
        leaves = jax.tree_util.tree_leaves(weights)
        model, _ = self._models.among(flow.of_values(leaves).shapes)
        if model is not None:
            model.has_become(leaves[0])


def _runs_now() -> bool:
    """Whether a call made now is computed, rather than traced for ``jit`` or ``grad``.

    Under ``vmap`` it is computed.
    """
    trace = _TRACES.trace
    while type(trace).__name__ == "BatchTrace":
        trace = getattr(trace, "parent_trace", None)
    return trace is _EAGER


def _enclosed(function: Any) -> list[Any]:
    """The values that a function closes over. A loss that is defined inside the step has its batch among them."""
    values = []
    for cell in getattr(function, "__closure__", None) or ():
        with contextlib.suppress(Exception):  # The cell is empty, or holds a dict that JAX cannot sort.
            values.append(jax.tree_util.tree_leaves(cell.cell_contents))
    return values

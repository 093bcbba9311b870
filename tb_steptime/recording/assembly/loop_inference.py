"""Finds the loops and steps of a script that does not mark them, from what it does with its loaders and models.

A step runs from one request to a loader to the next, if a model ran in between. It is a training step if it had a
backward pass or an update. With no loader, a step ends with each update.

The script's marks go in, and the marks that a ``steps()`` loop would have left come out.
"""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from tb_steptime.model import LOADER_WORKERS, Flag
from tb_steptime.recording import marks
from tb_steptime.recording.assembly.timed_marks import EMPTY, TimedMarks
from tb_steptime.recording.marks import Kind, Mark
from tb_steptime.recording.numbering import StepNumbers

ITERATE, REQUEST, RECEIVED, LOADER_ENDED, DROPPED, HANDED_OVER = (
    marks.code(Kind.SCRIPT, name) for name in ("iterate", "request", "received", "ended", "dropped", "handed over")
)
"""The script calls ``iter()`` on a loader; calls ``next()``; either returns; the pass is over; the iterator is freed
before that; a framework begins to run its own loop."""
LOADER, WORKERS, BATCH_SIZE = (marks.code(Kind.SCRIPT_FACT, name) for name in ("loader", "workers", "batch size"))

_TRAIN, _EVAL = 0, 1
_MODEL_CALLS = (marks.MODEL, marks.MODEL_NO_GRAD, marks.MODEL_VALIDATING)
_WORK = (*_MODEL_CALLS, "backward", "update")
_ENTER_DATA, _LEAVE_DATA = marks.code(Kind.ENTER, "data"), marks.code(Kind.LEAVE, "data")
_MAX_HELD = 10_000
_NO_LOADER = (
    "Some or all steps drew from no DataLoader on the training thread. Such a step runs from one optimizer "
    "update to the next, and its wait for data is not told apart."
)
_Row = tuple[int, float, float, float]
"""A code, a value, the device's time and the lead."""


@dataclass
class _Step:
    has_worked: bool = False
    """A model ran, or a backward pass."""
    had_gradients: bool = False
    is_numbered: bool = False
    may_train: bool = True
    samples: float = math.nan


@dataclass
class _Loop:
    loaders: list[float]
    """The first leads. Others feed the same steps, as under ``zip``."""
    epoch: float
    step: _Step = field(default_factory=_Step)
    has_trained: bool = False
    has_fetched: bool = False
    is_abandoned: bool = False
    """Its iterator is gone before its step's work, as after ``next(iter(loader))``."""


class LoopInference:
    def __init__(self, numbers: StepNumbers, describe: Callable[[str, str, object], None]) -> None:
        """``describe`` stores a fact about the run: its section, key and value."""
        self._numbers, self._describe = numbers, describe
        self._loops: list[_Loop] = []
        self._out: list[_Row] = []
        self._last_work: tuple[int, float, float, float] | None = None
        """Where in the output the step's latest work ended, and when. What follows is held back, because the step may
        turn out to have ended there."""
        self._now = (0.0, math.nan, math.nan)
        self._facts: dict[int, float] = {}
        self._workers: dict[float, float] = {}
        self._calls: list[str] = []
        """The models, backward passes, updates and fetches that are under way."""
        self._fetch_ends_with: int | None = None
        self._drawn_ahead: deque[float] = deque(maxlen=4096)
        """The sizes of a step's further batches. Each counts once it has a backward pass, as under accumulation."""
        self._passes = 0
        self._epoch = math.nan
        self._has_said_no_loader = False

    def feed(self, batch: TimedMarks) -> TimedMarks:
        for row in zip(*(column.tolist() for column in batch), strict=True):
            self._take(marks.BY_CODE[row[0]], row)
        if self._last_work is not None and len(self._out) - self._last_work[0] > _MAX_HELD:
            self._last_work = None
        count = len(self._out) if self._last_work is None else self._last_work[0]
        ready, self._out = self._out[:count], self._out[count:]
        self._last_work = self._last_work and (0, *self._last_work[1:])
        if not ready:
            return EMPTY
        codes, *times = zip(*ready, strict=True)
        return TimedMarks(np.array(codes, np.intc), *np.array(times, np.float64))

    def _take(self, mark: Mark, row: _Row) -> None:
        kind, code = mark.kind, row[0]
        if kind is Kind.SCRIPT_FACT:
            self._facts[code] = row[1]
        elif kind is Kind.SCRIPT:
            self._now = row[1:]
            self._on_loader(code, self._facts.get(LOADER, -1.0))
        elif kind is Kind.CALL and mark.name in _WORK:
            self._now = row[1:]
            self._on_call(mark.name)
        elif kind is Kind.RETURN and mark.name in _WORK:
            self._now = row[1:]
            self._on_return(mark.name, code)
        else:
            if kind is Kind.END:
                self._now = row[1:]
                self._end_loops()
            self._out.append(row)

    def _on_loader(self, event: int, loader: float) -> None:
        if event in (ITERATE, REQUEST):
            if event == ITERATE:
                self._workers = {key: self._workers.get(key, math.nan) for loop in self._loops for key in loop.loaders}
                self._workers[loader] = self._facts.pop(WORKERS, math.nan)
            # A loader that an optimizer's closure draws from starts no step.
            self._fetch_ends_with = None if self._calls else self._fetch(loader, event == ITERATE)
            self._calls.append("fetch")
        elif event == RECEIVED:
            self._end_call("fetch")
            size = self._facts.pop(BATCH_SIZE, None)
            if self._fetch_ends_with is not None:
                self._emit(self._fetch_ends_with)
                if size is not None:
                    self._count_batch(loader, size)
        elif event == HANDED_OVER:
            self._end_loops()
        else:
            self._end_pass(loader, is_exhausted=event == LOADER_ENDED)

    def _fetch(self, loader: float, is_new: bool) -> int:
        """Decide which step the wait for this loader belongs to, and return the mark that is to end the wait."""
        loops = self._loops
        if loops and not loops[-1].step.has_worked:
            top = loops[-1]
            if top.loaders and not top.is_abandoned and not (is_new and loader == top.loaders[0]):
                if not is_new and not top.has_fetched:  # Iterators may be made in any order. The first asked leads.
                    top.loaders, top.has_fetched = [loader, *(key for key in top.loaders if key != loader)], True
                elif loader not in top.loaders:
                    top.loaders.append(loader)
                return self._wait_within_step()
            self._end_loops(len(loops) - 1)
        owner = next((index for index, loop in enumerate(loops) if loader in loop.loaders), None)
        if owner is not None:
            self._end_loops(owner + 1)
            if loader != loops[owner].loaders[0]:
                return self._wait_within_step()
            if not is_new:
                self._next_step(marks.NEXT_WAITING)
                return marks.READY
            self._end_loops(owner, ends_now=loops[owner].is_abandoned and loops[owner].has_trained)
        elif loops and (loops[-1].is_abandoned or not (loops[-1].loaders or loops[-1].has_trained)):
            self._end_loops(len(loops) - 1)
        elif loops and loops[-1].loaders and loops[-1].step.had_gradients and not loops[-1].step.is_numbered:
            loops[-1].loaders.append(loader)  # The forward pass is waiting for a second batch.
            return self._wait_within_step()
        self._open([loader]).has_fetched = not is_new
        self._emit(marks.WAIT)
        return marks.READY

    def _wait_within_step(self) -> int:
        self._emit(_ENTER_DATA)
        return _LEAVE_DATA

    def _count_batch(self, loader: float, size: float) -> None:
        if not self._loops:
            return
        loop = self._loops[-1]
        if math.isnan(loop.step.samples):
            loop.step.samples = size
            self._drawn_ahead.clear()
        elif loop.loaders[:1] == [loader]:
            self._drawn_ahead.append(size)

    def _end_pass(self, loader: float, is_exhausted: bool) -> None:
        for index, loop in enumerate(self._loops):
            if loop.loaders[:1] == [loader]:
                if not self._calls and (is_exhausted or (loop is self._loops[-1] and loop.step.has_worked)):
                    self._end_loops(index, ends_now=True)
                else:
                    loop.is_abandoned = True
                return

    def _on_call(self, name: str) -> None:
        is_outermost = all(call == "update" for call in self._calls)
        size = self._facts.pop(BATCH_SIZE, math.nan)
        emitted = name
        if name == "update" or (name == "backward" and is_outermost):
            self._trains(name == "backward")
        elif name in _MODEL_CALLS and is_outermost:
            if not self._loops and name == marks.MODEL:
                self._open([])
            if self._loops:
                self._model_runs(self._loops[-1], name == marks.MODEL, size)
                if not self._loops[-1].step.may_train:
                    emitted = marks.MODEL_NO_GRAD  # In an `eval` step, a validating model is `forward`.
        self._calls.append(marks.returned_as(name))
        self._emit(marks.code(Kind.CALL, emitted))

    def _model_runs(self, loop: _Loop, has_gradients: bool, size: float) -> None:
        step = loop.step
        if not step.has_worked:
            step.has_worked, step.may_train = True, has_gradients or loop.has_trained
        step.had_gradients |= has_gradients
        if math.isnan(step.samples):
            step.samples = size

    def _on_return(self, name: str, code: int) -> None:
        self._end_call(name)
        self._emit(code)
        if self._calls or not self._loops:
            return
        self._last_work = (len(self._out), *self._now)
        if name == "update" and not self._loops[-1].loaders:
            if not self._has_said_no_loader:
                self._has_said_no_loader = True
                self._describe("caveats", "no loader", _NO_LOADER)
            self._next_step(marks.NEXT)

    def _end_call(self, name: str) -> None:
        """Calls inside it end too: an optimizer's hook is skipped if its step raises."""
        if name in self._calls:
            while self._calls.pop() != name:
                pass

    def _trains(self, is_backward: bool) -> None:
        loop = self._loops[-1] if self._loops else self._open([])
        step = loop.step
        if step.is_numbered:
            if is_backward and self._drawn_ahead:
                step.samples += self._drawn_ahead.popleft()
            return
        if not loop.has_trained and loop.loaders:
            if not math.isnan(workers := self._workers.get(loop.loaders[0], math.nan)):
                self._describe("setting", LOADER_WORKERS, int(workers))
            loop.epoch = self._epoch = math.nan if loop.is_abandoned else self._passes
            self._passes += not loop.is_abandoned
        loop.has_trained = step.has_worked = step.may_train = step.is_numbered = True
        self._out.append(_note(marks.NUMBER[_TRAIN], self._numbers.take(_TRAIN)))

    def _open(self, loaders: list[float]) -> _Loop:
        self._loops.append(_Loop(loaders, self._epoch))
        self._emit(marks.OPEN[_TRAIN])
        self._out.append(_note(*marks.flag(Flag.FIRST)))
        self._last_work = None
        return self._loops[-1]

    def _next_step(self, boundary: int) -> None:
        loop = self._loops[-1]
        self._out += self._closing_notes(loop)
        self._emit(boundary)
        loop.step, self._last_work = _Step(), None

    def _closing_notes(self, loop: _Loop) -> list[_Row]:
        """A step in which a model ran but nothing was learnt evaluates, unless it is a skipped training step."""
        step = loop.step
        notes: list[tuple[int, float]] = [(marks.EPOCH, loop.epoch), (marks.SAMPLES, step.samples)]
        if step.has_worked and not step.is_numbered and loop.loaders:
            mode = _TRAIN if loop.has_trained and step.had_gradients else _EVAL
            notes.append((marks.NUMBER[mode], self._numbers.take(mode)))
        return [_note(code, value) for code, value in notes if value == value]

    def _end_loops(self, kept: int = 0, *, ends_now: bool = False) -> None:
        """End all but the outer ``kept`` loops.

        Nothing tells when such a loop ended, so its last step ends with its last work. With ``ends_now``, the outermost
        of them is known to end here.
        """
        while len(self._loops) > kept:
            loop = self._loops.pop()
            is_known = ends_now and len(self._loops) == kept
            ended = (len(self._out), *self._now) if is_known or self._last_work is None else self._last_work
            at, when = ended[0], ended[1:]
            later = self._out[at:]
            counts = [row for row in later if marks.BY_CODE[row[0]].kind is Kind.MEASURE]
            closing: list[_Row] = [*counts, *self._closing_notes(loop), (marks.CLOSE, *when)]
            if not self._loops and loop.epoch == loop.epoch:
                closing.append(_note(marks.EPOCH, loop.epoch))
            self._out[at:] = [*closing, *(row for row in later if marks.BY_CODE[row[0]].kind is not Kind.MEASURE)]
            self._last_work = (at + len(closing), *when) if self._loops else None

    def _emit(self, code: int) -> None:
        self._out.append((code, *self._now))


def _note(code: int, amount: float) -> _Row:
    return code, amount, math.nan, math.nan

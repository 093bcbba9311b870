"""Stands in for a model's step function, and marks what happens inside it.

The function is replaced only from just before Keras calls it until it is entered, so no callback and no
exception finds the model changed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tb_steptime.recording.capture import Capture
from tb_steptime.recording.track import Track

_OURS, _THEIRS, _DONE = "before the step", "in the step", "after the step"


@dataclass(frozen=True)
class Target:
    model: Any
    callbacks: Any
    """The call's CallbackList."""
    kind: str
    """``train``, ``test`` or ``predict``."""
    track: Track
    capture: Capture
    is_profiled: bool
    """Whether the user asked for some steps to be traced."""
    coarse: Callable[[str], None]
    """Says, once, why some phases cannot be measured."""
    abandon: Callable[[], None]
    """Says that an exception is ending the call."""


@dataclass(slots=True)
class Part:
    """One or more steps of a call, as far as they can be told apart."""

    count: int
    samples: float
    compiled: bool = False
    """It traced or compiled something."""
    marks: int | None = None
    """How many of the track's marks are its own. The last part has the rest."""


class Runner:
    """This base class leaves the model alone, so the step function's time is ``other``."""

    fetches_first = False
    """Keras fetches the batch before the batch-begin hook."""
    runs_ahead = False
    """The step function returns before its work is done."""
    end_of_data: tuple[type[BaseException], ...] = (StopIteration,)

    def __init__(self, target: Target) -> None:
        self.model, self.kind, self.track, self.coarse = target.model, target.kind, target.track, target.coarse
        self.work = "compute" if target.kind == "train" else "forward"
        """The phase of a step function that is not split further."""
        self.capture = target.capture
        self.is_fused = False
        """A compiler or a device hides the phases, so that only a profiler can tell them."""
        self.has_run = False
        self.compiled = False
        """The last call began by tracing or compiling something."""
        self.parts: list[Part] = []
        self._abandon = target.abandon
        self._slot: tuple[dict[str, Any], str] | None = None
        self._original: Any = None
        self._armed = False
        self._stage = _OURS
        self._arguments: tuple[Any, ...] = ()
        self._result: Any = None

    def replace(self, owner: object, attribute: str) -> None:
        """Have ``run`` called in place of this attribute. It goes past ``__setattr__``, which is slow."""
        if not callable(vars(owner)[attribute]):
            raise TypeError(f"{attribute} is not a function")
        self._slot = (vars(owner), attribute)

    def begin_loop(self) -> None:
        pass

    def run(self, function: Any, *arguments: Any) -> Any:
        """Run the model's step function through ``call``, making marks."""
        raise NotImplementedError

    def wait(self) -> str:
        """Wait for the last call's work, and return its phase."""
        return "other"

    def arm(self) -> None:
        self.has_run = self.compiled = False
        self.parts = []
        if self._slot is not None and not self._armed:
            values, name = self._slot
            self._original, values[name], self._armed = values[name], self._enter, True

    def disarm(self) -> None:
        if self._armed and self._slot is not None:
            values, name = self._slot
            if values.get(name) == self._enter:
                values[name] = self._original
            self._armed = False

    def call(self, function: Any, *arguments: Any) -> Any:
        """Run the model's own code. What it raises is the user's to see; all else that ``run`` raises is ours."""
        self._stage = _THEIRS
        self._result = function(*arguments)
        self._stage = _DONE
        return self._result

    @property
    def has_returned(self) -> bool:
        return self._stage is _DONE

    def fetch(self, next_batch: Callable[[], Any]) -> Any:
        """Take the batch out of the step function's only argument, its iterator."""
        self._stage = _THEIRS
        batch = next_batch()
        self._stage, self._arguments = _OURS, (iter([batch]),)
        return batch

    def _enter(self, *arguments: Any) -> Any:
        self.disarm()
        self._stage, self._arguments = _OURS, arguments
        try:
            try:
                result = self.run(self._original, *arguments)
            except Exception as error:
                if self._stage is _THEIRS:
                    raise
                self._slot, self.parts = None, []
                self.coarse(f"timing inside the step failed with {error!r}")
                result = self._result if self.has_returned else self._original(*self._arguments)
        except self.end_of_data:
            raise
        except BaseException:
            self._abandon()
            raise
        finally:
            self._result, self._arguments = None, ()
        self.has_run = True
        return result

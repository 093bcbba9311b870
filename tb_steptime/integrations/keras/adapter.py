"""Stands in for a model's step function, and marks what happens inside it.

The function is replaced just before Keras calls it, and restored as soon as it is entered. So no callback and no
exception handler ever sees a changed model.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tb_steptime.recording.device.result_clock import ResultClock
from tb_steptime.recording.patches import Patches
from tb_steptime.recording.stream import Stream

_OURS, _THEIRS, _DONE = "before the step", "in the step", "after the step"


@dataclass(slots=True)
class Executed:
    """One or more steps that ran in a single call (an *execution*), and cannot be timed separately."""

    count: int
    samples: float
    compiled: bool = False
    """True if these steps traced or compiled something."""


@dataclass(frozen=True)
class BackendContext:
    model: Any
    callbacks: Any
    """The call's CallbackList."""
    kind: str
    """``train``, ``test`` or ``predict``."""
    stream: Stream
    may_disturb_device: bool
    """The user has asked for phases on an accelerator too: ``split_compute="always"``."""
    is_profiled: bool
    """Whether the user asked for some steps to be traced."""
    end_steps: Callable[[Executed], None]
    """Ends steps at the last lap, when more steps follow within the same call of the step function."""
    degrade: Callable[[str], None]
    """Warns, once, with the reason why some phases cannot be measured."""
    abandon: Callable[[], None]
    """Reports that an exception is ending the call."""


class BackendAdapter:
    """This base class leaves the model alone, so the step function's time is ``other``."""

    fetches_first = False
    """True if Keras fetches the batch before the batch-begin hook."""
    runs_ahead = False
    """True if the step function returns before its work is done."""
    is_on_accelerator = False
    end_of_data: tuple[type[BaseException], ...] = (StopIteration,)

    def __init__(self, context: BackendContext) -> None:
        self.model, self.kind, self.stream, self.degrade = context.model, context.kind, context.stream, context.degrade
        self.work = "compute" if context.kind == "train" else "forward"
        """The phase of a step function that is not split further."""
        self.capture = context.stream.session.capture
        self.is_fused = False
        """True if a compiler or a device hides the phases, so that only a profiler can separate them."""
        self.has_run = False
        self.compiled = False
        """True if the last call began by tracing or compiling something."""
        self.executed: Executed | None = None
        """The steps of the last call that are still to be ended. None if they could not be seen."""
        self._end_steps, self._abandon = context.end_steps, context.abandon
        self._slot: tuple[object, str] | None = None
        self._original: Any = None
        self._patches = Patches()
        self._stage = _OURS
        self._arguments: tuple[Any, ...] = ()
        self._result: Any = None

    def replace(self, owner: object, attribute: str) -> None:
        """Have ``run`` called in place of this attribute."""
        if not callable(vars(owner)[attribute]):
            raise TypeError(f"{attribute} is not a function")
        self._slot = (owner, attribute)

    def begin_loop(self) -> None:
        pass

    def run(self, function: Any, *arguments: Any) -> Any:
        """Run the model's step function through ``call``, making marks."""
        raise NotImplementedError

    def wait(self) -> str:
        """Wait for the last call's work, and return its phase."""
        return "other"

    def follow(self, wait: Callable[[], object]) -> None:
        """On the device clock, the next mark is when ``wait`` returns."""
        if isinstance(self.stream.device, ResultClock):
            self.stream.device.follow(wait)

    def start_device_clock(self) -> None:
        if not isinstance(self.stream.device, ResultClock) and self.stream.session.may_follow_results():
            self.stream.use_device(ResultClock(self.stream, self.is_on_accelerator))

    def arm(self) -> None:
        self.has_run = self.compiled = False
        self.executed = None
        if self._slot is not None:
            self._patches.wrap(*self._slot, self._stand_in_for)

    def disarm(self) -> None:
        self._patches.undo()

    def _stand_in_for(self, original: Any) -> Any:
        self._original = original
        return self._enter

    def call(self, function: Any, *arguments: Any) -> Any:
        """Run the model's own code.

        An error raised here reaches the user; any other error in ``run`` becomes a warning.
        """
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
                self._slot = self.executed = None
                self.degrade(f"timing inside the step failed with {error!r}")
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

"""What the callbacks for Lightning and Transformers share: a writer and loops for each call of the trainer."""

import contextlib
import functools
import math
from collections.abc import Callable, Mapping
from typing import Any, ParamSpec, TypeVar

from tb_steptime.integrations.torch.spies import Spies
from tb_steptime.integrations.torch.watcher import Watcher
from tb_steptime.model import MODES, Flag
from tb_steptime.recording import setting as settings
from tb_steptime.recording.driven import DrivenLoop
from tb_steptime.recording.rows import FLAGS, OTHER
from tb_steptime.recording.trouble import Warner
from tb_steptime.recording.writer import StepTimeWriter
from tb_steptime.storage import reader, run_dirs

P = ParamSpec("P")
T = TypeVar("T")


class Recording:
    """One call, such as ``fit``. Its loops never nest: training is closed while validation runs."""

    def __init__(self, writer: StepTimeWriter) -> None:
        self.writer = writer
        self.session = session = writer._session
        self.timeline = session.timeline()
        self.loop: DrivenLoop | None = None
        self.epoch = math.nan
        self.undo = contextlib.ExitStack()
        self._paused = False
        spies = Spies(Watcher(session, finds_loss=False))
        self.undo.callback(writer.close)
        self.undo.callback(spies.close)
        spies.start()

    def open(self, mode: str, phase: int = OTHER) -> None:
        self.close()
        self.loop = DrivenLoop(self.session, MODES.index(mode), self.epoch)
        self.timeline.phase = phase

    def close(self, flags: int = 0) -> None:
        loop, self.loop = self.loop, None
        if loop is not None:
            loop.close(flags)

    def pause(self) -> None:
        self._paused = self.loop is not None
        self.close()

    def resume(self) -> None:
        self.close()
        if self._paused:
            self._paused = False
            self.open("train")
            self.timeline.row[FLAGS] -= Flag.FIRST

    def resume_at(self, step: int) -> None:
        """Training goes on from a checkpoint. Only the steps that are done again are to be superseded."""
        self.session.has_own_numbers()
        self.session.next_steps[:] = reader.numbers_at(self.writer.log_dir, self.session.recorder.rank, step)


class Timing:
    """The state of a callback. No fault of ours reaches the trainer: it ends the recording instead."""

    def __init__(
        self, log_dir: run_dirs.StrPath | None, setting: Mapping[str, Any] | None, explain_stalls: bool
    ) -> None:
        self.given_dir = self.log_dir = None if log_dir is None else run_dirs.location(log_dir, "log_dir")
        self.recording: Recording | None = None
        self.numbers: dict[str, list[float]] = {}
        """The next steps in each directory, so that a later call counts on."""
        self._setting, self._explain_stalls = settings.from_user(setting), explain_stalls

    def begin(self, log_dir: str, rank: int, world_size: int, facts: Mapping[str, Any]) -> Recording:
        self.end()
        self.log_dir = log_dir
        writer = StepTimeWriter(
            log_dir,
            rank=rank if world_size > 1 else None,
            world_size=world_size if world_size > 1 else None,
            setting={**facts, **self._setting},
            explain_stalls=self._explain_stalls,
        )
        writer._session.next_steps = self.numbers.setdefault(log_dir, writer._session.next_steps)
        self.recording = Recording(writer)
        return self.recording

    def end(self, flags: int = 0) -> None:
        recording, self.recording = self.recording, None
        if recording is not None:
            with recording.undo:
                recording.close(flags)

    def guarded(self, action: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T | None:
        try:
            return action(*arguments, **options)
        except Exception as error:
            message = f"Timing failed with {error!r}, so the rest of that call of the trainer is not recorded."
            if self.recording is not None:
                self.recording.session.recorder.caveat("trainer", message)
            Warner()("trainer", f"{message} Training goes on.")
            with contextlib.suppress(Exception):
                self.end(Flag.PARTIAL)
            return None

    def tell(self, action: Callable[..., Any], *arguments: Any) -> None:
        """Call ``action`` on the recording, if there is one."""
        if self.recording is not None:
            self.guarded(action, self.recording, *arguments)

    def call_in_phase(self, name: str, function: Callable[P, T], /, *arguments: P.args, **options: P.kwargs) -> T:
        if self.recording is None:
            return function(*arguments, **options)
        with self.recording.writer.phase(name):
            return function(*arguments, **options)

    def in_phase(self, name: str, function: Callable[P, T]) -> Callable[P, T]:
        """``function``, with its calls as a phase while something is recorded."""

        @functools.wraps(function)
        def timed(*arguments: P.args, **options: P.kwargs) -> T:
            return self.call_in_phase(name, function, *arguments, **options)

        return timed

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"recording": None}


class TimingCallback:
    """The part of each callback that users see."""

    def __init__(
        self,
        log_dir: run_dirs.StrPath | None = None,
        *,
        setting: Mapping[str, Any] | None = None,
        explain_stalls: bool = True,
    ) -> None:
        self._timing = Timing(log_dir, setting, explain_stalls)

    @property
    def log_dir(self) -> str | None:
        """The directory in use, or None before the first call if none was given."""
        return self._timing.log_dir

    @property
    def writer(self) -> StepTimeWriter | None:
        """The writer of the call under way, for phases and timers of your own."""
        return None if self._timing.recording is None else self._timing.recording.writer

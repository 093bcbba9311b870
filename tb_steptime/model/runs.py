"""A run as the reader returns it: the steps of each rank, and everything recorded beside them."""

import functools
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tb_steptime.model.columns import STEP_COLUMNS
from tb_steptime.model.compilations import Recompiled
from tb_steptime.model.inputs import PipelineReading
from tb_steptime.model.lives import Failure, Life, Position, Signs
from tb_steptime.model.profiles import Profile
from tb_steptime.model.stacks import SampleWindow, Stack
from tb_steptime.model.steps import MODES, has_device_clock, of_mode
from tb_steptime.model.tables import Table, concat

LOADER_WORKERS = "loader.num_workers"
START_UP, AFTER_TRAINING = "start-up", "after the last step"
"""The gaps before a run's first step and after its last."""
UNTIMED_DEVICE = "device_clock"
"""The key of the setting that says why a run lacks the device clock: ``off``, ``unsupported`` or ``opt-in``."""
DATA_UNSEEN = "keras.data_in_compute"
"""The key of the setting that says that the wait for data could not be separated from the model's time."""
SCRIPT, ARGUMENTS, GIT_COMMIT, GIT_DIRTY = "script", "arguments", "git.commit", "git.dirty"
"""The keys of the setting that say which code ran, and how it was called."""
ENVIRONMENT = (
    "CUDA_LAUNCH_BLOCKING",
    "CUDA_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
    "MKL_NUM_THREADS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "ROCR_VISIBLE_DEVICES",
    "TF_NUM_INTEROP_THREADS",
    "TF_NUM_INTRAOP_THREADS",
)
"""The only environment variables that are stored. Others may hold secrets, and logs get shared."""
ANOMALY_DETECTION, SHARDED = "torch.anomaly_detection", "torch.fsdp"
STEPS_FOUND_BY = "steps.found_by"
"""The key of the setting that says how steps were detected. Its value completes the sentence "Steps were found ..."."""
_NO_SIGNS = Signs(0.0, 0.0, 0.0, 0.0, has_heartbeats=False, is_resting=False, process=("", 0))
_FURTHER_MODEL = re.compile(r"(?:(.*)/)?model-\d+")


@dataclass(frozen=True)
class Note:
    """Something that a reader of a run's numbers should know."""

    kind: str
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class LoaderTimes:
    """The result of ``measure_loader``, in seconds per batch. ``mean`` and ``p95`` leave out the ``first`` batch."""

    first: float
    mean: float
    p95: float
    batches: int
    workers: int | None = None
    """The loader's worker processes, if it says how many it has."""

    @property
    def batches_per_second(self) -> float:
        return 1 / self.mean if self.mean else float("inf")

    def __str__(self) -> str:
        return (
            f"first batch {self.first * 1e3:.2f} ms, then {self.mean * 1e3:.2f} ms a batch "
            f"(p95 {self.p95 * 1e3:.2f} ms), {self.batches_per_second:,.1f} batches/s"
        )


@dataclass(frozen=True)
class Worker:
    """The process behind a rank."""

    host: str
    world_size: int
    """The number of ranks in the job, or 0 if it is not known."""
    attempt: int
    """How often the launcher had restarted the job, as far as the run's writers show."""
    is_closed: bool
    signs: Signs = _NO_SIGNS
    position: Position | None = None
    failure: Failure | None = None


@dataclass
class Backlog:
    """The steps that a long live run has gained since it was last merged. The lists have a value for each mode."""

    steps: list[int] = field(default_factory=lambda: [0] * len(MODES))
    first: list[float] = field(default_factory=lambda: [math.inf] * len(MODES))
    """The lowest step number."""
    last_end: float | None = None
    """The Unix time at which the latest of these steps ended."""


@dataclass(frozen=True, eq=False)
class RunData:
    """All that is known of a run."""

    name: str
    ranks: Mapping[int, Table]
    """The steps of each rank, sorted by mode and step. The lowest rank comes first. Columns may be read-only."""
    gaps: Mapping[str, Table]
    timers: Mapping[str, Table]
    pauses: Table
    memory: Table
    stacks: tuple[Stack, ...]
    setting: Mapping[str, Any]
    workers: Mapping[int, Worker]
    loaders: Mapping[str, LoaderTimes]
    """The results of ``measure_loader``, by the mode that each loader feeds."""
    profiles: tuple[Profile, ...]
    notes: tuple[Note, ...]
    is_earlier: bool = False
    """True for an earlier attempt: the script has since been run again into the same directory."""
    samples: tuple[SampleWindow, ...] = ()
    recompiled: tuple[Recompiled, ...] = ()
    first_compilations: Table = field(default_factory=dict)
    """The spans in which a function was compiled for the first time."""
    pipeline: tuple[PipelineReading, ...] = ()
    """The times of the training input's ``tf.data`` stages, the earliest reading first."""
    lives: tuple[Life, ...] = ()
    """The lifetimes of the lowest rank's writers, in order."""

    @functools.cached_property
    def backlog(self) -> Backlog:
        return Backlog()

    @functools.cached_property
    def steps(self) -> Table:
        """All ranks in one table, sorted by mode, rank and step. For several ranks it is a copy."""
        if len(self.ranks) == 1:
            return next(iter(self.ranks.values()))
        return concat([of_mode(table, mode) for mode in MODES for table in self.ranks.values()], STEP_COLUMNS)

    @functools.cached_property
    def has_device_clock(self) -> bool:
        return any(map(has_device_clock, self.ranks.values()))


def first_model_of(name: str) -> str | None:
    """For the run of a script's second or later model, such as ``run1/model-2``, the first model's run: ``run1``."""
    match = _FURTHER_MODEL.fullmatch(name)
    return None if match is None else match[1] or "."


def repeats(runs: Mapping[str, RunData]) -> dict[str, RunData]:
    """The runs that represent a directory in a comparison. ``runs`` has the directory's runs by their relative names.

    If the directory is itself a run, only that run counts. Earlier attempts and a script's later models are left out.
    """
    with_steps = {name for name, run in runs.items() if run.ranks}
    if "." in with_steps:
        return {".": runs["."]}
    kept = {name: run for name, run in runs.items() if not run.is_earlier and first_model_of(name) not in with_steps}
    return kept or dict(runs)


def folders_of_repeats(runs: Mapping[str, RunData]) -> list[str]:
    """The folders, at any depth, that hold several repeats. Each ends in a slash."""
    below: dict[str, dict[str, RunData]] = {}
    for name, run in runs.items():
        for slash in re.finditer("/", f"{name}/"):
            below.setdefault(f"{name[: slash.start()]}/", {})[name[slash.end() :] or "."] = run
    return [folder for folder, members in below.items() if len(members) > 1 and len(repeats(members)) > 1]

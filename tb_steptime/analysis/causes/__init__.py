"""Which lines of code the time of each phase and gap belongs to, from the stack samples."""

import collections
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis.cache import RunCache
from tb_steptime.analysis.causes import gather
from tb_steptime.analysis.causes.blame import COLLECTING, blame
from tb_steptime.analysis.causes.flame import Flame, flame
from tb_steptime.analysis.causes.gather import Gathered, Sampled
from tb_steptime.analysis.causes.grouping import Cause, causes_of, own_frames
from tb_steptime.analysis.selection import Selection, modes_of, select
from tb_steptime.model import UNTIMED_DEVICE, Frame, RunData, durations, height, of_mode, phase_order

ENOUGH_SAMPLES = 10
_ENOUGH_IF_ALIKE, _ALIKE = 5, 0.8
"""Five samples on one line, and hardly any elsewhere, show that the line has most of the phase."""
ON_DEVICE = "Stacks show where the host was. On a device, that is where it waited, and not what the device did."
_NO_SAMPLES = (
    "This run has no stack samples. It was imported, too short, recorded by an earlier release, or recorded with "
    "explain_stalls=False."
)
_MAX_LINES = 30
_NEARLY_ALL = 0.95
_cache = RunCache(1)


@dataclass(frozen=True)
class Line:
    function: str
    file: str
    line: int
    """The user's innermost frame. A stack that has none has empty values."""
    call: str
    """The library call at that line. It may be empty."""
    callback: str
    in_worker: bool
    """Whether the line ran in a loader's worker or thread while the loop waited for the loader."""
    share: float
    """The line's share of the phase."""
    seconds: float
    samples: int


@dataclass(frozen=True)
class Part:
    name: str
    share: float


@dataclass(frozen=True)
class PhaseCauses:
    name: str
    is_gap: bool
    seconds: float
    """The phase's host-clock time, summed over the selected steps and averaged over the ranks."""
    samples: int
    is_enough: bool
    waiting: float | None
    """For ``data``: the share of loading that was spent blocked, as on storage, and not computing."""
    parts: list[Part]
    """The phase's time split by kind of work for ``data``, and by callback for other phases."""
    lines: list[Line]
    flame: Flame


@dataclass(frozen=True)
class Causes:
    phases: list[PhaseCauses]
    note: str


def causes(run: RunData, selection: Selection) -> Causes:
    """The lines of code behind each phase of the selected steps, and behind the gaps between them."""
    phases = []
    for name, is_gap, seconds, gathered in sampled_phases(run, selection):
        stacks, count = gathered.stacks, gathered.count
        waiting, parts = gathered.waiting if name == "data" else None, _parts(name, stacks)
        lines, tree = _lines(stacks, seconds), flame(name, stacks)
        is_enough = count >= ENOUGH_SAMPLES or (lines[0].samples >= _ENOUGH_IF_ALIKE and lines[0].share >= _ALIKE)
        phases.append(PhaseCauses(name, is_gap, seconds, count, is_enough, waiting, parts, lines, tree))
    return Causes(phases, _NO_SAMPLES if not run.samples else ON_DEVICE if is_on_device(run) else "")


def is_on_device(run: RunData) -> bool:
    return run.has_device_clock or UNTIMED_DEVICE in run.setting


def weighted_stacks(run: RunData, selection: Selection) -> Iterator[tuple[str, bool, tuple[Frame, ...], float]]:
    """Each stack's phase or gap, whether it ran in a loader's worker or thread, its frames, and its seconds."""
    for name, _, seconds, gathered in sampled_phases(run, selection):
        scale = seconds / gathered.seconds
        yield from ((name, stack.in_worker, stack.frames, stack.seconds * scale) for stack in gathered.stacks)


def named(run: RunData, stacks: list[Sampled]) -> list[Cause]:
    """The causes of these stacks as a person would name them, the largest first."""
    return causes_of(stacks, _cache.get(_loops, run)) if stacks else []


def sampled_phases(run: RunData, selection: Selection) -> Iterator[tuple[str, bool, float, Gathered]]:
    """The name, whether it is a gap, the seconds and the samples of each phase and gap that has any."""
    if not run.samples or not height(selection.steps):
        return
    steps, ranks = selection.steps, selection.ranks
    on_host = selection.seconds if selection.clock == "host" else durations(steps, "host")
    phases = gather.of_steps(run, selection.mode, ranks, steps["step"])
    for name in [*phase_order(phases.keys() - {"other", ""}), *(["other"] if "other" in phases else [])]:
        # An estimate may have split `compute` since the samples were tagged.
        names = {name} | ({"forward", "backward", "optimizer"} - phases.keys() if name == "compute" else set())
        seconds = sum(float(np.nansum(on_host.get(each, 0.0))) for each in names)
        yield name, False, seconds, phases[name]
    since, until = _time_of(run, selection)
    for name, gathered in gather.of_gaps(run, ranks, since, until).items():
        if (spans := run.gaps.get(name)) is not None:
            chosen = np.isin(spans["rank"], ranks) & (spans["start"] >= since) & (spans["start"] <= until)
            yield name, True, float(spans["seconds"][chosen].sum()) / len(ranks), gathered


def _time_of(run: RunData, selection: Selection) -> tuple[float, float]:
    """The time range whose gaps belong to the selection.

    It is the whole run if all steady steps of the main mode are selected, and empty for any other mode.
    """
    numbers, starts = selection.steps["step"], selection.steps["start"]
    if selection.mode != modes_of(run)[0]:
        return np.inf, -np.inf
    rank = selection.ranks[0] if len(selection.ranks) < len(run.ranks) else None
    whole = select(run, selection.mode, rank=rank).steady().steps["step"]
    is_whole = numbers[0] <= whole[0] and numbers[-1] >= whole[-1]
    return (-np.inf, np.inf) if is_whole else (float(starts.min()), float(starts.max()))


def _lines(stacks: list[Sampled], seconds: float) -> list[Line]:
    """Group the stacks by line. Any line can trigger garbage collection, so all of that is one entry.

    That entry is placed at the line where the collector ran longest.
    """
    groups = collections.defaultdict(list)
    for stack in sorted(stacks, key=lambda stack: -stack.seconds):
        own, call, callback, _ = blame(stack.frames)
        groups[(call, stack.in_worker) if call == COLLECTING else (own, call, callback, stack.in_worker)].append(stack)
    total, lines = sum(stack.seconds for stack in stacks), []
    for group in groups.values():
        own, call, callback, _ = blame(group[0].frames)
        share, count = sum(stack.seconds for stack in group) / total, sum(stack.count for stack in group)
        lines.append(
            Line(own.function, own.file, own.line, call, callback, group[0].in_worker, share, share * seconds, count)
        )
    return sorted(lines, key=lambda line: -line.share)[:_MAX_LINES]


def _parts(phase: str, stacks: list[Sampled]) -> list[Part]:
    total, sums = sum(stack.seconds for stack in stacks), collections.Counter[str]()
    for stack in stacks:
        blamed = blame(stack.frames)
        if name := blamed.activity if phase == "data" else blamed.callback:
            sums[name] += stack.seconds / total  # type: ignore[assignment]
    return [Part(name, share) for name, share in sums.most_common()]


def _loops(run: RunData) -> frozenset[Frame]:
    """The user's lines that run the training itself: those above a backward pass, or above nearly all of the steps."""
    found, seconds, total = set(), collections.defaultdict[Frame, float](float), 0.0
    rank, mode = min(run.ranks), modes_of(run)[0]
    steps = of_mode({name: run.ranks[rank][name] for name in ("mode", "step")}, mode)["step"]
    for name, gathered in gather.of_steps(run, mode, (rank,), steps).items():
        for stack in gathered.stacks if name else ():
            total += stack.seconds
            for frame in () if stack.in_worker else set(own_frames(stack)[:-1]):
                seconds[frame] += stack.seconds
                if name in ("backward", "optimizer", "compute"):
                    found.add(frame)
    return frozenset(found | {frame for frame, each in seconds.items() if each >= _NEARLY_ALL * total})

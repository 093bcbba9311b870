"""Accounts for the time outside the main mode's steps: other modes, gaps, and restarts."""

import itertools
from collections.abc import Iterator

import numpy as np

from tb_steptime.analysis import wall_time
from tb_steptime.analysis.ledger import entries
from tb_steptime.analysis.ledger.entries import Entry
from tb_steptime.analysis.ledger.steps import UNFINISHED
from tb_steptime.model import AFTER_TRAINING, START_UP, Flag, RunData, flagged, of_mode, phase_names

_ROUNDING = 0.002
"""Unrecorded time below this share of the wall time is only a difference between clocks or ranks."""


def of_modes_and_gaps(run: RunData, mode: str) -> Iterator[Entry]:
    """Entries for the other modes and the gaps. Time spent only before or after training is a one-off cost."""
    steps = of_mode(run.ranks[min(run.ranks)], mode)
    starts, phases = np.sort(steps["start"], kind="stable"), {*phase_names(steps), "other"}
    for name, is_mode, seconds, rows in wall_time.pieces(run):
        if is_mode and name == mode:
            continue
        if name in (START_UP, AFTER_TRAINING):
            yield Entry(name, entries.ONCE, float(seconds.sum()), name)
            continue
        after_step = np.searchsorted(starts, rows["start"], "right")
        is_before, is_after = after_step == 0, (after_step == len(starts)) & (after_step > 0)
        is_during = ~is_before & ~is_after
        during, after = float(seconds.sum(where=is_during)), float(seconds.sum(where=is_after))
        # The last epoch has its validation and its checkpoint too.
        last_time = min(after, during / max(len(np.unique(after_step[is_during])), 1))
        is_also_phase = name.partition(":")[0] in phases  # Keras' gaps have names such as `callbacks: TensorBoard`.
        yield Entry(f"{name}, between steps" if is_also_phase else name, entries.BETWEEN, during + last_time, name)
        yield Entry(f"{name}, before the first step", entries.ONCE, float(seconds.sum(where=is_before)), name)
        yield Entry(f"{name}, {AFTER_TRAINING}", entries.ONCE, after - last_time, name)


def of_lives(run: RunData, kept: list[Entry], ends_in_hang: bool) -> list[Entry]:
    """Entries for restarts, an unfinished step and unrecorded time. ``kept`` has the steps' and gaps' entries."""
    lives = sorted(run.lives, key=lambda life: life.began)
    if not lives:
        return []
    found = [Entry(entries.REPEATED, entries.RESTART, sum(life.undone for life in lives))]
    # Another rank may have stored the step that this one never finished.
    unfinished = sum(life.unfinished for life in lives)
    unfinished = max(unfinished - sum(entry.seconds for entry in kept if entry.kind == entries.UNFINISHED), 0.0)
    position = run.workers[lives[0].rank].position if lives[0].rank in run.workers else None
    if position is None or position.mode or ends_in_hang:
        found.append(Entry(UNFINISHED, entries.UNFINISHED, unfinished))
    else:
        found.append(Entry(AFTER_TRAINING, entries.ONCE, unfinished, AFTER_TRAINING))
    ends = list(itertools.accumulate((life.ended + life.unfinished for life in lives), max))
    for (earlier, later), end in zip(itertools.pairwise(lives), ends, strict=False):
        # Downtime counts as lost only if a launcher restarted the job. When to resume by hand is the user's choice.
        name, kind = (
            (entries.DOWN, entries.RESTART) if later.restarts > earlier.restarts else (entries.PAUSED, entries.ONCE)
        )
        found.append(Entry(name, kind, max(later.began - end, 0.0)))
    wall = ends[-1] - lives[0].began
    rest = wall - sum(entry.seconds for entry in (*kept, *found))
    # Steps from `add_run_metadata` are samples of a run.
    if rest > _ROUNDING * wall and not flagged(run.ranks[min(run.ranks)], Flag.TRACED).all():
        found.append(Entry("not recorded", entries.UNRECORDED, rest))
    return found

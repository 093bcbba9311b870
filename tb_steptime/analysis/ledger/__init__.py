"""The ledger: each second of a run's wall time, in exactly one entry.

A job's steps are the mean over its ranks. The time outside steps is the lowest rank's.
"""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass

from tb_steptime.analysis import standstill
from tb_steptime.analysis.cache import RunCache
from tb_steptime.analysis.ledger import entries, outside, steps
from tb_steptime.analysis.ledger.entries import Entry
from tb_steptime.analysis.ledger.steps import StepAccount
from tb_steptime.analysis.selection import Selection, modes_of
from tb_steptime.model import AFTER_TRAINING, MODES, RunData, height

_SPECIAL_KINDS = {steps.COMPILING_AGAIN: entries.COMPILING, steps.UNFINISHED: entries.UNFINISHED}
_ledgers = RunCache(2)


@dataclass(frozen=True, eq=False)
class Ledger:
    entries: list[Entry]
    """The model's work first, and the one-off costs last."""
    steps: StepAccount
    wall: float
    recurring: float
    """The wall time without one-off costs and an unfinished step. It is what grows with the run."""
    goodput: float | None
    """The share of the wall time that went into training steps that were kept. None if the steps do not train."""

    @property
    def in_steps(self) -> float:
        """The part of ``recurring`` that is in the steps."""
        return self.recurring - self.seconds(entries.BETWEEN, entries.RESTART, entries.UNRECORDED)

    def seconds(self, *kinds: str) -> float:
        return sum(entry.seconds for entry in self.entries if entry.kind in kinds)


def ledger(run: RunData, selection: Selection) -> Ledger | None:
    """The ledger of the selected steps, or None if they took no time.

    If all steps of the main mode are selected, the ledger covers the whole run.
    """
    if not height(selection.steps) or not selection.seconds["total"].any():
        return None
    return _ledgers.get(_ledger, run, selection)


def _ledger(run: RunData, selection: Selection) -> Ledger:
    ends_in_hang = standstill.hangs(run)
    has_failed = any(worker.failure for worker in standstill.current_workers(run).values())
    account = steps.account(run, selection, ends_in_hang or has_failed)
    found = list(_of_steps(account))
    in_steps = sum(
        entry.seconds for entry in found if entry.kind != entries.UNFINISHED and entry.name != AFTER_TRAINING
    )
    if selection.is_whole and selection.mode == modes_of(run)[0]:
        for entry in outside.of_modes_and_gaps(run, selection.mode):
            # A timeout or Ctrl-C that ends a hang closes the writer, so the log stores the hang as a gap.
            is_hang = ends_in_hang and entry.name.endswith(AFTER_TRAINING) and entry.of not in MODES
            found.append(Entry(steps.UNFINISHED, entries.UNFINISHED, entry.seconds) if is_hang else entry)
        found += outside.of_lives(run, found, ends_in_hang)
    merged: dict[tuple[str, str], Entry] = {}
    for entry in (entry for entry in found if entry.seconds > 1e-9):
        known = merged.get(key := (entry.name, entry.kind))
        merged[key] = dataclasses.replace(entry, seconds=entry.seconds + (known.seconds if known else 0.0))
    wall = sum(entry.seconds for entry in merged.values())
    ordered = sorted(merged.values(), key=lambda entry: _ORDER.index(entry.kind))
    return Ledger(
        [dataclasses.replace(entry, share=entry.seconds / wall) for entry in ordered],
        account,
        wall,
        sum(entry.seconds for entry in ordered if entry.kind not in (entries.ONCE, entries.UNFINISHED)),
        min(in_steps / wall, 1.0) if selection.mode == "train" else None,
    )


def _of_steps(account: StepAccount) -> Iterator[Entry]:
    for name, seconds in account.usual.items():
        yield Entry(name, entries.MODEL if name in entries.MODELS_OWN else entries.PHASE, seconds, name)
    for name, beyond in account.beyond.items():
        yield Entry(f"{name}, beyond the usual", entries.BEYOND, float(beyond.sum()), name)
    only = account.passes[0] if len(account.passes) == 1 else None
    yield Entry(f"{' and '.join(account.passes)}, beyond the usual", entries.BEYOND, float(account.alike.sum()), only)
    if (job := account.ranks) is not None:
        for_them = 0.0 if job.stragglers is None else job.stragglers.seconds
        if job.stragglers is not None:
            yield Entry(f"waiting for rank {job.stragglers.ranks[0]}", entries.WAITING, for_them, job.stragglers.phase)
        yield Entry("waiting for other ranks", entries.WAITING, job.waited - for_them)
    for name, seconds in account.special.items():
        yield Entry(name, _SPECIAL_KINDS.get(name, entries.ONCE), seconds)


_ORDER = (
    entries.MODEL,
    entries.PHASE,
    entries.BEYOND,
    entries.WAITING,
    entries.COMPILING,
    entries.BETWEEN,
    entries.RESTART,
    entries.UNRECORDED,
    entries.UNFINISHED,
    entries.ONCE,
)

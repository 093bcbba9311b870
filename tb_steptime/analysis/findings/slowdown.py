"""A run that got slower, because of its own work or of the machine."""

import dataclasses
from collections.abc import Iterator

import numpy as np

from tb_steptime.analysis import machine
from tb_steptime.analysis.findings import advice
from tb_steptime.analysis.findings.case import Case, Finding, gain
from tb_steptime.analysis.formatting import duration
from tb_steptime.analysis.rises import NOTABLE_RATIO, Rise, best_fit
from tb_steptime.analysis.robust import batch_means
from tb_steptime.model import Floats, Table

FEWEST_STEPS = 100
_NOTABLE_SHARE = 0.03
_SPELL_SECONDS = 60.0
"""A shared machine has slow spells all the time. One that lasts longer is worth a finding."""
_SPELL_SIZE, _SPELL_ALIKE = 4, 0.5
"""A spell is at most this many times what the yardstick usually misses, and each phase has this share of it."""
_WAITS = ("data", "communication")


def find(case: Case) -> Iterator[Finding]:
    if case.count < FEWEST_STEPS:
        return
    totals, yardstick = case.calm["total"], machine.yardstick(case.steady)
    if yardstick is not None and (found := _at_one_speed(case, yardstick)):
        yield found
        return
    rise = best_fit(totals).rise_in(totals)
    if rise is None:
        return
    if yardstick is not None and totals[rise.row :].sum() < _SPELL_SECONDS:
        case.machine_swing = max(case.machine_swing, float(totals[rise.late].mean() / totals[rise.early].mean()))
    elif found := _finding(case, case.calm, rise):
        slower = 1.0 if yardstick is None else np.exp(yardstick[rise.late].mean() - yardstick[rise.early].mean())
        if slower >= NOTABLE_RATIO:
            remark = f" The processor itself became slower: a fixed piece of work took {slower:.1f} times as long."
            found = dataclasses.replace(found, evidence=found.evidence + remark, advice=advice.SLOWER_MACHINE)
        yield found


def _at_one_speed(case: Case, yardstick: Floats) -> Finding | None:
    """A rise against the yardstick or, on a restless machine, against one of the large phases."""
    totals = case.calm["total"]
    fits = [rough := best_fit(totals, yardstick)]
    slowness = rough.sensitivity * (yardstick - yardstick.mean())
    case.machine_swing, unrest = float(np.exp(np.ptp(batch_means(slowness, 10)))), float(slowness.std())
    if unrest > machine.NOTABLE:
        gauges = machine.phase_gauges([[case.steady]], [[yardstick]], rough.sensitivity)
        fits += [best_fit(totals, gauge) for ((gauge,),) in gauges]
    speed = np.exp(-slowness)
    for rise in filter(None, (fit.rise_in(totals * speed) for fit in fits)):
        evened = {name: own * speed for name, own in case.calm.items()}
        is_spell = _may_be_a_spell(evened, rise, machine.unseen(unrest, rough.wander, rough.sensitivity))
        if not is_spell and (found := _finding(case, evened, rise)):
            remark = " That is with the machine's own changes of speed taken out." * (unrest > machine.NOTABLE)
            return dataclasses.replace(found, evidence=found.evidence + remark)
    return None


def _may_be_a_spell(seconds: Table, rise: Rise, unseen: float) -> bool:
    """Neighbours slow more than the yardstick shows, but they slow all the work of a step and not one phase."""
    before, after = ({name: own[rows].mean() for name, own in seconds.items()} for rows in (rise.early, rise.late))
    work = [name for name, own in before.items() if own >= 0.1 * before["total"] and name not in _WAITS]
    least = min(after[name] / before[name] for name in work)
    whole = after["total"] / before["total"]
    return bool(np.log(whole) < _SPELL_SIZE * unseen and least > whole**_SPELL_ALIKE)


def _finding(case: Case, seconds: Table, rise: Rise) -> Finding | None:
    totals, early, late = seconds["total"], rise.early, rise.late
    before, after = float(totals[early].mean()), float(totals[late].mean())
    share = float(totals.sum() - before * case.count) / case.total
    if share < _NOTABLE_SHARE or after < before * NOTABLE_RATIO:
        return None
    growth = {name: float(seconds[name][late].mean() - seconds[name][early].mean()) for name in case.phases}
    phase = max(growth, key=growth.__getitem__)
    grown = float(seconds[phase].sum() - seconds[phase][early].mean() * case.count)
    if phase == "communication" and case.explained.get(phase, 0.0) > grown / 2:  # A rank became a straggler.
        return None
    case.explain(phase, grown)
    step = case.number(rise.row)
    when = "At step {:,} the step time jumped" if rise.is_jump else "From about step {:,} the step time drifted"
    return Finding(
        "slowdown",
        "The run got slower",
        f"{when.format(step)} from {duration(before)} to {duration(after)}. "
        f"The phase {phase} grew by {duration(growth[phase])}.",
        advice.slowdown(phase, rise.is_jump),
        gain(share),
        share=share,
        phase=phase,
        step=step,
    )

"""A run that got slower: at once, or bit by bit."""

from collections.abc import Iterator

import numpy as np

from tb_steptime.analysis.findings import advice
from tb_steptime.analysis.findings.case import Case, Finding, gain
from tb_steptime.analysis.robust import batch_means, logs
from tb_steptime.analysis.words import duration
from tb_steptime.model import Floats

FEWEST_STEPS = 100
_BATCHES = 40
_NOTABLE_RATIO, _NOTABLE_SHARE = 1.15, 0.03
_SURE = 4.5
"""The least t statistic. It is high because the best of many starting points is taken."""


def find(case: Case) -> Iterator[Finding]:
    if case.count < FEWEST_STEPS:
        return
    totals = case.calm["total"]
    batches = min(_BATCHES, case.count // 5)
    levels, at = logs(batch_means(totals, batches)), np.arange(batches)
    shapes = [(True, start, (at >= start).astype(np.float64)) for start in range(2, batches - 2)]
    shapes += [(False, start, np.maximum(at - start, 0) / (batches - 1 - start)) for start in range(batches - 4)]
    (_, rise, sureness), is_jump, start, _ = min(
        ((_fit(levels, own[2]), *own) for own in shapes), key=lambda own: own[0][0]
    )
    if np.exp(rise) < _NOTABLE_RATIO or sureness < _SURE:
        return
    width = case.count // batches
    row = start * case.count // batches
    if is_jump:
        row = max(row - 2 * width, 0) + _break_in(logs(totals[max(row - 2 * width, 0) : row + 2 * width]))
    early, late = slice(max(row, 2 * width)), slice(row if is_jump else -2 * width, None)
    before, after = float(totals[early].mean()), float(totals[late].mean())
    share = float(totals.sum() - before * case.count) / case.total
    if share < _NOTABLE_SHARE or after < before * _NOTABLE_RATIO:
        return
    growth = {name: float(case.calm[name][late].mean() - case.calm[name][early].mean()) for name in case.phases}
    phase = max(growth, key=growth.__getitem__)
    grown = float(case.calm[phase].sum() - case.calm[phase][early].mean() * case.count)
    if phase == "communication" and case.explained.get(phase, 0.0) > grown / 2:  # A rank became a straggler.
        return
    case.explain(phase, grown)
    step = case.number(row)
    when = f"At step {step:,} the step time jumped" if is_jump else f"From about step {step:,} the step time drifted"
    yield Finding(
        "slowdown",
        "The run got slower",
        f"{when} from {duration(before)} to {duration(after)}. The phase {phase} grew by {duration(growth[phase])}.",
        advice.slowdown(phase, is_jump),
        gain(share),
        share=share,
        phase=phase,
        step=step,
    )


def _fit(levels: Floats, shape: Floats) -> tuple[float, float, float]:
    """The squared error, the rise, and the rise's t statistic with the noise's autocorrelation allowed for."""
    x, y = shape - shape.mean(), levels - levels.mean()
    rise = float(x @ y / (x @ x))
    rest = y - rise * x
    error = float(rest @ rest)
    if error < 1e-18:
        return error, rise, np.inf
    memory = min(max(float(rest[1:] @ rest[:-1]) / error, 0.0), 0.9)
    return error, rise, rise / float(np.sqrt(error / (len(x) - 2) / (x @ x) * (1 + memory) / (1 - memory)))


def _break_in(values: Floats) -> int:
    """Where a higher level most likely begins."""
    before = np.arange(1, len(values))
    return int((np.cumsum(values - values.mean())[:-1] / np.sqrt(before * (len(values) - before))).argmin()) + 1

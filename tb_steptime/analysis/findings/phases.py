"""Phases that take much of every step, and are not the model's own work."""

from collections.abc import Iterator

from tb_steptime.analysis.findings import advice
from tb_steptime.analysis.findings.case import Case, Finding, gain
from tb_steptime.analysis.formatting import duration

_KINDS = {
    "data": ("input_bound", 0.15, "The loop waits for its data"),
    "other": ("unaccounted", 0.20, "Much of each step is in no phase"),
    "transfer": ("transfer", 0.15, "Copying batches to the device is slow"),
    "communication": ("communication", 0.25, "Communication is heavy"),
    "callbacks": ("callbacks", 0.10, "Callbacks are heavy"),
    "logging": ("logging", 0.10, "Logging is heavy"),
    "checkpoint": ("checkpoint", 0.10, "Checkpoints are heavy"),
    "validation": ("validation", 0.25, "Validation takes much of the run"),
}
"""By phase: the kind of finding, the least share that counts, and the title."""
_ALIASES = {"log": "logging", "save": "checkpoint", "checkpoints": "checkpoint", "checkpointing": "checkpoint"}
_NOTABLE_SECONDS = 50e-6
"""Less than this a step is Python's own overhead, whatever its share."""


def kind_of(name: str) -> tuple[str, float, str] | None:
    """For a phase or a gap. Keras' gaps have names such as ``callbacks: TensorBoard``."""
    name = "checkpoint" if name.endswith("Checkpoint") else name.partition(":")[0].lower()
    return _KINDS.get(_ALIASES.get(name, name))


def is_heavy_anyway(case: Case, phase: str, stalled: float) -> bool:
    """Whether a phase such as ``checkpoint`` is a finding also without the seconds of its slowest calls."""
    known = None if phase in ("data", "other") else kind_of(phase)
    return known is not None and case.unexplained(phase) - stalled >= known[1] * case.total


def find(case: Case) -> Iterator[Finding]:
    for phase in case.phases:
        seconds, known = case.unexplained(phase), kind_of(phase)
        share = seconds / case.total
        if known is None or share < known[1] or seconds / case.count < _NOTABLE_SECONDS:
            continue
        kind, _, title = known
        what = {"data": "Waiting for a batch", "other": "Time outside the phases"}.get(phase, f"The phase {phase}")
        own, whole = duration(seconds / case.count), duration(case.total / case.count)
        evidence = f"{what} takes {own} of each {whole} step, {share:.0%}."
        if case.explained.get(phase, 0.0) > 0.05 * seconds:
            evidence += " That is besides what other findings account for."
        if kind == "input_bound":
            evidence += advice.shared_cores(case.run.setting)
            alone, rest = case.steady.loader, (case.total - case.sums[phase]) / case.count
            step = advice.input_bound(case.run.setting, rest, seconds / case.count if alone is None else alone.mean)
        else:
            step = advice.heavy(kind, case.run.setting, case.phases, seconds / case.count)
        yield Finding(kind, title, evidence, step, gain(share), share=share, phase=phase)

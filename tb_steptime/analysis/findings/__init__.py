"""What is slow, why, and what fixing it could gain."""

from dataclasses import dataclass

from tb_steptime.analysis.findings import between_steps, phases, resources, slowdown, stalls, straggler
from tb_steptime.analysis.findings.evidence import Finding, RunEvidence
from tb_steptime.analysis.selection import Selection, modes_of
from tb_steptime.model import Flag, RunData, counted, flagged, height

_FEWEST_STEPS = 3
_NOTABLE_SWING = 1.1

_STEP_FINDERS = (straggler.find, stalls.find, slowdown.find, phases.find)
"""The order matters: each finder sees only the time that the earlier ones did not explain."""
_RUN_FINDERS = (between_steps.find, resources.find)


@dataclass(frozen=True)
class Diagnosis:
    status: str
    """``findings``, ``healthy`` or ``inconclusive``."""
    message: str
    findings: list[Finding]
    """The largest gain first."""


def diagnose(run: RunData, selection: Selection) -> Diagnosis:
    steady = selection.steady()
    count = height(steady.steps)
    fewest = 1 if flagged(steady.steps, Flag.TRACED).any() else _FEWEST_STEPS  # Users trace steady steps.
    if count < fewest or not steady.seconds["total"].any():
        return Diagnosis("inconclusive", f"Too little to judge: {counted(count, f'{selection.mode} step')}.", [])
    if flagged(steady.steps, Flag.WARMUP).all():
        return Diagnosis("inconclusive", "Every step is warm-up, so the figures include it and are not judged.", [])
    evidence = RunEvidence(run, steady)
    finders = (*_STEP_FINDERS, *_RUN_FINDERS) if selection.mode == modes_of(run)[0] else _STEP_FINDERS
    findings = sorted(
        (finding for find in finders for finding in find(evidence)), key=lambda finding: -(finding.gain or 0.0)
    )
    if findings:
        return Diagnosis("findings", f"{counted(len(findings), 'finding')}, the largest gain first.", findings)
    message = "Nothing to fix was found: this run looks healthy."
    if count < slowdown.FEWEST_STEPS:
        message += f" With {counted(count, 'step')}, it is too short to show a slowdown or rare stalls."
    if evidence.machine_swing > _NOTABLE_SWING:
        message += (
            f" Its step time moved by {evidence.machine_swing - 1:.0%}, most likely with the machine's own speed."
        )
    return Diagnosis("healthy", message, [])

"""How often the findings and the verdicts are right on simulated runs: ``python -m benchmarks.findings``."""

import argparse
import collections

import numpy as np

from benchmarks.harness import machine, show
from benchmarks.simulation import FAULTS, Fault, Simulated, shared_core
from tb_steptime.analysis.comparison import compare
from tb_steptime.analysis.findings import diagnose
from tb_steptime.analysis.selection import select
from tb_steptime.model import RunData

MACHINES = {"no CPU probe": None, "a quiet machine": 0.0, "a busy machine": 0.3}
"""The share of the time for which another job slows the machine. Recorded runs have a CPU probe; ``log_step`` and
imported traces have none, and so skip the correction for the machine's speed."""


def recorded(run: Simulated, busy: float | None) -> RunData:
    return (run if busy is None else run.on_machine(shared_core(run.random, busy, run.steps))).data()


def top_finding(run: RunData) -> str | None:
    findings = diagnose(run, select(run, "train")).findings
    return findings[0].kind if findings else None


def top_findings(
    fault: Fault, trials: int, seed: int = 0, steps: int = 1000, busy: float | None = None
) -> collections.Counter[str | None]:
    random = np.random.default_rng(seed)
    runs = (Simulated(random, steps) for _ in range(trials))
    return collections.Counter(top_finding((fault(run), recorded(run, busy))[1]) for run in runs)


def verdict(before: list[RunData], after: list[RunData]) -> str:
    return compare(("", before), ("", after), "train", None, 0.05, None).verdict


def verdicts(
    change: float,
    trials: int,
    repeats: int = 1,
    seed: int = 0,
    steps: int = 1000,
    busy: float | None = None,
    phase: str | None = None,
) -> collections.Counter[str]:
    """The candidate's step takes ``change`` times as long: all in ``phase``, or by default in every phase alike.

    Repeats also differ in their level, by 2%.
    """
    random = np.random.default_rng(seed)

    def one_run(factor: float, level: float) -> RunData:
        run = Simulated(random, steps, level if phase else level * factor)
        if phase:
            run.add(phase, (factor - 1) * sum(run.ranks[0].values()))
        return recorded(run, busy)

    def side(factor: float) -> list[RunData]:
        return [one_run(factor, level) for level in np.exp(random.normal(0, 0.02 * (repeats > 1), repeats))]

    return collections.Counter(verdict(side(1), side(change)) for _ in range(trials))


def simulated(trials: int, steps: int, busy: float | None) -> None:
    for name, (kind, fault) in FAULTS.items():
        show(f"{name}: {kind} on top", f"{top_findings(fault, trials, steps=steps, busy=busy)[kind] / trials:.1%}")
    for ranks in (1, 8):
        found = top_findings(lambda run, ranks=ranks: run.spread(ranks), trials, steps=steps, busy=busy)
        show(f"healthy, {ranks} ranks: any finding", f"{1 - found[None] / trials:.1%}")
    for repeats in (1, 3):
        same = verdicts(1, trials, repeats, steps=steps, busy=busy)
        show(f"identical, {repeats} a side: faster or slower", f"{(same['faster'] + same['slower']) / trials:.1%}")
        for phase in (None, "backward"):
            for change, right in ((1.15, "slower"), (0.85, "faster")):
                caught = verdicts(change, trials, repeats, steps=steps, busy=busy, phase=phase)[right]
                show(
                    f"{change - 1:+.0%} in {phase or 'every phase'}, {repeats} a side: {right}",
                    f"{caught / trials:.1%}",
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    trials = parser.parse_args().trials
    print(machine())
    for count, steps in ((trials, 1000), (max(trials // 5, 1), 10_000)):
        for name, busy in MACHINES.items():
            print(f"{count:,} trials of {steps:,} steps each, {name}")
            simulated(count, steps, busy)


if __name__ == "__main__":
    main()

"""How often the findings and the verdicts are right on simulated runs: ``python -m benchmarks.findings``."""

import argparse
import collections

import numpy as np

from benchmarks.harness import machine, show
from benchmarks.simulation import FAULTS, Fault, Simulated
from tb_steptime.analysis.comparison import compare
from tb_steptime.analysis.findings import diagnose
from tb_steptime.analysis.selection import select
from tb_steptime.model import RunData


def top_finding(run: RunData) -> str | None:
    findings = diagnose(run, select(run, "train")).findings
    return findings[0].kind if findings else None


def top_findings(fault: Fault, trials: int, seed: int = 0, steps: int = 1000) -> collections.Counter[str | None]:
    random = np.random.default_rng(seed)
    runs = (Simulated(random, steps) for _ in range(trials))
    return collections.Counter(top_finding((fault(run), run.data())[1]) for run in runs)


def verdict(before: list[RunData], after: list[RunData]) -> str:
    return compare(("", before), ("", after), "train", None, 0.05, None).verdict


def verdicts(
    change: float, trials: int, repeats: int = 1, seed: int = 0, steps: int = 1000
) -> collections.Counter[str]:
    """Repeats also differ in their level, by 2%."""
    random = np.random.default_rng(seed)

    def side(scale: float) -> list[RunData]:
        levels = np.exp(random.normal(0, 0.02 * (repeats > 1), repeats))
        return [Simulated(random, steps, scale * level).data() for level in levels]

    return collections.Counter(verdict(side(1), side(change)) for _ in range(trials))


def simulated(trials: int, steps: int) -> None:
    print(f"{trials:,} trials of {steps:,} steps each")
    for name, (kind, fault) in FAULTS.items():
        show(f"{name}: {kind} on top", f"{top_findings(fault, trials, steps=steps)[kind] / trials:.1%}")
    for ranks in (1, 8):
        found = top_findings(lambda run, ranks=ranks: run.spread(ranks), trials, steps=steps)
        show(f"healthy, {ranks} ranks: any finding", f"{1 - found[None] / trials:.1%}")
    for repeats in (1, 3):
        same = verdicts(1, trials, repeats, steps=steps)
        show(f"identical, {repeats} a side: faster or slower", f"{(same['faster'] + same['slower']) / trials:.1%}")
        for change, right in ((1.15, "slower"), (0.85, "faster")):
            caught = verdicts(change, trials, repeats, steps=steps)[right]
            show(f"{change - 1:+.0%}, {repeats} a side: {right}", f"{caught / trials:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    trials = parser.parse_args().trials
    print(machine())
    simulated(trials, 1000)
    simulated(max(trials // 5, 1), 10_000)


if __name__ == "__main__":
    main()

"""How often the findings and the verdicts are right, on simulated runs and on real training."""

import argparse
import collections
import itertools
import tempfile
import time
from collections.abc import Callable

import numpy as np

from benchmarks.harness import machine, show, spread
from benchmarks.simulation import FAULTS, Fault, Simulated
from tb_steptime import StepTimeWriter
from tb_steptime.analysis.comparison import compare
from tb_steptime.analysis.findings import diagnose
from tb_steptime.analysis.selection import select
from tb_steptime.model import RunData
from tb_steptime.storage.reader import load


def top_finding(run: RunData) -> str | None:
    findings = diagnose(run, select(run, "train")).findings
    return findings[0].kind if findings else None


def top_findings(fault: Fault, trials: int, seed: int = 0) -> collections.Counter[str | None]:
    random = np.random.default_rng(seed)
    runs = (Simulated(random) for _ in range(trials))
    return collections.Counter(top_finding((fault(run), run.data())[1]) for run in runs)


def verdict(before: list[RunData], after: list[RunData]) -> str:
    return compare(("", before), ("", after), "train", None, 0.05, None).verdict


def verdicts(change: float, trials: int, repeats: int = 1, seed: int = 0) -> collections.Counter[str]:
    """Repeats also differ in their level, by 2%."""
    random = np.random.default_rng(seed)

    def side(scale: float) -> list[RunData]:
        levels = np.exp(random.normal(0, 0.02 * (repeats > 1), repeats))
        return [Simulated(random, scale=scale * level).data() for level in levels]

    return collections.Counter(verdict(side(1), side(change)) for _ in range(trials))


def simulated(trials: int) -> None:
    print(f"Simulated, {trials:,} trials of 1,000 steps each")
    for name, (kind, fault) in FAULTS.items():
        show(f"{name}: {kind} on top", f"{top_findings(fault, trials)[kind] / trials:.1%}")
    for ranks in (1, 8):
        found = top_findings(lambda run, ranks=ranks: run.spread(ranks), trials)
        show(f"healthy, {ranks} ranks: any finding", f"{1 - found[None] / trials:.1%}")
    for repeats in (1, 3):
        same = verdicts(1, trials, repeats)
        show(f"identical, {repeats} a side: faster or slower", f"{(same['faster'] + same['slower']) / trials:.1%}")
        for change, right in ((1.15, "slower"), (0.85, "faster")):
            show(
                f"{change - 1:+.0%}, {repeats} a side: {right}",
                f"{verdicts(change, trials, repeats)[right] / trials:.1%}",
            )


Delay = Callable[[int, float], dict[str, float]]
"""From the step's number and a usual step's seconds, the delay before each phase."""


def train(delay: Delay, usual: float = 0.0) -> RunData:
    """1,000 steps of an MLP."""
    import torch

    from tb_steptime.torch import instrument

    torch.set_num_threads(1)
    model = torch.nn.Sequential(torch.nn.Linear(256, 512), torch.nn.ReLU(), torch.nn.Linear(512, 128))
    optimizer, x = torch.optim.SGD(model.parameters(), 1e-4), torch.rand(96, 256)

    def wait(step: int, phase: str) -> int:
        until = time.perf_counter() + delay(step, usual).get(phase, 0.0)
        while time.perf_counter() < until:
            pass
        return step

    with tempfile.TemporaryDirectory() as directory:
        with StepTimeWriter(directory) as writer, instrument(writer, model, optimizer):
            for step in writer.steps(wait(step, "data") for step in range(1000)):
                loss = model(x).square().mean()
                wait(step, "forward")
                loss.backward()
                optimizer.step()
                optimizer.zero_grad()
                wait(step, "other")
        return load(directory)["."]


def real(trials: int) -> None:
    faults: dict[str, Delay] = {
        "input_bound": lambda _, usual: {"data": usual / 2},
        "stalls": lambda step, usual: {"other": usual * 40 * (step % 125 == 60)},
        "slowdown": lambda step, usual: {"forward": usual * 0.6 * (step > 500)},
        "unaccounted": lambda _, usual: {"other": usual / 2},
    }
    counts: collections.Counter[str] = collections.Counter()
    healthy = [train(lambda *_: {})]
    for _ in range(trials):
        healthy.append(before := train(lambda *_: {}))
        usual = float(select(before, "train").steady().seconds["total"].mean())
        counts["15%"] += verdict([before], [train(lambda _, usual: {"forward": usual * 0.15}, usual)]) == "slower"
        for kind, delay in faults.items():
            counts[kind] += top_finding(train(delay, usual)) == kind
    print(f"Real training, {trials} trials of 1,000 steps of {usual * 1e3:.1f} ms")
    for kind in faults:
        show(f"{kind} on top", f"{counts[kind]} of {trials}")
    show("healthy: any finding", f"{sum(top_finding(run) is not None for run in healthy[1:])} of {trials}")
    wrong = sum(verdict([a], [b]) in ("faster", "slower") for a, b in itertools.pairwise(healthy))
    show("identical: faster or slower", f"{wrong} of {trials}")
    show("+15%: slower", f"{counts['15%']} of {trials}")


def real_repeats(trials: int) -> None:
    """Identical runs, three a side and in turns."""
    groups = [[train(lambda *_: {}) for _ in range(6)] for _ in range(trials)]
    wrong = sum(verdict(runs[::2], runs[1::2]) in ("faster", "slower") for runs in groups)
    means = [select(run, "train").steady().seconds["total"].mean() * 1e3 for runs in groups for run in runs]
    show("identical, 3 a side: faster or slower", f"{wrong} of {trials}")
    show("the mean step of those runs, in ms", spread(means))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500, help="simulated")
    parser.add_argument("--real-trials", type=int, default=10)
    options = parser.parse_args()
    print(machine())
    if options.trials:
        simulated(options.trials)
    if options.real_trials:
        real(options.real_trials)
        real_repeats(options.real_trials)


if __name__ == "__main__":
    main()

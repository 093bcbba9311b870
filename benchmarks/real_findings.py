"""How often the findings and the verdicts are right on real training: ``python -m benchmarks.real_findings``."""

import argparse
import collections
import dataclasses
import itertools
import os
import tempfile
import time
from collections.abc import Callable, Iterable

import numpy as np
import torch

from benchmarks.findings import top_finding, verdict
from benchmarks.harness import machine, show, spread
from benchmarks.keras_callback import make_model
from tb_steptime import StepTimeWriter
from tb_steptime.analysis.selection import select
from tb_steptime.model import CPU_PROBE, RunData
from tb_steptime.storage.reader import load
from tb_steptime.torch import instrument

STEPS, REPEATS = 1000, 10
Delay = Callable[[int], dict[str, float]]
"""From a step's number, the delay in each phase as a share of a usual step."""
FAULTS: dict[str, Delay] = {
    "input_bound": lambda _: {"data": 0.5},
    "stalls": lambda step: {"other": 40 * (step % 125 == 60)},
    "slowdown": lambda step: {"forward": 0.6 * (step > 500)},
    "unaccounted": lambda _: {"other": 0.5},
}


def train(delay: Delay = lambda _: {}, usual: float = 0.0, steps: int = STEPS) -> RunData:
    torch.set_num_threads(1)
    model = torch.nn.Sequential(torch.nn.Linear(256, 384), torch.nn.ReLU(), torch.nn.Linear(384, 128))
    optimizer, x = torch.optim.SGD(model.parameters(), 1e-4), torch.rand(72, 256)

    def wait(step: int, phase: str) -> int:
        until = time.perf_counter() + delay(step).get(phase, 0.0) * usual
        while time.perf_counter() < until:
            pass
        return step

    with tempfile.TemporaryDirectory() as directory:
        with StepTimeWriter(directory) as writer, instrument(writer, model, optimizer):
            for step in writer.steps(wait(step, "data") for step in range(steps)):
                loss = model(x).square().mean()
                wait(step, "forward")
                loss.backward()
                optimizer.step()
                optimizer.zero_grad()
                wait(step, "other")
        return load(directory)["."]


def mean_step(run: RunData) -> float:
    return float(select(run, "train").steady().seconds["total"].mean())


def slower(baseline: RunData, steps: int = STEPS) -> RunData:
    return train(lambda _: {"forward": 0.15}, mean_step(baseline), steps)


def keras_runs(count: int) -> list[RunData]:
    """On TensorFlow, whose work is on threads of its own."""
    os.environ["KERAS_BACKEND"] = "tensorflow"
    import keras

    from tb_steptime.keras import StepTimeCallback

    model, random = make_model(keras, 128), np.random.default_rng(0)
    model.optimizer.learning_rate = 1e-7  # Dead units would make later runs faster than earlier ones.
    x, y = random.random((32 * STEPS, 128), np.float32), random.integers(10, size=32 * STEPS)
    with tempfile.TemporaryDirectory() as directory:
        for index in range(count):
            model.fit(x, y, batch_size=32, verbose=0, callbacks=[StepTimeCallback(f"{directory}/{index:03}")])
        return list(load(directory).values())


def identical(title: str, runs: list[RunData]) -> None:
    for label, own in ((title, runs), ("  without the CPU probe", list(map(without_probe, runs)))):
        tally(label, (verdict([a], [b]) for a, b in itertools.pairwise(own)))


def without_probe(run: RunData) -> RunData:
    return dataclasses.replace(run, ranks={0: {key: own for key, own in run.ranks[0].items() if key != CPU_PROBE}})


def tally(label: str, results: Iterable[str | None]) -> None:
    show(label, ", ".join(f"{count} {name or 'none'}" for name, count in collections.Counter(results).most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=40)
    trials = parser.parse_args().trials
    print(machine())
    healthy, results = [train()], collections.defaultdict(list)
    for _ in range(trials):
        before = train()
        healthy += [before, after := train()]
        results["+15%, one run after the other"].append(verdict([after], [slower(after)]))
        for kind, delay in FAULTS.items():
            results[f"{kind} planted: the top finding"].append(top_finding(train(delay, mean_step(after))))
        turns = [(own := train(steps=100), slower(own, 100), train(steps=100)) for _ in range(REPEATS)]
        first, changed, second = map(list, zip(*turns, strict=True))
        results[f"identical, {REPEATS} runs of 100 steps a side in turns"].append(verdict(first, second))
        results["+15%, the same way"].append(verdict(first, changed))
    del healthy[0]
    print(
        f"{trials} trials of {STEPS:,} steps. A healthy step took {spread([mean_step(r) * 1e3 for r in healthy])} ms."
    )
    for label, own in results.items():
        tally(label, own)
    tally("healthy: the top finding", map(top_finding, healthy))
    tally("  without the CPU probe", (top_finding(without_probe(run)) for run in healthy))
    identical("identical, one run a side", healthy)
    identical("identical under Keras, one run a side", keras_runs(trials + 1))


if __name__ == "__main__":
    main()

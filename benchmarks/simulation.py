"""Seeded runs with autocorrelated, heavy-tailed noise, and faults to plant in them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from tb_steptime.model import CPU_PROBE, MEMORY_COLUMNS, SPAN_COLUMNS, Flag, RunData, Table, concat

PHASES = {"data": 0.003, "forward": 0.030, "backward": 0.056, "optimizer": 0.008, "other": 0.003}
EPOCH_STEPS = 100


def noise(random: np.random.Generator, steps: int) -> np.ndarray:
    """A factor for each step: a slow AR(1) drift of 3 to 8%, and Student's t with 3 degrees of freedom on top."""
    memory, size = random.uniform(0.5, 0.95), random.uniform(0.03, 0.08)
    shocks = random.normal(size=steps + 200) * size * np.sqrt(1 - memory**2)
    drift = np.convolve(shocks, memory ** np.arange(200))[200 : steps + 200]
    return np.exp(drift) * np.maximum(1 + 0.05 * random.standard_t(3, steps), 0.5)


def shared_core(random: np.random.Generator, share: float, steps: int = 1000) -> np.ndarray:
    """The machine's slowness in each step: another job makes it 1.6 times as slow in this share of 50 periods."""
    return np.where(random.permutation(50) < share * 50, 1.6, 1.0)[np.arange(steps) * 50 // steps]


@dataclass
class Simulated:
    """A healthy run of about 100 ms a step, with a warm-up. A fault changes its fields."""

    random: np.random.Generator
    steps: int = 1000
    scale: float = 1.0
    gaps: dict[str, float] = field(default_factory=dict)
    """Seconds after each epoch."""
    validation: float = 0.3
    growth: float = 0.0

    def __post_init__(self) -> None:
        self.at = np.arange(self.steps)
        self.flags = np.where(self.at % EPOCH_STEPS, 0, int(Flag.FIRST))
        self.setting: dict[str, Any] = {"torch": "2", "cpu_count": 8, "torch.intra_op_threads": 8}
        self.ranks = [self.new_rank()]
        self.cpu_probe: Table = {}

    def new_rank(self) -> Table:
        shared = noise(self.random, self.steps) * self.scale * (1 + 2 * np.exp(-self.at / 3))
        return {name: mean * shared * np.exp(self.random.normal(0, 0.05, self.steps)) for name, mean in PHASES.items()}

    def add(self, phase: str, seconds: Any, rank: int = 0) -> None:
        self.ranks[rank][phase] = self.ranks[rank].get(phase, 0.0) + seconds * np.ones(self.steps)

    def on_machine(self, slowness: np.ndarray, waits: tuple[str, ...] = ("data",)) -> "Simulated":
        """Each step's work takes that many times as long, and so does the CPU probe, which every third step has."""
        self.ranks = [
            {name: seconds * slowness ** (name not in waits) for name, seconds in rank.items()} for rank in self.ranks
        ]
        readings = 4e-6 * slowness * self.random.lognormal(0, 0.03, self.steps)
        self.cpu_probe = {CPU_PROBE: np.where(self.at % 3, np.nan, readings)}
        return self

    def spread(self, ranks: int) -> "Simulated":
        self.ranks += [self.new_rank() for _ in range(ranks - 1)]
        return self

    def data(self, wait_in: str = "communication") -> RunData:
        work = np.array([sum(rank.values()) for rank in self.ranks])
        total = work.max(axis=0)
        pause = self.validation + sum(self.gaps.values())
        start = 1e9 + np.cumsum(total) - total + self.at // EPOCH_STEPS * pause
        ends = (start + total)[EPOCH_STEPS - 1 :: EPOCH_STEPS]
        ranks = {}
        for rank, phases in enumerate(self.ranks):
            phases = phases | ({wait_in: phases.get(wait_in, 0) + total - work[rank]} if len(work) > 1 else {})
            train = _table(rank, 0, start, total, self.flags) | {"epoch": self.at // EPOCH_STEPS * 1.0}
            train |= self.cpu_probe | {f"host/{name}": seconds for name, seconds in phases.items() if name != "other"}
            evaluation = _table(rank, 1, ends, np.full(len(ends), self.validation), 0)
            ranks[rank] = concat([train, evaluation | {"host/forward": evaluation["host/total"]}])
        gaps = {
            name: {"start": ends, "seconds": np.full(len(ends), seconds), "epoch": ends * np.nan, "rank": ends * 0}
            for name, seconds in self.gaps.items()
        }
        times = np.linspace(0, 1, 40)
        held = 2e9 - 1e9 * np.exp(-times * 30) + self.growth * times + self.random.normal(0, 2e7, len(times))
        memory = dict(zip(MEMORY_COLUMNS, (start[0] + times * np.ptp(start), times * 0, held), strict=True))
        return RunData(".", ranks, gaps, {}, concat([], SPAN_COLUMNS), memory, (), self.setting, {}, {}, (), ())


def _table(rank: int, mode: int, start: np.ndarray, total: np.ndarray, flags: Any) -> Table:
    constants = {"mode": mode, "rank": rank, "epoch": np.nan, "samples": 32, "flags": flags}
    table = {name: np.ones(len(start)) * value for name, value in constants.items()}
    return table | {"step": np.arange(len(start)) * 1.0, "start": start, "host/total": total}


def _between(run: Simulated, low: float, high: float) -> float:
    return float(run.random.uniform(low, high))


def _recompiling(run: Simulated) -> None:
    chosen = run.random.choice(np.arange(50, run.steps), run.steps // 125, replace=False)
    run.flags[chosen] |= Flag.RETRACE
    run.add("compile", np.isin(run.at, chosen) * _between(run, 1.5, 4))


def _taking_turns(run: Simulated) -> None:
    slow, seconds = run.spread(4).random.integers(0, 4, run.steps), _between(run, 0.05, 0.1)
    for rank in range(4):
        run.add("forward", (slow == rank) * seconds, rank)


Fault = Callable[[Simulated], object]
FAULTS: dict[str, tuple[str, Fault]] = {
    "a slow loader, 25 to 100 ms": ("input_bound", lambda run: run.add("data", _between(run, 0.025, 0.1))),
    "a loader that restarts for 1 to 4 s": (
        "input_bound",
        lambda run: run.add("data", (run.at % EPOCH_STEPS == 0) * _between(run, 1, 4)),
    ),
    "a stall of 1 to 3 s every 125 steps": (
        "stalls",
        lambda run: run.add("other", (run.at % 125 == 60) * _between(run, 1, 3)),
    ),
    "stalls of 1 to 3 s in 1% of steps, at random": (
        "stalls",
        lambda run: run.add("forward", (run.random.permutation(run.steps) < run.steps // 100) * _between(run, 1, 3)),
    ),
    "a jump of 30 to 60%": (
        "slowdown",
        lambda run: run.add("data", (run.at > _between(run, 0.2, 0.75) * run.steps) * _between(run, 0.03, 0.06)),
    ),
    "a drift to 40 to 80% slower": (
        "slowdown",
        lambda run: run.add("forward", run.at / run.steps * _between(run, 0.04, 0.08)),
    ),
    "30 to 100 ms in no phase": ("unaccounted", lambda run: run.add("other", _between(run, 0.03, 0.1))),
    "callbacks of 15 to 50 ms": ("callbacks", lambda run: run.add("callbacks", _between(run, 0.015, 0.05))),
    "logging of 15 to 50 ms": ("logging", lambda run: run.add("logging", _between(run, 0.015, 0.05))),
    "a checkpoint of 2 to 6 s an epoch": ("checkpoint", lambda run: run.gaps.update(checkpoint=_between(run, 2, 6))),
    "validation of 5 to 15 s an epoch": ("validation", lambda run: setattr(run, "validation", _between(run, 5, 15))),
    "a recompilation in 0.8% of steps": ("recompilation", _recompiling),
    "memory that grows by 0.5 to 2 GB": ("memory_growth", lambda run: setattr(run, "growth", _between(run, 5e8, 2e9))),
    "16 threads on 8 cores": ("threads", lambda run: run.setting.update({"torch.intra_op_threads": 16})),
    "one of 8 ranks slower by 25 to 100 ms": (
        "straggler",
        lambda run: run.spread(8).add("forward", _between(run, 0.025, 0.1), rank=5),
    ),
    "4 ranks that take turns": ("imbalance", _taking_turns),
}

"""Large logs, stored as a writer would have: 50 ms steps, a chunk every two seconds, and memory every thirty."""

import multiprocessing

import numpy as np

from tb_steptime.model import CPU_PROBE, take
from tb_steptime.storage.run_log import RunLog

CHUNK_STEPS = 40
MEANS = {"data": 0.002, "forward": 0.014, "backward": 0.025, "optimizer": 0.004}
SLOW_RANK = 5


def steps_of(rank: int, steps: int, ranks: int) -> dict[str, np.ndarray]:
    random = np.random.default_rng(rank)
    phases = {name: mean * random.lognormal(0, 0.03, steps) for name, mean in MEANS.items()}
    phases["data"] += 0.02 * (rank == SLOW_RANK)
    total = sum(phases.values()) + random.uniform(0.001, 0.002, steps)
    if ranks > 1:
        phases["communication"] = np.maximum(0.071 - total, 0)
        total = total + phases["communication"]
    at = np.arange(steps, dtype=np.float64)
    table = {"mode": at * 0, "rank": at * 0 + rank, "step": at, "epoch": at // 5000, "samples": at * 0 + 32}
    table |= {"flags": 512.0 + (at % 5000 == 0), "start": 1.8e9 + np.cumsum(total) - total, "host/total": total}
    table[CPU_PROBE] = random.normal(4e-6, 1e-7, steps)
    return table | {f"host/{name}": own for name, own in phases.items()}


def write_rank(directory: str, rank: int, steps: int, ranks: int) -> None:
    log, table = RunLog(directory, rank), steps_of(rank, steps, ranks)
    log.state(host=f"node{rank // 8}", world_size=ranks, closed=True)
    for first in range(0, steps, CHUNK_STEPS):
        log.add_steps(chunk := take(table, slice(first, first + CHUNK_STEPS)))
        if first % (15 * CHUNK_STEPS) == 0:
            log.add_memory({"start": chunk["start"][:1], "rank": chunk["rank"][:1], "process_bytes": np.array([2e9])})
    log.write()
    log.close()


def write_job(directory: str, ranks: int, steps: int) -> None:
    with multiprocessing.Pool() as pool:
        pool.starmap(write_rank, [(directory, rank, steps, ranks) for rank in range(ranks)])

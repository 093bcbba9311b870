"""What ``instrument`` adds to a small MLP's step, beside its peers: ``python -m benchmarks.instrument``."""

import itertools
import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from lightning.pytorch.profilers import SimpleProfiler

from benchmarks import mlp as workload
from benchmarks.harness import SCALES, in_turns, machine, ratios, show, spread
from benchmarks.mlp import DELAYS, PAIRS, TIMED_STEPS, UNTIMED_STEPS, Mlp
from tb_steptime import StepTimeWriter, read
from tb_steptime.torch import instrument

ROUNDS = 5
RUN_SECONDS = 15
TRACEML = shutil.which("traceml", path=os.path.dirname(sys.executable))


def size_of(directory: str) -> int:
    return sum(path.stat().st_size for path in Path(directory).rglob("*") if path.is_file())


def under_traceml(directory: str, scale: int) -> float | None:
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as two:
        ports = [f"--aggregator-port={one.getsockname()[1]}", f"--master-port={two.getsockname()[1]}"]
    out = Path(directory, "added.json")
    command = [str(TRACEML), "run", f"--logs-dir={directory}", "--master-addr=127.0.0.1", *ports, workload.__file__]
    subprocess.run([*command, "--args", *map(str, (out, scale))], check=True, capture_output=True, cwd=directory)
    return json.loads(out.read_text())


def other_threads_seconds() -> float:
    return time.process_time() - time.thread_time()


def unbroken_run(mlp: Mlp) -> tuple[float, float]:
    """The CPU time of our threads in µs a step, from opening a writer to closing it, and the bytes a step."""
    until = time.perf_counter() + RUN_SECONDS
    batches = itertools.takewhile(lambda _: time.perf_counter() < until, itertools.repeat(mlp.batch))
    with tempfile.TemporaryDirectory() as directory:
        began = other_threads_seconds()
        with StepTimeWriter(directory) as writer, instrument(writer, mlp.model, mlp.optimizer):
            steps = sum(mlp.step(x, y) or 1 for x, y in writer.steps(batches))
        seconds = other_threads_seconds() - began
        assert len(read(directory)["."]) == steps, "steps were lost"
        return seconds / steps * 1e6, size_of(directory) / steps


def cost(scale: int) -> None:
    mlp, plain, sizes, background = Mlp(scale), [], {}, []

    def ours() -> float:
        """What it adds on the training thread, plus the CPU time of the threads that assemble, store and watch."""

        def block() -> None:
            for x, y in writer.steps(mlp.batches):
                mlp.step(x, y)

        def timed() -> float:
            with instrument(writer, mlp.model, mlp.optimizer):
                return mlp.microseconds(block)

        with tempfile.TemporaryDirectory() as directory, StepTimeWriter(directory) as writer:
            added, step = mlp.added(timed)
        on_threads, sizes["instrument"] = unbroken_run(mlp)
        plain.append(step), background.append(on_threads)
        return added + on_threads

    def simple() -> float:
        def block() -> None:
            batches = iter(mlp.batches)
            for _ in range(UNTIMED_STEPS + TIMED_STEPS):
                with profiler.profile("data"):
                    x, y = next(batches)
                mlp.step_in_blocks(x, y, profiler.profile)
            next(batches, None)

        profiler = SimpleProfiler()
        return mlp.added(lambda: mlp.microseconds(block))[0]

    def traceml() -> float:
        with tempfile.TemporaryDirectory() as directory:
            result = under_traceml(directory, scale)
            sizes["TraceML"] = size_of(directory) / (PAIRS + 1) / (UNTIMED_STEPS + TIMED_STEPS)
        return result

    results = in_turns(
        {"instrument": ours, "SimpleProfiler": simple} | ({"TraceML": traceml} if TRACEML else {}), ROUNDS
    )
    print(f"Added to a step of {statistics.median(plain):.0f} µs, in µs")
    for name, values in results.items():
        show(name, spread(values, 1) + (f"; {sizes[name]:,.0f} bytes a step" if name in sizes else ""))
    show("of ours, on background threads", spread(background, 1))
    show("ours / SimpleProfiler (target: at most 1)", spread(ratios(results["instrument"], results["SimpleProfiler"])))
    if TRACEML:
        show("TraceML / ours (target: at least 8)", spread(ratios(results["TraceML"], results["instrument"]), 1))


def pauses() -> None:
    """A batch of assembly holds the GIL, so the step that it falls into is longer. That must stay far below a stall."""
    mlp = Mlp()

    def slowest(wrap: Callable[[Any], Any]) -> str:
        times = [mlp.step(x, y) or time.perf_counter() for x, y in wrap([mlp.batch] * 100_000)]
        return ", ".join(f"{seconds * 1e3:.1f}" for seconds in np.sort(np.diff(times))[[-1, -10]])

    print("The slowest and the tenth slowest of 100,000 steps, in ms (a stall is 20 ms or more)")
    show("plain", slowest(iter))
    with (
        tempfile.TemporaryDirectory() as directory,
        StepTimeWriter(directory) as writer,
        instrument(writer, mlp.model, mlp.optimizer),
    ):
        show("instrument", slowest(writer.steps))


def accuracy() -> None:
    print(f"Mean read less the delay injected, in µs, for {', '.join(DELAYS)}. Each phase also has real work.")
    with tempfile.TemporaryDirectory() as directory:
        mlp = Mlp().slowed()
        with StepTimeWriter(directory) as writer, instrument(writer, mlp.model, mlp.optimizer):
            for x, y in writer.steps(mlp.batches):
                mlp.step(x, y)
        run = read(directory)["."]
        show("instrument", ", ".join(f"{(np.mean(run[name]) - delay) * 1e6:.0f}" for name, delay in DELAYS.items()))
    if TRACEML:
        with tempfile.TemporaryDirectory() as directory:
            under_traceml(directory, 0)
            summary = json.loads(next(Path(directory).rglob("final_summary.json")).read_text())
        means = summary["step_time"]["global"]["average"]
        keys = {name: f"{'input_wait' if name == 'data' else name}_ms" for name in DELAYS}
        show("TraceML", ", ".join(f"{means[keys[name]] * 1e3 - delay * 1e6:.0f}" for name, delay in DELAYS.items()))


def main() -> None:
    print(machine())
    if not TRACEML:
        print("TraceML is left out: pip install traceml-ai==0.5.0")
    accuracy()
    pauses()
    for scale in SCALES:
        cost(scale)


if __name__ == "__main__":
    main()

"""What ``instrument`` adds to a small MLP's step, beside its peers: ``python -m benchmarks.instrument``."""

import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from lightning.pytorch.profilers import SimpleProfiler

from benchmarks import mlp as workload
from benchmarks.harness import SCALES, in_turns, machine, ratios, show, spread
from benchmarks.mlp import DELAYS, PAIRS, UNTIMED_STEPS, Mlp
from tb_steptime import StepTimeWriter, read
from tb_steptime.torch import instrument

ROUNDS = 5
TRACEML = shutil.which("traceml", path=os.path.dirname(sys.executable))


def bytes_a_step(directory: str, mlp: Mlp) -> float:
    return sum(path.stat().st_size for path in Path(directory).rglob("*") if path.is_file()) / (PAIRS + 1) / (UNTIMED_STEPS + mlp.steps)


def under_traceml(directory: str, scale: int) -> float | None:
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as two:
        ports = [f"--aggregator-port={one.getsockname()[1]}", f"--master-port={two.getsockname()[1]}"]
    out = Path(directory, "added.json")
    command = [str(TRACEML), "run", f"--logs-dir={directory}", "--master-addr=127.0.0.1", *ports, workload.__file__]
    subprocess.run([*command, "--args", *map(str, (out, scale))], check=True, capture_output=True, cwd=directory)
    return json.loads(out.read_text())


def other_threads_seconds() -> float:
    return time.process_time() - time.thread_time()


def cost(scale: int) -> None:
    mlp, plain, sizes, background = Mlp(scale), [], {}, []

    def ours() -> float:
        """With the CPU time of our threads from opening to closing, which assemble and store the steps."""

        def block() -> None:
            for x, y in writer.steps(mlp.batches):
                mlp.step(x, y)

        def timed() -> float:
            with instrument(writer, mlp.model, mlp.optimizer):
                return mlp.microseconds(block)

        with tempfile.TemporaryDirectory() as directory:
            began = other_threads_seconds()
            with StepTimeWriter(directory) as writer:
                added, step = mlp.added(timed)
            steps = (PAIRS + 1) * (UNTIMED_STEPS + mlp.steps)
            background.append((other_threads_seconds() - began) / steps * 1e6)
            assert len(read(directory)["."]) == steps, "steps were lost"
            sizes["instrument"] = bytes_a_step(directory, mlp)
        plain.append(step)
        return added + background[-1]

    def simple() -> float:
        def block() -> None:
            batches = iter(mlp.batches)
            for _ in range(UNTIMED_STEPS + mlp.steps):
                with profiler.profile("data"):
                    x, y = next(batches)
                mlp.step_in_blocks(x, y, profiler.profile)
            next(batches, None)

        profiler = SimpleProfiler()
        return mlp.added(lambda: mlp.microseconds(block))[0]

    def traceml() -> float:
        with tempfile.TemporaryDirectory() as directory:
            result = under_traceml(directory, scale)
            sizes["TraceML"] = bytes_a_step(directory, mlp)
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
    for scale in SCALES:
        cost(scale)


if __name__ == "__main__":
    main()

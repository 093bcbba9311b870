"""What recording costs, and how true it is: ``python -m benchmarks.writer``."""

import contextlib
import itertools
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from benchmarks.harness import SCALES, in_turns, machine, ratios, show, spread
from tb_steptime import StepTimeWriter, read

STEPS = 100_000


def record(directory: str, steps: int) -> None:
    with StepTimeWriter(directory) as writer:
        for _ in writer.steps(range(steps)):
            with writer.phase("forward"):
                pass
            with writer.phase("backward"):
                pass
            with writer.phase("optimizer"):
                pass


def hand_written(directory: str, steps: int) -> None:
    times: list[float] = []

    @contextlib.contextmanager
    def timer() -> Iterator[None]:
        start = time.perf_counter()
        yield
        times.append(time.perf_counter() - start)

    for _ in range(steps):
        with timer():
            pass
        with timer():
            pass
        with timer():
            pass
        with timer():
            pass


def add_scalar(directory: str, steps: int) -> None:
    from torch.utils.tensorboard import SummaryWriter

    with SummaryWriter(directory) as writer:
        for step in range(steps):
            for tag in ("total", "data", "forward", "backward", "optimizer", "other"):
                writer.add_scalar(tag, 0.01, step)


def microseconds(loop: Callable[[str, int], None], steps: int) -> Callable[[], float]:
    """From opening to closing. The larger of wall time and the CPU time of all threads, so no work hides."""

    def measure() -> float:
        with tempfile.TemporaryDirectory() as directory:
            wall, cpu = time.perf_counter(), time.process_time()
            loop(directory, steps)
            return max(time.perf_counter() - wall, time.process_time() - cpu) / steps * 1e6

    return measure


def cost(scale: int) -> None:
    print(f"Cost of a step over {STEPS * scale:,} steps, in µs")
    microseconds(add_scalar, 1)()  # Its imports are not part of a step.
    contenders = {
        "steps() and three phases": microseconds(record, STEPS * scale),
        "four @contextmanager timers": microseconds(hand_written, STEPS * scale),
        "six add_scalar calls": microseconds(add_scalar, STEPS * scale // 50),
    }
    results = in_turns(contenders, rounds=9 if scale == 1 else 3)
    for name, values in results.items():
        show(name, spread(values))
    ours, timers, scalars = results.values()
    show("ours / timers (target: at most 1)", spread(ratios(ours, timers)))
    show("add_scalar / ours (target: at least 15)", spread(ratios(scalars, ours), 0))


def idle_cost() -> None:
    print("A phase and a count while nothing records, in µs")
    calls = {
        "with tb_steptime.phase(name)": "with tb_steptime.phase('env'): pass",
        "count": "tb_steptime.count(tokens=1)",
    }
    for name, statement in calls.items():
        show(name, spread([seconds * 10 for seconds in timeit.repeat(statement, "import tb_steptime", number=STEPS)]))


def size(scale: int) -> None:
    def bytes_a_step(directory: str) -> str:
        run = read(directory)["."]
        assert np.array_equal(run["step"], np.arange(steps)), "steps were lost"
        return f"{sum(path.stat().st_size for path in Path(directory).rglob('*.steptime')) / steps:.1f}"

    steps = STEPS * scale
    print(f"Bytes a step over {steps:,} steps, all read back (target: at most 64)")
    with tempfile.TemporaryDirectory() as directory:
        record(directory, steps)
        show("the empty loop", bytes_a_step(directory))
    with tempfile.TemporaryDirectory() as directory:
        with StepTimeWriter(directory) as writer:
            for step, row in enumerate(np.random.default_rng(0).lognormal(-4, 0.5, (steps, 4)).tolist()):
                writer.log_step(step, data=row[0], forward=row[1], backward=row[2], optimizer=row[3], samples=32)
                if step % 25 == 0:
                    writer.flush()
        show("noisy 80 ms steps, written 25 at a time as in a real run", bytes_a_step(directory))


def fresh_python(script: str) -> float:
    return float(subprocess.run([sys.executable, "-c", script], check=True, capture_output=True).stdout)


def memory() -> None:
    print("Resident memory at its peak, in MB (target: flat)")
    if not Path("/proc/self/status").exists():
        show("not measured", "needs Linux")
        return
    for steps in (1, STEPS, 10 * STEPS, 100 * STEPS):
        script = (
            "import re, tempfile; from benchmarks.writer import record\n"
            f"with tempfile.TemporaryDirectory() as directory: record(directory, {steps})\n"
            r"print(re.search(r'VmHWM:\s*(\d+)', open('/proc/self/status').read())[1])"
        )
        show(f"{steps:,} steps", f"{fresh_python(script) / 1024:.1f}")


def imports() -> None:
    print("Import, in seconds (target: under 0.3)")
    for statement in ("import tb_steptime", "from tb_steptime import StepTimeWriter", "import numpy"):
        script = f"import time; start = time.perf_counter(); {statement}; print(time.perf_counter() - start)"
        show(statement, spread([fresh_python(script) for _ in range(7)], 3))


def accuracy(scale: int) -> None:
    print(f"Error against a reference clock over {200 * scale:,} steps, in µs: median, largest (target: within 500)")
    truth: dict[str, list[float]] = {name: [] for name in ("data", "forward", "backward", "optimizer", "other")}

    def delay(name: str, seconds: float) -> None:
        start = time.monotonic_ns()
        time.sleep(seconds)
        truth[name].append((time.monotonic_ns() - start) / 1e9)

    with tempfile.TemporaryDirectory() as directory:
        with StepTimeWriter(directory) as writer:
            start = time.monotonic()
            for _ in writer.steps(delay("data", 0.008) for _ in range(200 * scale)):
                for name, seconds in (("forward", 0.005), ("backward", 0.010), ("optimizer", 0.002)):
                    with writer.phase(name):
                        delay(name, seconds)
                delay("other", 0.003)
            wall = time.monotonic() - start
        run = read(directory)["."]
    for name, values in truth.items():
        errors = np.abs(run[name] - values) * 1e6
        show(name, f"{statistics.median(errors):.0f}, {errors.max():.0f}")
    show(f"the loop's {wall:.1f} s less the sum of its steps", f"{(wall - run['total'].sum()) * 1e6:.0f}")


if __name__ == "__main__":
    print(machine())
    memory(), imports(), idle_cost()
    for part, scale in itertools.product((accuracy, size, cost), SCALES):
        part(scale)

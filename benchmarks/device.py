"""The device clock's accuracy, its findings' gains and its cost, on the device that ``STEPTIME_TEST_DEVICE`` names."""

import contextlib
import itertools
import statistics
import tempfile
import time
from pathlib import Path

import torch

from benchmarks.harness import in_turns, machine, ratios, show, spread
from tb_steptime import StepTimeWriter
from tb_steptime.torch import instrument
from tests.support.device import DEVICE, IS_SIMULATED
from tests.support.device_runs import LAUNCH_BOUND, record

_STEPS = 300


def accuracy(folder: Path) -> None:
    run = record(folder / "planted", "--batch-mb 5 --loading 35 --steps 60")
    planted = {"forward": 20, "backward": 40, "optimizer": 10, "data": 0} | ({"transfer": 5} if IS_SIMULATED else {})
    print("Read less planted, in µs: the median step and the worst (target: within 500). The loader takes 35 ms.")
    for phase in run.train["phases"]:
        if (milliseconds := planted.get(phase["name"])) is not None:
            errors = (phase["stats"][name] * 1e6 - milliseconds * 1e3 for name in ("median", "max"))
            show(f"{phase['name']}, {milliseconds} ms", ", ".join(f"{error:.1f}" for error in errors))
    show("findings; times that the host waited", f"{run.kinds or 'none'}; {run.waits}")


def gains(folder: Path) -> None:
    print("The top finding, the gain that it promises, and what the fix gives (target: within 15%)")
    cases = {
        "item() before a loader": ("--loading 35 --read item", "--loading 35"),
        "cpu() before the host's own work": ("--logging 30 --read cpu", "--logging 30"),
        "50 launches where one will do": (f"{LAUNCH_BOUND} 50", f"{LAUNCH_BOUND} 1"),
    }
    for index, (name, sides) in enumerate(cases.items()):
        slow, fixed = (record(folder / f"{index}-{side}", options) for side, options in enumerate(sides))
        top, gained = slow.report["findings"][0], slow.train["total"]["mean"] / fixed.train["total"]["mean"]
        show(name, f"{top['kind']}, {top['gain']:.2f}×, {gained:.2f}×; afterwards {fixed.kinds or 'none'}")


def cost(folder: Path) -> None:
    """The host limits this model's steps, so all that recording adds shows."""
    model = torch.nn.Sequential(*(torch.nn.Linear(32, 32) for _ in range(3))).to(DEVICE)
    optimizer, batch = torch.optim.SGD(model.parameters(), 1e-6), torch.ones(8, 32)

    def step_seconds(device_clock: bool | None) -> float:
        times, steps = [], range(_STEPS)
        with contextlib.ExitStack() as recording:
            if device_clock is not None:
                writer = StepTimeWriter(tempfile.mkdtemp(dir=folder), device_clock=device_clock)
                recording.enter_context(writer)
                recording.enter_context(instrument(writer, model, optimizer))
                steps = writer.steps(steps)
            for _ in steps:
                times.append(time.perf_counter())
                loss = model(batch.to(DEVICE)).sum()
                loss.backward()
                optimizer.step()
                optimizer.zero_grad()
                loss.item()
        return statistics.median(later - earlier for earlier, later in itertools.pairwise(times))

    sides = {"plain": None, "host clock": False, "both clocks": True}
    results = in_turns({name: lambda side=side: step_seconds(side) for name, side in sides.items()}, 15)
    print(f"Added to the training thread's median step of {statistics.median(results['plain']) * 1e6:.0f} µs")
    for name in ("host clock", "both clocks"):
        added = [(ours - plain) * 1e6 for ours, plain in zip(results[name], results["plain"], strict=True)]
        show(name, f"{spread(added, 0)} µs; {spread(ratios(results[name], results['plain']))} times the plain step")


if __name__ == "__main__":
    print(f"{machine()}, on {DEVICE if IS_SIMULATED else torch.cuda.get_device_name()}")
    with tempfile.TemporaryDirectory() as temporary:
        for part in (accuracy, gains, cost):
            part(Path(temporary))

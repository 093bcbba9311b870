"""Checks each split against the framework's profiler, and the advice with ``steptime compare``."""

import argparse
import importlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.harness import machine, show
from tb_steptime import read

NAMES = ("transformer", "jpeg_cnn", "keras_tf_data")
REPEATS = 3


def steptime(*arguments: object) -> Any:
    command = [sys.executable, "-m", "tb_steptime", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def try_out(name: str, root: Path) -> None:
    """A workload has ``train``, and ``profile``, which gives the profiler's sum for each phase."""
    workload = importlib.import_module(f"{__package__}.{name}")
    for repeat in range(REPEATS):
        for side in ("before", "after"):
            workload.train(root, root / "logs" / side / str(repeat), is_fixed=side == "after")
    theirs = workload.profile(root, root / "profiled")
    ours = read(root / "profiled")["."].to_pandas()
    print(name)
    for phase, seconds in theirs.items():
        own = ours[phase].sum()
        show(f"{phase}: ours, the profiler's", f"{own:.3f} s, {seconds:.3f} s, {own / seconds - 1:+.1%}")
    for side in ("before", "after"):
        for run in steptime("report", root / "logs" / side)["runs"]:
            found = [f"{own['kind']} (at most {own['gain'] or 0:.2f}×)" for own in run["findings"]]
            show(f"findings {side}, repeat {run['name']}", ", ".join(found) or run["status"])
            if found and (side, run["name"]) == ("before", "0"):
                print(f"    {run['findings'][0]['evidence']}\n    {run['findings'][0]['advice']}")
    result = steptime("compare", root / "logs" / "before", root / "logs" / "after")
    low, high = result["interval"]
    show(
        "steptime compare", f"{result['verdict']}: {1 / result['ratio']:.2f}× as fast ({1 / high:.2f} to {1 / low:.2f})"
    )
    if result["machine"]:
        show("  at one speed of the machine", f"{result['machine'] / result['ratio']:.2f}×")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.real_work", description=__doc__)
    parser.add_argument("name", nargs="?", choices=NAMES, help="default: each, in a process of its own")
    parser.add_argument("--keep", metavar="DIR", type=Path, help="leave the logs of one in this new directory")
    options = parser.parse_args()
    if options.name is None:
        print(machine(), flush=True)
        for name in NAMES:
            subprocess.run([sys.executable, "-m", __package__, name], check=True)
        return
    with tempfile.TemporaryDirectory() as scratch:
        try_out(options.name, options.keep or Path(scratch))


if __name__ == "__main__":
    main()

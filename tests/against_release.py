"""Runs the same generated programs on a release and on this checkout, and lists the steps and gaps that differ.

``.venv/bin/python -m tests.against_release [COMMIT] [KIND...]``. A difference is a fault, or a corrected result.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import numpy as np

from tb_steptime import read
from tb_steptime.model import Flag

ROOT = Path(__file__).parent.parent
RELEASE = "fd2f481cf05ad5c52ea49628a4425b7f397e2b52"
PROGRAMS = {"explicit": 1000, "on_device": 1000, "instrumented": 500, "script": 12}
PROGRAMS |= {"lightning": 40, "transformers": 40, "keras": 60}
ADDED_COLUMNS = ("idle:", "wait:", "ahead:", "device_idle", "host_wait", "host_ahead")


def record(package, kind, logs):
    """``package`` is the folder that holds the tb_steptime to use."""
    program, count = ROOT / "tests" / "support" / "programs.py", PROGRAMS[kind]
    commands = [[program, kind, 0, count, logs]]
    if kind == "script":
        under_us = ["-m", "tb_steptime", "run", "--logdir"]
        commands = [[*under_us, logs / str(seed), program, kind, seed, 1, logs] for seed in range(count)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [package, ROOT]))}
    for command in commands:
        done = subprocess.run([sys.executable, *map(str, command)], env=environment, cwd=package, capture_output=True)
        if done.returncode:
            sys.exit(done.stderr.decode()[-3000:])
    return read(logs)


def facts(run):
    """All that a program decides: not the time of day, the CPU probe, or when its rows were written."""
    steps = dict(run._data.steps)
    steps["flags"] = steps["flags"].astype(int) & ~Flag.AMENDS.value
    steps["start"] = steps["start"] - steps["start"].min(initial=np.inf)
    steps = {name: column for name, column in steps.items() if not name.startswith(ADDED_COLUMNS)}
    del steps[next((name for name in steps if name.startswith("yardstick")), "rank")]
    return steps | {f"gap {name}": np.array([seconds]) for name, seconds in run.gaps.items() if seconds > 1e-5}


def differences(old, new):
    for name in sorted(old.keys() | new.keys()):
        a, b = (side.get(name, np.full(len(other.get(name, ())), np.nan)) for side, other in ((old, new), (new, old)))
        if a.shape != b.shape or not np.allclose(a, b, rtol=0, atol=1e-5, equal_nan=True):
            yield name, a, b


def main(commit=RELEASE, *kinds):
    differing = 0
    with tempfile.TemporaryDirectory() as directory:
        archive = subprocess.run(["git", "archive", commit, "tb_steptime"], cwd=ROOT, check=True, capture_output=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(directory, filter="data")
        for kind in kinds or PROGRAMS:
            old = record(directory, kind, Path(directory, "old", kind))
            new = record(ROOT, kind, Path(directory, "new", kind))
            found = {seed: list(differences(facts(old[seed]), facts(new[seed]))) for seed in old}
            found = {seed: listed for seed, listed in found.items() if listed}
            print(f"{kind}: {len(found)} of {len(old)} programs differ, with {sum(map(len, old.values())):,} steps")
            for seed, listed in list(found.items())[:10]:
                for name, a, b in listed[:4]:
                    at = np.flatnonzero(~np.isclose(a, b, equal_nan=True))[:6] if a.shape == b.shape else slice(12)
                    print(f"  seed {seed}, {name} at {at}: {a[at]} became {b[at]}")
            differing += len(found)
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

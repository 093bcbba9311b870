"""Records ``jobs/device_job.py`` with ``steptime run``."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
LAUNCH_BOUND = "--forward 8 --backward 2 --optimizer 1 --launch-ms 0.5 --steps 300 --launches"
"""With 50 launches, the host takes 25 ms for 11 ms of the device's work. One launch is what a CUDA graph leaves."""


class Recorded(NamedTuple):
    report: dict
    waits: int
    """How often the host waited for the device during the loop. On a GPU, any wait without ``--read`` is an error."""

    @property
    def train(self):
        return self.report["modes"]["train"]

    @property
    def medians(self):
        return {phase["name"]: phase["stats"]["median"] for phase in self.train["phases"]}

    @property
    def kinds(self):
        return [finding["kind"] for finding in self.report["findings"]]


def steptime(*arguments, **environment):
    paths = os.pathsep.join(filter(None, [environment.pop("PYTHONPATH", ""), str(ROOT), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-m", "tb_steptime", *map(str, arguments)]
    environment = os.environ | environment | {"PYTHONPATH": paths}
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)


def record(log_dir, options="", flags=""):
    done = steptime("run", "--logdir", log_dir, *flags.split(), "-m", "tests.support.jobs.device_job", *options.split())
    assert done.returncode == 0, done.stderr[-3000:]
    (report,) = json.loads(steptime("report", log_dir, "--json").stdout)["runs"]
    return Recorded(report, int(done.stdout.rpartition("waits:")[2]))

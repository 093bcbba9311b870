"""`steptime bench` on real processes. Most scripts use no framework, so that they start at once."""

import json
import signal
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest

from tb_steptime import read
from tests.e2e.test_run_command import ENVIRONMENT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the scripts are set up for Linux")

SCRIPT = """
import atexit, fcntl, os, pathlib, signal, subprocess, sys, time

seconds, fault = float(sys.argv[1]) * float(os.environ.get("FACTOR", 1)), "".join(sys.argv[2:])
helper = subprocess.Popen(["sleep", "600"], start_new_session=fault == "detach")
for pid in (os.getpid(), helper.pid):
    pathlib.Path(f"{pid}.pid").touch()
save = pathlib.Path("saved").touch
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
    signal.signal(number, lambda *_: save())
if fault == "lock":
    fcntl.flock(lock := open("lock", "w"), fcntl.LOCK_EX | fcntl.LOCK_NB)

def step():
    time.sleep(seconds)

for number in range(100_000):
    step()
    if number == 3 and fault == "crash":
        raise MemoryError("out of memory on the device")
    if number == 3 and fault == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    if number == 3 and fault == "hang":
        time.sleep(600)
save()
"""
SIDE = "--step step train.py"


def command(folder, *arguments):
    (folder / "train.py").write_text(SCRIPT)
    return [sys.executable, "-m", "tb_steptime", "bench", *arguments]


def bench(folder, *arguments):
    options = {"cwd": folder, "env": ENVIRONMENT, "capture_output": True, "text": True, "timeout": 300}
    done = subprocess.run(command(folder, *arguments), **options)
    assert_nothing_is_left(folder)
    return done


def assert_nothing_is_left(folder):
    def is_alive(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids = [int(path.stem) for path in folder.glob("*.pid")]
    assert pids
    assert (list(filter(is_alive, pids)), (folder / "saved").exists()) == ([], False)


def test_sides_take_turns_and_leave_ordinary_runs(tmp_path):
    sides = [f"{SIDE} 0.01", f"FACTOR=2 {SIDE} 0.01"]
    done = bench(tmp_path, "--steps", "30", "--json", "--fail-if-slower", "5%", "--budget", "30", *sides)
    (result,) = (output := json.loads(done.stdout))["comparisons"]
    assert (done.returncode, result["verdict"], result["ratio"]) == (1, "slower", pytest.approx(2, rel=0.15))
    assert [result[side]["name"] for side in ("baseline", "candidate")] == sides
    assert done.stderr.startswith("steptime: this runs your script many times")
    assert "in short turns" in done.stderr
    runs = read(tmp_path / output["logdir"])
    assert len(runs) == 2 * result["baseline"]["runs"]
    for name, run in runs.items():  # The other side's turns are in no step.
        assert np.mean(run["total"][1:]) == pytest.approx(0.02 if name.startswith("side-2") else 0.01, rel=0.4)


@pytest.mark.slow
def test_a_side_that_fails_is_reported_and_the_rest_go_on(tmp_path):
    faults = [f"{SIDE} 0.005 {fault}" for fault in ("crash", "killed", "hang")]
    sides = [faults[0], f"{SIDE} 0.02 lock", *faults[1:], f"{SIDE} 0.005 lock"]
    done = bench(tmp_path, "--steps", "10", "--timeout", "5", "--budget", "30", "--markdown", *sides)
    rows = {cells[0]: cells[-1] for line in done.stdout.splitlines()[2:7] if (cells := line.strip("| ").split(" | "))}
    assert (done.returncode, rows[sides[1]], rows[sides[-1]]) == (0, "baseline", "faster"), done.stderr
    assert rows[faults[0]] == "exited with status 1: MemoryError: out of memory on the device"
    assert "ran out of memory" in rows[faults[1]]
    assert rows[faults[2]].startswith("hung")
    assert "from now on they run one at a time" in done.stderr
    assert "Traceback" in next(tmp_path.glob("logs/*/side-1-output.txt")).read_text()


@pytest.mark.parametrize(("flags", "status"), [([], 2), (["--fail-if-slower", "5%"], 1)])
def test_with_nothing_to_compare_it_fails(tmp_path, flags, status):
    assert bench(tmp_path, *flags, f"{SIDE} 0.001", f"{SIDE} 0.001 crash").returncode == status


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_during_the_turns_leaves_no_process_and_saves_nothing(tmp_path, number):
    arguments = command(tmp_path, "--steps", "9999", f"{SIDE} 0.005 detach", f"{SIDE} 0.005")
    as_in_a_terminal = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(arguments, cwd=tmp_path, env=ENVIRONMENT, **as_in_a_terminal) as process:
        while len(list(tmp_path.glob("*.pid"))) < 8 and process.poll() is None:
            time.sleep(0.1)
        time.sleep(0.5)
        process.send_signal(number)
        assert process.wait(60) == 128 + number
    assert_nothing_is_left(tmp_path)


PREFETCHING = """
import sys, time, torch

class Slow(torch.utils.data.Dataset):
    def __len__(self):
        return 9999

    def __getitem__(self, index):
        return time.sleep(0.02) or torch.ones(2)

weight = torch.ones(2, requires_grad=True)
for step, x in enumerate(torch.utils.data.DataLoader(Slow(), num_workers=1, prefetch_factor=int(sys.argv[1]))):
    time.sleep(0.01 if step else 1)
    (weight * x).sum().backward()
"""


@pytest.mark.slow
def test_a_queue_that_filled_during_the_first_step_is_no_gain(tmp_path):
    (tmp_path / "queue_test.py").write_text(PREFETCHING)
    arguments = command(tmp_path, "--steps", "20", "--json", "queue_test.py 2", "queue_test.py 30")
    done = subprocess.run(arguments, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True, timeout=400)
    (result,) = json.loads(done.stdout)["comparisons"]
    assert (result["verdict"], result["candidate"]["mean"]) == ("equivalent", pytest.approx(0.02, rel=0.15))

"""`steptime run` and `steptime check` on the accelerator."""

import json
import re
from pathlib import Path

import pytest

from tests.support.device import DEVICE, IS_SIMULATED
from tests.support.device_runs import LAUNCH_BOUND, record, steptime
from tests.support.helpers import slow


@pytest.fixture(scope="module")
def overlapped(tmp_path_factory):
    return record(tmp_path_factory.mktemp("run"), "--loading 35")


def test_planted_work_is_read_to_half_a_millisecond(tmp_path):
    run = record(tmp_path, "--batch-mb 5")
    planted = {"forward": 0.02, "backward": 0.04, "optimizer": 0.01} | ({"transfer": 0.005} if IS_SIMULATED else {})
    assert {name: run.medians[name] for name in planted} == pytest.approx(planted, abs=5e-4)
    assert run.medians["transfer"] > 5e-5


def test_a_hidden_loader_costs_nothing_and_we_never_make_the_host_wait(overlapped):
    assert overlapped.medians["data"] < 5e-4
    assert overlapped.train["device"]["total"]["idle"] < 5e-4
    assert (overlapped.report["status"], overlapped.waits) == ("healthy", 0)


def test_no_step_is_lost_when_the_script_ends_seconds_ahead_of_the_device(tmp_path):
    assert record(tmp_path, "--steps 10 --backward 300").train["steps"] == 10


@pytest.mark.parametrize("read", ["item", *slow("print", "if")])
def test_a_blocking_read_is_the_finding_and_its_gain_comes_true(tmp_path, overlapped, read):
    run = record(tmp_path, f"--loading 35 --read {read}")
    assert (run.kinds, run.report["findings"][0]["phase"]) == (["host_sync"], "other")
    file, line = re.search(r"(\S+\.py):(\d+)", run.report["findings"][0]["where"]).groups()
    source = next(Path(__file__).parents[2].rglob(Path(file).name)).read_text().splitlines()
    assert {"item": ".item()", "print": "print(", "if": "if "}[read] in source[int(line) - 1]
    gained = run.train["total"]["mean"] / overlapped.train["total"]["mean"]
    assert run.report["findings"][0]["gain"] == pytest.approx(gained, rel=0.15)
    assert gained > 1.4


@pytest.mark.slow
def test_a_blocking_copy_holds_up_the_work_that_follows_it(tmp_path):
    run = record(tmp_path, "--read copy --forward 1 --launch-ms 25 --steps 110")
    assert (run.kinds[0], run.report["findings"][0]["phase"]) == ("host_sync", "transfer")
    assert "non_blocking=True" in run.report["findings"][0]["advice"]


@pytest.mark.slow
def test_a_read_that_costs_nothing_is_no_finding(tmp_path):
    """The device is busy while the host launches, although the two clocks alone cannot show it."""
    run = record(tmp_path, "--read item --launches 10 --launch-ms 1.5")
    assert run.train["device"]["total"]["idle"] > 0.015
    assert run.kinds == []


@pytest.mark.slow
def test_a_loader_that_runs_in_the_background_gains_nothing_from_overlap(tmp_path):
    assert record(tmp_path, "--read item --loading 120 --workers 1 --steps 20").kinds == ["input_bound"]


@pytest.mark.slow
def test_slow_launches_are_the_finding_and_its_gain_comes_true(tmp_path):
    slow, fixed = (record(tmp_path / count, f"{LAUNCH_BOUND} {count}") for count in ("50", "1"))
    assert (slow.kinds, fixed.kinds) == (["launch_bound"], [])
    gained = slow.train["total"]["mean"] / fixed.train["total"]["mean"]
    assert slow.report["findings"][0]["gain"] == pytest.approx(gained, rel=0.15)


@pytest.mark.slow
def test_the_host_clock_alone_supports_no_finding(tmp_path):
    run = record(tmp_path, "--read item --steps 10", flags="--device-clock off")
    assert run.medians["other"] > 0.05
    assert (run.report["status"], run.kinds) == ("inconclusive", [])


@pytest.fixture
def environment(tmp_path):
    """As a backend's package does, it registers simgpu in each new process."""
    setup = "from tests.support import simgpu\nsimgpu.set_costs(0, 2e9)\n"
    (tmp_path / "sitecustomize.py").write_text(setup if IS_SIMULATED else "")
    return {"PYTHONPATH": str(tmp_path)}


def test_the_check_passes_on_this_device(environment):
    done = steptime("check", "--json", *(["torch"] if IS_SIMULATED else []), **environment)
    assert done.returncode == 0, done.stdout
    result = json.loads(done.stdout)["frameworks"][0]
    assert (result["device"].partition(",")[0], result["clock"]) == (f"{DEVICE}:0", "device")
    assert {row["phase"] for row in result["readings"]} == {"data", "transfer", "forward", "backward", "optimizer"}


@pytest.mark.slow
def test_the_check_fails_where_the_device_cannot_be_timed(tmp_path, environment):
    with open(tmp_path / "sitecustomize.py", "a") as file:
        file.write("from tb_steptime.recording.device.accelerator import Accelerator\n")
        file.write("Accelerator.why_untimed = lambda *_: 'unsupported'\n")
    done = steptime("check", "torch", **environment)
    assert done.returncode == 1
    assert "MISREAD" in next(line for line in done.stdout.splitlines() if "backward" in line)

"""PyTorch's real profiler: its traces imported, and taken during a run."""

import tempfile
import time

import numpy as np
import pytest
import torch

from tb_steptime import StepTimeWriter, import_trace, read
from tb_steptime.cli import main
from tb_steptime.importers import worker
from tests.support.helpers import delay, finish, python

pytestmark = pytest.mark.filterwarnings("ignore:.*Profiler clears events")


class Training:
    """Sleeps in each phase, and notes how long each sleep really took."""

    def __init__(self, count, scale=1.0):
        self.slept = {name: [] for name in ("data", "forward", "backward", "optimizer")}
        seconds = dict(zip(self.slept, (0.04, 0.03, 0.06, 0.02), strict=True))
        self.sleep = sleep = lambda name: self.slept[name].append(delay(seconds[name] * scale))

        class Data(torch.utils.data.Dataset):
            def __len__(self):
                return count

            def __getitem__(self, index):
                return sleep("data") or torch.ones(4)

        class Optimizer(torch.optim.Optimizer):
            def step(self):
                sleep("optimizer")

        self.loader, self.model = torch.utils.data.DataLoader(Data()), torch.nn.Linear(4, 1)
        self.optimizer = Optimizer(self.model.parameters(), {})

    def step(self, x):
        self.sleep("forward")
        y = self.model(x)
        y.register_hook(lambda _: self.sleep("backward"))
        y.sum().backward()
        self.optimizer.step()


@pytest.mark.parametrize("scheduled", [True, False])
def test_injected_delays_come_back_within_a_tenth(tmp_path, scheduled):
    training = Training(7)
    options = {"schedule": torch.profiler.schedule(wait=0, warmup=1, active=6)} if scheduled else {"with_stack": True}
    save = torch.profiler.tensorboard_trace_handler(str(tmp_path / "traces"), use_gzip=scheduled)
    with torch.profiler.profile(on_trace_ready=save, **options) as profiler:
        for x in training.loader:
            with torch.profiler.record_function('a "quoted" \\ name'):
                training.step(x)
            profiler.step()
    run = import_trace(tmp_path / "traces", tmp_path / "run")
    assert run["step"].tolist() == list(range(scheduled, 7))
    for name, slept in training.slept.items():
        assert np.median(run[name] / slept[scheduled:]) == pytest.approx(1, abs=0.1), name
    assert {op["module"] for op in run.ops if op["name"] == "aten::addmm"} == {"" if scheduled else "Linear_0"}


def calls(run, name):
    return [(op["phase"], op["count"], op["steps"]) for op in run.ops if op["name"] == name]


def test_a_range_of_steps_is_traced_marked_and_left_out(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(worker, "_SMALL_BYTES", 0)
    training = Training(4, scale=0.1)
    began = time.perf_counter()
    writer = StepTimeWriter(tmp_path / "run", profile_steps=(2, 4), profiler="torch")
    for _ in range(2):
        for x in writer.steps(training.loader):
            training.step(x)
        list(writer.steps([0], "eval"))
    wall = time.perf_counter() - began
    run = finish(writer)
    assert run["mark"].tolist() == ["", "", "profiled", "profiled", "profiled", "", "", "", "", ""]
    assert sorted(calls(run, "aten::addmm")) == [("forward", 1, 1), ("forward", 2, 2)]
    assert run["total"].sum() + sum(run.gaps.values()) == pytest.approx(wall, abs=0.05)
    assert run.gaps["profiler"] > 0
    assert [path.name for path in tmp_path.iterdir() if path.name.startswith("steptime")] == []
    main(["report", str(tmp_path / "run")])
    out = capsys.readouterr().out
    assert "train: 8 steps" in out
    assert "Left out as profiled: 3 steps" in out
    assert "over 3 traced steps" in out


def test_every_nth_block_is_traced(tmp_path):
    training = Training(7, scale=0.1)
    writer = StepTimeWriter(tmp_path, profile_every=3, profiler="torch")
    for x in training.loader:
        with writer.step():
            training.step(x)
    run = finish(writer)
    assert np.flatnonzero(run["mark"] == "profiled").tolist() == [3, 6]
    assert calls(run, "aten::addmm") == [("forward", 1, 1)] * 2


def test_leaving_the_loop_stops_the_profiler(tmp_path):
    training = Training(9, scale=0.1)
    writer = StepTimeWriter(tmp_path, profile_steps=(0, 100), profiler="torch")
    for x in writer.steps(training.loader):
        training.step(x)
        break
    assert not torch.autograd._profiler_enabled()
    assert calls(finish(writer), "aten::addmm") == [("forward", 1, 1)]


def test_an_exit_without_close_keeps_the_trace(tmp_path):
    script = """
        import sys, torch, tb_steptime
        writer = tb_steptime.StepTimeWriter(sys.argv[1], profile_steps=(0, 9))
        with writer.step():
            torch.ones(2, 2).mm(torch.ones(2, 2))
    """
    assert "tb_steptime" not in python(script, tmp_path).stderr
    assert calls(read(tmp_path)["."], "aten::mm") == [("forward", 1, 1)]


def test_with_another_profiler_running_it_warns_and_goes_on(tmp_path):
    training = Training(3, scale=0.1)
    writer = StepTimeWriter(tmp_path, profile_every=1, profiler="torch")
    with torch.profiler.profile() as theirs, pytest.warns(RuntimeWarning, match="another profiler") as caught:
        [training.step(x) for x in writer.steps(training.loader)]
    run = finish(writer)
    assert (len(caught), len(run), run.ops, "mark" in run) == (1, 3, [], False)
    assert sum(event.name == "aten::addmm" for event in theirs.events()) == 3


@pytest.mark.parametrize(
    "options", [{"profile_steps": 5}, {"profile_steps": (5, 2)}, {"profile_every": 0}, {"profiler": "nsight"}]
)
def test_bad_arguments(tmp_path, options):
    with pytest.raises((TypeError, ValueError), match=next(iter(options))):
        StepTimeWriter(tmp_path, **options)

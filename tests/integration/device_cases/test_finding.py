"""Which devices get the device clock, and what a run says of one that does not."""

import contextlib

import numpy as np
import pytest
import torch

from tb_steptime import StepTimeWriter
from tb_steptime.analysis.summary import notes
from tb_steptime.recording.device import accelerator
from tests.integration.device_cases.kit import simulated
from tests.support.device import DEVICE, IS_SIMULATED, work
from tests.support.helpers import finish

if IS_SIMULATED:
    from tests.support import simgpu


def record(directory, **options):
    held = torch.ones(1 << 20, device=DEVICE)
    writer = StepTimeWriter(directory, **options)
    for _ in writer.steps(range(5)):
        with writer.phase("forward"):
            work(10)
    del held
    run = finish(writer)
    torch.accelerator.synchronize()
    assert run.setting["device"] == f"{DEVICE}:0"
    return run


def assert_timed(run):
    assert np.median(run.columns("device")["forward"]) == pytest.approx(0.01, abs=5e-4)
    assert "device_clock" not in run.setting
    assert not notes(run._data)


def test_the_accelerator_gets_the_device_clock(tmp_path):
    assert_timed(record(tmp_path))


@simulated
def test_so_does_a_backend_with_only_the_neutral_interface(tmp_path, monkeypatch):
    monkeypatch.delattr(torch.simgpu, "Event")
    assert_timed(record(tmp_path))


@simulated
def test_and_one_whose_allocator_keeps_no_statistics(tmp_path, monkeypatch):
    monkeypatch.delattr(torch.accelerator, "memory_allocated")
    assert_timed(record(tmp_path))


@pytest.mark.parametrize(
    ("why", "words"),
    [
        ("off", "turned off"),
        ("opt-in", 'device_clock="always"'),
        pytest.param("unsupported", "no timing events", marks=simulated),
    ],
)
def test_a_run_says_why_it_lacks_the_device_clock(tmp_path, monkeypatch, why, words):
    monkeypatch.setattr(accelerator, "WAITS_WHEN_TIMED", {DEVICE} if why == "opt-in" else set())
    with simgpu.without_events() if why == "unsupported" else contextlib.nullcontext():
        run = record(tmp_path, device_clock=why != "off")
    assert (run.setting["device_clock"], run._data.has_device_clock) == (why, False)
    (note,) = notes(run._data)
    assert words in str(note)


def test_always_turns_it_on_where_it_makes_the_host_wait(tmp_path, monkeypatch):
    monkeypatch.setattr(accelerator, "WAITS_WHEN_TIMED", {DEVICE})
    assert_timed(record(tmp_path, device_clock="always"))

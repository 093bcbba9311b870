"""The cause of real stalls: stack samples, and pauses of the garbage collector."""

import gc
import json
import time

import torch

from tb_steptime import StepTimeWriter
from tb_steptime.analysis.findings import diagnose
from tb_steptime.analysis.selection import select
from tb_steptime.cli import main
from tb_steptime.recording.samplers import stalls
from tb_steptime.storage.reader import load


def stalling(directory, stall, **options):
    secret = "hunter2"
    with StepTimeWriter(directory, **options) as writer:
        for step in writer.steps(range(160)):
            with writer.phase("forward"):
                time.sleep(0.004)
            if step % 40 == 39:
                stall(secret)
    return load(directory)["."]


def test_a_stall_is_traced_to_the_call_and_the_line(tmp_path, capsys):
    big = [torch.ones(1) for _ in range(6000)]
    run = stalling(tmp_path, lambda _: torch.save(big, tmp_path / "saved"))
    assert main(["report", str(tmp_path), "--json"]) == 0
    top = json.loads(capsys.readouterr().out)["runs"][0]["findings"][0]
    assert (top["kind"], top["period"]) == ("stalls", 40)
    assert top["where"].startswith("torch.save called from ")
    assert "test_stalls.py:" in top["where"]
    assert "hunter2" not in repr(run.stacks)
    assert not any(frame.file.startswith("/") for stack in run.stacks for frame in stack.frames)


def test_garbage_collection_is_named(tmp_path):
    junk = [[] for _ in range(1_500_000)]
    run = stalling(tmp_path, lambda _: gc.collect())
    assert diagnose(run, select(run, "train")).findings[0].where == "garbage collection"
    assert len(junk) > len(run.pauses["seconds"]) >= 4


def test_it_is_bounded_and_can_be_turned_off(tmp_path, monkeypatch):
    monkeypatch.setattr(stalls, "MAX_STACKS", 2)
    callbacks = list(gc.callbacks)
    assert len(stalling(tmp_path / "on", lambda _: time.sleep(0.2)).stacks) == 2
    assert stalling(tmp_path / "off", lambda _: time.sleep(0.2), explain_stalls=False).stacks == ()
    assert [callback for callback in gc.callbacks if callback not in callbacks] == []

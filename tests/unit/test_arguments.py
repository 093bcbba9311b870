"""log_step, and the errors that bad arguments get."""

import argparse
import datetime
import os
from pathlib import Path

import numpy as np
import pytest
import torch

from tb_steptime import StepTimeWriter
from tests.support.helpers import NAN, assert_columns, finish, python


def test_log_step_keeps_the_values_as_given(writer):
    writer.log_step(7, data=0.012, forward=0.031, backward=0.058, total=0.11)
    writer.log_step(8, forward=0.1, my_phase=0.2, samples=32, epoch=1)
    writer.log_step(0, mode="eval", total=2)
    run = finish(writer)
    assert run["total"].tolist() == [0.11, 0.3, 2]
    assert run["other"].tolist() == [0.009, 0, 2]
    assert_columns(run, step=[7, 8, 0], data=[0.012, NAN, NAN], my_phase=[NAN, 0.2, NAN], samples=[NAN, 32, NAN])


def test_loops_count_on_from_a_logged_step(writer):
    writer.log_step(41, total=1)
    list(writer.steps("a"))
    assert_columns(finish(writer), step=[41, 42])


@pytest.mark.parametrize(
    "make",
    [np.float16, np.float32, np.int8, np.array, torch.tensor, lambda v: torch.tensor(v * 1.0, requires_grad=True)],
)
def test_numpy_scalars_and_0d_tensors_are_numbers(writer, make):
    writer.log_step(make(3), forward=make(2), total=make(4), samples=make(5))
    assert_columns(finish(writer), step=[3], forward=[2], total=[4], samples=[5])


def test_rounding_in_a_total_is_no_error(writer):
    writer.log_step(0, a=0.1, b=0.2, total=0.3)
    writer.log_step(1, a=np.float32(0.1), b=np.float32(0.6), total=np.float32(0.7))
    writer.log_step(2, a=-0.0)
    assert_columns(finish(writer), other=[0, 0, 0], a=[0.1, 0.1, 0])


BAD_VALUES = [-1e-9, float("inf"), NAN, 1.8e9, 10**400, np.float32("nan"), torch.tensor(-1.0)]
BAD_TYPES = ["0.1", b"1", True, np.True_, [1], 1j, np.ones(2), torch.ones(2), datetime.timedelta(1), np.timedelta64(1)]


@pytest.mark.parametrize("argument", ["forward", "total"])
@pytest.mark.parametrize(
    ("value", "error"), [(v, ValueError) for v in BAD_VALUES] + [(v, TypeError) for v in BAD_TYPES]
)
def test_a_bad_duration_is_named_and_stores_nothing(writer, argument, value, error):
    with pytest.raises(error, match=f"^{argument} "):
        writer.log_step(0, data=0.0, **{argument: value})
    assert len(finish(writer)) == 0


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda w: w.log_step(0, data=1, forward=2, total=2.9), ValueError, r"total \(2.9 s\) is less than"),
        (lambda w: w.log_step(0, forward=None), TypeError, "forward must"),
        (lambda w: w.log_step(0), ValueError, "total"),
        (lambda w: w.log_step(-1, total=1), ValueError, "step must"),
        (lambda w: w.log_step(1.5, total=1), TypeError, "step must"),
        (lambda w: w.log_step(0, total=1, samples=-1), ValueError, "samples must"),
        (lambda w: w.log_step(0, other=1), ValueError, "'other' cannot"),
        (lambda w: w.steps([], mode="val"), ValueError, "mode must be 'train', 'eval' or 'predict'"),
        (lambda w: w.steps([], epoch="1"), TypeError, "epoch must"),
        (lambda w: w.steps(100), TypeError, r"range\(100\)"),
        (lambda w: list(w.steps("a", samples=str)), TypeError, r"samples\(batch\)"),
        (lambda w: w.step(3), ValueError, "mode must"),
        (lambda w: w.phase(""), ValueError, "name of a phase"),
        (lambda w: w.phase(["a"]), TypeError, "name of a phase"),
        (lambda w: w.phase("total"), ValueError, "'total' cannot"),
        (lambda w: [w.log_step(0, **{f"p{i}": 1}) for i in range(300)], ValueError, "limit of 256"),
        (lambda w: StepTimeWriter(5), TypeError, "log_dir must"),
        (lambda w: StepTimeWriter(""), ValueError, "log_dir"),
        (lambda w: StepTimeWriter(w.log_dir, start_step={"val": 1}), ValueError, "start_step"),
        (lambda w: StepTimeWriter(w.log_dir, rank=-1), ValueError, "rank must"),
        (lambda w: StepTimeWriter(w.log_dir, setting=argparse.Namespace()), TypeError, r"vars\(args\)"),
    ],
)
def test_misuse_names_its_cause(writer, call, error, words):
    with pytest.raises(error, match=words):
        call(writer)


def test_every_use_after_close_raises(writer):
    loop = iter(writer.steps("abc"))
    next(loop)
    with writer.phase("forward"):
        pass
    writer.close()
    writer.close()
    uses = [writer.flush, writer.step, writer.__enter__, lambda: next(loop), lambda: writer.phase("forward")]
    for use in [*uses, lambda: writer.steps([]), lambda: writer.log_step(0, total=1)]:
        with pytest.raises(ValueError, match=r"after close\(\)"):
            use()


def test_the_setting_has_named_variables_only(tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setenv("API_TOKEN", "hunter2")
    own = {"lr": np.float32(0.5), "data": Path("x"), "clip": float("inf"), "layers": (1, 2), "device": "cpu:1"}
    setting = finish(StepTimeWriter(tmp_path, setting=own)).setting
    expected = {"lr": 0.5, "data": "x", "clip": "inf", "layers": [1, 2], "device": "cpu:1"}
    expected |= {"OMP_NUM_THREADS": "3", "CUDA_VISIBLE_DEVICES": "", "cpu_count": os.cpu_count()}
    expected |= {"torch": torch.__version__, "torch.intra_op_threads": torch.get_num_threads()}
    expected |= {"torch.inter_op_threads": torch.get_num_interop_threads()}
    assert {key: setting[key] for key in expected} == expected
    assert not any(b"hunter2" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_the_setting_is_the_one_in_force_when_steps_begin(tmp_path):
    script = """
        import sys
        from tb_steptime import StepTimeWriter, read
        writer = StepTimeWriter(sys.argv[1])
        import torch
        torch.set_num_threads(3)
        list(writer.steps("a"))
        writer.flush()
        print(read(sys.argv[1])["."].setting["torch.intra_op_threads"])
    """
    assert python(script, tmp_path).stdout == "3\n"


def test_the_rank_comes_from_the_launcher(tmp_path, monkeypatch):
    for rank in "10":
        monkeypatch.setenv("RANK", rank)
        writer = StepTimeWriter(tmp_path)
        writer.log_step(0, total=int(rank))
        run = finish(writer)
    assert_columns(run, rank=[0, 1], total=[0, 1])
    assert run.notes == ()


def test_importing_loads_no_framework():
    script = "import sys; from tb_steptime import *; import tb_steptime.plugin; print(*sys.modules)"
    loaded = {name.partition(".")[0] for name in python(script).stdout.split()}
    assert "numpy" in loaded
    assert not loaded & {"torch", "tensorflow", "keras", "jax", "pandas"}

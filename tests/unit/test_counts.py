"""Recording counts, and `tb_steptime.phase` and `tb_steptime.count`, on a fake clock."""

import threading

import numpy as np
import pytest

import tb_steptime
from tb_steptime import StepTimeWriter
from tb_steptime.model import columns
from tests.support.helpers import NAN, assert_columns, finish, python


def test_counts_add_up_within_a_step_and_become_rates(writer, fake):
    for index in writer.steps(fake.loader([1, 1, 1])):
        fake.spend(1)
        for _ in range(index):
            writer.count(tokens=np.int64(100), images=2)
    run = finish(writer)
    assert_columns(run, tokens=[NAN, 100, 200], images=[NAN, 2, 4], tokens_per_second=[NAN, 50, 100], total=[2] * 3)
    assert run.phases == ("data",)


def test_a_count_goes_to_the_innermost_step(writer):
    for _ in writer.steps("a"):
        writer.count(tokens=1)
        for _ in writer.steps("a", "eval"):
            writer.count(tokens=10)
        writer.count(tokens=100)
    assert_columns(finish(writer), mode=["train", "eval"], tokens=[101, 10])


def test_outside_any_step_a_count_goes_to_the_next(writer):
    for step in range(2):
        writer.count(tokens=step + 1)
        writer.log_step(step, forward=0.5)
    for _ in range(2):
        writer.count(tokens=10)
        with writer.step():
            writer.count(tokens=100)
    assert_columns(finish(writer), tokens=[1, 2, 110, 110])


def test_counted_samples_replace_the_given_ones(writer):
    for index in writer.steps(range(2), samples=8):
        if index:
            writer.count(samples=3), writer.count(samples=2)
    assert_columns(run := finish(writer), samples=[8, 5])
    assert run.counts == ()


@pytest.mark.parametrize(
    ("counts", "error", "words"),
    [
        ({"tokens": -1}, ValueError, "tokens must be between"),
        ({"loss": 0.5}, TypeError, "loss must be a whole number"),
        ({"total": 1}, ValueError, "'total' cannot be the name of a count"),
        ({"a/b": 1}, ValueError, "slash"),
        ({f"c{index}": 1 for index in range(300)}, ValueError, "limit of 256"),
    ],
)
def test_a_bad_count_raises_at_once_and_adds_nothing(writer, counts, error, words):
    for _ in writer.steps("a"):
        with pytest.raises(error, match=words):
            writer.count(fine=1, **counts)
    assert finish(writer).counts == ()


def test_the_functions_act_on_the_writer_whose_step_is_under_way(tmp_path, fake):
    def library(amount):
        with tb_steptime.phase("env"):
            fake.spend(amount)
        tb_steptime.count(frames=amount)

    outer, inner = StepTimeWriter(tmp_path / "outer"), StepTimeWriter(tmp_path / "inner")
    for _ in outer.steps("a"):
        library(1)
        for _ in inner.steps("a"):
            library(2)
        with inner.step():
            library(4)
        with StepTimeWriter(tmp_path / "unused"):
            library(8)
        thread = threading.Thread(target=library, args=(16,))
        thread.start(), thread.join()
    library(32)
    first, second = finish(outer), finish(inner)
    library(64)
    assert_columns(first, env=[9], frames=[9])
    assert_columns(second, env=[2, 4], frames=[2, 4])
    assert first.gaps["env"] == 32


def test_with_nothing_recording_they_do_nothing_and_load_nothing():
    script = """
        import sys, threading, tb_steptime
        with tb_steptime.phase("env") as phase:
            tb_steptime.count(tokens=4096)
            print(phase.wait_for(7), "numpy" in sys.modules, threading.active_count())
    """
    assert python(script).stdout == "7 False 1\n"


def test_a_new_measure_needs_a_column_and_a_note(writer, monkeypatch):
    measure = columns.Column("gpu_utilisation", "fraction", 1e6, columns.AcrossRanks.MEAN, label="GPU utilisation")
    monkeypatch.setitem(columns.STEPS.columns, measure.name, measure)
    for share in writer.steps([0.37, 0.82]):
        writer._session.stream().measure("gpu_utilisation", share)
    assert_columns(run := finish(writer), gpu_utilisation=[0.37, 0.82])
    assert run.phases == ("data",)


@pytest.mark.parametrize(
    ("passing", "given", "named"),
    [
        (0, {"data": 0.01, "forward": 0.1, "tokens": 4096}, "tokens=4096"),
        (0, {"forward": 0.1, "images": 32.0}, "images=32"),
        (0.1, {"forward": 0.1, "loss": 2.31}, "loss=2.31"),
        (0, {"forward": 4096}, "forward=4096"),
    ],
)
def test_a_count_given_as_seconds_warns_once_and_is_stored_as_given(writer, fake, passing, given, named):
    with pytest.warns(RuntimeWarning, match=rf"{named}, and takes that as seconds.*writer\.count") as caught:
        [(fake.spend(passing), writer.log_step(step, **given)) for step in range(50)]
    assert len(caught) == 1
    assert_columns(finish(writer), total=[sum(given.values())] * 50)


@pytest.mark.parametrize(("passing", "checkpoint"), [(0, 12.5), (13, 12)])
def test_replaying_old_timings_and_long_true_ones_do_not_warn(writer, fake, passing, checkpoint):
    for step in range(300):
        fake.spend(passing)
        writer.log_step(step, data=0.25, forward=0.75, checkpoint=checkpoint)
    assert_columns(finish(writer), total=[1 + checkpoint] * 300)

"""Where steps end, the device clock, and that none of it depends on how the marks are batched."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tb_steptime.model import Flag
from tb_steptime.recording import marks
from tb_steptime.recording.assembly import assembler, phase_rules, plans
from tb_steptime.recording.assembly.timed_marks import Intake
from tests.support.helpers import NAN
from tests.support.written_marks import assemble, gaps_of, phases_of, rows, steps_of, written

TWO_STEPS = "OPEN train, WAIT, 1, READY, NUMBER train=0, 2, NEXT data, 4, READY, NUMBER train=1, 8, NEXT data, 16"


@pytest.mark.parametrize("sizes", [(), [1] * 12])
def test_the_end_of_a_loader_is_part_of_the_last_step(sizes):
    steps = steps_of(f"{TWO_STEPS}, EXHAUSTED", sizes=sizes)
    assert steps == {("train", 0): {"data": 1, "other": 2}, ("train", 1): {"data": 20, "other": 8}}


def test_time_that_gets_no_number_goes_to_what_lies_around_the_loop():
    assert gaps_of(f"32, {TWO_STEPS}, CLOSE, 64, END") == {"start-up": 32, "data": 16, "after the last step": 64}
    steps = steps_of("OPEN train, NUMBER train, 1, OPEN eval, WAIT, 2, EXHAUSTED, 4, CLOSE")
    assert steps == {("train", 0): {"data": 2, "other": 5}}


def test_an_aside_is_a_gap_in_mid_step():
    text = "OPEN train, NUMBER train, ENTER a, 1, ASIDE profiler, 2, BACK, 4, LEAVE a, CLOSE"
    assert (steps_of(text), gaps_of(text)) == ({("train", 0): {"a": 5}}, {"profiler": 2})


def test_steps_that_ran_as_one_get_equal_parts():
    notes = "NUMBER train=4, MEASURE repeats=3, MEASURE samples=20, MEASURE count:tokens=30"
    part = {"data": 1, "forward": 2, "count:tokens": 10}
    assert steps_of(f"OPEN train, FLAG FIRST, 3, LAP data, 6, LAP forward, {notes}, NEXT other") == {
        ("train", 4): part | {"samples": 7, "flags": Flag.FIRST | Flag.AVERAGED},
        ("train", 5): part | {"samples": 7, "flags": Flag.AVERAGED},
        ("train", 6): part | {"samples": 6, "flags": Flag.AVERAGED},
    }


ON_DEVICE = (
    "STAMP=0, OPEN train, NUMBER train, STAMP=1, CALL model, 1, STAMP=2, RETURN model, 1, STAMP=3, CALL backward, 1, "
    "STAMP=4, RETURN backward, STAMP=5, CLOSE, 30, STAMP=6, END"
)


def test_the_device_clock_goes_through_the_same_rules():
    table, spans = assemble(written(ON_DEVICE), device_times=enumerate([0, 0, 8, 12, 28, 28, 33]))
    assert rows(table) == {("train", 0): {"forward": 2, "backward": 1}}
    assert rows(table, "device") == {("train", 0): {"forward": 12, "backward": 16}}
    assert [(span.name, span.seconds) for span in spans] == [("after the last step", 5)]


def test_a_step_waits_for_the_device_and_keeps_the_host_clock_if_a_time_is_lost():
    assert assemble(written(ON_DEVICE), device_times=enumerate([0, 0, 8]))[0] == {}
    table, _ = assemble(written(ON_DEVICE), device_times=enumerate([0, 0, NAN, 12, 28, 28, 33]))
    assert (rows(table), "device/total" in table) == ({("train", 0): {"forward": 2, "backward": 1}}, False)


def test_a_mark_with_no_stamp_is_reached_when_the_host_and_the_earlier_work_get_there():
    step = "4, LAP data, 1, STAMP={}, LAP compute, NUMBER train={}, NEXT other"
    text = f"STAMP=0, OPEN train, {step.format(1, 0)}, {step.format(2, 1)}"
    table, _ = assemble(written(text), device_times=enumerate([0, 12, 20]))
    assert rows(table, "device") == {("train", 0): {"data": 4, "compute": 8}, ("train", 1): {"data": 0, "compute": 8}}


def test_a_step_with_countless_marks_is_summed_in_parts(monkeypatch):
    monkeypatch.setattr(assembler, "MAX_SEGMENT", 16)
    text = "ENTER a, " + "ENTER b, 1, LEAVE b, 2, " * 200
    assert phases_of(text) == {"a": 400, "b": 200}
    under_way = assembler.Assembler()
    under_way.feed(Intake(written(f"OPEN train, {text}"), {}).take(1000))
    assert len(under_way._pending.codes) <= 16


def test_the_rules_run_once_for_each_shape_of_step(monkeypatch):
    calls, apply = [], phase_rules.apply
    monkeypatch.setattr(phase_rules, "apply", lambda intervals: calls.append(1) or apply(intervals))
    steps = steps_of(
        "OPEN train, " + ", ".join(f"NUMBER train={n}, ENTER a, {n}, LEAVE a, NEXT other" for n in range(99))
    )
    assert ([step["a"] for step in steps.values()], len(calls)) == (list(range(99)), 3)


def test_the_store_of_plans_is_bounded(monkeypatch):
    monkeypatch.setattr(plans, "_MAX_CACHED_MARKS", 200)
    text = ", ".join(f"NUMBER train={n}, {'ENTER a, 1, LEAVE a, ' * n} NEXT other" for n in range(1, 40))
    under_way = assembler.Assembler()
    steps, _ = under_way.feed(Intake(written(f"OPEN train, {text}"), {}).take(9999))
    assert steps["host/a"].tolist() == list(range(1, 40))
    assert sum(map(len, under_way._planner._plans.values())) < 5


ITEMS = [
    *("1", "2", "4", "OPEN train", "OPEN eval", "NEXT data", "NEXT other", "REST", "CLOSE", "EXHAUSTED", "WAIT"),
    *("READY", "ENTER a", "LEAVE a", "ENTER forward", "LEAVE forward", "ASIDE profiler", "BACK", "GAP", "LAP b"),
    *(f"{kind} {name}" for kind in ("CALL", "RETURN") for name in ("model", "backward", "update", "compile")),
    *("STEP", "STEP", "MEASURE count:tokens=3", "CALL model validating", "GRADIENTS_DONE"),
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(ITEMS), max_size=40), st.lists(st.integers(1, 9), max_size=12))
def test_any_marks_add_up_to_the_wall_time_however_they_are_batched(items, sizes):
    """Also marks that make no sense, as Ctrl-C can leave them."""
    items = [f"NEXT other, NUMBER train={index}" if item == "STEP" else item for index, item in enumerate(items)]
    buffer = written(f"OPEN train, {', '.join(items)}, END")
    (table, spans), (in_batches, spans_in_batches) = assemble(buffer), assemble(buffer, sizes=sizes)
    assert (rows(in_batches), sorted(span[:4] for span in spans_in_batches)) == (
        rows(table),
        sorted(s[:4] for s in spans),
    )
    assert np.sum(table.get("host/total", 0)) + sum(span.seconds for span in spans) == buffer[-1]
    assert buffer[-2] == marks.END

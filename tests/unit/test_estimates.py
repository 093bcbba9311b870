"""Splitting ``compute`` by profiler samples."""

import numpy as np
import pytest

from tb_steptime.model import Flag, Profile
from tb_steptime.storage.estimates import split_compute

USUAL = {"forward": 0.003, "backward": 0.006, "span": 0.01}
OTHER = {"forward": 0.007, "backward": 0.002, "span": 0.01}


def split(works, warmups=(0,), sampled_compute=0.01):
    """Splits 100 steps of 10 ms, with a sample at each given step."""
    numbers = np.arange(100)
    steps = {"step": numbers, "mode": np.zeros(100), "rank": np.zeros(100), "host/compute": np.full(100, 0.01)}
    steps["host/compute"][list(works)] = sampled_compute
    steps["flags"] = np.where(np.isin(numbers, warmups), int(Flag.WARMUP), 0)
    return split_compute(
        steps, [Profile("", "", "train", 0, at, at, 1, [], None, [], work) for at, work in works.items()]
    )


@pytest.mark.parametrize("count", [3, 4, 9])
def test_no_one_disturbed_sample_changes_the_split(count):
    for disturbed in range(count):
        paused = {"forward": 0.023, "backward": 0.006, "span": 0.03}
        steps = split({3 + 10 * index: paused if index == disturbed else USUAL for index in range(count)})
        for phase, seconds in {"forward": 0.003, "backward": 0.006, "compute": 0.001}.items():
            assert steps[f"host/{phase}"] == pytest.approx(np.full(100, seconds), abs=1e-8)


@pytest.mark.parametrize(
    ("span", "sampled_compute", "launch"),
    [
        pytest.param(0.009, 0.010, 0.001, id="a typical sample"),
        pytest.param(0.005, 0.006, 0.001, id="the sampled step was faster than the others"),
        pytest.param(0.009, 0.015, 0.001, id="the profiler slowed the launch"),
        pytest.param(0.002, 0.011, 0.008, id="a step that is mostly launching"),
    ],
)
def test_only_the_cost_of_launching_stays_in_compute(span, sampled_compute, launch):
    steps = split({3: {"forward": span / 4, "backward": span * 3 / 4, "span": span}}, sampled_compute=sampled_compute)
    for phase, seconds in {"forward": (0.01 - launch) / 4, "compute": launch}.items():
        assert steps[f"host/{phase}"][4:] == pytest.approx(np.full(96, seconds), abs=1e-8)


def test_a_lasting_change_is_followed_from_its_first_sample():
    steps = split({at: USUAL if at < 50 else OTHER for at in range(3, 100, 10)})
    assert steps["host/forward"] == pytest.approx(np.where(np.arange(100) < 53, 0.003, 0.007), abs=1e-8)


def test_samples_of_another_program_are_left_out():
    steps = split({3: USUAL, 13: USUAL, 23: USUAL, 63: OTHER}, warmups=(0, 60))
    assert steps["host/forward"] == pytest.approx(np.where(np.arange(100) < 60, 0.003, 0.007), abs=1e-8)


@pytest.mark.parametrize("seed", range(5))
def test_the_parts_add_up_to_what_was_measured(seed):
    names, random = ("forward", "backward", "optimizer"), np.random.default_rng(seed)
    works = {at: dict(zip(names, random.dirichlet([1] * 3) * 0.01, strict=True), span=0.01) for at in range(3, 100, 9)}
    steps = split(works)
    assert sum(steps[f"host/{name}"] for name in names) == pytest.approx(np.full(100, 0.01), abs=1e-8)
    assert steps["host/compute"].min() >= 0

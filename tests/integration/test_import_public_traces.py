"""Real traces from 2017 to 2026, against facts that were computed without this package.

They are not part of the project. STEPTIME_TRACES names their folder, which holds a facts.json.
"""

import json
import os
from pathlib import Path

import numpy as np
import pytest

from tb_steptime import import_trace

FOLDER = Path(os.environ.get("STEPTIME_TRACES", Path(__file__).parents[3] / "shared" / "traces"))
if not (FOLDER / "facts.json").exists():
    pytest.skip("the public traces are not here; set STEPTIME_TRACES", allow_module_level=True)
FACTS = json.loads((FOLDER / "facts.json").read_text())["files"]


def one(pattern, tmp_path):
    (path,) = FOLDER.glob(pattern)
    return import_trace(path, tmp_path / path.name), FACTS.get(path.name)


def op_ms(run, test):
    return sum(op["self_seconds"] or 0 for op in run.ops if test(op)) * 1e3


@pytest.mark.parametrize(
    "name", [name for name, facts in FACTS.items() if facts["format"] == "kineto" and facts["steps"]]
)
def test_pytorch(tmp_path, name):
    run, facts = import_trace(FOLDER / name, tmp_path), FACTS[name]
    host = run.to_pandas("host").fillna(0)

    def expected(key):
        return np.array([step[key] for step in facts["steps"]])

    assert host["step"].tolist() == expected("step").tolist()
    assert facts["rank"] is None or set(host["rank"]) == {facts["rank"]}
    for column, key in [("total", "duration_ms"), ("optimizer", "optimizer_ms"), ("backward", "backward_extent_ms")]:
        np.testing.assert_allclose(host[column] * 1e3, expected(key), atol=0.001, err_msg=column)
    # The user's own spans for loading count as data too.
    extra = host.get("data", 0) * 1e3 - expected("dataloader_ms")
    assert -0.001 < np.min(extra) <= np.max(extra) < (0.001 if "2021" in name or "2020" in name else 2)
    kernels = [
        op for op in run.ops if op["kind"] == "kernel" and not op["name"].startswith(("Memcpy", "Memset", "Copy"))
    ]
    assert sum(op["count"] for op in kernels) == expected("kernel_count").sum()
    assert sum(op["count"] for op in kernels if op["phase"] == "communication") == expected("nccl_count").sum()
    if expected("nccl_count").any():
        np.testing.assert_allclose(
            run._data.steps["communication_seconds"] * 1e3, expected("nccl_union_ms"), atol=0.002
        )
    if kernels:
        assert run["total"].sum() * 1e3 >= 0.99 * expected("kernel_union_ms").sum()


def test_the_two_clocks_of_one_step(tmp_path):
    run, _ = one("*loader-0-workers*", tmp_path)
    for clock, expected in [("host", [35, 18]), ("device", [66, 2])]:
        assert (run.to_pandas(clock).set_index("step").loc[9, ["backward", "optimizer"]] * 1e3).map(
            round
        ).tolist() == expected


def test_steps_are_found_where_none_are_marked(tmp_path):
    run, facts = one("pytorch*no-steps*", tmp_path)
    host = run.to_pandas("host")
    assert len(run) == 30
    for column, key in [("data", "dataloader_ms"), ("optimizer", "optimizer_ms")]:
        assert host[column].sum() * 1e3 == pytest.approx(facts["whole_trace"][key], rel=0.001)
    assert [len(one(pattern, tmp_path)[0]) for pattern in ("tf1*one-run*", "tf1*merged-5*", "jax*")] == [1, 5, 5]


def test_a_folder_of_ranks(tmp_path):
    assert one("*8-ranks", tmp_path)[0]["rank"].tolist() == list(range(8))


def test_stubs_and_unfinished_steps_are_marked(tmp_path):
    assert one("*mi250*", tmp_path)[0]["mark"].tolist() == ["", "partial"]
    run, facts = one("*multi-worker*", tmp_path)
    assert run["mark"].tolist() == ["partial"]
    assert run["total"][0] * 1e3 == pytest.approx(facts["steps"][0]["duration_ms"], abs=0.001)
    kernels = sum(op["device_seconds"] for op in run.ops if op["kind"] == "kernel" and op["phase"] != "transfer")
    assert kernels * 1e3 == pytest.approx(facts["ops"]["/device:GPU:4"]["other_ms"], rel=0.01)


def test_tensorflow_1(tmp_path):
    run, facts = one("tf1*one-run*", tmp_path)
    (sums,) = facts["ops"].values()
    assert op_ms(run, lambda op: op["phase"] == "backward") == pytest.approx(sums["gradient_ms"], rel=0.002)
    assert op_ms(run, lambda op: op["phase"] != "backward") == pytest.approx(sums["other_ms"], rel=0.005)
    assert run["backward"][0] < run["total"][0] < sums["gradient_ms"] / 1e3
    run, facts = one("tf1*merged-5*", tmp_path)
    backward = sum(op["device_seconds"] for op in run.ops if op["kind"] == "kernel" and op["phase"] == "backward")
    assert backward * 1e3 == pytest.approx(facts["ops"]["/gpu:0/stream:all Compute"]["gradient_ms"], rel=0.02)


def test_tensorflow_2(tmp_path):
    run, facts = one("*keras-first-step*", tmp_path)
    assert run["total"][0] * 1e3 == pytest.approx(facts["steps"][0]["duration_ms"], abs=0.001)
    assert run["data"][0] * 1e3 == pytest.approx(facts["iterator_get_next_compute_ms"], abs=0.05)
    assert op_ms(run, lambda op: op["phase"] == "backward") == pytest.approx(
        facts["ops"]["/host:CPU"]["gradient_ms"], rel=0.01
    )
    (as_json, facts), (as_xspace, _) = one("tf2_2020-10*.json.gz", tmp_path), one("tf2_2020-10*.pb", tmp_path)
    assert as_json["total"][0] * 1e3 == pytest.approx(facts["steps"][0]["duration_ms"], abs=0.001)
    for column in ("total", "data", "forward", "backward", "optimizer"):
        assert as_json[column] == pytest.approx(as_xspace[column], abs=1e-6)


@pytest.mark.parametrize(
    "name", [name for name, facts in FACTS.items() if "kernel_union_ms" in str(facts.get("steps"))]
)
def test_idle_time_is_the_step_less_its_kernels(tmp_path, name):
    steps, facts = import_trace(FOLDER / name, tmp_path)._data.steps, FACTS[name]["steps"]
    kernels = sum(step["kernel_union_ms"] for step in facts) / 1e3
    if not kernels:
        assert "device_idle" not in steps
        return
    # Copies keep the device busy too, and so do kernels that were launched before the trace began.
    busy = np.nansum(steps["device/total"] - steps["device_idle"])
    assert kernels - 1e-5 <= busy <= kernels + 0.1 * np.nansum(steps["device/total"])
    by_phase = np.nansum([column for key, column in steps.items() if key.startswith("idle:")], axis=0)
    np.testing.assert_allclose(by_phase, steps["device_idle"], atol=1e-5)

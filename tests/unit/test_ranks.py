"""How ranks find their place and their directory, and how they are read together."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

from benchmarks.simulation import Simulated
from tb_steptime import StepTimeWriter, launch, read, unique_log_dir
from tb_steptime.analysis import ranks, summary
from tb_steptime.analysis.findings import diagnose
from tb_steptime.analysis.selection import select
from tb_steptime.storage import unique
from tb_steptime.storage.reader import load

CLUSTER = {"chief": ["a:1"], "worker": ["b:1", "c:1"], "ps": ["d:1"]}


@pytest.mark.parametrize(
    ("environment", "place"),
    [
        ({"RANK": "3", "WORLD_SIZE": "8", "SLURM_PROCID": "1", "SLURM_STEP_NUM_TASKS": "2"}, (3, 8)),
        ({"SLURM_PROCID": "1", "SLURM_STEP_NUM_TASKS": "2"}, (1, 2)),
        ({"SLURM_PROCID": "0", "SLURM_NTASKS": "8"}, (0, None)),
        ({"OMPI_COMM_WORLD_RANK": "2", "OMPI_COMM_WORLD_SIZE": "4"}, (2, 4)),
        ({"PMI_RANK": "1", "PMI_SIZE": "4"}, (1, 4)),
        ({"TF_CONFIG": json.dumps({"cluster": CLUSTER, "task": {"type": "worker", "index": 1}})}, (2, 3)),
        ({"TF_CONFIG": "{", "RANK": "-1"}, (0, None)),
    ],
)
def test_the_place_comes_from_the_launcher(monkeypatch, environment, place):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert launch.place() == launch.Place(*place)


def test_ranks_that_start_at_once_share_a_directory_and_the_next_job_does_not(tmp_path):
    script = "import sys, tb_steptime as t; print(*(t.unique_log_dir(sys.argv[1], 'x') for _ in range(2)))"
    for job in (1, 2):
        environments = (os.environ | {"RANK": str(rank), "WORLD_SIZE": "6", "MASTER_PORT": "1"} for rank in range(6))
        started = [
            subprocess.Popen([sys.executable, "-c", script, tmp_path], env=env, stdout=subprocess.PIPE)
            for env in environments
        ]
        assert len({process.communicate()[0] for process in started}) == 1
        assert len(os.listdir(tmp_path)) == 2 * job


def test_independent_tasks_can_have_directories_of_their_own(tmp_path, monkeypatch):
    monkeypatch.setenv("WORLD_SIZE", "2")
    for rank in "01":
        monkeypatch.setenv("RANK", rank), unique._calls.clear()
        unique_log_dir(tmp_path, shared=False)
    assert len(os.listdir(tmp_path)) == 2


@pytest.mark.parametrize(("start_step", "steps"), [(None, [0, 1, 2, 3, 4, 5]), (2, [0, 1, 2, 3, 4])])
def test_a_restart_counts_on_unless_it_gives_its_step(tmp_path, monkeypatch, start_step, steps):
    for attempt in "01":
        monkeypatch.setenv("TORCHELASTIC_RESTART_COUNT", attempt)
        with StepTimeWriter(tmp_path, start_step=start_step if attempt == "1" else None) as writer:
            list(writer.steps("abc"))
    assert read(tmp_path)["."]["step"].tolist() == steps


def test_ranks_are_joined_by_number_and_the_absent_are_named(tmp_path, monkeypatch):
    writers = []
    for rank, steps in enumerate([range(40), range(1, 40), range(10)]):
        monkeypatch.setattr("time.time", lambda rank=rank: 1.7e9 - rank * 86400)
        writers.append(writer := StepTimeWriter(tmp_path, rank=rank, world_size=4, host=f"node{rank}"))
        for step in steps:
            writer.log_step(step, forward=1 + rank, total=3, samples=8)
        writer.flush()
    run = load(tmp_path)["."]
    job = select(run, "train", warmup=0)
    assert (job.seconds["forward"][[0, 1, 39]].tolist(), job.steps["samples"][[0, 1, 39]].tolist()) == (
        [2, 2, 1.5],
        [16, 24, 16],
    )
    assert [note.message for note in summary.notes(run)] == [
        "No data from rank 3.",
        "Rank 2 fell far behind the others, or stopped.",
    ]
    view = ranks.side_by_side(run, job, "forward")
    assert [(rank.host, rank.state, rank.last_step, rank.means) for rank in view.ranks] == [
        ("node0", "ok", 39, [3, 1, 2]),
        ("node1", "ok", 39, [3, 2, 1]),
        ("node2", "behind", 9, [3, 3, 0]),
        ("", "missing", None, []),
    ]
    assert [row[9:11] for row in view.heat.cells] == [[1, 1], [2, 2], [3, None], [None, None]]
    for writer in writers:
        writer.close()


@pytest.mark.parametrize("wait_in", ["communication", "backward", "forward", "other"])
@pytest.mark.parametrize("count", [2, 16])
def test_the_slow_rank_is_blamed_wherever_the_others_wait(wait_in, count):
    (simulated := Simulated(np.random.default_rng(count)).spread(count)).add("data", 0.1, rank=1)
    run = simulated.data(wait_in)
    top = diagnose(run, select(run, "train")).findings[0]
    assert (top.kind, top.rank, top.phase) == ("straggler", 1, "data")
    assert 1.6 < top.gain < 2.1


def test_two_slow_ranks_are_both_named():
    simulated = Simulated(np.random.default_rng(0)).spread(8)
    simulated.add("forward", 0.1, rank=6), simulated.add("forward", 0.09, rank=7)
    top = diagnose(run := simulated.data(), select(run, "train")).findings[0]
    assert (top.rank, "Also slow: rank 7." in top.evidence, top.gain > 1.7) == (6, True, True)

"""Real jobs of two processes on this machine. Rank 1 is slow in the phase that each run's name ends in.

A test with a run that has no slow rank runs alone: beside other tests, the scheduler really does slow one rank.
"""

import json
import os
import signal
import socket
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest

from tb_steptime.analysis import summary
from tb_steptime.analysis.findings import diagnose
from tb_steptime.analysis.selection import select
from tb_steptime.analysis.state import state_of
from tb_steptime.storage.reader import LogReader, load
from tests.support.helpers import eventually

ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "GLOO_SOCKET_IFNAME": "lo"}
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the jobs are set up for Linux's loopback")


def address():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return f"127.0.0.1:{server.getsockname()[1]}"


def torchrun(*arguments, status=0, **options):
    rendezvous = ["--rdzv-backend=c10d", f"--rdzv-endpoint={address()}", "--local-addr=127.0.0.1"]
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", *rendezvous, *map(str, arguments)]
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, timeout=400, **options)
    assert done.returncode == status, done.stderr[-6000:]
    return done


def together(commands):
    processes = [
        subprocess.Popen(
            [sys.executable, *map(str, command)],
            env=ENVIRONMENT | env,
            stderr=subprocess.STDOUT,
            stdout=subprocess.PIPE,
            text=True,
        )
        for command, env in commands
    ]
    try:
        for process in processes:
            output = process.communicate(timeout=300)[0]
            assert process.returncode == 0, output[-6000:]
    finally:
        for process in processes:
            process.kill(), process.communicate()


def assert_blamed(run, phase, waits_apart=True):
    assert (list(run.ranks), summary.notes(run)) == ([0, 1], [])
    found = diagnose(run, select(run, "train")).findings
    if phase == "none":
        assert "straggler" not in [own.kind for own in found]
        return
    assert (found[0].kind, found[0].rank, found[0].phase, found[0].host) == (
        "straggler",
        1,
        phase,
        socket.gethostname(),
    )
    if waits_apart:
        fast, slow = (select(run, "train", rank=rank).seconds for rank in (0, 1))
        assert np.median(fast["communication"]) > np.median(slow["communication"]) + 0.025
        assert abs(np.median(fast["backward"]) - np.median(slow["backward"])) < 0.01


@pytest.mark.alone
def test_pytorch(tmp_path):
    torchrun("-m", "tests.support.jobs.torch_job", tmp_path)
    runs = {name.partition("Z_")[2] or "lightning-forward": run for name, run in load(tmp_path).items()}
    assert len(runs) == len(load(tmp_path)) == 9
    del runs["untimed"]
    for name, run in runs.items():
        assert_blamed(run, name.partition("-")[2], waits_apart=name != "explicit-data")


@pytest.mark.alone
@pytest.mark.slow
def test_tensorflow(tmp_path):
    cluster = {"worker": [address(), address()]}
    configs = (json.dumps({"cluster": cluster, "task": {"type": "worker", "index": index}}) for index in (0, 1))
    together((["-m", "tests.support.jobs.tensorflow_job", tmp_path], {"TF_CONFIG": config}) for config in configs)
    runs = load(tmp_path)
    assert len(runs) == 3
    for name, run in runs.items():
        assert_blamed(run, name.rpartition("-")[2])


def test_jax(tmp_path):
    coordinator = address()
    together((["-m", "tests.support.jobs.jax_job", tmp_path, coordinator, rank], {}) for rank in (0, 1))
    (run,) = load(tmp_path).values()
    assert_blamed(run, "data", waits_apart=False)


@pytest.mark.slow
def test_an_unchanged_script_is_one_run_across_an_elastic_restart(tmp_path):
    script = """
        import os, time, torch
        from tb_steptime.integrations.torch.wrappers import local
        model = torch.nn.Linear(2, 2)
        for x in torch.utils.data.DataLoader(torch.ones(5, 2)):
            model(x).sum().backward()
        if os.environ["TORCHELASTIC_RESTART_COUNT"] == "0":
            local.hooks.session.flush()
            open("flushed" + os.environ["RANK"], "w").close()
            while os.environ["RANK"] == "0" or not os.path.exists("flushed0"):
                time.sleep(0.05)
            os.kill(os.getpid(), 9)
    """
    (tmp_path / "train.py").write_text(textwrap.dedent(script))
    done = torchrun("--max-restarts=1", "-m", "tb_steptime", "run", "train.py", cwd=tmp_path)
    (run,) = load(tmp_path / "logs").values()
    assert [steps["step"].tolist() for steps in run.ranks.values()] == [list(range(10))] * 2
    assert (summary.notes(run), done.stderr.count("steptime: 10 train steps")) == ([], 1)


def test_killing_one_rank_loses_nothing_that_the_others_wrote(tmp_path):
    script = """if True:
        import os, sys, torch
        from tb_steptime import StepTimeWriter
        rank = int(sys.argv[2])
        writer = StepTimeWriter(sys.argv[1])  # Before the job is joined, and with no launcher to ask.
        torch.distributed.init_process_group("gloo", "tcp://" + sys.argv[3], rank=rank, world_size=2)
        try:
            for step in writer.steps(range(99)):
                if rank and step == 20:
                    writer.flush()
                if rank and step == 30:
                    os.kill(os.getpid(), 9)
                torch.distributed.barrier()
        except RuntimeError:
            pass
    """
    where = address()
    doomed = subprocess.Popen([sys.executable, "-c", script, tmp_path, "1", where], env=ENVIRONMENT)
    try:
        together([(["-c", script, tmp_path, 0, where], {})])
    finally:
        doomed.kill(), doomed.wait()
    run = load(tmp_path)["."]
    assert run.ranks[0]["step"].tolist() == list(range(31))
    assert run.ranks[1]["step"][:20].tolist() == list(range(20))
    assert [note.message for note in summary.notes(run)] == [
        "Rank 1 stopped without finishing, while other ranks went on or finished."
    ]


def test_uneven_batches_are_reported_as_a_hang_within_30_seconds(tmp_path):
    host, port = address().split(":")
    job = ENVIRONMENT | {"WORLD_SIZE": "2", "MASTER_ADDR": host, "MASTER_PORT": port}
    script = Path(__file__).parents[1] / "support" / "jobs" / "uneven_job.py"
    command = [sys.executable, "-m", "tb_steptime", "run", "--logdir", tmp_path, script]
    processes = [subprocess.Popen(command, env=job | {"RANK": rank}, start_new_session=True) for rank in "01"]
    reader = LogReader(str(tmp_path))

    def stuck():
        assert [process.poll() for process in processes] == [None, None]
        run = reader.refresh().get(".")
        return run is not None and state_of(run).state == "stuck" and run

    try:
        run = eventually(stuck, 200)
    finally:
        for process in processes:
            os.killpg(process.pid, signal.SIGKILL), process.wait()
    found = diagnose(run, select(run, "train")).findings[0]
    assert (found.kind, found.rank, found.step, found.seconds < 30) == ("hang", 1, 40, True)
    assert "Rank 0 waits in all-reduce at step 40" in found.evidence
    assert "rank 1 left its loop after step 39" in found.evidence
    killed = load(tmp_path)["."]
    assert (state_of(killed).state, diagnose(killed, select(killed, "train")).findings[0].kind) == ("lost", "hang")

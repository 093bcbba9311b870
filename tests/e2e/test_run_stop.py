"""`steptime run --steps N` stops the script, its ranks and its helpers, and nothing is saved on the way out."""

import subprocess
import sys
import textwrap
from pathlib import Path

import psutil
import pytest

from tb_steptime.model import phase_names
from tb_steptime.storage.reader import load
from tests.e2e.test_jobs import ENVIRONMENT, address

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the jobs are set up for Linux")
RUN = ["-m", "tb_steptime", "run", "--logdir", "logs", "--steps", "5"]

COMMON = """
import atexit, contextlib, os, pathlib, subprocess, sys, time

def note_processes(*others):
    for pid in (os.getpid(), *others):
        pathlib.Path(f"{pid}.pid").touch()

@contextlib.contextmanager
def saving():
    note_processes()
    atexit.register(pathlib.Path("saved").touch)
    try:
        yield
    finally:
        pathlib.Path("saved").touch()
"""
DDP = """
import torch

def train(rank, size, address):
    torch.distributed.init_process_group("gloo", address, rank=rank, world_size=size)
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(2, 1))
    optimizer = torch.optim.SGD(model.parameters())
    optimizer.register_step_pre_hook(lambda *_: time.sleep(0.1 * rank))
    loader = torch.utils.data.DataLoader(
        torch.ones(3, 2), num_workers=1, persistent_workers=True, multiprocessing_context="fork"
    )
    with saving():
        for epoch in range(9):
            for x in loader:
                note_processes(*(worker.pid for worker in loader._iterator._workers))
                model(x).sum().backward()
                optimizer.step()
"""


def stopped(folder, script, command, ranks, processes):
    (folder / "train.py").write_text(COMMON + textwrap.dedent(script))
    environment = {name: value for name, value in ENVIRONMENT.items() if name != "PYTHONUNBUFFERED"}
    done = subprocess.run(
        [sys.executable, *command, "train.py"], cwd=folder, env=environment, capture_output=True, text=True, timeout=300
    )
    pids = [int(path.stem) for path in folder.glob("*.pid")]
    assert (done.returncode, len(pids), list(filter(psutil.pid_exists, pids))) == (0, processes, []), done.stderr
    assert not (folder / "saved").exists()
    assert done.stderr.count("steptime: stopped the script after training step 5") == 1
    assert "5 train steps" in done.stderr
    assert not any(word in done.stderr for word in ("Traceback", "Warning", "could not", "no effect")), done.stderr
    (run,) = load(folder / "logs").values()
    assert [steps["step"].tolist() for steps in run.ranks.values()] == [list(range(5))] * ranks
    assert all(worker.is_closed for worker in run.workers.values())
    return done


def test_every_kind_of_child_ends_and_leaves_nothing(tmp_path):
    script = """
        import multiprocessing, signal
        from multiprocessing import resource_tracker, shared_memory

        def step():
            print("step")

        if __name__ == "__main__":
            stubborn = subprocess.Popen("trap '' TERM; sleep 300 & echo $!; wait", shell=True, stdout=subprocess.PIPE)
            orphan = subprocess.check_output("sleep 300 >/dev/null 2>&1 & echo $!", shell=True, start_new_session=True)
            pool = multiprocessing.get_context("spawn").Pool(1)
            print((memory := shared_memory.SharedMemory(create=True, size=1)).name)
            note_processes(stubborn.pid, int(stubborn.stdout.readline()), int(orphan), pool.apply(os.getpid))
            note_processes(resource_tracker._resource_tracker._pid)
            with saving():
                while True:
                    step()
    """
    memory, *steps = stopped(tmp_path, script, [*RUN, "--step", "step"], ranks=1, processes=6).stdout.split()
    assert (steps, Path("/dev/shm", memory).exists()) == (["step"] * 5, False)


def test_ranks_with_no_framework_wait_for_the_slowest(tmp_path):
    script = """
        def step():
            time.sleep(0.2 * int(os.environ["RANK"]))

        with saving():
            while "RANK" in os.environ:
                step()
            os.system(f"for rank in 0 1; do RANK=$rank WORLD_SIZE=2 {sys.executable} train.py & done; wait")
    """
    stopped(tmp_path, script, [*RUN, "--step", "step"], ranks=2, processes=3)


def test_under_torchrun(tmp_path):
    script = DDP + "train(int(os.environ['RANK']), 2, 'env://')"
    rendezvous = ["--rdzv-backend=c10d", f"--rdzv-endpoint={address()}", "--local-addr=127.0.0.1"]
    stopped(tmp_path, script, ["-m", "torch.distributed.run", "--nproc-per-node=2", *rendezvous, *RUN], 2, 4)


@pytest.mark.slow
def test_a_script_that_spawns_its_ranks(tmp_path):
    script = f"""
        if __name__ == "__main__":
            with saving():
                torch.multiprocessing.spawn(train, (2, "tcp://{address()}"), 2)
    """
    flags = ["--phase", "notes=note_processes"]
    stopped(tmp_path, DDP + textwrap.dedent(script), [*RUN, *flags], ranks=2, processes=5)
    assert all("notes" in phase_names(steps) for steps in load(tmp_path / "logs")["."].ranks.values())

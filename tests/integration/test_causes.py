"""Real stack samples name the line behind a cost, and the advice follows from it."""

import concurrent.futures
import gc
import json
import os
import queue
import threading
import time

import lightning
import pytest
import torch
from torch.utils.data import DataLoader

from benchmarks.causes.shares import shares
from tb_steptime import StepTimeWriter
from tb_steptime.cli import main
from tb_steptime.lightning import StepTimeCallback
from tb_steptime.recording.samplers.ticker import Ticker
from tests.support import slow_data
from tests.support.causes import finding, findings, line_with, only_run, phases
from tests.support.helpers import event_files, python, slow


def train(directory, in_step=lambda step: None, after_epoch=lambda: None, loader=range(40), epochs=4, **options):
    with StepTimeWriter(directory, **options) as writer:
        for _ in range(epochs):
            for step in writer.steps(loader):
                with writer.phase("forward"):
                    time.sleep(0.004)
                in_step(step)
            after_epoch()


def test_a_stall_is_traced_to_the_call_and_the_line(tmp_path, capsys):
    big, secret = [torch.ones(1) for _ in range(6000)], "hunter2"
    train(tmp_path, lambda step: step == 39 and torch.save([big, secret], tmp_path / "saved"))
    assert main(["report", str(tmp_path), "--json"]) == 0
    (run,) = json.loads(capsys.readouterr().out)["runs"]
    top, line = run["findings"][0], line_with(test_a_stall_is_traced_to_the_call_and_the_line, "torch.save")
    assert (top["kind"], top["period"]) == ("stalls", 40)
    assert top["where"].startswith(f"torch.save called from tests/integration/test_causes.py:{line}")
    assert top["advice"].startswith("Save less often")
    cause = next(each for each in run["causes"] if each["phase"] == "other")
    assert (cause["file"], cause["line"], cause["call"]) == ("tests/integration/test_causes.py", line, "torch.save")
    assert cause["share"] > 0.6
    stacks = [stack for window in only_run(tmp_path).samples for stack in window.read().stacks]
    assert secret not in repr(stacks)
    assert not any(frame.file.startswith("/") for stack in stacks for frame in stack)


def test_time_that_is_spread_over_helpers_is_named_by_their_caller(tmp_path):
    def collect():
        for _ in range(8):
            time.sleep(0.01)
            time.sleep(0.01)
            time.sleep(0.01)
            time.sleep(0.01)
            time.sleep(0.01)

    train(tmp_path, lambda step: step == 39 and collect())
    assert ".collect called from " in finding(tmp_path, "stalls").where


def test_saving_between_epochs_is_named_though_it_runs_the_users_code(tmp_path):
    class Big:
        def __reduce__(self):
            time.sleep(0.4)
            return int, ()

    train(tmp_path, after_epoch=lambda: torch.save(Big(), tmp_path / "saved"))
    top = findings(tmp_path)[0]
    assert f":{line_with(Big, 'sleep')} " in top.where
    assert "within torch.save called from " in top.where
    assert top.advice.startswith("Save less often")


def test_clipping_is_named(tmp_path):
    many = [torch.nn.Parameter(torch.ones(4)) for _ in range(2000)]
    for parameter in many:
        parameter.grad = torch.ones(4)
    train(tmp_path, lambda _: torch.nn.utils.clip_grad_norm_(many, 1.0), epochs=1)
    found = finding(tmp_path, "unaccounted")
    assert found.where.startswith("torch.nn.utils.clip_grad_norm_ called from ")
    assert found.advice.startswith("Clipping")


def test_garbage_collection_is_named(tmp_path):
    junk = [[] for _ in range(1_500_000)]
    train(tmp_path, lambda step: step == 39 and gc.collect())
    assert findings(tmp_path)[0].where == "garbage collection"
    assert phases(tmp_path)["other"].lines[0].call == "garbage collection"
    assert len(junk) > len(only_run(tmp_path).pauses["seconds"]) >= 4


@pytest.mark.alone
def test_pure_python_beside_matrix_products_gets_its_share():
    """A sampler that only waits for the GIL gives it 0%."""
    sampled, true = shares((1.4, 1.5), seconds=5)
    assert sampled == pytest.approx(true, abs=0.25)


@pytest.mark.alone
@pytest.mark.parametrize("workers", [0, *slow(1)])
def test_python_that_often_releases_the_gil_for_an_instant_is_not_blamed_on_collating(tmp_path, workers):
    """In a process of its own, since other tests leave busy threads."""
    script = """
        import sys, time, torch
        from tb_steptime import StepTimeWriter

        def tokenize():
            until = time.perf_counter() + 0.001
            while time.perf_counter() < until:
                pass

        class Texts:
            def __len__(self):
                return 4000

            def __getitem__(self, index):
                tokenize()
                return torch.ones(512)

        torch.set_num_threads(1)
        options = {"num_workers": 1, "multiprocessing_context": "fork"} if int(sys.argv[2]) else {}
        with StepTimeWriter(sys.argv[1]) as writer:
            for _ in writer.steps(torch.utils.data.DataLoader(Texts(), 32, **options)):
                pass
    """
    python(script, tmp_path, workers)
    lines = phases(tmp_path)["data"].lines
    assert lines[0].function == "tokenize"
    assert sum(line.share for line in lines if "collate" in line.call) < 0.2


@pytest.mark.parametrize("has_rival", [False, True])
def test_the_switch_interval_stays_short_only_while_no_other_thread_is_busy(has_rival):
    script = """
        import statistics, sys, time
        from tb_steptime.recording.samplers.ticker import Ticker

        ticker, seen = Ticker(lambda *_: sys.argv[1] == "True", time.perf_counter()), []
        ticker.thread.start()
        for _ in range(200):
            seen.append(time.sleep(0.003) or sys.getswitchinterval())
        ticker.stop()
        print(statistics.median(seen) < 0.001, round(sys.getswitchinterval(), 4))
    """
    assert python(script, has_rival).stdout.split() == [str(not has_rival), "0.005"]


@pytest.mark.alone
@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux")
def test_the_sampler_sleeps_while_it_waits_for_the_gil_on_a_shared_core():
    """A sampler that spins keeps the core until the kernel takes it away, so the wait is the kernel's time slice."""
    cores, used = os.sched_getaffinity(0), []
    os.sched_setaffinity(0, {min(cores)})
    try:
        ticker = Ticker(lambda *_: used.append(time.thread_time()), began := time.perf_counter())
        ticker.begin_run(began)
        ticker.thread.start()
        while len(used) < 20:
            pass
        ticker.stop()
    finally:
        os.sched_setaffinity(0, cores)
    assert used[-1] / len(used) < 0.0015


@pytest.mark.parametrize(
    ("start", "persistent"),
    [("fork", False), ("spawn", True), pytest.param("forkserver", True, marks=pytest.mark.slow)],
)
def test_workers_are_sampled(tmp_path, start, persistent):
    options = {"num_workers": 1, "multiprocessing_context": start, "persistent_workers": persistent}
    train(tmp_path, loader=DataLoader(slow_data.Rows(slow_data.decode, 100), **options), epochs=2)
    data = phases(tmp_path)["data"]
    assert (data.lines[0].function, data.lines[0].in_worker) == ("compute", True)
    assert data.waiting < 0.3


def test_workers_that_wait_for_storage_may_outnumber_the_cores(tmp_path):
    train(tmp_path, loader=DataLoader(slow_data.Rows(slow_data.read, 160), num_workers=1), epochs=1)
    assert phases(tmp_path)["data"].waiting > 0.7
    found = finding(tmp_path, "input_bound")
    assert f"slow_data.py:{line_with(slow_data.read, 'sleep')}" in found.where
    assert found.advice.startswith("Loading mostly waits")
    assert "(it is 1)" in found.advice


def through_a_queue():
    batches = queue.Queue(2)

    def fill():
        for _ in range(60):
            batches.put(slow_data.read())

    threading.Thread(target=fill).start()
    return (batches.get() for _ in range(60))


def through_a_pool():
    with concurrent.futures.ThreadPoolExecutor(1) as pool:
        yield from pool.map(lambda _: slow_data.read(), range(60))


@pytest.mark.parametrize("prefetched", [through_a_queue, through_a_pool])
def test_a_prefetching_thread_is_sampled_and_a_bystander_is_not(tmp_path, prefetched):
    def bystander():
        time.sleep(2)

    threading.Thread(target=bystander, daemon=True).start()
    train(tmp_path, loader=prefetched(), epochs=1)
    top = phases(tmp_path)["data"].lines[0]
    assert (top.function, top.in_worker) == ("read", True)
    assert top.share > 0.8


def test_a_loader_that_is_restarted_at_each_step_is_recognised(tmp_path):
    loader = DataLoader(range(8), num_workers=2)
    train(tmp_path, loader=(next(iter(loader)) for _ in range(40)), epochs=1)
    assert "Make the iterator once" in finding(tmp_path, "input_bound").advice


def test_each_of_lightnings_callbacks_is_named(tmp_path):
    class Model(lightning.LightningModule):
        def __init__(self):
            super().__init__()
            self.weight = torch.nn.Parameter(torch.ones(1))

        def training_step(self, x):
            return self.weight * x

        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters())

    class Slow(lightning.Callback):
        def on_train_batch_end(self, *_):
            time.sleep(0.03)

    class Quicker(lightning.Callback):
        def on_train_batch_start(self, *_):
            time.sleep(0.01)

    quiet = dict.fromkeys(["logger", "enable_checkpointing", "enable_progress_bar", "enable_model_summary"], False)
    trainer = lightning.Trainer(callbacks=[StepTimeCallback(tmp_path), Quicker(), Slow()], max_epochs=1, **quiet)
    trainer.fit(Model(), DataLoader(range(80)))
    names = [part.name for part in phases(tmp_path)["callbacks"].parts]
    assert names[:2] == ["Slow.on_train_batch_end", "Quicker.on_train_batch_start"]
    assert "Slow.on_train_batch_end" in finding(tmp_path, "callbacks").where


def test_it_can_be_turned_off(tmp_path):
    callbacks, seen = list(gc.callbacks), set()
    loader = DataLoader(slow_data.Rows(slow_data.read, 10), num_workers=1)
    before = set(threading.enumerate())
    train(tmp_path, lambda _: seen.update(threading.enumerate()), loader=loader, epochs=1, explain_stalls=False)
    assert only_run(tmp_path).samples == ()
    assert "tb_steptime sampler" not in {thread.name for thread in seen - before}
    assert not any(b"slow_data" in file.read_bytes() for file in event_files(tmp_path))
    assert [callback for callback in gc.callbacks if callback not in callbacks] == []

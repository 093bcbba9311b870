import asyncio
import copy
import pickle
import threading

import pytest
import torch

from tb_steptime import Timer
from tb_steptime.recording.device import waiting
from tests.support.helpers import finish


def lap(timer, fake, name, seconds, history=False, store=True):
    timer.start(name, history=history)
    fake.spend(seconds)
    return timer.stop(name, store=store)


def test_stop_returns_the_total(fake):
    timer = Timer("cpu")
    assert [lap(timer, fake, "a", 2), lap(timer, fake, "a", 3)] == [2, 5]
    assert timer.peak_item("a") == {"start": 1002, "end": 1005, "elapsed": 3, "total": 5, "history": []}
    assert timer.get_store() == {"a": timer.peak_item("a")}


def test_an_interval_can_be_stored_later_and_once_only(fake):
    timer = Timer()
    lap(timer, fake, "a", 2, history=True)
    assert lap(timer, fake, "a", 3, store=False) == 3
    assert timer.peak_item("a", "total") == 2
    assert [timer.store("a"), timer.store("a")] == [5, 5]
    assert timer.peak_item("a", "history") == [2, 3]


def test_history_stays_on_until_reset(fake):
    timer = Timer()
    for seconds, history in [(1, False), (2, True), (3, False)]:
        lap(timer, fake, "a", seconds, history)
    timer.peak_item("a", "history").clear()
    assert timer.peak_item("a", "history") == [2, 3]
    lap(timer, fake, "b", 1)
    timer.reset_item("a")
    assert list(timer.get_store()) == ["b"]
    assert (lap(timer, fake, "a", 4), timer.peak_item("a", "history")) == (4, [])
    timer.reset_all()
    assert timer.get_store() == {}


def test_timers_overlap(fake):
    timer = Timer()
    timer.start("a")
    fake.spend(1)
    timer.start("b")
    fake.spend(2)
    assert timer.stop("a") == 3
    fake.spend(4)
    assert timer.stop("b") == 6


def test_blocks_and_decorators(fake):
    timer = Timer()

    @timer("fib", history=True)
    def countdown(n):
        """Recursion counts once."""
        fake.spend(1)
        return n and countdown(n - 1)

    @timer
    async def fetch():
        await asyncio.sleep(0)
        fake.spend(7)
        return "done"

    assert (countdown(2), countdown.__doc__, asyncio.run(fetch())) == (0, "Recursion counts once.", "done")
    with pytest.raises(ZeroDivisionError), timer as entered, timer("block"):
        fake.spend(2) or 1 / 0
    totals = {name: item["total"] for name, item in entered.get_store().items()}
    assert totals == {"fib": 3, fetch.__qualname__: 7, "default": 2, "block": 2}
    assert timer.peak_item("fib", "history") == [3]


def test_threads_time_the_same_name_side_by_side(fake):
    timer = Timer()
    barrier = threading.Barrier(3, action=lambda: fake.spend(2))
    threads = [threading.Thread(target=timer("wait")(barrier.wait)) for _ in range(3)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert timer.peak_item("wait", "total") == 6


def test_mistakes_are_explained(writer):
    timer = Timer()
    timer.start("epoch")
    with (
        timer("load"),
        pytest.raises(RuntimeError, match=r"'epohc' was never started\. Running timers: 'epoch', 'load'"),
    ):
        timer.stop("epohc")
    for call, error, words in [
        (lambda: timer.stop("load"), RuntimeError, "'load' is not running. Running timers: 'epoch'$"),
        (lambda: timer.start("epoch"), RuntimeError, "already running"),
        (lambda: timer.store("epoch"), RuntimeError, "still running"),
        (lambda: timer.start(None), TypeError, "name of a timer"),
        (lambda: timer.peak_item("x"), KeyError, "Timers: 'epoch'"),
        (lambda: timer.peak_item("epoch", "mean"), KeyError, "start, end, elapsed"),
        (lambda: timer(lambda: (yield)), TypeError, "generator"),
        (lambda: Timer(writer), TypeError, "writer=writer"),
        (lambda: Timer("banana"), ValueError, "device must"),
        (lambda: Timer("cuda:99"), ValueError, "cuda:99"),
    ]:
        with pytest.raises(error, match=words):
            call()


def test_printing(fake, capsys):
    timer = Timer(torch.device("cpu"))
    lap(timer, fake, "[bold]a", 1), lap(timer, fake, "[bold]a", 2)
    timer.show_store()
    assert "'total': 3.0" in capsys.readouterr().out
    timer.pretty_show_store()
    row = next(line for line in capsys.readouterr().out.splitlines() if "[bold]a" in line)
    assert row.replace("│", " ").split() == ["[bold]a", "2", "3.000000", "1.500000", "2.000000"]


def test_queued_work_counts_for_the_timer_that_queued_it(fake, monkeypatch):
    queued = [100]
    monkeypatch.setattr(waiting, "waiter", lambda device: lambda: fake.spend(queued.pop()))
    timer = Timer("cuda")
    timer.start("kernel")
    queued.append(5)
    assert timer.stop("kernel") == 5


def test_stored_intervals_go_to_the_writer(writer, fake):
    timer = Timer(writer=writer)
    lap(timer, fake, "a", 1), lap(timer, fake, "a", 2, store=False), lap(timer, fake, "a", 3)
    assert {name: values.tolist() for name, values in finish(writer).timers.items()} == {"a": [1, 3]}
    with pytest.warns(RuntimeWarning, match="after its writer closed"):
        assert lap(timer, fake, "a", 1) == 5


def test_a_timer_can_be_copied_and_pickled(writer, fake):
    timer = Timer("cpu", writer)
    lap(timer, fake, "a", 1)
    assert lap(copy.deepcopy(timer), fake, "a", 2) == 3
    assert pickle.loads(pickle.dumps(timer)).get_store() == timer.get_store()

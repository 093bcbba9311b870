"""A thread that takes the GIL at random moments, so that samples are not biased towards code that releases it.

A thread that merely sleeps is biased: it wakes, and then waits until the training thread releases the GIL. So it sees
matrix products and sleeps, but no pure Python that lasts under 5 ms. This thread wakes twice for each tick::

    tick - 6 ms   wake, wait for the GIL as any thread does, and shorten the switch interval
    tick          wake, get the GIL within 0.1 ms, sample, and restore the interval

Python that releases the GIL for an instant every millisecond can keep the first wake waiting until a long native call,
because each release restarts the switch interval. After such a late wake, the interval stays short between ticks too.

It uses no signal, no trace function and no profile function. Loader workers import it, so it imports nothing heavy.
"""

import contextlib
import random
import signal
import threading
import time
from collections.abc import Callable

from tb_steptime.recording import background, switch_interval

SHORTEST_PERIOD, LONGEST_PERIOD = 0.025, 0.2
_TICKS_TO_DOUBLE = 500
"""The period is the run's age divided by this, so that a short run has enough samples and a long one costs less."""
_CPU_SHARE = 0.003
"""The largest share of a core that the thread may use.

Deep stacks, many threads or costly wake-ups lengthen the period.
"""
_FREE_CPU_SECONDS, _LOOPS_CPU_SECONDS = 0.01, 0.05
"""Extra CPU time allowed for the start-up, and for a run's first steps.

Over 30 s, the total comes to 0.5% of a core.
"""
_SPENDING_SECONDS = 4.0
"""The extra time is spent gradually. A sudden drop in the rate would let a few late samples outweigh all the others."""
_COSTLIEST_TICK = 0.002
"""The most that one tick is charged. A longer tick has run the garbage collector, which would have run anyway."""
_SWITCH_SECONDS = 0.000031
"""The switch interval before a tick. An odd value, so that it is not taken for a program's own.

A much shorter one can run out before this thread has gone to sleep. The thread then spins, and if it shares a core with
the training thread, it keeps that thread from handing over the GIL for milliseconds.
"""
_HELD_SWITCH_SECONDS, _HELD_TICKS = 0.000101, 200
"""The switch interval between ticks, at the start and after a late wake, and for how many ticks it stays."""
_MOST_COMPANY = 0.1
"""Threads that compete for the GIL run slower at a short interval. So it is not held if the program's other threads
were busy at more than this share of the recent ticks."""
_MARGIN_SECONDS, _LONGEST_LEAD = 0.001, 0.011


class Ticker:
    def __init__(self, sample: Callable[[float, int], object], began: float, slowness: float = 1.0) -> None:
        """``sample`` gets the period and the number of ticks that are due, and returns whether threads vie for the GIL.

        ``slowness`` multiplies the period.
        """
        self._sample, self.began, self._slowness = sample, began, slowness
        self._credit = _FREE_CPU_SECONDS
        self._running = threading.Lock()
        """Held until ``stop``. Waiting for it takes a fraction of the CPU time of waiting for an ``Event``."""
        self._running.acquire()
        self.thread = background.thread("sampler", self._serve)

    def begin_run(self, began: float) -> None:
        """Sample densely again from the time ``began``, however long the start-up or an earlier run has taken."""
        self.began, self._credit = began, _LOOPS_CPU_SECONDS

    def stop(self) -> None:
        """Stop the thread. Call this only once."""
        self._running.release()
        if self.thread.is_alive() and self.thread is not threading.current_thread():
            self.thread.join(1.0)

    def _is_stopped_by(self, moment: float) -> bool:
        return self._running.acquire(timeout=max(moment - time.perf_counter(), 0.0))

    def _serve(self) -> None:
        switch_interval.shorten(self, _HELD_SWITCH_SECONDS)
        if hasattr(signal, "pthread_sigmask"):  # So that signals still interrupt the program's own threads.
            signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals() - {signal.SIGSEGV, signal.SIGBUS})
        # Linux lets a timer be 50 µs late. This thread would then go to sleep before it asks for the GIL, and miss the
        # last 0.2 ms of each stretch of Python.
        with contextlib.suppress(OSError), open(f"/proc/{threading.get_native_id()}/timerslack_ns", "wb", 0) as slack:
            slack.write(b"1000")
        chance = random.Random()
        slot, used, cost = time.perf_counter(), time.thread_time(), 0.0
        held_ticks, company = _HELD_TICKS, 0.0
        try:
            while True:
                # One tick falls at a random point in each slot, so that the samples cannot lock in with the loop's
                # period.
                period = min(max((slot - self.began) / _TICKS_TO_DOUBLE, SHORTEST_PERIOD), LONGEST_PERIOD)
                period = max(period * self._slowness, cost / (_CPU_SHARE + self._credit / _SPENDING_SECONDS))
                tick = slot + period * chance.random()
                lead = min(switch_interval.of_program() + _MARGIN_SECONDS, _LONGEST_LEAD)
                if tick - lead > time.perf_counter():
                    if self._is_stopped_by(tick - lead):
                        return
                    held_ticks = _HELD_TICKS if time.perf_counter() > tick else max(held_ticks - 1, 0)
                switch_interval.shorten(self, _SWITCH_SECONDS)
                if tick > time.perf_counter() and self._is_stopped_by(tick):
                    return
                # Native code that holds the GIL delays the tick. The sample then stands for the ticks that it missed.
                ticks = max(int((time.perf_counter() - slot) / period + chance.random()), 1)
                with contextlib.suppress(Exception):  # The threads' state may change while it is being read.
                    company += (bool(self._sample(period, ticks)) - company) / 8
                if held_ticks and company < _MOST_COMPANY:
                    switch_interval.shorten(self, _HELD_SWITCH_SECONDS)
                else:
                    switch_interval.restore(self)
                slot, used, before = slot + period * ticks, time.thread_time(), used
                cost += ((spent := min(used - before, _COSTLIEST_TICK)) - cost) / 4
                self._credit = min(max(self._credit + period * ticks * _CPU_SHARE - spent, 0.0), _LOOPS_CPU_SECONDS)
                if self._is_stopped_by(0.0):
                    return
        finally:
            switch_interval.restore(self)

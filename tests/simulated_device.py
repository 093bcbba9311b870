"""An accelerator with one stream, in real time, with the part of torch.cuda's interface that timing uses."""

import time


class SimulatedDevice:
    def __init__(self):
        self.busy_until = 0.0
        self.synchronizations = 0

    def launch(self, seconds):
        self.busy_until = max(self.busy_until, time.perf_counter()) + seconds

    def synchronize(self):
        self.synchronizations += 1
        time.sleep(max(0, self.busy_until - time.perf_counter()))

    def Event(self, enable_timing):
        return _Event(self)


class _Event:
    def __init__(self, device):
        self.device = device

    def record(self):
        self.time = max(self.device.busy_until, time.perf_counter())

    def query(self):
        return time.perf_counter() >= self.time

    def synchronize(self):
        time.sleep(max(0, self.time - time.perf_counter()))

    def elapsed_time(self, later):
        assert later.query()
        return (later.time - self.time) * 1e3

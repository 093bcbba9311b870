"""An accelerator on the fake clock, for exact arithmetic. Tests in real time use `simgpu`."""

from types import SimpleNamespace

from tb_steptime.recording import clock
from tb_steptime.recording.device import accelerator


class SimulatedDevice:
    def __init__(self):
        self.busy_until = {"main": 0.0}
        self.stream = "main"
        self.capturing = False
        self.synchronizations = self.events = 0

    def launch(self, seconds):
        self.busy_until[self.stream] = self.done_at() + seconds

    def done_at(self):
        return max(self.busy_until.get(self.stream, 0.0), clock.now())

    def wait_until(self, moment):
        self.synchronizations += 1
        clock.now.spend(max(0, moment - clock.now()))

    def synchronize(self):
        self.wait_until(max(self.busy_until.values()))

    def Event(self, device=None, enable_timing=False):
        assert enable_timing
        self.events += 1
        return _Event(self)

    def plug_in(self, monkeypatch):
        """From now on it is the accelerator that writers find. Tensors can be moved to it as "meta"."""
        module = SimpleNamespace(
            is_current_stream_capturing=lambda: self.capturing,
            synchronize=lambda _: self.synchronize(),
            memory_allocated=lambda _: 1000,
            max_memory_allocated=lambda _: 3000,
        )
        streams = SimpleNamespace(current_stream=lambda _: self.stream)
        torch = SimpleNamespace(Event=self.Event, accelerator=streams, meta=module)
        device = SimpleNamespace(type="meta", index=0)
        monkeypatch.setattr(accelerator, "find", lambda: accelerator.Accelerator(torch, device))
        monkeypatch.setattr(accelerator, "PATIENCE_SECONDS", 1000)  # Polling would never move the fake clock.
        monkeypatch.setattr(accelerator, "time", SimpleNamespace(monotonic=clock.now, sleep=self.poll))
        return self

    def poll(self, _):
        self.wait_until(min(max(self.busy_until.values()), clock.now() + 10) + 1e-9)


class _Event:
    def __init__(self, device):
        self.device = device

    def record(self, stream=None):
        assert not self.device.capturing
        self.time = self.device.done_at()

    def query(self):
        assert not self.device.capturing
        return clock.now() >= self.time

    def synchronize(self):
        self.device.wait_until(self.time + 1e-9)

    def elapsed_time(self, later):
        assert self.query()
        assert later.query()
        return (later.time - self.time) * 1e3

"""The accelerator that PyTorch is using, through its device-neutral interface where that exists."""

import contextlib
import sys
import time
from typing import Any

PATIENCE_SECONDS = 30.0


class Accelerator:
    def __init__(self, torch: Any, device: Any) -> None:
        self.kind: str = device.type
        self._torch, self._device = torch, device
        self._module = getattr(torch, device.type)
        # Before 2.6 there is no torch.accelerator, and a torch.Event cannot be timed.
        self._is_neutral = hasattr(torch, "accelerator")
        self._current_stream = (torch.accelerator if self._is_neutral else self._module).current_stream
        self._main_stream = self._current_stream(device)

    def new_event(self) -> Any:
        if self._is_neutral:
            return self._torch.Event(self._device, enable_timing=True)
        return self._module.Event(enable_timing=True)

    def record(self, event: Any) -> None:
        event.record(self._current_stream(self._device))

    def wait_for(self, event: Any) -> None:
        """Not ``event.synchronize()``: that never returns from a hung collective, and on MPS it can hang the timing."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not event.query():
            if time.monotonic() > deadline:
                raise TimeoutError(f"the device has not finished its work for {PATIENCE_SECONDS:g} s")
            time.sleep(0.001)

    def synchronize(self) -> None:
        """Only for where the framework is about to wait for the device anyway."""
        self._module.synchronize(*(() if self.kind == "mps" else (self._device,)))

    def seconds(self, first: Any, last: Any) -> float:
        """Negative if ``last`` was done first."""
        try:
            return float(first.elapsed_time(last)) / 1e3
        except RuntimeError:
            if self.kind != "mps":
                raise
            return 0.0  # MPS refuses two events so close that their times came out of order.

    def is_capturing(self) -> bool:
        """While a graph is captured, an event would become part of it, and asking about one would abort it."""
        ask = getattr(self._module, "is_current_stream_capturing", None)
        return ask is not None and bool(ask())

    def is_on_side_stream(self) -> bool:
        return bool(self._current_stream(self._device) != self._main_stream)

    def memory(self) -> tuple[float, float]:
        """The bytes allocated now and at most. It asks the allocator, not the device, so any thread may call it."""
        if self.kind == "mps":
            return self._module.current_allocated_memory(), float("nan")
        return self._module.memory_allocated(self._device), self._module.max_memory_allocated(self._device)


def find() -> Accelerator | None:
    """The device that holds the most of this process's tensors. Asking starts no context on any device."""
    torch = sys.modules.get("torch")
    if torch is None:
        return None
    with contextlib.suppress(Exception):  # Half imported, or a build without some of these.
        for kind in ("cuda", "xpu"):
            module = getattr(torch, kind, None)
            if module is not None and module.is_initialized():
                held, index = max((module.memory_allocated(index), index) for index in range(module.device_count()))
                if held:
                    return Accelerator(torch, torch.device(kind, index))
        if torch.backends.mps.is_built() and torch.mps.current_allocated_memory():
            return Accelerator(torch, torch.device("mps", 0))
    return None

"""The accelerator under test, which ``STEPTIME_TEST_DEVICE`` names: ``simgpu`` (the default) or ``cuda``.

Tests and their scripts plant device time through ``work`` and ``Kernel``, so that the same test runs on both.
"""

import functools
import os

import torch

DEVICE = os.environ.get("STEPTIME_TEST_DEVICE", "simgpu")
IS_SIMULATED = DEVICE == "simgpu"
if IS_SIMULATED:
    from tests.support import simgpu


def work(milliseconds, index=None):
    """Queues that much work on the current stream of that device, or of the current one, and returns at once."""
    if IS_SIMULATED:
        simgpu.work(milliseconds, index)
    else:
        with torch.cuda.device(index):
            torch.cuda._sleep(int(milliseconds * _cycles_per_millisecond()))


class Kernel(torch.autograd.Function):
    """``Kernel.apply(x, forward_ms, backward_ms)`` is ``x``, at that cost on the device."""

    @staticmethod
    def forward(ctx, x, forward_ms, backward_ms):
        work(forward_ms, x.device.index)
        ctx.backward_ms = backward_ms
        return x.clone()

    @staticmethod
    def backward(ctx, grad):
        work(ctx.backward_ms, grad.device.index)
        return grad, None, None


@functools.cache
def _cycles_per_millisecond():
    cycles = 500_000_000
    first, last = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
    torch.cuda._sleep(cycles)  # The GPU's clock rate rises under load.
    first.record()
    torch.cuda._sleep(cycles)
    last.record()
    last.synchronize()
    return cycles / first.elapsed_time(last)

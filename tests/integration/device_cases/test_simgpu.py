"""The other tests trust simgpu to compute, queue and count as it says."""

import copy
import time
import timeit

import pytest
import torch

from tests.support.device import DEVICE, IS_SIMULATED, work

if not IS_SIMULATED:
    pytest.skip("these check simgpu itself", allow_module_level=True)
from tests.support import simgpu


def test_a_convolutional_net_gets_the_gradients_of_the_cpu():
    nn = torch.nn
    net = nn.Sequential(nn.Conv2d(3, 4, 3), nn.BatchNorm2d(4), nn.Dropout(), nn.MaxPool2d(2), nn.Flatten())
    moved = copy.deepcopy(copy.deepcopy(net).to(DEVICE))
    for model, device in (net, "cpu"), (moved, DEVICE):
        torch.manual_seed(0)
        model(torch.randn(2, 3, 8, 8, device=device)).square().sum().backward()
    torch.testing.assert_close(moved[0].weight.grad.cpu(), net[0].weight.grad)


def test_only_blocking_calls_count_as_waits():
    x = torch.ones(4, device=DEVICE)
    before, start = simgpu.totals(), time.perf_counter()
    work(30)
    y = (x + torch.ones(4).to(DEVICE, non_blocking=True)).sum()
    assert (simgpu.totals() - before).host_waits == 0
    assert y.item() == 8
    assert time.perf_counter() - start >= 0.03
    x.cpu(), x.nonzero(), torch.accelerator.synchronize()
    spent = simgpu.totals() - before
    assert (spent.host_waits, spent.busy_seconds) == (4, pytest.approx(0.03, abs=1e-6))


def test_ops_cost_their_flops_once_costs_are_set():
    a, image, weight = (torch.ones(shape, device=DEVICE) for shape in [(10, 10), (1, 2, 5, 5), (3, 2, 1, 1)])
    before = simgpu.totals()
    simgpu.set_costs(milliseconds_per_op=1, flops_per_second=1e6)
    a @ a, torch.conv2d(image, weight), a + a
    simgpu.set_costs()
    a @ a
    assert (simgpu.totals() - before).busy_seconds == pytest.approx(0.003 + 2000e-6 + 300e-6)
    torch.accelerator.synchronize()


def test_a_copy_takes_the_time_of_its_bytes_with_none_of_the_cpus_added():
    batch = torch.ones(100_000_000, dtype=torch.uint8)
    seconds = min(timeit.repeat(lambda: batch.to(DEVICE), number=1, repeat=5))
    assert seconds == pytest.approx(0.1, rel=0.1)


def test_each_device_has_its_own_queue_and_memory():
    before = torch.accelerator.memory_allocated(1)
    x = torch.ones(100, device=f"{DEVICE}:1") * 2
    assert (x.device.index, torch.accelerator.memory_allocated(1) - before) == (1, 400)
    work(300, 1)
    assert [torch.accelerator.current_stream(index).query() for index in (0, 1)] == [True, False]
    torch.accelerator.synchronize(1)

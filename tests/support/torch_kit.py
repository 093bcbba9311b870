"""Models and optimizers that take a known time, on the fake clock or the real one."""

import time

import numpy as np
import torch
from torch import nn

from tb_steptime.recording import clock


def spend(seconds):
    """On the real clock it spins, since a sleep may overshoot by more than the tests allow."""
    if hasattr(clock.now, "spend"):
        return clock.now.spend(seconds)
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        pass
    return None


class _Delay(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, forward, backward, work):
        ctx.backward, ctx.work = backward, work
        work(forward)
        return x.clone()

    @staticmethod
    def backward(ctx, grad):
        ctx.work(ctx.backward)
        return grad, None, None, None


class Slow(nn.Linear):
    def __init__(self, forward=2.0, backward=4.0, work=spend):
        super().__init__(2, 2)
        self.delays = (forward, backward, work)

    def forward(self, x):
        return _Delay.apply(super().forward(x), *self.delays)


class SlowSGD(torch.optim.SGD):
    def __init__(self, parameters, seconds=8.0, work=spend):
        super().__init__(parameters, lr=0.01)
        self.seconds, self.work = seconds, work

    def step(self, closure=None):
        loss = super().step(closure)
        self.work(self.seconds)
        return loss


class SlowData(torch.utils.data.Dataset):
    """In batches of 4, each takes `seconds`."""

    def __init__(self, batches=3, seconds=1.0):
        self.batches, self.seconds = batches, seconds

    def __len__(self):
        return self.batches * 4

    def __getitem__(self, index):
        spend(self.seconds / 4)
        return torch.ones(2) * index / 10


def loader(batches=3, seconds=1.0):
    return torch.utils.data.DataLoader(SlowData(batches, seconds), batch_size=4)


def assert_within_a_millisecond(run, **delays):
    """Each phase's real work counts too. The best tenth of the steps shows it without a busy machine's noise."""
    train = run["mode"] == "train"
    for phase, seconds in delays.items():
        assert -1e-5 < np.percentile(run[phase][train][1:], 10) - seconds < 0.001, phase

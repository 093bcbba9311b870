import numpy as np
import pytest
import torch

from tb_steptime import StepTimeWriter
from tb_steptime.torch import instrument
from tests.support.device import DEVICE, IS_SIMULATED, Kernel, work
from tests.support.helpers import finish

simulated = pytest.mark.skipif(not IS_SIMULATED, reason="needs simgpu's counters or switches")
real = pytest.mark.skipif(IS_SIMULATED, reason="needs a CUDA GPU")
work(0)  # On a GPU, the first call measures its clock rate.
PLANTED = {"forward": 20, "backward": 40, "optimizer": 10}


class Net(torch.nn.Linear):
    def __init__(self):
        super().__init__(4, 1, device=DEVICE)

    def forward(self, x):
        return Kernel.apply(super().forward(x), PLANTED["forward"], PLANTED["backward"])


class Optimizer(torch.optim.SGD):
    def step(self, closure=None):
        loss = super().step(closure)
        work(PLANTED["optimizer"])
        return loss


def train(log_dir, step=None, model=None, steps=8, **options):
    """Record a loop under `instrument`. `step(model, x)` stands for the forward and the backward pass."""
    model = Net() if model is None else model
    optimizer, x = Optimizer(model.parameters()), torch.ones(2, 4, device=DEVICE)
    with StepTimeWriter(log_dir, **options) as writer, instrument(writer, model, optimizer):
        for _ in writer.steps(range(steps)):
            model(x).sum().backward() if step is None else step(model, x)
            optimizer.step()
    return finish(writer)


def assert_phases(run, clock="device", **milliseconds):
    """Medians of the training steps after the second, to within 0.5 ms."""
    columns = run.columns(clock)
    read = {name: np.median(columns[name][columns["mode"] == "train"][2:]) * 1e3 for name in milliseconds}
    assert read == pytest.approx(milliseconds, abs=0.5)

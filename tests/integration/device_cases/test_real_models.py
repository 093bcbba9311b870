"""Models with no planted work, against the kernels that PyTorch's profiler saw in the same steps.

The profiler sees no kernels on simgpu. There the reference is the simulator's own count of the time that was queued.
"""

import numpy as np
import pytest
import torch
from torch import nn

from tb_steptime import StepTimeWriter, import_trace
from tb_steptime.torch import instrument
from tests.support.device import DEVICE, IS_SIMULATED
from tests.support.helpers import finish

if IS_SIMULATED:
    from tests.support import simgpu
PHASES, STEPS = ("forward", "backward", "optimizer"), 7


class Block(nn.Sequential):
    def __init__(self, width):
        super().__init__(
            *(
                layer
                for _ in "ab"
                for layer in (nn.Conv2d(width, width, 3, padding=1), nn.BatchNorm2d(width), nn.ReLU())
            )
        )

    def forward(self, x):
        return x + super().forward(x)


def resnet():
    width, depth, batch, size = (4, 1, 2, 8) if IS_SIMULATED else (128, 8, 64, 56)
    blocks = (Block(width) for _ in range(depth))
    return nn.Sequential(nn.Conv2d(3, width, 3, padding=1), *blocks), torch.randn(batch, 3, size, size)


def transformer():
    width, depth, batch, length = (16, 1, 2, 8) if IS_SIMULATED else (1024, 6, 16, 512)
    layers = (nn.TransformerEncoderLayer(width, 8, 4 * width, batch_first=True) for _ in range(depth))
    return nn.Sequential(*layers), torch.randn(batch, length, width)


def queued():
    return simgpu.totals().busy_seconds if IS_SIMULATED else 0.0


@pytest.mark.parametrize("make", [resnet, transformer])
def test_the_phases_agree_with_the_profiler(tmp_path, make):
    model, x = (each.to(DEVICE) for each in make())
    optimizer, counted, one = torch.optim.AdamW(model.parameters()), [], torch.ones((), device=DEVICE)
    if IS_SIMULATED:
        simgpu.set_costs(0.5, 1e8)
    try:
        with StepTimeWriter(tmp_path / "ours") as writer, instrument(writer, model, optimizer):
            schedule = torch.profiler.schedule(wait=0, warmup=2, active=STEPS - 2)
            with torch.profiler.profile(schedule=schedule) as profiler:
                for step in writer.steps(range(STEPS)):
                    profiler.step() if step else None
                    times = [queued()]
                    loss = model(x).square().mean()
                    times.append(queued())
                    loss.backward(one)
                    times.append(queued())
                    optimizer.step()
                    optimizer.zero_grad()
                    counted.append(np.diff([*times, queued()]))
                torch.accelerator.synchronize()
    finally:
        if IS_SIMULATED:
            simgpu.set_costs()
    profiler.export_chrome_trace(str(tmp_path / "trace.json"))
    traced = import_trace(tmp_path / "trace.json", tmp_path / "traced").columns("host" if IS_SIMULATED else "device")
    assert len(traced["backward"]) == STEPS - 2
    reference = dict(zip(PHASES, np.array(counted)[2:].T, strict=True)) if IS_SIMULATED else traced
    ours = finish(writer).columns("device")
    for phase in PHASES:
        assert np.median(ours[phase][2:]) == pytest.approx(np.median(reference[phase]), rel=0.03, abs=5e-4), phase

"""Real delays on the real clock."""

import time

import numpy as np
import torch

from tb_steptime import StepTimeWriter
from tests.support.helpers import delay, finish


def test_injected_delays_are_read_within_half_a_millisecond(tmp_path):
    reference = {name: [] for name in ("data", "forward", "backward", "optimizer", "other")}

    def loader():
        for _ in range(30):
            reference["data"].append(delay(0.008))
            yield None

    writer = StepTimeWriter(tmp_path)
    began = time.monotonic()
    for _ in writer.steps(loader()):
        for name, seconds in [("forward", 0.004), ("backward", 0.006), ("optimizer", 0.002)]:
            with writer.phase(name):
                reference[name].append(delay(seconds))
        reference["other"].append(delay(0.003))
    wall = time.monotonic() - began
    run = finish(writer)
    for name, truth in reference.items():
        assert np.median(np.abs(run[name] - truth)) < 0.0005, name
    assert 0 <= wall - run["total"].sum() < 0.02


class SlowDataset(torch.utils.data.Dataset):
    def __len__(self):
        return 20

    def __getitem__(self, index):
        time.sleep(0.02)
        return index


def test_data_is_the_wait_and_not_the_cost_of_loading(tmp_path):
    writer = StepTimeWriter(tmp_path)
    for workers in (0, 1):
        for _ in writer.steps(torch.utils.data.DataLoader(SlowDataset(), num_workers=workers)):
            time.sleep(0.04)
    plain, prefetched = np.median(finish(writer)["data"].reshape(2, -1), axis=1)
    assert plain >= 0.02
    assert prefetched < 0.01

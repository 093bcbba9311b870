"""Under torchrun: one run for each scenario, each named by unique_log_dir."""

import os
import sys
import time

import torch
from torch import distributed, nn
from torch.distributed.algorithms.ddp_comm_hooks.default_hooks import allreduce_hook
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard

from tb_steptime import StepTimeWriter, unique_log_dir
from tb_steptime.torch import instrument
from tests.support.torch_kit import Slow

ROOT, RANK, STEPS, DELAY = sys.argv[1], int(os.environ["RANK"]), 25, 0.04


def network(slow):
    torch.manual_seed(0)
    return nn.Sequential(Slow(0.01 + DELAY * (slow == "forward" and RANK == 1), 0.02, time.sleep), nn.BatchNorm1d(2))


class Batches(torch.utils.data.IterableDataset):
    def __init__(self, slow):
        self.slow = slow

    def __iter__(self):
        for step in range(STEPS):
            time.sleep(DELAY * (self.slow == "data" and RANK == 1))
            yield torch.arange(8.0).view(4, 2) * (RANK + step)


def train(name, model, slow, timed=True):
    optimizer = torch.optim.SGD(model.parameters(), 1e-3)
    with StepTimeWriter(unique_log_dir(ROOT, name)) as writer, instrument(writer, model, optimizer):
        for x in writer.steps(Batches(slow)) if timed else Batches(slow):
            model(x)[0].sum().backward()
            optimizer.step()
    return [parameter.grad for parameter in model.parameters()]


def with_lightning():
    import lightning

    from tb_steptime.lightning import StepTimeCallback

    class Lit(lightning.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = network("forward")

        def training_step(self, x, _):
            return self.net(x).sum()

        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), 1e-3)

    options = {"accelerator": "cpu", "devices": 2, "strategy": "ddp", "max_epochs": 1, "enable_checkpointing": False}
    trainer = lightning.Trainer(
        callbacks=[StepTimeCallback()], default_root_dir=ROOT, enable_progress_bar=False, **options
    )
    trainer.fit(Lit(), torch.utils.data.DataLoader(Batches(None), batch_size=None))


def main():
    from accelerate import Accelerator

    distributed.init_process_group("gloo")
    ddp = nn.parallel.DistributedDataParallel
    for slow in ("data", "forward"):
        train(f"ddp-{slow}", ddp(network(slow)), slow)
        train(f"fsdp-{slow}", fully_shard(network(slow), mesh=init_device_mesh("cpu", (2,))), slow)
    hooked, calls = ddp(network(None)), []
    hooked.register_comm_hook(None, lambda state, bucket: (calls.append(1), allreduce_hook(state, bucket))[1])
    gradients = train("ddp-none", hooked, None)
    assert len(calls) == STEPS
    assert all(map(torch.equal, gradients, train("untimed", ddp(network(None)), None, timed=False)))
    with StepTimeWriter(unique_log_dir(ROOT, "explicit-data")) as writer:
        model = ddp(network(None))
        for x in writer.steps(Batches("data")):
            with writer.phase("forward"):
                loss = model(x).sum()
            with writer.phase("backward"):
                loss.backward()
    train("accelerate-forward", Accelerator(cpu=True).prepare(network("forward")), "forward")
    with_lightning()


if __name__ == "__main__":
    main()

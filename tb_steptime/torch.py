"""Automatic phases for a PyTorch loop."""

from tb_steptime import pickles
from tb_steptime.integrations.torch import trainers
from tb_steptime.integrations.torch.instrumenting import instrument

__all__ = ["instrument"]

pickles.moved("tb_steptime.torch.trainers", Timing=trainers.CallbackState)

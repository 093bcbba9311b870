"""Automatic phases for a PyTorch loop."""

from tb_steptime.integrations.torch.instrumenting import instrument

__all__ = ["instrument"]

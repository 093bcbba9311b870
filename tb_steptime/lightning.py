"""A callback for Lightning, under either of its package names."""

from tb_steptime.integrations.lightning import StepTimeCallback

__all__ = ["StepTimeCallback"]

"""A callback for the Hugging Face ``Trainer``."""

from tb_steptime.integrations.transformers import StepTimeCallback

__all__ = ["StepTimeCallback"]

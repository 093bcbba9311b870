"""One callback that splits every Keras step, on any backend."""

from tb_steptime.integrations.keras.callback import StepTimeCallback

__all__ = ["StepTimeCallback"]

"""TensorBoard's entry point. An error while importing it would stop all of TensorBoard, so it imports little."""

from typing import Any

from tensorboard.plugins import base_plugin


class StepTimeLoader(base_plugin.TBLoader):  # type: ignore[misc]
    def fix_flags(self, flags: Any) -> None:
        if "://" in f"{flags.logdir} {flags.logdir_spec}":
            from tb_steptime.plugin.logs import take_over_urls

            take_over_urls(flags)

    def load(self, context: Any) -> Any:
        from tb_steptime.plugin.routes import StepTimePlugin

        return StepTimePlugin(context)

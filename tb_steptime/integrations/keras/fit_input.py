"""Finds the input of the ``fit`` that is under way. Keras does not pass it to callbacks."""

from tb_steptime.integrations.keras.context import frames
from tb_steptime.integrations.keras.models import leaves
from tb_steptime.model import LOADER_KIND
from tb_steptime.recording.inputs import facts
from tb_steptime.recording.inputs.training_input import TrainingInput


def describe_input(training: TrainingInput) -> None:
    """Record the input of the current ``fit``. Call this from ``on_train_begin``."""
    names = next((frame.f_locals for frame in frames(limit=16) if frame.f_code.co_name == "fit"), {})
    # For class_weight, Keras adds stages to a tf.data pipeline, and runs the result.
    adapter = getattr(names.get("epoch_iterator"), "data_adapter", None)
    given = getattr(adapter, "_dataset", names.get("x"))
    found = training.inspect(next(leaves(given), None))
    if found.facts.get(LOADER_KIND) == "Sequence":  # In Keras 2, these are arguments of fit.
        found.facts.update(facts.of_workers(names))
    training.use(found)

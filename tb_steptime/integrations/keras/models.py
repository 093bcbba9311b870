"""Facts about a Keras model and its batches, on any backend and in Keras 2 as in Keras 3."""

import math
from collections.abc import Hashable, Iterator, Mapping
from typing import Any


def is_keras_2(model: Any) -> bool:
    return hasattr(model, "_train_counter")


def is_compiled(model: Any) -> bool:
    """Whether the model's step is compiled by XLA or ``torch.compile``."""
    return bool(model.jit_compile and not model.run_eagerly)


def steps_per_execution(model: Any) -> int:
    value = getattr(model, "steps_per_execution", None)
    return 1 if value is None else int(value.numpy() if hasattr(value, "numpy") else value)


def leaves(batch: Any) -> Iterator[Any]:
    if isinstance(batch, Mapping | list | tuple):
        for item in batch.values() if isinstance(batch, Mapping) else batch:
            yield from leaves(item)
    elif batch is not None:
        yield batch


def batch_size(inputs: Any) -> float:
    """The length of the first array, summed over replicas, or NaN. A model or a number may come before it."""
    try:
        first = inputs
        while type(first) is tuple and first:
            first = first[0]
        if type(first).__name__ == "EagerTensor" and (shape := first._shape_tuple()):  # The usual case, and faster.
            return float(shape[0])
        for leaf in leaves(inputs):
            parts = leaf.values if type(leaf).__name__ == "PerReplica" else (leaf,)
            if hasattr(parts[0], "shape") and not hasattr(parts[0], "assign") and len(parts[0].shape):
                return float(sum(part.shape[0] for part in parts))
    except Exception:  # An unknown rank or length.
        pass
    return math.nan


def optimizers_of(model: Any) -> list[Any]:
    """All of a model's optimizers. A custom ``train_step`` keeps them in attributes, perhaps inside a list or dict."""
    values = [*vars(model).values(), *getattr(model, "_modules", {}).values()]
    for value in values[:]:
        if isinstance(value, Mapping | list | tuple):
            values += value.values() if isinstance(value, Mapping) else value
    kinds = ("apply_gradients", "add_param_group")  # Keras' and PyTorch's.
    return list({id(v): v for v in values if any(hasattr(type(v), name) for name in kinds)}.values())


def trainable_weights(model: Any) -> dict[Hashable, bool]:
    """For each weight, whether ``fit`` changes it."""
    if not model.built:  # Keras 2 raises if an unbuilt model is asked for its weights.
        return {}
    return dict.fromkeys(map(id, model.weights), False) | dict.fromkeys(map(id, model.trainable_weights), True)


def raw_variable(variable: Any) -> Any:
    """The TensorFlow variable inside a Keras 3 variable, or the argument itself."""
    return getattr(variable, "_value", variable)

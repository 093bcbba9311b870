"""The training input: the keys of the setting that describe it, and the stages of a ``tf.data`` pipeline."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

LOADER_KIND = "loader.kind"
"""``DataLoader``, ``PyDataset``, ``Sequence`` (Keras 2), ``tf.data``, ``arrays``, ``generator`` or ``other``."""
LOADER_STAGES = "loader.stages"
"""The stages of a ``tf.data`` pipeline from its source on, such as ``["range", "parallel map", "batch"]``."""


def queue_size(setting: Mapping[str, Any]) -> int:
    """How many batches the loader's workers may load ahead. It is 0 if there are none, or the setting does not tell."""

    def count(name: str) -> int:
        return value if isinstance(value := setting.get(f"loader.{name}"), int) else 0

    if count("workers") > 1 or count("use_multiprocessing"):
        return count("max_queue_size")
    return count("num_workers") * count("prefetch_factor")


@dataclass(frozen=True)
class Stage:
    """One stage of a ``tf.data`` pipeline, as the script wrote it."""

    kind: str
    """The ``Dataset`` method that made the stage, such as ``map``."""
    function: str = ""
    """The name of the stage's function.

    Empty if it has none, or if TensorFlow's statistics matched no stage of the script.
    """
    where: str = ""
    """The function's file and line."""
    runs_python: bool = False
    is_parallel: bool = False
    is_cached: bool = False
    """True if a ``cache`` comes later in the pipeline."""


@dataclass(frozen=True)
class StageTime:
    """The time that a stage spends on one batch, excluding the stages before it."""

    stage: Stage
    seconds: float
    """Summed over the calls that run in parallel."""
    calls: float
    parallelism: float


@dataclass(frozen=True)
class PipelineReading:
    """Each stage's mean time over the pass through the dataset that was under way at ``time``."""

    time: float
    stages: tuple[StageTime, ...]

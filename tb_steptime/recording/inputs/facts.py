"""Tells what kind of input a loader is, and how it is set up. It reads attributes only, and never a batch."""

import inspect
import sys
from collections.abc import Mapping
from typing import Any

from tb_steptime.model import LOADER_KIND, LOADER_WORKERS

_WRAPPED = ("iterable", "base_dataloader", "_original_dataset")
"""Where tqdm, Accelerate and ``tf.distribute`` keep the loader that they wrap."""
_MAX_WRAPPERS = 4
_KERAS_OPTIONS = {"workers": 1, "use_multiprocessing": False, "max_queue_size": 10}
"""With their defaults."""


def unwrapped(loader: object) -> object:
    for _ in range(_MAX_WRAPPERS):
        own = getattr(loader, "__dict__", {})
        loader = next((own[name] for name in _WRAPPED if own.get(name) is not None), loader)
    return loader


def is_a(value: object, module: str, name: str) -> bool:
    """``isinstance``, for a class of a framework that may not have been imported."""
    kind = getattr(sys.modules.get(module), "__dict__", {}).get(name)
    return isinstance(kind, type) and issubclass(type(value), kind)


def of(loader: object) -> dict[str, Any]:
    """The entries for the run's setting. A ``tf.data`` pipeline is described by ``tf_stages``."""
    own = getattr(loader, "__dict__", {})
    if is_a(loader, "torch.utils.data", "DataLoader"):
        names = ("num_workers", "persistent_workers", "prefetch_factor", "pin_memory")
        return {LOADER_KIND: "DataLoader"} | {f"loader.{name}": _number(own.get(name)) for name in names}
    if is_a(loader, "keras.src.trainers.data_adapters.py_dataset_adapter", "PyDataset"):
        # The public properties warn if the user's class has not called super().__init__().
        options = {name: own.get(f"_{name}", default) for name, default in _KERAS_OPTIONS.items()}
        return {LOADER_KIND: "PyDataset"} | of_workers(options)
    if is_a(loader, "tf_keras.utils", "Sequence"):
        return {LOADER_KIND: "Sequence"}
    if inspect.isgenerator(loader):
        return {LOADER_KIND: "generator"}
    if hasattr(type(loader), "__array__"):
        return {LOADER_KIND: "arrays"}
    workers = own.get("num_workers")
    return {LOADER_KIND: "other"} | ({LOADER_WORKERS: workers} if type(workers) is int else {})


def of_workers(options: Mapping[str, object]) -> dict[str, Any]:
    """The setting's entries for Keras' options on loading in the background."""
    return {f"loader.{name}": _number(options.get(name)) for name in _KERAS_OPTIONS}


def _number(value: object) -> int | None:
    return value if isinstance(value, int) else None

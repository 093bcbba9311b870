"""``steptime run`` on Keras objects in a hand-written loop: datasets, and on TensorFlow also layers and optimizers."""

import contextlib
import functools
import inspect
import sys
import weakref
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tb_steptime.integrations.keras.models import batch_size
from tb_steptime.integrations.script import Script
from tb_steptime.integrations.script_recorder import Loader
from tb_steptime.recording import compilers
from tb_steptime.recording.patches import Patches

_attached: set[str] = set()


def attach(script: Script) -> None:
    """Called for both Keras 3 and Keras 2.

    One may be only half imported when the other is ready, and is then skipped.
    """
    for name in ("keras", "tf_keras"):
        keras = sys.modules.get(name)
        if keras is None or name in _attached or not all(hasattr(keras, part) for part in ("utils", "__version__")):
            continue
        _attached.add(name)
        _Sequences(script).watch(keras.utils.Sequence)
        if keras.backend.backend() == "tensorflow":
            _watch_layers_and_optimizers(script, keras)


def _watch_layers_and_optimizers(script: Script, keras: Any) -> None:
    from tb_steptime.integrations.tensorflow.calls import calls_of

    calls, patches = calls_of(script), Patches()
    with_weights: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()

    def is_whole(layer: Any) -> bool:
        return isinstance(layer, keras.Model)

    def is_model(layer: Any) -> bool:
        """Whether a layer has weights to train.

        Metrics, augmentation and preprocessing are layers too, but learn nothing.
        """
        if id(layer) in with_weights:
            return True
        if not layer.built:
            return is_whole(layer)
        if layer.weights if is_whole(layer) else layer.trainable_weights:
            with_weights[id(layer)] = layer
        return id(layer) in with_weights

    running = functools.partial(calls.running_model, is_model=is_model, is_whole=is_whole)
    patches.wrap(keras.layers.Layer, "__call__", running)
    bases = [keras.optimizers.Optimizer]
    if keras.__name__ == "tf_keras":
        bases.append(keras.optimizers.legacy.Optimizer)
    for base in bases:
        patches.wrap(base, "__init__", calls.making_optimizer)
    for kind in _with_subclasses(bases):
        for name in vars(kind).keys() & {"apply", "apply_gradients"}:
            patches.wrap(kind, name, calls.updating)
        for name in vars(kind).keys() & {"_all_reduce_sum_gradients", "aggregate_gradients", "_aggregate_gradients"}:
            patches.wrap(kind, name, calls.communicating)


def _with_subclasses(bases: list[type]) -> Iterator[type]:
    """The classes, their subclasses and their bases. Which of them defines a method differs between versions."""
    for base in bases:
        yield from base.__mro__[:-1]
        yield from _with_subclasses(base.__subclasses__())


class _Pass(NamedTuple):
    loader: Loader
    length: int | None
    indexes: set[str]
    """The indexes that were read. For an endless dataset only the first is kept."""
    dataset: weakref.ref[Any]


class _Sequences:
    """Follows ``PyDataset``s, which are always read by index.

    A pass ends when every index was read, or one is read again.
    """

    def __init__(self, script: Script) -> None:
        self._script = script
        self._passes: dict[int, _Pass] = {}

    def watch(self, base: Any) -> None:
        def defined(kind: Any, /, **options: Any) -> None:
            super(base, kind).__init_subclass__(**options)
            self._wrap(kind)

        base.__init_subclass__ = classmethod(defined)
        for kind in set(_with_subclasses([base])):
            if issubclass(kind, base) and kind is not base:
                self._wrap(kind)

    def _wrap(self, kind: type) -> None:
        if inspect.isfunction(vars(kind).get("__getitem__")):
            Patches().wrap(kind, "__getitem__", self._fetching, is_users_class=True)

    def _fetching(self, original: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(original)
        def __getitem__(dataset: Any, /, *arguments: Any, **options: Any) -> Any:
            recorder = self._script.recorder
            if not recorder.is_free() or (under_way := recorder.guard(self._before_fetch, dataset, arguments)) is None:
                return original(dataset, *arguments, **options)
            batch = None
            try:
                return (batch := original(dataset, *arguments, **options))
            finally:
                recorder.guard(recorder.after_fetch, under_way.loader, batch)
                if len(under_way.indexes) == under_way.length:
                    del self._passes[id(dataset)]
                    recorder.guard(recorder.after_pass, under_way.loader)

        compilers.unconverted(__getitem__)
        return __getitem__

    def _before_fetch(self, dataset: Any, arguments: tuple[Any, ...]) -> _Pass | None:
        recorder, passes, address = self._script.recorder, self._passes, id(dataset)
        index = repr(arguments)
        if address not in passes or index in passes[address].indexes:
            if (loader := recorder.before_pass(dataset, batch_size)) is None:
                return None
            length = None
            with contextlib.suppress(Exception):  # An endless dataset has no length.
                length = len(dataset) if hasattr(dataset, "__len__") else dataset.num_batches
            recorder.after_fetch(loader)
            passes[address] = _Pass(loader, length, set(), weakref.ref(dataset, lambda _: passes.pop(address, None)))
        if passes[address].length is not None or not passes[address].indexes:
            passes[address].indexes.add(index)
        return passes[address] if recorder.before_fetch(passes[address].loader) else None

"""Marks the waits for ``tf.data``, whichever framework the batches are for."""

import weakref
from typing import Any

import tensorflow as tf
from tensorflow.python.eager.context import executing_eagerly

from tb_steptime.integrations.keras.models import batch_size
from tb_steptime.integrations.script_recorder import Loader
from tb_steptime.integrations.tensorflow import traces
from tb_steptime.integrations.tensorflow.calls import Calls, Function, wrapper_of


class Loaders:
    def __init__(self, calls: Calls) -> None:
        self._calls = calls
        self._by_iterator: dict[int, tuple[Loader, weakref.ref[Any]]] = {}

    def loader_of(self, iterator: object) -> Loader | None:
        known = self._by_iterator.get(id(iterator))
        return known and known[0]

    def iterating(self, original: Function) -> Function:
        calls = self._calls

        @wrapper_of(original)
        def __iter__(dataset: Any) -> Any:
            if not executing_eagerly() or calls.thread.functions:
                return original(dataset)
            recorder = calls.script.recorder
            if (loader := recorder.guard(recorder.before_pass, dataset, batch_size)) is None:
                return original(dataset)
            try:
                iterator = original(dataset)
            finally:
                recorder.guard(recorder.after_fetch, loader)
            recorder.guard(self._follow, iterator, loader)
            return iterator

        return __iter__

    def fetching(self, original: Function) -> Function:
        """Wrap a method that returns the next batch, or an ``Optional`` of it."""
        calls = self._calls

        @wrapper_of(original)
        def fetch(*arguments: Any, **options: Any) -> Any:
            if not executing_eagerly():
                calls.trace(traces.begins_apart)
                batch = calls.busy(original, arguments, options)
                calls.trace(traces.fetched, arguments[0], batch)
                return batch
            if (loader := self.loader_of(arguments[0])) is None or calls.thread.is_busy:
                return original(*arguments, **options)
            block = calls.end_block()
            try:
                return self._fetch(loader, original, arguments, options)
            finally:
                calls.begin_block(block)

        return fetch

    def _fetch(self, loader: Loader, original: Function, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
        recorder = self._calls.script.recorder
        if not recorder.guard(recorder.before_fetch, loader):
            return original(*arguments, **options)
        try:
            batch = original(*arguments, **options)
        except BaseException as error:
            recorder.guard(recorder.after_fetch, loader)
            if isinstance(error, tf.errors.OutOfRangeError):
                recorder.guard(recorder.after_pass, loader)
            raise
        recorder.guard(recorder.after_fetch, loader, batch)
        return batch

    def _follow(self, iterator: object, loader: Loader) -> None:
        address, known = id(iterator), self._by_iterator
        known[address] = loader, weakref.ref(iterator, lambda _: known.pop(address, None))
        self._calls.script.recorder.follow_iterator(iterator, loader)

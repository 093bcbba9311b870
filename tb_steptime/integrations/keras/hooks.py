"""Passes Keras' hooks on to a ``Call``, and keeps any fault in that from reaching Keras.

A callback cannot see the other callbacks, and its batch-end hook may run late on another thread. So the
hooks of the call's ``CallbackList`` are wrapped instead. That list is dropped with the call.
"""

import functools
import math
import threading
from collections.abc import Callable, Iterator
from typing import Any

from tb_steptime.integrations.keras.call import KINDS, Call
from tb_steptime.recording.track import Track

Hook = Callable[..., Any]


class Hooks:
    def __init__(self, call: Call, callbacks: Any) -> None:
        self.call = call
        self._callbacks = callbacks
        self._in_hook = False
        self._wrapped: list[str] = []
        call.on_end = self._unwrap
        if callbacks is None:
            return
        if (earlier := vars(callbacks).get("_steptime_hooks")) is not None:
            # A second StepTimeCallback, or a call that an exception ended. Two would time each other.
            earlier.call.end()
        callbacks._steptime_hooks = self
        self._wrapped.append("_steptime_hooks")
        outer = ["on_epoch_begin", "on_epoch_end", *(f"on_{kind}_end" for kind in KINDS)]
        for name in outer + ["on_test_begin"] * (call.kind == "train"):
            self._wrap(name, self._outer_hook, name)
        for kind in KINDS:
            self._wrap(f"on_{kind}_batch_begin", self._batch_hook, call.before_batch_begin, call.after_batch_begin)
            self._wrap(f"on_{kind}_batch_end", self._batch_hook, call.before_batch_end, call.after_batch_end)

    def includes(self, kind: str) -> bool:
        """Whether a begin hook is part of this call: its validation, or something that a callback started."""
        in_epoch = not math.isnan(self.call.epoch)
        return not self.call.is_over and (self._in_hook or (not self._wrapped and kind == "test" and in_epoch))

    def hear(self, name: str, number: int | None = None, logs: Any = None) -> None:
        """The callback's own hooks, which count only when there is no list to wrap."""
        if not self._wrapped:
            self._ours(self.call.next_batch, name.endswith("batch_begin"))
            if not name.endswith("batch_begin"):
                self._ours(self.call.before_outer, name, number)
                self._ours(self.call.after_outer, name, logs)

    def _wrap(self, name: str, wrapper: Hook, *details: Any) -> None:
        setattr(self._callbacks, name, functools.partial(wrapper, getattr(self._callbacks, name), *details))
        self._wrapped.append(name)

    def _unwrap(self) -> None:
        for name in self._wrapped:
            vars(self._callbacks).pop(name, None)
        self._callbacks = None

    def _batch_hook(self, hook: Hook, before: Hook, after: Hook, *arguments: Any, **options: Any) -> None:
        if self._in_hook:
            hook(*arguments, **options)
            return
        self._ours(before)
        self._theirs(hook, arguments, options)
        self._ours(after)

    def _outer_hook(self, hook: Hook, name: str, *arguments: Any, **options: Any) -> None:
        callbacks = self._callbacks
        if self._in_hook or callbacks is None:
            hook(*arguments, **options)
            return
        given = dict(zip(("epoch", "logs") if "epoch" in name else ("logs",), arguments, strict=False)) | options
        self._ours(self.call.before_outer, name, given.get("epoch"))
        members = callbacks.callbacks
        callbacks.callbacks = timed = _TimedList(members, self.call.track)
        try:
            self._theirs(hook, arguments, options)
        finally:
            members[:] = list.__iter__(timed)
            callbacks.callbacks = members
        self._ours(self.call.after_outer, name, given.get("logs"))

    def _theirs(self, hook: Hook, arguments: tuple[Any, ...], options: dict[str, Any]) -> None:
        self._in_hook = True
        try:
            hook(*arguments, **options)
        except BaseException:
            self._ours(self.call.end)
            raise
        finally:
            self._in_hook = False

    def _ours(self, action: Hook, *arguments: Any) -> None:
        if self.call.is_over:
            return
        try:
            action(*arguments)
        except Exception as error:
            message = f"Timing failed with {error!r}, so the rest of that Keras call is not recorded."
            self.call.recorder.warn("keras", f"{message} Training goes on.")
            self.call.recorder.caveat("keras", message)
            self._ours(self.call.end)


class _TimedList(list[Any]):
    """A list of callbacks that times each one as Keras loops over it."""

    _NOTABLE_SECONDS = 1e-3

    def __init__(self, members: list[Any], track: Track) -> None:
        super().__init__(list.__iter__(members))
        self._track = track
        self._thread = threading.get_ident()

    def __iter__(self) -> Iterator[Any]:
        # Batch-end hooks of the last steps may still be looping over the list on Keras' thread pool.
        return self._timed() if threading.get_ident() == self._thread else super().__iter__()

    def _timed(self) -> Iterator[Any]:
        track = self._track
        track.mark("callbacks")
        for callback in super().__iter__():
            began = track.last_time
            yield callback
            track.mark("callbacks")
            if track.last_time - began > self._NOTABLE_SECONDS:
                track.rename(-1, f"callbacks: {type(callback).__name__}")

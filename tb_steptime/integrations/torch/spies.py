"""Tells the thread's ``Watcher`` what PyTorch does.

No hook goes on the model: it would be pickled with it, be traced by ``torch.compile``, and turn off fused paths such
as the transformer layers'. A module's class gets ``_compiled_call_impl`` instead, which ``Module.__call__`` asks for
and the compiler looks past. Wherever the compiler does trace a spy, the spy only calls the original.
"""

import contextlib
import functools
import sys
import threading
from collections.abc import Callable, Iterable
from typing import Any

import torch
from torch.compiler import is_dynamo_compiling
from torch.optim.optimizer import register_optimizer_step_post_hook, register_optimizer_step_pre_hook

from tb_steptime.integrations.torch.batch_size import batch_size
from tb_steptime.integrations.torch.uncompiled import uncompiled
from tb_steptime.integrations.torch.watcher import Watcher, local
from tb_steptime.recording.patches import patch

_COLLECTIVES = (
    "_all_gather_base",
    "_broadcast_coalesced",
    "_reduce_scatter_base",
    "all_gather",
    "all_gather_into_tensor",
    "all_gather_object",
    "all_gather_single",
    "all_reduce",
    "all_to_all",
    "all_to_all_single",
    "barrier",
    "broadcast",
    "broadcast_object_list",
    "gather",
    "gather_object",
    "recv",
    "reduce",
    "reduce_scatter",
    "reduce_scatter_single",
    "reduce_scatter_tensor",
    "scatter",
    "send",
)
_lock = threading.Lock()
_hooks: list[Any] = []
_hook_users: list[None] = []


class Spies:
    """Makes a watcher the thread's own from ``start`` to ``close``."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._undo = contextlib.ExitStack()
        self._done: set[object] = set()

    def start(self, modules: Iterable[Any] = (), optimizers: Iterable[Any] = ()) -> None:
        watcher, session = self._watcher, self._watcher.session
        for owner, name, value in (
            (local, "watcher", watcher),
            (session, "batch_size", batch_size),
            (session, "on_loop", self.refresh),
        ):
            self._undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
        _keep_from_compiler(type(watcher))
        with self._guard():
            self._undo.enter_context(_always())
            for module in modules:
                self.watch(module)
            for optimizer in optimizers:
                if not isinstance(optimizer, torch.optim.Optimizer):  # So it has no hooks.
                    self._patch(type(optimizer), "step", _own_update)
        session.find_device(watcher.timeline)
        self.refresh()

    def watch(self, module: Any) -> None:
        if vars(module).get("_compiled_call_impl") is not None:  # After module.compile().
            self._patch(module, "_compiled_call_impl", lambda compiled: functools.partial(_call, compiled, module))
        self._patch(type(module), "_compiled_call_impl", lambda _: call_module)

    def refresh(self) -> None:
        """Add the spies for what has appeared since: a device, other ranks, the compiler."""
        watcher = self._watcher
        with self._guard():
            for module in list(watcher.models.values()):
                self.watch(module)
            if (marks := watcher.timeline.device) is not None:
                for name in {"to", marks.device.kind} & set(dir(torch.Tensor)):
                    self._patch(torch.Tensor, name, _transfer)
            distributed = torch.distributed
            if distributed.is_available() and distributed.is_initialized() and distributed.get_world_size() > 1:
                watcher.is_distributed = True
                for name in _COLLECTIVES:
                    if hasattr(distributed, name):
                        self._patch(distributed, name, _collective)
                self._patch(distributed.Work, "wait", _collective)
            # torch._dynamo.reset() clears these lists.
            handler = getattr(sys.modules.get("torch._dynamo"), "callback_handler", None)
            if handler is not None and _compile_began not in handler.start_callbacks:
                for callbacks, ours in ((handler.start_callbacks, _compile_began), (handler.end_callbacks, _compiled)):
                    callbacks.append(ours)
                    self._undo.callback(_discard, callbacks, ours)

    def close(self) -> None:
        self._undo.close()

    def _patch(self, owner: Any, name: str, wrap: Callable[[Any], Any]) -> None:
        if (id(owner), name) not in self._done:
            self._done.add((id(owner), name))
            self._undo.callback(patch(owner, name, wrap))

    @contextlib.contextmanager
    def _guard(self) -> Any:
        try:
            yield
        except Exception as error:
            message = f"Some of PyTorch's phases cannot be found in version {torch.__version__}: {error!r}."
            self._watcher.session.recorder.warn("torch", f"{message} Training goes on.")
            self._watcher.session.recorder.caveat("torch", message)


def _always() -> contextlib.ExitStack:
    """The spies that every watcher needs."""
    with contextlib.ExitStack() as undo:
        # Below backward() and grad(), so that it also catches them under names imported earlier.
        undo.callback(patch(torch.autograd, "_engine_run_backward", _backward))
        undo.enter_context(_update_hooks())
        undo.callback(patch(torch.optim.Optimizer, "zero_grad", _optimizer_work))
        for name in ("step", "unscale_", "update"):
            undo.callback(patch(torch.amp.GradScaler, name, _optimizer_work))
        return undo.pop_all()


@contextlib.contextmanager
def _update_hooks() -> Any:
    """One pair for all optimizers and all watchers. Wrappers such as Lightning's reach it through the real one."""
    with _lock:
        if not _hook_users:
            _hooks[:] = register_optimizer_step_pre_hook(_update_began), register_optimizer_step_post_hook(_updated)
        _hook_users.append(None)
    try:
        yield
    finally:
        with _lock:
            _hook_users.pop()
            for handle in () if _hook_users else _hooks:
                handle.remove()


def _keep_from_compiler(kind: type) -> None:
    for name, method in (item for own in kind.__mro__ for item in vars(own).items()):
        if name.startswith(("before_", "after_", "leave")):
            uncompiled(method, with_callees=True)


@uncompiled
def call_module(module: Any, /, *arguments: Any, **options: Any) -> Any:
    watcher = None if is_dynamo_compiling() else local.watcher
    if watcher is None or (before := watcher.before_module(module, arguments, options)) is None:
        return module._call_impl(*arguments, **options)
    output = None
    try:
        output = module._call_impl(*arguments, **options)
    finally:
        watcher.after_module(before, output)
    return output


@uncompiled
def _call(compiled: Any, module: Any, /, *arguments: Any, **options: Any) -> Any:
    watcher = None if is_dynamo_compiling() else local.watcher
    if watcher is None or (before := watcher.before_module(module, arguments, options)) is None:
        return compiled(*arguments, **options)
    output = None
    try:
        output = compiled(*arguments, **options)
    finally:
        watcher.after_module(before, output)
    return output


def _backward(original: Any) -> Any:
    @functools.wraps(original)
    @uncompiled
    def backward(outputs: Any, *arguments: Any, **options: Any) -> Any:
        watcher = None if is_dynamo_compiling() else local.watcher
        if watcher is None or (before := watcher.before_backward(outputs)) is None:
            return original(outputs, *arguments, **options)
        try:
            return original(outputs, *arguments, **options)
        finally:
            watcher.after_backward(before)

    return backward


def _in_phase(begin: Callable[[Watcher], int | None], original: Any) -> Any:
    """A call of ``original`` is in the phase that the watcher's method ``begin`` starts."""

    @functools.wraps(original)
    @uncompiled
    def spy(*arguments: Any, **options: Any) -> Any:
        watcher = None if is_dynamo_compiling() else local.watcher
        if watcher is None or (before := begin(watcher)) is None:
            return original(*arguments, **options)
        try:
            return original(*arguments, **options)
        finally:
            watcher.leave(before)

    return spy


_optimizer_work = functools.partial(_in_phase, Watcher.before_optimizer)
as_logging = functools.partial(_in_phase, Watcher.before_logging)
_collective = functools.partial(_in_phase, Watcher.before_collective)


def _transfer(original: Any) -> Any:
    name, timed = original.__name__, _in_phase(Watcher.before_transfer, original)

    @functools.wraps(original)
    @uncompiled
    def move(tensor: Any, /, *arguments: Any, **options: Any) -> Any:
        if is_dynamo_compiling():
            return original(tensor, *arguments, **options)
        if type(tensor) is not torch.Tensor and torch.overrides.has_torch_function_unary(tensor):
            # A subclass is told which method was called, and may know only the original.
            return torch.overrides.handle_torch_function(original, (tensor,), tensor, *arguments, **options)
        target = arguments[0] if arguments else options.get("device")
        target = target.device if isinstance(target, torch.Tensor) else target
        names_a_device = isinstance(target, int | str | torch.device) and not str(target).startswith("cpu")
        is_upload = (name != "to" or names_a_device) and tensor.is_cpu
        return (timed if is_upload else original)(tensor, *arguments, **options)

    return move


@uncompiled
def _update_began(optimizer: Any, arguments: Any = (), options: Any = None) -> None:
    if not is_dynamo_compiling() and (watcher := local.watcher) is not None:
        watcher.before_update(len(arguments) > 1 or bool(options))


@uncompiled
def _updated(optimizer: Any, arguments: Any = None, options: Any = None) -> None:
    if not is_dynamo_compiling() and (watcher := local.watcher) is not None:
        watcher.after_update()


def _own_update(original: Any) -> Any:
    @functools.wraps(original)
    @uncompiled
    def step(optimizer: Any, /, *arguments: Any, **options: Any) -> Any:
        _update_began(optimizer, (optimizer, *arguments), options)
        try:
            return original(optimizer, *arguments, **options)
        finally:
            _updated(optimizer)

    return step


def _compile_began(*_: Any) -> None:
    if (watcher := local.watcher) is not None:
        watcher.before_compile()


def _compiled(*_: Any) -> None:
    if (watcher := local.watcher) is not None:
        watcher.after_compile()


def _discard(items: list[Any], item: Any) -> None:
    with contextlib.suppress(ValueError):
        items.remove(item)

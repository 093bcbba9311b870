"""What ``bench`` and ``tune`` need to know of a script: the size of its input, and the lines that hold its settings."""

import contextlib
import functools
import json
import operator
import os
import sys
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from tb_steptime.autorun import board
from tb_steptime.autorun.imports import ImportWatch
from tb_steptime.integrations import registry
from tb_steptime.recording import compilers

_LIGHTNING = {"Trainer.__init__": "lightning"}
_WATCHED = {
    "torch": {"utils.data.DataLoader.__init__": "DataLoader", "set_num_threads": "set_num_threads"},
    "transformers.training_args": {"TrainingArguments.__post_init__": "TrainingArguments"},
    "lightning.pytorch": _LIGHTNING,
    "pytorch_lightning": _LIGHTNING,
    "keras": {"Model.fit": "fit", "Model.compile": "compile"},
    "tf_keras": {"Model.fit": "fit", "Model.compile": "compile"},
    "tensorflow": {f"data.Dataset.{name}": name for name in ("map", "interleave", "batch", "padded_batch")},
    "jax": {},
}
"""By module, the functions whose calls are noted, and the kind of each call."""
_FRAMEWORKS = {"tb_steptime", "torch", "tensorflow", *registry.loop_runners()}
_MAX_CALLS = 1000


def attach(file: Path, imports: ImportWatch) -> None:
    calls = _Calls(file) if file.exists() else None

    def watch(module: ModuleType) -> None:
        from tb_steptime.recording.inputs.training_input import TrainingInput

        TrainingInput.further_facts = functools.partial(_facts, calls)
        if calls is not None:
            calls.watch(module)

    for name in _WATCHED:
        imports.when_imported(name, watch)


def _facts(calls: "_Calls | None", loader: Any) -> dict[str, Any]:
    from tb_steptime.model import queue_size
    from tb_steptime.recording.inputs import facts

    setting, parts = facts.of(loader), [loader]
    kind = setting["loader.kind"]
    found: dict[str, Any] = {board.QUEUE: queue_size(setting)}
    if kind == "DataLoader":
        parts.append(loader.dataset)  # A trainer may have made a new loader from the script's.
        found[board.IS_ITERABLE] = facts.is_a(loader.dataset, "torch.utils.data", "IterableDataset")
    elif facts.is_a(loader, "tensorflow.python.data.ops.dataset_ops", "DatasetV2"):
        for part in parts:
            parts += part._inputs()[: _MAX_CALLS - len(parts)]
        sizes = [part._buffer_size for part in parts if type(part).__name__ == "_PrefetchDataset"]
        found[board.QUEUE] = max([0, *map(int, sizes)])
    elif kind != "PyDataset":
        return {}
    with contextlib.suppress(TypeError, NotImplementedError):
        found[board.BATCHES] = len(loader)
    return found | ({board.MADE_BY: [row for part in parts for row in calls.rows_of(part)]} if calls else {})


class _Calls:
    """Writes a row for each watched call of the main process."""

    def __init__(self, file: Path) -> None:
        self._file, self._count = file, 0
        self._pid = os.getpid() if not file.stat().st_size else None
        self._rows: dict[int, list[int]] = {}
        """The row numbers of the calls that made each object, by the object's ``id``."""

    def rows_of(self, made: object) -> list[int]:
        return self._rows.get(id(made), [])

    def watch(self, module: ModuleType) -> None:
        for path, kind in _WATCHED[module.__name__].items():
            owner, _, name = path.rpartition(".")
            with contextlib.suppress(AttributeError):
                target = operator.attrgetter(owner)(module) if owner else module
                setattr(target, name, self._noting(kind, getattr(target, name)))  # Around the recorder's own patch.
        if module.__name__ == "torch":
            self._watch_model(module)

    def _noting(self, kind: str, original: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(original)
        def noting(*arguments: Any, **options: Any) -> Any:
            owner = arguments[0] if arguments else None
            is_init = original.__name__.endswith("init__")
            row = self._note(kind, type(owner) if is_init else original, owner if is_init else None)
            result = original(*arguments, **options)
            for made in (owner, getattr(owner, "dataset", None)) if kind == "DataLoader" else (result,):
                with contextlib.suppress(TypeError):
                    weakref.finalize(made, self._rows.pop, id(made), None)
                self._rows.setdefault(id(made), []).extend(row)
            return result

        compilers.unconverted(noting)
        return noting

    def _watch_model(self, torch: ModuleType) -> None:
        def before_call(model: Any, _: object) -> None:
            if model.training and torch.is_grad_enabled() and any(each.requires_grad for each in model.parameters()):
                hook.remove()
                self._note("model", model, None)

        hook = torch.nn.modules.module.register_module_forward_pre_hook(before_call)

    def _note(self, kind: str, callee: Any, made: object) -> list[int]:
        """Write a row for a call. Return its number in a list, which is empty if no row was written."""
        from tb_steptime.recording.samplers.naming import describe

        frame = next(_callers(made), None)
        if frame is None or os.getpid() != self._pid or self._count >= _MAX_CALLS:
            return []
        scope = {**frame.f_globals, **frame.f_locals}
        scope |= {f"self.{name}": value for name, value in getattr(scope.get("self"), "__dict__", {}).items()}
        row = {
            "kind": kind,
            "file": os.path.realpath(frame.f_code.co_filename),
            "line": frame.f_lineno,
            "names": [getattr(callee, "__name__", ""), *(name for name, value in scope.items() if value is callee)],
            "library": describe(frame.f_code, str(frame.f_globals.get("__name__")))[2],
        }
        with self._file.open("a") as file:
            print(json.dumps(row), file=file)
        self._count += 1
        return [self._count - 1]


def _callers(made: object) -> Iterator[FrameType]:
    """The frames outside the frameworks, and outside the constructors of what is being made."""
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        is_framework = str(frame.f_globals.get("__name__")).partition(".")[0] in _FRAMEWORKS
        if not is_framework and (made is None or frame.f_locals.get("self") is not made):
            yield frame
        frame = frame.f_back

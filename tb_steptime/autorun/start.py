"""Waits for the script to import a framework, and then attaches to it.

It imports nothing heavy itself: a script may set ``OMP_NUM_THREADS`` or ``KERAS_BACKEND`` before its own imports.
"""

import atexit
import contextlib
import importlib
import importlib.util
import os
import sys
import time
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from tb_steptime import launch

LOG_DIR, MAIN = "STEPTIME_RUN_DIR", "STEPTIME_RUN_MAIN"
_ATTACHERS = {
    "torch": ("plain_loops", "attach"),
    "keras": ("frameworks", "attach_keras"),
    "tf_keras": ("frameworks", "attach_keras"),
    "lightning.pytorch.trainer.trainer": ("frameworks", "attach_lightning"),
    "pytorch_lightning.trainer.trainer": ("frameworks", "attach_lightning"),
    "transformers.trainer": ("frameworks", "attach_transformers"),
}


class Script:
    def __init__(self, log_dir: str, is_main: bool) -> None:
        self.log_dir = log_dir
        self.began = time.time()
        self.seen: set[str] = set()
        """The frameworks that it imported, and the kinds of work that it did."""
        self.next_steps = [0.0, 0.0, 0.0]
        """By mode. All loops and trainers of the script count on in its run."""
        self.closers: list[Any] = []
        self._main = os.getpid() if is_main else None

    @property
    def is_recorded(self) -> bool:
        """Of the processes that the script starts, only the ranks of a job are part of its run."""
        return os.getpid() == self._main or (launch.place().world_size or 1) > 1

    def finish(self) -> None:
        for close in self.closers:
            close()
        if os.getpid() == self._main and launch.place().rank == 0:
            from tb_steptime.autorun.summary import summarize

            if "StepTimeWriter" in vars(sys.modules["tb_steptime"]):
                self.seen.add("own log")
            print(summarize(self.log_dir, self.began, self.seen), file=sys.stderr)
        if isinstance(getattr(sys, "last_value", None), KeyboardInterrupt):
            # Python dies by SIGINT if the last code that it compiled and ran ended so. Our imports have run other code.
            with contextlib.suppress(KeyboardInterrupt):
                exec("raise KeyboardInterrupt")


class _Finder:
    """Lets the usual finders load a framework, and attaches once it has run."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._finding: set[str] = set()

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        if name not in _ATTACHERS or name in self._finding:
            return None
        self._finding.add(name)
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._finding.discard(name)
        if spec is not None and spec.loader is not None and hasattr(spec.loader, "__dict__"):
            loader, run = spec.loader, spec.loader.exec_module

            def exec_module(module: ModuleType) -> None:
                vars(loader).pop("exec_module", None)
                run(module)
                if module.__name__ == name:
                    self._attach(name, module)

            vars(loader)["exec_module"] = exec_module
        return spec

    def _attach(self, name: str, module: ModuleType) -> None:
        self._script.seen.add(name.partition(".")[0])
        home, function = _ATTACHERS[name]
        try:
            getattr(importlib.import_module(f"tb_steptime.autorun.{home}"), function)(self._script, module)
        except Exception as error:
            print(f"steptime: cannot record {name}: {error!r}. The script goes on.", file=sys.stderr)


def start() -> None:
    if log_dir := os.environ.get(LOG_DIR):
        script = Script(log_dir, is_main=os.environ.pop(MAIN, None) is not None)
        sys.meta_path.insert(0, _Finder(script))
        atexit.register(script.finish)  # The first to be registered, so the last to run.

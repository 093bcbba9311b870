"""Progress of long work: one line that changes on a terminal, and a line now and then in a pipe."""

import os
import time
from typing import TextIO

from tb_steptime.report.text import printable

_QUIET_SECONDS = 1.0


class ProgressLine:
    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._is_live = out.isatty()
        self._due = time.monotonic() + _QUIET_SECONDS
        self._width = 0

    def __call__(self, path: str, share: float) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + (0.1 if self._is_live else 5.0)
        text = f"{share:4.0%} reading {printable(os.path.basename(path))[-60:]}"
        self._clear()
        print(text, end="" if self._is_live else "\n", file=self._out, flush=True)
        self._width = len(text) if self._is_live else 0

    def say(self, message: str) -> None:
        self._clear()
        print(printable(message), file=self._out)

    def _clear(self) -> None:
        if self._width:
            print("\r" + " " * self._width, end="\r", file=self._out, flush=True)
            self._width = 0

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._clear()

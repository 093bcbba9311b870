"""See where every training step's time goes, in TensorBoard.

Only the names in ``__all__`` are public. They load on first use, because TensorBoard imports this
package at start-up and an error here would stop all of it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tb_steptime.comparing import compare
    from tb_steptime.importing import import_trace
    from tb_steptime.recording.current import count, phase
    from tb_steptime.recording.loader import measure_loader
    from tb_steptime.recording.timer import Timer
    from tb_steptime.recording.writer import StepTimeWriter
    from tb_steptime.run import Run
    from tb_steptime.storage.reader import read
    from tb_steptime.storage.unique import unique_log_dir

__version__ = "0.1.0"
__all__ = [
    "Run",
    "StepTimeWriter",
    "Timer",
    "compare",
    "count",
    "import_trace",
    "measure_loader",
    "phase",
    "read",
    "unique_log_dir",
]

_HOMES = {
    "Run": "run",
    "StepTimeWriter": "recording.writer",
    "Timer": "recording.timer",
    "compare": "comparing",
    "count": "recording.current",
    "import_trace": "importing",
    "measure_loader": "recording.loader",
    "phase": "recording.current",
    "read": "storage.reader",
    "unique_log_dir": "storage.unique",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

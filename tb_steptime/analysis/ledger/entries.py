"""An entry of the ledger, and the kinds of entry."""

from dataclasses import dataclass

from tb_steptime.model import MODEL_PHASES

MODELS_OWN = (*MODEL_PHASES, "loss")
"""The loss is part of `forward`, unless the user has made it a phase."""
MODEL, PHASE, BEYOND, WAITING, COMPILING = "model", "phase", "beyond", "waiting", "compiling"
"""Kinds of time inside steps.

In order: the model's usual work, another phase's usual time, excess over the usual, waiting for other ranks, and
recompilation.
"""
BETWEEN, RESTART, UNRECORDED = "between", "restart", "unrecorded"
"""Kinds of time outside steps: evaluation and gaps during training, restarts, and time missing from the log."""
UNFINISHED, ONCE = "unfinished", "once"
"""An unfinished step, and a one-off cost. Neither grows with the run, so findings' shares exclude both."""

REPEATED, DOWN, PAUSED = "repeated steps", "down between restarts", "paused before a resume"


@dataclass(frozen=True)
class Entry:
    name: str
    kind: str
    seconds: float
    of: str | None = None
    """The phase, gap or mode that this time belongs to."""
    share: float = 0.0
    """The entry's share of the wall time."""

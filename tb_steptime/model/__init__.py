"""Steps, phases and runs: what every source produces and every view reads.

A ``Run`` that release 0.1 pickled names its classes by this module, so they must stay importable from here.
"""

from tb_steptime.model.columns import (
    COUNTS,
    CPU_PROBE,
    MEMORY_COLUMNS,
    SPAN_COLUMNS,
    STEP_COLUMNS,
    count_column,
    is_duration,
    measures,
)
from tb_steptime.model.plurals import counted
from tb_steptime.model.profiles import OTHER_OPS, Op, Profile, Timeline
from tb_steptime.model.runs import LoaderTimes, Note, RunData, Worker
from tb_steptime.model.stacks import Frame, Stack, blame
from tb_steptime.model.steps import (
    CLOCKS,
    MARKS,
    MODES,
    RESERVED_NAMES,
    STANDARD_PHASES,
    Flag,
    durations,
    flagged,
    has_device_clock,
    of_mode,
    phase_names,
    phase_order,
    step_seconds,
)
from tb_steptime.model.tables import Floats, Table, concat, height, take

__all__ = [
    "CLOCKS",
    "COUNTS",
    "CPU_PROBE",
    "MARKS",
    "MEMORY_COLUMNS",
    "MODES",
    "OTHER_OPS",
    "RESERVED_NAMES",
    "SPAN_COLUMNS",
    "STANDARD_PHASES",
    "STEP_COLUMNS",
    "Flag",
    "Floats",
    "Frame",
    "LoaderTimes",
    "Note",
    "Op",
    "Profile",
    "RunData",
    "Stack",
    "Table",
    "Timeline",
    "Worker",
    "blame",
    "concat",
    "count_column",
    "counted",
    "durations",
    "flagged",
    "has_device_clock",
    "height",
    "is_duration",
    "measures",
    "of_mode",
    "phase_names",
    "phase_order",
    "step_seconds",
    "take",
]

"""The names under which users see counts and measures.

Phases, counts and measures share one set of names in the export and in the scalars. A phase always keeps its name.
A count or a measure that would clash with another column gets a prefix, as in ``count:forward``.
"""

from collections.abc import Collection, Container

from tb_steptime.model.columns import COUNTS, count_column, measures
from tb_steptime.model.steps import RESERVED_NAMES, STANDARD_PHASES, phase_names
from tb_steptime.model.tables import Table

MEASURE_PREFIX = "measure:"


def rate_name(count: str) -> str:
    return f"{count}_per_second"


def unused_name(name: str, prefix: str, taken: Container[str]) -> str:
    while name in taken:
        name = prefix + name
    return name


def export_names(tables: Collection[Table]) -> dict[str, str]:
    """The export's name for each stored count and measure. The names are unique across all ``tables`` of steps."""
    stored = {column for steps in tables for column in steps}
    taken = {*RESERVED_NAMES, *STANDARD_PHASES, *(phase for steps in tables for phase in phase_names(steps))}
    names = {}
    for count in COUNTS.members(stored):
        name = count
        while name in taken or rate_name(name) in taken:
            name = COUNTS.prefix + name
        names[count_column(count)] = name
        taken |= {name, rate_name(name)}
    for measure in measures():
        if measure.name in stored:
            names[measure.name] = unused_name(measure.name, MEASURE_PREFIX, taken)
    return names

"""The table of steps as CSV."""

from collections.abc import Iterable, Sequence
from typing import Any, TextIO

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import RESERVED_NAMES, Run, phase_order

_BLOCK_ROWS = 20_000
_ABSENT = {"source": "measured"}


def write_csv(runs: Sequence[Run], clock: str | None, out: TextIO) -> None:
    """One header for all runs. What a run did not measure is an empty cell."""
    present = {name for run in runs for name in run.columns(clock)}
    header = ["run", "mode", "rank", "step", "total", *phase_order(present - RESERVED_NAMES), "other"]
    header += [name for name in ("epoch", "samples", "mark", "source") if name in present]
    out.write(",".join(map(_text_cell, header)) + "\n")
    for run in runs:
        columns = run.columns(clock)
        for at in range(0, len(run), _BLOCK_ROWS):
            size = min(_BLOCK_ROWS, len(run) - at)
            cells = [
                _cells(name, columns[name][at : at + size]) if name in columns else [_ABSENT.get(name, "")] * size
                for name in header
            ]
            out.write("".join(",".join(row) + "\n" for row in zip(*cells, strict=True)))


def _cells(name: str, column: NDArray[Any]) -> Iterable[str]:
    values = column.tolist()
    if column.dtype == object:
        return map({text: _text_cell(text) for text in set(values)}.__getitem__, values)
    if column.dtype == np.int64 or name in ("epoch", "samples"):
        return ["" if value != value else str(int(value)) for value in values]
    return ["" if value != value else repr(value) for value in values]


def _text_cell(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a name such as ``=cmd`` as a formula."""
    if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")):
        text = f"'{text}"
    # Semicolons and tabs are quoted too, since spreadsheets in many locales split on them.
    return '"' + text.replace('"', '""') + '"' if any(char in text for char in ',";\t\r\n') else text

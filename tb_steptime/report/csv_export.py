"""The table of steps as CSV."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TextIO

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import RESERVED_NAMES, RunData, of_mode, phase_order, take
from tb_steptime.run import Run

_BLOCK_ROWS = 20_000
_ABSENT = {"source": "measured"}


def write_csv(runs: Sequence[Run], clock: str | None, out: TextIO) -> None:
    out.writelines(_blocks(runs, clock))


def selected(
    run: RunData, name: str, mode: str, clock: str | None, rank: int | None, first: int | None, last: int | None
) -> Iterator[str]:
    """Some of a run's steps, piece by piece."""
    tables = {own: of_mode(steps, mode) for own, steps in run.ranks.items() if rank in (None, own)}
    for own, steps in tables.items():
        tables[own] = take(
            steps, (steps["step"] >= (first or 0)) & (steps["step"] <= (np.inf if last is None else last))
        )
    return _blocks([Run(dataclasses.replace(run, name=name, ranks=tables))], clock)


def _blocks(runs: Sequence[Run], clock: str | None) -> Iterator[str]:
    """One header for all runs. What a run did not measure is an empty cell."""
    present = {name for run in runs for name in run.columns(clock)}
    header = ["run", "mode", "rank", "step", "total", *phase_order(present - RESERVED_NAMES), "other"]
    header += [name for name in ("epoch", "samples", "mark", "source") if name in present]
    yield ",".join(map(_text_cell, header)) + "\n"
    for run in runs:
        columns = run.columns(clock)
        for at in range(0, len(run), _BLOCK_ROWS):
            size = min(_BLOCK_ROWS, len(run) - at)
            cells = [
                _cells(name, columns[name][at : at + size]) if name in columns else [_ABSENT.get(name, "")] * size
                for name in header
            ]
            yield "".join(",".join(row) + "\n" for row in zip(*cells, strict=True))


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

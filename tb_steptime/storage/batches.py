"""Decodes many chunks at once. A long run has thousands of small ones, and NumPy is slow on small arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import MODES, Table, take
from tb_steptime.storage import chunks

_MASKS = np.array([(1 << 8 * width) - 1 for width in range(9)], np.uint64)
_OPTIONAL = ("epoch", "samples")  # The required columns that may hold "not measured".


@dataclass(frozen=True)
class Batch:
    """The rows of several chunks of one kind and name from one writer, in the order written."""

    kind: str
    writer: str
    name: str
    sequences: NDArray[np.int64]
    sizes: NDArray[np.int64]
    """The rows of each chunk."""
    table: Table

    def only(self, chosen: NDArray[np.bool_]) -> "Batch":
        table = take(self.table, np.repeat(chosen, self.sizes))
        return Batch(self.kind, self.writer, self.name, self.sequences[chosen], self.sizes[chosen], table)


def decode(parsed: Sequence[chunks.Parsed]) -> tuple[Batch, int]:
    """The batch, and how many chunks were left out for holding what no writer stores."""
    first = parsed[0].header
    sizes = np.array([each.header.rows for each in parsed], np.int64)
    table = columns(parsed, sizes)
    bad = np.zeros(int(sizes.sum()), np.bool_)
    for name in chunks.REQUIRED[first.kind]:
        column = table.setdefault(name, np.broadcast_to(np.nan, len(bad)))
        if name not in _OPTIONAL:
            bad |= np.isnan(column)
    if first.kind == "steps":
        bad |= (table["mode"] < 0) | (table["mode"] >= len(MODES))
    sequences = np.array([each.header.seq for each in parsed], np.int64)
    batch = Batch(first.kind, first.writer, str(first.meta.get("name")), sequences, sizes, table)
    if not bad.any():
        return batch, 0
    good = np.bincount(np.repeat(np.arange(len(sizes)), sizes)[bad], minlength=len(sizes)) == 0
    return batch.only(good), int((~good).sum())


def columns(parsed: Sequence[chunks.Parsed], sizes: NDArray[np.int64]) -> Table:
    """A column with one value throughout is a read-only view, which takes no memory."""
    data = b"".join([*(each.data for each in parsed), bytes(8)])
    words: NDArray[Any] = np.ndarray((len(data) - 7,), "<u8", data, strides=(1,))  # One at every byte.
    lengths = np.array([len(each.data) for each in parsed], np.int64)
    starts, first_rows, height = np.cumsum(lengths) - lengths, np.cumsum(sizes) - sizes, int(sizes.sum())
    groups: dict[tuple[str, ...], list[int]] = {}
    for index, each in enumerate(parsed):
        groups.setdefault(each.names, []).append(index)
    table: Table = {}
    for names, members in groups.items():
        counts, at = sizes[members], starts[members]
        within = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
        all_bases = np.array([parsed[index].bases for index in members], np.int64).T
        all_widths = np.array([parsed[index].widths for index in members], np.int64).T
        for name, bases, widths in zip(names, all_bases, all_widths, strict=True):
            if widths.any():
                width = np.repeat(widths, counts)
                offsets = (words[np.repeat(at, counts) + within * width] & _MASKS[width]).view(np.int64)
                values = (offsets + np.repeat(bases - (widths > 0), counts)) / chunks.scale(name)
                values[(offsets == 0) & (width > 0)] = np.nan
                at = at + widths * counts
            elif (bases == bases[0]).all():
                values = np.broadcast_to(bases[0] / chunks.scale(name), len(within))
            else:
                values = np.repeat(bases / chunks.scale(name), counts)
            if len(groups) == 1:
                table[name] = values
            else:
                if name not in table:
                    table[name] = np.full(height, np.nan)
                table[name][np.repeat(first_rows[members], counts) + within] = values
    return table


def decode_one(parsed: chunks.Parsed) -> chunks.Chunk:
    header = parsed.header
    table = columns([parsed], np.array([header.rows], np.int64)) if parsed.names else {}
    return chunks.Chunk(header.kind, header.writer, header.seq, table, header.meta)

"""Decodes many chunks at once. A long run has thousands of small ones, and NumPy is slow on small arrays."""

import collections
import functools
import itertools
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import MODES, Floats, Table, take
from tb_steptime.storage import chunks

_OPTIONAL = ("epoch", "samples")  # The required columns that may hold "not measured".
_FEW_ROWS = 128


@dataclass(frozen=True)
class Batch:
    """The rows of several chunks of one kind and name from one writer, in the order written."""

    kind: str
    writer: str
    name: str
    sequences: NDArray[np.int64]
    sizes: NDArray[np.int64]
    """The number of rows in each chunk."""
    table: Table

    def only(self, chosen: NDArray[np.bool_]) -> "Batch":
        table = take(self.table, np.repeat(chosen, self.sizes))
        return Batch(self.kind, self.writer, self.name, self.sequences[chosen], self.sizes[chosen], table)


def decode(parsed: Sequence[chunks.Parsed]) -> tuple[Batch, int]:
    """The batch, and the number of chunks that were left out as invalid."""
    first = parsed[0][0]
    sizes = np.array([header.rows for header, _ in parsed], np.int64)
    table, is_bad = columns(parsed, sizes)
    bad_rows = np.zeros(int(sizes.sum()), np.bool_)
    for name in chunks.schema_of(first.kind).required:
        column = table.setdefault(name, np.broadcast_to(np.nan, len(bad_rows)))
        if name not in _OPTIONAL and np.isnan(column.sum()):
            bad_rows |= np.isnan(column)
    if first.kind == "steps":
        bad_rows |= (table["mode"] < 0) | (table["mode"] >= len(MODES))
    if bad_rows.any():
        is_bad[np.repeat(np.arange(len(sizes)), sizes)[bad_rows]] = True
    sequences = np.array([header.seq for header, _ in parsed], np.int64)
    batch = Batch(first.kind, first.writer, str(first.meta.get("name")), sequences, sizes, table)
    return (batch.only(~is_bad) if is_bad.any() else batch), int(is_bad.sum())


def decode_one(parsed: chunks.Parsed) -> chunks.Chunk:
    header = parsed[0]
    table: Table = {}
    if header.columns:
        table, is_short = columns([parsed], np.array([header.rows], np.int64))
        if is_short[0]:
            raise chunks.DamagedChunkError(f"too short for its {header.rows} rows")
    return chunks.Chunk(header.kind, header.writer, header.seq, table, header.meta)


def columns(parsed: Sequence[chunks.Parsed], sizes: NDArray[np.int64]) -> tuple[Table, NDArray[np.bool_]]:
    """The table, and which chunks have fewer bytes than their header claims. Those chunks add no values.

    All chunks must be of one kind. Columns that its schema does not know are skipped. A column with one value
    throughout is a read-only view, which takes no memory.
    """
    # An entry is one column of one chunk.
    described = [header.columns for header, _ in parsed]
    flat: list[Any] = functools.reduce(operator.iadd, itertools.chain.from_iterable(described), [])
    names: dict[str, int] = collections.defaultdict(itertools.count().__next__)
    name_of, bases, widths = (
        np.fromiter(field, np.int64, len(flat) // 3)
        for field in (map(names.__getitem__, flat[0::3]), flat[1::3], flat[2::3])
    )
    chunk_of = np.repeat(np.arange(len(parsed)), list(map(len, described)))
    lengths, stored = widths * sizes[chunk_of], np.array([len(data) for _, data in parsed], np.int64)
    needed = np.bincount(chunk_of, lengths, len(parsed)).astype(np.int64)
    is_short = needed > stored
    ends = np.cumsum(lengths) + ((np.cumsum(stored) - stored) - (np.cumsum(needed) - needed))[chunk_of]
    first_rows, height = np.cumsum(sizes) - sizes, int(sizes.sum())
    data = b"".join([*(packed for _, packed in parsed), bytes(8 * _FEW_ROWS)])
    if is_short.any():
        name_of[is_short[chunk_of]] = -1

    def values(scale: float, entries: NDArray[np.intp], width: int) -> Floats:
        counts, entry_bases = sizes[chunk_of[entries]], bases[entries]
        if not width:
            if entry_bases.min() == entry_bases.max():
                return np.broadcast_to(entry_bases[0] / scale, int(counts.sum()))
            return np.repeat(entry_bases / scale, counts)
        offsets = _gather(data, ends[entries] - lengths[entries], counts, width)
        whole = np.repeat(entry_bases - 1, counts)
        whole += offsets.view(np.int64) if width == 8 else offsets
        result: Floats = whole / scale
        if not offsets.all():
            result[offsets == 0] = np.nan
        return result

    table: Table = {}
    schema = chunks.schema_of(parsed[0][0].kind)
    for name, index in names.items():
        if (declared := schema.find(name)) is None:  # A later release wrote it.
            continue
        entries = np.flatnonzero(name_of == index)
        kinds = np.flatnonzero(np.bincount(widths[entries])).tolist()
        if len(kinds) == 1 and np.array_equal(chunk_of[entries], np.arange(len(parsed))):
            table[name] = values(declared.scale, entries, kinds.pop())
            continue
        table[name] = np.full(height, np.nan)
        for width in kinds:
            alike = entries[widths[entries] == width]
            counts = sizes[chunk_of[alike]]
            rows = np.repeat(first_rows[chunk_of[alike]] - (np.cumsum(counts) - counts), counts)
            table[name][rows + np.arange(len(rows))] = values(declared.scale, alike, width)
    return table, is_short


def _gather(data: bytes, starts: NDArray[np.int64], counts: NDArray[np.int64], width: int) -> NDArray[Any]:
    """The integers in several ranges of ``data``, concatenated. ``data`` must end with padding for ``_FEW_ROWS``
    more."""
    most = int(counts.max())
    if most > _FEW_ROWS:
        spans = zip(starts.tolist(), (starts + counts * width).tolist(), strict=True)
        return np.frombuffer(b"".join([data[start:end] for start, end in spans]), f"<u{width}")
    windows: NDArray[Any] = np.ndarray((len(data) - most * width + 1, most), f"<u{width}", data, strides=(1, width))
    gathered: NDArray[Any] = windows[starts]
    return gathered.ravel() if counts.min() == most else gathered[np.arange(most) < counts[:, None]]

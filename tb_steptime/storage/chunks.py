"""The chunk: a table of steps or intervals as bytes, with a format version and a checksum."""

import json
import struct
from dataclasses import dataclass, field
from typing import Any

import google_crc32c
import numpy as np

from tb_steptime.model import MODES, SPAN_COLUMNS, STEP_COLUMNS, Floats, Table, height

VERSION = 1
MAX_ROWS = 1 << 16
MAX_COLUMNS = 1 << 10

_MAGIC = b"STEP"
_PREFIX = struct.Struct("<4sHI")  # Magic, version, checksum of all that follows.
_LENGTH = struct.Struct("<I")
_WIDTHS = (0, 1, 2, 4, 8)
_REQUIRED = {"steps": STEP_COLUMNS, "gap": SPAN_COLUMNS, "timer": SPAN_COLUMNS}
_OPTIONAL = ("epoch", "samples")  # The required columns that may hold "not measured".


class DamagedChunkError(ValueError):
    """The bytes are not a chunk that any version wrote."""


class NewerChunkError(ValueError):
    """The chunk comes from a later release."""

    def __init__(self, version: int) -> None:
        super().__init__(f"format version {version}")
        self.version = version


@dataclass(frozen=True)
class Chunk:
    kind: str  # "steps", "gap", "timer" or "info". Readers skip kinds that they do not know.
    writer: str
    sequence: int
    table: Table = field(default_factory=dict)
    meta: dict[str, Any] = field(default_factory=dict)


def _scale(column: str) -> float:
    """Values are stored as integers: durations in nanoseconds, the time of day in microseconds."""
    if column.endswith("seconds") or "/" in column:
        return 1e9
    return 1e6 if column == "start" else 1.0


def _encode_column(name: str, values: Floats) -> tuple[list[Any], bytes]:
    """Offsets from the smallest value, plus one, in the fewest bytes. Zero is "not measured"."""
    scaled = np.rint(values * _scale(name))
    missing = np.isnan(scaled)
    base, top = int(np.fmin.reduce(scaled)), int(np.fmax.reduce(scaled))
    if base == top and not missing.any():
        return [name, base, 0], b""
    width = next(width for width in _WIDTHS if top - base + 1 < 256**width)
    scaled[missing] = base
    offsets = scaled.astype(np.int64) - (base - 1)
    offsets[missing] = 0
    return [name, base, width], offsets.astype(f"<u{width}").tobytes()


def encode(chunk: Chunk) -> bytes:
    columns = [_encode_column(name, values) for name, values in chunk.table.items() if not np.isnan(values).all()]
    fields = {
        "kind": chunk.kind,
        "writer": chunk.writer,
        "seq": chunk.sequence,
        "rows": height(chunk.table),
        "columns": [description for description, _ in columns],
        "meta": chunk.meta,
    }
    header = json.dumps(fields, separators=(",", ":"), allow_nan=False).encode()
    body = b"".join([_LENGTH.pack(len(header)), header, *(data for _, data in columns)])
    return _PREFIX.pack(_MAGIC, VERSION, google_crc32c.value(body)) + body


def decode(data: bytes) -> Chunk:
    if len(data) < _PREFIX.size or not data.startswith(_MAGIC):
        raise DamagedChunkError("not a chunk")
    _, version, checksum = _PREFIX.unpack_from(data)
    if version > VERSION:
        raise NewerChunkError(version)
    body = data[_PREFIX.size :]
    if version < 1 or google_crc32c.value(body) != checksum:
        raise DamagedChunkError("wrong checksum")
    try:
        return _decode_body(body)
    except (ArithmeticError, LookupError, RecursionError, TypeError, ValueError, struct.error) as error:
        raise DamagedChunkError(str(error)) from error


def _decode_body(body: bytes) -> Chunk:
    at = _LENGTH.size + _LENGTH.unpack_from(body)[0]
    header = json.loads(body[_LENGTH.size : at])
    rows, columns = header["rows"], header["columns"]
    if not 0 <= rows <= MAX_ROWS or len(columns) > MAX_COLUMNS:
        raise ValueError(f"claims {rows} rows of {len(columns)} columns")
    table: Table = {}
    for name, base, width in columns:
        if width not in _WIDTHS or not isinstance(name, str):
            raise ValueError(f"bad column {name!r}")
        if width == 0:
            table[name] = np.full(rows, int(base) / _scale(name))
            continue
        offsets = np.frombuffer(body, f"<u{width}", rows, at).astype(np.int64)
        at += rows * width
        table[name] = np.where(offsets == 0, np.nan, (offsets + (int(base) - 1)) / _scale(name))
    chunk = Chunk(str(header["kind"]), str(header["writer"]), int(header["seq"]), table, dict(header["meta"]))
    for name in _REQUIRED.get(chunk.kind, ()):
        column = table.setdefault(name, np.full(rows, np.nan))
        if name not in _OPTIONAL and np.isnan(column).any():
            raise ValueError(f"no {name}")
    if chunk.kind == "steps" and ((table["mode"] < 0) | (table["mode"] >= len(MODES))).any():
        raise ValueError("unknown mode")
    return chunk

"""Chunks and scalars as TensorBoard events."""

import time
from collections.abc import Iterable

from google.protobuf.message import DecodeError
from tensorboard.compat.proto import event_pb2, summary_pb2, types_pb2

from tb_steptime.storage import chunks, records

PLUGIN_NAME = "steptime"
_CHUNK_TAG = "steptime/chunks"
CHUNK_TAG_BYTES = _CHUNK_TAG.encode()
"""A record without these bytes holds no chunk."""
_METADATA = summary_pb2.SummaryMetadata(
    plugin_data=summary_pb2.SummaryMetadata.PluginData(plugin_name=PLUGIN_NAME),
    data_class=summary_pb2.DATA_CLASS_TENSOR,
)
_TAIL: bytes = summary_pb2.Summary.Value(metadata=_METADATA).SerializeToString()


def version_record() -> bytes:
    """What every event file starts with."""
    return _record(event_pb2.Event(wall_time=time.time(), file_version="brain.Event:2"))


def chunk_record(chunk: chunks.Chunk) -> bytes:
    # The event's step is the chunk's number. A step that went backwards would make TensorBoard purge data.
    event = event_pb2.Event(wall_time=time.time(), step=chunk.sequence)
    value = event.summary.value.add(tag=_CHUNK_TAG)
    value.metadata.CopyFrom(_METADATA)
    value.tensor.dtype = types_pb2.DT_STRING
    value.tensor.string_val.append(chunks.encode(chunk))
    return _record(event)


def scalar_record(step: int, wall_time: float, values: Iterable[tuple[str, float]]) -> bytes:
    event = event_pb2.Event(wall_time=wall_time, step=step)
    add = event.summary.value.add
    for tag, value in values:
        add(tag=tag, simple_value=value)  # float32: TensorBoard's Rust loader drops float64 scalars.
    return _record(event)


def chunks_in(record: bytes) -> list[chunks.Parsed]:
    """The chunks in one record's data. Raises what ``chunks.parse`` raises."""
    # Fast path for events that chunk_record wrote: searching the bytes takes a third of the time of protobuf.
    if record.endswith(_TAIL) and (start := record.find(b"STEP", record.find(CHUNK_TAG_BYTES))) > 0:
        try:
            return [chunks.parse(record[start : -len(_TAIL)])]
        except (chunks.DamagedChunkError, chunks.NewerChunkError):
            pass
    try:
        event = event_pb2.Event.FromString(record)
    except DecodeError as error:
        raise chunks.DamagedChunkError(str(error)) from error
    return [
        chunks.parse(data)
        for value in event.summary.value
        if value.tag == _CHUNK_TAG
        for data in value.tensor.string_val
    ]


def _record(event: event_pb2.Event) -> bytes:
    return records.frame(event.SerializeToString())

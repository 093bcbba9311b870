"""The parts of XLA's XSpace and HLO protocol buffers that are read here.

The classes are built at run time. Generated code would pin the version of protobuf, and TensorFlow's
own would need TensorFlow. Text is declared as bytes, since profilers do not always write UTF-8.
"""

import functools
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

# Each field is "name:number:type". A type that starts with * repeats.
_MESSAGES = {
    "XSpace": "planes:1:*XPlane",
    "XPlane": "name:2:bytes lines:3:*XLine event_metadata:4:*EventEntry stat_metadata:5:*StatEntry stats:6:*XStat",
    "XLine": "id:1:int64 name:2:bytes timestamp_ns:3:int64 events:4:*XEvent",
    "XEvent": "metadata_id:1:int64 offset_ps:2:int64 duration_ps:3:int64 stats:4:*XStat",
    "XStat": "metadata_id:1:int64 uint64_value:3:uint64 int64_value:4:int64 str_value:5:bytes "
    "bytes_value:6:bytes ref_value:7:uint64",
    "EventEntry": "key:1:int64 value:2:XEventMetadata",
    "XEventMetadata": "name:2:bytes display_name:4:bytes stats:5:*XStat",
    "StatEntry": "key:1:int64 value:2:XStatMetadata",
    "XStatMetadata": "name:2:bytes",
    "HloProto": "hlo_module:1:HloModule",
    "HloModule": "name:1:bytes computations:3:*HloComputation entry_computation_id:6:int64",
    "HloComputation": "instructions:2:*HloInstruction id:5:int64",
    "HloInstruction": "name:1:bytes opcode:2:bytes metadata:7:OpMetadata id:35:int64 operand_ids:36:*int64 "
    "called_computation_ids:38:*int64",
    "OpMetadata": "op_name:2:bytes",
}


@functools.cache
def _pool() -> Any:
    kinds = descriptor_pb2.FieldDescriptorProto
    file = descriptor_pb2.FileDescriptorProto(name="steptime_traces.proto", package="steptime", syntax="proto3")
    for message_name, fields in _MESSAGES.items():
        described = file.message_type.add(name=message_name)
        for name, number, kind in (field.split(":") for field in fields.split()):
            label = kinds.LABEL_REPEATED if kind.startswith("*") else kinds.LABEL_OPTIONAL
            field = described.field.add(name=name, number=int(number), label=label)
            if (kind := kind.lstrip("*")) in _MESSAGES:
                field.type, field.type_name = kinds.TYPE_MESSAGE, f".steptime.{kind}"
            else:
                field.type = getattr(kinds, f"TYPE_{kind.upper()}")
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return pool


@functools.cache
def message(name: str) -> Any:
    return message_factory.GetMessageClass(_pool().FindMessageTypeByName(f"steptime.{name}"))

"""Reads the ``RunMetadata`` of a TensorFlow 1 ``Session.run``, given directly or stored in an event file."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from google.protobuf.message import DecodeError
from tensorboard.compat.proto import config_pb2, event_pb2

from tb_steptime.importers import graph
from tb_steptime.importers.errors import TraceError
from tb_steptime.importers.events import Builder
from tb_steptime.importers.trace import Trace, Windows
from tb_steptime.storage import records

MAX_BYTES = 4 << 30


def looks_like_event_file(head: bytes) -> bool:
    return b"brain.Event:" in head[:64]


def in_event_file(data: bytes) -> Iterator[tuple[int, Any]]:
    """Each step and its metadata, as ``FileWriter.add_run_metadata`` stored them."""
    for _, _, record in records.scan(data):
        with contextlib.suppress(DecodeError):
            event = event_pb2.Event.FromString(record)
            if event.HasField("tagged_run_metadata"):
                tagged = event.tagged_run_metadata
                # The step is optional there, and most people put it in the tag.
                said = re.search(r"(\d{1,15})\D*$", tagged.tag)
                step = event.step or (int(said[1]) if said else 0)
                yield max(step, 0), config_pb2.RunMetadata.FromString(tagged.run_metadata)


def analyse(metadata: Any, step: int) -> Trace:
    builder = Builder()
    for device in metadata.step_stats.dev_stats:
        nodes = device.node_stats
        # On a GPU's streams the name is "scope:Type", perhaps with the kernel after it.
        scopes, kinds = zip(*map(_name_and_type, nodes), strict=True) if nodes else ((), ())
        builder.add(
            [node.all_start_micros for node in nodes],
            [node.all_end_rel_micros for node in nodes],
            builder.threads.all((f"{device.device} Compute", str(node.thread_id)) for node in nodes),
            name=kinds,
            scope=scopes,
            category=["Op"] * len(nodes),
        )
    try:
        events = builder.build(lambda key: key)
    except TraceError:
        raise TraceError("it has no step stats; run with RunOptions(trace_level=RunOptions.FULL_TRACE)") from None
    return graph.analyse(events, Windows(events.start[:1].copy(), events.end.max(keepdims=True) + 1, np.array([step])))


def _name_and_type(node: Any) -> tuple[str, str]:
    name, _, kind = node.node_name.partition(":")
    labelled = re.search(r" = (\w+)\(", node.timeline_label)
    return name, labelled[1] if labelled else re.split("[#@]", kind)[0] or name

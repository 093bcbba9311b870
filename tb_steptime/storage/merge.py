"""Joins the files of one run into one table, where a later writer supersedes the steps that it repeats."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import (
    MODES,
    SPAN_COLUMNS,
    STEP_COLUMNS,
    Flag,
    LoaderTimes,
    Note,
    Profile,
    RunData,
    Table,
    concat,
    flagged,
    height,
    take,
)
from tb_steptime.storage import chunks, estimates, profiles, run_dirs
from tb_steptime.storage.file_reader import FileReader


@dataclass
class _Writer:
    """All that one writer stored. Chunks are keyed by number, so a copied file adds nothing."""

    order: tuple[int, str]
    by_sequence: dict[int, chunks.Chunk] = field(default_factory=dict)
    superseded_time: tuple[float, float] = (np.inf, -np.inf)
    superseded_steps: set[tuple[float, float, float]] = field(default_factory=set)
    """The mode, rank and number of those that a profile may belong to."""

    def of_kind(self, kind: str) -> list[chunks.Chunk]:
        return [chunk for _, chunk in sorted(self.by_sequence.items()) if chunk.kind == kind]

    def info(self, key: str, kind: type) -> Any:
        stored = self.of_kind("info")
        value = stored[-1].meta.get(key) if stored else None
        return value if isinstance(value, kind) else kind()


def merge(name: str, files: Sequence[FileReader]) -> RunData:
    by_id: dict[str, _Writer] = {}
    for file in files:
        number = run_dirs.writer_number(file.path)
        for chunk in file.chunks:
            by_id.setdefault(chunk.writer, _Writer((number, chunk.writer))).by_sequence[chunk.sequence] = chunk
    writers = sorted(by_id.values(), key=lambda writer: writer.order)
    steps, notes = _merge_steps(writers)
    notes += _loss_notes(files, writers)
    caveats = {str(text): None for writer in writers for text in writer.info("caveats", dict).values()}
    notes += [Note("caveat", text) for text in caveats]
    gaps, timers = _spans(writers, "gap"), _spans(writers, "timer")
    traced = _profiles(writers, notes)
    estimates.split_compute(steps, traced)
    return RunData(name, steps, gaps, timers, _setting(writers), _loaders(writers), traced, tuple(notes))


def _profiles(writers: Sequence[_Writer], notes: list[Note]) -> tuple[Profile, ...]:
    """A profile gives way together with its steps."""
    kept: list[Profile] = []
    for writer in writers:
        for chunk in writer.of_kind(profiles.KIND):
            try:
                profile = profiles.from_chunk(chunk)
            except chunks.DamagedChunkError:
                notes.append(Note("damaged", "Skipped the damaged ops of a trace."))
                continue
            key = (MODES.index(profile.mode), profile.rank)
            if not {(*key, profile.first), (*key, profile.last)} <= writer.superseded_steps:
                kept.append(profile)
    notes += [
        Note("trace", text) for text in {f"Trace: {text}": None for own in kept for text in own.remarks if own.digest}
    ]
    return tuple(kept)


def _setting(writers: Sequence[_Writer]) -> dict[str, Any]:
    """That of the last writer of the lowest rank that has steps."""
    described = [writer for writer in reversed(writers) if writer.info("setting", dict)]
    best = min(described, key=lambda writer: (not writer.of_kind("steps"), writer.info("rank", int)), default=None)
    return {} if best is None else best.info("setting", dict)


def _loaders(writers: Sequence[_Writer]) -> dict[str, LoaderTimes]:
    found = {}
    for writer in writers:
        for mode, own in writer.info("loaders", dict).items():
            with contextlib.suppress(KeyError, TypeError, ValueError):
                found[mode] = LoaderTimes(
                    float(own["first"]), float(own["mean"]), float(own["p95"]), int(own["batches"])
                )
    return found


def _merge_steps(writers: Sequence[_Writer]) -> tuple[Table, list[Note]]:
    tables = [[chunk.table for chunk in writer.of_kind("steps")] for writer in writers]
    steps = concat([table for own in tables for table in own], STEP_COLUMNS)
    owner = np.repeat(np.arange(len(writers)), [sum(map(height, own)) for own in tables])
    order = np.lexsort((steps["step"], steps["rank"], steps["mode"]))  # Stable: the last row is the latest.
    repeated = np.logical_and.reduce([np.diff(steps[key][order]) == 0 for key in ("mode", "rank", "step")])
    old, new = order[:-1][repeated], order[1:][repeated]
    same_writer = owner[old] == owner[new]
    notes = []
    if count := int((~same_writer).sum()):
        notes.append(
            Note(
                "superseded",
                f"A later writer in this directory repeated {_counted(count, 'step')}. "
                "The latest values are shown; the earlier ones are still in the files.",
            )
        )
        _find_superseded_times(writers, steps, owner, old[~same_writer])
    if count := int((same_writer & ~flagged(steps, Flag.AMENDS)[new]).sum()):
        message = f"A step number was logged again {_counted(count, 'time')}. The latest values are shown."
        notes.append(Note("repeated", message))
    kept = np.delete(order, np.flatnonzero(repeated))
    return take(steps, kept), notes


def _find_superseded_times(
    writers: Sequence[_Writer], steps: Table, owner: NDArray[Any], superseded: NDArray[Any]
) -> None:
    """A writer's gaps and timers give way together with the steps around them."""
    for index in np.unique(owner[superseded]):
        starts = steps["start"][owner == index]
        lost = superseded[owner[superseded] == index]
        first, last = steps["start"][lost].min(), steps["start"][lost].max()
        traced = lost[flagged(steps, Flag.TRACED | Flag.PROFILED)[lost]]
        writers[index].superseded_steps = set(
            zip(*(steps[key][traced] for key in ("mode", "rank", "step")), strict=True)
        )
        following = starts[starts > last]
        writers[index].superseded_time = (
            -np.inf if first <= starts.min() else first,
            following.min() if len(following) else np.inf,
        )


def _spans(writers: Sequence[_Writer], kind: str) -> dict[str, Table]:
    by_name: dict[str, list[Table]] = {}
    for writer in writers:
        since, until = writer.superseded_time
        for chunk in writer.of_kind(kind):
            kept = (chunk.table["start"] < since) | (chunk.table["start"] >= until)
            if kept.any():
                by_name.setdefault(str(chunk.meta.get("name")), []).append(take(chunk.table, kept))
    return {name: concat(tables, SPAN_COLUMNS) for name, tables in by_name.items()}


def _loss_notes(files: Sequence[FileReader], writers: Sequence[_Writer]) -> list[Note]:
    notes = [note for file in files for note in _file_notes(file)]
    for kind, noun in (("steps", "step"), ("timer", "timer interval"), ("gap", "gap")):
        counts = [writer.info("dropped", dict).get(kind) for writer in writers]
        if count := sum(count for count in counts if isinstance(count, int)):
            notes.append(Note("dropped", f"The writer could not store {_counted(count, noun)}."))
    missing = sum(max(writer.by_sequence) + 1 - len(writer.by_sequence) for writer in writers)
    if missing > 0 and not notes:
        message = f"{_counted(missing, 'record')} of this run cannot be found. A file was removed or cut."
        notes.append(Note("missing", message))
    return notes


def _file_notes(file: FileReader) -> Iterator[Note]:
    name = "/".join(file.path.split(os.sep)[-2:])
    if file.error:
        yield Note("unreadable", f"Cannot read {name}: {file.error}.")
    if file.damaged:
        yield Note("damaged", f"Skipped damaged data in {_counted(file.damaged, 'place')} of {name}.")
    if file.has_bad_end:
        yield Note("damaged", f"Skipped a torn or damaged record at the end of {name}.")
    if file.newer_version:
        yield Note(
            "newer_format",
            f"{name} has format version {file.newer_version}, and this release reads up to "
            f"{chunks.VERSION}. Upgrade tb-steptime to read it.",
        )


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"

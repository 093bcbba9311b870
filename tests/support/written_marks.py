"""Marks written out as text, for testing the assembler's rules as data."""

import numpy as np

from tb_steptime.model import MODES, Flag, concat, height
from tb_steptime.recording import marks
from tb_steptime.recording.assembly.assembler import Assembler
from tb_steptime.recording.assembly.timed_marks import Intake
from tb_steptime.recording.marks import Kind


def written(text):
    """The buffer that a stream would hold. In "ENTER a, 2, LEAVE a, NUMBER train=7", 2 is the seconds that pass."""
    buffer, now = [marks.START, 0.0], 0.0
    for item in filter(None, map(str.strip, text.split(","))):
        if item[0].isdigit():
            now += float(item)
            continue
        what, _, amount = item.partition("=")
        kind, _, name = what.partition(" ")
        buffer += marks.code(Kind[kind], name), now if Kind[kind].has_time else float(amount or 0)
    return buffer


def assemble(buffer, *, device_times=None, offset=float("nan"), inference=None, sizes=()):
    """The steps as stored, and the spans. The marks arrive in batches of these `sizes`, and then all the rest."""
    device_times = {number: (time, offset) for number, time in device_times or ()}
    intake, assembler, tables, spans = Intake(list(buffer), device_times), Assembler(), [], []
    for size in (*sizes, len(buffer)):
        if len((taken := intake.take(size)).codes):
            steps, new_spans = assembler.feed(taken if inference is None else inference.feed(taken))
            tables.append(steps)
            spans += new_spans
    return concat([table for table in tables if height(table)]), spans


def steps_of(text, **options):
    """Each step as a dict of its host phases, `other` included, and of what else it has."""
    return rows(assemble(written(text), **options)[0])


def rows(table, clock="host"):
    result = {}
    for index in range(height(table)):
        row = {name: column[index] for name, column in table.items() if not np.isnan(column[index])}
        phases = {name.partition("/")[2]: value for name, value in row.items() if name.startswith(f"{clock}/")}
        if (total := phases.pop("total", None)) is not None and (other := total - sum(phases.values())):
            phases["other"] = other
        flags = Flag(int(row["flags"])) & ~Flag.AMENDS
        rest = {name: value for name, value in row.items() if name in ("epoch", "samples") or name.startswith("count:")}
        result[MODES[int(row["mode"])], int(row["step"])] = phases | rest | ({"flags": flags} if flags else {})
    return result


def phases_of(text):
    """The phases of one training step with these marks."""
    step = steps_of(f"OPEN train, NUMBER train, {text}, CLOSE")["train", 0]
    return {name: seconds for name, seconds in step.items() if seconds and name != "flags"}


def gaps_of(text):
    gaps = {}
    for span in assemble(written(text))[1]:
        gaps[span.name] = gaps.get(span.name, 0) + span.seconds
    return {name: seconds for name, seconds in gaps.items() if seconds}

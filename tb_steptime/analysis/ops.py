"""The ops and kernels of a run's traced steps."""

from dataclasses import dataclass

from tb_steptime.model import Op, Profile, RunData, phase_order


@dataclass(frozen=True)
class OpTable:
    steps: int
    """The traced steps, of all ranks, that the rows are summed over."""
    phases: list[str]
    rows: list[Op]
    """The longest first."""


def seconds(op: Op) -> float:
    return max(op.self_seconds or 0.0, op.device_seconds or 0.0)


def op_table(run: RunData, mode: str, step: int | None = None) -> OpTable | None:
    """With a ``step``, only from the traces that have it."""
    profiles = [
        profile
        for profile in run.profiles
        if profile.mode == mode and (step is None or profile.first <= step <= profile.last)
    ]
    rows = sorted(_summed(profiles), key=seconds, reverse=True)
    if not rows:
        return None
    names = {op.phase for op in rows}
    phases = phase_order(names - {"other"})
    if "other" in names:
        phases.append("other")
    return OpTable(sum(profile.steps for profile in profiles), phases, rows)


def _summed(profiles: list[Profile]) -> list[Op]:
    def plus(a: float | None, b: float | None) -> float | None:
        return b if a is None else a if b is None else a + b

    sums: dict[tuple[str, ...], Op] = {}
    for op in (op for profile in profiles for op in profile.ops):
        key = (op.phase, op.kind, op.name, op.module)
        if known := sums.get(key):
            times = plus(known.self_seconds, op.self_seconds), plus(known.device_seconds, op.device_seconds)
            op = Op(*key, known.count + op.count, *times)
        sums[key] = op
    return list(sums.values())

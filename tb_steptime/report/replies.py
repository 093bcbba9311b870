"""What the tab and the HTML report show, as typed values. The front end's ``api.ts`` is generated from these types."""

import dataclasses
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tb_steptime.analysis import one_step, ranks, summary, wall_time
from tb_steptime.analysis.causes import PhaseCauses, causes
from tb_steptime.analysis.chart_annotations import Annotation, chart_annotations
from tb_steptime.analysis.distribution import Distribution, distribution
from tb_steptime.analysis.findings import Diagnosis, diagnose, doubts
from tb_steptime.analysis.flops import Flops, flops_of
from tb_steptime.analysis.formatting import rounded
from tb_steptime.analysis.ledger import ledger
from tb_steptime.analysis.ledger.entries import Entry
from tb_steptime.analysis.selection import Selection, modes_of, select
from tb_steptime.analysis.series import Series, series
from tb_steptime.analysis.state import State, state_of
from tb_steptime.analysis.suggestions import Suggestion, suggestions
from tb_steptime.analysis.utilisation import Curves, memory, utilisation
from tb_steptime.analysis.wall_time import Epoch, WallTimePart
from tb_steptime.model import MODES, Note, RunData, height, phase_names, phase_order

_MAX_EPOCHS = 1000


@dataclass(frozen=True)
class View:
    """Which steps, and how they are read."""

    mode: str = "train"
    clock: str | None = None
    warmup: int | None = None
    rank: int | None = None
    first: int | None = None
    last: int | None = None

    def of(self, run: RunData) -> Selection:
        return select(run, self.mode, self.clock, self.first, self.last, rank=self.rank, warmup=self.warmup)

    @property
    def whole(self) -> "View":
        return dataclasses.replace(self, first=None, last=None)

    def at(self, step: int) -> "View":
        return dataclasses.replace(self, first=step, last=step)


def to_json(reply: Any, **options: Any) -> str:
    options = options or {"separators": (",", ":")}
    return json.dumps(reply, default=vars, allow_nan=False, **options)


@dataclass(frozen=True)
class RunFacts:
    modes: list[str]
    phases: list[str]
    """The phases of all modes and steps, including the steps that the summary leaves out."""
    has_device_clock: bool
    rank_count: int
    has_ops: bool
    is_earlier: bool
    began: float
    """The Unix time of its first step, or 0."""


@dataclass(frozen=True)
class Overview(RunFacts):
    notes: list[Note]
    summary: summary.Summary | None
    diagnosis: Diagnosis
    ledger: list[Entry]
    goodput: float | None
    suggestions: list[Suggestion]
    flops: Flops | None
    doubt_about_ranks: str | None


def overview(run: RunData, view: View) -> Overview:
    books = ledger(run, selection := view.of(run))
    return Overview(
        modes_of(run),
        [*phase_order({name for steps in run.ranks.values() for name in phase_names(steps)}), "other"],
        run.has_device_clock,
        len({*run.ranks, *ranks.states(run)}),
        bool(run.profiles),
        run.is_earlier,
        began(run),
        summary.notes(run),
        summary.summarize(selection),
        diagnose(run, selection),
        books.entries if books else [],
        books.goodput if books else None,
        list(suggestions(run, books)),
        flops_of(run, selection),
        doubts.about_ranks(run, books),
    )


def began(run: RunData) -> float:
    return min((float(steps["start"][0]) for steps in run.ranks.values() if height(steps)), default=0.0)


@dataclass(frozen=True)
class Brief:
    mode: str
    clock: str
    steps: int
    mean: float
    phases: list[tuple[str, float]]
    """Each phase's seconds in a mean step."""
    samples_per_second: float | None
    rates: list[tuple[str, float]]
    """Each count's rate, per second."""
    sources: list[str]


@dataclass(frozen=True)
class TopFinding:
    title: str
    gain: float | None


@dataclass(frozen=True)
class ListedRun(RunFacts):
    name: str
    status: str
    top: TopFinding | None
    notes: int
    state: str
    last_step_age: int | None
    summary: Brief | None


def listed(name: str, run: RunData, whole: Overview) -> ListedRun:
    """A run's entry in the run list: a short form of its overview, plus its current state."""
    full, state, brief = whole.summary, state_of(run), None
    if full is not None:
        brief = Brief(
            full.mode,
            full.clock,
            full.steps + run.backlog.steps[MODES.index(full.mode)],
            rounded(full.total.mean),
            [(phase.name, rounded(phase.per_step)) for phase in full.phases],
            full.samples_per_second and rounded(full.samples_per_second),
            [(count.name, rounded(count.per_second)) for count in full.counts if count.per_second is not None],
            list(full.sources),
        )
    tops = (TopFinding(each.title, each.gain and rounded(each.gain)) for each in whole.diagnosis.findings)
    return ListedRun(
        **{field.name: getattr(whole, field.name) for field in dataclasses.fields(RunFacts)},
        name=name,
        status=whole.diagnosis.status,
        top=next(tops, None),
        notes=len(whole.notes),
        state=state.state,
        last_step_age=None if state.last_step_age is None else round(state.last_step_age),
        summary=brief,
    )


@dataclass(frozen=True)
class RunList:
    logdir: str
    problems: list[str]
    runs: list[ListedRun]
    folders: list[str]
    """The folders that hold repeats, and so can be a side of a comparison. Each ends in a slash."""
    pending: int
    """How many runs are not listed yet, because the request's time ran out."""


@dataclass(frozen=True)
class TimerStats:
    name: str
    stats: summary.Stats


@dataclass(frozen=True)
class WholeRun:
    timers: list[TimerStats]
    wall_time: list[WallTimePart]
    epochs: list[Epoch]
    epoch_count: int
    memory: Curves | None
    utilisation: Curves | None
    setting: Mapping[str, Any]
    traced_modes: list[str]


def whole_run(run: RunData, rank: int | None = None) -> WholeRun:
    epochs = wall_time.epochs(run)
    return WholeRun(
        [TimerStats(name, stats) for name, stats in summary.timer_stats(run).items()],
        wall_time.parts(run) if run.gaps else [],
        epochs[-_MAX_EPOCHS:],
        len(epochs),
        memory(run, rank),
        utilisation(run, rank),
        run.setting,
        [mode for mode in MODES if any(profile.mode == mode and profile.ops for profile in run.profiles)],
    )


@dataclass(frozen=True)
class RunDetail(WholeRun, State, Overview):
    name: str
    backlog: int
    """How many of a long live run's latest steps the figures do not include yet."""


@dataclass(frozen=True)
class StepRange:
    first: int
    last: int


def _range_of(selection: Selection) -> StepRange | None:
    numbers = selection.steps["step"]
    return StepRange(int(numbers[0]), int(numbers[-1])) if len(numbers) else None


@dataclass(frozen=True)
class Chart:
    series: Series
    marks: list[Annotation]
    clock: str
    extent: StepRange | None
    """The mode's first and last step, whatever the zoom."""


def chart(run: RunData, view: View) -> Chart:
    selection = view.of(run)
    origin = float(run.ranks[selection.ranks[0]]["start"].min()) if selection.ranks else 0.0
    marks = chart_annotations(run, selection)
    return Chart(series(selection, origin=origin), marks, selection.clock, _range_of(view.whole.of(run)))


@dataclass(frozen=True)
class Tables:
    summary: summary.Summary | None
    distribution: Distribution | None
    slowest: list[one_step.SlowStep]
    range: StepRange | None
    """The first and last step that exist in the range that was asked for."""


def tables(run: RunData, view: View) -> Tables:
    selection = view.of(run)
    spread, slowest = distribution(selection.steady()), one_step.slowest(run, selection)
    return Tables(summary.summarize(selection), spread, slowest, _range_of(selection))


@dataclass(frozen=True)
class Causes:
    steps: int
    note: str
    phases: list[PhaseCauses]
    range: StepRange | None


def lines_of_code(run: RunData, view: View) -> Causes:
    """The lines and the flame graph of each phase, for the same steps as the summary in ``tables``."""
    selection = view.of(run)
    found = causes(run, steady := selection.steady())
    return Causes(height(steady.steps), found.note, found.phases, _range_of(selection))

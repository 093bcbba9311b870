"""The lines of code behind a run's large phases, as text."""

from collections.abc import Iterator
from typing import Any

from tb_steptime.analysis import causes
from tb_steptime.analysis.causes.grouping import FEWEST_SAMPLES, phrase
from tb_steptime.analysis.ledger import ledger
from tb_steptime.analysis.selection import Selection, modes_of, select
from tb_steptime.model import AFTER_TRAINING, START_UP, RunData, counted

_LARGE_SHARE = 0.05
"""A phase or line is listed from this share of the run, not counting one-off costs."""
_NOTABLE_SHARE = 0.05
"""A line or a kind of work is listed from this share of its phase."""
_TOP_LINES = 4
_MODELS_OWN = ("forward", "backward", "optimizer", "compute", "compile", "communication")
_ONE_OFF = (START_UP, AFTER_TRAINING)


def large_phases(run: RunData, selection: Selection) -> Iterator[tuple[str, list[tuple[float, str]]]]:
    """A heading for each large phase and gap, with its top lines and their shares of it."""
    phases = causes.causes(run, selection).phases
    total = _recurring_seconds(run)
    for phase in (phase for phase in phases if phase.seconds >= _LARGE_SHARE * total):
        samples = counted(phase.samples, "sample")
        if not phase.is_enough:
            yield f"{phase.name}: {samples}, too few to tell", []
            continue
        facts = [f"{part.name} {part.share:.0%}" for part in phase.parts if part.share >= _NOTABLE_SHARE]
        heading = f"{phase.name} ({samples})" + (f": {', '.join(facts)}" if facts else "")
        if phase.waiting is not None:
            heading += (
                f". Loading computes for {1 - phase.waiting:.0%} of its time and is blocked for {phase.waiting:.0%}"
            )
        top = [line for line in phase.lines[:_TOP_LINES] if line.share >= _NOTABLE_SHARE and line.samples > 1]
        yield (
            heading if top else f"{heading}. No line stands out.",
            [
                (line.share, phrase(line.function, line.file, line.line, line.call, line.callback, line.in_worker))
                for line in top
            ],
        )


def top_lines(run: RunData, selection: Selection, said: str) -> list[str]:
    """The costliest lines outside the model's own work that the text ``said`` has not named yet."""
    total, found = _recurring_seconds(run), []
    for name, _, seconds, gathered in causes.sampled_phases(run, selection):
        for cause in () if name in (*_MODELS_OWN, *_ONE_OFF) else causes.named(run, gathered.stacks):
            if cause.samples >= FEWEST_SAMPLES and cause.share * seconds >= _LARGE_SHARE * total > 0:
                found.append((cause.share * seconds / total, name, cause.text))
    top = sorted(found, reverse=True)[:3]
    return [f"{share:.0%} of the run, in {name}: {text}" for share, name, text in top if text not in said]


def as_json(run: RunData, selection: Selection) -> list[dict[str, Any]]:
    phases = causes.causes(run, selection).phases
    return [{"phase": phase.name, **vars(line)} for phase in phases for line in phase.lines]


def _recurring_seconds(run: RunData) -> float:
    """What the findings' shares are shares of."""
    books = ledger(run, select(run, modes_of(run)[0])) if run.ranks else None
    return 0.0 if books is None else books.recurring

"""The ``steptime`` command. Exit status: 0 done, 2 bad input."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from tb_steptime import __version__
from tb_steptime.model import CLOCKS, Run, RunData, has_device_clock, height
from tb_steptime.report import csv_export
from tb_steptime.report.progress import ProgressLine
from tb_steptime.report.text import printable
from tb_steptime.storage import reader

_IMPORT = "Turn traces of PyTorch, TensorFlow 1 or 2, or JAX into a run. The format is told by the content."


class InputError(Exception):
    """Something that the user can fix. It is shown without a traceback."""


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        arguments.command(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # As in `steptime export logs | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        print(f"steptime: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="steptime", description="See where each training step's time goes.")
    parser.add_argument("--version", action="version", version=f"tb-steptime {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, command, purpose in (
        ("report", _report, "print each run's breakdown"),
        ("export", _export, "write every step as CSV to stdout, in seconds"),
    ):
        sub = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        sub.add_argument("logdir", metavar="LOGDIR", help="a run, or a directory with runs below it")
        sub.add_argument("--clock", choices=CLOCKS, help="default: the device clock, where a step has one")
        sub.set_defaults(command=command)
    sub = commands.add_parser("import", help="turn profiler traces into a run", description=_IMPORT)
    sub.add_argument("traces", metavar="TRACE", nargs="+", help="a file or a folder; gzipped or not")
    sub.add_argument("--logdir", metavar="DIR", required=True, help="the directory of the run")
    sub.set_defaults(command=_import)
    return parser


def _load(arguments: argparse.Namespace) -> list[RunData]:
    try:
        runs = list(reader.load(arguments.logdir).values())
    except ValueError as error:
        raise InputError(error) from error
    if not any(height(run.steps) or run.timers for run in runs) and any(run.notes for run in runs):
        why = " ".join(note.message for run in runs for note in run.notes)
        raise InputError(f"nothing in {arguments.logdir} could be read. {why}")
    if arguments.clock == "device":
        lacking = [run for run in runs if not has_device_clock(run.steps)]
        if len(lacking) == len(runs):
            raise InputError(f"no run in {arguments.logdir} has a device clock; use --clock host")
        for run in lacking:
            _remark(run, "It has no device clock, and is left out.")
            runs.remove(run)
    return runs


def _export(arguments: argparse.Namespace) -> None:
    runs = _load(arguments)
    for run in runs:
        for note in run.notes:
            _remark(run, note.message)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    csv_export.write_csv([Run(run) for run in runs], arguments.clock, sys.stdout)


def _report(arguments: argparse.Namespace) -> None:
    from rich.console import Console

    from tb_steptime.report import terminal

    runs = _load(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    console = Console(highlight=False, width=None if sys.stdout.isatty() else 120)
    for index, run in enumerate(runs):
        if index:
            console.line(2)
        terminal.print_run(console, run, arguments.logdir if run.name == "." else run.name, arguments.clock)


def _import(arguments: argparse.Namespace) -> None:
    from tb_steptime.importing import import_all

    with ProgressLine(sys.stderr) as progress:
        try:
            run = import_all(
                arguments.traces, arguments.logdir, lambda text: progress.say(f"steptime: {text}"), progress
            )
        except ValueError as error:
            raise InputError(error) from error
    ranks = len(set(run.steps["rank"].tolist()))
    count = f"{height(run.steps):,} step{'s' * (height(run.steps) != 1)}{f' of {ranks} ranks' * (ranks > 1)}"
    print(printable(f"{arguments.logdir} has {count}. See them in TensorBoard, or with steptime report."))


def _remark(run: RunData, message: str) -> None:
    print(printable(f"steptime: run {run.name}: {message}"), file=sys.stderr)

"""Finds the runs in a log directory and reads them."""

import os
import warnings

from tb_steptime.model import Run, RunData
from tb_steptime.storage import run_dirs
from tb_steptime.storage.file_reader import FileReader
from tb_steptime.storage.merge import merge

_LOSSES = frozenset({"damaged", "dropped", "missing", "newer_format", "unreadable"})


class LogReader:
    """Follows a log directory. A run that has not changed stays the same object."""

    def __init__(self, root: str) -> None:
        self._root = root
        self._files: dict[str, list[FileReader]] = {}
        self._runs: dict[str, RunData] = {}

    def refresh(self) -> dict[str, RunData]:
        known = {file.path: file for files in self._files.values() for file in files}
        found: dict[str, list[FileReader]] = {}
        for name, path in run_dirs.find_event_files(self._root):
            found.setdefault(name, []).append(known.get(path) or FileReader(path))
        runs = {}
        for name, files in sorted(found.items()):
            changes = [file.refresh() for file in files]
            unchanged = not any(changes) and files == self._files.get(name)
            runs[name] = self._runs[name] if unchanged else merge(name, files)
        self._files, self._runs = found, runs
        return runs


def load(logdir: run_dirs.StrPath) -> dict[str, RunData]:
    """Every run below ``logdir``, or an error that says why there is none."""
    root = run_dirs.local_path(logdir, "logdir")
    if not os.path.exists(root):
        raise FileNotFoundError(f"the log directory {root} does not exist")
    if not os.path.isdir(root):
        raise NotADirectoryError(f"{root} is a file; give the log directory that holds it")
    os.scandir(root).close()  # Raises PermissionError, which a walk would swallow.
    runs = LogReader(root).refresh()
    if not runs:
        raise FileNotFoundError(f"the log directory {root} has no step times; record some with StepTimeWriter")
    return runs


def read(logdir: run_dirs.StrPath) -> dict[str, Run]:
    """Read every run below ``logdir``, by name. A run in ``logdir`` itself is named ``.``.

    Raises FileNotFoundError if the directory is missing or has no runs. Damage costs only the
    damaged records; it is reported as a warning, and in the run's ``notes``.
    """
    runs = load(logdir)
    for run in runs.values():
        for note in run.notes:
            if note.kind in _LOSSES:
                warnings.warn(f"tb_steptime: run {run.name!r}: {note}", RuntimeWarning, stacklevel=2)
    return {name: Run(data) for name, data in runs.items()}

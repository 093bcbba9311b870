"""Finds the runs in a log directory and reads them."""

import os
import warnings
from concurrent import futures  # Its thread pool loads on first use. Loading that at exit would fail.

from tb_steptime.model import STEP_COLUMNS, RunData, Table, concat
from tb_steptime.run import Run
from tb_steptime.storage import remote, run_dirs
from tb_steptime.storage.file_reader import FileReader, ObjectReader
from tb_steptime.storage.merge import merge

_LOSSES = frozenset({"damaged", "dropped", "missing", "newer_format", "unreadable"})
"""The kinds of note that say that data is absent."""
_DOWNLOADS = 16


class LogReader:
    """Follows a log directory. A run that has not changed stays the same object."""

    def __init__(self, root: str) -> None:
        self._root = root
        self._store = remote.Store() if remote.is_url(root) else None
        self._files: dict[str, list[FileReader]] = {}
        self._runs: dict[str, RunData] = {}

    def refresh(self, last_time: bool = False) -> dict[str, RunData]:
        """The runs by name. Raises OSError if a remote store cannot be listed. ``last_time`` frees the cached files."""
        found = self._find()
        every = [file for files in found.values() for file in files]
        if self._store is None:
            changed = {file.path for file in every if file.refresh()}
        else:
            with futures.ThreadPoolExecutor(_DOWNLOADS) as pool:
                changed = {
                    file.path for file, new in zip(every, pool.map(FileReader.refresh, every), strict=True) if new
                }
        runs = {}
        for name, files in sorted(found.items()):
            is_same = files == self._files.get(name) and changed.isdisjoint(file.path for file in files)
            runs[name] = self._runs[name] if is_same else merge(name, files, consume=last_time)
        self._files, self._runs = ({}, {}) if last_time else (found, runs)
        return runs

    def _find(self) -> dict[str, list[FileReader]]:
        known = {file.path: file for files in self._files.values() for file in files}
        found: dict[str, list[FileReader]] = {}
        if self._store is None:
            for name, path in run_dirs.find_event_files(self._root):
                found.setdefault(name, []).append(known.get(path) or FileReader(path))
            return found
        for path, listed in sorted(self._store.files(self._root).items()):
            if run := run_dirs.run_of(path.split("/")):
                url = f"{self._root}/{path}"
                file = known.get(url) or ObjectReader(url, self._store)
                assert isinstance(file, ObjectReader)
                file.listed = listed
                found.setdefault(run, []).append(file)
        return found


def load(logdir: run_dirs.StrPath) -> dict[str, RunData]:
    """Every run below ``logdir``, or an error that says why there is none."""
    root = run_dirs.location(logdir, "logdir")
    if not remote.is_url(root):
        if not os.path.exists(root):
            raise FileNotFoundError(f"the log directory {root} does not exist")
        if not os.path.isdir(root):
            raise NotADirectoryError(f"{root} is a file; give the log directory that holds it")
        os.scandir(root).close()  # Raises PermissionError, which a walk would swallow.
    try:
        runs = LogReader(root).refresh(last_time=True)
    except OSError as error:
        raise OSError(f"cannot list {root}: {error}") from error
    if not runs:
        raise FileNotFoundError(f"the log directory {root} has no step times; record some with StepTimeWriter")
    return runs


def warn_of_losses(runs: dict[str, RunData], stacklevel: int) -> None:
    for run in runs.values():
        for note in run.notes:
            if note.kind in _LOSSES:
                warnings.warn(f"tb_steptime: run {run.name!r}: {note}", RuntimeWarning, stacklevel=stacklevel)


def read(logdir: run_dirs.StrPath) -> dict[str, Run]:
    """Read every run below ``logdir``, by name. A run in ``logdir`` itself is named ``.``.

    Raises FileNotFoundError if the directory is missing or has no runs. Damage costs only the
    damaged records; it is reported as a warning, and in the run's ``notes``.
    """
    runs = load(logdir)
    warn_of_losses(runs, stacklevel=3)
    return {name: Run(data) for name, data in runs.items()}


def steps_of_rank(run_dir: str, rank: int) -> Table:
    """What one rank has logged so far, from its own files alone. A store that is down must not hold up training, so a
    remote run counts as empty."""
    files = [FileReader(path) for path in ([] if remote.is_url(run_dir) else run_dirs.files_of_rank(run_dir, rank))]
    for file in files:
        file.refresh()
    return merge(".", files, consume=True).ranks.get(rank) or concat([], STEP_COLUMNS)

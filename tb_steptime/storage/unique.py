"""``unique_log_dir``: a new directory for each run, and one for all ranks of a job."""

import collections
import contextlib
import hashlib
import os
import re
import time
import warnings
from collections.abc import Iterator
from datetime import datetime, timezone

from tb_steptime import launch
from tb_steptime.storage import remote, run_dirs

_UNSAFE = re.compile(r'[\\/:*?"<>|\x00-\x1f]')
_MAX_NAME_BYTES = 200
_JOIN_SECONDS = 900.0
"""How long after a job's first rank another may join, where the launcher gives the job no unique id."""
_LOCK_SECONDS = 10.0

_last_stamp = 0
_calls: collections.Counter[tuple[str, str]] = collections.Counter()


def unique_log_dir(root: run_dirs.StrPath = "logs", name: str = "", *, shared: bool = True) -> str:
    """Make a new directory for a run, such as ``logs/2026-03-01_14-05-09.372Z_resnet``.

    The time is UTC, so names sort by time wherever they were made. No two calls return the same
    directory, except that the ranks of a distributed job get one for all, also after an elastic restart.
    With ``shared=False`` each rank gets its own.
    """
    root = run_dirs.location(root, "root")
    if not isinstance(name, str):
        raise TypeError(f"name must be a string, not {type(name).__name__}")
    safe = _UNSAFE.sub("-", name).encode(errors="replace")[:_MAX_NAME_BYTES].decode(errors="ignore")
    suffix = f"_{safe}".rstrip(" .") if safe else ""
    process, job = launch.place(), launch.job()
    if not shared or not ((process.world_size or 1) > 1 or "TORCHELASTIC_RUN_ID" in os.environ):
        return f"{root}/{_stamp()}{suffix}-{os.urandom(3).hex()}" if remote.is_url(root) else _make(root, suffix)
    _calls[root, suffix] += 1
    tag = hashlib.sha256(ascii((job.key, suffix, _calls[root, suffix])).encode()).hexdigest()[:12]
    if remote.is_url(root):  # Named by the job alone, so that a store that is down cannot hold up the start.
        if not job.is_unique:
            warnings.warn(
                "tb_steptime: the launcher gives this job no unique id, so a later job like it gets the same remote "
                "directory. Put something unique in the name.",
                RuntimeWarning,
                stacklevel=2,
            )
        return f"{root}/job-{tag}{suffix}"
    try:
        return _meet(root, suffix, f".job-{tag}", process, job)
    except OSError:
        return _make(root, suffix)


def _stamp() -> str:
    global _last_stamp
    stamp = _last_stamp = max(time.time_ns() // 1_000_000, _last_stamp + 1)
    return f"{datetime.fromtimestamp(stamp // 1000, timezone.utc):%Y-%m-%d_%H-%M-%S}.{stamp % 1000:03d}Z"


def _make(root: str, suffix: str) -> str:
    while True:
        path = os.path.join(root, _stamp() + suffix)
        try:
            os.makedirs(path)
        except OSError:
            if os.path.lexists(path):
                continue
            # A full or read-only disk must not stop training. The writer warns of it.
        return path


def _meet(root: str, suffix: str, marker: str, process: launch.Place, job: launch.Job) -> str:
    """The first rank to arrive makes the directory, with a ``marker`` folder in which each rank creates a file."""
    signature = f"{launch.attempt()}.{process.world_size}.{process.rank}"

    def join() -> str | None:
        for entry in sorted(os.listdir(root), reverse=True):
            folder = os.path.join(root, entry, marker)
            if entry.endswith(f"Z{suffix}") and os.path.isdir(folder):
                is_stale = time.time() - os.path.getmtime(folder) > _JOIN_SECONDS
                if is_stale and not job.is_unique and not launch.attempt():
                    return None
                with contextlib.suppress(FileExistsError):  # This rank's file is there, so the job is an old one.
                    open(os.path.join(folder, signature), "x").close()
                    return os.path.join(root, entry)
                return None
        return None

    os.makedirs(root, exist_ok=True)
    if path := join():
        return path
    with _locked(os.path.join(root, f"{marker}.lock")):
        if path := join():
            return path
        path = _make(root, suffix)
        os.mkdir(os.path.join(path, marker))
        open(os.path.join(path, marker, signature), "x").close()
        return path


@contextlib.contextmanager
def _locked(path: str) -> Iterator[None]:
    """Making a directory is atomic on every file system, NFS included. A lock that outlives its owner is taken over."""
    deadline = time.monotonic() + _LOCK_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(FileExistsError):
            os.mkdir(path)
            break
        time.sleep(0.01)
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            os.rmdir(path)

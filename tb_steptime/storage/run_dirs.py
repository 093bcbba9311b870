"""Where logs live: a directory for each run, and below it one for each writer.

TensorBoard's Python loader reads one live event file in a directory. A writer that shared the run's
directory with a ``SummaryWriter`` would freeze the user's loss curve.
"""

import os
import re
import time
from collections.abc import Iterator
from datetime import datetime, timezone

StrPath = str | os.PathLike[str]
FILE_SUFFIX = ".steptime"

_WRITER_DIR = re.compile(r"steptime-(?:rank\d+-)?(\d+)")
_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://")
_UNSAFE = re.compile(r'[\\/:*?"<>|\x00-\x1f]')
_MAX_NAME_BYTES = 200


def local_path(path: object, argument: str) -> str:
    """Check a directory argument, and expand ``~`` as TensorBoard does."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"{argument} must be a path, not {type(path).__name__}")
    text = os.fsdecode(path)
    if not text or "\0" in text:
        raise ValueError(f"{argument} is not a usable path: {text!r}")
    if _URL.match(text):
        raise ValueError(f"{argument} must be a local or mounted directory, not the URL {text}")
    return os.path.expanduser(text)


def unique_log_dir(root: StrPath = "logs", name: str = "") -> str:
    """Make a new directory for a run, such as ``logs/2026-03-01_14-05-09.372Z_resnet``.

    The time is UTC, so names sort by time wherever they were made. No two calls return the same
    directory, in one process or many.
    """
    root = local_path(root, "root")
    if not isinstance(name, str):
        raise TypeError(f"name must be a string, not {type(name).__name__}")
    safe = _UNSAFE.sub("-", name).encode(errors="replace")[:_MAX_NAME_BYTES].decode(errors="ignore")
    suffix = f"_{safe}".rstrip(" .") if safe else ""
    global _last_stamp
    while True:
        stamp = _last_stamp = max(time.time_ns() // 1_000_000, _last_stamp + 1)
        moment = datetime.fromtimestamp(stamp // 1000, timezone.utc)
        path = os.path.join(root, f"{moment:%Y-%m-%d_%H-%M-%S}.{stamp % 1000:03d}Z{suffix}")
        try:
            os.makedirs(path)
        except OSError:
            if os.path.lexists(path):
                continue
            # A full or read-only disk must not stop training. The writer warns of it.
        return path


_last_stamp = 0


def claim_writer_dir(run_dir: str, rank: int) -> str:
    """Make the next unused writer directory. Its number orders the writers, whatever their clocks say."""
    os.makedirs(run_dir, exist_ok=True)
    prefix = f"steptime-rank{rank}-" if rank else "steptime-"
    own = (re.fullmatch(prefix + r"(\d+)", entry) for entry in os.listdir(run_dir))
    number = max((int(match[1]) + 1 for match in own if match), default=0)
    while True:
        path = os.path.join(run_dir, f"{prefix}{number}")
        try:
            os.mkdir(path)
        except FileExistsError:
            number += 1
        else:
            return path


def writer_number(event_file: str) -> int:
    match = _WRITER_DIR.fullmatch(os.path.basename(os.path.dirname(event_file)))
    return int(match[1]) if match else 0


def find_event_files(root: str) -> Iterator[tuple[str, str]]:
    """Yield the run's name and the path for each of our event files below ``root``."""
    seen: set[str] = set()
    for directory, children, files in os.walk(root, followlinks=True):
        real = os.path.realpath(directory)
        if real in seen:  # A link back up the tree, or a second name such as "latest".
            children.clear()
            continue
        seen.add(real)
        children.sort(key=lambda child: (os.path.islink(os.path.join(directory, child)), child))
        parts = os.path.relpath(directory, root).split(os.sep)
        if _WRITER_DIR.fullmatch(parts[-1]):
            parts.pop()
        # Not only at the end of the name: copies get a suffix. Dot files are rsync's and macOS's own.
        for file in sorted(files):
            if "tfevents" in file and FILE_SUFFIX in file and not file.startswith("."):
                yield "/".join(parts) or ".", os.path.join(directory, file)

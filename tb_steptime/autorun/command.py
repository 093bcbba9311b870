"""Hands the process over to the real ``python``, so that the script behaves exactly as it does there.

``site/sitecustomize.py`` is on its path, which Python imports before the script.
"""

import importlib.util
import os
import signal
import subprocess
import sys

from tb_steptime.autorun.start import DEVICE_CLOCK, LOG_DIR, MAIN
from tb_steptime.storage import run_dirs
from tb_steptime.storage.unique import unique_log_dir

SITE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "site")


def run(
    log_dir: str | None, target: str, is_module: bool, arguments: list[str], device_clock: str | None = None
) -> int:
    """It returns only on Windows, which cannot replace a process."""
    if is_module:
        top = target.partition(".")[0]
        if not top.isidentifier() or not (
            os.path.isdir(top) or os.path.isfile(f"{top}.py") or importlib.util.find_spec(top)
        ):
            raise ValueError(f"there is no module named {target!r}")
    elif not os.path.exists(target):
        hint = "; leave out `python`" if target.startswith("python") else ""
        raise ValueError(f"the script {target} does not exist{hint}")
    name = target.rpartition(".")[2] if is_module else os.path.splitext(os.path.basename(target))[0]
    log_dir = unique_log_dir("logs", name) if log_dir is None else run_dirs.location(log_dir, "--logdir")
    if os.path.isfile(log_dir):
        raise ValueError(f"the log directory {log_dir} is a file")
    path = os.pathsep.join(filter(None, [SITE, os.environ.get("PYTHONPATH")]))
    environment = os.environ | {LOG_DIR: run_dirs.absolute(log_dir), MAIN: "1", "PYTHONPATH": path}
    if device_clock is not None:
        environment[DEVICE_CLOCK] = device_clock
    command = [sys.executable, "-m" if is_module else "--", target, *arguments]
    if os.name != "nt":
        os.execve(sys.executable, command, environment)
    signal.signal(signal.SIGINT, lambda *_: None)  # The script gets Ctrl-C too, and decides.
    return subprocess.call(command, env=environment)

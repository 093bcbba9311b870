"""Makes the checkout's virtual environment and moves into it. It needs only the standard library."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_SELDOM_IMPORTED = r"site-packages/(.*/tests|transformers/models)/"
"""A fifth of the installed source, which is not worth compiling in advance."""


def enter(module: str, extra: str) -> None:
    """Return once this is the environment's Python with ``extra`` installed. Otherwise run ``module`` there."""
    install(extra)
    if Path(sys.prefix).resolve() != VENV.resolve():
        command = [str(PYTHON), "-m", module, *sys.argv[1:]]
        if os.name == "nt":
            sys.exit(subprocess.call(command))
        os.execv(PYTHON, command)


def install(extra: str) -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"tb_steptime needs Python 3.10 or newer, and this is {sys.version.split()[0]}.")
    if not PYTHON.exists():
        print(f"Making a virtual environment in {VENV}", flush=True)
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except BaseException:
            PYTHON.unlink(missing_ok=True)  # So that the next try does not take it for finished.
            raise
    stamp = VENV / f"installed-{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing tb-steptime[{extra}]. The first time, this takes a few minutes.", flush=True)
    if subprocess.call([str(PYTHON), "-m", "pip", "install", "--no-compile", "--editable", f".[{extra}]"], cwd=ROOT):
        sys.exit(f"pip failed; its messages are above. To start afresh, remove {VENV}.")
    # pip compiles on one core. Like pip, this passes over the files that do not compile.
    options = ["-qq", "-j0", "-x", _SELDOM_IMPORTED]
    subprocess.call([str(PYTHON), "-W", "ignore", "-m", "compileall", *options, VENV, ROOT / "tb_steptime"])
    stamp.write_text(wanted)

"""Parses a trace in a process of its own: ``python -m tb_steptime.importers.worker FILE``.

In a thread, a large trace would hold the GIL for seconds and slow the steps that are being measured.
"""

import os
import pickle
import subprocess
import sys

from tb_steptime.importers.errors import TraceError
from tb_steptime.importers.files import read_traces
from tb_steptime.importers.trace import Trace

_SMALL_BYTES = 2 << 20


def parse(path: str) -> Trace:
    if os.path.getsize(path) < _SMALL_BYTES or getattr(sys, "frozen", False) or not sys.executable:
        return read_traces(path)[0]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = [sys.executable, "-m", "tb_steptime.importers.worker", path]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment)
    if done.returncode:
        raise TraceError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    trace: Trace = pickle.loads(done.stdout)
    return trace


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    pickle.dump(read_traces(sys.argv[1])[0], sys.stdout.buffer)

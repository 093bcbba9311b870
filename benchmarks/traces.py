"""Importing a PyTorch trace: ``python -m benchmarks.traces [--trace FILE] [--peers PYTHON]``.

The peers are HolisticTraceAnalysis and torch-tb-profiler. They need an older pandas, so they are run by
another environment's Python. Each contender is a whole process, from its start to its exit.
"""

import argparse
import gzip
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import in_turns, machine, ratios, run_process, show, spread

PEERS = {
    "HolisticTraceAnalysis": "from hta.trace_analysis import TraceAnalysis; import sys\n"
    "TraceAnalysis(trace_dir=sys.argv[1])",
    "torch-tb-profiler": "from torch_tb_profiler.profiler.data import RunProfileData; import glob, sys\n"
    "RunProfileData.parse('worker', 0, glob.glob(sys.argv[1] + '/*')[0], sys.argv[2])",
}
_RECORD = """
import sys, torch
layer = torch.nn.TransformerEncoderLayer(32, 2, 64, batch_first=True)
model = torch.nn.TransformerEncoder(layer, 6)
optimizer = torch.optim.AdamW(model.parameters())
schedule = torch.profiler.schedule(wait=0, warmup=1, active=26, repeat=1)
save = lambda profiler: profiler.export_chrome_trace(sys.argv[1])
with torch.profiler.profile(schedule=schedule, record_shapes=True, on_trace_ready=save) as profiler:
    for x in torch.utils.data.DataLoader(torch.rand(108, 8, 32), batch_size=4):
        model(x).sum().backward()
        optimizer.step()
        profiler.step()
"""


def ours(trace: Path) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as logdir:
        return run_process([sys.executable, "-m", "tb_steptime", "import", str(trace), "--logdir", logdir])


def against_peers(trace: Path, python: str | None, scratch: str, rounds: int) -> None:
    print(f"A trace of {trace.stat().st_size / 1e6:.0f} MB")
    memory: dict[str, float] = {}

    def contender(name: str) -> float:
        command = [str(python), "-c", PEERS.get(name, ""), str(trace.parent), scratch]
        seconds, memory[name] = run_process(command) if name in PEERS else ours(trace)
        return seconds

    names = ["tb_steptime", *(PEERS if python else ())]
    results = in_turns({name: lambda name=name: contender(name) for name in names}, rounds)
    for name, seconds in results.items():
        show(name, f"{spread(seconds)} s, {memory[name]:.0f} MB")
    for name in names[1:]:
        times = spread(ratios(results[name], results["tb_steptime"]), 1)
        show(f"{name} / ours (targets: 5, 2)", f"{times} in time, {memory[name] / memory['tb_steptime']:.1f} in memory")


def repeat(trace: Path, copies: int, out: Path) -> None:
    """Copies of a trace's events one after another, with later times, steps and correlation ids."""
    text = trace.read_bytes()
    start = text.index(b"[", text.index(b'"traceEvents"')) + 1
    end = (
        text.rindex(
            b"}", 0, text.rindex(b"]", 0, text.rfind(b'"traceName"') if b'"traceName"' in text[start:] else None)
        )
        + 1
    )
    parts = re.split(rb'("ts": ?|ProfilerStep#|"correlation": ?)(\d+)', text[start:end])
    values = [int(value) for value in parts[2::3]]
    kinds = [key[:3] for key in parts[1::3]]
    spans = {
        kind: max(own) - min(own) + 1
        for kind in set(kinds)
        if (own := [value for value, other in zip(values, kinds, strict=True) if other == kind and value])
    }
    with out.open("wb") as file:
        file.write(text[:start])
        for copy in range(copies):
            parts[2::3] = [b"%d" % (value + copy * spans[kind]) for value, kind in zip(values, kinds, strict=True)]
            file.write(b"," * bool(copy) + b"".join(parts))
        file.write(text[end:])


def repeated(trace: Path, copies: int, scratch: str) -> Path:
    large = Path(scratch, "large", trace.name)
    large.parent.mkdir(exist_ok=True)
    # In a process of its own: a child's peak memory starts from its parent's.
    script = "import sys, pathlib; from benchmarks.traces import repeat\n"
    script += "repeat(pathlib.Path(sys.argv[1]), int(sys.argv[2]), pathlib.Path(sys.argv[3]))"
    subprocess.run([sys.executable, "-c", script, trace, str(copies), large], check=True)
    return large


def a_gigabyte(trace: Path, scratch: str) -> None:
    large = repeated(trace, -(-(10**9) // trace.stat().st_size), scratch)
    seconds, memory = ours(large)
    print("Ours alone (target: 1 GB in under 1 GB, in proportional time)")
    show(f"{large.stat().st_size / 1e6:,.0f} MB", f"{seconds:.1f} s, {memory:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trace", help="default: one recorded here, of a small transformer on the CPU")
    parser.add_argument("--peers", metavar="PYTHON", help="a Python that has the peers installed")
    options = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as scratch:
        trace = Path(scratch, "in", "worker.pt.trace.json")
        trace.parent.mkdir()
        if options.trace is None:
            subprocess.run([sys.executable, "-c", _RECORD, trace], check=True, capture_output=True)
        else:
            with (
                (gzip.open if options.trace.endswith(".gz") else open)(options.trace, "rb") as given,
                trace.open("wb") as out,
            ):
                shutil.copyfileobj(given, out)
        against_peers(trace, options.peers, scratch, rounds=3)
        against_peers(repeated(trace, 10, scratch), options.peers, scratch, rounds=1)
        a_gigabyte(trace, scratch)


if __name__ == "__main__":
    main()

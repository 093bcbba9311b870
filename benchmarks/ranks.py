"""The time and memory of ``steptime report`` on large jobs: ``python -m benchmarks.ranks``."""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks import big_logs
from benchmarks.harness import machine, run_process, show, spread


def main() -> None:
    print(machine())
    print("steptime report, as a whole process (target: under 10 s and 1,500 MB)")
    for ranks, steps in ((64, 10_000), (64, 100_000), (1024, 10_000)):
        with tempfile.TemporaryDirectory() as directory:
            big_logs.write_job(directory, ranks, steps)
            size = sum(path.stat().st_size for path in Path(directory).rglob("*.steptime"))
            command = [sys.executable, "-m", "tb_steptime", "report", directory]
            seconds, memory = zip(*(run_process(command) for _ in range(3)), strict=True)
            run_process([*command, "--json"], out := Path(directory, "report.json"))
            top = json.loads(out.read_text())["runs"][0]["findings"][0]
            assert (top["kind"], top["rank"], top["phase"]) == ("straggler", big_logs.SLOW_RANK, "data"), top
        show(
            f"{ranks:,} ranks of {steps:,} steps, {size / 1e6:,.0f} MB of logs",
            f"{spread(seconds, 1)} s, {max(memory):,.0f} MB",
        )


if __name__ == "__main__":
    main()

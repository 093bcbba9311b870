"""Runs all tests and benchmarks that need a GPU, with the PyTorch, JAX, Lightning and Transformers of this Python.

The other dependencies go into a temporary environment. For a machine with no network, first run
``python3 -m tests.gpu --download wheels`` on one that has the same Python and platform.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from demo.environment import PYTHON, ROOT, VENV

_NEEDS = f"{ROOT}[gpu-test]"
_CASES = "tests/integration/device_cases"


def environment_in(home: Path, wheels: str | None) -> str:
    """Its Python. It sees this one's packages, and pip leaves those as they are."""
    venv.create(home, symlinks=os.name != "nt")
    python = str(home / PYTHON.relative_to(VENV))
    own = subprocess.check_output([python, "-c", "import site; print(site.getsitepackages()[0])"], text=True).strip()
    Path(own, "outer.pth").write_text("\n".join(path for path in sys.path if path.endswith("-packages")))
    source = ["--no-index", "--find-links", os.path.abspath(wheels)] if wheels else []
    subprocess.run([python, "-m", "pip", "install", "--quiet", *source, _NEEDS], check=True)
    return python


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.gpu", description=__doc__)
    parser.add_argument("--wheels", metavar="DIR", help="install from this folder alone")
    parser.add_argument("--download", metavar="DIR", help="only fill this folder, for --wheels")
    parser.add_argument("--device", choices=("cuda", "simgpu"), default="cuda", help="simgpu rehearses without a GPU")
    options, began = parser.parse_args(), time.monotonic()
    if options.download:
        return subprocess.call([sys.executable, "-m", "pip", "download", "-d", options.download, _NEEDS, "hatchling"])
    variables = os.environ | {"STEPTIME_TEST_DEVICE": options.device, "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
    commands = [
        ["tb_steptime", "check"],
        ["pytest", "-q", "--tb=short", "--confcutdir", _CASES, _CASES],
        ["benchmarks.device"],
    ]
    with tempfile.TemporaryDirectory() as home:
        python = environment_in(Path(home), options.wheels)
        variables["KERAS_BACKEND"] = "jax"  # For the check. The tests have Keras on PyTorch.
        failed = [
            name for name, *rest in commands if subprocess.call([python, "-m", name, *rest], cwd=ROOT, env=variables)
        ]
    print(f"\n{'Failed: ' + ', '.join(failed) if failed else 'All passed'}, in {time.monotonic() - began:.0f} s.")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())

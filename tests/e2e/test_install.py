"""The package as a user gets it: outside the checkout, with no Node and no framework."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import open_tab, tensorboard

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(not (ROOT / ".git").exists() or not shutil.which("git"), reason="needs a git checkout")
def test_a_wheel_and_a_git_url_both_work(tmp_path, page):
    def run(*command, **options):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)  # The wheel is built from the sdist.
    venv.create(tmp_path / "env", with_pip=True, symlinks=os.name != "nt")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    bare = {**os.environ, "PATH": str(scripts), "PYTHONPATH": ""}
    script = """
import importlib.util, sys, tb_steptime
assert tb_steptime.__file__.startswith(sys.prefix)
assert not any(map(importlib.util.find_spec, ["torch", "tensorflow", "jax", "pandas"]))
tb_steptime.StepTimeWriter(sys.argv[1]).log_step(0, forward=0.123)
"""
    for name, source in [("wheel", next((tmp_path / "dist").glob("*.whl"))), ("git", f"git+{ROOT.as_uri()}")]:
        run(scripts / "python", "-m", "pip", "uninstall", "--yes", "tb-steptime")
        run(scripts / "python", "-m", "pip", "install", "--no-compile", source)
        run(scripts / "python", "-c", script, name, env=bare)
        assert "123.00 ms a step" in run(scripts / "steptime", "report", name, env=bare)
        with tensorboard("--logdir", name, command=[scripts / "tensorboard"], cwd=tmp_path, env=bare) as url:
            expect(open_tab(page, url).locator(".run-total")).to_have_text("123.00 ms", timeout=20_000)

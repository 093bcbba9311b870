"""A trainer that we have never heard of needs one file and one line in the registry: those in docs/architecture.md."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import tb_steptime
from tests.support.helpers import assert_columns

ROOT = Path(__file__).parents[2]
TRAINER = """
__version__ = "7.0"

class Trainer:
    def __init__(self, model, optimizer):
        self.model, self.optimizer, self.callbacks = model, optimizer, []

    def tell(self, hook, *arguments):
        for callback in self.callbacks:
            getattr(callback, hook)(*arguments)

    def fit(self, loader):
        self.tell("on_fit_start")
        for batch in loader:
            self.tell("on_batch_start", batch)
            self.model(batch).sum().backward()
            self.optimizer.step()
            self.tell("on_batch_end")
        self.tell("on_fit_end")
"""
SCRIPT = """
import acme
from tb_steptime.recording import clock
from tests.conftest import FakeClock
from tests.support.torch_kit import Slow, SlowSGD, loader

clock.now = FakeClock()
clock.now.time = 1e6
acme.Trainer(model := Slow(), SlowSGD(model.parameters())).fit(loader(3))
"""


def test_the_recipe_in_the_docs(tmp_path):
    file, line = re.findall(r"```py\n(.*?)```", (ROOT / "docs" / "architecture.md").read_text("utf-8"), re.S)[:2]
    package = Path(shutil.copytree(Path(tb_steptime.__file__).parent, tmp_path / "tb_steptime"))
    (package / "integrations" / "acme.py").write_text(file)
    registry = package / "integrations" / "registry.py"
    registry.write_text(registry.read_text().replace("INTEGRATIONS = [\n", f"INTEGRATIONS = [\n{line}"))
    (tmp_path / "acme.py").write_text(TRAINER), (tmp_path / "train.py").write_text(SCRIPT)
    command = [sys.executable, "-m", "tb_steptime", "run", "--logdir", "logs", "train.py"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [tmp_path, ROOT]))}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300)
    assert (done.returncode, "tb_steptime:" in done.stderr) == (0, False), done.stderr
    run = tb_steptime.read(tmp_path / "logs")["."]
    assert_columns(run, data=[1] * 3, forward=[2] * 3, backward=[4] * 3, optimizer=[8] * 3, samples=[4] * 3)
    assert run.setting["acme"] == "7.0"

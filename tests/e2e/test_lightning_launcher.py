"""Lightning starts a job's further ranks itself, and sets no RANK for them. `ddp_spawn` is in test_run_trainers."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tb_steptime.analysis import summary
from tb_steptime.storage.reader import load

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the jobs are set up for Linux's loopback")
SCRIPT = """
import sys, lightning, torch

class Model(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Linear(4, 1)

    def training_step(self, x, _):
        return self.layer(x).sum()

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.01)

def fit(*callbacks):
    options = dict(max_epochs=1, logger=False, enable_checkpointing=False, callbacks=list(callbacks))
    trainer = lightning.Trainer(accelerator="cpu", devices=2, strategy=sys.argv[1], **options)
    trainer.fit(Model(), torch.utils.data.DataLoader(torch.randn(40, 4), batch_size=4))

if __name__ == "__main__":
    from tb_steptime import unique_log_dir
    from tb_steptime.lightning import StepTimeCallback

    own = StepTimeCallback(unique_log_dir("logs", "own"))
    fit()
    fit(own)
"""


@pytest.mark.slow
def test_a_job_is_one_run_under_steptime_run_and_with_a_callback(tmp_path):
    (tmp_path / "train.py").write_text(SCRIPT)
    done = subprocess.run(
        [sys.executable, "-m", "tb_steptime", "run", "train.py", "ddp"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert done.returncode == 0, done.stderr[-6000:]
    runs = load(tmp_path / "logs", with_earlier=True)
    assert [name.partition("Z_")[2] for name in runs] == ["train", "own"]
    assert len(os.listdir(tmp_path / "logs")) == 2
    for run in runs.values():
        assert [steps["step"].tolist() for steps in run.ranks.values()] == [list(range(5))] * 2
        assert (summary.notes(run), run.setting["arguments"]) == ([], "ddp")
    assert done.stderr.count("steptime: 5 train steps") == 1

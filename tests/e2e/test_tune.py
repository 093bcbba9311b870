"""`steptime tune` on real frameworks: the search, and the edit for each kind of input."""

import json
import subprocess
import sys
import textwrap

import pytest

from tb_steptime.model import LOADER_STAGES
from tb_steptime.trials.knobs import Knobs
from tb_steptime.trials.rounds import Rounds
from tb_steptime.trials.sides import Side
from tests.e2e.test_run_command import ENVIRONMENT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the loaders' workers are forked")

LOADING = """import sys, time, torch

class Slow(torch.utils.data.Dataset):
    def __len__(self):
        return 9999

    def __getitem__(self, index):
        return time.sleep(float(sys.argv[1])) or torch.ones(2)

unused = torch.utils.data.DataLoader(Slow())
loader = torch.utils.data.DataLoader(Slow(), batch_size=2)
"""
TRAINING = """import time, torch
from loading import loader

class Model(torch.nn.Linear):
    def forward(self, x):
        return time.sleep(0.02) or super().forward(x)

model = Model(2, 1)
try:
    for x in loader:
        model(x).sum().backward()
finally:
    open("saved", "w")
"""


def tuned(folder, *arguments):
    (folder / "loading.py").write_text(LOADING)
    (folder / "train.py").write_text(TRAINING)
    command = [sys.executable, "-m", "tb_steptime", "tune", *arguments]
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, timeout=400)
    assert (done.returncode, (folder / "saved").exists()) == (0, False), done.stderr
    assert (folder / "loading.py").read_text() == LOADING
    return done.stdout


def test_it_finds_the_workers_and_prints_the_edit_that_it_confirmed(tmp_path):
    result = json.loads(tuned(tmp_path, "--json", "train.py", "0.03", "--json"))
    best, workers = result["best"], result["best"]["settings"]["num_workers"]
    assert (workers >= 3, best["ratio"], best["changes_arithmetic"]) == (True, pytest.approx(0.25, abs=0.1), False)
    old = "loader = torch.utils.data.DataLoader(Slow(), batch_size=2)"
    new = old.replace("=2)", f"=2, num_workers={workers})")
    assert best["edits"] == [{"file": "loading.py", "line": 11, "before": [old], "after": [new]}]
    assert result["confirmation"]["verdict"] == "faster"


def test_with_nothing_to_gain_it_recommends_nothing(tmp_path):
    assert "Nothing was tried" in tuned(tmp_path, "train.py", "0")


def test_a_script_that_reaches_its_own_end_does_so_only_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", ENVIRONMENT["PYTHONPATH"])
    (tmp_path / "loading.py").write_text("import torch; loader = torch.utils.data.DataLoader(torch.ones(8, 2))")
    (tmp_path / "train.py").write_text(TRAINING + 'print("saved", file=open("ends", "a"))')
    rounds, side = Rounds(str(tmp_path), print, None, may_overlap=False), Side("a", "a", ("train.py",))
    ended = [rounds.first_look(side, 20).has_ended_itself for _ in range(2)]
    assert (ended, rounds.most_steps, (tmp_path / "ends").read_text()) == ([True, False], 7, "saved\n")


def edited(folder, monkeypatch, script, settings, *words):
    """The lines of the edit, and the setting of a run with it."""
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", ENVIRONMENT["PYTHONPATH"])
    (folder / "train.py").write_text(textwrap.dedent(script))
    rounds = Rounds(str(folder), pytest.fail, None, may_overlap=False)
    first = rounds.first_look(Side("", "own", ("train.py", *words)), 6, notes_calls=True)
    edits = Knobs(first, settings.keys() & {"mixed_precision", "compile"}).edits(settings)
    texts = {source.path: text for source, text in edits.texts().items()}
    trial = rounds.first_look(Side("", "edited", ("train.py", *words, *edits.arguments), edits.environment, texts), 6)
    assert (first.has_ended_itself, trial.has_ended_itself) == (False, False)
    return [line.strip() for hunk in edits.hunks() for line in hunk.after] + edits.arguments, trial.run.setting


@pytest.mark.slow
def test_a_loop_with_its_own_writer_and_threads(tmp_path, monkeypatch):
    script = """
        import torch as th, tb_steptime.torch
        th.set_num_threads(2)
        model, options = th.nn.Linear(2, 1), {"num_workers": 0}
        optimizer = th.optim.SGD(model.parameters())
        with tb_steptime.StepTimeWriter("own") as writer, tb_steptime.torch.instrument(writer, model, optimizer):
            for x in writer.steps(th.utils.data.DataLoader(th.ones(99, 2), **options)):
                y = model(x)
                assert (y.dtype == th.bfloat16) == (th.get_num_threads() == 1)
                y.sum().backward()
                optimizer.step()
    """
    lines, setting = edited(tmp_path, monkeypatch, script, {"num_workers": 1, "threads": 1, "mixed_precision": True})
    assert lines[0] == "th.set_num_threads(1)"
    assert lines[-2:] == ['with th.autocast("cpu", dtype=th.bfloat16):', "y = model(x)"]
    assert (setting["loader.num_workers"], setting["torch.intra_op_threads"]) == (1, 1)


@pytest.mark.slow
def test_lightning_with_its_own_callback(tmp_path, monkeypatch):
    script = """
        import lightning, torch
        from tb_steptime.lightning import StepTimeCallback

        class Model(lightning.LightningModule):
            def __init__(self):
                super().__init__()
                self.net = torch.nn.Linear(2, 1)
            def training_step(self, x):
                return self.net(x).sum()
            def configure_optimizers(self):
                return torch.optim.SGD(self.parameters())
            def train_dataloader(self):
                return torch.utils.data.DataLoader(torch.ones(99, 2))

        lightning.Trainer(max_epochs=1, callbacks=[StepTimeCallback("own")]).fit(Model())
    """
    lines, setting = edited(tmp_path, monkeypatch, script, {"num_workers": 1, "mixed_precision": True})
    assert lines[0] == "return torch.utils.data.DataLoader(torch.ones(99, 2), num_workers=1)"
    assert 'precision="bf16-mixed"' in lines[1]
    assert (setting["loader.num_workers"], setting["loader.batches"]) == (1, 99)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "edit"),
    [
        ("TrainingArguments('out')", ["arguments = TrainingArguments('out', dataloader_num_workers=1)"]),
        ("HfArgumentParser(TrainingArguments).parse_args_into_dataclasses()[0]", ["--dataloader_num_workers", "1"]),
    ],
)
def test_the_trainer(tmp_path, monkeypatch, arguments, edit):
    script = f"""
        import torch
        from transformers import HfArgumentParser, Trainer, TrainingArguments

        class Model(torch.nn.Linear):
            def forward(self, x):
                return {{"loss": super().forward(x).sum()}}

        arguments = {arguments}
        Trainer(Model(2, 1), arguments, train_dataset=[{{"x": torch.ones(2)}}] * 800).train()
    """
    lines, setting = edited(tmp_path, monkeypatch, script, {"num_workers": 1}, "--output_dir=out")
    assert (lines, setting["dataloader_num_workers"], setting["loader.batches"]) == (edit, 1, 100)


@pytest.mark.slow
def test_a_keras_dataset_with_its_own_callback(tmp_path, monkeypatch):
    monkeypatch.setenv("KERAS_BACKEND", "jax")
    script = """
        import keras, numpy as np
        from tb_steptime.keras import StepTimeCallback

        class Batches(keras.utils.PyDataset):
            def __init__(self):
                super().__init__()
            def __len__(self):
                return 99
            def __getitem__(self, index):
                return np.ones((2, 2)), np.ones(2)

        model, data = keras.Sequential([keras.layers.Dense(1)]), Batches()
        model.compile("sgd", "mse")
        model.fit(data, callbacks=[StepTimeCallback("own")])
    """
    lines, setting = edited(tmp_path, monkeypatch, script, {"workers": 3, "mixed_precision": True})
    assert lines == ['keras.mixed_precision.set_global_policy("mixed_bfloat16")', "data.workers = 3"]
    assert (setting["loader.workers"], setting["keras.dtype_policy"]) == (3, "mixed_bfloat16")


@pytest.mark.slow
def test_a_pipeline_of_tf_data(tmp_path, monkeypatch):
    script = """
        import tensorflow as tf

        unused = tf.data.Dataset.range(9).map(tf.identity)
        data = (
            tf.data.Dataset.range(999)
            .map(lambda x: tf.cast(x, tf.float32))
            .batch(2)
        )
        weight = tf.Variable(1.0)
        for x in data:
            with tf.GradientTape() as tape:
                loss = tf.reduce_sum(weight * x)
            weight.assign_sub(0 * tape.gradient(loss, weight))
    """
    lines, setting = edited(tmp_path, monkeypatch, script, {"num_parallel_calls": "AUTOTUNE", "prefetch": "AUTOTUNE"})
    assert lines == [
        ".map(lambda x: tf.cast(x, tf.float32), num_parallel_calls=tf.data.AUTOTUNE)",
        ".batch(2).prefetch(tf.data.AUTOTUNE)",
    ]
    assert setting[LOADER_STAGES] == ["range", "parallel map", "batch", "prefetch"]

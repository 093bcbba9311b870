"""`steptime run` on Keras' fit, Lightning and the Trainer: one writer, true wall time, a run for each model."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from tb_steptime import read
from tb_steptime.analysis import wall_time
from tb_steptime.storage.reader import LogReader

ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "KERAS_BACKEND": "torch"}
FAKE_CLOCK = """
import tb_steptime, torch
from tb_steptime.recording import clock
from tests.conftest import FakeClock
from tests.support.torch_kit import *

began, clock.now = clock.now(), FakeClock()
clock.now.time = began
"""
LIGHTNING = """
import lightning, tb_steptime, torch
from tests.support.torch_kit import *

class Lit(lightning.LightningModule):
    def __init__(self, seconds):
        super().__init__()
        self.body, self.head, self.seconds = Slow(seconds, 2 * seconds), Slow(0, 0), seconds
    def training_step(self, x, _):
        with tb_steptime.phase("augment"):
            spend(4 * self.seconds)
        return self.head(self.body(x)).sum()
    def test_step(self, x, _):
        self.body(x)
    def configure_optimizers(self):
        return SlowSGD(self.parameters(), 0)

def trainer(**options):
    quiet = dict(logger=False, enable_checkpointing=False, enable_progress_bar=False, enable_model_summary=False)
    return lightning.Trainer(max_epochs=1, accelerator="cpu", **quiet | options)
"""


def run(tmp_path, script, *flags):
    (tmp_path / "train.py").write_text(script)
    command = [sys.executable, "-m", "tb_steptime", "run", "--logdir", "logs", *flags, "train.py"]
    done = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[-4000:]
    warnings = [line.partition("tb_steptime: ")[2] for line in done.stderr.splitlines() if "tb_steptime: " in line]
    return read(tmp_path / "logs"), done.stdout, warnings


def numbers(run, mode="train"):
    return run["step"][run["mode"] == mode].tolist()


def writers(directory):
    return sorted(name for name in os.listdir(directory) if name.startswith("steptime-"))


def logged(tmp_path):
    return LogReader(str(tmp_path / "logs")).refresh(last_time=True)


def wall_seconds(tmp_path):
    return {name: sum(part.seconds for part in wall_time.parts(run)) for name, run in logged(tmp_path).items()}


def test_keras(tmp_path):
    script = """
        import gc, keras, numpy as np, weakref

        class Work(keras.callbacks.Callback):
            def on_train_batch_begin(self, *_, **__):
                with tb_steptime.phase("augment"):
                    spend(16)
            def on_train_begin(self, *_, **__):
                spend(100)
            def on_train_batch_end(self, *_, **__):
                print("heard")

        def build():
            model = keras.Sequential([keras.layers.Dense(2), keras.layers.Dense(1)])  # Its first fit builds it.
            model.compile("sgd", "mse")
            return model

        def fit(model, steps, **options):
            model.fit(np.ones((steps, 2)), np.ones(steps), 1, verbose=0, callbacks=[Work()], **options)

        spend(1000)
        fit(first := build(), 3)
        spend(2000)
        build().predict(np.ones((1, 2)), verbose=0)
        first.compile("adam", "mse")
        fit(first, 2, initial_epoch=5, epochs=6)
        first.layers[0].trainable = False
        first.compile("sgd", "mse")
        fit(first, 1)
        gone = weakref.ref(first)
        del first
        gc.collect()
        assert gone() is None
        one, other = build(), build()
        for _ in range(100):
            fit(one, 1), fit(other, 2)
    """
    flags = ["--steps", "14", "--modules", "--profile-steps", "3,3"]
    runs, printed, warnings = run(tmp_path, FAKE_CLOCK + textwrap.dedent(script), *flags)
    counts = {".": 5, "model-2": 1, "model-3": 3, "model-4": 5}
    assert {name: numbers(run) for name, run in runs.items()} == {name: [*range(n)] for name, n in counts.items()}
    assert (numbers(runs["."], "predict"), printed.count("heard")) == ([0], 13)
    assert [warning.split()[0] for warning in warnings] == ["--modules"]
    for name, each in runs.items():
        assert writers(tmp_path / "logs" / name) == ["steptime-0"]
        assert each.setting["steps.found_by"] == "by Keras' fit()"
        assert each["augment"][each["mode"] == "train"] == pytest.approx(16)
    first = runs["."]
    assert (first.gaps["start-up"], first.gaps["between loops"]) == (pytest.approx(1150, abs=50), pytest.approx(2100))
    assert wall_seconds(tmp_path) == {
        ".": pytest.approx(first.gaps["start-up"] + 2100 + 5 * 16),
        "model-2": pytest.approx(100 + 16),
        "model-3": pytest.approx(3 * 100 + 3 * 16),
        "model-4": pytest.approx(3 * 100 + 5 * 16),
    }
    assert {name: [each.first for each in run.profiles] for name, run in logged(tmp_path).items() if run.profiles} == {
        ".": [3],
        "model-4": [3],
    }


def test_lightning_and_the_trainer(tmp_path):
    script = """
        import transformers
        from tb_steptime.lightning import StepTimeCallback

        class Head(torch.nn.Module):
            def __init__(self):
                super().__init__()
                self.net = Slow(3, 5)
            def forward(self, x):
                with tb_steptime.phase("augment"):
                    spend(7)
                return {"loss": self.net(x).sum()}

        def train(model, batches, **options):
            arguments = transformers.TrainingArguments(
                "out", num_train_epochs=1, report_to=[], per_device_train_batch_size=1, use_cpu=True, **options
            )
            trainer = transformers.Trainer(model, arguments, train_dataset=[{"x": torch.ones(2)}] * batches)
            trainer.train()
            return trainer

        spend(1000)
        trainer().fit(first := Lit(2), loader(3))
        spend(2000)
        trainer(callbacks=[StepTimeCallback("own")]).fit(Lit(0), loader(2, 0))
        trainer().test(Lit(2), loader(2), verbose=False)
        trainer().fit(first, loader(1))
        first.head.requires_grad_(False)
        trainer().fit(first, loader(1))
        train(Head(), 3, save_strategy="no").evaluate([{"x": torch.ones(2)}])
        train(Head(), 99, save_steps=1, gradient_accumulation_steps=2)
    """
    flags = ["--steps", "12", "--modules", "--profile-steps", "1,2"]
    runs, _, warnings = run(tmp_path, FAKE_CLOCK + LIGHTNING + textwrap.dedent(script), *flags)
    counts = {".": 4, "model-2": 1, "model-3": 3, "model-4": 4}
    assert {name: numbers(run) for name, run in runs.items()} == {name: [*range(n)] for name, n in counts.items()}
    assert (warnings, os.listdir(tmp_path / "out"), len(read(tmp_path / "own")["."])) == ([], ["checkpoint-1"], 2)
    assert all(writers(tmp_path / "logs" / name) == ["steptime-0"] for name in runs)
    lit, head = runs["."], runs["model-3"]
    assert (numbers(lit, "eval"), numbers(head, "eval")) == ([0, 1], [0])
    assert lit.setting["steps.found_by"] == "by Lightning's Trainer"
    assert (head.setting["steps.found_by"], "lightning.strategy" in head.setting) == (
        "by the Hugging Face Trainer",
        False,
    )
    for each, phases in ((lit, (8, 2, 4)), (head, (7, 3, 5))):
        for phase, seconds in zip(("augment", "forward", "backward"), phases, strict=True):
            assert each[phase][each["mode"] == "train"] == pytest.approx(seconds)
        assert each["mark"][:3].tolist() == ["", "profiled", "profiled"]
    data = logged(tmp_path)
    assert data["."].timers["backward/body"]["seconds"] == pytest.approx([4] * 4)
    assert data["model-3"].timers["forward/net"]["seconds"] == pytest.approx([3] * 3)
    for name in (".", "model-3", "model-4"):
        assert [(each.first, each.last, bool(each.ops)) for each in data[name].profiles] == [(1, 2, True)]
    assert (lit.gaps["start-up"], lit.gaps["between loops"]) == (pytest.approx(1050, abs=50), pytest.approx(2000))
    assert wall_seconds(tmp_path) == {
        ".": pytest.approx(lit.gaps["start-up"] + 2000 + 4 * 15 + 2 * 3),
        "model-2": pytest.approx(15),
        "model-3": pytest.approx(3 * 15 + 10),
        "model-4": pytest.approx(4 * 15),
    }


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.slow
def test_ranks_that_lightning_starts_for_each_call(tmp_path):
    script = """
        if __name__ == "__main__":
            torch.set_num_threads(1)
            first, second = Lit(0), Lit(0)
            trainer(devices=2, strategy="ddp_fork").fit(first, loader(6, 0))
            trainer(devices=2, strategy="ddp_fork").fit(second, loader(2, 0))
            trainer(devices=2, strategy="ddp_spawn").fit(second, loader(2, 0))
            trainer().test(second, loader(1, 0), verbose=False)
    """
    runs, _, warnings = run(tmp_path, LIGHTNING + textwrap.dedent(script))
    assert warnings == []
    assert {
        name: [steps["step"].tolist() for steps in run.ranks.values()] for name, run in logged(tmp_path).items()
    } == {
        ".": [[0, 1, 2], [0, 1, 2]],
        "model-2": [[0, 1, 0], [0, 1]],
    }
    assert all(run.notes == () for run in runs.values())


@pytest.mark.slow
def test_fit_beside_hand_written_loops_and_on_threads(tmp_path):
    script = """
        import keras, numpy as np, threading

        def build():
            model = keras.Sequential([keras.Input((2,)), keras.layers.Dense(1)])
            model.compile("sgd", "mse")
            return model

        def fit(model, steps, **options):
            model.fit(np.ones((steps, 2)), np.ones(steps), 1, verbose=0, **options)

        def by_hand(model, steps):
            for _ in range(steps):
                model.predict(np.ones((1, 2)), verbose=0)
                model.train_on_batch(np.ones((1, 2)), np.ones(1))

        by_hand(first := build(), 3)
        fit(first, 2)
        by_hand(first, 1)
        fit(second := build(), 10)
        by_hand(second, 2)
        by_hand(build(), 2)
        meet = threading.Barrier(2, timeout=300)
        wait = keras.callbacks.LambdaCallback(on_train_begin=lambda _: meet.wait())
        threads = [threading.Thread(target=fit, args=(build(), 2), kwargs={"callbacks": [wait]}) for _ in range(2)]
        [thread.start() for thread in threads], [thread.join() for thread in threads]
    """
    runs, _, warnings = run(tmp_path, textwrap.dedent(script))
    counts = {".": 6, "model-2": 12, "model-3": 2, "model-4": 4}
    assert {name: numbers(run) for name, run in runs.items()} == {name: [*range(n)] for name, n in counts.items()}
    assert (warnings, numbers(runs["."], "predict")) == ([], [0, 1, 2, 3])
    assert runs["model-4"].setting["steps.found_by"] == "by Keras' fit()"
    assert any("several models at once" in note.message for note in runs["model-4"].notes)
    assert [note.message for note in runs["model-4"].notes if "DataLoader" in note.message] == []

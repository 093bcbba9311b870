"""The callbacks, with the real Lightning and the real Trainer."""

import os
import pickle
import time

import accelerate
import lightning
import numpy as np
import pytest
import torch
import transformers
from lightning.pytorch.callbacks import ModelCheckpoint
from lightning.pytorch.loggers import TensorBoardLogger

from tb_steptime import lightning as for_lightning
from tb_steptime import read
from tb_steptime import transformers as for_transformers
from tb_steptime.analysis.flops import flops_of
from tb_steptime.analysis.selection import select
from tb_steptime.integrations.torch.wrappers import local
from tests.support.helpers import NAN, assert_columns
from tests.support.recompiling import place_of, recompilation
from tests.support.torch_kit import Slow, SlowData, SlowSGD, Stopwatch, assert_within_a_millisecond, loader, spend

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::FutureWarning", "ignore::DeprecationWarning")


class Lit(lightning.LightningModule):
    def __init__(self, unit=1.0):
        super().__init__()
        self.net, self.unit = Slow(2 * unit, 4 * unit), unit

    def training_step(self, x, _):
        self.log("loss", loss := self.net(x).sum())
        return loss

    def validation_step(self, x, _):
        return self.net(x)

    predict_step = test_step = validation_step

    def on_save_checkpoint(self, _):
        spend(64 * self.unit)

    def configure_optimizers(self):
        return SlowSGD(self.parameters(), 8 * self.unit)


def trainer_with(callback, root, *others, **options):
    options = {
        "max_epochs": 2,
        "logger": False,
        "enable_checkpointing": bool(others),
        "num_sanity_val_steps": 0,
    } | options
    quiet = {"enable_progress_bar": False, "enable_model_summary": False, "accelerator": "cpu"}
    return lightning.Trainer(callbacks=[callback, *others], default_root_dir=root, **quiet, **options)


def test_lightning_gives_everything_its_own_mode_or_phase(tmp_path, fake):
    class SlowLogger(TensorBoardLogger):
        def log_metrics(self, metrics, step=None):
            spend(16 * ("loss" in metrics))

    class SlowCallback(lightning.Callback):
        def on_train_batch_end(self, *_):
            spend(32)

    callback = for_lightning.StepTimeCallback()
    options = {"logger": SlowLogger(tmp_path), "log_every_n_steps": 2, "profiler": "simple"}
    trainer = trainer_with(callback, tmp_path, SlowCallback(), ModelCheckpoint(), **options)
    trainer.fit(model := Lit(), loader(2), loader(1))
    assert trainer.profiler.recorded_durations["run_training_epoch"]
    trainer.predict(model, loader(1))
    run = read(tmp_path)["lightning_logs/version_0"]
    assert_columns(run, mode=["train"] * 4 + ["eval"] * 2 + ["predict"], step=[0, 1, 2, 3, 0, 1, 0], samples=[4] * 7)
    assert_columns(run, data=[1] * 7, forward=[2] * 7, other=[0] * 7, epoch=[0, 0, 1, 1, 0, 1, NAN])
    for name, values in {
        "backward": [4] * 4,
        "optimizer": [8] * 4,
        "callbacks": [32] * 4,
        "logging": [0, 16] * 2,
    }.items():
        np.testing.assert_allclose(run[name][:4], values, err_msg=name)
    assert {name: seconds for name, seconds in run.gaps.items() if seconds} == {"checkpoint": 128}
    assert (local.hooks, "start" in vars(trainer.profiler)) == (None, False)
    assert pickle.loads(pickle.dumps(callback)).log_dir == trainer.log_dir


@pytest.mark.alone
def test_lightning_reads_real_delays_within_a_millisecond(tmp_path):
    watch = Stopwatch()

    class Timed(Lit):
        def training_step(self, x, index):
            watch.lap("other")
            loss = self.net(x).sum()
            watch.lap("forward")
            self.log("loss", loss)  # That is the phase `logging`, and can take a millisecond itself.
            return loss

        def backward(self, loss):
            watch.lap("other")
            super().backward(loss)
            watch.lap("backward")

        def on_before_optimizer_step(self, _):
            watch.lap("other")

        def optimizer_step(self, *arguments):
            super().optimizer_step(*arguments)
            watch.lap("optimizer")

    class Batches:
        def __len__(self):
            return 100

        def __iter__(self):
            batches = iter(loader(len(self), 0.005))
            for _ in range(len(self)):
                watch.lap("other")
                batch = next(batches)
                watch.lap("data")
                yield batch

    trainer_with(for_lightning.StepTimeCallback(), tmp_path, max_epochs=1).fit(Timed(0.001), Batches())
    delays = {"data": 0.005, "forward": 0.002, "backward": 0.004, "optimizer": 0.008}
    assert_within_a_millisecond(read(tmp_path)["."], watch.steps, **delays)


def test_lightning_with_no_length_accumulation_and_validation_in_mid_epoch(tmp_path, fake):
    class Stream(torch.utils.data.IterableDataset):
        def __iter__(self):
            return iter(loader(4))

    options = {"max_epochs": 1, "accumulate_grad_batches": 2, "val_check_interval": 3}
    batches = torch.utils.data.DataLoader(Stream(), batch_size=None)
    trainer_with(for_lightning.StepTimeCallback(), tmp_path, **options).fit(Lit(), batches, loader(1))
    steps = read(tmp_path)["."].to_pandas().query("mode == 'train'").fillna(0)
    assert_columns(steps, forward=[2] * 4, backward=[4] * 4, optimizer=[0, 8, 0, 8], other=[0] * 4)
    assert steps["data"].tolist() == [1, 1, 1, 0]  # Lightning draws one batch ahead, the first at start-up.


def test_lightning_with_manual_optimization(tmp_path, fake):
    class Manual(Lit):
        automatic_optimization = False

        def training_step(self, x, _):
            self.manual_backward(self.net(x).sum())
            self.optimizers().step()

    trainer_with(for_lightning.StepTimeCallback(), tmp_path, max_epochs=1).fit(Manual(), loader(2))
    assert_columns(read(tmp_path)["."], forward=[2] * 2, backward=[4] * 2, optimizer=[8] * 2)


def test_lightning_counts_on_after_a_resume_and_cleans_up_after_an_error(tmp_path):
    first = trainer_with(for_lightning.StepTimeCallback(), tmp_path, max_epochs=1)
    first.fit(Lit(0), loader(3, 0), loader(2, 0))
    first.save_checkpoint(tmp_path / "saved")

    class Failing(Lit):
        def training_step(self, x, index):
            return 1 / 0 if self.current_epoch == 2 else super().training_step(x, index)

    with pytest.raises(ZeroDivisionError):
        trainer_with(for_lightning.StepTimeCallback(), tmp_path, max_epochs=3).fit(
            Failing(0), loader(3, 0), loader(2, 0), ckpt_path=tmp_path / "saved"
        )
    run = read(tmp_path)["."]
    assert_columns(run, step=[*range(7), *range(4)], mark=[""] * 6 + ["partial"] + [""] * 4)
    assert (run.notes, local.hooks) == ((), None)


@pytest.mark.slow
def test_the_older_package_name(tmp_path):
    from tests.support.helpers import python

    script = """
        import pytorch_lightning as pl, sys, torch
        from tb_steptime.lightning import StepTimeCallback
        from pytorch_lightning.demos.boring_classes import BoringModel
        pl.Trainer(callbacks=[StepTimeCallback(sys.argv[1])], max_steps=3, logger=False).fit(BoringModel())
    """
    python(script, tmp_path, cwd=tmp_path)
    assert (read(tmp_path)["."]["mode"] == "train").sum() == 3


class Head(Slow):
    def forward(self, x, labels):
        return {"loss": (logits := super().forward(x)).sum(), "logits": logits}


class Labelled(SlowData):
    def __getitem__(self, index):
        return {"x": super().__getitem__(index), "labels": 0}


def hugging(tmp_path, model, data, callbacks, optimizer=None, metrics=None, **options):
    options = {"per_device_train_batch_size": 4, "per_device_eval_batch_size": 4, "num_train_epochs": 1} | options
    arguments = transformers.TrainingArguments(tmp_path, use_cpu=True, disable_tqdm=True, **{"report_to": []} | options)
    given = {"callbacks": callbacks, "optimizers": (optimizer, None), "compute_metrics": metrics}
    return transformers.Trainer(model, arguments, train_dataset=data, eval_dataset=data, **given)


@pytest.mark.parametrize("runner", ["Lightning", "the Trainer"])
def test_a_function_that_is_compiled_again_is_named(tmp_path, fake, runner):
    def scale(rows):
        return rows * 2

    torch._dynamo.reset()
    compiled = torch.compile(scale, backend=lambda graph, _: (spend(100), graph)[1], dynamic=False)
    model, sizes = Lit() if runner == "Lightning" else Head(), iter(range(2, 6))
    getattr(model, "net", model).register_forward_pre_hook(lambda *_: [compiled(torch.ones(next(sizes))), None][1])
    if runner == "Lightning":
        trainer_with(for_lightning.StepTimeCallback(tmp_path), tmp_path, max_epochs=1).fit(model, loader(4))
    else:
        hugging(tmp_path, model, Labelled(4), [for_transformers.StepTimeCallback(tmp_path)]).train()
    shapes = "argument `rows` had shapes (2,), (3,), (4,), (5,)."
    assert recompilation(tmp_path).evidence.endswith(f"{place_of(scale)} was compiled 3 more times: {shapes}")


@pytest.mark.parametrize("added_later", [False, True])
def test_the_trainer_gives_everything_its_own_mode_or_phase(tmp_path, fake, added_later):
    class SlowCallback(transformers.TrainerCallback):
        def on_log(self, *_, logs, **__):
            spend(16 * ("loss" in logs))

        def on_step_end(self, *_, **__):
            spend(32)

    class SlowToSave(Head):
        def state_dict(self, *arguments, **options):
            spend(128)
            return super().state_dict(*arguments, **options)

    model, callback = SlowToSave(), for_transformers.StepTimeCallback()
    callbacks = [SlowCallback()] + [callback] * (not added_later)
    options = {
        "gradient_accumulation_steps": 2,
        "logging_steps": 2,
        "eval_strategy": "steps",
        "eval_steps": 1,
        "save_steps": 1,
    }
    trainer = hugging(
        tmp_path, model, Labelled(4), callbacks, SlowSGD(model.parameters()), lambda _: spend(64) or {}, **options
    )
    if added_later:
        trainer.add_callback(callback)
    trainer.train()
    trainer.predict(Labelled(1))
    (run,) = read(tmp_path / "runs").values()
    assert_columns(
        run, mode=["train"] * 4 + ["eval"] * 8 + ["predict"], forward=[2] * 13, other=[0] * 13, samples=[4] * 13
    )
    train = run.to_pandas()[:4].fillna(0)
    assert_columns(train, backward=[4] * 4, optimizer=[0, 8] * 2, callbacks=[0, 32] * 2, logging=[0, 0, 0, 16])
    assert (run["data"].sum(), run.gaps["validation"]) == (13, 3 * 64)
    # A step has ended when its evaluation begins, so the save after that is in the next step. The last is a gap.
    assert (train["checkpoint"].tolist(), run.gaps["checkpoint"]) == ([0, 0, 128, 0], 128)
    assert local.hooks is None


@pytest.mark.slow
def test_the_trainer_fine_tunes_a_pretrained_model_as_without_us(tmp_path, monkeypatch):
    name = "sentence-transformers/all-MiniLM-L6-v2"
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        transformers.AutoModel.from_pretrained(name)
    except OSError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"cannot download {name}: {error}")
    texts = ["a fine film", "dull and slow", "what a joy", "a waste of time"] * 4
    data = [{**tokenizer(text, padding="max_length", max_length=8), "labels": i % 2} for i, text in enumerate(texts)]

    def train(callbacks, resume=None):
        transformers.set_seed(0)
        model = transformers.AutoModelForSequenceClassification.from_pretrained(name)
        options = {"report_to": ["tensorboard"], "save_steps": 3, "save_only_model": not callbacks}
        result = (trainer := hugging(tmp_path, model, data, callbacks, **options)).train(resume)
        flops.append(trainer.state.total_flos)
        return result.training_loss

    callback, flops = for_transformers.StepTimeCallback(), []
    expected_loss, clipping = train([]), []

    def timed_clip(*arguments, clip=accelerate.Accelerator.clip_grad_norm_, **options):
        began = time.monotonic()
        norm = clip(*arguments, **options)
        clipping.append(time.monotonic() - began)
        return norm

    monkeypatch.setattr(accelerate.Accelerator, "clip_grad_norm_", timed_clip)
    assert train([callback]) == expected_loss
    assert any(file.startswith("events.out") for file in os.listdir(callback.log_dir))  # The Trainer's own.
    run = read(callback.log_dir)["."]
    counted = flops_of(run._data, select(run._data, "train"))
    assert (counted.per_step, "the Trainer's estimate" in counted.source) == (pytest.approx(flops[-1] / 4), True)
    steps = run.to_pandas()
    assert steps[["data", "forward", "backward", "optimizer"]].gt(0).all(axis=None)
    assert steps["checkpoint"].notna().tolist() == [0, 0, 1, 1]
    # Clipping the gradients is `other`. Little else may be, even against a step without its checkpoint.
    unexplained = (steps["other"] - clipping) / (steps["total"] - steps["checkpoint"].fillna(0))
    assert unexplained.min() > 0
    assert unexplained.median() < 0.1
    train([resumed := for_transformers.StepTimeCallback(tmp_path / "resumed")], str(tmp_path / "checkpoint-3"))
    assert read(resumed.log_dir)["."]["step"].tolist() == [3]

"""Callbacks that release 0.1 pickled after a call, with `setting={"lr": 0.5}`. They load, and record."""

from pathlib import Path

import pytest

from tb_steptime import read
from tests.support.helpers import python

PICKLES = Path(__file__).parents[1] / "fixtures" / "pickles-0.1"
LOAD = """
import os, pickle, sys
os.environ["KERAS_BACKEND"] = "torch"
loaded = pickle.load(open(sys.argv[1], "rb"))
"""
USES = {
    "keras": """
import keras, numpy as np
assert len(loaded.times) == 2
model = keras.Sequential([keras.Input((2,)), keras.layers.Dense(1)])
model.compile("sgd", "mse")
model.fit(np.ones((8, 2)), np.ones(8), 4, callbacks=[loaded])
""",
    "lightning": """
import lightning
from lightning.pytorch.demos.boring_classes import BoringModel
lightning.Trainer(callbacks=[loaded], max_steps=2, limit_val_batches=0, logger=False).fit(BoringModel())
""",
    "transformers": """
import transformers
sizes = transformers.BertConfig(vocab_size=9, hidden_size=4, num_hidden_layers=1, num_attention_heads=1)
arguments = transformers.TrainingArguments("out", max_steps=2, report_to=[], save_strategy="no")
model, rows = transformers.BertForSequenceClassification(sizes), [{"input_ids": [1, 2], "labels": 0}] * 4
transformers.Trainer(model, arguments, train_dataset=rows, callbacks=[loaded]).train()
""",
}


@pytest.mark.parametrize(("name", "steps"), [("keras", [0, 1]), ("lightning", [3, 4]), ("transformers", [3, 4])])
def test_a_callback(tmp_path, name, steps):
    assert "tb_steptime:" not in python(LOAD + USES[name], PICKLES / f"{name}.pickle", cwd=tmp_path).stderr
    run = read(tmp_path)[name]
    assert (run["step"].tolist(), run.setting["lr"], (run["backward"] > 0).all()) == (steps, 0.5, True)


def test_a_timer_with_its_writer():
    script = LOAD + "print(len(loaded.peak_item('a', 'history')), loaded._writer.log_dir)"
    assert python(script, PICKLES / "timer.pickle").stdout == "1 writer\n"

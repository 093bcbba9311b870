"""The line, callback or ``tf.data`` stage behind a slow `fit`."""

import multiprocessing
import sys
import time

import numpy as np
import pytest

from tb_steptime.analysis.layers import costliest
from tb_steptime.keras import StepTimeCallback
from tb_steptime.model import queue_size
from tests.integration.keras_cases.kit import BACKEND, keras
from tests.support import slow_data
from tests.support.causes import finding, only_run, phases

HAS_FULL_NAMES = sys.version_info >= (3, 11)
"""Python 3.10 tells neither a method's class nor the name of a native call."""
X, Y = np.ones((4, 2), "f"), np.ones((4, 1), "f")
with_tensorflow = pytest.mark.skipif(BACKEND == "torch", reason="It needs tf.data.")


def fit(callback, *data, others=(), **options):
    model = keras.Sequential([keras.Input((2,)), keras.layers.Dense(1)])
    model.compile("sgd", "mse")
    model.fit(*data, callbacks=[callback, *others], verbose=0, **options)


class Slow(keras.utils.Sequence):
    def __len__(self):
        return 80

    def __getitem__(self, _):
        slow_data.read()
        slow_data.read()
        return X, Y


@pytest.mark.parametrize("use_multiprocessing", [False, True])
def test_a_datasets_workers_are_sampled(callback, tmp_path, monkeypatch, use_multiprocessing):
    # Under Python 3.14's forkserver, the workers' imports take far longer than this fit reads, and rightly come first.
    monkeypatch.setattr(
        multiprocessing.context._default_context, "_actual_context", multiprocessing.get_context("fork")
    )
    workers = {"workers": 2, "use_multiprocessing": use_multiprocessing}
    if BACKEND == "tf_keras":
        fit(callback, Slow(), **workers)
    else:
        fit(callback, Slow(**workers))
    assert queue_size(only_run(tmp_path).setting) == 10
    top = phases(tmp_path)["data"].lines[0]
    assert (top.function, top.in_worker) == ("read", True)
    assert ("in read" if HAS_FULL_NAMES else "read at") in finding(tmp_path, "input_bound").where


def test_a_callback_is_named(callback, tmp_path):
    class Plotting(keras.callbacks.Callback):
        def on_train_batch_end(self, batch, logs=None):
            time.sleep(0.03)

    fit(callback, X.repeat(15, 0), Y.repeat(15, 0), batch_size=1, others=[Plotting()])
    assert "Plotting." * HAS_FULL_NAMES + "on_train_batch_end" in finding(tmp_path, "callbacks").where


@with_tensorflow
@pytest.mark.parametrize("is_prefetched", [False, True])
def test_the_slow_stage_of_a_pipeline_is_named(callback, tmp_path, is_prefetched):
    import tensorflow as tf

    def scale(x, y):
        return x * 2, y

    def augment(x, y):
        return tf.ensure_shape(tf.numpy_function(lambda x: time.sleep(0.008) or x, [x], x.dtype), x.shape), y

    data = tf.data.Dataset.from_tensor_slices((X.repeat(60, 0), Y.repeat(60, 0))).map(scale).map(augment).batch(4)
    fit(callback, data.prefetch(2) if is_prefetched else data)
    found = finding(tmp_path, "input_bound")
    assert "`map(augment)` at `" in found.evidence
    assert "test_causes.py:" in found.where
    assert "`" not in found.where
    assert found.advice.startswith("Give that `map` `num_parallel_calls")
    assert "prefetch" not in found.advice


@pytest.mark.skipif(BACKEND == "torch", reason="PyTorch's traces name no layers without stacks.")
def test_a_trace_gives_the_costliest_layer_both_of_its_passes(tmp_path):
    widths = {"wide": 1024, "costly": 1024, "head": 1}
    layers = [keras.layers.Dense(width, "relu", name=name) for name, width in widths.items()]
    model = keras.Sequential([keras.Input((2,)), *layers])
    model.compile("sgd", "mse")
    callback = StepTimeCallback(tmp_path, profile_steps=(5, 7))
    model.fit(X.repeat(640, 0), Y.repeat(640, 0), batch_size=256, callbacks=[callback], verbose=0)
    top = costliest(only_run(tmp_path)).rows[0]
    assert top.name.endswith("costly")
    assert min(top.forward, top.backward) > 0
    assert 0.2 < top.share < 1

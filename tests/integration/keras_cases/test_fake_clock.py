"""Exact phases of real Keras steps on a fake clock. The steps run eagerly, since a graph reads the real clock."""

import numpy as np
import pytest

import tb_steptime
from tb_steptime import read
from tests.integration.keras_cases import kit
from tests.integration.keras_cases.kit import BACKEND, ON_TF, keras


def with_backward(x, action):
    """The identity, whose backward pass calls `action`."""
    if ON_TF:
        return kit.tf.custom_gradient(lambda x: (x, lambda gradient: action() or gradient))(x)
    if BACKEND == "jax":
        function = __import__("jax").custom_vjp(lambda x: x)
        function.defvjp(lambda x: (x, None), lambda _, gradient: (action() or gradient,))
        return function(x)
    if x.requires_grad:
        x.register_hook(lambda _: action())
    return x


class Spends(keras.layers.Layer):
    def __init__(self, fake):
        super().__init__()
        self.spend = fake.spend

    def call(self, x):
        self.spend(2)
        with tb_steptime.phase("attention"):
            self.spend(16)
        tb_steptime.count(tokens=50)
        return with_backward(x, lambda: self.spend(4))

    def compute_output_shape(self, shape):
        return shape


@pytest.mark.parametrize("per_execution", [1, 2])
def test_every_phase_and_gap(fake, callback, steps, tmp_path, per_execution):
    class Optimizer(keras.optimizers.SGD):
        def _clip_gradients(self, gradients):
            fake.spend(8)
            return gradients

    class Slow(keras.callbacks.Callback):
        def on_train_batch_end(self, batch, logs=None):
            fake.spend(32 * per_execution)

        def on_epoch_end(self, epoch, logs=None):
            fake.spend(64)

    model = keras.Sequential([keras.Input((4,)), keras.layers.Dense(2), Spends(fake), keras.layers.Dense(1)])
    model.compile(Optimizer(), "mse", run_eagerly=True, steps_per_execution=per_execution)
    model.fit(*kit.arrays(32), batch_size=8, verbose=0)
    model.fit(*kit.arrays(32), batch_size=8, epochs=2, callbacks=[callback, Slow()], verbose=0)
    expected = {"forward": 2, "backward": 4, "optimizer": 8, "attention": 16, "other": 0, "tokens": 50, "samples": 8}
    for name, value in expected.items():
        np.testing.assert_allclose(steps()[name], [value] * 8, err_msg=f"{name} on {BACKEND}")
    assert (steps()["callbacks"].sum(), steps()["epoch"].tolist()) == (8 * 32, [0] * 4 + [1] * 4)
    assert {name: seconds for name, seconds in read(tmp_path)["run"].gaps.items() if seconds} == {
        "callbacks: Slow": 128
    }

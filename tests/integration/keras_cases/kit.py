"""Models and loaders with known delays, for the backend that STEPTIME_TEST_BACKEND names."""

import functools
import os
import time

import numpy as np

BACKEND = os.environ.get("STEPTIME_TEST_BACKEND", "tensorflow")
ON_TF = BACKEND in ("tensorflow", "tf_keras")
os.environ["KERAS_BACKEND"] = "tensorflow" if ON_TF else BACKEND
os.environ["CUDA_VISIBLE_DEVICES"] = ""

if ON_TF:
    import tensorflow as tf

    tf.config.set_logical_device_configuration(
        tf.config.list_physical_devices("CPU")[0], [tf.config.LogicalDeviceConfiguration()] * 2
    )
if BACKEND == "tf_keras":
    import tf_keras as keras
else:
    import keras

DATA, FORWARD, BACKWARD, OPTIMIZER = 0.020, 0.010, 0.030, 0.016
BATCH = 8


def spend(seconds):
    """Every delay goes through here, so that a test can put another clock or a device in its place."""
    time.sleep(seconds)


@functools.cache
def _pause(seconds):
    def pause(x):
        spend(seconds)
        return x

    return pause


def _paused(seconds, x):
    """The identity, as an operation of the backend that takes that long."""
    if ON_TF:
        return tf.ensure_shape(tf.numpy_function(_pause(seconds), [x], x.dtype), x.shape)
    if BACKEND == "jax":
        import jax

        return jax.pure_callback(_pause(seconds), jax.ShapeDtypeStruct(x.shape, x.dtype), x)
    return _pause(seconds)(x)


def delayed(x):
    """The identity, which takes FORWARD seconds forward and BACKWARD seconds backward."""
    if ON_TF:
        return tf.custom_gradient(lambda x: (_paused(FORWARD, x), lambda g: _paused(BACKWARD, g)))(x)
    if BACKEND == "jax":
        import jax

        function = jax.custom_vjp(lambda x: _paused(FORWARD, x))
        function.defvjp(lambda x: (_paused(FORWARD, x), None), lambda _, g: (_paused(BACKWARD, g),))
        return function(x)
    y = _pause(FORWARD)(x) * 1
    if y.requires_grad:
        y.register_hook(_pause(BACKWARD))
    return y


class Delay(keras.layers.Layer):
    def call(self, x):
        return delayed(x)

    def compute_output_shape(self, shape):
        return shape


class SlowOptimizer(keras.optimizers.SGD):
    """Takes OPTIMIZER seconds over the first kernel of `make_model`, whose gradient is the last to be ready."""

    def delay(self, gradient):
        return _paused(OPTIMIZER, gradient)

    def update_step(self, gradient, variable, *learning_rate):
        is_first_kernel = tuple(variable.shape) == (4, 8)
        super().update_step(self.delay(gradient) if is_first_kernel else gradient, variable, *learning_rate)


def make_slow_model(**options):
    """With a delay in each of the forward pass, the backward pass and the optimizer."""
    return make_model(delay=True, optimizer=SlowOptimizer(), **options)


def make_model(delay=False, kind=keras.Model, **options):
    keras.utils.set_random_seed(0)
    inputs = keras.Input((4,))
    hidden = keras.layers.Dense(8, activation="relu")(inputs)
    model = kind(inputs, keras.layers.Dense(1, dtype="float32")(Delay()(hidden) if delay else hidden))
    if ON_TF:
        options.setdefault("jit_compile", False)
    model.compile(**{"optimizer": "adam", "loss": "mse", "metrics": ["mae"], **options})
    return model


def arrays(samples):
    random = np.random.default_rng(0)
    return random.random((samples, 4), np.float32), random.random((samples, 1), np.float32)


def batches(count, wait=0.0):
    x, y = arrays(BATCH)
    for _ in range(count):
        spend(wait)
        yield x, y


class Batches(keras.utils.Sequence):
    def __init__(self, count, wait=0.0, **options):
        super().__init__(**options)
        self.count, self.wait, self.batch = count, wait, arrays(BATCH)

    def __len__(self):
        return self.count

    def __getitem__(self, index):
        spend(self.wait)
        return self.batch


def dataset(count, wait=0.0, prefetch=False):
    import tensorflow as tf

    signature = (tf.TensorSpec((BATCH, 4)), tf.TensorSpec((BATCH, 1)))
    made = tf.data.Dataset.from_generator(lambda: batches(count, wait), output_signature=signature)
    made = made.apply(tf.data.experimental.assert_cardinality(count))
    options = tf.data.Options()
    options.experimental_optimization.inject_prefetch = False
    return (made.prefetch(2) if prefetch else made).with_options(options)

"""A TensorFlow loop."""

import functools
from typing import Any

import tensorflow as tf

from tb_steptime.selfcheck.own_loop import OwnLoop
from tb_steptime.selfcheck.plan import chain, pause


def work(x: Any, factor: Any, count: int) -> Any:
    if any(device.device_type != "CPU" for device in tf.config.list_logical_devices()) or not count:
        return chain(x, factor, count)
    return tf.ensure_shape(tf.numpy_function(functools.partial(pause, count=count), [x], x.dtype), x.shape)


def subject() -> OwnLoop:
    compiler = functools.partial(tf.function, autograph=False)
    return OwnLoop(f"TensorFlow {tf.__version__}", tf.identity, compiler, work)

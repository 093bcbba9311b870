"""A Keras model on a ``tf.data`` pipeline that decodes JPEG files. The fix maps in parallel, caches and prefetches."""

import os
from pathlib import Path

os.environ["KERAS_BACKEND"] = "tensorflow"

import keras
import numpy as np
import tensorflow as tf

from benchmarks.real_work.photos import SIZE, photos
from tb_steptime import import_trace
from tb_steptime.keras import StepTimeCallback


def pipeline(root: Path, is_fixed: bool) -> tf.data.Dataset:
    def decode(path: tf.Tensor, label: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        return tf.image.resize(tf.io.decode_jpeg(tf.io.read_file(path), 3), (SIZE, SIZE), antialias=True) / 255, label

    files = tf.data.Dataset.from_tensor_slices(photos(root))
    if is_fixed:
        return files.map(decode, num_parallel_calls=tf.data.AUTOTUNE).cache().batch(16).prefetch(tf.data.AUTOTUNE)
    return files.map(decode).batch(16)


def make_model() -> keras.Model:
    layers = keras.layers
    blocks = [own for width in (4, 8) for own in (layers.Conv2D(width, 3, activation="relu"), layers.MaxPooling2D())]
    model = keras.Sequential([keras.Input((SIZE, SIZE, 3)), *blocks, layers.GlobalAveragePooling2D(), layers.Dense(2)])
    model.compile("adam", keras.losses.SparseCategoricalCrossentropy(from_logits=True))
    return model


def train(root: Path, log_dir: Path, is_fixed: bool) -> None:
    make_model().fit(
        pipeline(root, is_fixed), epochs=5, shuffle=False, verbose=0, callbacks=[StepTimeCallback(log_dir)]
    )


def profile(root: Path, log_dir: Path) -> dict[str, float]:
    """TensorFlow's profiler has no sums by phase, so its trace is imported."""
    model, options = make_model(), {"x": pipeline(root, is_fixed=False), "shuffle": False, "verbose": 0}
    model.fit(**options, callbacks=[StepTimeCallback(root / "warm-up")])
    with tf.profiler.experimental.Profile(str(root / "trace")):
        model.fit(**options, callbacks=[StepTimeCallback(log_dir)])
    traced = import_trace(root / "trace", root / "traced")
    return {phase: float(np.nansum(traced[phase])) for phase in ("data", "forward", "backward", "optimizer")}

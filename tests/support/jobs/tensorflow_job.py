"""One of two workers under MultiWorkerMirroredStrategy."""

import gc
import os
import sys
import time

os.environ["TF_USE_LEGACY_KERAS"] = "1"
import numpy as np
import tensorflow as tf
import tf_keras as keras

from tb_steptime import unique_log_dir
from tb_steptime.keras import StepTimeCallback

strategy = tf.distribute.MultiWorkerMirroredStrategy()
is_slow = strategy.cluster_resolver.task_id == 1


def delayed(x, seconds):
    done = tf.numpy_function(lambda x: (time.sleep(seconds), np.float32(0))[1], [tf.stop_gradient(x)], tf.float32)
    return x + tf.reshape(done, ())


for slow in ("data", "forward", "none"):
    loading, computing = (0.08 * (is_slow and slow == name) for name in ("data", "forward"))

    def batches(_, loading=loading):
        endless = tf.data.Dataset.from_tensors((tf.ones((4, 2)), tf.ones((4, 1)))).repeat()
        return endless.map(lambda x, y: (delayed(x, loading * 2), y))

    with strategy.scope():
        waiting = keras.layers.Lambda(lambda x, computing=computing: delayed(x, 0.03 + computing))
        model = keras.Sequential([keras.Input((2,)), waiting, keras.layers.Dense(1)])
        model.compile("sgd", "mse", jit_compile=False)
    callback = StepTimeCallback(unique_log_dir(sys.argv[1], f"tensorflow-{slow}"))
    gc.freeze()  # A full collection would stall one rank for 0.3 s.
    model.fit(strategy.distribute_datasets_from_function(batches), steps_per_epoch=25, callbacks=[callback], verbose=0)

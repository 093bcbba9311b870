"""A Keras CNN on the same digits, with a given number of threads: ``python -m demo.keras_cnn LOGDIR EPOCHS THREADS``.

It runs on the PyTorch backend, which the demo has installed already, unless KERAS_BACKEND names another.
"""

import os
import sys

from demo import digits


def main(log_dir: str, epochs: int, threads: int) -> None:
    os.environ.setdefault("KERAS_BACKEND", "torch")
    for name in ("OMP_NUM_THREADS", "TF_NUM_INTRAOP_THREADS"):  # They are read when the backend is imported.
        os.environ[name] = str(threads)

    import keras
    from keras import layers

    from tb_steptime import unique_log_dir
    from tb_steptime.keras import StepTimeCallback

    keras.utils.set_random_seed(0)
    (x, y), (x_valid, y_valid) = digits.load()
    model = keras.Sequential(
        [
            keras.Input((8, 8, 1)),
            layers.Conv2D(64, 3, padding="same", activation="relu"),
            layers.Conv2D(128, 3, padding="same", activation="relu"),
            layers.MaxPooling2D(),
            layers.Flatten(),
            layers.Dense(10),
        ]
    )
    model.compile("adam", keras.losses.SparseCategoricalCrossentropy(from_logits=True), metrics=["accuracy"])
    name = f"keras-{threads}-thread{'s' * (threads > 1)}"
    print(f"\n{name}", flush=True)
    timing = StepTimeCallback(unique_log_dir(log_dir, name), setting={"batch_size": 64})
    validation = (x_valid[..., None], y_valid)
    model.fit(x[..., None], y, batch_size=64, epochs=epochs, validation_data=validation, callbacks=[timing])


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))

"""How true StepTimeCallback is, and what it costs: ``python -m benchmarks.keras_callback [BACKEND...]``."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks.harness import in_turns, machine, show

BACKENDS = ("tensorflow", "jax", "torch", "tf_keras")
TARGET_SECONDS = 0.020


def make_model(keras: Any, width: int) -> Any:
    layers = [keras.layers.Dense(width, activation="relu") for _ in range(3)]
    model = keras.Sequential([keras.Input((width,)), *layers, keras.layers.Dense(10)])
    model.compile("adam", keras.losses.SparseCategoricalCrossentropy(from_logits=True), metrics=["accuracy"])
    return model


def step_timer(keras: Any, model: Any, batch: int, steps: int, callbacks: list[Any]) -> Callable[[], float]:
    """Seconds a step over one epoch. The stopwatch has no batch hook, which would change how Keras runs."""
    random = np.random.default_rng(0)
    x = random.random((batch * steps, model.input_shape[1]), np.float32)
    y = random.integers(10, size=len(x))
    times: list[float] = []

    class Stopwatch(keras.callbacks.Callback):
        def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
            times.append(time.perf_counter())

        on_epoch_end = on_epoch_begin

    def measure() -> float:
        model.optimizer.learning_rate = 1e-7  # Dead units would make later rounds faster than earlier ones.
        model.fit(x, y, batch_size=batch, verbose=0, shuffle=False, callbacks=[Stopwatch(), *callbacks])
        return (times[-1] - times[-2]) / steps

    measure()
    return measure


def batch_for_target(keras: Any, model: Any) -> int:
    batch = 256
    for _ in range(5):
        measure = step_timer(keras, model, batch, 25, [])
        batch = max(8, round(batch * TARGET_SECONDS / statistics.median(measure() for _ in range(3))))
    return batch


def compare(keras: Any, model: Any, batch: int, steps: int, rounds: int) -> None:
    from tb_steptime.keras import StepTimeCallback

    with tempfile.TemporaryDirectory() as directory:
        contenders = {
            "none": [],
            "StepTimeCallback": [StepTimeCallback(directory)],
            'TensorBoard(update_freq="batch")': [
                keras.callbacks.TensorBoard(directory, update_freq="batch", write_graph=False)
            ],
        }
        timers = {name: step_timer(keras, model, batch, steps, own) for name, own in contenders.items()}
        results = in_turns(timers, rounds)
    base = results.pop("none")
    show("a step with no callback", f"{statistics.median(base) * 1e3:.2f} ms")
    for name, values in results.items():
        added = np.subtract(values, base)
        medians = np.median(np.random.default_rng(0).choice(added, (2000, rounds)), axis=1)
        low, middle, high = np.percentile(medians, [2.5, 50, 97.5]) * 1e6
        share = middle / 1e6 / statistics.median(base)
        show(f"  added by {name}", f"{middle:.0f} µs ({low:.0f} to {high:.0f}), {share:.1%}")


def accuracy(backend: str) -> None:
    """Median phases with injected delays, and without: a phase also holds the real work in it."""
    os.environ["STEPTIME_TEST_BACKEND"] = backend
    from tb_steptime import read
    from tb_steptime.keras import StepTimeCallback
    from tests.integration.keras_cases import kit

    def medians(delay: bool, wait: float, prefetch: bool = False) -> dict[str, float]:
        with tempfile.TemporaryDirectory() as directory:
            callbacks = [StepTimeCallback(directory, split_compute=False)]
            plain = backend in ("jax", "torch") and not prefetch  # On TensorFlow, Keras prefetches a PyDataset.
            data = kit.Batches(60, wait) if plain else kit.dataset(60, wait, prefetch)
            kit.make_model(delay).fit(data, verbose=0, shuffle=False, callbacks=callbacks)
            run = read(directory)["."]
        return {name: float(np.nanmedian(run[name])) * 1e3 for name in run.phases}

    plain, delayed = medians(False, 0.0), medians(True, kit.DATA)
    injected = {"data": 20, "forward": 10, "backward": 30, "compute": 40}
    for name in (name for name in injected if name in delayed):
        show(f"{name}, {injected[name]} ms injected", f"{delayed[name]:.2f} ms; {plain[name]:.2f} ms with no delay")
    show("data, 20 ms injected and prefetched", f"{medians(True, kit.DATA, prefetch=True)['data']:.2f} ms")


def estimate(keras: Any) -> None:
    """How much of a compiled CNN's step the samples explain. Evaluation's forward pass is a check on them."""
    from tb_steptime import read
    from tb_steptime.keras import StepTimeCallback

    layers = keras.layers
    stack = [layers.Conv2D(16, 3, activation="relu"), layers.MaxPooling2D(), layers.Conv2D(32, 3, activation="relu")]
    model = keras.Sequential([keras.Input((28, 28, 1)), *stack, layers.Flatten(), layers.Dense(10)])
    model.compile("adam", keras.losses.SparseCategoricalCrossentropy(from_logits=True), jit_compile=True)
    random = np.random.default_rng(0)
    data = random.random((6400, 28, 28, 1), np.float32), random.integers(10, size=6400)
    with tempfile.TemporaryDirectory() as directory:
        options = {"batch_size": 64, "epochs": 18, "validation_data": data, "validation_freq": 3, "verbose": 0}
        model.fit(*data, **options, callbacks=[StepTimeCallback(directory)])
        run = read(directory)["."]
    names = ("forward", "backward", "optimizer", "compute")
    parts = [float(np.nanmedian(run[name][run["mode"] == "train"])) * 1e3 for name in names]
    show("a CNN under XLA: forward, backward, optimizer", ", ".join(f"{part:.2f}" for part in parts[:3]) + " ms")
    show("  left as compute (target: at most 15%)", f"{parts[3] / sum(parts):.1%}")
    show("  forward in evaluation, as measured", f"{np.nanmedian(run['forward'][run['mode'] == 'eval']) * 1e3:.2f} ms")
    costs = run["profiler"][run["profiler"] > 0]
    show(f"  starting and stopping the profiler, {len(costs)} times", f"{np.median(costs) * 1e3:.0f} ms each")


def measure_backend(backend: str, rounds: int) -> None:
    os.environ["KERAS_BACKEND"] = "tensorflow" if backend == "tf_keras" else backend
    keras = __import__("tf_keras" if backend == "tf_keras" else "keras")
    print(f"{backend} (Keras {keras.__version__})", flush=True)
    accuracy(backend)
    if backend != "torch":
        estimate(keras)
    model = make_model(keras, 384)
    compare(keras, model, batch_for_target(keras, model), steps=25, rounds=rounds)
    compare(keras, make_model(keras, 8), batch=8, steps=200, rounds=rounds // 4)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="*", metavar="BACKEND", help=f"default: {' '.join(BACKENDS)}")
    parser.add_argument("--rounds", type=int, default=80)
    options = parser.parse_args()
    if len(options.backends) == 1:
        measure_backend(options.backends[0], options.rounds)
    else:
        print(f"{machine()}\nMedians of paired rounds, with 95% intervals", flush=True)
        for name in options.backends or BACKENDS:  # A process has one backend.
            subprocess.run([sys.executable, "-m", __spec__.name, name, f"--rounds={options.rounds}"], check=True)

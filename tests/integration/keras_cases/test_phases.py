"""Injected delays land in the right phase. The bounds allow for the real work."""

import time

import numpy as np
import pytest

from tb_steptime import read
from tb_steptime.analysis.findings import diagnose
from tb_steptime.analysis.selection import select
from tb_steptime.keras import StepTimeCallback
from tests.integration.keras_cases import kit
from tests.integration.keras_cases.kit import BACKEND, BACKWARD, DATA, FORWARD, ON_TF, OPTIMIZER, keras
from tests.support.helpers import delay, slow

pytestmark = pytest.mark.alone  # Beside another test, each delay can end several milliseconds late.
on_tf = pytest.mark.skipif(not ON_TF, reason="a TensorFlow feature")
QUIET = {"verbose": 0, "shuffle": False}
WORK = {"forward": FORWARD, "backward": BACKWARD, "optimizer": OPTIMIZER}
COMPUTE = sum(WORK.values())


def assert_phases(frame, slack=0.008, **expected):
    for name, seconds in expected.items():
        assert frame[name].notna().all(), name
        assert seconds - 0.001 <= frame[name].median() <= seconds + slack, (name, frame[name].tolist())


def assert_split(frame, slack=0.008):
    if "compute" in frame and frame["compute"].notna().any():
        assert BACKEND == "jax"
        assert_phases(frame, slack, compute=COMPUTE, other=0)
        assert "backward" not in frame
    else:
        assert_phases(frame, slack, **WORK, other=0)


def test_each_mode_has_its_wait_and_its_work(callback, steps):
    model, ends = kit.make_slow_model(), []
    callbacks = [callback]
    if BACKEND == "torch":
        callbacks.append(
            keras.callbacks.LambdaCallback(on_train_batch_end=lambda *_, **__: ends.append(time.monotonic()))
        )
    model.fit(kit.dataset(8, DATA), epochs=2, validation_data=kit.dataset(5, 2 * DATA), callbacks=callbacks, **QUIET)
    model.predict(kit.dataset(6, DATA), callbacks=[callback], verbose=0)
    assert_split(steps(steady=True))
    assert_phases(steps(steady=True), data=DATA, other=0, slack=0.015)
    if ends:  # An eager step's real work can take 15 ms on a slow machine, so its reference is a second clock.
        assert steps(steady=True)["total"].median() == pytest.approx(np.median(np.diff(ends)), abs=0.004)
    else:
        assert_phases(steps(steady=True), total=DATA + COMPUTE, slack=0.015)
    assert_phases(steps("eval", steady=True), data=2 * DATA, forward=FORWARD)
    assert_phases(steps("predict", steady=True), data=DATA, forward=FORWARD)
    assert steps()[["step", "epoch", "samples"]].values.tolist() == [[i, i // 8, kit.BATCH] for i in range(16)]
    assert steps("eval")["epoch"].tolist() == [0] * 5 + [1] * 5
    assert steps()["data"].notna().all()


def test_a_prefetched_loader_is_not_waited_for(callback, steps):
    kit.make_slow_model().fit(kit.dataset(12, DATA, prefetch=True), callbacks=[callback], **QUIET)
    assert_phases(steps(steady=True), data=0)


def torch_loader():
    import torch

    return torch.utils.data.DataLoader(kit.Batches(12, 3 * DATA), batch_size=None)


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda: kit.batches(12, 3 * DATA), id="generator"),
        pytest.param(lambda: kit.Batches(12, 3 * DATA), id="PyDataset"),
        pytest.param(
            torch_loader, marks=[pytest.mark.slow, pytest.mark.skipif(BACKEND == "tf_keras", reason="needs Keras 3")]
        ),
    ],
)
def test_other_inputs(callback, steps, make):
    """Keras prefetches some of these. The loader is the slower side, so the loop waits either way."""
    kit.make_model().fit(make(), callbacks=[callback], **QUIET)
    assert steps()["step"].tolist() == list(range(12))
    late = steps().iloc[-4:]
    assert late["data"].median() > 2 * DATA
    assert late["total"].median() == pytest.approx(3 * DATA, abs=0.02)


def test_run_eagerly_gives_each_delay_to_its_phase_exactly(fake, callback, steps, monkeypatch):
    monkeypatch.setattr(kit, "spend", fake.spend)
    kit.make_slow_model(run_eagerly=True).fit(kit.dataset(8, DATA), callbacks=[callback], **QUIET)
    for phase, seconds in {"data": DATA, **WORK, "other": 0}.items():
        assert steps(clock="host")[phase].iloc[1:5].tolist() == pytest.approx([seconds] * 4, abs=1e-6), phase


@pytest.mark.slow
def test_run_eagerly(callback, steps, monkeypatch):
    """The real work of an eager phase can take longer than its delay, so steps with no delays are the baseline."""

    class EveryOtherStep(keras.callbacks.Callback):
        factor = 0

        def on_train_batch_begin(self, batch, logs=None):
            self.factor = 3 * (batch % 2)

    switch = EveryOtherStep()
    model = kit.make_slow_model(run_eagerly=True, metrics=None)
    monkeypatch.setattr(kit, "spend", lambda seconds: time.sleep(seconds * switch.factor))
    model.fit(kit.dataset(20), callbacks=[switch, callback], **QUIET)
    # A busy machine only adds time, so the fastest step of each kind is the nearest to the truth.
    delayed, plain = (steps().query(f"step % 2 == {odd}")[[*WORK, "other"]].min() for odd in (1, 0))
    added = delayed - plain
    assert added.to_dict() == pytest.approx({name: 3 * WORK.get(name, 0) for name in added.index}, abs=0.008)
    assert added["backward"] > added["optimizer"] > added["forward"] > added["other"]


@pytest.mark.parametrize("known_length", [True, *slow(False)])
def test_steps_per_execution(callback, steps, known_length):
    if BACKEND == "tf_keras" and not known_length:
        pytest.skip("Keras 2 refuses that")
    data = kit.dataset(14, 4 * DATA)
    data = data if known_length else data.filter(lambda x, y: True)
    kit.make_slow_model(steps_per_execution=4).fit(data, epochs=2, callbacks=[callback], **QUIET)
    assert steps()[["step", "epoch"]].values.tolist() == [[step, step // 14] for step in range(28)]
    assert steps()["samples"].eq(kit.BATCH).all()
    second = steps().iloc[14:]
    assert_split(second)
    assert second["data"].mean() > 4 * DATA - second["total"].sub(second["data"]).mean()  # The work may hide a fetch.
    assert second["mark"].eq("averaged").all() == (not ON_TF)


@pytest.mark.slow
def test_steps_per_execution_gives_the_whole_wait(callback, steps, monkeypatch, tmp_path):
    """With no work to hide a fetch behind, the steps wait as long as the loader really slept and worked."""
    model, waits = kit.make_model(steps_per_execution=4), []
    model.fit(kit.dataset(20), callbacks=[StepTimeCallback(tmp_path / "plain", split_compute=False)], **QUIET)
    began = time.monotonic()
    model.fit(kit.dataset(40), **QUIET)
    # A whole step without us bounds the loader's work, so an error of ours in both fits cannot cancel out.
    work = min(np.median(read(tmp_path)["plain"]["data"][4:]), (time.monotonic() - began) / 40)
    monkeypatch.setattr(kit, "spend", lambda seconds: waits.append(delay(seconds)))
    model.fit(kit.dataset(10, 4 * DATA), epochs=4, callbacks=[callback], **QUIET)
    by_epoch = steps()["data"].to_numpy().reshape(4, 10)[1:]
    assert -0.008 < np.median(by_epoch[:, 4:].mean(axis=1)) - np.mean(waits) < work + 0.008
    assert np.median(by_epoch.mean(axis=1)) > np.mean(waits) - 0.008  # The first call also waits for a new iterator.


@on_tf
@pytest.mark.parametrize("per_execution", [1, *slow(2)])
def test_xla_gives_the_true_wait(callback, steps, per_execution):
    model = kit.make_model(jit_compile=True, steps_per_execution=per_execution)
    model.fit(kit.dataset(10, DATA), callbacks=[callback], **QUIET)
    assert_phases(steps(steady=True), data=DATA - 0.002)


@on_tf
@pytest.mark.parametrize("per_execution", [1, *slow(2)])
def test_xla_gives_its_work_to_compute(callback, steps, per_execution):
    """XLA cannot compile a sleep, so the optimizer does real work, which takes several times the slack."""
    tf = kit.tf

    class Busy(kit.SlowOptimizer):
        def delay(self, gradient):
            square = tf.reshape(tf.sin(tf.range(512.0 * 512) + tf.reduce_sum(gradient)), (512, 512))
            for _ in range(24):
                square = tf.tanh(square @ square)
            return gradient + 1e-9 * tf.reduce_mean(square)

    model = kit.make_model(jit_compile=True, steps_per_execution=per_execution, optimizer=Busy())
    model.fit(kit.dataset(10), callbacks=[callback], **QUIET)
    steady = steps(steady=True)
    assert_phases(steady, data=0, other=0)
    assert (steady["compute"] / steady["total"]).median() > 0.8
    assert "backward" not in steps()


@pytest.fixture(scope="module")
def strategy():
    return kit.tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"])


@on_tf
@pytest.mark.parametrize("options", [{}, *slow({"steps_per_execution": 2}, {"run_eagerly": True})])
def test_mirrored_strategy(callback, steps, strategy, options):
    if BACKEND == "tensorflow" and "steps_per_execution" in options:
        pytest.skip("Keras 3 fails on that by itself")
    with strategy.scope():
        model = kit.make_slow_model(metrics=None, **options)
    history = model.fit(kit.dataset(6), validation_data=kit.dataset(2), callbacks=[callback], **QUIET).history
    if BACKEND == "tensorflow":  # On CPUs, Keras 2's own reductions race, and its losses vary from run to run.
        assert history["loss"] == pytest.approx(kit.make_slow_model().fit(kit.dataset(6), **QUIET).history["loss"])
    assert (len(steps()), len(steps("eval"))) == (6, 2)
    if "run_eagerly" not in options:  # One update writes both replicas' weights, and its two delays take turns.
        assert_phases(steps(steady=True), forward=FORWARD, backward=BACKWARD, optimizer=2 * OPTIMIZER, other=0)
    assert steps(steady=True)["communication"].notna().all()


@on_tf
def test_eager_replicas_take_turns_so_their_times_add_up(fake, callback, steps, strategy, monkeypatch):
    monkeypatch.setattr(kit, "spend", fake.spend)
    with strategy.scope():
        model = kit.make_slow_model(metrics=None, run_eagerly=True)
    model.fit(kit.dataset(4), callbacks=[callback], **QUIET)
    for phase, seconds in {**WORK, "communication": 0, "other": 0}.items():
        assert steps()[phase].iloc[1:].tolist() == pytest.approx([2 * seconds] * 3, abs=1e-6), phase


@pytest.mark.slow
def test_mixed_precision(callback, steps):
    def fit(callbacks):
        keras.mixed_precision.set_global_policy("mixed_float16")
        try:
            return kit.make_slow_model().fit(kit.dataset(6), callbacks=callbacks, **QUIET).history
        finally:
            keras.mixed_precision.set_global_policy("float32")

    assert fit([callback]) == fit([])
    assert_split(steps(steady=True), slack=0.015)


class TwoUpdates(keras.Model):
    """Like a GAN: two passes and two optimizers, of which Keras knows one."""

    def compile(self, **options):
        super().compile(**options)
        self.second = kit.SlowOptimizer()
        self.second.build(self.trainable_variables)

    def train_step(self, data):
        x, y = data
        for optimizer in (self.optimizer, self.second):
            if ON_TF:
                with kit.tf.GradientTape() as tape:
                    loss = kit.tf.reduce_mean((self(x) - y) ** 2)
                gradients = tape.gradient(loss, self.trainable_variables)
                optimizer.apply_gradients(zip(gradients, self.trainable_variables, strict=True))
                continue
            import torch

            self.zero_grad()
            loss = ((self(x) - y) ** 2).mean()
            loss.backward()
            with torch.no_grad():
                optimizer.apply(
                    [variable.value.grad for variable in self.trainable_variables], self.trainable_variables
                )
        return {"own_loss": loss}


@pytest.mark.skipif(BACKEND == "jax", reason="a JAX step is compiled as a whole, whoever wrote it")
@pytest.mark.parametrize("decorated", [False, pytest.param(True, marks=on_tf)])
def test_a_custom_train_step(callback, steps, decorated):
    kind = type("Decorated", (TwoUpdates,), {"train_step": kit.tf.function(TwoUpdates.train_step)} if decorated else {})
    kit.make_slow_model(kind=kind, metrics=None).fit(kit.dataset(6), callbacks=[callback], **QUIET)
    assert_phases(steps(steady=True), **{phase: 2 * seconds for phase, seconds in WORK.items()}, other=0, slack=0.015)


@on_tf
def test_a_step_that_hides_its_gradients_is_compute(callback, steps, monkeypatch):
    class Nested(keras.Model):
        def train_step(self, data):
            if not hasattr(self, "inner"):
                self.inner = kit.tf.function(super().train_step)
            return self.inner(data)

    began = {FORWARD: [], OPTIMIZER: []}
    monkeypatch.setattr(kit, "spend", lambda seconds: (began.get(seconds, []).append(time.monotonic()), delay(seconds)))
    kit.make_slow_model(kind=Nested).fit(kit.dataset(10), callbacks=[callback], **QUIET)
    first_to_last_delay = np.subtract(began[OPTIMIZER], began[FORWARD])[1:] + OPTIMIZER
    assert_phases(steps(steady=True), compute=np.median(first_to_last_delay), other=0)
    assert "forward" not in steps()


@pytest.mark.skipif(BACKEND == "torch", reason="nothing is traced")
@pytest.mark.parametrize("xla", [False, pytest.param(True, marks=on_tf)])
def test_compiling_is_warm_up_at_first_and_a_retrace_later(callback, steps, xla):
    if BACKEND == "tf_keras" and not xla:
        pytest.skip("one graph serves every batch size")
    model = kit.make_model(**({"jit_compile": True} if xla else {}))
    model.fit(*kit.arrays(43), batch_size=8, epochs=2, callbacks=[callback], **QUIET)
    assert steps()["mark"].tolist() == ["warmup", "", "", "", "", "retrace"] + [""] * 6
    assert steps()["samples"].tolist() == [8, 8, 8, 8, 8, 3] * 2
    assert steps()["compile"].notna().tolist() == steps()["mark"].ne("").tolist()


def test_a_slow_end_of_an_epoch_is_a_gap(callback, steps, tmp_path):
    class Shuffles(kit.Batches):
        def on_epoch_end(self):
            time.sleep(0.5)

    kit.make_model().fit(Shuffles(4), epochs=2, callbacks=[callback], **QUIET)
    assert steps().query("step % 4 == 3")["total"].min() < 0.25
    assert sum(read(tmp_path)["run"].gaps.values()) >= 1


class Slow(keras.callbacks.Callback):
    def on_train_batch_end(self, batch, logs=None):
        time.sleep(0.015)

    def on_epoch_end(self, epoch, logs=None):
        time.sleep(0.1)


@pytest.mark.parametrize("position", [0, *slow(1)])
def test_other_callbacks_are_their_own_phase_and_gap(callback, steps, tmp_path, position):
    callbacks = [Slow()]
    callbacks.insert(position, callback)
    kit.make_model().fit(*kit.arrays(48), batch_size=8, epochs=2, callbacks=callbacks, **QUIET)
    assert_phases(steps(steady=True), callbacks=0.015, data=0)
    run = read(tmp_path)["run"]
    assert run.gaps["callbacks: Slow"] == pytest.approx(0.2, abs=0.05)
    assert run["total"].sum() + sum(run.gaps.values()) == pytest.approx(callback.totaltime, abs=0.03)


@pytest.mark.skipif(BACKEND != "jax", reason="the asynchronous backend on a CPU")
def test_jax_reports_when_work_finished_and_still_runs_ahead(callback, steps):
    import jax

    class Heavy(keras.layers.Layer):
        def call(self, x):
            square = jax.numpy.ones((400, 400)) * x.mean()
            return x + 1e-9 * jax.lax.fori_loop(0, 20, lambda _, a: jax.numpy.tanh(a @ a), square).mean()

    class Pending(keras.callbacks.Callback):
        count = 0

        def on_train_batch_begin(self, batch, logs=None):
            self.count += not all(array.is_ready() for array in jax.live_arrays())

    model = keras.Sequential([keras.Input((4,)), Heavy(), keras.layers.Dense(1)])
    model.compile("sgd", "mse")
    model.fit(kit.Batches(2), **QUIET)
    model.fit(kit.Batches(20, 0.005), callbacks=[callback, pending := Pending()], **QUIET)
    host, device = steps(clock="host"), steps(clock="device")
    assert pending.count >= 10
    assert host["data"].median() >= 0.005 > 0.002 > device["data"].median()
    assert device["compute"].median() > 0.6 * callback.times[0] / 20
    assert device["total"].sum() == pytest.approx(host["total"].sum(), abs=0.01)
    assert device["total"].sum() == pytest.approx(callback.times[0], abs=0.03)


@pytest.mark.skipif(BACKEND != "torch", reason="a PyTorch feature")
@pytest.mark.slow
def test_torch_compile_is_left_whole(callback, steps, monkeypatch):
    import torch

    graphs, compile = [], torch.compile
    monkeypatch.setattr(torch, "compile", lambda f: compile(f, backend=lambda graph, _: graphs.append(1) or graph))
    counts = []
    for callbacks in ([], [callback]):
        torch.compiler.reset(), graphs.clear()
        kit.make_slow_model(jit_compile=True).fit(*kit.arrays(40), batch_size=8, callbacks=callbacks, **QUIET)
        counts.append(len(graphs))
    assert counts[0] == counts[1] > 0
    assert steps()["mark"].iloc[0] == "warmup"
    assert_phases(steps(steady=True), compute=COMPUTE, slack=0.05)
    assert_phases(steps(steady=True), other=0)


@pytest.fixture
def on_accelerator(monkeypatch):
    if BACKEND == "torch":
        pytest.skip("device_cases has Keras on PyTorch")
    adapter = f"tb_steptime.integrations.keras.on_{'jax' if BACKEND == 'jax' else 'tensorflow'}"
    monkeypatch.setattr(f"{adapter}.on_accelerator", lambda: True)


@pytest.mark.usefixtures("on_accelerator")
@pytest.mark.parametrize("split_compute", [True, "always"])
def test_on_an_accelerator_no_profiler_starts_unasked(tmp_path, split_compute):
    callback = StepTimeCallback(tmp_path, split_compute=split_compute)
    kit.make_model(delay=True).fit(kit.Batches(8), callbacks=[callback], **QUIET)
    run = read(tmp_path)["."]
    assert bool(run._data.profiles) == (split_compute == "always")
    assert any('split_compute="always"' in note.message for note in run.notes) == (split_compute is True)


@pytest.mark.skipif(not kit.ON_TF, reason="a TensorFlow feature")
@pytest.mark.usefixtures("on_accelerator")
def test_on_an_accelerator_the_graph_gets_no_timestamps_unasked(tmp_path, monkeypatch):
    monkeypatch.setattr(kit.tf, "timestamp", pytest.fail)
    model = kit.make_model(delay=True, steps_per_execution=2)
    model.fit(kit.dataset(12, kit.DATA), callbacks=[StepTimeCallback(tmp_path)], **QUIET)
    run = read(tmp_path)["."]
    assert np.isnan(run["data"]).tolist() == [False] * 2 + [True] * 10  # Making the iterator is outside the graph.
    compute, total = (np.median(run[name][2:]) for name in ("compute", "total"))
    assert compute == pytest.approx(total, rel=0.05)
    assert compute > DATA / 2 + FORWARD + BACKWARD  # Keras 3 fetches an execution's second batch during its first step.
    assert diagnose(run._data, select(run._data, "train")).status == "inconclusive"

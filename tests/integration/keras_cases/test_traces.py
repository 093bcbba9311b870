"""The real profilers of TensorFlow and JAX: their traces imported, and taken during a fit."""

import contextlib
import time
import timeit

import numpy as np
import pytest

from tb_steptime import StepTimeWriter, import_trace, read
from tb_steptime.keras import StepTimeCallback
from tests.integration.keras_cases import kit
from tests.integration.keras_cases.kit import BACKEND, ON_TF, keras
from tests.support.helpers import finish, python, slow

QUIET = {"verbose": 0, "shuffle": False}
on_tf = pytest.mark.skipif(not ON_TF, reason="a TensorFlow feature")
on_keras_3_tf = pytest.mark.skipif(BACKEND != "tensorflow", reason="runs with the TensorFlow backend")
on_jax = pytest.mark.skipif(BACKEND != "jax", reason="runs with the JAX backend")
compiles = pytest.mark.skipif(BACKEND == "torch", reason="has no XLA")
DELAYS = {"data": 0.05, "forward": 0.04, "backward": 0.08}


@pytest.fixture
def long_delays(monkeypatch):
    """Long enough for the real work to be well under a tenth."""
    monkeypatch.setattr(kit, "FORWARD", DELAYS["forward"])
    monkeypatch.setattr(kit, "BACKWARD", DELAYS["backward"])


def assert_delays(run, names=DELAYS):
    for name in names:
        assert np.nanmedian(run[name]) == pytest.approx(DELAYS[name], rel=0.1), name


@on_tf
@pytest.mark.usefixtures("long_delays")
@pytest.mark.alone
def test_what_the_tensorboard_callback_leaves_behind(tmp_path, callback):
    theirs = keras.callbacks.TensorBoard(str(tmp_path / "theirs"), profile_batch=(3, 7), write_graph=False)
    kit.make_model(delay=True).fit(kit.dataset(9, DELAYS["data"]), callbacks=[theirs, callback], **QUIET)
    run = import_trace(tmp_path / "theirs", tmp_path / "imported")
    assert run["step"].tolist() == [2, 3, 4, 5, 6]
    assert_delays(run)
    assert any("delay" in op["module"] for op in run.ops if op["phase"] == "forward")
    script = "import sys, tb_steptime; tb_steptime.import_trace(*sys.argv[1:]); print('tensorflow' in sys.modules)"
    assert python(script, tmp_path / "theirs", tmp_path / "again").stdout == "False\n"


@on_jax
@pytest.mark.usefixtures("long_delays")
@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.alone
def test_a_jax_trace(tmp_path, marked):
    import jax

    update = jax.jit(lambda w: w - 0.1 * jax.grad(lambda w: (kit.delayed(w * w) ** 2).sum())(w))
    weights = update(jax.numpy.ones(4))
    with jax.profiler.trace(tmp_path / "theirs"):
        for step in range(10, 15):
            with jax.profiler.StepTraceAnnotation("train", step_num=step) if marked else contextlib.nullcontext():
                with jax.profiler.TraceAnnotation("load_batch"):
                    time.sleep(DELAYS["data"])
                weights = update(weights).block_until_ready()
    run = import_trace(tmp_path / "theirs", tmp_path / "folder")
    assert run["step"].tolist() == list(range(10, 15) if marked else range(5))
    assert_delays(run)
    as_json = import_trace(next(tmp_path.rglob("*.trace.json.gz")), tmp_path / "json")
    assert as_json["total"] == pytest.approx(run["total"], abs=0.001)
    assert_delays(as_json, ["data"])


def make_cnn(random):
    layers = keras.layers
    stack = [layers.Conv2D(16, 3, activation="relu"), layers.MaxPooling2D(), layers.Conv2D(32, 3, activation="relu")]
    model = keras.Sequential([keras.Input((28, 28, 1)), *stack, layers.Flatten(), layers.Dense(10)])
    return model, random.random((256, 28, 28, 1), np.float32)


def make_mlp(random):
    hidden = [keras.layers.Dense(1024, "relu") for _ in range(3)]
    return keras.Sequential([keras.Input((256,)), *hidden, keras.layers.Dense(10)]), random.random((512, 256), "f")


def make_transformer(random):
    """Wide, with few tokens: with large activations, page faults make the passes alone a poor reference."""
    layers, tokens = keras.layers, keras.Input((32,), dtype="int32")
    hidden = layers.Embedding(500, 384)(tokens)
    hidden = layers.LayerNormalization()(hidden + layers.MultiHeadAttention(4, 96)(hidden, hidden))
    hidden = layers.LayerNormalization()(hidden + layers.Dense(384)(layers.Dense(768, "gelu")(hidden)))
    model = keras.Model(tokens, layers.Dense(10)(layers.GlobalAveragePooling1D()(hidden)))
    return model, random.integers(500, size=(16, 32), dtype=np.int32)


def compiled(make):
    """A model under XLA, and one batch. A step takes tens of milliseconds, of which launching it is one or two."""
    model, x = make(random := np.random.default_rng(0))
    model.compile("adam", keras.losses.SparseCategoricalCrossentropy(from_logits=True), jit_compile=True)
    return model, x, random.integers(10, size=len(x))


def fit_on_one_batch(model, x, y, count, callback):
    model.fit(np.concatenate([x] * count), np.concatenate([y] * count), len(x), callbacks=[callback], **QUIET)


def passes_alone(model, x, y):
    """Compiled functions that return when done. The last runs both passes, and the others only the forward pass.

    JAX's forward pass in training also computes some of what the backward pass needs, as much as the compiler sees
    fit. So it has two references: one keeps nothing for the backward pass, and the other keeps everything.
    """
    if ON_TF:
        tf = kit.tf

        def forward(x, y):
            return [model.loss(y, model(x, training=True))]

        def both(x, y):
            with tf.GradientTape() as tape:
                (loss,) = forward(x, y)
            return [loss, *map(tf.convert_to_tensor, tape.gradient(loss, model.trainable_variables))]

        batch = tf.constant(x), tf.constant(y)
        return [lambda f=f: f(*batch)[0].numpy() for f in map(tf.function(jit_compile=True), (forward, both))]
    import jax

    def loss(weights, x, y):
        return model.loss(y, model.stateless_call(weights, [], x, training=True)[0])

    def keeping(weights, x, y):
        return jax.vjp(lambda weights: loss(weights, x, y), weights)

    arguments = jax.device_put(([weight.numpy() for weight in model.trainable_variables], x, y))
    functions = map(jax.jit, (loss, keeping, jax.value_and_grad(loss)))
    return [lambda f=f: jax.block_until_ready(f(*arguments)) for f in functions]


@compiles
def test_compute_is_split_by_a_sample_and_says_so(callback, steps, tmp_path):
    fit_on_one_batch(*compiled(make_cnn), 20, callback)
    assert steps()["mark"].tolist() == ["warmup", "", "", "profiled"] + [""] * 16
    steady = steps(steady=True)
    assert steady["source"].eq("estimated").all()
    parts = steady[["forward", "backward", "optimizer", "compute"]].median()
    assert parts["compute"] <= 0.15 * parts.sum()
    assert parts["backward"] > parts["forward"] > parts["optimizer"] > 0
    ops = read(tmp_path)["run"].ops
    placed = [op for op in ops if op["phase"] in ("forward", "backward", "optimizer")]
    assert len({op["phase"] for op in placed}) == 3
    assert sum(op["self_seconds"] for op in placed) > 0.85 * sum(op["self_seconds"] for op in ops)


@compiles
@pytest.mark.parametrize("make", [make_mlp, *slow(make_cnn, make_transformer)])
@pytest.mark.alone
def test_the_estimate_agrees_with_timing_the_passes_alone(tmp_path, make):
    """Fits and timings take turns, so that both see the same machine. Each fit takes one sample.

    The passes alone are timed in processor time, which a busy machine hardly changes.
    """
    model, x, y = compiled(make)
    passes, estimates, shares = passes_alone(model, x, y), [], []
    for turn in range(5):
        fit_on_one_batch(model, x, y, 7, StepTimeCallback(tmp_path / str(turn)))
        run = read(tmp_path / str(turn))["."]
        estimates.append([np.nanmedian(run[phase]) for phase in ("forward", "backward", "optimizer", "compute")])
        for _ in range(3):
            *alone, with_backward = (timeit.timeit(function, timer=time.process_time, number=1) for function in passes)
            shares.append(np.divide(alone, with_backward))
    forward, backward, optimizer, compute = np.median(estimates, axis=0)
    assert compute <= 0.15 * (forward + backward + optimizer + compute)
    references = np.median(shares, axis=0)
    assert references.min() - 0.1 < forward / (forward + backward) < references.max() + 0.1


@on_jax
@pytest.mark.alone
def test_the_estimate_is_right(tmp_path):
    """A fit's estimate rests on one traced step, which a busy machine may delay. So there are three."""
    model = kit.make_slow_model()
    for turn in range(3):
        model.fit(kit.dataset(10), callbacks=[StepTimeCallback(tmp_path / str(turn))], **QUIET)
    runs = read(tmp_path).values()
    medians = [np.median([np.nanmedian(run[name]) for run in runs]) for name in ("forward", "backward", "optimizer")]
    assert medians == pytest.approx([kit.FORWARD, kit.BACKWARD, kit.OPTIMIZER], abs=0.004)


@on_jax
def test_queued_steps_are_no_cost_that_puts_off_the_next_sample(callback, steps, monkeypatch):
    from tb_steptime.integrations.keras.profiling import Sampler

    costs, taken = [], Sampler.taken
    monkeypatch.setattr(Sampler, "taken", lambda own, cost: costs.append(cost) or taken(own, cost))
    widths = (2048, 2048, 2048, 1)
    model = keras.Sequential([keras.Input((4,)), *(keras.layers.Dense(width, "relu") for width in widths)])
    model.compile("sgd", "mse")
    model.fit(*kit.arrays(5 * 1024), batch_size=1024, callbacks=[callback], **QUIET)
    assert costs[0] < steps(steady=True)["total"].median()


@compiles
def test_sampling_can_be_turned_off_and_gives_way_to_another_profiler(tmp_path, steps):
    model = kit.make_model(jit_compile=True)
    model.fit(kit.dataset(8), callbacks=[StepTimeCallback(tmp_path / "run", split_compute=False)], **QUIET)
    running = kit.tf.profiler.experimental.Profile if ON_TF else __import__("jax").profiler.trace
    with running(str(tmp_path / "theirs")):
        model.fit(kit.dataset(8), callbacks=[StepTimeCallback(tmp_path / "run")], **QUIET)
        with pytest.warns(RuntimeWarning, match="another profiler"):
            model.fit(kit.dataset(8), callbacks=[StepTimeCallback(tmp_path / "run", profile_every=2)], **QUIET)
    assert (len(steps()), "forward" in steps(), "profiled" in set(steps()["mark"])) == (24, False, False)


@compiles
def test_a_sample_is_never_in_the_way_of_a_callbacks_own_profiler(tmp_path, callback):
    running = kit.tf.profiler.experimental.Profile if ON_TF else __import__("jax").profiler.trace

    def profile(batch, logs=None):
        with running(str(tmp_path / "theirs")):
            pass

    theirs = keras.callbacks.LambdaCallback(on_batch_begin=profile, on_batch_end=profile)
    kit.make_model(jit_compile=True).fit(kit.dataset(6), callbacks=[callback, theirs], **QUIET)
    assert read(tmp_path)["run"].ops


@on_jax
def test_a_model_that_is_compiled_again_is_sampled_again(callback, steps):
    model = kit.make_model(delay=True)
    for trainable in (False, True):
        model.layers[1].trainable = trainable
        model.compile("sgd", "mse")
        model.fit(kit.dataset(7), callbacks=[callback], **QUIET)
    backward = steps(steady=True).groupby("epoch")["backward"]
    assert backward.max()[0] < 0.005 < kit.BACKWARD - 0.005 < backward.min()[1]


def test_a_loader_that_raises_leaves_no_profiler_running(tmp_path):
    def batches():
        yield from kit.batches(8)
        raise ZeroDivisionError("the loader broke")

    callback = StepTimeCallback(tmp_path / "run", profile_steps=(1, 99))
    with pytest.raises(Exception, match="the loader broke"):
        kit.make_model().fit(batches(), callbacks=[callback], **QUIET)
    assert not callback._writer._session.capture.is_on
    assert read(tmp_path)["run"].ops


@on_tf
@pytest.mark.parametrize("batch", [3, 4, 5])
def test_a_sample_never_displaces_the_tensorboard_callbacks_trace(tmp_path, callback, batch):
    theirs = keras.callbacks.TensorBoard(str(tmp_path / "theirs"), profile_batch=batch, write_graph=False)
    kit.make_model(jit_compile=True).fit(kit.dataset(9), callbacks=[callback, theirs], **QUIET)
    assert len(list((tmp_path / "theirs").rglob("*.xplane.pb"))) == 1
    assert read(tmp_path)["run"].ops


@pytest.mark.parametrize(
    ("options", "traced"),
    [
        ({"profile_steps": (4, 6)}, [4, 5, 6]),
        pytest.param({"profile_batch": "3,4"}, [2, 3], marks=pytest.mark.slow),
        pytest.param({"profile_every": 4}, [4, 8], marks=pytest.mark.slow),
    ],
)
def test_the_callback_traces_the_steps_asked_for(tmp_path, steps, options, traced):
    callback = StepTimeCallback(tmp_path / "run", split_compute=False, **options)
    history = kit.make_model(delay=True).fit(kit.dataset(5), epochs=2, callbacks=[callback], **QUIET).history
    assert history == kit.make_model(delay=True).fit(kit.dataset(5), epochs=2, **QUIET).history
    assert steps().query("mark == 'profiled'")["step"].tolist() == traced
    run = read(tmp_path)["run"]
    backward = sum(op["self_seconds"] for op in run.ops if op["phase"] == "backward")
    assert backward / len(traced) == pytest.approx(kit.BACKWARD, abs=0.01)
    assert "optimizer" in {op["phase"] for op in run.ops}
    assert run["total"].sum() + sum(run.gaps.values()) == pytest.approx(callback.totaltime, abs=0.05)


@on_jax
def test_a_jax_loop_gets_its_compute_split(tmp_path):
    import jax

    update = jax.jit(lambda w: w - 0.1 * jax.grad(lambda w: (kit.delayed(w * w) ** 2).sum())(w))
    weights, writer = update(jax.numpy.ones(4)), StepTimeWriter(tmp_path, profile_steps=(2, 3))
    for _ in writer.steps(range(8)):
        with writer.phase("compute") as phase:
            weights = phase.wait_for(update(weights))
    assert np.median(finish(writer)["backward"]) == pytest.approx(kit.BACKWARD, abs=0.004)


@on_keras_3_tf
def test_an_eager_loops_ops_go_by_its_phases(tmp_path):
    tf = kit.tf
    weight, writer = tf.Variable(tf.ones((4, 4))), StepTimeWriter(tmp_path, profile_steps=(1, 2), profiler="tensorflow")
    for x, _ in writer.steps(kit.dataset(4)):
        with writer.phase("forward"), tf.GradientTape() as tape:
            loss = tf.reduce_sum(tf.nn.relu(x @ weight))
        with writer.phase("backward"):
            tape.gradient(loss, weight)
    ops = {(op["phase"], op["name"], op["count"]) for op in finish(writer).ops}
    assert ops >= {
        ("forward", "Relu", 2),
        ("backward", "ReluGrad", 2),
        ("forward", "MatMul", 2),
        ("backward", "MatMul", 2),
    }


@on_keras_3_tf
@pytest.mark.usefixtures("long_delays")
def test_tensorflow_1_run_metadata_directly_stored_and_as_a_timeline(tmp_path):
    from tensorflow.python.client import timeline

    v1 = kit.tf.compat.v1
    writer = StepTimeWriter(tmp_path / "direct")
    with kit.tf.Graph().as_default(), v1.Session() as session:
        output = kit.delayed(kit.tf.matmul(v1.random_normal((8, 4)), v1.get_variable("w", (4, 4))))
        train = v1.train.AdamOptimizer().minimize(kit.tf.reduce_sum(output**2))
        session.run(v1.global_variables_initializer())
        stored = v1.summary.FileWriter(str(tmp_path / "theirs"))
        for step, mode in enumerate(["predict", "train", "train", "train"]):
            metadata = v1.RunMetadata()
            options = v1.RunOptions(trace_level=v1.RunOptions.FULL_TRACE)
            session.run(train if mode == "train" else output, options=options, run_metadata=metadata)
            writer.add_run_metadata(metadata, step, mode=mode)
            stored.add_run_metadata(metadata, f"step{step}")
        stored.close()
    (tmp_path / "timeline.json").write_text(timeline.Timeline(metadata.step_stats).generate_chrome_trace_format())
    with pytest.raises(ValueError, match="FULL_TRACE"):
        writer.add_run_metadata(v1.RunMetadata(), 9)
    direct, from_events = finish(writer), import_trace(tmp_path / "theirs", tmp_path / "events")
    for run in (direct, from_events):
        assert (run["mode"].tolist(), run["step"].tolist()) == (["train"] * 3 + ["predict"], [1, 2, 3, 0])
        assert {op["phase"] for op in run.ops if op["mode"] == "predict"} == {"forward"}
    for run in (direct, from_events, import_trace(tmp_path / "timeline.json", tmp_path / "timeline")):
        assert_delays(run, ["forward", "backward"])
        assert run["optimizer"][0] > 0

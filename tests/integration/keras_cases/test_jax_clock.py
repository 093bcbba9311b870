"""The device clock of a writer's loop in JAX. These tests live here because JAX is loaded."""

import gc
import time
import weakref

import numpy as np
import pytest

from tb_steptime import StepTimeWriter, read
from tb_steptime.analysis.summary import notes
from tb_steptime.keras import StepTimeCallback
from tests.integration.keras_cases.kit import BACKEND, arrays, make_model
from tests.support.helpers import eventually, finish

if BACKEND != "jax":
    pytest.skip("runs with the JAX backend", allow_module_level=True)

import jax
import jax.numpy as jnp
from jax._src import api
from jax._src.interpreters import pxla

STEPS = 8


def work(x):
    return jax.lax.fori_loop(0, 12, lambda _, a: jnp.tanh(a @ a), x)


def with_effect(x):
    jax.debug.callback(lambda _: None, x[0, 0])
    return work(x)


def square():
    """A step must be long beside the milliseconds that a busy machine may keep the clock's thread waiting."""
    return jnp.ones((600, 600))


def in_place(function):
    """A step that returns nothing, as those of NNX do."""
    state = [function(square())]

    def step():
        state[0] = function(state[0])

    return step, lambda: state[0]


def with_loss():
    function, state = jax.jit(lambda x: (y := work(x), y.sum()), donate_argnums=0), [square()]

    def step():
        state[0], _ = function(state[0])

    return step, lambda: state[0]


def dropped():
    function, x = jax.jit(work), square()
    return lambda: function(x) is None, lambda: x @ x


def eager():
    return in_place(lambda x: jnp.tanh(jnp.linalg.matrix_power(x, 255)))


def after_median():
    jnp.median(jnp.ones(3))
    with jax.debug_nans(False):
        return in_place(jax.jit(work))


SHAPES = {
    "returns nothing": lambda: in_place(jax.jit(work)),
    "donates everything": lambda: in_place(jax.jit(work, donate_argnums=0)),
    "donates all but the loss": with_loss,
    "result is dropped": dropped,
    "compiled ahead of time": lambda: in_place(jax.jit(work).lower(square()).compile()),
    "side effect": lambda: in_place(jax.jit(with_effect)),
    "eager": eager,
    "debug_nans was touched": after_median,
}


@pytest.mark.parametrize("shape", SHAPES)
def test_queued_work_counts_for_its_phase(tmp_path, shape):
    step, last = SHAPES[shape]()
    step()
    last().block_until_ready()
    with StepTimeWriter(tmp_path) as writer:
        began = None  # Not before the first step: a process's first loop compiles the fence, which is start-up.
        for _ in writer.steps(range(STEPS)):
            began = began or time.perf_counter()
            with writer.phase("compute"):
                step()
            with writer.phase("logging"), jax.debug_nans(False):
                pass
        queued = time.perf_counter() - began
        last().block_until_ready()
        done = time.perf_counter() - began
    run = finish(writer)
    assert 0.6 * done < run["compute"].sum() < 1.05 * done + 0.02
    assert run["compute"].min() > 0.1 * done / STEPS
    assert run.notes == ()
    if shape != "side effect":  # On the CPU, JAX runs such a program at once.
        assert queued < 0.5 * done


def test_donation_goes_on_and_no_result_is_kept(tmp_path):
    function, x = jax.jit(work, donate_argnums=0), square()
    with StepTimeWriter(tmp_path) as writer:
        for _ in writer.steps(range(STEPS)):
            before, x = x, function(x)
            assert before.is_deleted()
        for _ in writer.steps(range(4)):
            result = weakref.ref(x := x @ x)
        del x
        eventually(lambda: gc.collect() is None or result() is None)


def test_a_result_that_is_deleted_raises_nothing(tmp_path):
    function, x = jax.jit(lambda x: work(x).sum()), square()
    with StepTimeWriter(tmp_path) as writer:
        for index in writer.steps(range(STEPS)):
            with writer.phase("compute"):
                result = function(x)
            if index > 3:
                result.delete()
    assert len(finish(writer)["step"]) == STEPS


def test_debug_nans_still_works_and_jax_is_left_as_it_was(tmp_path):
    def hooks():
        return api._post_hook_state, api._post_hook_state.value, pxla.ExecuteReplicated.__call__

    before, divide = hooks(), jax.jit(lambda x: x / x)
    with StepTimeWriter(tmp_path / "a") as outer, StepTimeWriter(tmp_path / "b") as inner:
        for _ in zip(outer.steps(range(2)), inner.steps(range(2)), strict=True):
            assert hooks() != before
            with jax.debug_nans(True):
                divide(jnp.ones(2))
                with pytest.raises(FloatingPointError):
                    divide(jnp.zeros(2))
    assert hooks() == before


def test_traced_steps_split_compute(tmp_path):
    step = jax.jit(lambda w: w - 0.01 * jax.grad(lambda w: jnp.tanh(jnp.tanh(w @ w) @ w).sum())(w))
    weights = step(square())
    with StepTimeWriter(tmp_path, profile_steps=(3, 5)) as writer:
        for _ in writer.steps(range(12)):
            with writer.phase("compute"):
                weights = step(weights)
    run = finish(writer)
    assert np.median(run["backward"]) > np.median(run["forward"]) > 0.1 * np.median(run["total"])


@pytest.mark.parametrize("wanted", [True, False])
def test_the_keras_callback_has_the_device_clock_only_if_wanted(tmp_path, wanted):
    callback = StepTimeCallback(tmp_path, device_clock=wanted, split_compute=False)
    make_model().fit(*arrays(32), batch_size=8, verbose=0, callbacks=[callback])
    run = read(tmp_path)["."]
    assert (len(run), run._data.has_device_clock) == (4, wanted)
    assert any("turned off" in note.message for note in notes(run._data)) != wanted

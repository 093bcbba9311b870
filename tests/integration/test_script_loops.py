"""PyTorch loops of many shapes as `steptime run` records them, in this process and on the fake clock.

Forward takes 2, backward 4, an update 8 and a batch 1.
"""

import contextlib
import queue
import sys
import threading
import weakref

import numpy as np
import pytest
import torch
from torch import nn

from tb_steptime import StepTimeWriter, read
from tb_steptime.autorun.summary import summarize
from tb_steptime.integrations.script import Flags, Script
from tb_steptime.integrations.torch.script_hooks import attach
from tb_steptime.torch import instrument
from tests.support.helpers import NAN, assert_columns
from tests.support.torch_kit import Slow, SlowSGD, loader, spend

pytestmark = pytest.mark.usefixtures("fake")


class Stopped(BaseException):
    pass


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.setattr(Script, "running", None)

    def record(loop, **flags):
        script = Script(str(tmp_path / "run"), True, Flags(**flags))

        def close():
            while script.closers:
                script.closers.pop(0)()

        def stop():
            close()
            raise Stopped

        script.stop = stop
        attach(script)
        try:
            with contextlib.suppress(Stopped):
                loop(script.recorder) if "step_function" in flags else loop()
        finally:
            close()
        assert sys.getprofile() is None
        record.summary = summarize(script.log_dir, 0, script.seen)
        record.runs = read(tmp_path / "run")
        return record.runs["."]

    return record


def trainee():
    model = Slow()
    return model, SlowSGD(model.parameters())


def learn(model, optimizer, x):
    model.train()(x).sum().backward()
    optimizer.step()
    optimizer.zero_grad()


def get_batch(size=4):
    spend(1)
    return torch.ones(size, 2)


def steady(run, name, mode="train", first=3):
    """The values of a column, once the source of the batches is known."""
    return set(np.nan_to_num(run[name][run["mode"] == mode][first:]).round(6).tolist())


def counts(run):
    return dict(zip(*np.unique(run["mode"], return_counts=True), strict=True))


def test_micro_batches_that_are_fetched_between_forward_and_backward(record):
    def loop():
        model, optimizer = trainee()
        x = get_batch()
        for step in range(8):
            if step % 4 == 0:
                with torch.no_grad():
                    for _ in range(5):
                        model.eval()(get_batch())
            for _ in range(3):
                loss = model.train()(x).sum()
                x = get_batch()
                loss.backward()
            optimizer.step()

    run = record(loop)
    assert counts(run) == {"train": 8, "eval": 10}
    assert [steady(run, name, first=0) for name in ("forward", "backward", "samples")] == [{6}, {12}, {12}]
    assert run["data"][[2, 3, 5, 6, 7]].tolist() == [3] * 5
    assert (steady(run, "forward", "eval", 0), steady(run, "data", "eval", 6)) == ({2}, {1})
    assert ("Steps were found by the optimizer's updates.\n" in record.summary, run.notes) == (True, ())


def test_a_loader_that_is_asked_between_forward_and_backward_and_restarts_there(record):
    def loop():
        model, optimizer = trainee()
        batches = iter(train := loader(3))
        x = next(batches)
        for _ in range(7):
            loss = model(x).sum()
            if (x := next(batches, None)) is None:
                x = next(batches := iter(train))
            loss.backward()
            optimizer.step()

    assert_columns(record(loop), data=[2] + [1] * 6, forward=[2] * 7, samples=[4] * 7, epoch=[0, 0, 1, 1, 1, 2, 2])


def slow_loss(output):
    spend(16)
    return output.sum()


def with_side_work(model, optimizer, x, step):
    output = model(x)
    spend(32)
    loss = slow_loss(output)
    if step == 11:
        spend(64)
    loss.backward()
    optimizer.step()


def with_rare_side_work(model, optimizer, x, step):
    loss = slow_loss(model(x))
    if step == 11:
        spend(64)
    loss.backward()
    optimizer.step()


def with_frozen_encoder(model, optimizer, x, step, encoder=Slow(16).eval().requires_grad_(False)):  # noqa: B008
    with torch.no_grad():
        features = encoder(x)
    spend(32 + 64 * (step == 11))
    learn(model, optimizer, features)


@pytest.fixture(params=["run", "instrument"])
def record_either_way(request, record, tmp_path):
    """Records a loop as `steptime run` does, or under `instrument`, where the loop is given `writer.steps`."""

    def recorded(loop, model, optimizer):
        if request.param == "run":
            return record(loop)
        with StepTimeWriter(tmp_path) as writer, instrument(writer, model, optimizer):
            loop(writer.steps)
        return read(tmp_path)["."]

    return recorded


@pytest.mark.parametrize(("body", "side"), [(with_side_work, 32), (with_rare_side_work, 0), (with_frozen_encoder, 32)])
@pytest.mark.parametrize("has_loader", [True, False])
def test_forward_holds_only_models_and_the_loss(record_either_way, body, side, has_loader):
    model, optimizer = trainee()

    def loop(steps=lambda given: given):
        for step, x in enumerate(steps(loader(14) if has_loader else [None] * 14)):
            body(model, optimizer, get_batch() if x is None else x, step)

    run = record_either_way(loop, model, optimizer)
    assert_columns(run, forward=[18] * 14, backward=[4] * 14, optimizer=[8] * 14, samples=[4] * 14)
    assert (steady(run, "data"), run["other"][9:].tolist()) == ({1}, [side, side, side + 64, side, side])


@pytest.mark.parametrize("calls", [[2], [3], [9], [3, 2], [3, 3, 2]], ids=str)
def test_the_loss_is_forward_however_many_model_calls_come_before_it(record_either_way, calls):
    """`calls` has the model calls in each pass of a step. A GAN has three in one pass, and two in the other."""
    model, optimizer = trainee()

    def loop(steps=lambda given: given):
        for step, x in enumerate(steps(loader(24))):
            for count in calls:
                output = model(x)
                for _ in range(count - 1):
                    output = model(output)
                if step == 11:
                    spend(64)
                slow_loss(output).backward()
            optimizer.step()

    run = record_either_way(loop, model, optimizer)
    expected = sum(2 * count + 16 for count in calls)
    assert np.delete(run["forward"], 11).tolist() == [expected] * 23
    assert run["forward"][11] <= expected


def test_a_profiler_of_the_script_s_stays_in_place(record):
    def profiler(*_):
        pass

    def loop():
        model, optimizer = trainee()
        sys.setprofile(profiler)
        try:
            for x in loader(3):
                with_side_work(model, optimizer, x, 0)
            assert sys.getprofile() is profiler
        finally:
            sys.setprofile(None)

    assert_columns(record(loop), total=[63] * 3)


def in_place(weight):
    with torch.no_grad():
        weight -= weight.grad


def through_data(weight):
    weight.data -= weight.grad
    weight.grad = None


@pytest.mark.parametrize("update", [in_place, through_data])
@pytest.mark.parametrize("micro_batches", [1, 2])
def test_updates_by_hand(record, update, micro_batches):
    def loop():
        model = Slow()
        for _ in range(40):
            for _ in range(micro_batches):
                model(get_batch()).sum().backward()
            update(model.weight), update(model.bias)

    assert_columns(record(loop), backward=[4 * micro_batches] * 40, samples=[4 * micro_batches] * 40)
    assert "Steps were found by the updates of the weights.\n" in record.summary


def test_plain_tensors_that_are_updated_by_hand(record):
    def loop():
        weight = torch.ones(2, requires_grad=True)
        for _ in range(5):
            for _ in range(2):
                slow_loss(weight * 2).backward()
            in_place(weight)

    assert (counts(record(loop)), "doubtful" in record.summary) == ({"train": 5}, False)


def test_what_the_script_lets_go_of_is_freed_at_once(record):
    def loop():
        model, optimizer = trainee()
        for _ in range(6):
            known = weakref.ref(output := model(get_batch()))
            output.sum().backward()
            optimizer.step()
            del output
            kept.append(known() is not None)

    kept = []
    record(loop)
    assert kept == [False] * 6


@pytest.mark.parametrize("steps", [5, 50])
def test_with_no_update_in_sight_the_summary_doubts_its_steps(record, steps):
    def loop():
        weight = torch.ones(2, requires_grad=True)
        for _ in range(steps):
            slow_loss(weight * 2).backward()
            spend(32)

    run = record(loop)
    assert (counts(run), steady(run, "forward"), steady(run, "other")) == ({"train": steps}, {16}, {32})
    (line,) = (line for line in record.summary.splitlines() if "Steps were found" in line)
    assert ("doubtful" in line, "--step FUNCTION" in line) == (True, True)


def test_an_update_that_the_scaler_skips_still_ends_a_step(record):
    def loop():
        (model, optimizer), scaler = trainee(), torch.amp.GradScaler("cpu", init_scale=2.0)
        for factor in (1, float("inf"), 1, float("inf"), 1):
            scaler.scale(model(get_batch()).sum() * factor).backward()
            scaler.step(optimizer)
            scaler.update()
            optimizer.zero_grad()

    assert_columns(record(loop), backward=[4] * 5, optimizer=[8, 0, 8, 0, 8])


def test_one_batch_used_many_times(record):
    def loop():
        pair = trainee()
        for x in loader(2):
            for _ in range(3):
                learn(*pair, x)

    assert_columns(record(loop), optimizer=[8] * 6, samples=[4] * 6, data=[1, NAN, NAN] * 2)


def test_one_batch_cut_into_several_updates(record):
    def loop():
        pair = trainee()
        for x in loader(2):
            for part in x.split(2):
                learn(*pair, part)

    assert_columns(record(loop), samples=[2] * 4)


def test_several_loaders_in_turn_with_validation(record):
    def loop():
        model, optimizer = trainee()
        tasks = [iter(loader(9)) for _ in range(3)]
        for step in range(9):
            learn(model, optimizer, next(tasks[step % 3]))
            for x in loader(2) if step % 4 == 0 else ():
                model.eval()(x)

    run = record(loop)
    assert_columns(run, mode=["train"] * 9 + ["eval"] * 6, data=[1] * 15, forward=[2] * 15, samples=[4] * 15)


@pytest.mark.parametrize("peeks", [True, False])
def test_iterators_over_validation_data_that_are_kept_for_good(record, peeks):
    def loop():
        model, optimizer = trainee()
        train, *valid = (iter(loader(20)) for _ in range(3))
        peeks and next(train)
        for step in range(9):
            for batches in valid if step % 4 == 0 else ():
                with torch.no_grad():
                    model.eval()(next(batches))
            learn(model, optimizer, next(train))

    run = record(loop)
    assert_columns(run, mode=["train"] * 9 + ["eval"] * 6, data=[1 + peeks] + [1] * 14, forward=[2] * 15)


def test_two_loaders_that_feed_one_evaluation(record):
    def loop():
        model, optimizer = trainee()
        for x in loader(2):
            learn(model, optimizer, x)
            for a, b in zip(loader(3), loader(3), strict=False):
                with torch.no_grad():
                    model.eval()(a + b)

    assert_columns(record(loop), mode=["train"] * 2 + ["eval"] * 6, data=[1] * 2 + [2] * 6)


def test_validation_between_the_fetch_and_the_work_of_a_step(record):
    def loop():
        model, optimizer = trainee()
        for step, x in enumerate(loader(4)):
            for y in loader(3) if step % 2 == 0 else ():
                with torch.no_grad():
                    model.eval()(y)
            learn(model, optimizer, x)

    assert_columns(record(loop), mode=["train"] * 4 + ["eval"] * 6, total=[15] * 4 + [3] * 6)


@pytest.mark.parametrize("in_eval_mode", [True, False])
def test_validation_with_no_loader_inside_a_loop_that_has_one(record, in_eval_mode):
    def loop():
        model, optimizer = trainee()
        for step, x in enumerate(loader(6)):
            learn(model, optimizer, x)
            with torch.no_grad():
                for _ in range(2 * (step % 3 == 2)):
                    model.train(not in_eval_mode)(torch.ones(8, 2))

    assert_columns(record(loop), mode=["train"] * 6 + ["eval"] * 4, total=[15] * 6 + [2] * 4)


@pytest.mark.parametrize("depth", [1, 3])
def test_a_wrapper_that_reads_ahead(record, depth):
    def ahead(batches):
        held = []
        for x in batches:
            held.append(x)
            if len(held) > depth:
                yield held.pop(0)
        yield from held

    def loop():
        model, optimizer = trainee()
        rows = torch.utils.data.DataLoader(torch.ones(18, 2), 4)
        for _ in range(2):
            for x in ahead(rows):
                learn(model, optimizer, x)
            with torch.no_grad():
                for x in ahead(rows):
                    model.eval()(x)

    run = record(loop)
    assert_columns(run, mode=["train"] * 10 + ["eval"] * 10, samples=[4, 4, 4, 4, 2] * 4, forward=[2] * 20)
    assert (run["epoch"].tolist(), run.notes) == (([0] * 5 + [1] * 5) * 2, ())


def test_a_loader_behind_a_prefetching_thread(record):
    def prefetched(batches):
        ready = queue.Queue()
        threading.Thread(target=lambda: [*map(ready.put, batches), ready.put(None)]).start()
        while (x := ready.get()) is not None:
            spend(1)
            yield x

    def loop():
        model, optimizer = trainee()
        for _ in range(2):
            for x in prefetched(loader(6, 0)):
                learn(model, optimizer, x)
            with torch.no_grad():
                for x in prefetched(loader(3, 0)):
                    model.eval()(x)

    run = record(loop)
    assert (counts(run), steady(run, "data", first=7), run["data"][3]) == ({"train": 12, "eval": 6}, {1}, 1)


def test_calls_that_return_the_batch_s_shape_after_the_model_load_no_data(record):
    def rescaled(output):
        spend(16)
        return output * 2

    def picture(output):
        spend(32)
        return output.detach()

    def loop():
        model, optimizer = trainee()
        for step in range(16):
            (output := rescaled(model(get_batch() if step < 8 else x))).sum().backward()
            picture(output)
            optimizer.step()

    x = torch.ones(4, 2)
    run = record(loop)
    assert (steady(run, "forward", first=0), np.nansum(run["data"][8:]), steady(run, "other")) == ({18}, 0, {32})


def test_a_second_loop_has_a_source_of_its_own(record):
    def other_batches():
        for _ in range(12):
            spend(16)
            yield torch.ones(4, 2)

    def fine_tune(pair):
        for x in other_batches():
            learn(*pair, x)

    def loop():
        pair = trainee()
        for _ in range(12):
            learn(*pair, get_batch())
        fine_tune(pair)

    assert record(loop)["data"][[11, 15, 23]].tolist() == [1, 16, 16]


@pytest.mark.parametrize("acts_in_eval_mode", [False, True])
def test_rollouts_are_part_of_the_next_training_step(record, acts_in_eval_mode):
    def environment():
        spend(16)
        return torch.ones(1, 2)

    def loop():
        (policy, optimizer), target = trainee(), Slow().eval()
        observation = environment()
        for _ in range(12):
            with torch.no_grad():
                for _ in range(3):
                    policy.train(not acts_in_eval_mode)(observation)
                    observation = environment()
                x = get_batch(32)
                target(x), policy.train()(x)
            learn(policy, optimizer, x)

    run = record(loop)
    assert counts(run) == {"train": 12}
    assert [steady(run, name) for name in ("forward", "other", "data", "samples")] == [{12}, {48}, {1}, {32}]


def test_acting_with_gradients_leaves_the_environment_out_of_forward(record):
    def loop():
        policy, optimizer = trainee()
        for _ in range(8):
            chosen = []
            for _ in range(5):
                chosen.append(policy(torch.ones(1, 2)).sum())
                spend(16)
            torch.stack(chosen).sum().backward()
            optimizer.step()

    assert_columns(record(loop), forward=[10] * 8, other=[80] * 8)


def test_a_model_that_draws_samples_after_the_update_makes_no_step(record):
    def loop():
        pair = trainee()
        for x in loader(3):
            learn(*pair, x)
            pair[0](x)

    assert_columns(record(loop), forward=[4] * 3, data=[1] * 3)


@pytest.mark.parametrize(("every", "expected"), [(4, {"train": 8, "eval": 6}), (1, {"train": 8})])
def test_a_smaller_batch_in_eval_mode_is_validation_unless_every_step_has_it(record, every, expected):
    def loop():
        model, optimizer = trainee()
        for step in range(8):
            with torch.no_grad():
                for _ in range(3 * (step % every == 0)):
                    model.eval()(get_batch(8))
            learn(model, optimizer, get_batch(32))

    assert counts(record(loop)) == expected


def test_a_list_of_all_batches_is_preparation(record):
    def loop():
        pair, batches = trainee(), list(loader(12))
        spend(100)
        for x in batches * 2:
            learn(*pair, x)

    assert_columns(run := record(loop), total=[14] * 24, samples=[4] * 24)
    assert sum(run.gaps.values()) == 112


def test_lists_of_batches_for_training_and_validation(record):
    def loop():
        (model, optimizer), train, valid = trainee(), list(loader(12)), list(loader(3))
        for _ in range(2):
            for x in train:
                learn(model, optimizer, x)
            with torch.no_grad():
                for x in valid:
                    model.eval()(x)

    assert counts(record(loop)) == {"train": 24, "eval": 6}


@pytest.mark.parametrize("follows_validation", [True, False])
def test_a_loaded_checkpoint_is_evaluated_with_no_loader(record, follows_validation):
    def loop():
        model, optimizer = trainee()
        for _ in range(3):
            learn(model, optimizer, get_batch())
        for evaluated in [model] * follows_validation + [Slow()]:
            with torch.no_grad():
                for _ in range(4):
                    evaluated.eval()(get_batch())

    assert counts(record(loop)) == {"train": 3, "eval": 4 + 4 * follows_validation}


def test_a_source_that_costs_nothing_is_timed_only_once_it_slows_down(record):
    def cheap_batch(seconds):
        spend(seconds)
        return torch.ones(4, 2)

    def loop():
        model = Slow(1e-4, 1e-4)
        optimizer = SlowSGD(model.parameters(), 0)
        for step in range(100):
            learn(model, optimizer, cheap_batch(0.01 * (step >= 40)))

    run = record(loop)
    assert (np.isnan(run["data"][20:40]).all(), steady(run, "data", first=41)) == (True, {0.01})


def test_an_agent_that_acts_with_gradients_counts_the_samples_that_it_learns_from(record):
    def loop():
        policy, optimizer = trainee()
        for _ in range(4):
            policy(torch.ones(2)), policy(torch.ones(2))
            learn(policy, optimizer, torch.ones(32, 2))

    assert_columns(record(loop), samples=[32] * 4)


@pytest.mark.parametrize("updates", [False, True])
def test_gradients_in_eval_mode_train_only_if_an_update_follows(record, updates):
    def loop():
        model, optimizer = trainee()
        learn(model, optimizer, torch.ones(4, 2))
        for index, x in enumerate(loader(6)):
            model.eval()(x).sum().backward()
            if updates and index % 3 == 2:
                optimizer.step()

    assert counts(record(loop)) == ({"train": 7} if updates else {"train": 1, "eval": 6})


def test_weights_that_are_nudged_for_a_second_pass_end_no_step(record):
    def loop():
        model, optimizer = trainee()
        for x in loader(4):
            model(x).sum().backward()
            in_place(model.weight), in_place(model.bias)
            learn(model, optimizer, x)

    assert_columns(record(loop), backward=[8] * 4, samples=[4] * 4)


class Generator(Slow):
    pass


@pytest.mark.parametrize("has_loader", [True, False])
def test_a_gan_s_models_and_optimizers_are_told_apart(record, has_loader):
    def loop():
        generator, critic = Generator(16, 32), nn.Sequential(Slow())
        of_generator, of_critic = SlowSGD(generator.parameters(), 64), SlowSGD(critic.parameters())
        for x in loader(12) if has_loader else (get_batch() for _ in range(12)):
            critic(x).sum().backward()
            critic((fake := generator(x)).detach()).sum().backward()
            of_critic.step()
            critic(fake).sum().backward()
            of_generator.step()

    run = record(loop)
    assert_columns(run, forward=[22] * 12, backward=[44] * 12, optimizer=[72] * 12, samples=[4] * 12)
    assert {name: times[-1] for name, times in run.timers.items()} == {
        "forward/Generator": 16,
        "backward/Generator": 36,
        "optimizer/Generator": 64,
        "forward/Sequential": 6,
        "backward/Sequential": 8,
        "optimizer/Sequential": 8,
    }
    assert list(record.runs) == ["."]


@pytest.mark.parametrize("has_loader", [True, False])
def test_each_model_of_a_sweep_has_a_run(record, has_loader):
    def loop():
        for forward in (2, 16, 32):
            spend(1000)
            model = Slow(forward)
            optimizer = SlowSGD(model.parameters())
            for x in loader(12) if has_loader else (get_batch() for _ in range(12)):
                learn(model, optimizer, x)
            for x in loader(2):
                model.eval()(x)

    record(loop)
    assert list(record.runs) == [".", "model-2", "model-3"]
    for run, forward in zip(record.runs.values(), (2, 16, 32), strict=True):
        assert_columns(run, step=[*range(12), 0, 1], forward=[forward] * 14)
        assert run["total"].max() < 100
    assert "run/model-3: 12 train steps" in record.summary


def test_a_sweep_of_heads_on_one_frozen_encoder(record):
    def loop():
        encoder = Slow(16).eval()
        for _ in range(2):
            pair = trainee()
            for x in loader(12):
                with torch.no_grad():
                    features = encoder(x)
                learn(*pair, features)

    record(loop)
    assert [(counts(run), set(run["forward"])) for run in record.runs.values()] == [({"train": 12}, {18})] * 2


def test_a_new_optimizer_or_a_copy_for_each_step_begins_no_run(record):
    def loop():
        model = Slow()
        for _ in range(2):
            optimizer = SlowSGD(model.parameters())
            for x in loader(12):
                learn(model, optimizer, x)
        for x in loader(12):
            learn(Slow(), optimizer, x)

    assert (counts(record(loop)), list(record.runs)) == ({"train": 36}, ["."])


@pytest.mark.parametrize("has_loader", [True, False])
def test_the_named_function_is_the_step(record, has_loader):
    def loop(recorder):
        model, optimizer = trainee()
        for x in loader(4) if has_loader else [torch.ones(4, 2)] * 4:
            with recorder.step_function():
                for _ in range(3):
                    learn(model, optimizer, x)
            for y in loader(1):
                model.eval()(y)

    assert_columns(record(loop, step_function="iterate"), optimizer=[24] * 4 + [NAN] * 4)
    assert "Steps were found by the calls of iterate.\n" in record.summary


@pytest.mark.parametrize("shape", ["loader", "no loader", "accumulating", "two optimizers", "by hand"])
def test_the_script_stops_after_so_many_steps(record, shape):
    passes = []

    def loop():
        model = Slow()
        optimizers = [SlowSGD(model.parameters()) for _ in range({"by hand": 0, "two optimizers": 2}.get(shape, 1))]
        for x in loader(99) if shape == "loader" else [torch.ones(4, 2)] * 99:
            for optimizer in optimizers or [None]:
                for _ in range(3 if shape == "accumulating" else 1):
                    model(x).sum().backward()
                    passes.append(None)
                optimizer.step() if optimizer else [*map(in_place, model.parameters())]

    run = record(loop, steps=7)
    assert (counts(run), len(passes)) == ({"train": 7}, 7 * {"accumulating": 3, "two optimizers": 2}.get(shape, 1))


@pytest.mark.parametrize("has_loader", [True, False])
def test_profiled_steps_and_modules(record, has_loader):
    def loop():
        model = nn.Sequential(Slow(), Slow(16))
        optimizer = SlowSGD(model.parameters())
        for x in loader(8) if has_loader else [torch.ones(4, 2)] * 8:
            learn(model, optimizer, x)

    run = record(loop, profile_steps=(3, 4), modules=True)
    assert_columns(run, mark=[""] * 3 + ["profiled"] * 2 + [""] * 3, forward=[18] * 8)
    assert [profile.source for profile in run._data.profiles] == ["steps 3 to 4"]
    assert (run.timers["forward/0"].tolist(), run.timers["forward/1"].tolist()) == ([2] * 8, [16] * 8)


def test_an_optimizer_that_wraps_others_makes_one_update_also_after_an_error(record):
    class Both(torch.optim.Optimizer):
        def __init__(self, model):
            super().__init__(model.parameters(), {})
            self.parts, self.fails = [SlowSGD([model.weight], 3), SlowSGD([model.bias], 4)], True

        def step(self):
            if self.fails:
                self.fails = False
                raise OverflowError
            for part in self.parts:
                part.step()
            spend(1)

    def loop():
        optimizer = Both(model := Slow())
        with contextlib.suppress(OverflowError):
            optimizer.step()
        for _ in range(12):
            learn(model, optimizer, get_batch())

    run = record(loop)
    # An update that raises is seen to be over only at the next one, so the first turn of the loop is not split right.
    assert [set(run[name][-11:]) for name in ("forward", "backward", "optimizer")] == [{2}, {4}, {8}]

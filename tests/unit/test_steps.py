"""The arithmetic of steps and phases, on a fake clock."""

import gc
import io
import tempfile
import threading
import weakref

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from tqdm import tqdm

from tb_steptime import StepTimeWriter, read
from tests.support.helpers import NAN, assert_columns, finish


def test_a_step_runs_from_one_fetch_to_the_next(writer, fake):
    for index in writer.steps(fake.loader([1, 2])):
        with writer.phase("backward"):
            fake.spend(20)
        fake.spend(0.5)
        with writer.phase("forward"):
            fake.spend(10 + index)
    run = finish(writer)
    assert list(run) == ["run", "mode", "rank", "step", "total", "data", "forward", "backward", "other"]
    assert_columns(run, step=[0, 1], data=[1, 2], forward=[10, 11], backward=[20, 20], other=[0.5, 0.5])
    assert_columns(run, total=[31.5, 33.5], mode=["train", "train"], rank=[0, 0])


def test_nested_and_repeated_phases_are_exclusive(writer, fake):
    for _ in writer.steps([0]):
        with writer.phase("optimizer"):
            fake.spend(1)
            for _ in range(2):
                with writer.phase("forward"):
                    fake.spend(4)
                    with writer.phase("forward"):
                        fake.spend(1)
            fake.spend(2)
    assert_columns(finish(writer), optimizer=[3], forward=[10], total=[13], other=[0])


def test_a_phase_that_did_not_run_is_not_zero(writer, fake):
    for index in writer.steps(range(3)):
        if index == 1:
            with writer.phase("checkpoint"):
                pass
    assert_columns(finish(writer), checkpoint=[NAN, 0, NAN])


def test_each_mode_counts_on_across_loops(writer):
    for epoch in range(2):
        list(writer.steps("ab", epoch=epoch))
        list(writer.steps("a", mode="eval", epoch=epoch))
    list(writer.steps("a", mode="predict"))
    run = finish(writer)
    assert_columns(run, mode=["train"] * 4 + ["eval"] * 2 + ["predict"], step=[0, 1, 2, 3, 0, 1, 0])
    assert_columns(run, epoch=[0, 0, 1, 1, 0, 1, NAN])


@pytest.mark.parametrize(("start", "expected"), [(500, [500, 0]), ({"train": 7, "eval": 3}, [7, 3])])
def test_a_resumed_run_starts_at_the_given_step(tmp_path, start, expected):
    writer = StepTimeWriter(tmp_path, start_step=start)
    list(writer.steps("a"))
    list(writer.steps("a", "eval"))
    assert_columns(finish(writer), step=expected)


def test_validation_inside_a_step_is_not_charged_to_training(writer, fake):
    for _ in writer.steps(fake.loader([1, 1])):
        with writer.phase("validation"):
            fake.spend(2)
            for _ in writer.steps(fake.loader([100]), "eval"):
                fake.spend(50)
            fake.spend(3)
    run = finish(writer)
    assert_columns(run, total=[6, 6, 150, 150], validation=[5, 5, NAN, NAN], other=[0, 0, 50, 50])


def test_the_start_and_the_end_of_a_loader_count_as_data(writer, fake):
    class Workers:
        def __iter__(self):
            fake.spend(10)
            return fake.loader([1, 1], end=4)

    list(writer.steps(Workers()))
    assert_columns(finish(writer), data=[11, 5])


def test_a_step_that_was_flushed_before_its_loader_ended_is_corrected_quietly(writer, fake):
    def loader():
        yield 0
        writer.flush()
        fake.spend(4)

    list(writer.steps(loader()))
    run = finish(writer)
    assert_columns(run, data=[4])
    assert run.notes == ()


def test_gaps_between_loops_have_names(writer, fake):
    fake.spend(7)
    for _ in range(2):
        list(writer.steps(fake.loader([1])))
        with writer.phase("checkpoint"):
            fake.spend(3)
        fake.spend(2)
    assert finish(writer).gaps == {"start-up": 7, "checkpoint": 6, "between loops": 2, "after the last step": 2}


def test_break_ends_the_step_at_once(writer, fake):
    for index in tqdm(writer.steps(fake.loader([1] * 9)), file=io.StringIO()):
        fake.spend(2)
        if index == 1:
            break
    fake.spend(100)
    assert_columns(finish(writer), total=[3, 3], mark=["", "partial"])


@pytest.mark.parametrize("error", [ValueError, KeyboardInterrupt])
def test_an_exception_passes_through_and_keeps_the_step(writer, fake, error):
    def train():
        for _ in writer.steps(fake.loader([1, 1])):
            with writer.phase("forward"):
                fake.spend(2)
                raise error("boom")

    with pytest.raises(error, match="boom"):
        train()
    fake.spend(100)
    list(writer.steps(fake.loader([5])))
    assert_columns(finish(writer), total=[3, 5], forward=[2, NAN], mark=["partial", ""])


def test_a_loader_that_raises_can_go_on(writer, fake):
    def load(index):
        fake.spend(1)
        return 1 / index

    batches = iter(writer.steps(map(load, [1, 0, 2])))
    assert next(batches) == 1
    with pytest.raises(ZeroDivisionError):
        next(batches)
    assert list(batches) == [0.5]
    assert list(batches) == []
    run = finish(writer)
    assert_columns(run, step=[0, 1], data=[1, 1])
    assert run.gaps["data"] == 1


def test_the_wrapper_behaves_like_what_it_wraps(writer):
    class Loader(list):
        dataset = "digits"

    sized = writer.steps(Loader("abc"))
    assert (len(sized), sized.dataset, list(sized), list(sized)) == (3, "digits", list("abc"), list("abc"))
    assert tqdm(sized, file=io.StringIO()).total == 3
    unsized = writer.steps(letter for letter in "xyz")
    assert not hasattr(unsized, "__len__")
    assert (next(unsized), list(unsized)) == ("x", ["y", "z"])
    assert len(finish(writer)) == 9


def test_a_batch_is_not_kept_alive(writer):
    batches = iter(writer.steps(np.zeros(1) for _ in range(2)))
    batch = weakref.ref(next(batches))
    assert batch() is None


def test_a_writer_that_only_its_loop_refers_to_stays_open(tmp_path):
    for _ in StepTimeWriter(tmp_path).steps(range(3)):
        gc.collect()
    assert len(read(tmp_path)["."]) == 3


def test_samples_are_a_number_or_come_from_the_batch(writer):
    list(writer.steps(["ab", "c"], samples=len))
    list(writer.steps("a", samples=np.int64(32)))
    list(writer.steps("a"))
    assert_columns(finish(writer), samples=[2, 1, 32, NAN])


def test_time_between_step_blocks_goes_to_the_later_one(writer, fake):
    for _ in range(3):
        with writer.phase("data"):
            fake.spend(4)
        fake.spend(1)
        with writer.step(samples=8), writer.phase("forward"):
            fake.spend(2)
    fake.spend(50)
    run = finish(writer)
    assert_columns(run, total=[2, 7, 7], data=[NAN, 4, 4], other=[0, 1, 1], samples=[8] * 3)
    assert run.gaps == {"start-up": 1, "data": 4, "after the last step": 50}


def test_time_between_blocks_of_another_mode_or_epoch_is_a_gap(writer, fake):
    for mode, epoch in [("train", 0), ("train", 1), ("eval", 1), ("train", 1)]:
        with writer.step(mode, epoch=epoch):
            fake.spend(1)
        fake.spend(10)
    run = finish(writer)
    assert_columns(run, total=[1] * 4)
    assert run.gaps["between loops"] == 30


def test_two_iterators_of_different_modes_can_take_turns(writer, fake):
    train, valid = iter(writer.steps(fake.loader([1] * 9))), iter(writer.steps(fake.loader([5] * 9), "eval"))
    for _ in range(2):
        next(train)
        fake.spend(1)
        next(valid)
        fake.spend(10)
    assert_columns(finish(writer), total=[2, 2, 15, 15], step=[0, 1, 0, 1])


def test_steps_of_one_mode_cannot_nest(writer):
    for _ in writer.steps("a"):
        with pytest.raises(RuntimeError, match=r"step\(\) began inside a train step of steps\(\)"), writer.step():
            pass
    with pytest.raises(RuntimeError, match=r"steps\(zip\(a, b\)\)"):
        list(zip(writer.steps("ab"), writer.steps("cd"), strict=True))


def test_an_abandoned_iterator_gives_way_to_the_next_loop(writer, fake):
    peeked = iter(writer.steps(fake.loader([1, 1])))
    next(peeked)
    list(writer.steps(fake.loader([2])))
    assert_columns(finish(writer), total=[1, 2], mark=["partial", ""])


def test_a_phase_on_another_thread_warns_and_takes_nothing_from_the_step(writer, fake):
    def prefetch():
        with writer.phase("decode"):
            fake.spend(3)

    for _ in writer.steps("a"):
        thread = threading.Thread(target=prefetch)
        with pytest.warns(RuntimeWarning, match="Timer"):
            thread.start(), thread.join()
    run = finish(writer)
    assert_columns(run, total=[3], other=[3])
    assert "decode" not in run


def test_phases_without_steps_warn(writer):
    with writer.phase("forward"):
        pass
    with pytest.warns(RuntimeWarning, match="no steps"):
        writer.close()


def test_threads_share_the_step_numbers(tmp_path):
    writer = StepTimeWriter(tmp_path)

    def work(name):
        for _ in writer.steps(range(3000)):
            with writer.phase(name):
                pass

    threads = [threading.Thread(target=work, args=(f"phase{index}",)) for index in range(4)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    run = finish(writer)
    assert run["step"].tolist() == list(range(12000))
    assert [np.isfinite(run[name]).sum() for name in run.phases] == [12000] + [3000] * 4


programs = st.recursive(
    st.integers(0, 9),
    lambda inner: st.tuples(
        st.sampled_from(["a", "b", "loop", "break", "block", "raise"]), st.lists(inner, max_size=3)
    ),
    max_leaves=20,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.lists(programs, max_size=4))
def test_any_program_is_accounted_for_exactly(fake, program):
    """Each instant goes to the innermost phase, and steps and gaps add up to the wall time."""
    expected = {"a": 0, "b": 0}
    count = 0

    def execute(nodes, modes, phase):
        nonlocal count
        for node in nodes:
            if isinstance(node, int):
                fake.spend(node)
                expected[phase] = expected.get(phase, 0) + node
            elif node[0] in ("a", "b"):
                with writer.phase(node[0]):
                    execute(node[1], modes, node[0])
            elif modes and node[0] in ("loop", "break"):
                for _ in writer.steps(fake.loader([1, 2], end=1), modes[0]):
                    count += 1
                    execute(node[1], modes[1:], None)
                    if node[0] == "break":
                        break
            elif modes:
                count += 1
                try:
                    with writer.step(modes[0]):
                        execute(node[1], modes[1:], None)
                        if node[0] == "raise":
                            raise LookupError
                except LookupError:
                    pass

    with tempfile.TemporaryDirectory() as directory:
        began = fake.time
        writer = StepTimeWriter(directory)
        execute([("loop", []), *program], ["train", "eval", "predict"], None)
        run = finish(writer)
    assert len(run) == count
    assert run["total"].sum() + sum(run.gaps.values()) == fake.time - began
    for name in "ab":
        assert (np.nansum(run[name]) if name in run else 0) + run.gaps.get(name, 0) == expected[name]

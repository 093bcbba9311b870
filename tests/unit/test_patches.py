"""Patches, and the wrapped loader: both must leave copies, pickles and lifetimes as they were."""

import copy
import gc
import pickle
import weakref

import pytest

from tb_steptime.recording.patches import Patches
from tests.support.helpers import finish


class Model:
    def run(self):
        return "plain"


def loud(original):
    return lambda *arguments: original(*arguments).upper()


@pytest.mark.parametrize("owner", [Model, Model()])
def test_users_share_a_patch_until_the_last_is_done(owner):
    model, before = Model() if owner is Model else owner, dict(vars(owner))
    with Patches() as first:
        first.wrap(owner, "run", loud)
        with Patches() as second:
            second.wrap(owner, "run", lambda _: 1 / 0)
        assert model.run() == "PLAIN"
    assert (model.run(), dict(vars(owner))) == ("plain", before)


def test_a_wrapper_of_someone_elses_on_top_of_ours_stays():
    model = Model()
    with Patches() as patches:
        patches.wrap(model, "run", loud)
        model.run = lambda ours=model.run: ours() + "!"
    assert model.run() == "PLAIN!"


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_copy_of_a_patched_object_has_its_own_plain_method(duplicate):
    with Patches() as patches:
        patches.wrap(model := Model(), "run", loud)
        clone = duplicate(model)
        assert b"tb_steptime" not in pickle.dumps(model)
    assert (clone.run(), clone.run.__self__) == ("plain", clone)


def test_a_patch_keeps_neither_an_object_nor_a_class_alive():
    model, kind = Model(), type("Made", (Model,), {})
    with Patches() as patches:
        patches.wrap(model, "run", loud)
        patches.wrap(kind, "run", loud, is_users_class=True)
        assert kind().run() == "PLAIN"
        known = weakref.ref(model), weakref.ref(kind)
        del model, kind
        gc.collect()
        assert [each() for each in known] == [None, None]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_wrapped_loader_copies_as_the_bare_one_does(writer, duplicate):
    wrapped = writer.steps([[1], [2], [3]], samples=lambda batch: len(batch))
    batches = iter(wrapped)
    assert next(batches) == [1]
    assert (duplicate(wrapped), list(duplicate(batches))) == ([[1], [2], [3]], [[2], [3]])
    assert list(batches) == [[2], [3]]
    assert len(finish(writer)) == 3


def test_nothing_of_ours_is_in_the_pickle_of_a_loader_or_a_phase(writer):
    for _ in (wrapped := writer.steps("a")):
        saved = pickle.dumps((wrapped, writer.phase("forward")))
    assert b"tb_steptime" not in saved
    with pickle.loads(saved)[1]:
        pass
    with pytest.raises(TypeError, match="generator"):
        pickle.dumps(writer.steps(letter for letter in "a"))

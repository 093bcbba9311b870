"""Recording leaves no trace in what a PyTorch script saves, and keeps none of its models alive."""

import contextlib
import gc
import io
import multiprocessing
import pickle
import weakref

import cloudpickle
import dill
import pytest
import torch
from torch import nn

import tb_steptime
from tb_steptime import StepTimeWriter
from tb_steptime.torch import instrument
from tests.support.helpers import assert_columns, finish
from tests.support.torch_kit import Slow, loader, spend

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::FutureWarning")


def defined_in_a_script():
    """A pickler cannot import these classes, so it stores them with all of their attributes."""

    class Base(nn.Module):
        pass

    class Net(Base):
        def __init__(self):
            super().__init__()
            self.layer, self.recurrent = nn.Linear(2, 2), nn.GRU(2, 2)

        def forward(self, x):
            return self.layer(x)

    class Update:
        def step(self):
            return "stepped"

    return Net(), Base(), Update()


@pytest.mark.parametrize("pickler", [cloudpickle, dill])
@pytest.mark.parametrize("compiled", [False, True])
def test_nothing_of_ours_is_saved(writer, pickler, compiled):
    model, base, update = defined_in_a_script()
    if compiled:
        model.compile(backend="eager")
    with instrument(writer, [base, model], update, modules=True):
        model.batches = writer.steps([torch.ones(1, 2)] * 2)
        for x in model.batches:
            model(x).sum().backward(), update.step()
            torch.save((model, update), saved := io.BytesIO(), pickle_module=pickler)
    assert b"tb_steptime" not in saved.getvalue()
    clone, cloned_update = torch.load(io.BytesIO(saved.getvalue()), weights_only=False, pickle_module=dill)
    assert (torch.equal(clone(x), model(x)), cloned_update.step(), len(clone.batches)) == (True, "stepped", 2)
    assert {"forward", "backward", "optimizer"} <= set(finish(writer).phases)


def test_a_model_is_still_seen_after_its_class_was_unpickled_over_it(writer):
    """cloudpickle gives a class that it knows the attributes from the pickle, which lacks ours."""

    class Net(Slow):
        pass

    with instrument(writer, model := Net()):
        for _ in range(2):
            for x in writer.steps(loader(1)):
                model(x)
            pickle.loads(cloudpickle.dumps(model))
    assert_columns(finish(writer), forward=[2, 2])


has_torchscript = pytest.mark.skipif(not hasattr(torch.jit, "script"), reason="this PyTorch has no TorchScript")


@pytest.mark.parametrize(
    "export",
    [
        pytest.param(getattr(torch.jit, "script", None), marks=has_torchscript),
        pytest.param(lambda model: torch.jit.trace(model, torch.ones(1, 2)), marks=has_torchscript),
        torch.fx.symbolic_trace,
    ],
    ids=["script", "trace", "fx"],
)
def test_a_model_can_be_exported_within_the_block(writer, export):
    model = nn.Sequential(nn.Linear(2, 2), nn.ReLU())
    with instrument(writer, model, modules=True), writer.step():
        assert torch.equal(export(model)(torch.ones(1, 2)), model(torch.ones(1, 2)))


@pytest.mark.parametrize("kind", ["plain", "compiled", "parametrized"])
def test_a_model_that_the_script_drops_is_freed_within_the_block(writer, kind):
    def train(stack):
        model = nn.Sequential(nn.Linear(2, 2)) if kind == "plain" else nn.Linear(2, 2)
        if kind == "compiled":
            model.compile(backend="eager")
        elif kind == "parametrized":
            nn.utils.parametrizations.weight_norm(model)
        optimizer = torch.optim.SGD(model.parameters())
        stack.append(block := instrument(writer, model, optimizer, modules=True))
        block.__enter__()
        for x in writer.steps(loader(2)):
            model(x).sum().backward(), optimizer.step()
        return weakref.ref(next(model.parameters()))

    weights = train(blocks := [])
    gc.collect(), gc.collect()
    is_freed = weights() is None
    blocks[0].__exit__(None, None, None)
    assert is_freed


@pytest.mark.parametrize("is_recorded", [False, True])
def test_phase_and_count_break_no_graph(tmp_path, fake, is_recorded):
    torch._dynamo.reset()
    graphs = []

    @torch.compile(backend=lambda graph, _: graphs.append(graph) or graph, fullgraph=True)
    def double(x):
        tb_steptime.count(tokens=len(x))
        with tb_steptime.phase("inner"):
            return x * 2

    double(torch.ones(2))
    if is_recorded:
        for _ in (writer := tb_steptime.StepTimeWriter(tmp_path)).steps("a"):
            with tb_steptime.phase("outer"):
                double(torch.ones(2)), spend(1)
        assert finish(writer).phases == ("data", "outer")
    assert len(graphs) == 1


@pytest.mark.parametrize("is_recorded", [False, True])
def test_a_dropped_iterators_workers_end_without_the_garbage_collector(tmp_path, is_recorded):
    """Our hook runs at each fork. If it kept the caller's frames, the workers of every pass would pile up."""
    loader, model = torch.utils.data.DataLoader(torch.ones(8, 1), num_workers=1), torch.nn.Linear(1, 1)
    batches, others = (next(iter(loader)) for _ in range(3)), set(multiprocessing.active_children())
    with contextlib.ExitStack() as stack:
        gc.disable()
        stack.callback(gc.enable)
        if is_recorded:
            writer = stack.enter_context(StepTimeWriter(tmp_path))
            stack.enter_context(instrument(writer, model))
            batches = writer.steps(batches)
        for x in batches:
            model(x).sum().backward()
            assert set(multiprocessing.active_children()) <= others

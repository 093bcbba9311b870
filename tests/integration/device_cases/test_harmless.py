"""Recording on an accelerator changes nothing for the script."""

import contextlib
import gc
import itertools
import warnings

import numpy as np
import pytest
import torch

from tb_steptime import StepTimeWriter
from tb_steptime.analysis.summary import notes
from tb_steptime.recording.device.accelerator import Accelerator
from tb_steptime.torch import instrument
from tests.integration.device_cases.kit import PLANTED, Net, assert_phases, simulated, train
from tests.support.device import DEVICE, IS_SIMULATED
from tests.support.helpers import finish, python, slow

if IS_SIMULATED:
    from tests.support import simgpu


@pytest.mark.parametrize("imports", ["", *slow("import torch._dynamo")])
def test_the_compiler_finds_the_original_tensor_methods(tmp_path, imports):
    """It remembers them when it is imported and when it first compiles, which here is inside our block."""
    script = f"""
        import sys, torch
        {imports}
        from tests.support.device import DEVICE
        from tb_steptime import StepTimeWriter
        from tb_steptime.torch import instrument

        class Subclass(torch.Tensor):
            pass

        def compile_all():
            for function in (lambda x: x.to(torch.float64) + 1, lambda x: torch.Tensor.to(x, torch.float64).cpu() + 1):
                for default, kind in ((None, torch.Tensor), ("cpu", torch.Tensor), (None, Subclass)):
                    torch.set_default_device(default)
                    torch.compiler.reset()
                    result = torch.compile(function, backend="eager", fullgraph=True)(torch.ones(1).as_subclass(kind))
                    assert result.item() == 2

        model = torch.nn.Linear(1, 1, device=DEVICE)
        with StepTimeWriter(sys.argv[1]) as writer, instrument(writer, model):
            for _ in writer.steps([0]):
                assert "to" in vars(torch.Tensor)
                compile_all()
        assert "to" not in vars(torch.Tensor)
        compile_all()
    """
    python(script, tmp_path)


def test_modes_and_subclasses_see_only_the_scripts_own_calls(tmp_path):
    class Watching(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function, types, arguments=(), options=None):
            seen.append(function)
            return function(*arguments, **options or {})

    class Kept(torch.Tensor):
        pass

    def step(model, x):
        with Watching():
            assert on_host.to(DEVICE).item() == 1
        assert type(on_host.as_subclass(Kept).to(DEVICE)) is Kept

    seen, on_host = [], torch.ones(1)
    run = train(tmp_path, step, steps=1)
    assert seen == [torch._C.TensorBase.to, torch._C.TensorBase.item]
    assert run["transfer"][0] > 0


def test_only_a_copy_to_the_device_is_transfer(tmp_path):
    model, on_host = Net(), torch.ones(2)
    calls = [
        lambda: on_host.to(DEVICE),
        lambda: on_host.to(device=torch.device(DEVICE), non_blocking=True),
        lambda: on_host.to(model.weight),
        lambda: on_host.to(torch.float64),
        lambda: on_host.to("cpu"),
        lambda: model.weight.to(DEVICE),
        lambda: model.weight.to("cpu"),
    ]
    with StepTimeWriter(tmp_path) as writer, instrument(writer, model):
        for call in writer.steps(calls):
            call()
    assert np.isfinite(finish(writer)["transfer"]).tolist() == [True] * 3 + [False] * 4


class Collecting(torch.utils.data.Dataset):
    def __len__(self):
        return 2

    def __getitem__(self, index):
        gc.collect()
        return index


def test_a_worker_that_is_forked_after_a_recording_lives(tmp_path):
    gc.disable()
    try:
        train(tmp_path, steps=2)
        loader = torch.utils.data.DataLoader(Collecting(), num_workers=1, multiprocessing_context="fork")
        assert [int(each) for each in loader] == [0, 1]
    finally:
        gc.enable()


def test_a_run_on_the_second_device_makes_no_context_on_the_first(tmp_path):
    if torch.accelerator.device_count() < 2:
        pytest.skip("needs two devices")
    script = """
        import sys, torch
        from tests.support import device
        from tb_steptime import StepTimeWriter, read

        held = torch.ones(1, device=f"{device.DEVICE}:1")
        with StepTimeWriter(sys.argv[1]) as writer:
            list(writer.steps(range(3)))
        assert read(sys.argv[1])["."]._data.has_device_clock
        assert not (device.simgpu.has_context if device.IS_SIMULATED else torch._C._cuda_hasPrimaryContext)(0)
    """
    python(script, tmp_path)


def test_the_losses_are_the_same(tmp_path):
    def losses(is_recorded):
        torch.manual_seed(0)
        model, found = torch.nn.Sequential(torch.nn.Dropout(), torch.nn.Linear(4, 1)).to(DEVICE), []
        optimizer, x = torch.optim.SGD(model.parameters()), torch.ones(2, 4, device=DEVICE)

        def step(model, x):
            (loss := model(x).sum()).backward()
            found.append(loss.item())

        train(tmp_path, step, model) if is_recorded else [(step(model, x), optimizer.step()) for _ in range(8)]
        return found

    assert losses(True) == losses(False)


@simulated
def test_reading_a_tensor_value_by_value_needs_few_events(tmp_path, monkeypatch):
    recorded, record = [], Accelerator.record
    monkeypatch.setattr(Accelerator, "record", lambda *given: recorded.append(record(*given)))
    train(tmp_path, lambda _, x: [x[0, 0].item() for _ in range(1000)], steps=2)
    assert 20 < len(recorded) < 200


@simulated
def test_a_graph_capture_is_left_alone(tmp_path):
    def step(model, x):
        with simgpu.capturing() if next(steps) == 1 else contextlib.nullcontext():
            model(x).sum().backward()

    steps = itertools.count()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        run = train(tmp_path, step, steps=4)
    assert run.columns("device")["backward"] == pytest.approx([0.04, np.nan, 0.04, 0.04], abs=0.005, nan_ok=True)


def test_a_profiled_run_says_that_later_steps_may_be_slower(tmp_path, monkeypatch):
    if IS_SIMULATED:
        monkeypatch.setattr(Accelerator, "nvidia_id", lambda _: "GPU-none")
    run = train(tmp_path, profile_steps=(2, 2), steps=9)
    assert [note for note in notes(run._data) if "CUPTI" in note.message and "step 2" in note.message]
    assert_phases(run, **PLANTED)

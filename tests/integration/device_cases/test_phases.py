"""Work on the accelerator counts for the phase that queued it, whatever runs the loop."""

import threading
import time

import numpy as np
import pytest
import torch
from torch._dynamo.callback import CallbackTrigger, callback_handler
from torch.testing._internal.distributed.fake_pg import FakeStore

from tb_steptime import StepTimeWriter, Timer, read
from tests.integration.device_cases.kit import PLANTED, Net, Optimizer, assert_phases, real, train
from tests.support.device import DEVICE, IS_SIMULATED, Kernel, work
from tests.support.helpers import finish


def test_instrument(tmp_path):
    run = train(tmp_path)
    assert_phases(run, **PLANTED, other=0)
    assert np.median(run.columns("host")["total"]) < 0.01
    assert run._data.memory["device_peak_bytes"].max() > 0


def test_a_thread_that_ends_ahead_of_the_device_loses_no_step(tmp_path):
    writer, held = StepTimeWriter(tmp_path), torch.ones(1, device=DEVICE)
    thread = threading.Thread(target=lambda: [work(50) for _ in writer.steps(range(5))])
    thread.start(), thread.join()
    writer.flush()
    run = finish(writer)
    assert (len(run), held.item()) == (5, 1)
    assert_phases(run, total=50)


@pytest.mark.alone
def test_idle_time_waits_and_leads(tmp_path):
    launched, done = [], []

    def step(model, x):
        time.sleep(0.015)
        launched.append(time.perf_counter())
        (loss := model(x).sum()).backward()
        loss.item()
        done.append(time.perf_counter())

    # The last step's optimizer hides 10 ms of the pause. The host's passes take a moment of the 60 ms.
    run = train(tmp_path, step, steps=12)
    idle, waited, ahead = (np.median(run[name]) * 1e3 for name in ("device_idle", "host_wait", "host_ahead"))
    pause = np.median(np.subtract(launched[1:], done[:-1])) * 1e3
    assert (idle, waited, ahead) == pytest.approx((pause - 10, 59, 59), abs=2)


def in_backward(action):
    def step(model, x):
        loss = model(x).sum()
        loss.register_hook(lambda _: action() and None)
        loss.backward()

    return step


def test_a_collective_on_autograds_thread_is_communication(tmp_path, monkeypatch):
    monkeypatch.setattr(torch.distributed, "all_reduce", lambda: work(15))
    torch.distributed.init_process_group("fake", FakeStore(), rank=0, world_size=2)
    try:
        run = train(tmp_path, in_backward(lambda: torch.distributed.all_reduce()))
    finally:
        torch.distributed.destroy_process_group()
    assert_phases(run, **PLANTED, communication=15)


@pytest.mark.parametrize(
    ("trigger", "phase", "mark"),
    [("LAZY_BACKWARD", "compile", "retrace"), ("CUDAGRAPH_RECORDING", "graph_capture", "")],
)
def test_the_compilers_work_on_autograds_thread(tmp_path, trigger, phase, mark):
    def compiling():
        with callback_handler.install_callbacks(CallbackTrigger[trigger], "0"):
            work(15)

    run = train(tmp_path, in_backward(compiling))
    assert_phases(run, **PLANTED, **{phase: 15})
    assert run.columns().get("mark", [""])[-1] == mark


def test_mixed_precision(tmp_path):
    scaler, model = torch.amp.GradScaler(DEVICE, init_scale=2), Net()
    optimizer = torch.optim.SGD(model.parameters())

    def step(model, x):
        with torch.autocast(DEVICE, torch.float16):
            loss = model(x).sum()
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        scaler.update()

    run = train(tmp_path, step, model)
    assert_phases(run, forward=20, backward=40)
    assert np.median(run["host_wait"]) > 0.05  # The scaler reads whether a gradient overflowed.


@pytest.mark.parametrize("mode", ["default", pytest.param("reduce-overhead", marks=real)])
def test_a_compiled_model(tmp_path, mode):
    class Model(torch.nn.Linear):  # The compiler skips PyTorch's own classes.
        def forward(self, x):
            return super().forward(x).tanh()

    model = Model(4, 4, device=DEVICE)
    model.compile(fullgraph=True, **({"backend": "aot_eager"} if IS_SIMULATED else {"mode": mode}))

    def step(model, x):
        model.zero_grad()
        Kernel.apply(model(x), 20, 40).sum().backward()

    run = train(tmp_path, step, model, steps=12)
    assert run["mark"].tolist() == ["warmup"] + [""] * 11
    assert_phases(run, **PLANTED)


@real
def test_a_cuda_graph_and_a_side_stream(tmp_path):
    held, graph, side = torch.ones(1, device=DEVICE), torch.cuda.CUDAGraph(), torch.cuda.Stream()
    with StepTimeWriter(tmp_path) as writer:
        for step in writer.steps(range(7)):
            if step == 1:
                with torch.cuda.graph(graph), writer.phase("forward"):
                    work(20), held.add_(1)
                continue
            side.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(side), writer.phase("forward"):
                work(20) if step == 0 else graph.replay()
            torch.cuda.current_stream().wait_stream(side)
    run = finish(writer)
    assert np.isnan(run.columns("device")["forward"]).tolist() == [False, True] + [False] * 5
    assert_phases(run, forward=20)


def test_a_timer_waits_for_the_work_that_it_queued():
    timer = Timer(DEVICE)
    work(200)
    timer.start("kernel")
    work(50)
    assert 0.045 < timer.stop("kernel") < 0.2
    assert torch.accelerator.current_stream().query()


def test_lightning(tmp_path):
    import lightning

    from tb_steptime.lightning import StepTimeCallback

    class Module(lightning.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = Net()

        def training_step(self, x):
            return self.net(x).sum()

        def configure_optimizers(self):
            return Optimizer(self.parameters())

    class Simulated(lightning.pytorch.accelerators.CPUAccelerator):
        def setup_device(self, device):
            pass

    strategy = lightning.pytorch.strategies.SingleDeviceStrategy(f"{DEVICE}:0", Simulated() if IS_SIMULATED else None)
    quiet = {"logger": False, "enable_checkpointing": False, "enable_progress_bar": False}
    trainer = lightning.Trainer(strategy=strategy, max_epochs=1, callbacks=[StepTimeCallback(tmp_path)], **quiet)
    trainer.fit(Module(), torch.utils.data.DataLoader(torch.ones(10, 4)))
    assert_phases(read(tmp_path)["."], **PLANTED)


def test_the_transformers_trainer(tmp_path, monkeypatch):
    import transformers

    from tb_steptime.transformers import StepTimeCallback

    class Model(Net):
        def forward(self, x):
            return {"loss": super().forward(x).sum()}

    if IS_SIMULATED:
        monkeypatch.setenv("ACCELERATE_TORCH_DEVICE", f"{DEVICE}:0")
        on_device = property(lambda self: self._setup_devices and torch.device(DEVICE, 0))
        monkeypatch.setattr(transformers.TrainingArguments, "device", on_device)
    options = {"save_strategy": "no", "report_to": [], "logging_nan_inf_filter": False, "dataloader_pin_memory": False}
    arguments = transformers.TrainingArguments(tmp_path, max_steps=10, max_grad_norm=0, disable_tqdm=True, **options)
    model, rows, callback = Model(), [{"x": torch.ones(4)}] * 80, StepTimeCallback(tmp_path / "run")
    optimizers = Optimizer(model.parameters()), None
    transformers.Trainer(model, arguments, train_dataset=rows, optimizers=optimizers, callbacks=[callback]).train()
    run = read(tmp_path / "run")["."]
    assert {name: np.median(run[name]) * 1e3 for name in PLANTED} == pytest.approx(PLANTED, abs=1.5)


@pytest.mark.alone
def test_keras(tmp_path):
    import keras

    from tb_steptime.keras import StepTimeCallback

    def medians(folder, scale):
        class Planted(keras.layers.Layer):
            def call(self, x):
                return x if x.is_meta else Kernel.apply(x, 20 * scale, 40 * scale)

        class SGD(keras.optimizers.Optimizer):
            def update_step(self, *_):
                work(10 * scale)

        model = keras.Sequential([keras.Input((4,)), keras.layers.Dense(1, use_bias=False), Planted()])
        model.compile(SGD(learning_rate=0.1), "mse")
        model.fit(np.ones((10, 4)), np.ones(10), batch_size=1, verbose=0, callbacks=[StepTimeCallback(folder)])
        run = read(folder)["."]
        assert run.setting["device"] == f"{DEVICE}:0"
        return {name: np.median(run.columns("device")[name]) * 1e3 for name in PLANTED}

    # Keras makes blocking copies of its own, so the device also waits for the host within the phases. How long depends
    # on the machine, and a fit with no planted work tells.
    own, read_as = medians(tmp_path / "empty", 0), medians(tmp_path / "planted", 1)
    for name, planted in PLANTED.items():
        assert planted - 0.1 < read_as[name] < planted + own[name] + 2, name

"""A PyTorch loop under ``instrument``."""

import contextlib
from collections.abc import Callable
from typing import Any

import torch

from tb_steptime import StepTimeWriter
from tb_steptime.selfcheck.plan import Plan, Subject, chain, matrix, pause
from tb_steptime.torch import instrument

_BATCH_BYTES = 32 << 20


def work(x: Any, factor: Any, count: int) -> Any:
    return pause(x, count) if x.is_cpu else chain(x, factor, count)


class _Passes(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, x: Any, factor: Any, plan: Plan) -> Any:
        context.factor, context.count = factor, plan.products["backward"]
        return work(x, factor, plan.products["forward"]).clone()

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        return work(gradient.contiguous(), context.factor, context.count), None, None


class _Model(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, factor: Any) -> None:
        super().__init__()
        self.factor, self.weight = factor, torch.nn.Parameter(factor.clone())

    def forward(self, plan: Plan) -> Any:
        return _Passes.apply(self.weight, self.factor, plan)


class _Optimizer(torch.optim.Optimizer):  # type: ignore[misc]
    def step(self, model: _Model, plan: Plan) -> None:
        work(model.weight.grad, model.factor, plan.products["optimizer"])


class _Loop(Subject):
    title = f"PyTorch {torch.__version__}, with instrument"

    def __init__(self) -> None:
        if hasattr(torch, "accelerator") and torch.accelerator.is_available():
            self._device = torch.accelerator.current_accelerator()
        else:
            self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._batch = torch.ones(_BATCH_BYTES, dtype=torch.uint8)

    def products(self, size: int, count: int) -> Callable[[], object]:
        factor = torch.from_numpy(matrix(size)).to(self._device)
        return lambda: work(factor, factor, count)[0, 0].item()

    def other_pieces(self) -> dict[str, Callable[[], object]]:
        return {} if self._device.type == "cpu" else {"transfer": lambda: self._batch.to(self._device)}

    def train(self, plan: Plan, log_dir: str | None) -> None:
        model = _Model(torch.from_numpy(matrix(plan.size)).to(self._device))
        optimizer, batches = _Optimizer(model.parameters(), {}), plan.batches()
        batch = self._batch if plan.loading else self._batch[:1]
        with contextlib.ExitStack() as recording:
            if log_dir is not None:
                writer = recording.enter_context(StepTimeWriter(log_dir, device_clock="always"))
                recording.enter_context(instrument(writer, model, optimizer))
                batches = iter(writer.steps(batches))
            for _ in batches:
                batch.to(self._device)
                loss = model(plan).sum()
                loss.backward()
                optimizer.step(model, plan)
                optimizer.zero_grad()
                loss.item()


def subject() -> Subject:
    return _Loop()

"""Each phase's sum as PyTorch's profiler gives it, with no code of ours in between."""

from collections.abc import Callable

import torch

_EVENTS = {
    "data": ("enumerate(DataLoader)",),
    "forward": ("the model",),
    "backward": ("autograd::engine::evaluate_function",),
    "optimizer": ("Optimizer.step#", "Optimizer.zero_grad#"),
}


def profiled(model: torch.nn.Module, train: Callable[[], object]) -> dict[str, float]:
    spans = []
    model.register_forward_pre_hook(lambda *_: spans.append(torch.profiler.record_function("the model").__enter__()))
    model.register_forward_hook(lambda *_: spans.pop().__exit__(None, None, None))
    with torch.profiler.profile() as profiler:
        train()
    rows = profiler.key_averages()
    return {
        phase: sum(row.cpu_time_total for row in rows if row.key.startswith(names)) / 1e6
        for phase, names in _EVENTS.items()
    }

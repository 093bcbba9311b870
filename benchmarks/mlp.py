"""The small MLP on which PyTorch tools are timed. As a script, it is what ``traceml run`` starts."""

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator

import torch

BLOCK_STEPS = 1000
DELAYS = {"data": 0.008, "forward": 0.005, "backward": 0.010, "optimizer": 0.002}
DELAYED_STEPS = 150


class Mlp:
    def __init__(self) -> None:
        torch.set_num_threads(1)
        self.model = torch.nn.Sequential(torch.nn.Linear(32, 64), torch.nn.ReLU(), torch.nn.Linear(64, 10))
        self.optimizer = torch.optim.SGD(self.model.parameters(), 1e-3)
        self.batches: Iterable[tuple[torch.Tensor, torch.Tensor]] = [
            (torch.rand(32, 32), torch.randint(10, (32,)))
        ] * BLOCK_STEPS

    def step(self, x: torch.Tensor, y: torch.Tensor) -> None:
        self.optimizer.zero_grad()
        torch.nn.functional.cross_entropy(self.model(x), y).backward()
        self.optimizer.step()

    def plain(self) -> None:
        for x, y in self.batches:
            self.step(x, y)

    def slowed(self) -> "Mlp":
        """Each phase spins for its delay, on top of its real work."""

        def spin(phase: str) -> None:
            until = time.perf_counter() + DELAYS[phase]
            while time.perf_counter() < until:
                pass

        batch = next(iter(self.batches))

        class Slow(torch.utils.data.IterableDataset):
            def __iter__(self) -> Iterator[object]:
                return (spin("data") or batch for _ in range(DELAYED_STEPS))

        self.batches = torch.utils.data.DataLoader(Slow(), batch_size=None)
        self.model[0].register_forward_hook(lambda *_: spin("forward"))
        self.model[0].bias.register_hook(lambda _: spin("backward"))
        self.optimizer.register_step_pre_hook(lambda *_: spin("optimizer"))
        return self


def microseconds(block: Callable[[], object]) -> float:
    began = time.perf_counter()
    block()
    return (time.perf_counter() - began) / BLOCK_STEPS * 1e6


def _under_traceml(out: str, rounds: int) -> None:
    """With no rounds, the slowed model. Its patches and threads slow the plain blocks too, which favours it."""
    import traceml_ai

    traceml_ai.init(mode="auto")
    mlp = Mlp() if rounds else Mlp().slowed()

    def traced() -> None:
        for x, y in mlp.batches:
            with traceml_ai.trace_step(mlp.model):
                mlp.step(x, y)

    traced()
    with open(out, "w") as file:
        json.dump([microseconds(traced) - microseconds(mlp.plain) for _ in range(rounds)], file)


if __name__ == "__main__":
    _under_traceml(sys.argv[1], int(sys.argv[2]))

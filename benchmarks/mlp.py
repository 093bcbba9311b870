"""The small MLP on which PyTorch tools are timed. As a script, it is what ``traceml run`` starts."""

import itertools
import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator

import torch

DELAYS = {"data": 0.008, "forward": 0.005, "backward": 0.010, "optimizer": 0.002}
DELAYED_STEPS = 150


class Mlp:
    def __init__(self, scale: int = 1) -> None:
        """It has ``scale`` times the layers, and fewer steps in a block."""
        torch.set_num_threads(1)
        widths = [32, *[64] * (2 * scale - 1), 10]
        layers = [own for pair in itertools.pairwise(widths) for own in (torch.nn.Linear(*pair), torch.nn.ReLU())]
        self.model = torch.nn.Sequential(*layers[:-1])
        self.steps = 1000 if scale == 1 else 200
        self.optimizer = torch.optim.SGD(self.model.parameters(), 1e-3)
        self.batches: Iterable[tuple[torch.Tensor, torch.Tensor]] = [
            (torch.rand(32, 32), torch.randint(10, (32,)))
        ] * self.steps

    def step(self, x: torch.Tensor, y: torch.Tensor) -> None:
        self.optimizer.zero_grad()
        torch.nn.functional.cross_entropy(self.model(x), y).backward()
        self.optimizer.step()

    def plain(self) -> None:
        for x, y in self.batches:
            self.step(x, y)

    def microseconds(self, block: Callable[[], object]) -> float:
        began = time.perf_counter()
        block()
        return (time.perf_counter() - began) / self.steps * 1e6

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


def _under_traceml(out: str, rounds: int, scale: int) -> None:
    """With no rounds, the slowed model. Its patches and threads slow the plain blocks too, which favours it."""
    import traceml_ai

    traceml_ai.init(mode="auto")
    mlp = Mlp(scale) if rounds else Mlp().slowed()

    def traced() -> None:
        for x, y in mlp.batches:
            with traceml_ai.trace_step(mlp.model):
                mlp.step(x, y)

    traced()
    with open(out, "w") as file:
        json.dump([mlp.microseconds(traced) - mlp.microseconds(mlp.plain) for _ in range(rounds)], file)


if __name__ == "__main__":
    _under_traceml(sys.argv[1], *map(int, sys.argv[2:]))

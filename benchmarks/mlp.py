"""The small MLP on which PyTorch tools are timed. As a script, it is what ``traceml run`` starts."""

import itertools
import json
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import torch

DELAYS = {"data": 0.008, "forward": 0.005, "backward": 0.010, "optimizer": 0.002}
DELAYED_STEPS = 150
PAIRS, UNTIMED_STEPS, TIMED_STEPS = 400, 15, 20


class Mlp:
    def __init__(self, scale: int = 1) -> None:
        """It has ``scale`` times the layers."""
        torch.set_num_threads(1)
        widths = [32, *[64] * (2 * scale - 1), 10]
        layers = [own for pair in itertools.pairwise(widths) for own in (torch.nn.Linear(*pair), torch.nn.ReLU())]
        self.model = torch.nn.Sequential(*layers[:-1])
        self.optimizer = torch.optim.SGD(self.model.parameters(), 1e-3)
        self.batch = (torch.rand(32, 32), torch.randint(10, (32,)))
        self.batches: Iterable[tuple[torch.Tensor, torch.Tensor]] = ()

    def step(self, x: torch.Tensor, y: torch.Tensor) -> None:
        self.optimizer.zero_grad()
        loss = torch.nn.functional.cross_entropy(self.model(x), y)
        loss.backward()
        self.optimizer.step()

    def step_in_blocks(self, x: torch.Tensor, y: torch.Tensor, block: Callable[[str], Any]) -> None:
        """The same step, for a profiler that needs a ``with`` block around each phase."""
        self.optimizer.zero_grad()
        with block("forward"):
            loss = torch.nn.functional.cross_entropy(self.model(x), y)
        with block("backward"):
            loss.backward()
        with block("optimizer"):
            self.optimizer.step()

    def plain(self) -> None:
        for x, y in self.batches:
            self.step(x, y)

    def microseconds(self, block: Callable[[], object]) -> float:
        """A step of ``block``, which loops over ``batches``. Its first steps are not timed.

        A tool that is switched on changes classes, and Python then needs some steps to optimise their users again. A
        real run pays for that, and for starting its loop, only once.
        """
        times: list[float] = []

        def stamp() -> Iterator[Any]:
            times.append(time.perf_counter())
            yield from ()

        self.batches = itertools.chain([self.batch] * UNTIMED_STEPS, stamp(), [self.batch] * TIMED_STEPS, stamp())
        block()
        return (times[1] - times[0]) / TIMED_STEPS * 1e6

    def added(self, timed: Callable[[], float]) -> tuple[float, float]:
        """What a tool adds to a step on the training thread, and the plain step, in µs.

        ``timed`` runs one block under the tool. Blocks are short and each has a plain one beside it, in either order,
        so that the median difference does not depend on how the machine's speed drifts.
        """
        timed()
        differences, plain = [], []
        for pair in range(PAIRS):
            before = timed() if pair % 2 else None
            plain.append(self.microseconds(self.plain))
            differences.append((timed() if before is None else before) - plain[-1])
        return statistics.median(differences), statistics.median(plain)

    def slowed(self) -> "Mlp":
        """Each phase spins for its delay, on top of its real work."""

        def spin(phase: str) -> None:
            until = time.perf_counter() + DELAYS[phase]
            while time.perf_counter() < until:
                pass

        batch = self.batch

        class Slow(torch.utils.data.IterableDataset):
            def __iter__(self) -> Iterator[object]:
                return (spin("data") or batch for _ in range(DELAYED_STEPS))

        self.batches = torch.utils.data.DataLoader(Slow(), batch_size=None)
        self.model[0].register_forward_hook(lambda *_: spin("forward"))
        self.model[0].bias.register_hook(lambda _: spin("backward"))
        self.optimizer.register_step_pre_hook(lambda *_: spin("optimizer"))
        return self


def _under_traceml(out: str, scale: int) -> None:
    """With a scale of 0, the slowed model. Its patches and threads slow the plain blocks too, which favours it."""
    import traceml_ai

    traceml_ai.init(mode="auto")
    mlp = Mlp(scale) if scale else Mlp().slowed()

    def traced() -> None:
        for x, y in mlp.batches:
            with traceml_ai.trace_step(mlp.model):
                mlp.step(x, y)

    added = mlp.added(lambda: mlp.microseconds(traced))[0] if scale else traced()
    with open(out, "w") as file:
        json.dump(added, file)


if __name__ == "__main__":
    _under_traceml(sys.argv[1], int(sys.argv[2]))

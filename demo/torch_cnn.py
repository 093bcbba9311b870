"""A PyTorch CNN on handwritten digits, trained with a slow input pipeline and then with it fixed.

Both pipelines rotate, zoom and shift each image at random. The slow one does it in a common way: one
image at a time, at high resolution, before scaling down. The fixed one follows the advice that the slow
run gets: it resizes once ahead of time, and warps whole batches.
"""

import math
import os
import random
from collections.abc import Sequence

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, Dataset, TensorDataset, default_collate
from tqdm import tqdm

from demo import digits
from tb_steptime import StepTimeWriter, Timer, measure_loader, unique_log_dir
from tb_steptime.torch import instrument

SIZE, BATCH = 32, 32
DEGREES, ZOOM, SHIFT = 15, 0.1, 0.06
Batch = Sequence[Tensor]


class OneAtATime(Dataset[tuple[Tensor, int]]):
    LARGE = 160

    def __init__(self, split: digits.Split) -> None:
        self.images, self.labels = split

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, index: int) -> tuple[Tensor, int]:
        large, smooth = self.LARGE, Image.Resampling.BICUBIC
        image = Image.fromarray(self.images[index]).resize((large, large), smooth)
        shift = (random.uniform(-SHIFT, SHIFT) * large, random.uniform(-SHIFT, SHIFT) * large)
        image = image.rotate(random.uniform(-DEGREES, DEGREES), smooth, translate=shift)
        margin = random.uniform(-ZOOM, ZOOM) * large / 2
        image = image.crop((margin, margin, large - margin, large - margin)).resize((SIZE, SIZE), smooth)
        return torch.tensor(np.asarray(image))[None], self.labels[index]


def warp_batch(items: list[Batch]) -> Batch:
    images, labels = default_collate(items)
    angle, zoom, shift_x, shift_y = torch.rand(4, len(images)) * 2 - 1
    angle, zoom = angle * math.radians(DEGREES), 1 + zoom * ZOOM
    cos, sin = angle.cos() * zoom, angle.sin() * zoom
    matrices = torch.stack([cos, -sin, shift_x * SHIFT * 2, sin, cos, shift_y * SHIFT * 2], 1).view(-1, 2, 3)
    grid = functional.affine_grid(matrices, list(images.shape), align_corners=False)
    return functional.grid_sample(images, grid, align_corners=False), labels


def resized_once(split: digits.Split) -> TensorDataset:
    images = functional.interpolate(torch.tensor(split[0])[:, None], SIZE, mode="bicubic")
    return TensorDataset(images, torch.tensor(split[1]))


def make_model() -> nn.Module:
    def block(inputs: int, outputs: int) -> list[nn.Module]:
        return [nn.Conv2d(inputs, outputs, 3, padding=1), nn.BatchNorm2d(outputs), nn.ReLU(), nn.MaxPool2d(2)]

    return nn.Sequential(*block(1, 16), *block(16, 32), *block(32, 64), nn.Flatten(), nn.Linear(64 * 16, 10))


def train(log_dir: str, name: str, loader: DataLoader[Batch], valid: DataLoader[Batch], epochs: int) -> str:
    torch.manual_seed(0)
    random.seed(0)
    model = make_model()
    optimizer = torch.optim.AdamW(model.parameters(), lr=2e-3)
    progress = tqdm(total=epochs * len(loader), desc=name, unit="step")

    setting = {"batch_size": BATCH, "dataset": type(loader.dataset).__name__}
    writer = StepTimeWriter(unique_log_dir(log_dir, name), setting=setting)
    with progress, writer, instrument(writer, model, optimizer):
        with writer.phase("measuring the loader"):
            measure_loader(loader, batches=20, writer=writer)
        timer = Timer(writer=writer)
        for epoch in range(epochs):
            model.train()
            for x, y in writer.steps(loader, epoch=epoch):
                functional.cross_entropy(model(x), y).backward()
                optimizer.step()
                optimizer.zero_grad()
                progress.update()

            model.eval()
            right = 0
            with timer("validation"), torch.no_grad():
                for x, y in writer.steps(valid, "eval", epoch=epoch):
                    right += int((model(x).argmax(1) == y).sum())
            progress.set_postfix(accuracy=f"{right / len(valid.dataset):.1%}")

            with writer.phase("checkpoint"):
                torch.save(model.state_dict(), os.path.join(writer.log_dir, "model.pt"))
    return writer.log_dir


def main(log_dir: str, epochs: int) -> tuple[str, str]:
    training, validation = digits.load()
    valid = DataLoader(resized_once(validation), BATCH)
    slow = train(log_dir, "torch-slow-input", DataLoader(OneAtATime(training), BATCH, shuffle=True), valid, epochs)
    fixed = DataLoader(resized_once(training), BATCH, shuffle=True, collate_fn=warp_batch)
    return slow, train(log_dir, "torch-fixed-input", fixed, valid, epochs)

"""A convolutional net on JPEG files, under ``instrument``. The fix decodes and resizes them once, ahead of time."""

from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import nn
from torch.utils.data import DataLoader, Dataset

from benchmarks.real_work.photos import SIZE, photos
from benchmarks.real_work.torch_profile import profiled
from tb_steptime import StepTimeWriter
from tb_steptime.torch import instrument


class Photos(Dataset):
    def __init__(self, root: Path) -> None:
        self.paths, self.labels = photos(root)

    def __len__(self) -> int:
        return len(self.paths)

    def __getitem__(self, index: int) -> tuple[torch.Tensor, int]:
        with Image.open(self.paths[index]) as image:
            return torch.tensor(np.asarray(image.resize((SIZE, SIZE)))).permute(2, 0, 1) / 255, self.labels[index]


def make_model() -> nn.Module:
    widths = [(3, 32), (32, 64), (64, 64)]
    blocks = [layer for pair in widths for layer in (nn.Conv2d(*pair, 3), nn.ReLU(), nn.MaxPool2d(2))]
    return nn.Sequential(*blocks, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(64, 2))


def fit(model: nn.Module, dataset: Dataset | list, log_dir: Path, epochs: int) -> None:
    optimizer, loader = torch.optim.AdamW(model.parameters()), DataLoader(dataset, 16, shuffle=True)
    with StepTimeWriter(log_dir) as writer, instrument(writer, model, optimizer):
        for epoch in range(epochs):
            for x, y in writer.steps(loader, epoch=epoch):
                nn.functional.cross_entropy(model(x), y).backward()
                optimizer.step()
                optimizer.zero_grad()


def train(root: Path, log_dir: Path, is_fixed: bool) -> None:
    fit(make_model(), list(Photos(root)) if is_fixed else Photos(root), log_dir, epochs=3)


def profile(root: Path, log_dir: Path) -> dict[str, float]:
    model = make_model()
    return profiled(model, lambda: fit(model, Photos(root), log_dir, epochs=1))

"""JPEG files on disk: crops of the two photographs that scikit-learn comes with."""

import random
from pathlib import Path

from PIL import Image
from sklearn.datasets import load_sample_images

COUNT, SIZE = 512, 48


def photos(root: Path) -> tuple[list[str], list[int]]:
    """The paths, and which photograph each is from."""
    paths, labels = [root / "photos" / f"{index}.jpg" for index in range(COUNT)], [0, 1] * (COUNT // 2)
    if not paths[0].exists():
        paths[0].parent.mkdir(parents=True)
        chance, sources = random.Random(0), [Image.fromarray(own) for own in load_sample_images().images]
        for path, label in zip(paths, labels, strict=True):
            left, top = chance.randrange(256), chance.randrange(43)
            sources[label].crop((left, top, left + 384, top + 384)).save(path, quality=90)
    return list(map(str, paths)), labels

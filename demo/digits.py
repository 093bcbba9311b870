"""The handwritten digits that ship with scikit-learn: 1,797 images of 8 × 8 pixels.

They are E. Alpaydin and C. Kaynak's "Optical Recognition of Handwritten Digits", from the UCI repository.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

Split = tuple[NDArray[Any], NDArray[Any]]


def load() -> tuple[Split, Split]:
    """Images in 0..1 and their labels, for training and for validation."""
    data = load_digits()
    images = (data.images / 16).astype(np.float32)
    x_train, x_valid, y_train, y_valid = train_test_split(images, data.target, test_size=0.2, random_state=0)
    return (x_train, y_train), (x_valid, y_valid)

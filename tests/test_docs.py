"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from tests.helpers import python

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

GIVEN = """
import os; os.environ["KERAS_BACKEND"] = "torch"
import keras, torch
x, y = torch.rand(20, 2).numpy(), torch.rand(20, 1).numpy()
loader = [(torch.rand(4, 2), torch.rand(4, 1))] * 3
model = keras.Sequential([keras.Input((2,)), keras.layers.Dense(1)])
model.compile("sgd", "mse")
criterion, optimizer = torch.nn.MSELoss(), torch.optim.SGD(model.parameters())
state, train_step = torch.zeros(()), lambda state, batch: state + 1
"""


def test_the_examples_run(tmp_path):
    examples = [code for page in PAGES for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)]
    assert len(examples) > 5
    python(GIVEN + "\n".join(examples), cwd=tmp_path)
    assert (tmp_path / "logs" / "run1" / "steptime-0").is_dir()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]

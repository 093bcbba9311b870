"""A real kernel: the summaries that a notebook shows, and the tab under `%tensorboard`."""

import os
import re
import shutil
import sys

import psutil
import pytest
from jupyter_client.manager import start_new_kernel
from playwright.sync_api import expect

from tb_steptime import StepTimeWriter
from tests.e2e.test_run_command import ENVIRONMENT
from tests.support.browser import card, click, open_served
from tests.support.helpers import slow

ODD = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def cell(tmp_path_factory):
    """Runs code in the kernel, and returns the HTML that it displayed last."""
    folder = tmp_path_factory.mktemp("notebook")
    for name, data in (("before", 0.03), ("after", 0.01)):
        with StepTimeWriter(folder / "logs" / name) as writer:
            for step in range(100):
                writer.log_step(step, data=data, forward=0.009, **{ODD: 0.001})
    variables = ENVIRONMENT | {"KERAS_BACKEND": "torch", "TMPDIR": str(folder)}
    variables["TENSORBOARD_BINARY"] = shutil.which("tensorboard", path=os.path.dirname(sys.executable))
    manager, client = start_new_kernel(startup_timeout=120, cwd=folder, env=variables)

    def cell(code):
        shown = []
        reply = client.execute_interactive(code, output_hook=shown.append, timeout=200)["content"]
        assert reply["status"] == "ok", reply
        return [each["content"]["data"] for each in shown if "data" in each["content"]][-1].get("text/html")

    yield cell
    started = psutil.Process(manager.provisioner.pid).children(recursive=True)
    client.stop_channels()
    for process in started:
        process.kill()
    manager.shutdown_kernel(now=True)


def widths(page):
    return [round(part.bounding_box()["width"]) for part in page.locator("span[title]").all()]


def test_a_run_and_a_comparison_show_their_phase_bars(cell, page):
    page.set_content(cell("import tb_steptime; tb_steptime.read('logs')['before']"))
    expect(page.locator("body")).to_contain_text(re.compile("before: 100 train steps, 40.00 ms each.*data 75%.*waits"))
    assert (widths(page), page.locator("img").count()) == ([540, 162, 18], 0)
    page.set_content(cell("tb_steptime.compare('logs/before', 'logs/after')"))
    expect(page.locator("body")).to_contain_text("Faster: 0.500× the time")
    assert (widths(page), page.locator("img").count()) == ([540, 162, 18, 180, 162, 18], 0)


@pytest.mark.parametrize("_", slow("keras"))
def test_a_keras_callback_shows_its_run(cell, _):
    assert cell("from tb_steptime.keras import StepTimeCallback; callback = StepTimeCallback('fit'); callback") is None
    fit = """
        import keras, numpy as np
        model = keras.Sequential([keras.layers.Dense(1)])
        model.compile("sgd", "mse")
        model.fit(np.ones((8, 2)), np.ones(8), batch_size=1, verbose=0, callbacks=[callback])
        callback
    """
    assert re.search("8 train steps.*backward", cell(fit))


@pytest.mark.slow
def test_the_tab_works_under_the_magic_behind_a_path_prefix(cell, page, tmp_path):
    cell("%load_ext tensorboard\n%env TENSORBOARD_PROXY_URL=http://127.0.0.1:%PORT%/behind/\n1")
    html = cell("%tensorboard --logdir logs --host 127.0.0.1 --port 0 --path_prefix /behind")
    open_served(page, tmp_path, html)
    board = page.frame_locator("iframe")
    board.get_by_role("tab", name="Step time").click(timeout=30_000)
    click(tab := board.frame_locator("iframe[src*='steptime']"), "Compare")
    expect(card(tab, "Verdict")).to_contain_text("faster", timeout=20_000)
    page.goto("about:blank")

"""Lines of code, the flame graph and the export for speedscope, from real stack samples."""

import inspect
import json
import re
import threading
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tb_steptime import StepTimeWriter
from tb_steptime.analysis.causes.gather import of_steps
from tb_steptime.cli import main
from tests.e2e.test_tab import AXE, ODD
from tests.support.browser import card, choose_dark_theme, details, open_tab, rows, tensorboard
from tests.support.causes import only_run
from tests.support.helpers import eventually, slow

TITLE = "Lines of code"


def early():
    time.sleep(0.03)


def late():
    threading.Event().wait(0.03)


def save():
    time.sleep(0.7)


early.__code__ = early.__code__.replace(co_filename=f"{ODD}.py".replace("/", ""))


def line_of(function):
    return inspect.getsourcelines(function)[1] + 1


def train(directory, second_epoch, **options):
    with StepTimeWriter(directory, **options) as writer:
        for work in (early, second_epoch):
            for _ in writer.steps(range(60)):
                with writer.phase("forward"):
                    time.sleep(0.01)
                work()
            if work is early:
                save()


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    logs = tmp_path_factory.mktemp("logs")
    train(logs / "a", late)
    train(logs / "b", lambda: None)
    with StepTimeWriter(logs / "off", explain_stalls=False) as writer:
        for _ in writer.steps(range(5)):
            early()
    return logs


@pytest.fixture(scope="module")
def url(logs):
    with tensorboard("--logdir", logs) as url:
        yield url


def first_line(tab):
    return card(tab, TITLE).locator("tbody tr").first


def seconds_by_function(document):
    names, found = [frame["name"] for frame in document["shared"]["frames"]], {}
    for profile in document["profiles"]:
        assert (profile["type"], profile["unit"]) == ("sampled", "seconds")
        for stack, seconds in zip(profile["samples"], profile["weights"], strict=True):
            for name in {names[index] for index in stack}:
                found[name] = found.get(name, 0.0) + seconds
    return found


def test_a_row_opens_its_lines_and_the_address_restores_them(url, page):
    tab = open_tab(page, url, run="a")
    card(tab, "Phases").get_by_role("row", name="forward").get_by_role("cell").last.click()
    expect(card(tab, TITLE)).to_be_in_viewport()
    expect(first_line(tab)).to_contain_text(re.compile(r"test_tab_causes.py:\d+"))
    assert 8 < float(rows(tab, TITLE)[0][2]) < 30
    details(tab, "Epochs and gaps")
    card(tab, "Wall time").get_by_role("row", name="between loops").get_by_role("button").press("Enter")
    expect(tab.locator("#details")).to_be_focused()
    page.reload()
    expect(first_line(tab)).to_contain_text(f"test_tab_causes.py:{line_of(save)}")
    card(tab, "Findings").locator("article", has_text="in no phase").get_by_text("See the lines").click()
    expect(card(tab, TITLE).get_by_role("button", pressed=True)).to_have_text("other")


def test_the_lines_and_the_download_follow_the_zoom(url, page):
    tab = open_tab(page, url, run="a", first=5, last=50, detail="lines")
    expect(first_line(tab)).to_contain_text("<img src=x onerror=alert(1)>.py")
    expect(tab.locator("img")).to_have_count(0)
    open_tab(page, url, run="a", first=70, last=119, detail="lines")
    expect(first_line(tab)).to_contain_text(re.compile(f"wait at .*test_tab_causes.py:{line_of(late)} in late"))
    with page.expect_download() as download:
        tab.get_by_label("Download these samples for speedscope").click()
    seconds = seconds_by_function(json.loads(Path(download.value.path()).read_text()))
    assert seconds["late"] > 1 > seconds.get("early", 0)


def test_the_flame_graph_zooms_by_mouse_and_by_keyboard(url, page):
    tab = open_tab(page, url, run="a", lines="other", detail="lines")
    graph = tab.get_by_role("group", name="Flame graph of other")
    box, sibling = (graph.get_by_role("button", name=re.compile(f"^{name} at")) for name in ("late", "early"))
    box.hover()
    expect(tab.locator(".described")).to_contain_text(re.compile(r"% of other, [\d.]+ ms a step: late at"))
    assert 0.25 < box.bounding_box()["width"] / graph.bounding_box()["width"] < 0.75
    box.click()
    page.reload()
    box.focus()
    expect(sibling).to_have_count(0)
    assert box.bounding_box()["width"] == pytest.approx(graph.bounding_box()["width"], abs=1)
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(sibling).to_be_visible()


def test_it_says_when_it_cannot_tell(logs, url, page):
    run = only_run(logs / "a")
    step = next(step for step in range(10, 60) if "other" in of_steps(run, "train", (0,), [step]))
    tab = open_tab(page, url, run="off", detail="lines")
    expect(card(tab, TITLE)).to_contain_text("explain_stalls=False")
    open_tab(page, url, run="a", view="step", step=step, lines="other")
    expect(card(tab, TITLE)).to_contain_text("Too few samples to tell")
    open_tab(page, url, view="compare", baseline="a", candidate="off")
    expect(card(tab, "Lines that changed")).to_contain_text("The candidate has no stack samples")


@pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: run npm ci in plugin_frontend")
@pytest.mark.parametrize("dark", [True, *slow(False)])
def test_it_is_accessible_and_fits_a_phone(url, page, dark):
    tab = open_tab(page, url, run="a", detail="lines")
    if dark:
        choose_dark_theme(page)
    page.set_viewport_size({"width": 390, "height": 800})
    expect(first_line(tab)).to_be_visible()
    frame = eventually(lambda: next((own for own in page.frames if "plugin_entry" in own.url), None))
    frame.evaluate(AXE.read_text() + "; null")
    found = frame.evaluate("axe.run(document)")["violations"]
    assert [(own["id"], own["nodes"][0]["html"]) for own in found if own["impact"] in ("serious", "critical")] == []
    assert card(tab, TITLE).bounding_box()["width"] > 340
    for part in (tab.locator("main"), tab.locator(".lines")):
        assert part.evaluate("part => part.scrollWidth - part.clientWidth") == 0


def test_the_html_report_has_the_lines_and_their_changes(logs, page, tmp_path):
    assert main(["report", str(logs), "--html", str(tmp_path / "report.html")]) == 0
    page.goto((tmp_path / "report.html").as_uri())
    details(page, TITLE)
    card(page, TITLE).get_by_role("button", name="between loops", exact=True).click()
    expect(first_line(page)).to_contain_text(f"test_tab_causes.py:{line_of(save)}")
    page.get_by_role("button", name="Compare", exact=True).click()
    line, phase, _, _, change = rows(page, "Lines that changed")[0][:5]
    assert (f":{line_of(late)} in late" in line, phase, change[0]) == (True, "other", "−")


def test_the_export_for_speedscope(logs, capsys):
    assert main(["export", str(logs / "a"), "--speedscope"]) == 0
    document = json.loads(capsys.readouterr().out)
    assert document["$schema"] == "https://www.speedscope.app/file-format-schema.json"
    assert [profile["name"] for profile in document["profiles"]] == ["a: train, training thread"]
    seconds = seconds_by_function(document)
    assert seconds["early"] + seconds["late"] == pytest.approx(seconds["other"], rel=0.2)
    assert 3.5 < seconds["other"] < 10
    assert main(["export", str(logs / "off"), "--speedscope"]) == 2
    assert "has no stack samples" in capsys.readouterr().err

"""A walk through each view of the tab, in the real TensorBoard and in the HTML report."""

import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tb_steptime import StepTimeWriter, import_trace
from tb_steptime.cli import main
from tests.support.browser import card, choose_dark_theme, click, details, downloaded, open_tab, rows, tensorboard
from tests.support.helpers import event_files, eventually
from tests.support.trace_helpers import as_json, kernel, steps

AXE = Path(__file__).parents[2] / "plugin_frontend" / "node_modules" / "axe-core" / "axe.min.js"
ODD = "=1+1 </script><!--<img src=x onerror=alert(1)>"
expect.set_options(timeout=20_000)
VIEWS = [
    ("a-slow", "runs", "Phases"),
    ("c-stalls", "step", "Where it stalled"),
    ("e-traced", "step", "Ops"),
    ("d-job", "step", "Each rank"),
    ("b-fixed", "compare", "The two sides"),
    ("d-job", "ranks", "Ranks over steps"),
    ("e-traced", "ops", "Ops"),
]
"""A run, a view, and a card that shows that the view has loaded."""


def save_slowly():
    time.sleep(0.5)


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    logs = tmp_path_factory.mktemp("logs")
    for name, data, count in (("a-slow", 0.1, 100_000), ("b-fixed", 0.002, 100)):
        with StepTimeWriter(logs / name, setting={"workers": int(count == 100), ODD: name}) as writer:
            for step in range(count):
                if not 70_000 <= step < 71_000:
                    writer.log_step(
                        step, data=data, forward=0.1 + 5 * (step == 48_112), samples=10, epoch=step // 25_000
                    )
    with StepTimeWriter(logs / "c-stalls") as writer:
        for step in writer.steps(range(90)):
            with writer.phase(ODD):
                save_slowly() if step % 30 == 29 else time.sleep(0.005)
    for rank in (0, 1, 3):
        with StepTimeWriter(logs / "d-job", rank=rank, world_size=4, host=f"node{rank}") as writer:
            for step in range(240):
                writer.log_step(step, data=0.05 * (rank == 1), forward=0.05, communication=0.05 * (rank != 1))
    (logs / "trace").write_bytes(as_json([*steps(2), *kernel(ODD, 23, 24, 55)]))
    import_trace(logs / "trace", logs / "e-traced")
    StepTimeWriter(logs / "f-damaged").close()
    event_files(logs / "f-damaged")[0].write_bytes(b"not an event file")
    return logs


@pytest.fixture(scope="module")
def url(logs):
    with tensorboard("--logdir", logs, "--path_prefix=/proxy") as url:
        yield url


def test_runs_are_sorted_filtered_and_show_their_top_finding(url, page):
    tab = open_tab(page, url)
    expect(tab.locator(".run").first).to_contain_text("The loop waits for its dataat most 2.0× faster")
    expect(tab.locator(".run").nth(1)).to_contain_text("Healthy")
    questions = ["Is it running?", "Where does the time go?", "Why?", "What do I do?"]
    expect(tab.locator(".answer h2")).to_have_text(questions)
    expect(card(tab, "Findings")).to_contain_text("takes 100.00 ms of each")
    expect(card(tab, "What to do")).to_contain_text(re.compile("make a batch cheaper", re.I))
    tab.get_by_label("Sort", exact=True).select_option("throughput")
    expect(tab.locator(".run").first).to_contain_text("b-fixed")
    tab.get_by_label("Filter runs").fill("^[af]-")
    expect(tab.locator(".run")).to_have_count(2)
    tab.locator(".run").last.click()
    expect(tab.get_by_role("status")).to_contain_text(["torn or damaged", "no train steps"])


def test_a_spike_among_many_steps_is_one_click_away_and_the_address_restores_it(url, page):
    tab = open_tab(page, url)
    expect(card(tab, "Phases")).to_contain_text("No data for 1,000 step numbers")
    expect(card(tab, "Phases over steps")).to_contain_text(re.compile("no data.*epoch"))
    box = tab.locator(".u-over").bounding_box()
    page.mouse.click(box["x"] + box["width"] * 0.48112, box["y"] + 100)
    assert rows(tab, "Against a typical step")[1] == ["forward", "5,100.00", "100.00", "+5,000.00"]
    click(tab, "Next →")
    expect(card(tab, "Step 48,113")).to_be_visible()
    page.reload()
    click(tab, "Show in the chart")
    expect(card(tab, "Phases")).to_contain_text("train steps 48,063 to 48,163")
    details(tab, "Slow steps")
    assert rows(tab, "Slowest steps")[0] == ["48,112", "5,200.00", "forward"]
    page.go_back()
    expect(card(tab, "Step 48,113")).to_be_visible()


def test_the_keyboard_reaches_a_step_and_a_definition(url, page):
    tab = open_tab(page, url, first=10, last=19, axis="wall time")
    tab.get_by_role("button", name="p95 (ms)").focus()
    page.keyboard.press("Shift+Tab")
    expect(tab.get_by_role("tooltip")).to_have_text(
        "Half of the steps in which it ran took less. Measured, on the host clock."
    )
    tab.get_by_role("application").focus()
    for key in ("Home", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(card(tab, "Step 12")).to_be_visible()
    tab.get_by_label("Go to step").fill("99,999")
    page.keyboard.press("Enter")
    expect(card(tab, "Step 99,999")).to_be_visible()


def test_a_finding_leads_to_the_stack(url, page):
    tab = open_tab(page, url, run="c-stalls")
    card(tab, "Findings").get_by_role("button", name="Open step").click()
    assert [row[0] for row in rows(tab, "Where it stalled")[-2:]] == ["save_slowly", "time.sleep"]
    name, phases = downloaded(page, tab.get_by_label("Download Against a typical step as CSV"))
    assert re.fullmatch(r"c-stalls-train-step-\d\d-against-a-typical-step.csv", name)
    assert [row[0] for row in phases] == ["Phase", "data", f"'{ODD}", "other", "total"]
    expect(tab.locator("img")).to_have_count(0)


def test_a_traced_step_has_a_timeline_that_zooms(url, page):
    tab = open_tab(page, url, run="e-traced", view="step")
    timeline = card(tab, "Timeline").get_by_role("img")
    expect(timeline).to_have_attribute("aria-label", re.compile(r"It shows \d\d\.\d\d ms"))
    whole = float(timeline.get_attribute("aria-label").split()[-2])
    click(tab, "Zoom in")
    expect(timeline).to_have_attribute("aria-label", re.compile(f"It shows {whole / 2:.2f} ms"))
    page.reload()
    expect(timeline).to_have_attribute("aria-label", re.compile(f"It shows {whole / 2:.2f} ms"))
    assert ODD in [row[2].lstrip("'") for row in downloaded(page, tab.get_by_label("Download Timeline as CSV"))[1]]
    expect(card(tab, "Ops")).to_be_visible()


def test_compare(url, page):
    click(tab := open_tab(page, url), "Compare")
    expect(card(tab, "Verdict")).to_contain_text("faster0.510× the time")
    assert rows(tab, "Change in each phase")[0] == ["data", "100.00", "2.00", "−98.00"]
    assert rows(tab, "Settings that differ") == [[ODD, "a-slow", "b-fixed"], ["workers", "0", "1"]]
    click(tab, "⇄ Swap")
    expect(card(tab, "Verdict")).to_contain_text("slower1.961×")


def test_ranks(url, page):
    tab = open_tab(page, url, run="d-job")
    click(tab, "See the ranks →")
    expect(card(tab, "Findings")).to_contain_text("Rank 1 on node1 spends 50.00 ms more in data")
    assert [row[0].strip() for row in rows(tab, "Each rank")] == ["0", "1", "2no data", "3"]
    _, heat = downloaded(page, tab.get_by_label("Download Ranks over steps as CSV"))
    assert [row[:2] for row in heat] == [
        ["own work (s)", "steps 0–1"],
        ["rank 0", "0.05"],
        ["rank 1", "0.1"],
        ["rank 2", ""],
        ["rank 3", "0.05"],
    ]
    click(tab, "Open rank 1")
    assert rows(tab, "Phases")[0][:3] == ["data", "50.0%", "50.00"]


def test_the_steps_shown_can_be_downloaded(url, page):
    tab = open_tab(page, url, first=5, last=6)
    name, steps = downloaded(page, tab.get_by_label("Download these steps as CSV"))
    assert (name, steps[0][3:6]) == ("a-slow-train-steps-5-to-6.csv", ["step", "total (s)", "data (s)"])
    assert [row[:5] for row in steps[1:]] == [["a-slow", "train", "0", str(step), "0.2"] for step in (5, 6)]


def test_a_live_run_keeps_its_zoom_and_stays_open(logs, url, page):
    with StepTimeWriter(logs / "g-live") as writer:
        for step in range(8):
            writer.log_step(step, total=0.1)
        writer.flush()
        tab = open_tab(page, url, run="g-live", first=5, last=9)
        steps = card(tab, "Phases").locator("tfoot td").last
        expect(steps).to_have_text("3")
        for step in range(8, 20):
            writer.log_step(step, total=0.1)
        expect(steps).to_have_text("5")


@pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: run npm ci in plugin_frontend")
@pytest.mark.parametrize(("dark", "width"), [(False, 1100), pytest.param(True, 390, marks=pytest.mark.slow)])
def test_no_view_has_a_serious_accessibility_fault(url, page, dark, width):
    tab = open_tab(page, url)
    if dark:
        choose_dark_theme(page)
    page.set_viewport_size({"width": width, "height": 1400})
    for run, view, last in VIEWS:
        open_tab(page, url, run=run, view=view)
        expect(card(tab, last)).to_be_attached()
        expect(tab.locator("[aria-busy=true]")).to_have_count(0)
        frame = eventually(lambda: next((own for own in page.frames if "plugin_entry" in own.url), None))
        frame.evaluate(AXE.read_text() + "; null")
        found = frame.evaluate("axe.run(document)")["violations"]
        assert [(own["id"], own["nodes"][0]["html"]) for own in found if own["impact"] in ("serious", "critical")] == []


@pytest.fixture(scope="module")
def report(logs, tmp_path_factory):
    file = tmp_path_factory.mktemp("report") / "report.html"
    assert main(["report", str(logs), "--html", str(file)]) == 0
    return file


@pytest.mark.parametrize("width", [390, 768, 1100])
def test_every_view_fits_the_screen(report, page, width):
    page.set_viewport_size({"width": width, "height": 800})
    groups = {"lines": "Lines of code", "slowest": "Distributions", "wall": "Wall time", "setting": "Setting"}
    places = [({"run": run, "view": view}, last) for run, view, last in VIEWS]
    for place, last in [*places, *(({"run": "c-stalls", "detail": key}, last) for key, last in groups.items())]:
        open_tab(page, report.as_uri(), **place)
        expect(card(page, last)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= width, place
        parts = page.locator("main, .card")
        assert parts.evaluate_all("all => all.filter(each => each.scrollWidth > each.clientWidth + 1).length") == 0, (
            place
        )
        assert page.locator("main").bounding_box()["width"] > 0.8 * width
    open_tab(page, report.as_uri(), run="a-slow")
    expect(page.locator(".run .bar").first).to_be_visible()
    assert max(bar.bounding_box()["width"] for bar in page.locator(".run .bar").all()) > 0.2 * width
    open_tab(page, report.as_uri(), run="e-traced", view="ops")
    assert card(page, "Ops").locator("tbody th").first.bounding_box()["width"] > 120


def test_the_html_report_is_the_tab_in_one_file(report, page):
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda said: said.type == "error" and faults.append(said.text))
    page.goto(report.as_uri())
    expect(card(page, "Findings")).to_contain_text("The loop waits for its data")
    details(page, "Slow steps")
    click(page, "Open step 48,112")
    expect(card(page, "Step 48,112")).to_be_visible()
    click(page, "Compare")
    assert rows(page, "Settings that differ")[0][0] == ODD
    assert (faults, page.locator("img").count(), report.stat().st_size < 1e6) == ([], 0, True)

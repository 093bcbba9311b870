"""Pictures of the tab. ``python -m docs.screenshot logs`` makes the README's from the demo's runs."""

import argparse
from pathlib import Path

from tests.support import browser

VIEWS = ("runs", "step", "compare", "ranks", "ops")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logdir")
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("tab.png"))
    parser.add_argument("--size", type=int, nargs=2, default=(1400, 1040), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--runs", nargs="+", default=[""], help="part of the name of each run to open")
    parser.add_argument("--views", nargs="+", choices=VIEWS, default=["runs"])
    parser.add_argument("--themes", nargs="+", choices=("light", "dark"), default=["light"])
    options = parser.parse_args()
    with browser.tensorboard("--logdir", options.logdir) as url, browser.chromium(browser.find_chromium()) as chromium:
        names = [run["name"] for run in browser.get_json(f"{url}data/plugin/steptime/runs")["runs"]]
        shots = [(run, view, theme) for run in options.runs for view in options.views for theme in options.themes]
        for run, view, theme in shots:
            page = chromium.new_page(viewport=dict(zip(("width", "height"), options.size, strict=True)))
            tab = browser.open_tab(page, url, run=next(name for name in names if run in name), view=view)
            tab.locator(".card").first.wait_for()
            if theme == "dark":
                browser.choose_dark_theme(page)
            page.mouse.move(0, 0)
            page.wait_for_timeout(1000)  # TensorBoard's menus fade out.
            suffix = f"-{run}-{view}-{theme}" * (len(shots) > 1)
            page.screenshot(path=options.out.with_stem(options.out.stem + suffix))
            page.close()


if __name__ == "__main__":
    main()

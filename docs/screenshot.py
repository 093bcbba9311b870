"""Makes the README's picture from the demo's runs: ``python -m docs.screenshot logs``."""

import argparse
from pathlib import Path

from tests import browser


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logdir")
    parser.add_argument("--out", default=Path(__file__).with_name("tab.png"))
    parser.add_argument("--size", type=int, nargs=2, default=(1320, 900), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--run", default="", help="part of the name of the run to open")
    parser.add_argument("--dark", action="store_true")
    options = parser.parse_args()
    with browser.tensorboard("--logdir", options.logdir) as url, browser.chromium(browser.find_chromium()) as chromium:
        page = chromium.new_page(viewport=dict(zip(("width", "height"), options.size, strict=True)))
        tab = browser.open_tab(page, url)
        tab.locator(".run", has_text=options.run).first.click()
        if options.dark:
            browser.choose_dark_theme(page)
        tab.locator("canvas").wait_for()
        page.mouse.move(0, 0)
        page.wait_for_timeout(1000)  # TensorBoard's menus fade out.
        page.screenshot(path=options.out)


if __name__ == "__main__":
    main()

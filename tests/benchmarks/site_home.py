"""How much does the home page load, and how fast does the filter repaint?

    coverage site build --out SITE && python tests/benchmarks/site_home.py SITE

The weight is that of every response, gzipped, up to a working search box. A keystroke is timed from the key's
event to the end of the next frame, beside the same page with its rows in an ordinary table's layout.
"""

import argparse
import gzip
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from builders.browser import chromium, served

MOST_KILOBYTES, MOST_MILLISECONDS = 500, 50
WORDS = ["conv2d", "sigmoid", "NEConvolutionLayer", "e", "transpose"]
ORDINARY_TABLE = """
  .matrix { display: table !important }
  .matrix thead { display: table-header-group !important }
  .matrix tbody { display: table-row-group !important; contain: none !important }
  .matrix tr:not([hidden]) { display: table-row !important; content-visibility: visible !important }
"""
STOPWATCH = """() => addEventListener("keydown", (event) => {
  window.repainted = new Promise((done) => addEventListener("input", () => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now() - event.timeStamp);
    channel.port2.postMessage(null);
  }), { once: true }));
})"""


def open_home(browser, address):
    """The page once its search works, and the addresses that it has asked for."""
    page, asked = browser.new_page(viewport={"width": 1440, "height": 900}), set()
    page.context.on("request", lambda request: asked.add(request.url))
    page.goto(address)
    page.wait_for_selector("[role=grid]")
    page.fill(".md-search__input", "conv2d")
    page.wait_for_selector(".md-search-result__item")
    page.keyboard.press("Escape")
    return page, asked


def keystrokes(page):
    """Types each word and deletes it again. Deleting is the harder half, since rows come back."""
    page.evaluate(STOPWATCH)
    page.focus("[name=filter]")
    for word in WORDS:
        for key in [*word, *["Backspace"] * len(word)]:
            page.wait_for_timeout(150)
            page.keyboard.press(key)
            yield page.evaluate("window.repainted")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("site", type=Path)
    site = parser.parse_args().site
    with served(site) as address, chromium() as browser:
        page, asked = open_home(browser, address)
        ours = sorted(keystrokes(page))
        page.close()
        page, _ = open_home(browser, address)
        page.add_style_tag(content=ORDINARY_TABLE)
        ordinary = sorted(keystrokes(page))

    names = {url.removeprefix(address) or "index.html" for url in asked}
    sizes = {name: len(gzip.compress((site / name).read_bytes(), 6)) / 1000 for name in names}
    for name in sorted(sizes, key=sizes.get, reverse=True)[:6]:
        print(f"{sizes[name]:7.1f} kB  {name}")
    print(f"{sum(sizes.values()):7.1f} kB  in all, in {len(sizes)} files (at most {MOST_KILOBYTES})\n")
    for name, times in [("the site", ours), ("ordinary table", ordinary)]:
        print(f"{name:15} median {statistics.median(times):5.1f} ms, slowest {times[-1]:6.1f} ms")
    print(f"The slowest of {len(ours)} keys is {ordinary[-1] / ours[-1]:.1f} times as fast.")
    return sum(sizes.values()) > MOST_KILOBYTES or ours[-1] > MOST_MILLISECONDS


if __name__ == "__main__":
    sys.exit(main())

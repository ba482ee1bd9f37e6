"""How much does the home page load, and how fast does the filter repaint?

    coverage site build --out SITE && python tests/benchmarks/site_home.py SITE

The weight is that of every response, gzipped, up to a working search box. A keystroke is timed from the key's
event to the end of the next frame, which has every row in sight; the floor is a box that filters nothing.
The page's processor time over that stretch is given too, since a busy machine disturbs it less.
"""

import argparse
import gzip
import json
import operator
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from builders.browser import chromium, served

MOST_KILOBYTES, MOST_MILLISECONDS = 500, 50
WORDS = ["conv2d", "sigmoid", "NEConvolutionLayer", "e", "transpose"]
PLAIN_BOX = """() => document.querySelector("#content h1").append(document.createElement("input"))"""
STOPWATCH = """() => addEventListener("keydown", (event) => {
  performance.mark("pressed");
  window.repainted = new Promise((done) => addEventListener("input", () => requestAnimationFrame(() => {
    const repainted = () => done(performance.mark("repainted").startTime - event.timeStamp);
    scheduler.postTask(repainted, { priority: "user-blocking" });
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


def keystrokes(page, box):
    """Types each word and deletes it again. For each key: milliseconds on the clock, and of the processor."""
    browser, clock = page.context.browser, []
    page.focus(box)
    browser.start_tracing(page=page, categories=["blink.user_timing"])
    for word in WORDS:
        page.wait_for_timeout(500)
        page.wait_for_selector("#matrix[aria-busy=false]")
        for key in [*word, *["Backspace"] * len(word)]:
            page.wait_for_timeout(150)
            page.keyboard.press(key)
            clock.append(page.evaluate("window.repainted"))
    events = json.loads(browser.stop_tracing())["traceEvents"]
    marks = sorted(each["tts"] / 1000 for each in events if each["name"] in ("pressed", "repainted"))
    return list(zip(clock, map(operator.sub, marks[1::2], marks[::2]), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("site", type=Path)
    site = parser.parse_args().site
    with served(site) as address, chromium() as browser:
        page, asked = open_home(browser, address)
        page.evaluate(STOPWATCH)
        page.evaluate(PLAIN_BOX)
        floor, ours = keystrokes(page, "h1 input"), keystrokes(page, "[name=filter]")

    names = {url.removeprefix(address) or "index.html" for url in asked}
    sizes = {name: len(gzip.compress((site / name).read_bytes(), 6)) / 1000 for name in names}
    for name in sorted(sizes, key=sizes.get, reverse=True)[:6]:
        print(f"{sizes[name]:7.1f} kB  {name}")
    print(f"{sum(sizes.values()):7.1f} kB  in all, in {len(sizes)} files (at most {MOST_KILOBYTES})\n")
    print(f"{len(ours)} keystrokes, in ms (at most {MOST_MILLISECONDS}): median, 95th percentile, slowest")
    for index, kind in enumerate(["clock", "processor"]):
        for name, times in [("filter", ours), ("plain box", floor)]:
            cuts = statistics.quantiles([each[index] for each in times], n=20, method="inclusive")
            slowest = max(each[index] for each in times)
            print(f"{kind:10} {name:10} {cuts[9]:6.1f} {cuts[18]:6.1f} {slowest:6.1f}")
    clock, least = ([each[0] for each in times] for times in (ours, floor))
    print(f"The median takes {statistics.median(clock) / statistics.median(least):.1f} times the floor.")
    return sum(sizes.values()) > MOST_KILOBYTES or max(clock) > MOST_MILLISECONDS


if __name__ == "__main__":
    sys.exit(main())

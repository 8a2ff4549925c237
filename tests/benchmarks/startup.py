"""Measures start-up time, download size and memory, and prints a Markdown table.

.venv/bin/python -m tests.benchmarks.startup [--samples N]
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks import startup_probes as probes
from tests.benchmarks.startup_stock import stock_host
from tests.browser.browsers import Profile
from tests.browser.host import Host
from tests.browser.player import Player
from tests.releases import NEW_ENGINE, NEW_SCRIPT, NEW_STYLES, build_edited
from web.builder.site import build_site

MANY = 10_000
TIMES = "\N{MULTIPLICATION SIGN}"


def measure_starts(visits: dict[str, tuple[Profile, str]], samples: int) -> dict[str, probes.Start]:
    """Medians. The visits take turns, so that a noisy minute falls on all of them."""
    rounds = [
        {name: probes.time_start(*visit) for name, visit in visits.items()} for _ in range(samples)
    ]
    return {
        name: probes.Start(*map(median, zip(*(starts[name] for starts in rounds), strict=True)))
        for name in visits
    }


def measure_memory(profile: Profile, url: str, empty_url: str) -> list[float]:
    """Above an empty page: at the start, after a tenth of many actions, and after all of them."""
    page = profile.launch()
    page.goto(empty_url)
    empty = probes.renderer_megabytes(profile, page)
    page.goto(url)
    Player(page).wait_for_table()
    sizes = []
    for count in (0, MANY // 10, MANY - MANY // 10):
        page.evaluate(probes.UNDO_AND_REDO, count)
        sizes.append(probes.renderer_megabytes(profile, page) - empty)
    profile.close()
    return sizes


def measure_update(profile: Profile, host: Host, edits: dict[str, str]) -> int:
    host.publish(build_edited(edits))
    player = Player(profile.launch())
    player.page.goto(host.url)
    with player.page.expect_navigation(timeout=120_000):
        player.page.get_by_role("button", name="Update").click(timeout=120_000)
    player.page.wait_for_selector("html[data-offline=ready]")
    profile.close()
    return probes.bytes_sent(host)


def measure(chromium, folder: Path, samples: int) -> list[tuple[str, str, str, str]]:
    host, stock = Host(build_site()), stock_host()
    hosts = {"stock": stock, "new": host, "actions": host, "results": host}
    profiles = {name: Profile(chromium, folder / name) for name in hosts}
    visits = {name: (profiles[name], hosts[name].url) for name in hosts}

    probes.time_start(*visits["stock"])  # Warms its cache.
    first_visit = probes.install(profiles["new"], host)
    probes.install(profiles["actions"], host, probes.long_game(MANY))
    probes.install(profiles["results"], host, probes.long_record(MANY))
    starts = measure_starts(visits, samples)
    memory = measure_memory(profiles["new"], host.url, f"{stock.url}empty.html")
    engine_update = measure_update(profiles["actions"], host, NEW_ENGINE)
    full_update = measure_update(profiles["results"], host, NEW_ENGINE | NEW_SCRIPT | NEW_STYLES)

    new, yardstick = starts["new"], starts["stock"].ready

    def ratio(milliseconds: float) -> str:
        return f"{milliseconds / yardstick:.2f} {TIMES} ({milliseconds:.0f} ms)"

    def extra(name: str) -> str:
        return f"{(starts[name].ready - new.ready) / 1000:+.2f} s"

    return [
        ("Stock Pyodide's start", f"{yardstick:.0f} ms", "", ""),
        ("Saved table drawn", ratio(new.drawn), f"0.10 {TIMES}", f"0.05 {TIMES}"),
        ("Engine's first reply", ratio(new.ready), f"0.50 {TIMES}", f"0.25 {TIMES}"),
        ("Longest main-thread block", f"{new.block:.0f} ms", "50 ms", "25 ms"),
        ("First visit, from a plain host", f"{first_visit / 1e6:.2f} MB", "5.5 MB", "4.5 MB"),
        ("Update of the engine", f"{engine_update / 1e3:.0f} KB", "400 KB", "150 KB"),
        ("Update of engine, script and styles", f"{full_update / 1e3:.0f} KB", "400 KB", "150 KB"),
        (
            f"Memory after 0, {MANY // 10:,} and {MANY:,} actions",
            ", ".join(f"{size:.0f}" for size in memory) + " MB",
            "150 MB, flat",
            "100 MB",
        ),
        (f"Resuming a {MANY:,}-action game", extra("actions"), "+0.5 s", "+0 s"),
        (f"Resuming with {MANY:,} games on record", extra("results"), "+0.5 s", "+0 s"),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--samples", type=int, default=5, help="starts to take the median of")
    samples = parser.parse_args().samples
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        rows = measure(playwright.chromium, Path(folder), samples)
    for row in [("Measure", "Result", "Limit", "Aim"), ("---",) * 4, *rows]:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()

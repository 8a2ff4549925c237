"""Measures start-up time, download size and memory, and prints a Markdown table.

.venv/bin/python -m tests.benchmarks.startup [--samples N] [--compare DIST DIST [--first-moves N]]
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
from web.builder.files import read_tree
from web.builder.site import build_site

MANY = 10_000
TIMES = "\N{MULTIPLICATION SIGN}"


Row = tuple[str, ...]
Visits = dict[str, tuple[Profile, str]]


def time_starts(visits: Visits, samples: int) -> dict[str, list[probes.Start]]:
    """The visits take turns, so that a noisy minute falls on all of them."""
    starts = {name: [] for name in visits}
    for _ in range(samples):
        for name, visit in visits.items():
            starts[name].append(probes.time_start(*visit))
    return starts


def median_starts(visits: Visits, samples: int) -> dict[str, probes.Start]:
    return {
        name: probes.Start(*map(median, zip(*starts, strict=True)))
        for name, starts in time_starts(visits, samples).items()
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
    with player.page.expect_event("load", timeout=120_000):
        player.page.get_by_role("button", name="Update").click(timeout=120_000)
    player.page.wait_for_selector("html[data-offline=ready]")
    profile.close()
    return probes.bytes_sent(host)


def measure(chromium, folder: Path, samples: int) -> list[Row]:
    host, stock = Host(build_site()), stock_host()
    hosts = {"stock": stock, "new": host, "actions": host, "results": host}
    profiles = {name: Profile(chromium, folder / name) for name in hosts}
    visits = {name: (profiles[name], hosts[name].url) for name in hosts}

    probes.time_start(*visits["stock"])  # Warms its cache.
    first_visit = probes.install(profiles["new"], host)
    probes.install(profiles["actions"], host, probes.long_game(MANY))
    probes.install(profiles["results"], host, probes.long_record(MANY))
    starts = median_starts(visits, samples)
    memory = measure_memory(profiles["new"], host.url, f"{stock.url}empty.html")
    engine_update = measure_update(profiles["actions"], host, NEW_ENGINE)
    full_update = measure_update(profiles["results"], host, NEW_ENGINE | NEW_SCRIPT | NEW_STYLES)

    new, yardstick = starts["new"], starts["stock"].ready

    def ratio(milliseconds: float) -> str:
        return f"{milliseconds / yardstick:.2f} {TIMES} ({milliseconds:.0f} ms)"

    def extra(name: str) -> str:
        return f"{(starts[name].ready - new.ready) / 1000:+.2f} s"

    return [
        ("Measure", "Result"),
        ("Stock Pyodide's start", f"{yardstick:.0f} ms"),
        ("Saved table drawn", ratio(new.drawn)),
        ("Engine's first reply", ratio(new.ready)),
        ("Longest main-thread block", f"{new.block:.0f} ms"),
        ("First visit, from a plain host", f"{first_visit / 1e6:.2f} MB"),
        ("Update of the engine", f"{engine_update / 1e3:.0f} KB"),
        ("Update of engine, script and styles", f"{full_update / 1e3:.0f} KB"),
        (
            f"Memory after 0, {MANY // 10:,} and {MANY:,} actions",
            ", ".join(f"{size:.0f}" for size in memory) + " MB",
        ),
        (f"Resuming a {MANY:,}-action game", extra("actions")),
        (f"Resuming with {MANY:,} games on record", extra("results")),
    ]


def compare(chromium, folder: Path, samples: int, first_moves: int, sites: list[Path]) -> list[Row]:
    """The first visit and the starts of sites that are already built, against the first of them."""
    hosts = [Host(read_tree(site)) for site in sites]
    visits, sizes, waits = {}, [], [[] for _ in hosts]
    for number, host in enumerate(hosts):
        profile = Profile(chromium, folder / str(number))
        sizes.append(f"{probes.install(profile, host) / 1e6:.2f} MB")
        visits[str(number)] = (profile, host.url)
    starts = time_starts(visits, samples).values()
    for _ in range(first_moves):
        for host, times in zip(hosts, waits, strict=True):
            newcomer = Profile(chromium, Path(tempfile.mkdtemp(dir=folder)))
            times.append(probes.time_first_move(newcomer, host))

    def spreads(by_site: list[list[float]]) -> list[str]:
        return [
            f"{median(ms):.0f} ms ({min(ms):.0f} to {max(ms):.0f}), "
            f"{median(ms) / median(by_site[0]):.2f} {TIMES}"
            for ms in by_site
        ]

    def warm(field: str) -> list[str]:
        return spreads([[getattr(start, field) for start in each] for each in starts])

    return [
        ("Measure", *map(str, sites)),
        ("First visit, from a plain host", *sizes),
        *([("First move possible, at 1.6 Mbit/s", *spreads(waits))] if first_moves else []),
        ("Saved table drawn", *warm("drawn")),
        ("Engine's first reply", *warm("ready")),
        ("Longest main-thread block", *warm("block")),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--samples", type=int, default=5, help="starts to take the median of")
    parser.add_argument("--compare", type=Path, nargs="+", metavar="DIST", help="built sites")
    parser.add_argument("--first-moves", type=int, default=1, help="slow first visits to compare")
    options = parser.parse_args()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        common = (playwright.chromium, Path(folder), options.samples)
        sites = options.compare
        head, *rows = compare(*common, options.first_moves, sites) if sites else measure(*common)
    for row in [head, ("---",) * len(head), *rows]:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()

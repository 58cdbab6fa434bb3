"""Runs each measure beside the blank stock page, and prints a Markdown table."""

import argparse
import gzip
import os
import platform
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tableside.site.build import build
from tests.bench.probe import Probe, Tap
from tests.bench.stock import write_stock_site
from tests.chapel import read
from tests.crowd import (
    crowded_storage,
    dungeon,
    dungeon_storage,
    five_years,
    lone_storage,
    long_table,
    veteran,
)
from tests.e2e.host import Host
from tests.released import released_site

# The measure, what was seen, the figure that is judged, its target, and the unit of both.
Row = tuple[str, str, float, float | None, str]
NewProbe = Callable[[Host], Probe]

RATES = {1: "unthrottled", 4: "4× throttle"}
TAPS_PER_ROUND = 20


def first_visit(new_probe: NewProbe, app: Host, stock: Host) -> Iterator[Row]:
    sizes, seconds = {}, {}
    for host in (app, stock):
        host.requested.clear()
        with closing(new_probe(host)) as probe:
            probe.use_4g()
            seconds[host] = probe.visit(1) / 1000
            if host is app:
                probe.phone.wait_for("offline")
        files = (host.directory / (name or "index.html") for name in host.requested)
        sizes[host] = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6
    yield (
        "First visit, all that is fetched, gzipped",
        f"stock {sizes[stock]:.2f} MB",
        sizes[app],
        4.3,
        " MB",
    )
    yield (
        "First visit until ready, on 4G",
        f"stock {seconds[stock]:.1f} s",
        seconds[app],
        None,
        " s",
    )


def repeat_visits(lone: Probe, crowded: Probe, stock: Probe, rounds: int) -> Iterator[Row]:
    for rate, speed in RATES.items():
        samples = [
            (stock.visit(rate), lone.visit(rate), lone.first_sight(), crowded.visit(rate))
            for _ in range(rounds + 1)
        ]
        # The first round only fills the browser's code caches.
        blank, ready, seen, busy = map(median, zip(*samples[1:], strict=True))
        for measure, took, other, against, target in (
            ("Repeat visit until ready", ready, "stock", blank, 0.45),
            ("Repeat visit until Play is seen", seen, "stock", blank, 0.1),
            ("Crowded start-up", busy, "one character", ready, 1.15),
        ):
            times = f"{took:.0f} ms; {other} {against:.0f} ms"
            yield f"{measure}, {speed}", times, took / against, target, "×"


def summary(samples: list[Tap]) -> tuple[str, float]:
    """The typical tap in words, and the 95th percentile."""
    painted, script = map(median, zip(*samples, strict=True))
    slow = quantiles([tap.painted for tap in samples], n=20)[-1]
    return f"median {painted:.0f} ms, of which script {script:.0f} ms", slow


def taps(lone: Probe, crowded: Probe, rounds: int) -> Iterator[Row]:
    for name, job, rate in (
        ("Roll", Probe.taps, 1),
        ("Roll", Probe.taps, 4),
        ("Next Turn", Probe.turns, 4),
    ):
        times: dict[Probe, list[Tap]] = {lone: [], crowded: []}
        for _ in range(rounds):
            for probe, samples in times.items():
                samples += job(probe, TAPS_PER_ROUND, rate)
        (typical, alone), (_, busy) = map(summary, times.values())
        how = f"95th percentile, {RATES[rate]}"
        budget = 50 if (name, rate) == ("Roll", 4) else None
        yield f"{name} to painted result, {how}", typical, alone, budget, " ms"
        yield f"{name}, crowded, {how}", f"{busy:.0f} ms", busy / alone, 1.3, "×"


def harder_taps(lone: Probe, new_probe: NewProbe, app: Host, rounds: int) -> Iterator[Row]:
    with closing(new_probe(app)) as rich:
        rich.settle_in(lone_storage(boosts=3))
        kinds = {
            "Roll with no head start": lone.sudden_taps,
            "Boost": rich.boosts,
            "Last boost die": lone.boosts,
        }
        times: dict[str, list[Tap]] = {kind: [] for kind in kinds}
        for _ in range(rounds):
            for kind, timed in kinds.items():
                times[kind] += timed(TAPS_PER_ROUND, 4)
    for kind, samples in times.items():
        yield f"{kind}, 95th percentile, {RATES[4]}", *summary(samples), None, " ms"


def beside_a_roll(probe: Probe, caster: Probe, rounds: int) -> Iterator[Row]:
    """The evening's other jobs, each timed by turns with a plain roll."""
    caster.settle_in(lone_storage(veteran()))
    count = TAPS_PER_ROUND
    jobs: dict[str, tuple[Callable[[], list[Tap]], float]] = {
        "An attack": (lambda: probe.attacks(count, 4), 1.5),
        "A cast": (lambda: caster.casts(count, 4), 1.5),
        "Undo": (lambda: probe.undone("roll-STR", count, 4)[1], 1.2),
        "Next Turn": (lambda: probe.turns(count, 4), 1.5),
        "A keystroke in the Book": (lambda: probe.keystrokes(4), 2),
        "Thirty foes attack": (lambda: probe.foe_attacks(count, 4), 3),
    }
    yield from against_a_roll(probe, jobs, rounds)


def against_a_roll(
    probe: Probe, jobs: dict[str, tuple[Callable[[], list[Tap]], float]], rounds: int
) -> Iterator[Row]:
    for name, (job, target) in jobs.items():
        rolls, samples = [], []
        for _ in range(rounds):
            rolls += probe.taps(TAPS_PER_ROUND, 4)
            samples += job()
        (typical, slow), (usual, roll) = summary(samples), summary(rolls)
        seen = f"{slow:.0f} ms, {typical}; a roll {roll:.0f} ms, {usual}"
        yield f"{name} against a roll, 95th percentile, {RATES[4]}", seen, slow / roll, target, "×"


def a_dungeon(lone: Probe, new_probe: NewProbe, app: Host, rounds: int) -> Iterator[Row]:
    with closing(new_probe(app)) as probe:
        probe.settle_in(dungeon_storage(200))
        probe.visit(1)
        jobs: dict[str, tuple[Callable[[], list[Tap]], float]] = {
            "Entering one of 200 rooms": (lambda: probe.rooms_entered(TAPS_PER_ROUND, 4), 1.5),
            "A keystroke in their text": (lambda: probe.writing(4), 2),
        }
        yield from against_a_roll(lone, jobs, rounds)
    for name, text in {"A dungeon": dungeon, "A table": long_table}.items():
        # Ten small readings make one sample, so that both kinds meet the machine's slow spells.
        samples = [(_reading(text(50), 10), _reading(text(500), 1)) for _ in range(rounds)]
        small, large = map(median, zip(*samples, strict=True))
        seen = f"{large * 1000:.0f} ms; {small * 1000:.0f} ms"
        yield f"{name} of ten times the size, read in CPython", seen, large / small, 12, "×"


def _reading(text: str, times: int) -> float:
    began = time.perf_counter()
    for _ in range(times):
        read(text)
    return (time.perf_counter() - began) / times


def first_visits(new_probe: NewProbe, app: Host, release: Host, rounds: int) -> Iterator[Row]:
    times: dict[Host, list[float]] = {app: [], release: []}
    for _ in range(rounds):
        for host, samples in times.items():
            with closing(new_probe(host)) as probe:
                probe.use_4g()
                samples.append(probe.visit(4))
    ours, theirs = map(median, times.values())
    measure = f"First visit until ready on 4G against the release, median, {RATES[4]}"
    yield measure, f"{ours:.0f} ms; release {theirs:.0f} ms", ours / theirs, None, "×"


def against_release(new_probe: NewProbe, app: Host, scratch: Path, rounds: int) -> Iterator[Row]:
    """This build and the release by turns, as the ratio to the stock page varies by machine."""
    # Short turns, since a slow spell of the machine's decides a 95th percentile.
    jobs = {
        "Visit": lambda probe: [probe.visit(4)],
        "Roll": partial(Probe.taps, count=5, rate=4),
        "Boost": partial(Probe.boosts, count=5, rate=4),
    }
    samples = {name: ([], []) for name in jobs}
    with Host(released_site(scratch)) as release:
        yield from first_visits(new_probe, app, release, rounds)
        # One browser can be a tenth quicker than another for as long as it lives.
        for _ in range(rounds):
            with closing(new_probe(app)) as now, closing(new_probe(release)) as then:
                for probe in (now, then):
                    probe.phone.open().wait_for("offline").tap("sample-oswr")
                    probe.visit(1)
                for name, job in jobs.items():
                    for so_far, more in zip(
                        samples[name], by_turns(now, then, 4, job), strict=True
                    ):
                        so_far.extend(more)
    ours, theirs = map(median, samples.pop("Visit"))
    yield _against("Repeat visit until ready", "median", ours, theirs, 0.95)
    for name, both in samples.items():
        (_, ours), (_, theirs) = map(summary, both)
        yield _against(name, "95th percentile", ours, theirs, 0.8)
        ours, theirs = (median(tap.painted for tap in each) for each in both)
        yield _against(name, "median", ours, theirs, 0.8)


def by_turns(one: Probe, other: Probe, rounds: int, measure: Callable[[Probe], list]) -> list[list]:
    samples = [(measure(one), measure(other)) for _ in range(rounds)]
    return [[each for batch in side for each in batch] for side in zip(*samples, strict=True)]


def _against(name: str, kind: str, ours: float, theirs: float, target: float | None) -> Row:
    seen = f"{ours:.0f} ms; release {theirs:.0f} ms"
    return f"{name} against the release, {kind}, {RATES[4]}", seen, ours / theirs, target, "×"


def long_log(lone: Probe, new_probe: NewProbe, app: Host, rounds: int) -> Iterator[Row]:
    storage = five_years()
    size = sum(len(key) + len(text) for key, text in storage.items()) / 2**20
    yield "Five years of log, stored", f"{len(storage)} keys", size, 5, " MiB"
    with closing(new_probe(app)) as old:
        old.settle_in(storage)
        old.visit(1)
        ours, empty = map(median, by_turns(old, lone, rounds, lambda probe: [probe.visit(4)]))
        seen = f"{ours:.0f} ms; an empty log {empty:.0f} ms"
        yield (
            f"Start-up with ten tables and five years of log, {RATES[4]}",
            seen,
            ours / empty,
            1.15,
            "×",
        )
        slowest = max(old.backup(4) for _ in range(rounds)) / 1000
        yield f"Its backup, slowest, {RATES[4]}", "Safari's share sheet waits 5 s", slowest, 5, " s"
        jobs = {"A keystroke in its search": (lambda: old.searches(4), 2.0)}
        yield from against_a_roll(lone, jobs, rounds)


def memory(probe: Probe) -> Iterator[Row]:
    probe.visit(1)
    early, late = probe.memory_after(200), probe.memory_after(1800)
    sizes = f"{late / 1e6:.1f} MB; after 200, {early / 1e6:.1f} MB"
    yield "Memory after 2,000 rolls", sizes, late / early, 1.1, "×"


def show(rows: Iterator[Row]) -> None:
    for measure, seen, figure, target, unit in rows:
        verdict = (
            "" if target is None else f"{target}{unit}, {'met' if figure <= target else 'MISSED'}"
        )
        print(f"| {measure} | {figure:.3g}{unit} | {verdict} | {seen} |", flush=True)


def main() -> None:
    parts = ("first", "repeat", "taps", "harder", "jobs", "dungeon", "release", "log", "memory")
    parser = argparse.ArgumentParser(prog="python3 run.py bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="of alternating visits and taps")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        build(root / "app")
        write_stock_site(root / "stock")

        def new_probe(host: Host) -> Probe:
            return Probe(playwright, Path(tempfile.mkdtemp(dir=root)), host.url)

        with (
            Host(root / "app") as app,
            Host(root / "stock") as stock,
            closing(new_probe(app)) as lone,
            closing(new_probe(app)) as crowded,
            closing(new_probe(app)) as caster,
            closing(new_probe(stock)) as blank,
        ):
            version = blank.devtools.send("Browser.getVersion")["product"]
            print(f"{version}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
            print("| Measure | Result | Target, at most | Detail |\n|---|---|---|---|")
            lone.settle_in(lone_storage())
            crowded.settle_in(crowded_storage())
            measures = {
                "first": first_visit(new_probe, app, stock),
                "repeat": repeat_visits(lone, crowded, blank, options.rounds),
                "taps": taps(lone, crowded, options.rounds),
                "harder": harder_taps(lone, new_probe, app, options.rounds),
                "jobs": beside_a_roll(lone, caster, options.rounds),
                "dungeon": a_dungeon(lone, new_probe, app, options.rounds),
                "release": against_release(new_probe, app, root / "release", options.rounds),
                "log": long_log(lone, new_probe, app, options.rounds),
                "memory": memory(lone),
            }
            for part in options.only:
                show(measures[part])


if __name__ == "__main__":
    main()

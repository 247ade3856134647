"""The measurements that need a real window. `scripts/bench` runs them."""

import itertools
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from desk import Desk, status_field

RUNS = 3
PADDLE_STRIP = (0.16, 0.955, 0.68, 0.01)
# Each with its arguments, and the keys that seek to its busiest part.
WORST_CASES: list[tuple[str, list[str], list[str]]] = [
    ("bricks", ["play", "bricks", "--autopilot", "--seed", "1", "--levels", "benches/worst-case.toml"], []),
    ("parade", ["replay", "tests/fixtures/v2/recordings/parade2-wildest.rec"], ["End", "Left", "Left"]),
]


class Contender(NamedTuple):
    name: str
    command: list[str]
    keys_into_play: list[str]
    # A strip that only the paddle moves in, as fractions of the window.
    paddle_strip: tuple[float, float, float, float]


class Figures(NamedTuple):
    cpu_percent: float
    peak_mib: float
    first_picture_ms: float
    lag_ms: float


def measure(contender: Contender) -> Figures:
    with Desk() as desk:
        first_picture = desk.start(contender.command)
        for key in contender.keys_into_play:
            time.sleep(0.5)
            desk.tap(key)
        time.sleep(2.5)
        lags = desk.lag(("Left", "Right"), desk.area(*contender.paddle_strip), presses=16)
        # Space serves a new ball whenever one is lost, so that every sample is of play.
        samples = []
        for _ in range(4):
            desk.keyboard.send("space", True)
            samples.append(desk.usage(1.5))
            desk.keyboard.send("space", False)
        cpu = statistics.mean(usage.cpu_percent + usage.x_server_percent for usage in samples)
        return Figures(cpu, samples[-1].peak_rss_mib, 1000 * first_picture, statistics.median(lags))


def medians(runs: list[Figures]) -> Figures:
    return Figures._make(statistics.median(values) for values in zip(*runs))


def drop_from_cache(program: str) -> None:
    """Linux maps more of a program that was just written than of one that it has read from disk."""
    with open(program, "rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def peers(carnival: str) -> None:
    into_lbreakout2 = ["Down", "Return", "Down", "Down", "Return"]
    software = ["env", "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0"]
    contenders = [
        Contender("Pixel Carnival", [carnival], ["Left", "Left", "Return"], PADDLE_STRIP),
        Contender("LBreakout2", ["/usr/games/lbreakout2"], into_lbreakout2, (0.1, 0.935, 0.8, 0.01)),
        Contender("LBreakoutHD", [*software, "/usr/games/lbreakouthd"], ["Return"] * 2, (0.08, 0.93, 0.6, 0.01)),
    ]
    for contender in contenders:
        drop_from_cache(contender.command[-1])
    runs = [[measure(contender) for contender in contenders] for _ in range(RUNS)]
    ours, two, hd = (medians([run[index] for run in runs]) for index in range(len(contenders)))
    print(f"{'':18}" + "".join(f"{contender.name:>16}" for contender in contenders) + "   ratio  target")
    targets = [(two, 0.3), (two, 0.25), (two, 1.0), (hd, 0.25)]
    for index, (name, (peer, target)) in enumerate(zip(Figures._fields, targets)):
        cells = "".join(f"{figures[index]:16.1f}" for figures in (ours, two, hd))
        print(f"{name:18}{cells}{ours[index] / peer[index]:8.2f}{target:8.2f}")


def frames(carnival: str) -> None:
    seconds = 14
    cases = [
        ("1280x720", ""),
        ("1920x1080", "fullscreen"),
        # No whole scale comes near to filling this screen, so the software scaler does.
        ("1366x768", "fullscreen"),
        ("1366x768", "fullscreen scanlines"),
    ]
    for (game, arguments, keys), (size, switches) in itertools.product(WORST_CASES, cases):
        with Desk(size) as desk:
            log = desk.home / "frames.txt"
            (desk.home / "settings.toml").write_text("".join(f"{name} = true\n" for name in switches.split()))
            options = ["--renderer", "software", "--data-dir", str(desk.home)]
            desk.start([carnival, *arguments, *options, "--frame-log", str(log)])
            desk.tap(*keys)
            time.sleep(1)
            skipped = len(log.read_text().split())
            time.sleep(seconds)
            work = sorted(int(micros) / 1000 for micros in log.read_text().split()[skipped:])
            window = desk.area()
        print(
            f"{game} at {window.w}x{window.h} ({switches or 'windowed'}):",
            f"{len(work) / seconds:.1f} frames a second;",
            f"median {statistics.median(work):.2f} ms, 99% under {work[len(work) * 99 // 100]:.2f} ms",
        )


def idle(carnival: str) -> None:
    with Desk() as desk:
        desk.start([carnival, "play", "bricks"])
        desk.tap("p", "Escape")
        time.sleep(1)
        print(f"paused: {desk.usage(20).cpu_percent:.2f}% of a core")
        desk.xdotool("windowminimize", desk.window)
        time.sleep(1)
        print(f"minimised: {desk.usage(10).cpu_percent:.2f}% of a core")


def soak(carnival: str) -> None:
    """A title that is left idle plays one game after another on autopilot."""
    with Desk() as desk:
        desk.start([carnival])
        assert desk.program
        for minutes in range(5, 65, 5):
            time.sleep(300)
            resident = status_field(Path(f"/proc/{desk.program.pid}/status"), "VmRSS")
            print(f"after {minutes} minutes: {resident / 1024:.1f} MiB", flush=True)


@contextmanager
def service(command: list[str]) -> Iterator[str]:
    """Runs a program for a while, and gives the first line that it prints."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


def party(carnival: str) -> None:
    """A guest's own paddle on a shared board, with the host a slow round trip away."""
    with service([carnival, "host", "--port", "0", "--json"]) as announcement:
        link, port = (str(json.loads(announcement)[key]) for key in ("link", "port"))
        with service([sys.executable, "-B", "benches/delay.py", port, "150"]) as slow_port, Desk() as desk:
            desk.start([carnival, "join", link.replace(f":{port}/", f":{slow_port}/")])
            for key in ("Right", "Return"):
                time.sleep(1.5)
                desk.tap(key)
            time.sleep(2.5)
            lags = sorted(desk.lag(("Left", "Right"), desk.area(*PADDLE_STRIP), presses=30))
    print(f"Own key to pixel at 150 ms: median {statistics.median(lags):.1f} ms, at most {lags[-1]:.1f} ms")


if __name__ == "__main__":
    parts: dict[str, Callable[[str], None]] = {part.__name__: part for part in (peers, frames, idle, soak, party)}
    parts[sys.argv[1]](sys.argv[2])

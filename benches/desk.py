"""A virtual screen on which to run a desktop program, press its keys and measure it."""

import ctypes
import mmap
import os
import random
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Self

QUIET = subprocess.DEVNULL


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int


class Usage(NamedTuple):
    cpu_percent: float
    x_server_percent: float
    wakeups_per_second: float
    peak_rss_mib: float


class Keyboard:
    """Sends key events through XTEST, with no process started per key."""

    def __init__(self, display: str) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.x11.XStringToKeysym.restype = ctypes.c_ulong
        self.x11.XKeycodeToKeysym.restype = ctypes.c_ulong
        self.link = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))
        self.codes = {
            self.x11.XKeycodeToKeysym(self.link, code, 0): code for code in range(255, 7, -1)
        }
        self.send("Shift_L", True)  # The server loads this keyboard's map on first use.
        self.send("Shift_L", False)

    def send(self, key: str, down: bool) -> None:
        symbol = self.x11.XStringToKeysym(key.encode())
        if not symbol or symbol not in self.codes:
            raise SystemExit(f"desk: no key is called {key!r}")
        self.xtest.XTestFakeKeyEvent(self.link, self.codes[symbol], down, ctypes.c_ulong(0))
        self.x11.XSync(self.link, False)

    def close(self) -> None:
        self.x11.XCloseDisplay(self.link)


class Desk:
    """A virtual screen with a window manager, and one program on it at a time."""

    def __init__(self, size: str = "1280x720", layout: str = "us", home: Path | None = None):
        self.scratch = tempfile.TemporaryDirectory(prefix="desk-")
        self.home = (home or Path(self.scratch.name, "home")).resolve()
        self.home.mkdir(parents=True, exist_ok=True)
        self.width, self.height = map(int, size.split("x"))
        self.program: subprocess.Popen[bytes] | None = None
        self.window = ""

        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
            + ["-nocursor", "-nolisten", "tcp", "-fbdir", self.scratch.name],
            stdout=subprocess.PIPE,
            stderr=QUIET,
        )
        assert self.server.stdout
        display = ":" + self.server.stdout.readline().decode().strip()
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("XDG_")}
        self.env |= {"DISPLAY": display, "HOME": str(self.home), "SDL_AUDIODRIVER": "dummy"}
        self.keyboard = Keyboard(display)
        subprocess.run(["setxkbmap", layout], env=self.env, check=True)
        ready = Path(self.scratch.name, "ready")
        self.manager = subprocess.Popen(
            ["openbox", "--startup", f"touch {ready}"], env=self.env, stdout=QUIET, stderr=QUIET
        )
        wait_for(ready.exists, "the window manager")
        self.xdotool("mousemove", 0, 0)

        with open(Path(self.scratch.name, "Xvfb_screen0"), "rb") as dump:
            self.frame = mmap.mmap(dump.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", self.frame[:100])  # XWD
        self.origin, self.stride = header[0] + header[19] * 12, header[12]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.keyboard.close()
        if self.program:
            self.kill()
        for process in (self.manager, self.server):
            process.terminate()
            process.wait()
        self.scratch.cleanup()

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, check=False)
        return done.stdout.strip()

    def start(self, command: list[str], patience: float = 20) -> float:
        """Start the program and return the seconds until it has drawn a picture."""
        middle = Rect(self.width // 4, self.height // 4, self.width // 2, self.height // 2)
        wait_for(lambda: self.colours(middle) == 1, "an empty screen")
        began = time.perf_counter()
        self.program = subprocess.Popen(command, env=self.env)
        while self.colours(middle) < 4:
            if self.program.poll() is not None or time.perf_counter() - began > patience:
                raise SystemExit(f"desk: no picture (exit status {self.program.poll()})")
            time.sleep(0.002)
        first_picture = time.perf_counter() - began
        wait_for(lambda: self.xdotool("getactivewindow"), "a window with the focus")
        self.window = self.xdotool("getactivewindow")
        return first_picture

    def rows(self, area: Rect, every: int = 1) -> list[bytes]:
        """The area's pixels, four bytes each: blue, green, red, unused."""
        starts = (
            self.origin + y * self.stride + area.x * 4
            for y in range(area.y, area.y + area.h, every)
        )
        return [self.frame[start : start + area.w * 4] for start in starts]

    def colours(self, area: Rect) -> int:
        return len({p for row in self.rows(area, 12) for p in memoryview(row).cast("I")[::6]})

    def area(self, x: float = 0, y: float = 0, w: float = 1, h: float = 1) -> Rect:
        """A part of the window, given in fractions of it, as pixels of the screen."""
        x11, link = self.keyboard.x11, self.keyboard.link
        x11.XDefaultRootWindow.restype = ctypes.c_ulong
        window, root = ctypes.c_ulong(int(self.window)), x11.XDefaultRootWindow(link)
        left, top, child = ctypes.c_int(), ctypes.c_int(), ctypes.c_ulong()
        answers = map(ctypes.byref, (left, top, child))
        x11.XTranslateCoordinates(link, window, ctypes.c_ulong(root), 0, 0, *answers)
        shell = self.xdotool("getwindowgeometry", "--shell", self.window)
        facts = dict(line.split("=") for line in shell.splitlines())
        width, height = int(facts["WIDTH"]), int(facts["HEIGHT"])
        x0, y0 = max(0, left.value + int(x * width)), max(0, top.value + int(y * height))
        return Rect(
            x0, y0, min(int(w * width), self.width - x0), min(int(h * height), self.height - y0)
        )

    def hold(self, key: str, seconds: float) -> None:
        self.keyboard.send(key, True)
        time.sleep(seconds)
        self.keyboard.send(key, False)

    def tap(self, *keys: str) -> None:
        for key in keys:
            self.hold(key, 0.03)
            time.sleep(0.03)

    def usage(self, seconds: float) -> Usage:
        assert self.program
        pid = self.program.pid

        def counters() -> tuple[float, float, float]:
            threads = Path(f"/proc/{pid}/task").glob("*/status")
            sleeps = sum(status_field(t, "voluntary_ctxt_switches") for t in threads)
            return 100 * cpu_seconds(pid), 100 * cpu_seconds(self.server.pid), sleeps

        before = counters()
        time.sleep(seconds)
        cpu, server, wakeups = ((b - a) / seconds for a, b in zip(before, counters()))
        return Usage(
            cpu, server, wakeups, status_field(Path(f"/proc/{pid}/status"), "VmHWM") / 1024
        )

    def lag(self, keys: tuple[str, str], area: Rect, presses: int = 30) -> list[float]:
        """Milliseconds from each key press to the first changed pixel in a still area."""
        samples = []
        for press in range(presses):
            time.sleep(random.uniform(0.25, 0.27))
            key, still = keys[press % 2], self.rows(area)
            began = time.perf_counter()
            self.keyboard.send(key, True)
            while self.rows(area) == still and time.perf_counter() - began < 0.5:
                time.sleep(0.0005)
            samples.append(1000 * (time.perf_counter() - began))
            time.sleep(0.05)
            self.keyboard.send(key, False)
        return samples

    def kill(self) -> None:
        assert self.program
        self.program.kill()
        self.program.wait()


def wait_for(condition: Callable[[], object], what: str, patience: float = 10) -> None:
    deadline = time.monotonic() + patience
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit(f"desk: gave up waiting for {what}")
        time.sleep(0.02)


def cpu_seconds(pid: int) -> float:
    """From the scheduler's nanoseconds. The usual count is in hundredths, of which a sample has about three."""
    return sum(int(thread.read_text().split()[0]) for thread in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def status_field(path: Path, name: str) -> int:
    lines = path.read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith(name + ":")), 0)

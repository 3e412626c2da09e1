#!/usr/bin/env python3
"""Times a page turn in the real window: from releasing the mouse to the new page's pixels.

Needs Linux, Xvfb, libXtst and the books. docs/performance.md gives the method.
"""

import argparse
import ctypes
import json
import mmap
import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1200, 820
# The paper theme's colours, as the screen holds them: blue, green, red.
PAPER, CARD, HOVERED = (bytes.fromhex(rgb)[::-1] for rgb in ("f8f2e4", "fdfaf1", "f0e2cb"))
# Within a choice, between its border and its key.
CHOICE_X = 152
PAGE = range(100, 800)
TITLE_ROWS = range(90, 110, 4)
# Longer than the window takes to fall idle, and than a double-click.
READING_TIME = 0.5
PRESS_TIME = 0.15
POLL_TIME = 0.0002


class Screen:
    """An Xvfb display: its pixels, its mouse and its keyboard."""

    def __init__(self, name: str, framebuffer: Path) -> None:
        with framebuffer.open("rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack_from(">25I", self.pixels)
        self.start, self.stride = header[0] + 12 * header[19], header[12]
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(name.encode()))

    def row(self, y: int, across: range) -> bytes:
        left = self.start + y * self.stride
        return self.pixels[left + 4 * across.start : left + 4 * across.stop]

    def colour(self, x: int, y: int) -> bytes:
        return self.row(y, range(x, x + 1))[:3]

    def page_rows(self, rows: range) -> bytes:
        return b"".join(self.row(y, PAGE) for y in rows)

    def point(self, x: int, y: int) -> None:
        self.xtest.XTestFakeMotionEvent(self.display, 0, x, y, 0)
        self.x11.XFlush(self.display)

    def button(self, is_down: bool) -> None:
        self.xtest.XTestFakeButtonEvent(self.display, 1, is_down, 0)
        self.x11.XFlush(self.display)

    def press(self, key: str) -> None:
        code = self.x11.XKeysymToKeycode(self.display, self.x11.XStringToKeysym(key.encode()))
        for is_down in (True, False):
            self.xtest.XTestFakeKeyEvent(self.display, code & 0xFF, is_down, 0)
        self.x11.XFlush(self.display)
        time.sleep(2 * READING_TIME)

    def focus_the_window(self) -> None:
        """As a window manager would."""
        root, window = ctypes.c_ulong(), ctypes.c_ulong()
        unused = ctypes.byref(ctypes.c_ulong())
        self.point(WIDTH // 2, HEIGHT // 2)
        root.value = self.x11.XDefaultRootWindow(self.display)
        self.x11.XQueryPointer(self.display, root, unused, ctypes.byref(window), *[unused] * 5)
        self.x11.XSetInputFocus(self.display, window, 1, 0)


@contextmanager
def running(command: list[str], **options: object) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, **options)  # type: ignore[call-overload]
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def seconds_until(holds: Callable[[], bool], since: float, limit: float) -> float | None:
    while time.perf_counter() - since < limit:
        if holds():
            return time.perf_counter() - since
        time.sleep(POLL_TIME)
    return None


def write_game(binary: str, book: int, path: Path) -> None:
    """A hero at section 1 whom no fight will stop."""
    commands = [
        {"do": "new", "book": book, "lang": "en", "seed": 1},
        {"do": "rollHero"},
        {"do": "begin"},
        {"do": "edit", "what": "combatSkill", "value": 99},
        {"do": "save", "path": str(path)},
    ]
    script = "".join(json.dumps(command) + "\n" for command in commands)
    subprocess.run([binary, "play", "--json"], input=script.encode(), stdout=subprocess.DEVNULL, check=True)


def point_at_a_choice(screen: Screen, chance: random.Random) -> int | None:
    """An open choice is a card that lights up under the pointer. Returns its first line's height."""
    colours = [screen.colour(CHOICE_X, y) in (CARD, HOVERED) for y in range(HEIGHT)]
    tops = [y for y in range(120, HEIGHT - 36) if all(colours[y : y + 30]) and not colours[y - 1]]
    chance.shuffle(tops)
    for y in (top + 20 for top in tops):
        screen.point(CHOICE_X, y)
        time.sleep(READING_TIME)
        if screen.colour(CHOICE_X, y) == HOVERED:
            return y
    return None


def time_click(screen: Screen, y: int) -> float | None:
    """Until both the section's number and the line that was clicked have given way."""
    screen.button(True)
    time.sleep(PRESS_TIME)
    before = [(rows, screen.page_rows(rows)) for rows in (TITLE_ROWS, range(y, y + 1))]
    released = time.perf_counter()
    screen.button(False)
    return seconds_until(lambda: all(screen.page_rows(rows) != old for rows, old in before), released, 2)


def read(screen: Screen, turns: int) -> list[float]:
    chance = random.Random(1)
    times: list[float] = []
    # Where no choice is in view: scroll, roll or eat, fight; and from a death or a dead end, go back.
    remedies = ["End", "r", "f", "End", "r", "f", "u", "u", "u", "u", "u", "u"]
    failures = 0
    while len(times) < turns:
        y = point_at_a_choice(screen, chance)
        seconds = None if y is None else time_click(screen, y)
        time.sleep(READING_TIME)
        if screen.colour(20, HEIGHT // 2) != PAPER:
            # A question has dimmed the page.
            screen.press("Return")
        elif seconds is not None:
            times.append(seconds)
            failures = 0
        elif failures < 5 * len(remedies):
            screen.press(remedies[failures % len(remedies)])
            failures += 1
        else:
            sys.exit(f"found no choice to click after {len(times)} turns")
    return times


def time_start(screen: Screen, command: list[str]) -> float:
    def is_shown() -> bool:
        return screen.colour(20, HEIGHT - 2) == PAPER

    seconds_until(lambda: not is_shown(), time.perf_counter(), 5)
    started = time.perf_counter()
    with running(command):
        return seconds_until(is_shown, started, 30) or sys.exit("the window did not open")


def processor_time(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def describe(times: list[float]) -> str:
    median, high = statistics.median(times), statistics.quantiles(times, n=10)[-1]
    return f"median {median * 1e3:.1f} ms, p90 {high * 1e3:.1f} ms, least {min(times) * 1e3:.1f} ms, of {len(times)}"


def measure(screen: Screen, binary: str, game: Path, turns: int) -> None:
    with running([binary, str(game)]) as window:
        seconds_until(lambda: screen.colour(20, HEIGHT - 2) == PAPER, time.perf_counter(), 30)
        screen.focus_the_window()
        time.sleep(2)
        print("click to pixels:", describe(read(screen, turns)), flush=True)
        time.sleep(15)
        before = processor_time(window.pid)
        time.sleep(10)
        print(f"idle for 10 s: {(processor_time(window.pid) - before) * 1e3:.0f} ms of processor time")
    print("start to pixels:", describe([time_start(screen, [binary]) for _ in range(11)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the lorestone program to measure")
    parser.add_argument("--book", type=int, default=1)
    parser.add_argument("--turns", type=int, default=60)
    arguments = parser.parse_args()
    books = os.environ.get("LORESTONE_TEST_BOOKS", Path.home() / ".cache/project-aon")
    data = os.environ.get("LORESTONE_TEST_DATA", Path(__file__).resolve().parents[4] / "shared/data")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LORESTONE_HOME"] = folder
        os.environ.pop("WAYLAND_DISPLAY", None)
        add = [arguments.binary, "library", "add", str(books), str(Path(data) / "rule-packs/2026")]
        subprocess.run(add, stdout=subprocess.DEVNULL, check=True)
        game = Path(folder) / "start.lorestone"
        write_game(arguments.binary, arguments.book, game)
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-nocursor"]
        with running(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout is not None
            os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
            screen = Screen(os.environ["DISPLAY"], Path(folder) / "Xvfb_screen0")
            measure(screen, arguments.binary, game, arguments.turns)


if __name__ == "__main__":
    main()

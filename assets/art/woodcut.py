"""A wood block and the cuts that can be made in it. Every line swells and thins like a graver's."""

import math
import random
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import cairo

Point = tuple[float, float]
Line = list[Point]
Colour = tuple[float, float, float]
# How much of the surface is inked at a place, from 0 to 1.
Tone = Callable[[float, float], float]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (1, 1, 1)


def mix(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def path(data: str) -> Line:
    """Flattens SVG path data made of absolute M, L, Q and C steps."""
    points: Line = []
    for step, text in re.findall(r"([MLQC])([^MLQC]*)", data):
        numbers = [float(n) for n in text.split()]
        given = list(zip(numbers[::2], numbers[1::2]))
        if step in "ML":
            points += given
            continue
        size = 2 if step == "Q" else 3
        for first in range(0, len(given), size):
            controls = [points[-1], *given[first : first + size]]
            for i in range(1, 17):
                level = controls
                while len(level) > 1:
                    level = [mix(a, b, i / 16) for a, b in zip(level, level[1:])]
                points += level
    return points


def resample(line: Line, count: int) -> Line:
    """The same line as `count` evenly spaced points."""
    lengths = [0.0]
    for a, b in zip(line, line[1:]):
        lengths.append(lengths[-1] + math.dist(a, b))
    points, j = [], 0
    for i in range(count):
        along = lengths[-1] * i / (count - 1)
        while j < len(line) - 2 and lengths[j + 1] < along:
            j += 1
        points.append(mix(line[j], line[j + 1], (along - lengths[j]) / (lengths[j + 1] - lengths[j] or 1)))
    return points


def box(x: float, y: float, width: float, height: float) -> Line:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def oval(x: float, y: float, rx: float, ry: float = 0, start: float = 0, end: float = 360) -> Line:
    units = [polar(0, 0, 1, start + (end - start) * i / 64) for i in range(65)]
    return [(x + rx * u, y + (ry or rx) * v) for u, v in units]


def noise(x: float, y: float) -> float:
    """Smooth and repeatable, from -1 to 1."""
    return (
        math.sin(x + 1.7 * math.sin(y * 0.83 + 0.4))
        + math.sin(y * 1.13 + 1.3 * math.sin(x * 0.61 + 2))
        + math.sin(x * 1.9 - y * 1.4 + 1) * 0.5
    ) / 2.5


def ribbon(line: Line, widths: list[float]) -> Line:
    """The outline of a stroke that has the given width at each point."""
    left, right = [], []
    for i, ((x, y), width) in enumerate(zip(line, widths)):
        a, b = line[max(i - 1, 0)], line[min(i + 1, len(line) - 1)]
        half = max(width, 0) / 2 / (math.dist(a, b) or 1)
        dx, dy = (b[1] - a[1]) * half, (a[0] - b[0]) * half
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return left + right[::-1]


def taper(line: Line, first: float, last: float) -> Line:
    return ribbon(resample(line, 40), [first + (last - first) * i / 39 for i in range(40)])


def leaf(line: Line, width: float) -> Line:
    return ribbon(resample(line, 30), [width * math.sin(math.pi * i / 29.001) ** 0.8 for i in range(30)])


def shaped(shape: Line | str) -> Line:
    return path(shape) if isinstance(shape, str) else shape


class Block:
    def __init__(self, width: int, height: int, scale: float, ink: Colour = BLACK, paper: Colour = WHITE) -> None:
        self.surface = cairo.ImageSurface(cairo.FORMAT_RGB24, round(width * scale), round(height * scale))
        self.pen = cairo.Context(self.surface)
        self.pen.scale(scale, scale)
        self.pen.set_line_join(cairo.LINE_JOIN_ROUND)
        self.pen.set_line_cap(cairo.LINE_CAP_ROUND)
        self.pen.set_source_rgb(*paper)
        self.pen.paint()
        self.width, self.height, self.ink, self.paper = width, height, ink, paper
        self.chance = random.Random(41)

    def between(self, low: float, high: float) -> float:
        return self.chance.uniform(low, high)

    def trace(self, shape: Line | str) -> None:
        self.pen.new_path()
        for point in shaped(shape):
            self.pen.line_to(*point)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Iterator[None]:
        self.pen.save()
        self.pen.translate(x, y)
        self.pen.rotate(math.radians(turn))
        self.pen.scale(-scale if flip else scale, scale)
        yield
        self.pen.restore()

    @contextmanager
    def inside(self, shape: Line | str) -> Iterator[None]:
        self.pen.save()
        self.trace(shape)
        self.pen.clip()
        yield
        self.pen.restore()

    @contextmanager
    def reversed(self) -> Iterator[None]:
        """Swaps ink and paper."""
        self.ink, self.paper = self.paper, self.ink
        yield
        self.ink, self.paper = self.paper, self.ink

    def fill(self, shape: Line | str, colour: Colour | None = None) -> None:
        self.trace(shape)
        self.pen.set_source_rgb(*(colour or self.ink))
        self.pen.fill()

    def line(self, line: Line | str, width: float, colour: Colour | None = None, closed: bool = False) -> None:
        self.trace(line)
        if closed:
            self.pen.close_path()
        self.pen.set_source_rgb(*(colour or self.ink))
        self.pen.set_line_width(width)
        self.pen.stroke()

    def solid(self, *shapes: Line | str, halo: float = 2) -> None:
        """One silhouette, with the ground cleared a little way round it."""
        for shape in shapes:
            self.line(shape, halo * 2, self.paper, closed=True)
        for shape in shapes:
            self.fill(shape)

    def hollow(self, shape: Line | str, edge: float = 2, colour: Colour | None = None) -> None:
        self.fill(shape, colour or self.paper)
        self.line(shape, edge, closed=True)

    def spar(self, line: Line | str, width: float) -> None:
        self.line(line, width + 2.5, self.paper)
        self.line(line, width)

    def flick(self, line: Line | str, width: float) -> None:
        self.fill(leaf(shaped(line), width))

    def gouge(self, line: Line | str, width: float) -> None:
        self.fill(leaf(shaped(line), width), self.paper)

    def engrave(self, line: Line, tone: Tone, gap: float) -> None:
        """One of a set of lines `gap` apart, as wide as the tone asks."""
        seed = self.between(0, 99)
        widths = [gap * (tone(x, y) + 0.085 * noise(x / 13 + seed, y / 13 + seed)) for x, y in line]
        self.fill(ribbon(line, widths))

    def hatch(self, shape: Line | str, tone: Tone, angle: float = 0, gap: float = 6, sway: float = 1) -> None:
        xs, ys = zip(*shaped(shape))
        cx, cy = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        reach = math.dist((cx, cy), (min(xs), min(ys))) + sway + gap
        ux, uy = polar(0, 0, 1, angle)
        with self.inside(shape):
            for row in range(-int(reach / gap), int(reach / gap) + 1):
                line = []
                for along in range(-int(reach), int(reach) + 4, 4):
                    across = row * gap + sway * noise(along / 70, row * gap / 60)
                    line.append((cx + ux * along - uy * across, cy + uy * along + ux * across))
                self.engrave(line, tone, gap)

    def shade(self, shape: Line | str, tone: Tone, angle: float = 0, gap: float = 5, edge: float = 2) -> None:
        """An outlined shape, hatched, that hides what is behind it."""
        self.fill(shape, self.paper)
        self.hatch(shape, tone, angle, gap)
        self.line(shape, edge, closed=True)

    def contour(self, first: Line | str, last: Line | str, count: int, tone: Tone) -> None:
        """Lines that pass from one edge of a form to the other. The tone's arguments run 0 to 1, along and across."""
        pairs = list(zip(resample(shaped(first), 120), resample(shaped(last), 120)))
        self.fill([a for a, _ in pairs] + [b for _, b in pairs[::-1]], self.paper)
        for row in range(count):
            across, seed = (row + 0.5) / count, self.between(0, 99)
            widths = [
                math.dist(a, b) / count * (tone(i / 119, across) + 0.08 * noise(i / 4 + seed, seed))
                for i, (a, b) in enumerate(pairs)
            ]
            self.fill(ribbon([mix(a, b, across) for a, b in pairs], widths))

    def letter(self, text: str, x: float, y: float, size: float, italic: bool = False, halo: float = 0) -> None:
        """Centred on x."""
        slant = cairo.FONT_SLANT_ITALIC if italic else cairo.FONT_SLANT_NORMAL
        self.pen.select_font_face("Linux Libertine O", slant, cairo.FONT_WEIGHT_BOLD)
        self.pen.set_font_size(size)
        self.pen.new_path()
        self.pen.move_to(x - self.pen.text_extents(text).x_advance / 2, y)
        self.pen.text_path(text)
        self.pen.set_source_rgb(*self.paper)
        self.pen.set_line_width(halo * 2)
        self.pen.stroke_preserve()
        self.pen.set_source_rgb(*self.ink)
        self.pen.fill()

    def frame(self) -> None:
        self.line(box(0, 0, self.width, self.height), 30, self.paper, closed=True)
        self.line(box(4, 4, self.width - 8, self.height - 8), 6, closed=True)
        self.line(box(14, 14, self.width - 28, self.height - 28), 2.2, closed=True)

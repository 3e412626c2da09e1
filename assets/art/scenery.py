"""Skies, ground, water and buildings that more than one picture uses."""

import math

from woodcut import Block, Line, Tone, box, mix, noise, oval, path, polar, resample, ribbon, shaped


def sky(b: Block, horizon: float, top: float = 0.6, bottom: float = -0.1) -> None:
    def tone(x: float, y: float) -> float:
        return top + (bottom - top) * y / horizon + 0.13 * noise(x / 150, y / 24)

    b.hatch(box(0, 0, b.width, horizon), tone, gap=6.5, sway=3)


def night(b: Block, horizon: float, x: float, y: float) -> None:
    """A black sky that pales towards the horizon, with the moon at (x, y)."""
    b.hatch(
        box(0, 0, b.width, horizon), lambda u, v: min(1.3, 0.15 + (horizon - v) / 190 + 0.1 * noise(u / 120, v / 20))
    )
    for _ in range(110):
        u, v, r = b.between(0, b.width), b.between(0, horizon - 170), b.between(0, 1) ** 4 * 7 + 1.8
        b.gouge([(u - r, v), (u + r, v)], r / 2.4 + 0.6)
        b.gouge([(u, v - r), (u, v + r)], r / 2.4 + 0.6)
    for ring in range(6):
        for start in range(0, 360, 40):
            b.gouge(oval(x, y, 50 + ring * 8, 0, start + ring * 17, start + ring * 17 + 36), 3.6 - ring * 0.55)
    b.fill(oval(x, y, 42), b.paper)
    b.hatch(oval(x, y, 40), lambda u, v: (x - u) / 90 + 0.25 * noise(u / 9, v / 9), 60, 4)


def rays(b: Block, x: float, y: float, radius: float, weight: float = 0.4) -> None:
    for i in range(150):
        start = radius + (12 if i % 2 else 60)
        ray = [polar(x, y, r, i * 2.4 + 0.35 * math.sin(r / 22)) for r in range(int(start), 1000, 6)]
        b.fill(ribbon(ray, [min(j, 44) * 0.25 * weight * (1 + 0.3 * noise(j / 5, i)) + 0.5 for j in range(len(ray))]))
    b.hollow(oval(x, y, radius), 3)
    b.line(oval(x, y, radius - 7), 1.2)


def cloud(b: Block, x: float, y: float, width: float, dark: float = 0.0) -> None:
    with b.inside(box(x - width, y - width, width * 2, width)):
        for along, lift, size in (
            (0.02, 0.15, 0.17),
            (-0.18, 0.08, 0.14),
            (0.22, 0.07, 0.13),
            (-0.36, 0, 0.11),
            (0.39, 0, 0.09),
            (0.08, 0, 0.13),
            (-0.13, -0.03, 0.11),
        ):
            u, v, r = x + along * width, y - lift * width, size * width
            b.hollow(oval(u, v, r), 2.2)
            for ring in range(1, int(r / 7)):
                b.flick(oval(u, v, r - ring * 5, 0, -70 + ring * 9 - dark * 130, 120), 2.4 + dark * 2.4 - ring * 0.2)
    b.flick([(x - width * 0.62, y), (x + width * 0.62, y)], 4)


def sand(b: Block, horizon: float, dark: float = 0.0) -> None:
    """The dry sea bed: far dunes, then mud that has cracked into plates."""
    b.fill(box(0, horizon, b.width, b.height), b.paper)
    for seed in (3, 11):
        ridge = [(x, horizon - 5 - 11 * noise(x / 70 + seed, seed)) for x in range(-4, b.width + 8, 4)]
        dune = ridge + [(b.width, horizon + 12), (0, horizon + 12)]
        b.fill(dune, b.paper)
        b.hatch(dune, lambda x, y: 0.9 * noise(x / 70 + seed - 1, seed) - (y - horizon) / 22, 28, 3.6)
        b.line(ridge, 1.8)
    rows = []
    for row in range(13):
        depth = 14 + row * row * 1.5 + row * 3
        step, rise = 20 + depth * 0.3, 1.5 + depth * 0.045
        rows.append(
            [
                (
                    b.width / 2 + (i + b.between(-0.3, 0.3)) * step,
                    horizon + depth + rise * ((i + row) % 2 * 1.2 + b.between(-0.8, 0.8)),
                )
                for i in range(-24, 25)
            ]
        )
    for row, (far, near) in enumerate(zip(rows, rows[1:])):
        for i in range(48):
            for start, end in [(far[i], far[i + 1])] + [(far[i], near[i])] * ((i + row) % 2):
                if b.between(0, 1) < 0.5 + row * 0.07:
                    x, y = mix(start, end, b.between(0.3, 0.7))
                    b.flick([start, (x, y + b.between(-0.4, 0.4) * row), end], 1.2 + row * 0.24 + dark * 2)
    for _ in range(int(2600 + dark * 12000)):
        x, y = b.between(0, b.width), b.between(horizon + 4, b.height)
        if noise(x / 90, y / 22) > b.between(-0.5, 0.6):
            b.line([(x, y), (x + 1 + dark * 4, y)], 0.9 + (y - horizon) / 260)


def bank(b: Block, crest: str) -> None:
    """Black foreground below a crest, with shells cut out of it."""
    top = resample(path(crest), 90)
    ground = top + [(top[-1][0], b.height), (top[0][0], b.height)]
    b.solid(ground, halo=3)
    with b.inside(ground):
        for row in range(7):
            for start in range(b.chance.randrange(6), 84, 13):
                piece = top[start : start + b.chance.randrange(6, 14)]
                b.gouge([(x, y + 8 + row * row * 1.1 + row * 7) for x, y in piece], 3.6 - row * 0.42)
        for x, y in (point for point in top[6::17] if point[1] < b.height - 58):
            with b.at(x, y + 34, b.between(0.7, 1.1), b.between(-50, 50)):
                scallop(b)


def scallop(b: Block) -> None:
    b.hollow([(-6, 5), (-3, 0), *oval(0, -8, 15, 14, 170, 370), (3, 0), (6, 5)], 2.5)
    for angle in range(215, 330, 22):
        b.flick([(0, 2), polar(0, 0, 24, angle)], 1.7)


def masonry(b: Block, shape: Line | str, tone: Tone, course: float = 20) -> None:
    xs, ys = zip(*shaped(shape))
    b.solid(shape)
    with b.inside(shape):
        y = min(ys)
        while y < max(ys):
            x = min(xs) - b.between(0, course * 2)
            while x < max(xs):
                width = course * b.between(1.4, 2.6)
                stone = [
                    (u + b.between(-1, 1), v + b.between(-1, 1))
                    for u, v in box(x + 1.4, y + 1.4, width - 2.8, course - 2.8)
                ]
                level = tone(x, y) + b.between(-0.14, 0.14)
                b.fill(stone, b.paper)
                b.hatch(stone, lambda u, v: level + (v - y - course / 2) / course * 0.35, -35, 4.2, 0)
                x += width
            y += course
    b.line(shape, 2.5, closed=True)


def house(b: Block, x: float, y: float, width: float, height: float, lit: bool = False) -> None:
    eaves, peak = y - height, y - height - width * 0.7
    wall = [(x, y), (x, eaves), (x + width / 2, peak), (x + width, eaves), (x + width, y)]
    b.solid(wall, box(x + width * 0.68, peak, width * 0.16, width * 0.5), halo=1.6)
    if not lit:
        b.shade(wall, lambda u, v: (u - x) / width * 0.7 - 0.25, 90, 3.5, 1.8)
    b.line([(x - 2, eaves + 2), (x + width / 2, peak), (x + width + 2, eaves + 2)], 4)
    for top in range(int(eaves + 2), int(y - 10), 16):
        for across in (0.2, 0.6):
            b.fill(box(x + width * across, top, width * 0.2, 9), b.paper if lit else b.ink)
    b.fill(oval(x + width / 2, eaves - width * 0.24, 2.6), b.paper if lit else b.ink)


def smoke(b: Block, x: float, y: float, length: float) -> None:
    for strand in range(3):
        trail = [
            (x + t * length + strand * t * 5, y - t**0.55 * length * (0.42 + strand * 0.06) + 5 * t * math.sin(t * 11))
            for t in (i / 30 for i in range(31))
        ]
        b.gouge(trail, 8)
        b.flick(trail, 2.2)


def hull(b: Block, dark: float = 0.8) -> None:
    """A clinker boat, 220 long, with her keel on the origin and her bow to the right."""
    sheer, keel = path("M-108 -62 Q0 -36 114 -78"), path("M-92 -12 Q-86 0 -60 0 L50 0 Q84 -2 96 -22")
    side = sheer + keel[::-1]
    b.solid(side, "M108 -74 L113 -92 L120 -92 Q114 -40 94 -14", "M-106 -66 L-113 -66 L-116 -4 L-96 0")
    b.contour(sheer, keel, 7, lambda along, down: dark - 0.3 * math.sin(along * 3.1) + down * 0.3)
    b.line(side, 2.5, closed=True)
    b.line(sheer, 5)


def houseboat(b: Block, sail: bool = False) -> None:
    b.spar("M48 -50 L48 -215", 4)
    b.spar("M48 -205 L116 -88", 1)
    b.solid("M48 -215 Q64 -220 84 -210 Q64 -208 48 -204", halo=1)
    if sail:
        canvas = "M52 -196 Q128 -160 134 -96 Q96 -104 54 -76 Q72 -136 52 -196"
        b.shade(canvas, lambda x, y: (105 - x) / 130, 75, 5)
        for x, y in ((76, -164), (98, -142), (80, -124), (114, -116), (78, -100)):
            for petal in range(5):
                b.fill(oval(*polar(x, y, 4.2, petal * 72), 2.4))
    heights = [b.between(38, 72) for _ in range(3)]
    for x, height in zip((-88, -6, -50), heights):
        house(b, x, -42, 42, height)
    smoke(b, -18, -72 - heights[2], 52)
    hull(b)
    for x in (-56, -14, 28):
        b.hollow(oval(x, -33, 6.5), 3)


def lighthouse(b: Block) -> None:
    tower = "M-22 0 L-14 -110 L14 -110 L22 0"
    b.solid(
        tower,
        box(-21, -116, 42, 7),
        box(-12, -138, 24, 24),
        "M-17 -137 Q-10 -152 -2 -153 L0 -166 L2 -153 Q10 -152 17 -137",
    )
    b.shade(tower, lambda x, y: x / 34 + 0.2, 90, 3.5)
    with b.inside(tower):
        for y in (-88, -44):
            b.fill(path(f"M-30 {y} Q0 {y + 7} 30 {y} L30 {y + 20} Q0 {y + 27} -30 {y + 20}"))
    for x in (-9, 1):
        b.fill(box(x, -134, 8, 15), b.paper)


def pyramid(b: Block, x: float, y: float, size: float) -> None:
    apex, corner = (x, y - size * 0.85), (x + size * 0.25, y + size * 0.08)
    b.shade([(x - size, y), apex, corner], lambda u, v: (v - y) / size * 0.4 + 0.12, -40, 5)
    b.shade([corner, apex, (x + size, y)], lambda u, v: 0.85 - (u - x) / size * 0.4, 42, 4.5)


def peak(b: Block, x: float, y: float, size: float) -> None:
    """A mountain lit from the left, whose foot is lost in haze."""

    def slope(reach: float) -> Line:
        return [
            (x + reach * size * (i / 8) ** 1.25 + b.between(-0.05, 0.05) * size * (i > 0), y - size * (1 - i / 8))
            for i in range(9)
        ]

    left, ridge, right = slope(-1.1), slope(0.1), slope(1.1)
    b.fill(left[::-1] + right, b.paper)
    b.hatch(ridge[::-1] + right, lambda u, v: (y - v) / size * 1.1 - 0.1, 55, 4)
    b.flick(left[::-1] + right[1:], 2.6)


def swell(b: Block, y: float, size: float, left: float = 0) -> None:
    """One row of curling waves, and all the water in front of it."""
    x = b.width + b.between(0, size)
    while x > left - size * 2:
        with b.at(x, y + b.between(-3, 3), size / 100):
            back = path("M-110 30 C-50 24 -30 -44 22 -44 C48 -44 60 -24 48 -12")
            face = path("M-110 80 C0 80 110 70 60 32 C10 22 12 -16 34 -18")
            b.fill(back + path("M48 -12 L34 -18 C12 -16 10 22 70 30 L70 110 L-110 110"))
            with b.reversed():
                b.fill(back + path("M48 -12 C44 -36 -4 -44 -34 -4 Q-64 28 -110 30"))
                for row in range(1, 6):
                    b.flick(
                        [
                            mix(p, q, row / 9)
                            for p, q in zip(
                                resample(back, 30), resample(face[:8] + path("M-10 50 C-20 10 0 -26 34 -20"), 30)
                            )
                        ],
                        4.6 - row * 0.55,
                    )
                for u, v, r in ((50, -12, 6), (58, -23, 5), (54, -35, 5), (62, -6, 3), (42, -5, 3)):
                    b.fill(oval(u, v, r))
            b.line(back[:-8], 2)
        x -= size * 1.2


def deep_water(b: Block, shape: Line | str, tone: Tone) -> None:
    b.solid(shape, halo=4)
    b.fill(shape, b.paper)
    with b.inside(shape):
        for y in range(-40, b.height + 40, 8):
            b.engrave(
                [
                    (x, y + 6 * math.sin(x / 26 + y / 70) + 20 * noise(x / 170, y / 150))
                    for x in range(-8, b.width + 8, 4)
                ],
                tone,
                8,
            )
    b.line(shape, 3, closed=True)


def foam(b: Block, crest: Line | str, size: float, count: int) -> None:
    """A crest of curls."""
    for x, y in resample(shaped(crest), count):
        r, turn = size * b.between(0.65, 1.25), b.between(0, 60)
        x, y = x + b.between(-size, size) / 3, y + b.between(-size, size) / 3
        b.hollow(oval(x, y, r), 2.2)
        b.flick([polar(x, y, r * (0.95 - i / 44), 60 + turn + i * 15) for i in range(38)], r / 6 + 0.6)

"""The map of the Floor, lettered in either language."""

import figures
import scenery
from woodcut import Block, box, noise, oval, path, polar, resample

# English, Spanish, x, y, size. The small names are set in italics.
NAMES = (
    ("HIGHWATER", "PLEAMAR", 1088, 462, 25),
    ("KEEL", "QUILLA", 730, 448, 25),
    ("THE PANS", "LAS SALINAS", 560, 516, 25),
    ("THE SEA", "LA MAR", 78, 250, 25),
    ("The Kelpwood", "El Algar", 900, 590, 22),
    ("The Channel", "La Canal", 905, 288, 22),
    ("Hut", "Refugio", 812, 366, 19),
    ("The Crust", "La Costra", 560, 630, 22),
    ("The Ribs", "El Costillar", 440, 272, 22),
    ("The Drop", "El Cantil", 392, 690, 22),
    ("The Deep", "La Hondura", 246, 590, 22),
    ("Last Office", "Última Estafeta", 246, 510, 20),
    ("The Dry Hills", "Los Montes Secos", 1096, 170, 20),
)
LEGEND = {
    "en": ("THE FLOOR", "formerly the sea; soundings no longer apply", "30 miles"),
    "es": ("EL FONDO", "antes mar; las sondas ya no rigen", "10 leguas"),
}


def land(b: Block) -> None:
    shore = [
        (x + 13 * noise(y / 26, 1) + 4 * noise(y / 7, 5), y)
        for x, y in resample(path("M960 0 C1000 200 1030 300 1024 400 C1010 560 1080 640 1010 800"), 200)
    ]
    for x, y in shore:
        b.flick([(x + 2, y), (x - b.between(10, 26), y + 3)], 2.2)
    b.hollow(shore + [(1210, 810), (1210, -10)], 3)
    for x, y in (
        (1060, 80),
        (1140, 100),
        (1100, 134),
        (1090, 240),
        (1150, 270),
        (1130, 560),
        (1100, 630),
        (1150, 680),
        (1100, 750),
    ):
        scenery.peak(b, x, y, b.between(34, 46))
    b.solid(box(1080, 350, 16, 50), "M1077 351 L1088 316 L1099 351")
    for x, height in ((1036, 22), (1062, 30), (1096, 26), (1122, 20)):
        scenery.house(b, x, 430, 25, height + 8)
    with b.at(1004, 384, 0.36):
        scenery.lighthouse(b)


def depths(b: Block) -> None:
    edge = [
        (x + 12 * noise(y / 30, 8), y)
        for x, y in resample(path("M330 0 C380 200 330 400 350 520 Q350 680 310 800"), 170)
    ]
    for x, y in edge:
        b.fill([(x, y - 2), (x, y + 2), (x - b.between(20, 44), y + 4)])
    b.line(edge, 3)
    face = [(160 + 12 * noise(y / 70, 4), y) for y in range(-10, 820, 5)]
    scenery.deep_water(b, face + [(-10, 820), (-10, -10)], lambda x, y: 0.62 - x / 420)
    b.hollow(box(20, 226, 116, 33), 2)
    scenery.foam(b, face, 10, 62)
    with b.at(90, 560, 0.4, -30):
        figures.whale(b)
    with b.at(240, 484, 0.36):
        with b.at(0, -40, 0.8):
            scenery.lighthouse(b)
        scenery.hull(b)


def places(b: Block) -> None:
    crust = [polar(560, 480, 150 + 16 * noise(a / 17, 2), a) for a in range(0, 361, 4)]
    b.shade(
        [(560 + (x - 560) * 0.68, 460 + (y - 480) * 1.4) for x, y in crust],
        lambda x, y: 0.1 + 0.14 * noise(x / 15, y / 15),
        45,
        7,
        1.2,
    )
    roads = (
        "M1020 404 L975 404 C950 290 850 290 812 404 L730 414 Q640 440 560 430 Q450 420 350 396 Q290 390 170 420",
        "M975 404 C950 480 850 490 812 404",
        "M450 416 Q436 360 440 290",
    )
    for road in roads:
        line = path(road)
        b.line(line, 9, b.paper)
        b.pen.set_dash([7, 8])
        b.line(line, 3)
        b.pen.set_dash([])
    for row in range(4):
        for column in range(7 - row % 2):
            with b.at(836 + column * 21 + row % 2 * 10, 484 + row * 25 + b.between(-5, 5)):
                b.spar("M0 0 Q-4 -16 2 -34", 1.8)
                for blade in ("M-1 -8 Q-10 -12 -10 -24", "M-1 -14 Q9 -18 9 -30", "M0 -24 Q-2 -36 4 -44"):
                    b.flick(blade, 5)
    for x, y, size in ((590, 396, 36), (534, 406, 46), (572, 478, 30)):
        scenery.pyramid(b, x, y, size)
    for x, y, size in ((706, 362, 0.3), (730, 416, 0.42)):
        with b.at(x, y, size):
            scenery.houseboat(b)
    scenery.house(b, 802, 408, 20, 14)
    b.spar("M416 222 Q456 190 500 244", 3.5)
    b.solid("M420 216 Q392 214 376 244 Q400 236 422 240")
    for rib in range(7):
        top = 210 + (rib - 2) ** 2 * 1.3
        b.flick(f"M{426 + rib * 9} {top} Q{436 + rib * 9} 232 {428 + rib * 9} 250", 4)


def compass(b: Block) -> None:
    b.hollow(oval(0, 0, 46), 2)
    b.line(oval(0, 0, 40), 1)
    for angle in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = polar(0, 0, 42 if angle % 90 else 64, angle)
        b.hollow([(0, 0), tip, polar(0, 0, 13, angle - 45)], 1.4)
        b.fill([(0, 0), tip, polar(0, 0, 13, angle + 45)])
    b.letter("N", 0, -70, 22)


def draw(lang: str) -> Block:
    b = Block(1200, 800, 1.2)
    for _ in range(5000):
        x, y = b.between(150, 1040), b.between(0, 800)
        if x < 320 or noise(x / 60, y / 24) > 0.3:
            b.line([(x, y), (x + 0.6, y)], 1.3)
    land(b)
    depths(b)
    places(b)
    for english, spanish, x, y, size in NAMES:
        b.letter(english if lang == "en" else spanish, x, y, size, italic=size < 25, halo=5)
    title, remark, distance = LEGEND[lang]
    b.hollow(box(460, 48, 440, 112), 4)
    b.line(box(468, 56, 424, 96), 1.2, closed=True)
    b.letter(title, 680, 110, 52)
    b.letter(remark, 680, 138, 20, italic=True)
    with b.at(760, 690):
        compass(b)
    for i in range(6):
        b.hollow(box(450 + i * 36, 752, 36, 8), 1.6, b.ink if i % 2 else b.paper)
    b.letter(distance, 558, 742, 19, italic=True, halo=4)
    b.frame()
    return b

"""The illustrations of By Return of Tide, each 900 by 600."""

import math

import figures
import scenery
from part1 import highwater, shoal
from woodcut import WHITE, Block, Colour, box, noise, oval, path, polar


def great_wave(b: Block, water: Colour = WHITE) -> None:
    """Rises from the left and leans over (560, 520)."""
    back = path("M-330 300 C-100 260 20 50 300 50 C450 50 560 110 590 196")
    face = path("M520 540 C330 520 300 400 330 300 C360 200 480 170 580 206")
    b.solid(back + face[::-1] + [(-330, 560)], halo=5)
    b.fill(back + face[::-1] + [(-330, 560)])
    inner = path("M-330 560 C100 560 150 420 220 300 C290 170 470 140 584 202")
    paper, b.paper = b.paper, water
    b.contour(back, inner, 24, lambda along, down: 0.2 + down * 0.75 - along * 0.1 + 0.16 * math.sin(down * 22))
    b.contour(inner[6:], face, 14, lambda along, down: 1.0 - down * 0.4)
    b.paper = paper
    b.line(back, 3)
    scenery.foam(b, "M110 104 Q280 20 440 76 Q560 116 590 200", 21, 27)
    scenery.foam(b, "M340 90 Q500 120 560 216", 13, 17)
    for _ in range(34):
        b.hollow(oval(*polar(520, 180, b.between(86, 140), b.between(-70, 50)), b.between(1.5, 5)), 1.6)
    scenery.foam(b, "M330 526 L520 536", 12, 13)


def following(b: Block) -> None:
    with b.inside(box(0, 0, 900, 450)):
        scenery.rays(b, 770, 330, 48, 0.3)
    scenery.sand(b, 450)
    great_wave(b)
    with b.at(160, 320, 0.85, -32):
        figures.whale(b)
    shoal(b, "M30 510 Q230 520 290 370", 11, 0.8)
    scenery.bank(b, "M0 560 Q300 552 560 540 Q740 522 900 530")
    with b.at(668, 533, 1.05):
        figures.inspector(b)
    with b.at(780, 528, 1.2):
        figures.carrier(b)


def rain(b: Block) -> None:
    b.hatch(box(0, 0, 900, 420), lambda x, y: 1.05 - y / 520 + 0.2 * noise(x / 30 + y / 90, y / 400), 108, 7)
    for x, y, width, dark in (
        (90, 110, 340, 1),
        (800, 100, 380, 1),
        (450, 116, 420, 0.8),
        (230, 176, 330, 0.3),
        (690, 186, 350, 0.3),
    ):
        scenery.cloud(b, x, y, width, dark)
    scenery.sand(b, 420, 0.4)
    for x, size in ((640, 50), (820, 100), (720, 66)):
        scenery.pyramid(b, x, 424, size)
    for x, y, size in ((130, 490, 90), (700, 500, 120), (560, 452, 50)):
        b.hollow(oval(x, y, size, size / 5), 2.5)
        for ring in (0.15, 0.35, 0.6):
            b.line(oval(x + size / 6, y, size * ring, size * ring / 5), 1.3)
    for _ in range(190):
        x, y, length = b.between(0, 960), b.between(180, 500), b.between(30, 70)
        b.gouge([(x, y), polar(x, y, length, 108)], 2.6)
    scenery.bank(b, "M0 566 Q200 530 400 534 Q640 548 900 572")
    with b.at(290, 538, 2.3, -3):
        figures.inspector(b)
    with b.at(470, 538, 2.45):
        figures.carrier(b, walking=False)


def diver(b: Block) -> None:
    for side in (False, True):
        with b.at(0, 0, flip=side):
            for part in (
                "M2 -120 L44 -124 Q52 -70 42 -22 L10 -22",
                "M40 -222 Q76 -214 74 -160 L70 -112 L48 -112 L44 -170",
            ):
                b.shade(part, lambda x, y: 0.2 + abs(x - 24) / 130 + 0.25 * math.sin(y / 5 + x / 14), 8, 4.5, 3)
            b.hollow("M8 -26 L44 -26 L58 -8 L58 0 L6 0", 3)
            b.hollow(oval(59, -98, 12, 17), 3)
    b.shade(
        "M-46 -220 L46 -220 Q52 -160 44 -116 L-44 -116 Q-52 -160 -46 -220",
        lambda x, y: 0.15 + x * x / 5000 + 0.15 * math.sin(y / 6),
        0,
        4.5,
        3,
    )
    b.solid(box(-47, -134, 94, 13), halo=1)
    b.hollow(box(-9, -137, 18, 19), 3)
    b.hollow("M-52 -222 Q0 -244 52 -222 Q44 -180 0 -178 Q-44 -180 -52 -222", 3)
    for angle in range(20, 170, 20):
        b.fill(oval(*polar(0, -224, 38, angle), 2.4))
    b.shade(oval(0, -254, 40), lambda x, y: (x + y + 254) / 90 + 0.1, -45, 4, 3.5)
    b.hollow(oval(-4, -248, 20), 7)
    b.line("M-4 -268 L-4 -228", 2)
    b.line("M-24 -248 L16 -248", 2)


def vault(b: Block) -> None:
    scenery.masonry(b, box(0, 0, 900, 520), lambda x, y: 0.12 + math.dist((x, y), (420, 200)) / 720, 34)
    b.solid(oval(340, 292, 226), halo=4)
    for angle in range(0, 360, 10):
        b.fill(oval(*polar(340, 292, 211, angle), 5), b.paper)
    b.fill(oval(340, 292, 194), b.paper)
    with b.inside(oval(340, 292, 190)):
        for radius in range(70, 192, 6):
            b.engrave(oval(340, 292, radius), lambda x, y: 0.25 + 0.3 * math.sin(2 * math.atan2(y - 292, x - 340)), 6)
    for angle in range(0, 360, 45):
        with b.at(340, 292, 1, angle + 22.5):
            b.solid(box(70, -9, 136, 18), box(150, -17, 20, 34))
            b.gouge("M76 -3 L204 -3", 3.5)
    for y in (190, 360):
        b.solid(box(96, y, 96, 34), box(88, y - 12, 24, 58), halo=3)
        for x in (126, 150, 174):
            b.fill(oval(x, y + 17, 4.5), b.paper)
    b.solid(oval(340, 292, 92), halo=3)
    b.fill(oval(340, 292, 83), b.paper)
    for mark in range(50):
        b.line([polar(340, 292, 82, mark * 7.2 - 90), polar(340, 292, 75 if mark % 5 else 70, mark * 7.2 - 90)], 1.5)
    for ten in range(10):
        x, y = polar(340, 292, 56, ten * 36 - 90)
        b.letter(str(ten * 10), x, y + 6, 18)
    b.solid(oval(340, 292, 30), "M330 270 L340 246 L350 270")
    b.gouge(oval(340, 292, 21, 0, 150, 290), 5)
    b.solid("M640 520 L640 230 C640 90 850 90 850 230 L850 520", halo=7)
    b.spar("M340 198 L340 40 Q540 70 745 40 L745 180", 2)
    with b.at(745, 516, 1.14):
        diver(b)
    b.fill(box(0, 516, 900, 90), b.paper)
    b.hatch(
        box(0, 516, 900, 90),
        lambda x, y: 0.62 + 0.4 * noise(x / 60, y / 5) - 0.5 * math.exp(-(((x - 340) / 130) ** 2)),
        0,
        6,
        5,
    )
    b.line("M0 516 L900 516", 3)


def fleet(b: Block) -> None:
    scenery.rays(b, 730, 150, 54, 0.3)
    scenery.cloud(b, 150, 140, 240)
    scenery.cloud(b, 800, 232, 200)
    rows = (
        (340, 40, ((90, 0.4), (560, 0.36), (830, 0.42))),
        (372, 52, ()),
        (412, 66, ((690, 0.85),)),
        (462, 84, ((300, 1.5),)),
        (524, 104, ()),
        (596, 124, ()),
    )
    for y, size, boats in rows:
        for x, scale in boats:
            with b.at(x, y - 8, scale, b.between(-8, -2)):
                scenery.houseboat(b, sail=True)
        scenery.swell(b, y, size)
    for x, y, size in ((560, 110, 1.2), (610, 76, 0.8), (520, 170, 0.7)):
        with b.at(x, y, size):
            figures.bird(b)


def home(b: Block) -> None:
    with b.inside(box(0, 0, 900, 300)):
        scenery.rays(b, 610, 280, 62, 0.34)
    scenery.cloud(b, 450, 130, 220)
    scenery.cloud(b, 780, 96, 190)
    water = box(0, 296, 900, 310)
    b.fill(water, b.paper)
    b.hatch(
        water,
        lambda x, y: 0.62 + 0.25 * noise(x / 22, y / 3) - 0.8 * math.exp(-(((x - 610) / (y - 250)) ** 2)),
        0,
        5.5,
        3,
    )
    scenery.masonry(b, "M720 296 L900 288 L900 330 L716 322", lambda x, y: 0.3, 13)
    with b.at(765, 296, 1.05):
        scenery.lighthouse(b)
    with b.at(520, 322, 0.3, flip=True):
        scenery.houseboat(b, sail=True)
    with b.inside(box(0, 0, 900, 420)):
        highwater(b, lit=True)
    with b.at(296, 369, 0.92):
        figures.woman(b, "M1 -72 Q14 -66 28 -70")
    with b.at(206, 294, 0.85):
        figures.carrier(b, walking=False)
    scenery.swell(b, 420, 50)
    with b.at(490, 452, 1.1, 3, flip=True):
        b.spar("M-20 -40 L-20 -200", 4)
        b.shade("M-24 -194 Q-100 -150 -104 -76 L-24 -70", lambda x, y: (x + 80) / 120, 100)
        with b.at(74, -44, 0.82):
            figures.woman(b, "M1 -72 Q16 -76 26 -92")
        scenery.hull(b, 0.45)
    for y, size in ((466, 70), (526, 94), (594, 116)):
        scenery.swell(b, y, size)

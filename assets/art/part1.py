"""The illustrations of A Letter for the Sea, each 900 by 600."""

import math

import figures
import scenery
from woodcut import Block, Line, box, noise, oval, path, polar, resample, ribbon, taper


def highwater(b: Block, lit: bool) -> None:
    """The town, its quay and the harbour stair, which open one part and close the other."""
    b.solid(box(118, 92, 36, 110), "M112 94 L136 22 L160 94")
    b.hollow(oval(136, 112, 10), 1)
    b.line("M136 105 L136 112 L141 115", 1.6)
    for x, width, height in ((20, 44, 92), (70, 40, 76), (166, 42, 82), (214, 38, 62)):
        scenery.house(b, x, 205, width, height, lit=True)
    for x, width, height in ((4, 46, 40), (54, 40, 30), (98, 48, 36), (150, 40, 28), (194, 44, 34), (244, 40, 42)):
        scenery.house(b, x, 215, width, height, lit)
    scenery.masonry(b, "M0 215 L338 215 L362 560 L0 560", lambda x, y: 0.72 if y > 330 else 0.12 + x / 1500)
    b.solid(box(0, 210, 344, 8))
    b.spar("M318 210 L318 160", 3)
    b.solid("M310 146 L318 138 L326 146 L323 162 L313 162")
    b.fill(box(315, 148, 6, 10), b.paper)
    steps = [point for i in range(27) for point in ((110 + i * 15, 218 + i * 12.6), (125 + i * 15, 218 + i * 12.6))]
    scenery.masonry(b, steps + [(515, 560), (330, 560), (110, 262)], lambda x, y: 0.22 if y > 330 else 0.0, 17)
    b.spar(steps, 3.5)
    for x in (46, 128):
        b.line(oval(x, 372, 12), 9)
        b.line(oval(x, 372, 12), 4, b.paper)


def harbour(b: Block) -> None:
    with b.inside(box(0, 0, 900, 340)):
        scenery.rays(b, 610, 318, 62, 0.34)
    scenery.sand(b, 340)
    scenery.masonry(b, "M720 322 L900 312 L900 425 L708 400", lambda x, y: 0.55, 13)
    with b.at(765, 320, 1.05):
        scenery.lighthouse(b)
    b.flick("M490 424 L640 416", 10)
    with b.at(560, 418, 0.5, -16):
        b.spar("M10 -50 L10 -230", 5)
        b.line("M-105 -64 L10 -215 L114 -84", 2)
        scenery.hull(b)
    highwater(b, lit=False)
    with b.at(330, 398, 0.95, 12):
        figures.carrier(b)
    b.spar("M626 495 C640 400 770 400 786 495", 1.8)
    for x, y, jumping in ((606, 536, False), (706, 524, True), (806, 536, False)):
        b.flick([(x - 30, 539), (x + 30, 539)], 5)
        with b.at(x, y, 0.74, flip=x > 800):
            figures.girl(b, jumping)
    scenery.bank(b, "M0 528 Q200 505 420 548 Q600 580 900 566")
    for x, y, size in ((450, 120, 1), (500, 90, 0.7), (405, 84, 0.6)):
        with b.at(x, y, size):
            figures.bird(b)


def wheel(b: Block, x: float, y: float, radius: float) -> None:
    for spoke in range(12):
        b.spar([(x, y), polar(x, y, radius, spoke * 30 + 8)], 3.5)
    b.spar(oval(x, y, radius), 10)
    b.line(oval(x, y, radius), 1.3, b.paper)
    b.hollow(oval(x, y, 8), 6)


def yacht(b: Block) -> None:
    scenery.sky(b, 400, 0.7)
    scenery.sand(b, 400)
    for x, foot, height in ((205, 404, 46), (176, 412, 80), (132, 428, 140), (62, 462, 270)):
        b.solid(taper([(x, foot), (x + height / 30, foot - height)], height / 22, height / 50))
        with b.at(x + height / 30, foot - height, height / 200):
            b.solid("M-17 0 L0 -32 L17 0", box(-15, 8, 30, 6))
    b.spar("M520 420 L530 40", 8)
    b.spar("M530 56 L800 408", 1.6)
    luff, leech = path("M516 70 Q500 220 516 352"), path("M330 60 Q236 200 262 344")
    for first, last in ((luff, leech), (path("M540 84 Q590 230 560 372"), path("M546 84 Q760 190 782 384"))):
        b.solid(first + last[::-1], halo=5)
        b.contour(
            first, last, 30, lambda down, across: 0.62 - across * 1.25 + down * 0.25 + 0.1 * math.sin(across * 25)
        )
        b.line(first + last[::-1], 3, closed=True)
    for x, y, turn in ((320, 220, 8), (660, 280, -14)):
        with b.at(x, y, 1, turn):
            b.shade(box(0, 0, 44, 52), lambda u, v: 0.3, 45)
    b.spar("M524 72 L318 57", 6)
    b.spar("M522 354 L248 345", 6)
    b.solid("M530 40 Q570 20 620 40 Q650 48 680 34 Q650 62 610 52 Q570 42 530 54")
    with b.at(520, 470, 1, -4):
        for x in (-130, -66, 40, 104):
            staves = (
                path(f"M{x - 22} -96 Q{x - 40} -60 {x - 22} -24"),
                path(f"M{x + 22} -96 Q{x + 40} -60 {x + 22} -24"),
            )
            b.solid(staves[0] + staves[1][::-1], halo=3)
            b.contour(*staves, 8, lambda down, across: 0.15 + across * 0.7)
            b.line(staves[0] + staves[1][::-1], 2.5, closed=True)
            for y in (-84, -62):
                b.spar(f"M{x - 27} {y} Q{x} {y + 6} {x + 27} {y}", 3)
        b.spar("M150 -36 L284 -42", 6)
        b.solid("M-190 -52 L190 -52 L170 6 L-180 6", halo=3)
        for y in (-42, -26, -10):
            b.gouge(f"M-184 {y} L178 {y}", 3)
        wheel(b, -116, 14, 58)
        wheel(b, 116, 14, 52)
    scenery.bank(b, "M0 552 Q160 540 300 532 Q390 486 470 524 Q640 520 900 512")
    with b.at(250, 538, 1.35, 4):
        figures.carrier(b)
    with b.at(806, 518, 1.4, flip=True):
        figures.woman(b, "M1 -72 Q18 -72 20 -94")
        b.solid("M-15 -93 L-7 -96 L-6 -105 L6 -105 L7 -96 L15 -93", halo=0)


def frond(b: Block, x: float, foot: float, size: float, tone: float) -> None:
    """A stem of kelp that rises out of the picture. Its blades are black when the tone is 1."""
    phase = b.between(0, 6)
    stem = [
        (x + t * t * 90 + size * 16 * math.sin(t * 7 + phase), foot - t * (foot + 60))
        for t in (i / 60 for i in range(61))
    ]
    for i, (u, v) in enumerate(stem[5 :: max(2, round(size * 4))]):
        side = 1 if i % 2 else -1
        reach, rise = side * size * b.between(44, 70) + 16 * size, size * b.between(100, 150)
        rib = resample(
            path(
                f"M{u} {v} C{u + reach} {v - rise * 0.1} {u + reach * 0.4} {v - rise * 0.7} {u + reach * 1.2} {v - rise}"
            ),
            60,
        )
        blade = ribbon(
            rib,
            [
                size * 24 * math.sin(math.pi * max(0, j - 8) / 51.01) ** 0.8 * (1 + 0.17 * math.sin(j * 1.1)) + 2
                for j in range(60)
            ],
        )
        if tone < 1:
            b.shade(blade, lambda *_: tone, 60 * side, 4, 1.2)
        else:
            b.solid(blade, oval(*rib[6], size * 6), halo=1.8)
            b.gouge(rib[10:], size * 2.6)
            for j in range(18, 52, 4):
                b.gouge([rib[j], (rib[j + 4][0] + size * 8, rib[j + 4][1] + size * 3)], size * 1.3)
    roots = [
        taper(
            path(
                f"M{stem[2][0]} {foot - 26 * size} Q{stem[0][0] + d * size} {foot - 16 * size} {stem[0][0] + d * size * 1.5} {foot + 6}"
            ),
            6 * size,
            2,
        )
        for d in (-20, -8, 8, 20)
    ]
    b.solid(taper(stem, size * 9, size * 4), *roots, halo=1.5)


def kelp(b: Block) -> None:
    with b.inside(box(0, 0, 900, 470)):
        scenery.rays(b, 500, 150, 40, 0.3)
    scenery.sand(b, 470)
    for x in (90, 170, 250, 325, 575, 650, 730, 810):
        frond(b, x, b.between(474, 496), 0.55, 0.2)
    for x, size in ((215, 0.9), (655, 0.85)):
        frond(b, x, 525, size, 1)
    b.flick("M380 530 L520 528", 8)
    with b.at(455, 526, 1.25):
        figures.carrier(b)
    scenery.bank(b, "M0 520 Q200 540 380 574 Q560 590 900 526")
    for x in (40, 815):
        frond(b, x, 565, 1.35, 1)


def limb(b: Block, joints: Line, width: float) -> None:
    for i, (start, end) in enumerate(zip(joints, joints[1:])):
        last = i == len(joints) - 2
        spine = resample([start, end], 20)
        widths = [width * ((1 - j / 19.5) ** 0.7 if last else 0.7 + 0.4 * math.sin(j / 6.2)) for j in range(20)]
        b.solid(ribbon(spine, widths), oval(*start, width * 0.42), halo=2)
        b.gouge([(x - width * 0.16, y - width * 0.16) for x, y in spine[2:-3]], width * 0.17)
        width *= 0.84


def crab(b: Block) -> None:
    scenery.sky(b, 400, 0.45)
    scenery.sand(b, 400)
    for i in range(7):
        x, height = 660 + i * 36, 130 + i * 26 + b.between(-20, 20)
        b.solid(taper(path(f"M{x + 40} 420 Q{x - 34} {400 - height / 4} {x - 14} {410 - height}"), 17, 9))
    for y in (360, 386):
        b.spar(f"M650 {y} Q780 {y + 8} 900 {y - 24}", 11)
    frond(b, 50, 440, 0.7, 1)
    b.hatch(oval(460, 522, 330, 36), lambda x, y: 0.8 - abs(x - 460) / 480, gap=5)
    for joints in ([(430, 400), (300, 390), (226, 450), (214, 530)], [(520, 400), (640, 350), (716, 420), (742, 510)]):
        limb(b, joints, 26)
    with b.at(560, 290, 1, 14):
        b.spar("M90 -90 C190 -80 170 90 96 104", 13)
        pack = "M-120 -110 Q0 -150 110 -110 Q146 10 124 124 Q0 156 -130 124 Q-150 0 -120 -110"
        b.solid(pack, halo=6)
        b.shade(pack, lambda x, y: 0.22 + x / 380 + y / 900, 80, 6, 4)
        b.hatch(pack, lambda x, y: x / 340 - 0.02, -20)
        flap = "M-124 -110 Q0 -150 114 -110 Q130 -50 112 -8 Q0 30 -128 -8 Q-140 -60 -124 -110"
        b.line([(x, y + 7) for x, y in path(flap)], 9)
        b.shade(flap, lambda x, y: x / 330, 80, 6, 4)
        roll = "M-140 -176 Q0 -200 130 -176 Q152 -146 130 -116 Q0 -134 -140 -112"
        b.solid(roll, halo=5)
        b.shade(roll, lambda x, y: (y + 178) / 70, 0, 6, 4)
        b.hollow(oval(-140, -144, 22, 33), 4)
        b.line([(-140 + math.cos(t / 4) * t * 0.3, -144 + math.sin(t / 4) * t * 0.45) for t in range(66)], 2.5)
        for x in (-78, 66):
            b.solid(taper(path(f"M{x} -187 Q{x + 14} -60 {x} 70"), 19, 17))
            b.line(box(x - 8, -8, 28, 26), 9, closed=True)
            b.line(box(x - 8, -8, 28, 26), 4, b.paper, closed=True)
        b.hollow(box(-36, -80, 70, 46), 3.5)
        b.line("M-36 -80 L-1 -52 L34 -80", 3)
    shell = "M350 372 Q380 312 460 326 Q540 340 560 420 Q470 470 370 430"
    b.solid(shell, halo=4)
    for i in range(6):
        b.gouge(f"M{420 + i * 21} {336 + i * i * 1.6} Q{452 + i * 19} 390 {432 + i * 20} {440 - i * 2}", 4.5)
    for x, y in ((352, 250), (408, 240)):
        b.solid(taper(path(f"M{x + 26} 350 Q{x + 22} 290 {x} {y}"), 15, 9), oval(x, y, 11, 17), halo=3)
        b.gouge(oval(x, y, 6, 11, 160, 280), 4)
        b.gouge(oval(x + 4, y + 8, 12, 10, 20, 140), 2.5)
    for feeler in ("M364 360 C300 300 280 170 170 150", "M366 370 C290 330 230 230 130 250"):
        b.solid(taper(path(feeler), 5, 1), halo=2)
    for joints in ([(520, 430), (600, 410), (660, 470), (664, 552)], [(480, 438), (548, 444), (584, 500), (566, 566)]):
        limb(b, joints, 29)
    limb(b, [(420, 420), (430, 476), (350, 470), (330, 460)], 40)
    claw = "M376 452 C366 370 250 350 200 376 Q150 396 128 440 Q176 412 232 428 Q244 446 226 460 Q186 474 144 462 Q176 520 270 522 Q372 520 376 452"
    b.solid(claw, halo=4)
    b.gouge("M350 420 Q290 356 190 394", 8)
    b.gouge("M234 432 Q262 410 250 378", 3)
    for _ in range(46):
        x, y = polar(302, 456, b.between(0, 1) ** 0.5 * 54, b.between(0, 360))
        b.gouge(oval(x, y, 4.5, 0, 130, 350), 2.6)
    for i in range(5):
        b.solid(f"M{160 + i * 14} 418 L{168 + i * 14} {436 - abs(i - 2)} L{174 + i * 14} 418", halo=0)
    scenery.bank(b, "M0 540 Q200 560 450 582 Q700 590 900 548")


def washing(b: Block, rope: str) -> None:
    b.spar(rope, 1.4)
    for i, (x, y) in enumerate(resample(path(rope), 9)[1:-1]):
        with b.at(x, y, 1, b.between(-16, 2)):
            shirt = "M-7 0 L7 0 L14 9 L10 12 L7 8 L7 23 L-7 23 L-7 8 L-10 12 L-14 9"
            b.hollow((shirt, "M-7 0 L7 0 L9 27 L2 27 L0 9 L-2 27 L-9 27", "M-9 0 L9 0 L11 20 L-8 22")[i % 3], 1.6)


def keel(b: Block) -> None:
    scenery.night(b, 400, 745, 115)
    scenery.sand(b, 400, 0.45)
    washing(b, "M255 150 Q430 270 640 232")
    for x, y, size in ((60, 402, 0.36), (500, 398, 0.4), (840, 402, 0.42), (700, 452, 1.05), (325, 478, 1.55)):
        with b.at(x, y, size, flip=True):
            b.flick("M-130 30 L130 30", 14)
            for foot in (-70, -24, 24, 66):
                b.spar(f"M{foot} -10 L{foot * 1.3} 30", 5)
            scenery.houseboat(b)
    for x in (372, 396):
        b.spar(f"M{x} 410 L{x + 26} 536", 3.5)
    for rung in range(8):
        b.spar(f"M{375 + rung * 3} {424 + rung * 14} L{399 + rung * 3} {424 + rung * 14}", 2.5)
    scenery.bank(b, "M0 548 Q300 570 560 562 Q760 540 900 552")
    with b.at(560, 562, 0.95, flip=True):
        figures.carrier(b)


def pans(b: Block) -> None:
    scenery.rays(b, 450, 130, 60, 0.55)
    b.fill(oval(450, 130, 47))
    b.fill(box(0, 330, 900, 270), b.paper)
    b.line("M0 330 L900 330", 2)
    rows = [330 + 290 * (i / 9) ** 2.1 for i in range(10)]
    for row, (far, near) in enumerate(zip(rows, rows[1:])):
        for column in range(-12, 12):
            corners = [
                (450 + c * (y - 300) * 0.62, y)
                for c, y in ((column, far), (column + 1, far), (column + 1, near), (column, near))
            ]
            if max(x for x, _ in corners) > 0 and min(x for x, _ in corners) < 900:
                level = b.chance.choice((-0.2, -0.2, 0.1, 0.35))
                b.shade(corners, lambda x, y: level, 0, 3 + row * 0.4, 0.6 + row * 0.45)
    for x, height in ((560, 130), (596, 160), (632, 120)):
        scenery.smoke(b, x, 332 - height, 120)
        b.solid(taper([(x, 332), (x, 332 - height)], 16, 9), box(x - 8, 332 - height, 16, 5))
    for x in range(520, 660, 34):
        scenery.house(b, x, 338, 32, 22, lit=True)
    for x, y, size in ((390, 334, 44), (290, 342, 84), (120, 362, 165), (800, 356, 140)):
        scenery.pyramid(b, x, y, size)
    with b.at(700, 420, 1):
        b.spar("M-26 0 L-4 -170 L4 -170 L26 0 L-20 -44 L15 -84 L-10 -124 L10 -124 L-15 -84 L20 -44 L-26 0", 2.6)
        b.solid(
            *(
                [polar(0, -176, 12, a), polar(0, -176, 50, a - 8), polar(0, -176, 50, a + 10)]
                for a in range(0, 360, 30)
            ),
            oval(0, -176, 7),
        )
    for x, y, size in (
        (470, 368, 0.26),
        (360, 386, 0.34),
        (560, 410, 0.44),
        (250, 430, 0.55),
        (430, 462, 0.7),
        (790, 540, 1.15),
        (120, 566, 1.6),
    ):
        with b.at(x, y, size, flip=x > 500):
            b.flick("M-40 3 L50 3", 7)
            b.hollow("M84 6 Q106 -30 134 6", 2)
            figures.raker(b)


def whale(b: Block) -> None:
    scenery.night(b, 470, 130, 110)
    scenery.sand(b, 470, 0.5)
    spine = resample(path("M290 262 C420 170 600 210 720 350 Q790 440 866 440"), 34)
    b.fill(spine[:22] + [(spine[21][0], 486), (290, 496)])
    for x in (366, 455, 545, 622):
        top = 350 + (x - 366) / 9
        b.line([(x, 240), (x, top)], 1, b.paper)
        for angle in range(0, 360, 20):
            b.gouge([polar(x, top + 10, 15, angle), polar(x, top + 10, 34, angle)], 2)
        b.hollow(f"M{x} {top - 4} L{x + 9} {top + 4} L{x + 6} {top + 22} L{x - 6} {top + 22} L{x - 9} {top + 4}", 2)

    def bone(shape: Line | str) -> None:
        b.line(shape, 7, closed=True)
        b.fill(shape, b.paper)

    for i, (x, y) in enumerate(spine[1:22:2]):
        bulge = 62 - i * 4
        rib = path(f"M{x} {y} C{x + bulge} {y + 40} {x + bulge} 440 {x + 14} {504 - i * 1.5}")
        bone(taper(rib, 17 - i * 0.6, 7))
        b.flick([(u + 3, v) for u, v in rib[2:-1]], 3)
    for i, ((x, y), (u, v)) in enumerate(zip(spine, spine[1:])):
        with b.at(x, y, 1.15 - i * 0.022, math.degrees(math.atan2(v - y, u - x))):
            bone("M-7 -10 L-2 -14 L4 -42 L10 -40 L6 -12 L8 -9 Q5 0 8 11 L-8 11 Q-5 0 -7 -10")
    b.fill(path("M40 400 L300 330 L300 490 Q150 500 36 470"))
    for x in range(52, 250, 8):
        b.gouge(f"M{x} 330 Q{x - 6} 410 {x + 4} 462", 3.8)
    skull = "M304 250 C270 226 236 244 206 264 C120 280 50 340 28 420 C80 360 150 336 212 346 Q236 396 290 390 Q330 330 304 250"
    bone(skull)
    b.hatch(skull, lambda x, y: (y + x * 0.3 - 370) / 130 + 0.2 * noise(x / 14, y / 14), -28, 5)
    b.solid("M244 346 Q262 322 288 346 Q268 366 244 346", halo=2)
    for suture in ("M214 280 C130 296 70 344 46 392", "M232 262 Q246 296 222 330", "M240 326 Q268 304 298 330"):
        b.flick(suture, 3.6)
    bone(taper(path("M294 400 C260 500 90 510 26 440"), 36, 15))
    b.flick("M290 428 C240 504 100 500 44 462", 4)
    bone("M240 244 L240 190 Q262 150 284 190 L284 240 L277 240 L277 194 Q262 168 247 194 L247 244")
    bone("M250 222 Q254 216 255 204 Q262 192 269 204 Q270 216 274 222")
    bone("M260 168 L260 154 L252 154 L252 149 L260 149 L260 140 L265 140 L265 149 L273 149 L273 154 L265 154 L265 168")
    scenery.bank(b, "M0 566 Q300 580 520 562 Q740 536 900 556")
    for x in (400, 450):
        with b.at(x, 540, 0.66):
            figures.woman(b)
            b.hollow("M-20 -104 L0 -98 L18 -106 L6 -90 L-8 -86", 1.8)
    with b.at(770, 552, 1, flip=True):
        figures.carrier(b)


def drop(b: Block) -> None:
    scenery.sky(b, 300, 0.5, -0.2)
    b.shade(box(-5, 280, 910, 40), lambda x, y: 0.9 - (y - 280) / 90, gap=4)
    for row in range(5):
        foot, size = 350 + row * 44 + row * row * 7, 34 + row * 22
        b.fill(box(0, foot - 30, 900, 300), b.paper)
        for x in range(-20, 700, int(size * 1.7)):
            scenery.peak(b, x + b.between(-size, size) / 2, foot, size * b.between(0.7, 1.25))
    for edge, level in ((470, 0.3), (540, 0.58), (620, 1.0)):
        top = 200 + (620 - edge) * 0.4
        face = [
            (edge + (y - top) * 0.26 + 17 * noise(y / 24, edge) + 6 * noise(y / 7, 1), y)
            for y in range(int(top), 610, 5)
        ]
        rock = face + [
            (900, 610),
            (900, top - 8),
            *[(x, top - 5 + 5 * noise(x / 19, 2)) for x in range(880, edge + 14, -8)],
        ]
        b.solid(rock, halo=3)
        if level < 1:
            b.shade(rock, lambda x, y: level + 0.5 * noise(x / 9 - y / 40, y / 50), 76, 5)
            continue
        with b.inside(rock):
            for x, y in face[1::7]:
                b.gouge([(u, y + 9 * noise(u / 50, y) - (u - x) * 0.08) for u in range(int(x) - 20, 930, 8)], 4.5)
                for u in range(int(x), 900, 7):
                    v = y + 9 * noise(u / 50, y) - (u - x) * 0.08 + 4
                    b.gouge([(u, v), (u + 4, v + b.between(8, 30))], max(0.3, 3.6 - (u - x) / 60))
            for i in range(4):
                b.hollow(oval(730 + i * 36, 320 + i * 66, 17, 14), 5)
                b.fill(oval(733 + i * 36, 322 + i * 66, 14, 11))
    b.spar("M690 198 L690 60", 10)
    b.spar("M770 84 L360 62", 9)
    for strut in ("M690 160 L560 74", "M690 110 L760 196", "M690 60 L690 34 L380 60", "M690 34 L768 82"):
        b.spar(strut, 3.5)
    wheel(b, 366, 70, 20)
    b.spar("M346 72 L346 290", 2.2)
    with b.at(340, 416, 1):
        figures.carrier(b, walking=False)
    b.spar("M304 366 L346 286 L388 366", 2)
    basket = "M298 366 L394 366 L384 426 Q346 436 308 426"
    b.solid(basket, halo=4)
    for row in range(7):
        for x in range(304 + row + row % 2 * 7, 382 - row, 14):
            b.gouge([(x, 375 + row * 7.6), (x + 13, 375 + row * 7.6)], 4.4)
    with b.at(810, 194, 0.85, flip=True):
        figures.inspector(b)
    for x, y, size in ((150, 230, 1.5), (220, 200, 0.9), (110, 440, 1.1), (480, 190, 0.8)):
        with b.at(x, y, size, b.between(-20, 20)):
            figures.bird(b)


def shoal(b: Block, course: str, count: int, size: float) -> None:
    line = resample(path(course), count + 1)
    with b.reversed():
        for (x, y), (u, v) in zip(line, line[1:]):
            with b.at(
                x, y + b.between(-34, 34) * size, size * b.between(0.8, 1.1), math.degrees(math.atan2(v - y, u - x))
            ):
                figures.fish(b)


def wall(b: Block) -> None:
    with b.inside(box(0, 0, 900, 470)):
        scenery.rays(b, 130, 330, 44, 0.25)
    scenery.sand(b, 470)
    face = [(x + 4 * math.sin(y / 17), y) for x, y in resample(path("M330 520 C350 380 300 200 340 74"), 80)]
    crest = path("M340 74 Q560 30 900 44")
    scenery.deep_water(
        b, face + crest + [(900, 560)], lambda x, y: 0.16 + y / 640 + 0.13 * noise(x / 40 - y / 110, y / 300)
    )
    scenery.foam(b, crest, 17, 30)
    with b.at(660, 190, 1.2, 8, flip=True):
        figures.whale(b)
    shoal(b, "M880 340 C720 460 600 290 430 330", 24, 0.85)
    shoal(b, "M880 490 Q720 520 560 470", 6, 1.1)
    with b.at(326, 448, 1, flip=True), b.inside(box(-14, -300, 300, 400)):
        with b.at(56, -22, 0.86):
            figures.woman(b, "M1 -72 Q10 -58 22 -64")
        scenery.hull(b, 0.45)
        for i in range(7):
            b.line(f"M{40 + i * 7} -62 Q{30 + i * 9} -20 {44 + i * 5} 18", 1)
            b.line(f"M38 {-44 + i * 10} Q60 {-34 + i * 10} {84 - i} {-48 + i * 10}", 1)
    scenery.foam(b, "M340 380 L344 456", 10, 6)
    scenery.bank(b, "M0 546 Q160 528 320 548 Q600 580 900 572")
    with b.at(120, 538, 1.05):
        figures.carrier(b, walking=False)

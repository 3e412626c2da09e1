"""Small cuts of the things that a hero carries, each drawn within 50 of the origin."""

from collections.abc import Callable, Iterator

import scenery
from woodcut import Block, box, oval, polar, taper


def blade(b: Block, length: float, width: float, guard: float) -> None:
    with b.at(0, 0, 1, 45), b.at(0, length / 2 - 12):
        edge = f"M{-width} 0 L{-width * 0.85} {-length + width * 2.4} L0 {-length} L{width * 0.85} {-length + width * 2.4} L{width} 0"
        b.hollow(edge, 1.8)
        with b.inside(edge):
            b.fill(box(0, -length, width, length))
        b.solid(box(-3, 0, 6, 20), oval(0, 22, 4.6), halo=0)
        b.spar(f"M{-guard} -3 Q0 4 {guard} -3", 4)
        for y in (7, 11, 15):
            b.line([(-3, y), (3, y + 1.5)], 1, b.paper)


def hafted(b: Block, *head: str) -> None:
    with b.at(0, 0, 1, 45):
        b.solid(taper([(0, 58), (0, -50)], 6, 4.6))
        for y in range(30, 52, 4):
            b.line([(-4, y), (4, y + 2)], 1.2, b.paper)
        for part in head:
            b.shade(part, lambda x, y: 0.45 + x / 50, 90, 3, 2)


def flask(b: Block, glass: str, level: float) -> None:
    b.shade(box(-5, -47, 10, 12), lambda x, y: 0.4, 90, 3)
    b.hollow(glass, 2.6)
    with b.inside(glass):
        b.hatch(box(-40, level, 80, 90), lambda x, y: 0.6 + x / 70, 0, 3.4)
    b.hollow(box(-9, -39, 18, 5), 2.2)


def cordial(b: Block) -> None:
    flask(b, "M-6 -36 L6 -36 L6 -18 C44 -6 36 42 12 44 L-12 44 C-36 42 -44 -6 -6 -18", -2)
    b.gouge("M-18 4 Q-24 18 -16 32", 4)


def rainwater(b: Block) -> None:
    flask(b, "M-6 -36 L6 -36 L6 -26 L22 -18 L22 44 L-22 44 L-22 -18 L-6 -26", -12)
    b.hollow(box(-14, -2, 28, 34), 1.6)
    b.fill("M0 3 C14 20 8 27 0 27 C-8 27 -14 20 0 3")


def bottle(b: Block) -> None:
    with b.at(0, 0, 1.14, 40):
        flask(b, "M-6 -36 L6 -36 L6 -20 Q17 -14 17 -2 L17 44 L-17 44 L-17 -2 Q-17 -14 -6 -20", -10)
        b.hollow("M-8 -6 L4 -8 L9 36 L-4 38", 1.6)
        b.line("M-6 15 L7 14", 3)


def letter(b: Block) -> None:
    with b.at(0, 0, 1, -10):
        b.shade(box(-42, -28, 84, 56), lambda x, y: y / 90 + 0.05, 0, 3.4, 2.6)
        b.line("M-42 28 L0 -6 L42 28", 1.6)
        b.hollow("M-42 -28 L0 8 L42 -28", 2.2)
        b.solid(oval(0, 6, 9), halo=1)
        b.line(oval(0, 6, 5), 1, b.paper)


def folded_map(b: Block) -> None:
    for i in range(3):
        x, tilt = -42 + i * 28, 4 if i % 2 else -4
        b.shade(
            [(x, -32 - tilt), (x + 28, -32 + tilt), (x + 28, 32 + tilt), (x, 32 - tilt)],
            lambda u, v: i % 2 * 0.4 - 0.15,
            90,
            3.4,
            2.4,
        )
    b.spar("M-32 18 C-20 -30 8 30 24 -12", 2.2)
    b.solid(oval(26, -15, 4.5))


def pearl(b: Block) -> None:
    with b.at(0, 26, 2.7):
        b.hollow([(-6, 5), (-3, 0), *oval(0, -8, 15, 14, 170, 370), (3, 0), (6, 5)], 1)
        for angle in range(205, 340, 16):
            b.flick([(0, 2), polar(0, -4, 17, angle)], 1.3)
    b.solid(oval(0, 16, 16))
    b.shade(oval(0, 16, 14), lambda x, y: (x + y - 16) / 30, -45, 3)


def cape(b: Block) -> None:
    b.solid("M-12 -34 L12 -34 Q30 -26 44 36 Q0 50 -44 36 Q-30 -26 -12 -34", "M-16 -44 L0 -38 L16 -44 L12 -32 L-12 -32")
    for x in (-32, -18, 18, 32):
        b.gouge(f"M{x / 3} -26 Q{x * 0.8} 0 {x} 38", 2.6)
    b.shade("M0 -26 L9 44 L-9 44", lambda x, y: 0.3, 0, 3, 1)
    b.hollow(oval(0, -29, 4), 1)


def hatch(b: Block) -> None:
    b.shade(box(-38, -38, 76, 76), lambda x, y: 0.2, 90, 3.8, 3.5)
    for x in (-19, 0, 19):
        b.line([(x, -38), (x, 38)], 2)
    for y in (-28, 20):
        b.solid(box(-41, y, 82, 9), halo=1)
        for x in (-29, -10, 10, 29):
            b.fill(oval(x, y + 4.5, 1.8), b.paper)
    b.spar(oval(0, 2, 9), 3.5)


def company_pass(b: Block) -> None:
    b.hollow("M-24 -22 L-10 -38 L10 -38 L24 -22 L24 44 L-24 44", 2.6)
    b.line(oval(0, -27, 4), 2)
    b.line("M0 -30 C-6 -56 30 -50 34 -34", 1.6)
    scenery.pyramid(b, 0, 10, 18)
    for y in (22, 29, 36):
        b.flick([(-17, y), (17, y)], 2.4)


def lead(b: Block) -> None:
    b.line("M-8 -24 C-10 -60 44 -46 34 -10 C26 16 20 30 42 36", 3)
    b.line(oval(-8, -22, 6), 3.4)
    b.shade("M-14 -16 L-2 -16 L9 40 Q-8 48 -25 40", lambda x, y: 0.6 + (x + 8) / 30, 90, 3, 2.4)


def whistle(b: Block) -> None:
    b.line("M34 0 C56 -50 -10 -50 -20 -32", 2)
    b.shade("M-44 -12 L12 -12 C46 -12 44 36 12 36 Q-12 34 -12 4 L-44 2", lambda x, y: y / 50 + 0.25, 0, 3.2, 2.6)
    b.fill(box(-12, -12, 12, 7))
    b.hollow(oval(13, 12, 11), 2)


def datestamp(b: Block) -> None:
    b.solid(oval(0, -30, 17, 15), "M-8 -20 Q-2 0 -13 16 L13 16 Q2 0 8 -20")
    b.gouge(oval(0, -30, 11, 9, 170, 270), 3.4)
    b.shade(box(-30, 16, 60, 16), lambda x, y: 0.3 + x / 70, 90, 3.2, 2.6)
    b.solid(box(-27, 35, 54, 6), halo=0)


def ledger(b: Block) -> None:
    b.shade("M-32 -36 L36 -36 L36 44 L-26 44 L-32 36", lambda x, y: 0.35, 0, 3, 2.4)
    b.solid(box(-34, -44, 63, 79), halo=0)
    b.line("M-25 -44 L-25 35", 1.6, b.paper)
    b.line(box(-18, -36, 40, 63), 1.2, b.paper, closed=True)
    b.fill(box(-11, -24, 26, 14), b.paper)


def backpack(b: Block) -> None:
    b.line(oval(0, -34, 11, 10), 3.4)
    b.shade("M-30 -28 L30 -28 Q42 10 34 42 Q0 48 -34 42 Q-42 10 -30 -28", lambda x, y: 0.35 + x / 90, 90, 3.4, 2.6)
    b.hollow("M-31 -32 Q0 -38 31 -32 Q38 -14 33 2 Q0 12 -33 2 Q-38 -14 -31 -32", 2.6)
    for x in (-18, 18):
        b.spar([(x, -33), (x, 24)], 5)
        b.hollow(box(x - 4.5, 4, 9, 8), 2)


def meal(b: Block) -> None:
    b.shade("M-44 14 C-50 -40 34 -44 32 12 Q-4 24 -44 14", lambda x, y: 0.3 + y / 50 + x / 120, -20, 3.4, 2.6)
    for x in (-26, -12, 2):
        b.flick(f"M{x} -6 Q{x + 2} -16 {x + 11} -21", 4)
    onion = "M24 -8 C26 10 46 12 44 28 C42 46 6 46 4 28 C2 12 22 10 24 -8"
    b.solid(onion)
    b.hollow(onion, 2.4)
    for x in (6, 18, 30, 42):
        b.flick(f"M24 4 Q{x} 26 24 41", 1.8)


def money(b: Block) -> None:
    for y in range(30, -14, -8):
        b.shade([*oval(-14, y, 27, 10, 180, 360), *oval(-14, y + 7, 27, 10, 0, 180)], lambda x, _: 0.5, 90, 3, 1.8)
        b.hollow(oval(-14, y, 27, 10), 1.8)
    b.solid(oval(20, 18, 25))
    b.hollow(oval(20, 18, 23), 1)
    b.line(oval(20, 18, 19), 1)
    b.fill("M10 27 L7 11 L15 18 L20 7 L25 18 L33 11 L30 27")


def pattens(b: Block) -> None:
    for x, turn in ((-21, -8), (21, 8)):
        with b.at(x, 0, 1, turn):
            board = "M0 -44 C26 -44 20 44 0 44 C-20 44 -26 -44 0 -44"
            b.shade(board, lambda u, v: 0.25, 45, 5, 3)
            b.hatch(board, lambda u, v: 0.25, -45, 5)
            for y in (-14, 12):
                b.spar(f"M-15 {y} Q0 {y - 7} 15 {y}", 5)


def peppermints(b: Block) -> None:
    for x, y in ((14, -18), (-22, 2), (16, 22)):
        b.solid(oval(x, y, 22))
        b.hollow(oval(x, y, 21), 2)
        for angle in range(0, 360, 60):
            b.flick([polar(x, y, 2 + i * 2, angle + i * 8) for i in range(11)], 5.5)


CUTS: dict[str, Callable[[Block], None]] = {
    "dagger": lambda b: blade(b, 52, 6, 11),
    "shortsword": lambda b: blade(b, 72, 7, 12),
    "sword": lambda b: blade(b, 98, 5, 15),
    "broadsword": lambda b: blade(b, 100, 8.5, 21),
    "quarterstaff": lambda b: hafted(b, "M-4 -60 L4 -60 L4 -44 L-4 -44"),
    "spear": lambda b: hafted(b, "M0 -66 L11 -34 L3 -39 L3 -26 L-3 -26 L-3 -39 L-11 -34"),
    "mace": lambda b: hafted(
        b, "M0 -56 L15 -46 L18 -32 L6 -16 L-6 -16 L-18 -32 L-15 -46", "M0 -58 L5 -36 L0 -14 L-5 -36"
    ),
    "warhammer": lambda b: hafted(b, "M-22 -46 L6 -44 Q22 -42 30 -28 Q18 -32 6 -28 L-22 -26"),
    "axe": lambda b: hafted(b, "M8 -44 L-6 -44 Q-16 -44 -22 -48 Q-36 -28 -24 -6 Q-18 -26 -6 -28 L8 -28"),
    "map": folded_map,
    "pass": company_pass,
    **{cut.__name__: cut for cut in (cordial, rainwater, bottle, letter, pearl, cape, hatch, lead, whistle)},
    **{cut.__name__: cut for cut in (datestamp, ledger, backpack, meal, money, pattens, peppermints)},
}


def draw_all() -> Iterator[tuple[str, Block]]:
    for name, cut in CUTS.items():
        block = Block(108, 108, 1.8)
        with block.at(54, 54):
            cut(block)
        yield name, block

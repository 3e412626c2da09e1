"""The covers: two postage stamps, 600 by 800, printed in several inks."""

import math

import figures
import scenery
from part1 import shoal
from part2 import great_wave
from woodcut import Block, Colour, box, noise, oval, path, resample

NAVY: Colour = (0.06, 0.15, 0.23)
CREAM: Colour = (0.97, 0.93, 0.83)
RED: Colour = (0.74, 0.22, 0.14)
GOLD: Colour = (0.93, 0.68, 0.22)
GREEN: Colour = (0.47, 0.73, 0.68)
WORDS = {
    "en": (("A LETTER", "FOR THE SEA", "PART ONE"), ("BY RETURN", "OF TIDE", "PART TWO")),
    "es": (("CARTA PARA", "LA MAR", "PRIMERA PARTE"), ("A VUELTA", "DE MAREA", "SEGUNDA PARTE")),
}


def sun(b: Block, x: float, y: float, colour: Colour) -> None:
    b.ink = colour
    scenery.rays(b, x, y, 50, 0.5)
    b.fill(oval(x, y, 40))
    b.ink = NAVY


def stamp(b: Block, lang: str, part: int, colour: Colour) -> None:
    upper, lower, footer = WORDS[lang][part - 1]
    b.fill(box(0, 0, 600, 204), colour)
    b.fill(box(0, 716, 600, 84), colour)
    for y in (204, 716):
        b.line([(0, y), (600, y)], 4, CREAM)
    b.line(box(0, 0, 600, 800), 64, CREAM, closed=True)
    b.line(box(40, 40, 520, 720), 1.6, CREAM, closed=True)
    with b.reversed():
        b.letter(upper, 300, 112, 66)
        b.letter(lower, 300, 180, 66)
        b.letter(footer, 300, 748, 25)
    for x in (76, 524):
        b.hollow(oval(x, 722, 31), 3)
        b.line(oval(x, 722, 25), 1)
        b.letter(str(part), x, 736, 42)
    for along in range(0, 801, 25):
        for x, y in ((along, 0), (along, 800), (0, along), (600, along)):
            b.fill(oval(x, y, 8))


def first(lang: str) -> Block:
    b = Block(600, 800, 1, NAVY, CREAM)
    sun(b, 130, 400, GOLD)
    scenery.sand(b, 590)
    face = [(x + 4 * math.sin(y / 17), y) for x, y in resample(path("M270 650 C290 520 236 380 268 262"), 80)]
    crest = path("M268 262 Q420 226 600 240")
    b.paper = GREEN
    scenery.deep_water(b, face + crest + [(600, 670)], lambda x, y: (y - 170) / 520 + 0.1 * noise(x / 40, y / 200))
    b.paper = CREAM
    scenery.foam(b, crest, 16, 19)
    with b.at(428, 362, 0.8, -6, flip=True):
        figures.whale(b)
    shoal(b, "M570 490 C480 600 420 450 320 520", 13, 0.85)
    scenery.bank(b, "M0 678 Q150 656 300 678 Q460 700 600 692")
    with b.at(138, 670, 1.55):
        figures.carrier(b, walking=False, coat=RED)
    stamp(b, lang, 1, RED)
    return b


def second(lang: str) -> Block:
    b = Block(600, 800, 1, NAVY, CREAM)
    sun(b, 480, 500, GOLD)
    scenery.sand(b, 600)
    with b.at(-10, 290, 0.7):
        with b.at(250, 62, 0.78, -8):
            scenery.houseboat(b, sail=True)
        great_wave(b, GREEN)
        shoal(b, "M70 500 Q230 500 280 330", 9, 1.1)
    scenery.bank(b, "M0 662 Q300 690 420 678 Q520 668 600 676")
    with b.at(404, 680, 0.95):
        figures.inspector(b, GOLD)
    with b.at(482, 674, 1.15):
        figures.carrier(b, coat=RED)
    stamp(b, lang, 2, NAVY)
    return b

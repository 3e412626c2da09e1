"""Draws the pictures named on the command line, or all of them."""

import subprocess
import sys
from pathlib import Path

import chart
import covers
import objects
import part1
import part2
from woodcut import Block

ADVENTURE = Path(__file__).resolve().parent.parent / "adventure"
SCENES = (
    *(part1.harbour, part1.yacht, part1.kelp, part1.crab, part1.keel, part1.pans, part1.whale, part1.drop, part1.wall),
    *(part2.following, part2.rain, part2.vault, part2.fleet, part2.home),
)
FOUR_GREYS = ("-colorspace", "Gray", "+dither", "-posterize", "4", "-depth", "2")


def wanted(name: str) -> bool:
    return len(sys.argv) == 1 or name in sys.argv[1:]


def save(block: Block, lang: str, name: str, palette: tuple[str, ...]) -> None:
    file = ADVENTURE / lang / "pictures" / f"{name}.png"
    file.parent.mkdir(exist_ok=True)
    block.surface.write_to_png(str(file))
    subprocess.run(["convert", file, *palette, "-strip", "-quality", "90", file], check=True)


def main() -> None:
    for scene in SCENES:
        if wanted(scene.__name__):
            block = Block(900, 600, 1.3)
            scene(block)
            block.frame()
            save(block, "en", scene.__name__, FOUR_GREYS)
    for lang in ("en", "es"):
        if wanted("map"):
            save(chart.draw(lang), lang, "map", FOUR_GREYS)
        for name, cover in (("part1-cover", covers.first), ("part2-cover", covers.second)):
            if wanted(name):
                save(cover(lang), lang, name, ("+dither", "-colors", "24"))
    if wanted("objects"):
        for name, block in objects.draw_all():
            save(block, "en", f"object-{name}", FOUR_GREYS)


if __name__ == "__main__":
    main()

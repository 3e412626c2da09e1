"""Derives SmallCapitals.otf, because egui cannot switch on OpenType features.

Usage: python3 small_capitals.py LibertinusSerif-Regular.otf SmallCapitals.otf
"""

import sys

from fontTools import subset
from fontTools.ttLib import TTFont


def small_capitals(font: TTFont) -> dict[str, str]:
    """The glyph that the font's own `smcp` and `c2sc` features put in each letter's place."""
    table = font["GSUB"].table
    replacements: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag in ("smcp", "c2sc"):
            for index in record.Feature.LookupListIndex:
                for subtable in table.LookupList.Lookup[index].SubTable:
                    for old, new in subtable.mapping.items():
                        glyphs = [new] if isinstance(new, str) else new
                        if len(glyphs) == 1:
                            replacements[old] = glyphs[0]
    # Turkish has a feature of its own, in which the small capital keeps its dot.
    return replacements | {"i": replacements["I"]}


def main(source: str, target: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    replacements = small_capitals(font)
    for table in font["cmap"].tables:
        for code, glyph in table.cmap.items():
            if chr(code).isalpha():
                table.cmap[code] = replacements.get(glyph, glyph)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"]))
    subsetter.populate(unicodes=range(0x20, 0x100))
    subsetter.subset(font)
    font.save(target)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""People and animals. People stand on the origin, face right and are about 100 tall."""

from woodcut import Block, Colour, box, leaf, oval, path, taper

HEAD = "M-4 -80 L-4 -84 Q-8 -88 -6 -94 L6 -94 L6.5 -90 L9 -86.5 L6.5 -85.5 Q7 -81 2.5 -81.5 L2 -78"
STRIDE = (
    "M1 -36 L11 -37 Q17 -24 17 -19 L20 -5 L28 -5 Q30 -1 27 0 L15 1 L9 -18",
    "M-10 -36 L0 -35 Q-3 -22 -8 -17 L-17 -6 L-12 -1 L-13 1 Q-21 -1 -24 -7 L-13 -21",
)
STANCE = ("M1 -34 L9 -34 L7 -5 L14 -3 L14 0 L1 0", "M-9 -34 L-1 -34 L-3 -5 L0 -3 L0 0 L-9 0")


def carrier(b: Block, walking: bool = True, coat: Colour | None = None) -> None:
    tails = "Q-16 -50 -29 -35 Q-20 -33 -16 -29" if walking else "Q-13 -52 -18 -30"
    body = "M-5 -82 L4 -80 Q11 -72 9 -57 Q12 -44 16 -32 Q0 -25 -14 -29 L-11 -62 Q-13 -76 -5 -82"
    skirt = f"M0 -60 L-10 -60 {tails} L0 -32"
    cap = "M-7 -93 L-9 -100 Q0 -104 8 -102 L7 -95 L14 -92.5 L5 -92"
    scarf = "M0 -82 Q-12 -86 -19 -81 Q-25 -78 -32 -83 L-30 -76 Q-22 -73 -16 -77 Q-9 -80 -3 -77"
    arm = taper(path("M2 -73 Q10 -58 24 -62"), 8, 4.5)
    staff = taper(path("M23 -104 L33 0" if walking else "M25 -104 L25 0"), 2.6, 2)
    b.solid(*(STRIDE if walking else STANCE), body, skirt, HEAD, cap, scarf, arm, oval(25.5, -62, 3.2), staff)
    if coat:
        for cloth in (body, skirt, arm):
            b.fill(cloth, coat)
    b.gouge("M5 -79 Q0 -64 -10 -54", 2.2)
    b.line("M-6.5 -95 L6 -96", 1, b.paper)
    b.hollow("M-19 -57 L-2 -55 L-3 -41 Q-12 -39 -20 -43", 1.3)
    b.line("M-19 -56 L-11 -47 L-2 -54", 1.1)
    for fold in ("M7 -52 Q8 -42 11 -33", "M2 -42 L2 -30", "M-8 -38 L-10 -31"):
        b.gouge(fold, 1.3)


def inspector(b: Block, oilskin: Colour | None = None) -> None:
    coat = "M-5 -80 L5 -79 Q13 -68 13 -54 L19 -24 Q0 -18 -21 -24 Q-15 -50 -13 -66 Q-12 -77 -5 -80"
    hat = "M-7 -95 Q-6 -104 1 -103 Q7 -102 8 -95 L14 -92 Q2 -91 -5 -88 L-17 -80 Q-14 -89 -7 -95"
    b.solid(*STRIDE, HEAD, coat, hat, "M5 -86 Q11 -86 11 -81 Q7 -82 4 -83")
    b.hollow(coat, 1.7, oilskin)
    b.hollow(hat, 1.7, oilskin)
    for fold in ("M-10 -62 Q-13 -42 -16 -25", "M-6 -52 L-9 -23", "M-1 -44 L-2 -22", "M10 -48 L13 -24"):
        b.flick(fold, 2)
    b.hollow(taper(path("M-2 -73 Q2 -54 19 -55"), 9, 6.5), 1.4, oilskin)
    b.solid(oval(22, -55, 3), "M22 -53 L28 -46 L27 -34 L18 -34 L17 -46", halo=0.8)
    b.fill(box(20, -45, 5, 8), b.paper)


def woman(b: Block, arm: str = "M1 -72 Q6 -58 12 -54") -> None:
    dress = "M-4 -81 L3 -80 Q10 -70 5 -58 Q15 -36 16 0 L-24 0 Q-17 -38 -6 -58 Q-10 -74 -4 -81"
    b.solid(dress, HEAD, oval(0, -93, 7, 5), oval(-8, -95, 4.5), taper(path(arm), 6.5, 3.5))
    for fold in ("M-3 -54 Q-10 -30 -15 -3", "M0 -50 L-4 -3", "M4 -50 Q8 -28 8 -3", "M-6 -58 L5 -58"):
        b.gouge(fold, 1.6)


def girl(b: Block, jumping: bool = False) -> None:
    legs = ("M-4 -32 L6 -20 L-8 -12", "M4 -32 L14 -22 L2 -10") if jumping else ("M-5 -32 L-7 0", "M5 -32 L8 0")
    arms = ("M-3 -68 Q-16 -66 -24 -78", "M3 -68 Q16 -66 24 -78") if jumping else ("M2 -68 Q12 -54 27 -56",)
    limbs = [taper(path(limb), 7.5, 4.5) for limb in legs + arms]
    plait = leaf(path("M-5 -88 Q-18 -90 -26 -80"), 6)
    b.solid("M-6 -75 L6 -75 L7 -58 L20 -31 Q0 -24 -21 -31 L-7 -58", oval(1, -85, 9.5), plait, *limbs)
    b.fill("M-3 -57 L5 -57 L12 -35 Q2 -32 -6 -34", b.paper)


def raker(b: Block) -> None:
    body = "M10 -76 Q22 -72 17 -60 L4 -46 L8 -28 L-16 -28 Q-20 -64 10 -76"
    limbs = ("M0 -34 L10 -18 L8 0 L15 0", "M-10 -34 L-14 -16 L-23 0", "M11 -68 L18 -52 L32 -46")
    rake = (taper(path("M4 -68 L84 -3"), 2.6, 2.6), "M74 2 L94 -9 L96 -3 L78 6")
    rag = "M16 -82 Q6 -92 -6 -86 L-2 -82 Q4 -85 9 -82 L1 -78 L5 -75 L16 -78"
    b.solid(body, oval(21, -77, 7), rag, *rake, *(taper(path(limb), 9, 4.5) for limb in limbs))
    b.gouge("M13 -82 L29 -74", 3.4)
    for fold in ("M8 -71 Q-10 -62 -12 -34", "M6 -64 Q-5 -54 -5 -32", "M-13 -49 L5 -45"):
        b.gouge(fold, 1.6)


def bird(b: Block) -> None:
    b.solid("M-20 -3 Q-10 -12 0 -1 Q9 -14 22 -8 Q10 -8 2 3 L-2 3 Q-9 -6 -20 -3", halo=1.2)


def fish(b: Block) -> None:
    b.solid("M22 0 Q8 -11 -12 -2 L-22 -8 L-19 0 L-22 8 L-12 2 Q8 10 22 0", "M4 -5 L-3 -11 L-5 -3", halo=1.6)
    b.fill(oval(15, -1, 1.3), b.paper)
    b.gouge("M11 -4 Q8 0 11 4", 1.2)
    b.gouge("M7 0 L-11 0", 1.2)


def whale(b: Block) -> None:
    back = "M150 0 Q146 -30 80 -38 Q-10 -44 -70 -14 Q-104 0 -126 -20"
    flukes = "Q-122 -44 -142 -58 Q-140 -38 -144 -28 Q-160 -24 -178 -32 Q-166 -6 -136 -8"
    b.solid(f"{back} {flukes} Q-110 24 -50 30 Q50 62 120 30 Q146 18 150 0", halo=4)
    for row in range(6):
        b.gouge(f"M{142 - row * 5} {11 + row * 3} Q80 {22 + row * 6} {-10 - row * 5} {16 + row * 3.6}", 2.4)
    b.gouge("M149 1 Q110 -6 76 10", 3)
    b.hollow(oval(70, 0, 4), 1)
    b.solid("M50 20 Q34 64 -12 78 Q12 52 20 20", halo=1.6)
    for _ in range(22):
        b.fill(oval(b.between(-20, 110), b.between(-27, -12), b.between(0.6, 1.7)), b.paper)

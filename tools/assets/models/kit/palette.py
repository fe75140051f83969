"""Materials. Pink and crimson belong to enemy fire, so there are none here."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    colour: str
    metal: float = 0.15
    rough: float = 0.38
    glow: float = 0.0
    wear: float = 0.22  # how blotchy the surface is
    bump: float = 0.0  # a stony grain
    plating: float = 0.0  # how strongly a pattern of small panels shows


def light(colour: str, glow: float = 1.6) -> Material:
    return Material(colour, 0, 0.5, glow, 0)


def glass(colour: str) -> Material:
    return Material(colour, 0.55, 0.16, 0.1, 0)


# Anyone's
BLACK = Material("#14151f", 0.2, 0.6)
DARK = Material("#3a4056", 0.5, 0.42, plating=0.4)
IRON = Material("#687189", 0.6, 0.4)
STEEL = Material("#b4bfd2", 0.7, 0.34)
CHROME = Material("#e6f0ff", 0.9, 0.2, wear=0.05)
BRASS = Material("#dba848", 0.65, 0.34)
COPPER = Material("#cf7d45", 0.65, 0.34)
GOLD = Material("#ffc93a", 0.55, 0.3, wear=0.08)
RUST = Material("#94603c", 0.1, 0.7, wear=0.55)
YELLOW = Material("#f2c230")
CANVAS = Material("#c2a574", 0, 0.9, wear=0.45, bump=0.25)
TEAL = Material("#2f9c9a")

# The player
WHITE = Material("#eef0f4", 0.05, wear=0.1)
ORANGE = Material("#ff8a1c", 0.05, wear=0.1)
GINGER = Material("#c9560e", 0.05, wear=0.1)
CANOPY = glass("#1687c9")
AMBER = light("#ffb23e")

# Allies
BLUE = Material("#3584ee", plating=0.22)
NAVY = Material("#2a4ea0", plating=0.25)
SKY = Material("#9ccdfb")
PEARL = Material("#c4d0e2", plating=0.24)
CYAN = light("#5fd8ff")

# Greebles
PURPLE = Material("#8a5ede", 0.4, 0.4, wear=0.3, plating=0.3)
PLUM = Material("#553c9c", 0.4, 0.42, wear=0.3, plating=0.3)
LILAC = Material("#bba8ee", 0.35, 0.4, wear=0.3, plating=0.2)
BONE = Material("#ded8c6", 0.1, 0.4, wear=0.3)
ACID = light("#96ff14", 1.25)
ACID_HOT = light("#e6ff9a", 2.0)
ACID_DIM = light("#4f9c0a", 0.75)  # for round lights the size of a shot
ACID_PAINT = Material("#a4dc28")

# Things found in space
MINT = Material("#4fe8a8", 0.1, 0.3, 0.22, 0.05)
MINT_LIGHT = light("#7dffcb", 1.3)
WHITE_LIGHT = light("#ffffff", 1.4)
STONE = Material("#938779", 0, 0.9, wear=0.6, bump=0.7)

INK = "#171826"

"""The hulls' materials: darker than a fighter's, so that ships and shots show up over them."""

from ..kit.palette import ACID_DIM, Material, light


def painted(colour: str, metal: float = 0.35) -> Material:
    return Material(colour, metal, 0.42, wear=0.42)


PLUM = painted("#4d3988")
GRAPE = painted("#6446a8")
NIGHT = painted("#352a60")
FRAME = painted("#2b2d42")
GUN = painted("#4b516a", 0.55)
ZINC = painted("#7d869f", 0.6)
BLADE = Material("#9ca8c0", 0.6, 0.36, wear=0.35)
BRASS = painted("#a8823f", 0.7)
BRONZE = painted("#80613a", 0.7)
COPPER = painted("#9c603a", 0.7)
RUST = Material("#6f492f", 0.1, 0.7, wear=0.65)
OCHRE = painted("#bf9428", 0.1)
MOSS = painted("#41753f", 0.15)
JADE = painted("#45897c", 0.2)
SEA = painted("#2b6079", 0.2)
STOLEN_BLUE = painted("#39598f", 0.15)
TILE = painted("#938a78", 0.05)
RUBBER = Material("#30303c", 0, 0.65, wear=0.4)
LEATHER = Material("#84583a", 0.05, 0.5, wear=0.55, bump=0.2)
SOOT = Material("#121016", 0.1, 0.8)
ROCK = Material("#6a6670", 0, 0.9, wear=0.6, bump=0.7)

GREEN = light("#8cf514", 1.05)
FURNACE = light("#ff7410", 1.15)
WHITE_HEAT = light("#ffd470", 1.7)
STEAM = light("#8fe8cc", 1.0)
COLD = light("#3cc4ff", 1.1)

# Whatever is round and lit takes one of these: in grey, a bright disc would pass for a shot.
DIM_GREEN = ACID_DIM
DIM_FURNACE = light("#b8440a", 0.8)
DIM_STEAM = light("#2c8068", 0.75)

PURPLES = (PLUM, PLUM, PLUM, GRAPE, GRAPE, NIGHT)
METALS = (GUN, GUN, GUN, FRAME, ZINC, BRONZE, COPPER, NIGHT)

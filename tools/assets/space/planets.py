"""The thirty planets. Each recipe paints a globe, and its name is the planet's id."""

import numpy as np

from .globe import Globe, Rings
from .noise import sample
from .raster import Array, bell, blur, ramp, rgb, step, tint, unit

CROPS = "3c6c28 78983c c8b050 4c7c30 a87c40 94b048"


# The Allotment

def radish(g: Globe) -> None:
    """Red soil, a leafy north and a white tip."""
    g.turn(-0.4, -0.2)
    peaks = g.ground("7c3420 b0502c c87848 ecd0b0", 20)
    level = g.continents() + 0.2
    north = g.latitude + 0.16 * g.continents(240)
    g.coat(ramp(peaks * 1.4, "245828 4c8434 98a458"), step(0.2, 0.5, north))
    g.fields(step(0.55, 0.25, level) * step(0.34, 0.2, peaks) * step(-0.5, -0.2, north) * 0.85, CROPS)
    g.cities(g.flood(level))
    g.coat("e8f0f0", step(-0.82, -0.86, north))
    g.weather(-0.45)
    g.air = "70d0e0"


def turnip(g: Globe) -> None:
    """Heather moors above, chalk downs below."""
    peaks = g.ground("b0a478 d8cca4 ece4c8 fcf8ec", 14, 240)
    north = g.latitude + 0.13 * g.continents(260) + peaks * 0.5
    g.coat(ramp(0.15 + peaks * 1.1 + 0.08 * g.fractal(80), "40345c 685088 a08cb8 e0d8f0"), step(0.15, 0.55, north))
    level = g.continents(260) + 1.15
    g.fields(step(0.7, 0.3, level) * 0.8, CROPS)
    g.cities(g.flood(level, "58b0b0 286888 1c4068"))
    g.weather(-0.9)
    g.air = "a8a8f8"


def parsnip(g: Globe) -> None:
    """A dry, pale world, ringed with canyons and dotted with irrigated circles."""
    g.turn(0.45, 0.25)
    g.ground("98743c c8a868 e4d09c f4ecd0", 9)
    creases = np.abs(np.sin(g.latitude * 9 + 0.3 * g.fractal(420, 3, 2.05)))
    canyon = step(0.4, 0.05, creases) * step(-1.6, 0, g.fractal(400, 120))
    g.height -= canyon * 6
    g.coat("64401c", canyon * 0.75)
    centre, _, crop = g.cells(1500)
    g.coat(ramp(crop, "2c642c 689838 407830"), step(0.36, 0.32, centre) * (crop < blur(canyon, 20) * 2.6 - 0.25))
    g.cities(blur(canyon, 8) * 2)
    g.weather(-1.3, 0.6)
    g.air, g.haze = "f0d8a0", 0.8


def sprout(g: Globe) -> None:
    """Forested shelves that overlap like leaves, veined with rivers."""
    g.ground("1c4c20 3c7c2c 70a840 b8d478", 9, 110)
    rough = 0.014 * g.fractal(200, 3, 1.9)
    for u, v, size in ((0.1, -0.5, 0.9), (-0.85, -0.15, 0.85), (0.85, 0.1, 0.88), (-0.45, 0.75, 0.8), (0.5, 1, 0.7)):
        distance, bearing = g.about(u, v)
        edge = size - distance + rough
        leaf = step(0, 0.012, edge)
        midrib = (bearing - np.arctan2(-v, -u) + np.pi) % (2 * np.pi) - np.pi
        side = np.abs(midrib * distance + rough * 1.3)
        veins = np.maximum(bell(side, 0.012), bell(np.sin((distance - side * 0.9 + rough * 1.5) * 17), 0.11) * 0.7)
        g.shade(1 - 0.6 * bell(edge, 0.06) * (1 - leaf))
        forest = ramp(0.62 * bell(edge, 0.35) + 0.16 + 0.08 * g.fractal(110, 2, 1.3), "143c1c 2c6c28 60a038 a8cc60")
        g.coat(forest, leaf)
        g.coat("a8dcb0", veins * leaf * 0.65)
        g.height += leaf * (5 * bell(edge, 0.2) - veins * 1.2)
    g.weather(-0.75, 0.8)
    g.air = "98e8b8"


def beetroot(g: Globe) -> None:
    """A giant seen down its pole, so that its belts are the rings of a cut beet."""
    g.turn(-0.7, 1.05)
    g.bands("180c24 341840 54285c 8c6090 d8c0c0", 21, 1, ((0.1, 0.2, 0.07),))
    g.air = "9870d8"


def marrow(g: Globe) -> None:
    """A stout giant, striped from pole to pole."""
    g.turn(0.75, 0.42)
    g.bands("0c2c18 1c5028 3c7830 a0b458 e4e4a4", 13, 1, (), g.longitude)
    g.coat("d0d890", step(1.5, 2.4, g.fractal(12, 5)) * 0.35)
    g.coat("34441c", step(1.15, 1.45, np.abs(g.latitude)))
    g.air, g.rings = "b0e088", Rings("686038 b0a468 e0d8a0", 1.2, 1.55, 0.8, 0.3, True)


# The Kettle

def oolong(g: Globe) -> None:
    """Amber belts, and a black dragon of a storm."""
    g.bands("281810 644020 a87838 d8b878 f4ecd0", 10, 1.25, ((-0.15, 0.16, 0.15), (0.4, -0.3, 0.06)))
    g.air, g.squash = "e0d0a8", 0.95


def chamomile(g: Globe) -> None:
    """White petals of cloud round a yellow polar storm."""
    g.turn(-0.6, 1.15)
    g.bands("1c4448 38746c 68a088 a8c8b0", 12, 1)
    from_pole, bearing = np.pi / 2 - g.latitude, (g.longitude / np.pi + 1) * g.shape[0] / 2
    storm = sample(g.fractal(90, 4, 1.5, 3), bearing + from_pole * 1500, from_pole * 300)
    storm = g.shift(0.85 - from_pole * 1.2 + 0.13 * storm, *g.eddies(50, 1.5))
    g.coat(ramp(storm, "885010 d89820 f8d858 fff4c0"), step(0.5, 0.36, from_pole))
    streaks = sample(g.fractal(60, 3, 1.3, 5), from_pole * 300, bearing + from_pole * 38)
    petals = np.abs(np.cos(g.longitude * 6.5 + from_pole * 1.3))
    vapour = step(0, 0.5, 0.4 + 0.85 * np.sqrt(petals) - from_pole + 0.07 * streaks) * step(0.3, 0.46, from_pole)
    g.cloud = g.shift(unit(vapour * (0.45 + 0.45 * petals + 0.08 * streaks)), *g.eddies(110, 2.5))
    g.cloud_colour, g.air = rgb("f0f4e4"), "b8ecd8"


def bergamot(g: Globe) -> None:
    """A pitted citrus rind, in rings of earl grey."""
    g.turn(0.4, 0.36)
    g.ground("4c7020 94a82c d4c840 f0e488", 8)
    g.craters(1700, 16, 0.3)
    g.weather(-0.7, 0.6)
    g.air, g.rings = "d8e8a0", Rings("404c64 8090a8 c8d0dc", 1.2, 1.62, 0.8, 0.38)


def sencha(g: Globe) -> None:
    """A calm jade giant on a pearl saucer."""
    g.turn(-0.38, 0.36)
    g.bands("1c4c40 3c8064 74b088 b8dcb0 e8f4d8", 12, 0.45, ((-0.2, -0.2, 0.06),))
    g.air, g.rings = "a8f0d0", Rings("3c6860 90bca8 f0f0d8", 1.18, 1.85, 0.95, 0.2)


def rooibos(g: Globe) -> None:
    """Red mesas standing in a sea of steam."""
    level = g.continents(380)
    peaks = g.ground("5c2410 944018 c06c30 e0a060", 10)
    terraces = np.asarray(sum(step(edge, edge + 0.1, level) for edge in (-0.2, 0.3, 0.75, 1.2)))
    g.height += terraces * 2.6
    g.shade(0.72 + 0.11 * terraces)
    steam = g.shift(g.fractal(160, 4, 1.7), *g.eddies(200, 16))
    g.cloud = step(0.7, -1.1, level + 0.3 * steam + peaks * 0.4) * unit(0.8 + 0.1 * steam)
    g.cloud_colour, g.air = rgb("d0dcd8"), "c8d8d8"
    g.cities(step(0, 0.5, level))


def lapsang(g: Globe) -> None:
    """Smoke, over forests that never stop smouldering."""
    tone = g.bands("0c0c10 24242c 484850 7c7c84", 5, 2)
    g.lava(step(0.5, 0.2, tone) * g.ridges(90) ** 2 * 0.9)
    g.cloud = step(-0.2, 2, g.shift(g.fractal(260, 5, 1.8, 3), *g.eddies(360, 55, 16))) * 0.8
    g.cloud_colour, g.air = rgb("a8b0b8"), "8898a8"


# The Hearth

def paprika(g: Globe) -> None:
    """Red powder: dunes, craters and dust storms."""
    peaks = g.ground("4c1c10 943414 c85820 e89050", 16)
    dunes = np.abs(np.sin(g.latitude * 70 + 2.2 * g.fractal(160, 30, 2.3)))
    g.height += dunes * 1.3 * step(0.25, 0.1, peaks) * step(-0.5, 0.5, g.fractal(400, 90))
    g.craters(170, 55)
    g.weather(-0.7, 0.6)
    g.cloud_colour, g.air, g.haze = rgb("e8a868"), "f09858", 0.8


def saffron(g: Globe) -> None:
    """A golden giant, with red threads in its clouds and threads for rings."""
    g.turn(0.32, 0.3)
    tone = g.bands("784008 b87410 e4a820 f8d458 fcf0b0", 8, 0.8, ((0.1, -0.1, 0.08),))
    g.coat("a83408", bell(tone - 0.42, 0.022) * 0.8)
    g.air, g.rings = "ffd070", Rings("a83c0c e07818 f8c048", 1.2, 1.75, 0.95, 0.52)


def ginger(g: Globe) -> None:
    """A knobbly root of a world, with a tabby's stripes."""
    g.turn(0.8, 0.2)
    g.ground("906030 c08c4c dcb474 f0d8a0", 8)
    knobs = blur(g.cells(22)[0] ** 2, 7)
    stripes = step(0.45, 0.95, np.sin(g.latitude * 19 + knobs * 4 + 0.7 * g.fractal(200, 3)))
    g.coat("8c4414", stripes * 0.6)
    g.height -= knobs * 85 + stripes * 1.6
    g.shade(1.05 - 0.4 * unit(knobs))
    g.craters(140, 24)
    g.knobbles, g.squash, g.air, g.haze = 0.04, 0.86, "e8b070", 0.3


def clove(g: Globe) -> None:
    """Dark and airless, with one great bud of a basin held in four points."""
    g.ground("2c1c14 503424 785034 a87c50", 10)
    distance, bearing = g.about(-0.18, -0.14)
    distance = distance + 0.007 * g.fractal(90, 3)
    points = step(0.02, -0.1, distance - 0.3 - 0.34 * (1 - np.abs(np.sin(bearing * 2 + 0.5))) ** 1.6)
    rays = np.interp(bearing, np.linspace(-np.pi, np.pi, 150), g.random.random(150) ** 3)
    g.coat("c09868", rays * step(1.1, 0.3, distance) * 0.4)
    g.coat("7c4424", points * 0.6)
    g.coat("d0a060", step(0.2, 0.15, distance) * 0.7)
    g.height += points * 15 - step(0.27, 0.21, distance) * 22 + np.sqrt(unit(1 - (distance / 0.19) ** 2) + 0.02) * 36
    g.craters(650, 40, 0.26)
    g.cities(0.7)
    g.air, g.haze = "c08858", 0.35


def cayenne(g: Globe) -> None:
    """Scorched ranges, split by one long, curved rift."""
    peaks = g.ground("200e0a 501c10 8c3414 c06028", 26)
    rift = g.about(0.55, -0.45)[0] - 0.78 + 0.028 * g.fractal(220, 3)
    width = 0.008 + 0.055 * bell(g.about(-0.1, 0.05)[0], 0.5)
    g.height -= bell(rift, width * 1.6) * 9
    cracks = bell(g.warp(g.cells(150)[1], 90, 6, 3), 0.035) * bell(rift, 0.3)
    g.lava(np.maximum(bell(rift, width) * (0.7 + 0.13 * g.fractal(40, 3, 1.4)), cracks * 0.7) + step(0.7, 1, peaks))
    g.weather(-0.8, 0.7)
    g.cloud_colour, g.air = rgb("584840"), "e87030"


def habanero(g: Globe) -> None:
    """Rafts of crust on a molten sea."""
    g.ground("180e0c 34201a 583424", 14, 90)
    melt = 0.92 * step(-1.4, 1.4, g.fractal(520, 60))
    heat = np.zeros_like(melt)
    for count, width, strength in ((70, 0.2, 0.85), (650, 0.16, 0.6)):
        border = g.warp(g.cells(count)[1], 100, 5, 4)
        heat = np.maximum(heat, np.exp(-border / (0.012 + width * melt ** 2)) * strength * (0.45 + 0.55 * melt))
    g.height -= heat * 4
    g.lava(heat * (1 + 0.12 * g.fractal(30, 3, 1.3)))
    g.air, g.haze = "ff9030", 0.8


# The Plughole

def sprat(g: Globe) -> None:
    """Shoals of slim islands, all swimming one way, and a shoal of ice in orbit."""
    g.turn(-0.25, 0.32)
    g.ground("587c78 a0b8b0 e8f0ec", 10, 70)
    shoals = 0.62 * g.fractal(36, 5, 2, 3) + 0.5 * g.fractal(420, 90) - 0.8
    g.cities(g.flood(g.shift(shoals, *g.eddies(1100, 22)), "70e0d8 2090b0 14588c 103870", 1.5))
    g.weather(-0.8)
    g.rings = Rings("5880a8 a0c8e0 f0f8ff", 1.22, 1.55, 0.7, 0.25, True)


def kipper(g: Globe) -> None:
    """Smoked copper flats, opened down the middle by a herringbone of channels."""
    g.turn(0.55, 0.1)
    g.ground("583018 94582c c88c48 e8c080", 12, 120)
    side = np.abs(g.longitude * np.cos(g.latitude)) + 0.012 * g.fractal(150, 3)
    sweep = g.latitude + side * 0.8 - side ** 2 * 0.35
    bones = np.abs(np.sin(sweep * 15 + 0.2 * g.fractal(120, 3))) - 0.42 + side * 0.4
    level = np.minimum(np.minimum(bones * 0.7, (side - 0.04) * 8), (0.7 - side) * 3 + 0.25 * g.continents(200))
    g.cities(g.flood(level, "40a0b0 185880 102c58 0c1c40"))
    g.weather(-0.75, 0.7)
    g.cloud_colour = rgb("c0c0c8")


def mackerel(g: Globe) -> None:
    """Dark wavy bars on a blue-green back, a silver belly and a mackerel sky."""
    g.turn(-0.3, 0.1)
    north = g.latitude + 0.05 * g.fractal(200, 4)
    g.colour = ramp(0.5 + north * 0.6 + 0.03 * g.fractal(50, 3, 1.4), "d0dce4 a8c0d0 48a8b0 187c90 104878")
    bars = g.shift(np.sin(g.longitude * 20 + 1.5 * np.sin(g.latitude * 13) + g.fractal(170, 40)), *g.eddies(70, 4))
    g.coat("08142c", step(0, 0.5, bars - step(0.2, -0.25, north) * 1.3) * 0.88)
    g.gloss += 0.9
    ripples = np.sin(g.latitude * 110 + 2.5 * g.fractal(60, 14)) * 0.35 + 0.3 * g.fractal(10, 3)
    g.cloud = step(0.4, 2.4, g.fractal(240, 10, 1.8, 4) + ripples * 0.7) * 0.6
    g.air = "70d8f0"


def pilchard(g: Globe) -> None:
    """An ocean tinned in ice, cracking into silver scales."""
    g.ground("7898b8 b0cce0 e0eef8 ffffff", 6)
    thaw = step(-0.7, 1.5, g.fractal(560, 60) + 0.8 - np.abs(g.latitude) * 1.5)
    _, large, tone = g.cells(170)
    floes = np.minimum(large + 0.012 - 0.16 * thaw, g.cells(1900)[1] * 0.5 + 0.1 - 0.27 * thaw)
    g.shade(0.78 + 0.22 * tone)
    land = g.flood(g.warp(floes - 0.02, 50, 1.6, 3) * 6, "48b8d8 14508c 0c2454", 0.6)
    g.height += blur(land, 1) * 1.8
    g.air = "98d0ff"


def turbot(g: Globe) -> None:
    """Sandy shallows, spotted with atolls."""
    g.ground("38683c 88a060 e0d4a0", 8, 60)
    centre, border, size = g.cells(130)
    reefs = bell(g.warp(centre - 0.1 - 0.22 * size, 70, 4, 4), 0.075) * step(0, 0.2, border)
    level = reefs * 0.85 + 0.3 * g.continents(460) + 0.5 * bell(centre, 0.3) * step(0, 0.2, border) - 1
    g.cities(g.flood(level, "c0e8c8 48c8c0 1c88a8 144c84 102c60", 1.5))
    g.weather(-0.7)
    g.air = "78e0f0"


def halibut(g: Globe) -> None:
    """A deep, flat ocean with both eyes on the same side."""
    g.colour = ramp(0.45 + 0.17 * g.continents(), "080c30 141c58 1c3880 20609c")
    g.gloss += 1
    plankton = bell(g.shift(g.fractal(260, 20), *g.eddies(220, 30, 16)), 0.1) * step(-0.5, 1.5, g.fractal(300, 8))
    g.lamps += tint(plankton * 0.4 + blur(plankton, 6) * 0.5, "30d0e8")
    g.weather(-0.7, 0.7)
    g.hurricane(-0.36, -0.08, 0.27)
    g.hurricane(0.08, -0.36, 0.21)
    g.squash, g.air = 0.9, "6888ff"


# The Wainscot

VIOLET = "302848 484064 5c5080 3c3c50 706890"


def _hole(g: Globe, distance: Array) -> Array:
    """Sinks a shaft with a bolted collar where `distance` is negative, and returns its mask."""
    collar = step(0.045, 0.038, distance)
    g.coat("8880a0", collar)
    g.height += collar * (5 - g.height * 0.3)
    lamps = bell(distance - 0.006, 0.005)
    g.glow = tint(1 - collar, g.glow) + tint(lamps * 0.6 + bell(distance, 0.05) * 0.08, "90e030")
    return step(0.002, -0.002, distance)


def lint(g: Globe) -> None:
    """Wound in the threads of everybody's jumpers, and shedding them into a ring."""
    g.turn(0.3, 0.34)
    g.plate(VIOLET)
    g.glow *= 2.2
    felt = step(-0.75, -0.45, g.warp(g.fractal(420, 30), 60, 6))
    g.coat(ramp(0.5 + 0.2 * g.fractal(90, 2, 1.3), "485888 8898c8 d0d8f0"), felt)
    g.height += felt * (6 + g.fractal(40, 3, 1.6))
    g.gloss *= 1 - felt
    for colour in ("e8ecff", "48c0c8", "e8b848", "7890f0", "e8ecff", "48c0c8", "f0d078"):
        thread = bell(g.fractal(520, 260), 0.06) * step(-0.9, -0.5, g.fractal(400, 160))
        g.shade(1 - 0.6 * blur(thread, 6))
        g.coat(colour, unit(thread * 1.6))
        g.height += thread * 4
        felt = np.maximum(felt, thread)
    g.glow = tint(1 - felt, g.glow)
    g.cloud = step(0.4, 1.8, g.fractal(200, 4, 1.6)) * 0.6
    g.cloud_colour, g.air, g.haze = rgb("e0e4f8"), "a8b0f0", 1.4
    g.rings = Rings("6068a8 78c8d0 e8e0c0", 1.15, 1.55, 0.9, 0.25, True)


def mothball(g: Globe) -> None:
    """A ball of cracked camphor, patched and badly moth-eaten."""
    g.ground("8c9c94 c0ccb8 ecf0dc", 6)
    _, border, facet = g.cells(240)
    g.shade((0.82 + 0.18 * facet) * (1 - 0.3 * bell(border, 0.03)))
    g.height += np.minimum(border, 0.3) * 12
    centre, _, size = g.cells(60)
    bites = g.warp(centre / (0.02 + 0.4 * step(0.1, 0.9, size)), 70, 4) + 0.03 * g.fractal(30)
    g.plate(VIOLET, step(0.5, 1.1, g.fractal(420, 140)), 8)
    g.shade(1 - 0.5 * step(1.3, 1, bites))
    g.glow += tint(bell(bites - 1, 0.06) * 0.3, "90e030")
    g.strip(step(1, 0.98, bites), 12)
    g.weather(-0.7, 0.55)
    g.cloud_colour, g.air, g.core = rgb("c0d8a0"), "b0d890", 0.72


def thimble(g: Globe) -> None:
    """A dimpled brass cap, with nothing left under its rim."""
    g.turn(-0.35, 0.22)
    g.plate("686048 787058 847c68 605868", 1, 4)
    row = g.latitude * 8.5
    count = np.rint(np.cos((np.floor(row) + 0.5) / 8.5) * 53)
    dimples = step(0.4, 0.05, np.hypot(row % 1 - 0.5, (g.longitude / np.pi / 2 * count + np.floor(row) / 2) % 1 - 0.5))
    cap = step(0, 0.01, g.latitude)
    g.coat(ramp(0.55 + 0.12 * g.fractal(200, 2, 1.5) - dimples * 0.3, "383430 8c8468 d0c8a0"), cap * 0.8)
    g.glow = tint(1 - cap * 0.8, g.glow) + tint(bell(g.latitude + 0.13, 0.008) * 0.6, "90e030")
    g.height += cap * (-dimples * 8 - g.height * 0.8)
    g.height += 7 * (bell(g.latitude + 0.02, 0.03) + bell(g.latitude + 0.24, 0.04))
    g.gloss += 0.5
    g.strip(np.maximum(step(-0.28, -0.42, g.latitude), step(0.36, 0.16, g.about(0.42, -0.5)[0])))
    g.air, g.haze, g.core = "b0c878", 0.6, 0.66


def cobweb(g: Globe) -> None:
    """Stripped to a web of girders round its core."""
    g.turn(-0.6, 1.2)
    g.plate(VIOLET)
    g.strip(step(-1.1, -0.5, g.fractal(420, 120) * 0.6 + (g.latitude - 0.62) * 1.8))
    spoke = (g.longitude * 7 / np.pi) % 1 - 0.5
    from_hub = np.pi / 2 - g.latitude
    threads = np.abs((from_hub * (1 + 0.3 * (0.25 - spoke ** 2)) * 6.5) % 1 - 0.5)
    g.frame = np.maximum(step(0.016, 0.011, (0.5 - np.abs(spoke)) * np.sin(from_hub) * np.pi / 7),
                         step(0.055, 0.03, threads))
    g.air, g.haze, g.core = "9080d8", 0.6, 0.42
    g.blaze = 0.3


def button(g: Globe) -> None:
    """A raised rim, a dished face, and four holes laced with cable."""
    g.turn(-0.5, 1.42)
    g.plate("284c50 386468 487878 304058 588480")
    face = np.pi / 2 - g.latitude
    g.height += 24 * bell(face - 0.92, 0.11) - 5 * bell(face - 0.74, 0.025) + 90 * np.minimum(face, 0.8) ** 2
    g.shade(1 + 0.35 * bell(face - 0.92, 0.1) - 0.5 * bell(face - 0.74, 0.03))
    x, y = np.abs([np.cos(g.longitude), np.sin(g.longitude)]) * face * 2 / np.pi
    holes = _hole(g, np.hypot(x - 0.16, y - 0.16) - 0.085)
    across = np.abs(x - y)
    cable = step(0.036, 0.03, across) * step(0.34, 0.32, x + y)
    g.coat(ramp(np.abs(np.sin(across * 130 + (x + y) * 40)), "485028 a8b060"), cable)
    g.height += cable * 5 * np.cos(across * 36)
    g.glow = tint(1 - cable, g.glow)
    g.gap, g.air, g.haze, g.core = holes * (1 - cable), "78c0a8", 0.7, 0.75


def keyhole(g: Globe) -> None:
    """Sealed from pole to pole but for one way in, with a light on behind it."""
    g.turn(-0.15, 0.25)
    g.plate("201a34 342a50 483c6c 282838 544880", 1, 6)
    u, v = g.u + 0.06 + 0.12 * g.v, g.v + 0.03
    slot = np.maximum(np.abs(u) - 0.055 - 0.2 * (v + 0.05), np.abs(v - 0.14) - 0.24)
    shape = np.minimum(np.hypot(u, v + 0.17) - 0.17, slot)
    shield = np.hypot(u * 1.35, v - 0.02) - 0.56
    g.coat("686078", step(0.005, 0, shield) * 0.55)
    g.height += 6 * step(0.012, 0, shield) + 3 * bell(shield + 0.04, 0.008)
    g.glow += tint(np.exp(-np.abs(shape) / 0.1) * 0.13, "90e030")
    g.gap, g.air, g.core = _hole(g, shape), "8868e0", 0.8
    g.blaze = 0.55


PLANETS = [
    radish, turnip, parsnip, sprout, beetroot, marrow,
    oolong, chamomile, bergamot, sencha, rooibos, lapsang,
    paprika, saffron, ginger, clove, cayenne, habanero,
    sprat, kipper, mackerel, pilchard, turbot, halibut,
    lint, mothball, thimble, cobweb, button, keyhole,
]

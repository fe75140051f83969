"""The modules of fire, ice and lightning."""

from .catalogue import effect
from .layers import bell, click, explosion, glitter, metal, modes, puff, scatter, sparks, sub, thump, whoosh
from .meter import Wave
from .synth import at, between, decay, drive, flutter, fm, mix, noise, room, saw, shape, vibrato


@effect(-27, frequent=True)
def ignite() -> Wave:
    """A soft whoomph."""
    return mix(whoosh(0.26, (160, 620, 420, 260), 1.6), at(0.02, sub(0.18, 78)) * 0.4, at(0.08, sparks(0.12, 3)) * 0.15)


@effect(-34, frequent=True)
def sizzle() -> Wave:
    """Fat in a pan."""
    return mix(whoosh(0.2, (5600, 4600), 0.8) * 0.35, sparks(0.17, 16), whoosh(0.15, 900) * 0.1)


@effect(-18, frequent=True)
def eruption() -> Wave:
    """A blast that goes on gushing, and spits."""
    gush = flutter(whoosh(0.95, (200, 1100, 750, 350), 1.9), (31, 14), 0.45)
    spatter = scatter(0.6, 9, lambda: puff(0.05, between(500, 1400), 0.7))
    return room(mix(explosion(0.55, 55) * 0.7, gush * 1.2, at(0.25, spatter) * 0.45, at(0.2, sparks(0.7, 20)) * 0.25),
                0.4, 0.2, 900)


@effect(-15, frequent=True)
def phoenix() -> Wave:
    """A blaze climbs, and a bird cries at the top of it."""
    blaze = shape(flutter(noise(1.6, (150, 400, 1100, 1500, 900), 2), (14, 36), 0.35), 0.3, 0.7, 1, 0.5, 0.2, 0)
    cry = fm(0.85, vibrato(0.85, (880, 1480, 1570, 1480, 1320, 1100), 27, 0.025), 1, (0.4, 1, 0.6, 0.2))
    return room(mix(thump(0.5, 150, 49) * 0.6, blaze, at(0.42, shape(cry, 0, 1, 0.9, 0.6, 0.3, 0)) * 0.75,
                    at(0.6, glitter(0.8, 10)) * 0.07, at(0.2, sparks(1.2, 30)) * 0.25), 0.8, 0.3)


@effect(-32, frequent=True)
def chill() -> Wave:
    """A frosty tinkle."""
    crystals = [at(0.035 * i, bell(0.13, pitch)) * 0.8 ** i for i, pitch in enumerate((4699, 3520, 3951, 1480))]
    return mix(*crystals, whoosh(0.2, (7000, 5000), 0.7) * 0.2)


@effect(-23, frequent=True)
def ice_break() -> Wave:
    """A crack, the chirp that runs through a frozen pond, and splinters."""
    chirp = decay(fm(0.13, (4200, 1100, 520, 380), 1.41, 0.6))
    splinters = scatter(0.34, 22, lambda: modes(between(0.04, 0.13), between(3300, 6200), {1: 1, 1.37: 0.5}))
    return room(mix(click(3800, 0.03), at(0.022, click(1300, 0.03)), chirp * 0.5, thump(0.08, 320, 150) * 0.45,
                    at(0.04, splinters) * 0.3), 0.25, 0.2, 5000)


@effect(-22)
def snowball() -> Wave:
    """Snow is packed, and rolls off."""
    crunch = scatter(0.2, 36, lambda: puff(0.018, between(600, 1900), 0.8))
    roll = flutter(whoosh(0.7, (190, 120), 1.6) + whoosh(0.7, (900, 600)) * 0.22, (7, 12), 0.75)
    return mix(crunch * 2, thump(0.1, 170, 85) * 0.4, at(0.12, roll))


@effect(-31, frequent=True)
def zap() -> Wave:
    """The snap of a bug zapper."""
    buzz = flutter(noise(0.07, 5000, 1.2), 240) + drive(saw(0.07, 240, 5000), 3) * 0.4
    return mix(click(6000, 0.006), decay(buzz) * 0.8, at(0.03, click(4500, 0.005)) * 0.5)


@effect(-17)
def thunder() -> Wave:
    """The air tears, and the rumble comes back in several rolls."""
    tear = scatter(0.16, 22, lambda: puff(0.03, between(900, 5500), 1.6))
    rolls = [at(time, decay(noise(1.1, (centre, centre / 2.5), 1.8), 0.04)) * level
             for time, centre, level in ((0.03, 380, 1.3), (0.3, 220, 0.8), (0.56, 160, 0.65), (0.85, 120, 0.4))]
    return room(drive(mix(tear * 2, thump(0.4, 170, 46) * 0.5, *rolls) * 0.8, 1.5), 0.7, 0.3, 600)


@effect(-24)
def steam() -> Wave:
    """A valve lifts, and hisses."""
    return mix(metal(0.05, 700) * 0.4, puff(0.12, (600, 1400)) * 0.5,
               shape(noise(0.65, (4200, 6200, 5400, 4600), 1), 0.7, 1, 0.7, 0.35, 0.12, 0))

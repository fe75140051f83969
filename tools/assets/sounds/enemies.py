"""Greeble weapons and tricks, which are wet and out of tune, and the allies' cleaner gun."""

from .catalogue import effect
from .layers import click, metal, pluck, puff, sparks, thump, tune
from .meter import Wave
from .synth import at, decay, drive, drop, echo, flutter, fm, mix, noise, room, saw, shape, sine, vibrato


@effect(-30, frequent=True)
def enemy_shot() -> Wave:
    """A rubbery blip."""
    return mix(click(1200) * 0.2, decay(fm(0.11, (880, 480, 340), 0.51, (2, 0.6, 0)), 0.003), puff(0.08, 600) * 0.1)


@effect(-25, frequent=True)
def enemy_heavy() -> Wave:
    """The same throat, two octaves down."""
    return mix(click(900, 0.02) * 0.6, decay(fm(0.3, (340, 150, 100), 0.51, (5, 2, 0.5)), 0.004),
               thump(0.2, 160, 60) * 0.5, puff(0.28, (800, 250)) * 0.35)


@effect(-31, frequent=True)
def enemy_bloom() -> Wave:
    """A flower of shots opens: breath across two bottles that are not quite in tune, with no attack to tire of."""
    bottles = sine(0.3, (415, 440, 436)) + 0.6 * sine(0.3, (630, 668, 662))
    breath = noise(0.3, (600, 1100, 800), 0.9) * 0.9 + noise(0.3, (4500, 6000), 0.7) * 0.1
    return room(shape(bottles * 0.45 + breath, 0, 1, 0.75, 0.4, 0.18, 0.06, 0), 0.22, 0.3, 1200)


@effect(-22)
def enemy_snipe() -> Wave:
    """A whip crack."""
    whip = decay(fm(0.18, (4200, 1100, 500, 300), 1.41, (2, 0.5)))
    return echo(mix(click(4000, 0.03) * 1.2, whip * 0.8, thump(0.09, 300, 110) * 0.5), 0.085, 0.25, 2)


@effect(-28, frequent=True)
def enemy_flame() -> Wave:
    """A gust of burning gas, soft at both ends so that gusts join up."""
    roar = flutter(noise(0.42, (300, 750, 500, 350), 2), (29, 17), 0.45)
    return mix(shape(roar, 0.2, 1, 0.8, 0.5, 0.2, 0), sparks(0.35, 9) * 0.3)


@effect(-22)
def enemy_beam() -> Wave:
    """A sour, beating drone."""
    drone = saw(0.9, (98, 92), (900, 2200, 700)) + saw(0.9, (139, 131), 1400) + 0.3 * fm(0.9, 740, 1.01, 2)
    return mix(decay(sine(0.1, (400, 1600))) * 0.6, shape(flutter(drive(drone, 2), 17, 0.4), 0.7, 1, 0.9, 0.8, 0.5, 0),
               shape(noise(0.9, 5000), 0.1, 0.08, 0))


@effect(-25)
def enemy_missile() -> Wave:
    """A clank and a sputtering motor."""
    motor = flutter(noise(0.5, (400, 1100, 1400), 1.2) + 0.4 * saw(0.5, (110, 260), 1200), (18, 40), 0.8)
    return mix(metal(0.1, 270), thump(0.1, 190, 80) * 0.6, shape(motor, 0.2, 0.8, 0.5, 0.2, 0))


@effect(-24)
def enemy_mortar() -> Wave:
    """A cork leaves a pipe."""
    return mix(click(700, 0.02), decay(sine(0.2, (110, 230, 270)), 0.004), puff(0.2, 420, 0.4) * 0.6,
               at(0.08, shape(sine(0.4, (800, 1250, 1400)), 0, 0.08, 0.04, 0)))


@effect(-33, frequent=True)
def ally_shot() -> Wave:
    """A thin, clean pew."""
    return mix(click(6000) * 0.2, decay(fm(0.09, drop(0.09, 1700, 700, 0.02), 1, (0.8, 0))), puff(0.07, 1000) * 0.08)


@effect(-22)
def telegraph() -> Wave:
    """Something is about to fire: a quickening rise through the warnings' band."""
    rise = flutter(fm(0.42, (1850, 2200, 2900), 0.5, 0.35), (14, 42), 0.85)
    return room(mix(click(2500) * 0.4, shape(rise, 0.45, 0.55, 0.8, 1)), 0.12, 0.15, 3000)


@effect(-22)
def ram() -> Wave:
    """An engine guns itself."""
    engine = drive(saw(0.55, (65, 150, 230, 200), (500, 2600, 900)) + noise(0.55, (300, 1400, 700)) * 0.6, 2.5)
    return mix(thump(0.12, 170, 70) * 0.6, shape(flutter(engine, (25, 55), 0.4), 0.4, 0.9, 1, 0.4, 0))


@effect(-27)
def cloak() -> Wave:
    """A shimmer sinks out of hearing."""
    shimmer = mix(*(sine(0.6, (pitch, pitch * 0.8, pitch * 0.4)) for pitch in (1040, 1075, 1490))) / 3
    return room(shape(flutter(shimmer + noise(0.6, (6000, 900), 0.6) * 0.5, (26, 8), 0.6), 0.2, 1, 0.5, 0.2, 0),
                0.3, 0.4)


@effect(-26)
def blink() -> Wave:
    """A spring lets go."""
    boing = decay(fm(0.2, vibrato(0.2, (300, 1100, 1700), 45, 0.18), 2, (1.5, 0)), 0.004)
    return echo(mix(click(3500) * 0.4, boing), 0.06, 0.3, 2)


@effect(-28)
def heal() -> Wave:
    """A ratchet, and bubbles rising by whole tones."""
    ratchet = mix(*(at(0.03 * n, click(1500)) for n in range(4)))
    return room(mix(ratchet * 0.5, at(0.05, tune(pluck, "C5 D5 E5 F#5 G#5", 0.055, 0.16)) * 0.6), 0.25, 0.3)


@effect(-22)
def warp() -> Wave:
    """Space stretches and snaps shut behind a ship."""
    stretch = shape(fm(0.32, (90, 260, 1300), 1.5, 2) * 0.5 + noise(0.32, (400, 4500)), 0.08, 0.2, 0.5, 1)
    return room(mix(stretch, at(0.31, mix(thump(0.3, 320, 60), puff(0.35, (3500, 400)) * 0.6))), 0.45, 0.3)

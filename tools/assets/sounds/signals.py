"""Pickups and mission signals. The pleasant ones are in D major, like the main theme."""

from .catalogue import effect
from .layers import bell, brass, click, glitter, metal, modes, pluck, puff, sparks, thump, tune, wood
from .meter import Wave
from .synth import at, decay, drive, flutter, fm, hertz, mix, noise, room, saw, shape, sine, vibrato


@effect(-29)
def catnip() -> Wave:
    """A leaf: a tiny sweet pluck."""
    return mix(puff(0.03, 6000) * 0.1, pluck(0.06, hertz("A5")) * 0.6, at(0.03, bell(0.16, hertz("D6"))))


@effect(-21)
def pickup_hull() -> Wave:
    """A patch goes on, with a warm chord and a purr."""
    purr = shape(flutter(saw(0.45, hertz("D3"), 600), 26), 0.2, 0.5, 0.3, 0)
    return room(mix(click(1200) * 0.5, tune(wood, "D5 F#5 A5", 0.065, 0.35), purr), 0.35, 0.25)


@effect(-22)
def pickup_ammo() -> Wave:
    """A magazine slides home."""
    home = mix(click(3500, 0.02), metal(0.12, 740), thump(0.08, 260, 130) * 0.7, pluck(0.2, hertz("A5")) * 0.4)
    return room(mix(metal(0.06, 480) * 0.7, shape(noise(0.08, (900, 2000)), 0.3, 0.15), at(0.09, home)), 0.15, 0.15)


@effect(-20)
def pickup_cargo() -> Wave:
    """A clamp closes on something valuable."""
    return room(mix(thump(0.12, 220, 100) * 0.7, metal(0.1, 390) * 0.5,
                    at(0.05, tune(bell, "A5 E6 A6", 0.07, 0.45)) * 0.7),
                0.4, 0.25)


@effect(-17)
def powerup() -> Wave:
    """A run up two octaves into glitter."""
    lift = shape(saw(0.5, (147, 587), (600, 5000)), 0.3, 0.4, 0)
    return room(mix(thump(0.15, 200, 80) * 0.5, tune(pluck, "D4 A4 D5 F#5 A5 D6", 0.05, 0.3), lift,
                    at(0.3, mix(bell(0.6, hertz("F#6")) * 0.6, glitter(0.4, 9) * 0.2))), 0.5, 0.3)


@effect(-23)
def powerdown() -> Wave:
    """The run comes back down and sags."""
    return room(mix(tune(pluck, "A5 F5 D5 A4", 0.075, 0.2),
                    shape(saw(0.55, (440, 330, 110), (2500, 300)), 0.2, 0.4, 0)),
                0.3, 0.2)


@effect(-22)
def chain_up() -> Wave:
    """The multiplier rises: a step up a fourth onto D, plain enough to be pitched up an octave."""
    landing = mix(pluck(0.3, hertz("D5")), bell(0.36, hertz("D6")) * 0.45, wood(0.12, hertz("D4")) * 0.5)
    return room(mix(pluck(0.1, hertz("A4")) * 0.7, at(0.055, landing)), 0.3, 0.22)


@effect(-27)
def chain_lost() -> Wave:
    """Three soft notes down, the last of them sagging."""
    sag = decay(fm(0.3, (hertz("D4"), hertz("D4"), hertz("C4")), 1, (0.8, 0)), 0.01)
    return room(mix(tune(wood, "D5 A4", 0.08, 0.18) * 0.7, at(0.16, sag)), 0.25, 0.2, 1000)


@effect(-14)
def boss_arrival() -> Wave:
    """A gong and two drums; low brass swells on D and is shouldered by the semitone and the tritone above it."""
    def horn(seconds: float, name: str) -> Wave:
        pitch, cutoff = hertz(name), (200, 700, 1300, 800, 250)
        return shape(saw(seconds, pitch * 0.995, cutoff) + saw(seconds, pitch * 1.005, cutoff), 0.4, 0.9, 1, 0.6, 0)

    drum = mix(click(700, 0.03) * 0.6, thump(0.7, 130, 46), puff(0.4, (500, 120)) * 0.6)
    brass_choir = mix(horn(1.9, "D2"), horn(1.9, "D3") * 0.6, at(0.7, horn(1.2, "Eb3") + horn(1.2, "Ab3") * 0.7) * 0.7)
    strings = shape(flutter(saw(1.7, (587, 622), 1500) + saw(1.7, (831, 880), 1500), 11, 0.6), 0, 0.3, 0.7, 1, 0)
    return room(mix(drum, metal(1.8, 98) * 0.7, at(0.7, drum) * 0.9, drive(brass_choir * 0.5, 1.6) * 0.6,
                    strings * 0.09), 0.7, 0.3, 800)


@effect(-17)
def objective() -> Wave:
    """The first notes of the main theme."""
    return room(mix(tune(bell, "D6 E6 D6 B6 . A6", 0.07, 0.55) * 0.6,
                    *(at(0.35, brass(0.5, hertz(name))) * 0.3 for name in ("D4", "A4", "F#5"))), 0.6, 0.3)


@effect(-17)
def objective_failed() -> Wave:
    """Two brass chords slump."""
    return room(mix(tune(brass, "F4 E4", 0.24, 0.34), tune(brass, "B3 Bb3", 0.24, 0.34),
                    at(0.48, mix(brass(0.7, hertz("D4")), brass(0.7, hertz("G#3")), thump(0.5, 130, 55)))), 0.6, 0.25)


@effect(-20)
def checkpoint() -> Wave:
    """Two calm chimes over an open fifth."""
    pad = shape(sine(0.7, hertz("D4")) + sine(0.7, hertz("A4")), 0, 0.18, 0.08, 0)
    return room(mix(tune(bell, "A5 D6", 0.13, 0.7), pad), 0.5, 0.3)


@effect(-21)
def gate() -> Wave:
    """A post goes by and rings."""
    return room(mix(puff(0.25, (3500, 700)) * 0.6, tune(pluck, "E6 A6", 0.045, 0.3), bell(0.35, hertz("A5")) * 0.5),
                0.3, 0.25)


@effect(-16)
def alarm() -> Wave:
    """Two tones, three times, squarely in the warnings' band."""
    pair = mix(*(at(0.13 * n, shape(fm(0.115, pitch, 0.25, 0.55), 1, 0.9, 0.7))
                 for n, pitch in enumerate((2637, 2093))))
    return room(mix(*(at(0.31 * n, pair) for n in range(3))), 0.2, 0.18, 3000)


@effect(-16)
def flare() -> Wave:
    """Three rising whoops over the sun drawing breath."""
    whoop = shape(fm(0.24, (1800, 2500, 2900), 0.5, 0.3), 0.4, 1, 0.8, 0.2)
    roar = shape(flutter(noise(2.0, (110, 300, 900, 350), 2.2), 13, 0.3), 0.1, 0.5, 1, 1.2, 0.5, 0)
    return room(mix(*(at(0.32 * n, whoop) * 0.55 for n in range(3)), roar, at(0.8, sparks(1.0, 30)) * 0.25), 0.5, 0.2)


@effect(-21)
def tow() -> Wave:
    """A clamp bites and the cable twangs taut."""
    cable = decay(saw(0.5, vibrato(0.5, (82, 110, 110, 110), 14, 0.03), (2200, 400)), 0.01)
    return room(mix(click(2000, 0.02), metal(0.25, 290), thump(0.14, 200, 80) * 0.8, at(0.09, cable)), 0.25, 0.2)


@effect(-27)
def radio() -> Wave:
    """Squelch and a call tone."""
    squelch = shape(flutter(noise(0.08, 1600, 1.4), 90, 0.6), 0.7, 0.4, 0.2)
    return mix(click(1500), squelch, at(0.07, tune(pluck, "B5 E6", 0.05, 0.09)) * 0.7)


@effect(-21)
def tick() -> Wave:
    """A countdown second, in the warnings' band."""
    return room(mix(click(2500, 0.006) * 0.6, modes(0.11, hertz("D7"), {1: 1, 1.19: 0.2}), wood(0.04, 780) * 0.4),
                0.1, 0.12, 3000)

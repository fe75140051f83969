"""Eating shots, the belly that they fill, and the Hairball that comes of it. All that is pitched is in D major."""

import numpy as np

from .catalogue import effect
from .layers import bell, bubble, cat, click, cough, glitter, pluck, puff, purring, scatter, sub, thump, tune
from .meter import Wave
from .synth import (at, between, clock, decay, drive, drop, echo, flutter, fm, hertz, lowpass, mix, noise, room, saw,
                    shape, sine)


@effect(-23.5)
def gulp() -> Wave:
    """A smack of the lips, a dip in the throat and a round drop on D, low enough to be pitched up an octave."""
    throat = shape(fm(0.035, (400, 190), 1, 0.9), 0.8, 1, 0.3)
    swallow = mix(bubble(0.17, hertz("D5")), bubble(0.12, hertz("D4")) * 0.5)
    return mix(click(1300, 0.006) * 0.25, throat * 0.45, at(0.018, swallow), at(0.06, bubble(0.07, hertz("A5"))) * 0.12)


@effect(-16)
def gulp_big() -> Wave:
    """The jaws shut as the picture freezes; 50 ms later, as it moves again, the mouthful goes down."""
    jaws = mix(click(1400, 0.012) * 0.7, thump(0.06, 320, 120), shape(fm(0.04, (520, 170), 1, 1.4), 0.6, 0.5, 0))
    swallow = mix(bubble(0.36, hertz("D4")), bubble(0.3, hertz("D3")) * 0.7, sub(0.42, hertz("D2")) * 0.9,
                  puff(0.12, (350, 1000), 0.8) * 0.3)
    gurgle = tune(bubble, "A4 D5 A5", 0.055, 0.15)
    return room(mix(jaws * 0.8, at(0.05, drive(swallow * 0.6, 1.5)), at(0.16, gurgle) * 0.3), 0.3, 0.18, 1000)


@effect(-20)
def pounce_chain() -> Wave:
    """A flick up the chord to the bell on the collar."""
    lift = shape(noise(0.16, (1500, 7000), 0.8), 0.1, 0.25, 0.3, 0)
    collar = mix(bell(0.4, hertz("A6")) * 0.6, bell(0.3, hertz("D6")) * 0.5, glitter(0.15, 4) * 0.12)
    return room(mix(tune(pluck, "D5 A5 D6 F#6", 0.03, 0.13) * 0.7, lift, at(0.12, collar)), 0.3, 0.22, 3500)


@effect(-18)
def belly_full() -> Wave:
    """A purr, out and in, under a chime."""
    chime = room(tune(bell, "A5 D6 F#6", 0.09, 0.8), 0.6, 0.3, 3000)
    return mix(purring(0.68, 24.5) * 1.5, at(0.66, purring(0.45, 28)), at(0.03, chime) * 0.36)


@effect(-26)
def belly_empty() -> Wave:
    """Two small dry coughs, and nothing comes."""
    return mix(cough(0.11, 240), at(0.12, cough(0.13, 200)) * 0.6)


@effect(-13)
def hairball_launch() -> Wave:
    """Hack, hack, heave for 0.25 s; then a cork is drawn and a great soft mass goes by."""
    heave = shape(flutter(cat(0.11, (230, 300, 520), (550, 1300)) + noise(0.11, (600, 1500)) * 0.5, 58, 0.6),
                  0.3, 0.8, 1, 0.3)
    retch = mix(cough(0.09, 210) * 1.1, at(0.07, cough(0.09, 250)) * 1.3, at(0.135, heave) * 0.75)
    air = decay(noise(1.1, (350, 1100, 500, 260, 160), 2), 0.035)
    whoomph = drive(mix(bubble(0.12, hertz("D4")) * 0.5, thump(0.7, 190, 44), sub(1.0, 49) * 0.6, air * 1.3) * 0.7, 1.6)
    chord = mix(*(decay(saw(0.9, hertz(name), (1800, 500, 200)), 0.04) for name in ("D3", "A3", "D4")))
    return mix(retch * 1.25, at(0.25, room(mix(whoomph, chord * 0.2), 0.6, 0.28, 800)))


@effect(-23, frequent=True)
def hairball_roll() -> Wave:
    """Fur tumbling, and static. It turns four times in 0.4 s, and its first and last 0.1 s cross at equal power."""
    fur = noise(0.5, 95, 1.2) * 0.8 + noise(0.5, 330, 1.6) * 0.7 + noise(0.5, 1100, 1.5) * 0.22
    static = mix(*(at((n + between(0, 1)) * 0.016, click(between(3500, 7000), 0.006)) * between(0.15, 0.7)
                   for n in range(30)))
    time = clock(0.5)
    ends = np.sin(np.pi / 2 * np.minimum(1, np.minimum(time, 0.5 - time) / 0.1))
    return np.asarray(mix(flutter(drive(fur, 1.5), 10, 0.5), static) * ends)


@effect(-11)
def hairball_burst() -> Wave:
    """A soft, enormous boom opens into a chord, and sparkles run up the scale and rain down for two seconds."""
    def sparkle() -> Wave:
        notes = "D6 F#6 A6 A7 B7 D8 E8 F#8".split()  # skips the warnings' band
        return bell(between(0.2, 0.45), hertz(notes[int(between(0, len(notes)))]))

    fur = decay(noise(2.0, (900, 330, 170, 110), 2.2), 0.015)
    depth = decay(sine(2.4, drop(2.4, 110, hertz("D1"), 0.2)), 0.01)
    boom = lowpass(drive(mix(thump(1.1, 170, 49), depth * 0.9, fur * 1.3) * 0.7, 1.8), 1800)
    chord = mix(*(shape(saw(2.4, hertz(name) * detune, (500, 2200, 1100, 500, 300)), 0.3, 1, 0.55, 0.28, 0.12, 0.04, 0)
                  for name in ("D3", "A3", "F#4", "A4", "E5") for detune in (0.997, 1.003)))
    run = echo(tune(bell, "D5 F#5 A5 B5 D6 E6 F#6 A6", 0.045, 0.5), 0.27, 0.4)
    shower = mix(run * 0.36, at(0.2, scatter(2.2, 80, sparkle)) * 0.22,
                 shape(noise(2.2, (5000, 9000), 0.8), 0, 0.05, 0.025, 0.01, 0))
    return mix(room(boom, 1.3, 0.35, 600), room(mix(chord * 0.14, at(0.18, shower)), 1.1, 0.4, 4000))

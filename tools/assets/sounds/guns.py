"""The player's guns, each at three weights.

A heavier gun keeps its attack and grows downward, into the bass and the tail: it is the treble that tires the ear.
"""

from .catalogue import effect
from .layers import click, metal, puff, sub, thump
from .meter import Wave
from .synth import at, decay, drive, drop, fm, mix, noise, room, saw, square, vibrato


@effect(-28, frequent=True)
def gun_claw() -> Wave:
    """Twin cannon: two dry taps, close together."""
    tap = mix(click(5000) * 0.35, decay(square(0.07, drop(0.07, 1300, 330, 0.012), (3000, 700))),
              thump(0.07, 260, 130) * 0.5)
    return mix(tap, at(0.022, tap) * 0.5, puff(0.1, (1200, 500)) * 0.15)


@effect(-26.5, frequent=True)
def gun_claw_2() -> Wave:
    """The two taps, from a wider bore."""
    tap = mix(click(4800) * 0.45, decay(square(0.085, drop(0.085, 1300, 294, 0.012), (3000, 700))) * 1.2,
              thump(0.1, 240, 110) * 0.7)
    return room(mix(tap, at(0.024, tap) * 0.5, sub(0.14, 73) * 0.55, puff(0.15, (1000, 350)) * 0.22), 0.16, 0.16, 700)


@effect(-25, frequent=True)
def gun_claw_3() -> Wave:
    """The two taps as cannon, with the breech ringing after them."""
    tap = mix(click(4600) * 0.7, decay(square(0.1, drop(0.1, 1300, 262, 0.013), (3000, 600))) * 1.6,
              thump(0.13, 220, 82) * 0.9)
    report = drive(mix(tap, at(0.026, tap) * 0.5, sub(0.2, 55) * 0.9, puff(0.2, (900, 240)) * 0.35) * 0.6, 1.4)
    return room(mix(report, at(0.045, metal(0.16, 294)) * 0.12), 0.24, 0.24, 600)


@effect(-26, frequent=True)
def gun_hiss() -> Wave:
    """Scatter gun: a cat's spit."""
    return mix(click(1200, 0.02), thump(0.11, 240, 85) * 0.9, puff(0.09, (1300, 600)) * 0.9,
               decay(noise(0.2, (6500, 4200), 0.8), 0.008) * 0.5)


@effect(-24.5, frequent=True)
def gun_hiss_2() -> Wave:
    """The spit, with a chest behind it."""
    return room(mix(click(1100, 0.02), thump(0.15, 220, 73), sub(0.17, 62) * 0.5, puff(0.14, (1200, 400)),
                    decay(noise(0.22, (6200, 3900), 0.8), 0.008) * 0.45), 0.18, 0.18, 700)


@effect(-23, frequent=True)
def gun_hiss_3() -> Wave:
    """The spit of a much larger cat, which growls after it."""
    growl = decay(saw(0.24, vibrato(0.24, (110, 73), 34, 0.08), (900, 300)), 0.015)
    blast = mix(click(1000, 0.025), thump(0.19, 200, 62), sub(0.24, 49) * 0.8, puff(0.2, (1100, 260), 1.8), growl * 0.7)
    return room(mix(drive(blast * 0.6, 1.4), decay(noise(0.25, (6000, 3700), 0.8), 0.008) * 0.36), 0.26, 0.25, 600)


@effect(-23, frequent=True)
def gun_stare() -> Wave:
    """Rail gun: a crack and a ringing wire."""
    wire = decay(fm(0.34, drop(0.34, 3600, 587, 0.022), 1.5, (2.5, 0.8, 0.3, 0)))
    return room(mix(click(6000, 0.02), wire * 0.7, thump(0.2, 220, 62) * 0.8, puff(0.25, (7000, 4500), 0.5) * 0.15),
                0.25, 0.2)


@effect(-21.5, frequent=True)
def gun_stare_2() -> Wave:
    """The wire, doubled an octave down."""
    wire = decay(fm(0.34, drop(0.34, 3600, 587, 0.022), 1.5, (2.5, 0.8, 0.3, 0)))
    cable = decay(fm(0.42, drop(0.42, 1500, 294, 0.022), 1.5, (1.6, 0.6, 0.2, 0)))
    return room(mix(click(6000, 0.02), wire * 0.6, cable * 0.45, thump(0.26, 210, 58), sub(0.32, 73) * 0.4,
                    puff(0.25, (7000, 4500), 0.5) * 0.13), 0.36, 0.25, 1300)


@effect(-20, frequent=True)
def gun_stare_3() -> Wave:
    """The wire in three octaves, and thunder along its path."""
    wire = decay(fm(0.34, drop(0.34, 3600, 587, 0.022), 1.5, (2.5, 0.8, 0.3, 0)))
    cable = decay(fm(0.45, drop(0.45, 1500, 294, 0.024), 1.5, (1.6, 0.6, 0.2, 0)))
    girder = decay(saw(0.55, drop(0.55, 600, 147, 0.026), (1400, 400, 200)))
    return room(mix(click(6000, 0.02), wire * 0.55, cable * 0.45, girder * 0.7, thump(0.32, 200, 49) * 1.1,
                    sub(0.45, 73) * 0.6, puff(0.5, (700, 130), 1.8) * 0.4, puff(0.25, (7000, 4500), 0.5) * 0.12),
                0.5, 0.3, 900)


@effect(-28, frequent=True)
def gun_yarn() -> Wave:
    """Spools: a soft elastic twang."""
    twang = decay(saw(0.16, vibrato(0.16, (250, 440, 392, 370), 38, 0.07), (2200, 900, 400)), 0.003)
    return mix(click(900) * 0.3, twang, puff(0.1, (700, 1400), 0.8) * 0.12)


@effect(-26.5, frequent=True)
def gun_yarn_2() -> Wave:
    """The twang in two plies, an octave apart."""
    twang = decay(saw(0.17, vibrato(0.17, (250, 440, 392, 370), 38, 0.07), (2200, 900, 400)), 0.003)
    ply = decay(saw(0.21, vibrato(0.21, (125, 220, 196, 185), 31, 0.06), (1100, 500, 250)), 0.003)
    return room(mix(click(900) * 0.3, twang * 1.3, ply * 0.7, thump(0.11, 190, 92) * 0.4,
                    puff(0.12, (600, 1200), 0.8) * 0.12), 0.16, 0.16, 700)


@effect(-25, frequent=True)
def gun_yarn_3() -> Wave:
    """The twang in three plies, as thick as rope."""
    twang = decay(saw(0.17, vibrato(0.17, (250, 440, 392, 370), 38, 0.07), (2200, 1000, 400)), 0.003)
    ply = decay(saw(0.22, vibrato(0.22, (125, 220, 196, 185), 31, 0.06), (1100, 500, 250)), 0.003)
    rope = decay(saw(0.28, vibrato(0.28, (62, 110, 98, 92), 24, 0.05), (700, 350, 180)), 0.003)
    return room(mix(click(800) * 0.3, twang * 1.7, ply * 0.7, rope * 0.8, thump(0.15, 180, 62) * 0.55,
                    sub(0.2, 55) * 0.35, puff(0.16, (500, 1000), 0.9) * 0.14), 0.24, 0.24, 600)

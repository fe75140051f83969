"""The kinds of pounce, and the modules that throw, charge or repeat a shot."""

from .catalogue import effect
from .layers import bell, bubble, cat, click, glitter, modes, pluck, puff, sub, thump, tune, whoosh
from .meter import Wave
from .synth import at, decay, drive, drop, flutter, fm, hertz, mix, noise, room, saw, shape, sine, square


@effect(-21, frequent=True)
def pounce_blink() -> Wave:
    """The cat is sucked out of the air, and pops back into it."""
    out = shape(fm(0.06, (400, 900, 4200), 2, 0.8) * 0.6 + noise(0.06, (1200, 6000)) * 0.5, 0.3, 0.7, 1)
    back = mix(bubble(0.15, hertz("A5")), thump(0.09, 260, 110) * 0.55, bell(0.25, hertz("A6")) * 0.3)
    return room(mix(out * 0.7, at(0.085, back)), 0.25, 0.22, 4000)


@effect(-19, frequent=True)
def pounce_lunge() -> Wave:
    """A long, low whoosh with a growl in it."""
    growl = shape(flutter(cat(0.34, (300, 420, 640), (600, 1400)), 31, 0.75), 0.2, 1, 0.8, 0)
    return room(mix(thump(0.2, 170, 58) * 0.55, whoosh(0.75, (300, 1700, 1300, 700, 300), 1.5),
                    whoosh(0.6, (120, 220, 90)) * 0.5, at(0.03, growl) * 0.32), 0.3, 0.18)


@effect(-21, frequent=True)
def pounce_reflect() -> Wave:
    """Four turns of a spin, each higher than the last."""
    turns = [at(0.075 * i, whoosh(0.1, (600 + 150 * i, 1700 + 500 * i, 900), 0.9)) * level
             for i, level in enumerate((0.8, 1, 0.85, 0.55))]
    return room(mix(*turns, shape(sine(0.36, (587, 1175)), 0, 0.1, 0.12, 0), thump(0.1, 180, 85) * 0.3), 0.2, 0.15)


@effect(-27, frequent=True)
def bat() -> Wave:
    """A ball off the middle of a racket."""
    return mix(click(1400, 0.008) * 0.7, modes(0.07, 560, {1: 1, 1.52: 0.4, 2.2: 0.25}), puff(0.04, 800, 0.7) * 0.6,
               thump(0.035, 330, 220) * 0.35)


@effect(-30, frequent=True)
def boomerang() -> Wave:
    """A whirr."""
    blade = noise(0.28, (600, 1050, 750), 0.7) + saw(0.28, (260, 330, 280), 800) * 0.5
    return shape(flutter(blade, (27, 21), 0.92), 0.4, 1, 0.6, 0)


@effect(-25)
def wound_up() -> Wave:
    """A ping that rises to say that it is ready."""
    rise = shape(sine(0.12, (587, 1760)), 0.1, 0.3, 0.35)
    return room(mix(rise, tune(pluck, "D5 A5 D6", 0.04, 0.05) * 0.3, at(0.115, bell(0.4, hertz("A6")))), 0.25, 0.18)


@effect(-17)
def great_bolt() -> Wave:
    """A cannon, and a bright fifth that tears away from it."""
    fifth = mix(*(decay(saw(0.7, drop(0.7, pitch * 4, pitch, 0.05), (4500, 1200, 400))) for pitch in (147, 220)))
    report = drive(mix(click(4000, 0.025), thump(0.4, 230, 49), sub(0.55, 55) * 0.6, fifth * 0.9) * 0.6, 1.5)
    return room(mix(report, whoosh(0.7, (1800, 900, 350), 1.6) * 0.5, at(0.08, glitter(0.4, 6)) * 0.05),
                0.5, 0.25, 1200)


@effect(-33, frequent=True)
def echo() -> Wave:
    """The ghost of a shot: it fades in, and repeats down a corridor."""
    shot = decay(square(0.08, drop(0.08, 1300, 440, 0.018), (1500, 700)), 0.014)
    return room(mix(shape(noise(0.04, (600, 1200), 0.7), 0, 0.15), at(0.03, shot), at(0.11, shot) * 0.4,
                    at(0.19, shot) * 0.15), 0.2, 0.6, 1300)

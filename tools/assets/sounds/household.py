"""The modules that are things from about the house."""

from .catalogue import effect
from .layers import click, metal, modes, puff, scatter, sparks, thump, whoosh, wood
from .meter import Wave
from .synth import at, between, decay, drop, flutter, fm, mix, noise, room, saw, shape, sine, vibrato


@effect(-23)
def post() -> Wave:
    """A scratching post is planted with a thunk, and charges."""
    whine = shape(flutter(fm(0.5, (330, 900, 1600), 2, 0.4), (18, 50), 0.4), 0, 0.15, 0.26, 0.3, 0)
    return mix(thump(0.15, 210, 80), wood(0.13, 196) * 0.8, click(1200, 0.015) * 0.5, at(0.1, whine))


@effect(-27)
def balloon() -> Wave:
    """Rubber is rubbed one way and then the other."""
    def rub(seconds: float, *pitch: float) -> Wave:
        return shape(flutter(saw(seconds, vibrato(seconds, pitch, 85, 0.03), 1700), (70, 130), 0.6), 0.2, 1, 0.8, 0)

    return mix(rub(0.15, 620, 760, 1250, 1350), at(0.16, rub(0.1, 1400, 1200, 850)) * 0.7, sparks(0.25, 4) * 0.1)


@effect(-23)
def box() -> Wave:
    """A cardboard box lands, and its flaps follow."""
    card = mix(modes(0.12, 150, {1: 0.6, 1.6: 0.6, 2.3: 0.45, 3.4: 0.3}), puff(0.1, (750, 330), 1.2))
    return mix(card, at(0.08, puff(0.05, 1000, 1)) * 0.4, at(0.135, puff(0.06, 750, 1)) * 0.3,
               whoosh(0.2, 1500) * 0.06)


@effect(-23, frequent=True)
def bonk() -> Wave:
    """A hollow knock on the head."""
    knock = decay(fm(0.2, drop(0.2, 620, 330, 0.035), 1.6, (1.4, 0.3, 0, 0)))
    return mix(click(1400, 0.008) * 0.6, wood(0.08, 520) * 0.5, knock, thump(0.08, 240, 120) * 0.4)


@effect(-21, frequent=True)
def crash() -> Wave:
    """A plate breaks, and one piece rattles to rest."""
    def china(seconds: float, pitch: float) -> Wave:
        return mix(click(5000, 0.005) * 0.5, modes(seconds, pitch, {1: 0.6, 1.72: 0.45, 2.9: 0.4, 4.1: 0.25}))

    pieces = scatter(0.36, 20, lambda: china(between(0.05, 0.16), between(1000, 3900)))
    rattle = [at(0.3 + 0.34 * (1 - 0.76 ** i), china(0.05, 1420)) * 0.24 * 0.85 ** i for i in range(8)]
    return room(mix(china(0.16, 880), puff(0.16, (4500, 3500), 2) * 0.7, thump(0.07, 300, 140) * 0.5,
                    at(0.025, pieces) * 0.55, *rattle), 0.25, 0.18, 3500)


@effect(-21, frequent=True)
def vacuum() -> Wave:
    """A switch, then a motor and its draught wind up for a second and a half."""
    pitch = drop(1.5, 55, 290, 0.65)
    motor = saw(1.5, pitch, 1300) * 0.55 + sine(1.5, pitch * 6) * 0.13 + noise(1.5, (300, 800, 1200, 1450), 1.8) * 0.8
    return mix(click(1500) * 0.5, metal(0.04, 480) * 0.4, shape(motor, 0.15, 0.4, 0.55, 0.7, 0.8, 0.9, 1, 1, 0))

"""The player's secondaries and modules."""

from .catalogue import effect
from .layers import click, explosion, glitter, metal, pluck, puff, scatter, sparks, thump, tune, wood
from .meter import Wave
from .synth import at, between, decay, drive, flutter, fm, hertz, mix, noise, room, saw, shape, sine, vibrato


@effect(-21)
def rocket() -> Wave:
    """A pop from the tube and a motor tearing away."""
    motor = flutter(noise(0.55, (600, 1500, 1000, 600), 1.8), 47, 0.4)
    return mix(click(1500, 0.025), thump(0.18, 200, 65), shape(motor, 0.5, 0.8, 0.4, 0.18, 0.06, 0))


@effect(-23)
def homing() -> Wave:
    """A lighter launch with a seeking warble."""
    seeker = shape(sine(0.4, vibrato(0.4, (600, 1200, 1500), 22, 0.06)), 0, 0.3, 0.15, 0.05, 0)
    return mix(click(), thump(0.1, 300, 120) * 0.7, seeker, shape(noise(0.45, (1200, 4500)), 0.4, 0.5, 0.2, 0.05, 0))


@effect(-23)
def mine() -> Wave:
    """A canister drops out and arms."""
    return mix(thump(0.14, 220, 90), metal(0.14, 310) * 0.6, at(0.13, tune(pluck, "A5 D6", 0.07, 0.07)) * 0.35)


@effect(-21)
def beam() -> Wave:
    """A bright sustained fifth with a fizzing edge."""
    body = saw(0.6, 147, (5000, 1800, 900)) + saw(0.6, 221.5, (5000, 1800, 900)) + 0.3 * fm(0.6, 882, 2.01, 1.2)
    return room(mix(decay(sine(0.08, (3000, 400))) * 0.7, shape(flutter(body, 31, 0.3), 0.8, 0.7, 0.6, 0.35, 0),
                    shape(noise(0.6, 6000), 0.15, 0.08, 0)), 0.25, 0.2)


@effect(-21)
def flak() -> Wave:
    """A hollow report and a spray of bursts."""
    pops = scatter(0.22, 7, lambda: puff(0.06, between(600, 1600)))
    return room(drive(mix(click(), thump(0.16, 300, 95), puff(0.14, (1400, 400)), at(0.06, pops) * 0.7), 1.5),
                0.25, 0.2)


@effect(-18)
def emp() -> Wave:
    """A snap, then mains hum falling away."""
    hum = flutter(fm(0.9, (900, 220, 90, 55), 2.5, (5, 3, 1)), (60, 9), 0.8)
    return room(mix(click(6000, 0.03), thump(0.5, 180, 45) * 0.7, shape(hum, 1, 0.7, 0.3, 0.1, 0),
                    sparks(0.6, 30) * 0.5),
                0.5, 0.3)


@effect(-23)
def drone() -> Wave:
    """A clockwork mouse is wound and squeaks."""
    winding = mix(*(at(0.035 * n, metal(0.03, 800 + 90 * n)) for n in range(5)))
    squeak = shape(fm(0.07, (2600, 3900, 3500), 1, 0.4), 0, 0.35, 0)
    return mix(winding, shape(saw(0.3, (120, 330), 1200), 0, 0.3, 0), at(0.2, squeak), at(0.29, squeak))


@effect(-13)
def nova() -> Wave:
    """A quick breath in, then a blast with a chord in it."""
    chord = mix(*(decay(saw(1.6, hertz(name), (5000, 900, 300)), 0.01) for name in ("D3", "A3", "D4", "A4", "E5")))
    burst = mix(explosion(1.5, 44), chord * 0.3, puff(1.3, (2000, 8000)) * 0.2, glitter(1.0, 14) * 0.08)
    return room(mix(shape(noise(0.12, (500, 5000)), 0.1, 0.25, 0.7), at(0.12, burst)), 0.9, 0.3)


@effect(-27)
def empty() -> Wave:
    """A dry trigger."""
    return mix(click(1800), metal(0.04, 620), at(0.055, mix(click(900), wood(0.05, 210))) * 0.6)


@effect(-27, frequent=True)
def arc() -> Wave:
    """Chain lightning."""
    jumps = [between(250, 1300) for _ in range(14)]
    return mix(click(7000), decay(drive(fm(0.2, jumps, 3.3, 3), 2)) * 0.5, sparks(0.18, 16) * 0.7)


@effect(-30, frequent=True)
def ricochet() -> Wave:
    """A ping that whines away."""
    return mix(click(5000) * 0.5, metal(0.05, 1100) * 0.5,
               decay(sine(0.2, vibrato(0.2, (5200, 3500), 60, 0.02))) * 0.35,
               decay(sine(0.2, (1700, 950)), 0.01) * 0.4)

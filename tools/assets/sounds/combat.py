"""Hits, explosions and KIT-E's own moves."""

from .catalogue import effect
from .layers import (bell, bubble, cat, click, debris, explosion, metal, modes, puff, scatter, sparks, sub, thump, tune,
                     wood)
from .meter import Wave
from .synth import (at, between, clock, decay, drive, drop, flutter, fm, hertz, lowpass, mix, noise, room, saw, shape,
                    square, vibrato)


@effect(-31, frequent=True)
def hit() -> Wave:
    """A shot lands: a small tick on plating."""
    return mix(click(4500, 0.008) * 0.5, metal(0.05, 520) * 0.7, puff(0.045, (1200, 500)), thump(0.04, 330, 190) * 0.4)


@effect(-24, frequent=True)
def hit_heavy() -> Wave:
    """A strong shot lands: a thud that dents the plating."""
    dent = mix(click(1800, 0.012) * 0.6, thump(0.15, 250, 78), puff(0.1, (900, 260), 1.6) * 0.9, metal(0.11, 247) * 0.6)
    return room(mix(drive(dent * 0.7, 2), sub(0.17, 58) * 0.45), 0.12, 0.12, 600)


@effect(-25, frequent=True)
def pop() -> Wave:
    """Fodder bursts like a berry, on D so that it can be played up a scale."""
    note = decay(fm(0.14, drop(0.14, hertz("D6"), hertz("D5"), 0.004), 2, (1.1, 0.2, 0, 0)))
    return mix(click(1500, 0.006) * 0.6, note, thump(0.05, 330, hertz("D3")) * 0.6, puff(0.045, (1500, 600)) * 0.5,
               at(0.028, bubble(0.06, hertz("A5"))) * 0.22)


@effect(-30, frequent=True)
def deflect() -> Wave:
    """A shot does nothing: a glassy tink."""
    return mix(click(7000, 0.006) * 0.4, modes(0.13, 1320, {1: 0.6, 1.06: 0.3, 2.9: 0.4, 3.8: 0.25}))


@effect(-15)
def hurt() -> Wave:
    """KIT-E is hit: a crunch, with a yelp in the warnings' band."""
    crunch = drive(mix(click(2000, 0.03), thump(0.26, 220, 58), puff(0.22, (1800, 400), 2), metal(0.3, 233) * 0.8), 3)
    return room(mix(crunch, decay(square(0.22, (2700, 1900), 3000), 0.004) * 0.9, sparks(0.25, 9) * 0.3), 0.25, 0.2)


@effect(-17)
def shield_down() -> Wave:
    """Glass breaks and the field winds down."""
    shards = scatter(0.3, 14, lambda: metal(0.14, between(1900, 3200)))
    whine = shape(flutter(fm(0.6, (2600, 900, 200), 0.5, 1.2), (34, 10), 0.7), 0.8, 0.6, 0.3, 0)
    return room(mix(click(5000, 0.04), shards * 0.6, whine, thump(0.22, 200, 70) * 0.6), 0.4, 0.25)


@effect(-22, frequent=True)
def blast_small() -> Wave:
    """A fighter pops and sheds a few bolts."""
    return room(mix(explosion(0.36, 85), at(0.05, debris(0.22, 4)) * 0.15), 0.25, 0.18, 1200)


@effect(-18, frequent=True)
def blast_medium() -> Wave:
    """A gunship goes, in two beats."""
    return room(mix(explosion(0.75, 62), at(0.08, explosion(0.4, 95)) * 0.45, at(0.12, debris(0.55, 9)) * 0.14),
                0.5, 0.25, 1000)


@effect(-25, frequent=True)
def shatter() -> Wave:
    """Plating cracks and its pieces tumble away. It leaves the bass to the blast that it is played with."""
    cracks = mix(*(at(time, mix(click(pitch * 5, 0.015), metal(0.14, pitch)))
                   for time, pitch in ((0, 760), (0.035, 540), (0.08, 930))))
    plates = scatter(0.42, 11, lambda: mix(click(4500, 0.005) * 0.4, metal(between(0.08, 0.2), between(600, 1500))))
    splinters = scatter(0.5, 16, lambda: metal(between(0.03, 0.08), between(3400, 5200)))
    return room(mix(cracks * 0.7, at(0.1, plates) * 0.7, at(0.05, splinters) * 0.3), 0.25, 0.2, 2500)


@effect(-18)
def hull_groan() -> Wave:
    """Girders bend and rivets go, ever faster, toward a blast a second later."""
    girder = fm(1.05, vibrato(1.05, (118, 131, 104, 92, 66), (5, 11), 0.02), 1.41, (1.5, 3.5, 2.5, 4))
    creak = flutter(saw(1.05, (290, 345, 310, 235, 170), (700, 1300, 600)), (17, 30, 52), 0.9)
    rumble = noise(1.05, (70, 120), 1.3)
    strain = shape(drive(girder * 0.6 + creak * 0.6 + rumble * 0.7, 1.5), 0.2, 0.7, 0.6, 0.85, 1, 0.2)
    rivets = mix(*(at(0.95 * (n / 8) ** 0.6, mix(click(1400), metal(0.1, between(300, 800)))) for n in range(8)))
    return room(mix(thump(0.25, 150, 55) * 0.6, strain, rivets * 0.4), 0.4, 0.3, 800)


@effect(-14.5)
def blast_large() -> Wave:
    """A hull breaks up."""
    after = scatter(0.55, 4, lambda: explosion(0.5, between(65, 110)))
    return room(mix(explosion(1.5, 46), at(0.12, after) * 0.45, at(0.2, debris(1.1, 18)) * 0.12), 0.9, 0.3, 900)


@effect(-12)
def blast_boss() -> Wave:
    """A chain of bursts, groaning girders, and the reactor."""
    chain = mix(*(at(time, explosion(0.55, weight)) for time, weight in ((0.2, 90), (0.38, 72), (0.52, 105))))
    groan = shape(fm(2.4, (150, 118, 110, 62), 1.41, (3, 5, 1)), 0, 1, 0.5, 0.15, 0)
    reactor = mix(explosion(3.0, 36) * 1.2, puff(2.2, (4000, 500), 2) * 0.35, debris(2.4, 36) * 0.11, groan * 0.12)
    return room(mix(explosion(0.9, 55) * 0.8, chain * 0.5, at(0.8, reactor)), 1.5, 0.35, 800)


@effect(-20)
def pounce() -> Wave:
    """A whoosh with a chirrup in it."""
    whoosh = shape(noise(0.34, (500, 2200, 1300, 500), 1.4), 0.3, 1, 0.6, 0.25, 0.08, 0)
    chirrup = shape(flutter(cat(0.17, (520, 600, 920), (800, 1500)), 33, 0.75), 0.3, 1, 0.9, 0)
    return room(mix(thump(0.12, 170, 75) * 0.45, whoosh, at(0.03, chirrup) * 0.5), 0.2, 0.15)


@effect(-29)
def pounce_ready() -> Wave:
    """The bell on a collar."""
    return mix(bell(0.14, hertz("A6")) * 0.6, at(0.05, bell(0.22, hertz("D7"))), sparks(0.05, 3) * 0.15)


@effect(-16)
def rewind() -> Wave:
    """A blast and a tune run backward for 1.4 s under a racing clock; then a bell and a mew."""
    past = room(mix(explosion(1.0, 70) * 0.5, tune(bell, "D6 A5 F#5 E5 D5 A4", 0.19, 0.6) * 0.6), 0.8, 0.6)
    backward = shape(past[:len(clock(1.4))][::-1], 1, 1, 0.9, 0.8)
    tape = shape(saw(1.4, vibrato(1.4, (110, 260, 1100), (7, 30), 0.16), 2200), 0.1, 0.16, 0.2, 0.1)
    ticks = mix(*(at(1.36 * (n / 18) ** 0.65, wood(0.03, 1500 if n % 2 else 1150)) for n in range(18)))
    mew = shape(cat(0.36, (700, 930, 980, 880, 700), (900, 1900, 1800, 1300, 900)), 0, 0.9, 1, 0.7, 0)
    arrival = room(mix(bell(1.0, hertz("D6")) * 0.8, bell(1.0, hertz("D5")) * 0.4, at(0.22, mew) * 0.45), 0.5, 0.25)
    return mix(thump(0.25, 300, 50) * 0.5, backward, tape, ticks * 0.3, at(1.4, arrival))


@effect(-21)
def heartbeat() -> Wave:
    """Lub-dub, with enough knock for small speakers."""
    lub = mix(thump(0.2, 115, 52), decay(noise(0.09, 210), 0.006) * 0.45)
    dub = mix(thump(0.16, 140, 64), decay(noise(0.07, 260), 0.006) * 0.4)
    return lowpass(mix(lub, at(0.2, dub) * 0.7), 700)

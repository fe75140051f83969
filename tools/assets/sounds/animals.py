"""The voices and habits of cats, and of the insects that follow them."""

from . import synth
from .catalogue import effect
from .layers import bubble, cat, click, puff, purring, scatter, thump, whoosh, wood
from .meter import Wave
from .synth import at, between, decay, drive, fm, lowpass, mix, noise, room, shape, vibrato


@effect(-25, frequent=True)
def mew() -> Wave:
    """A kitten."""
    return shape(cat(0.27, (900, 1180, 1240, 1150, 960), (1100, 1900, 1700, 1100)), 0, 0.8, 1, 0.6, 0)


@effect(-23, frequent=True)
def alley_cat() -> Wave:
    """A short miaow from a throat full of gravel."""
    voice = cat(0.4, vibrato(0.4, (340, 520, 540, 450, 300), 63, 0.04), (600, 1600, 1300, 850, 500))
    rasp = synth.flutter(voice + noise(0.4, (1200, 1700, 700)) * 0.3, (72, 48), 0.55)
    return shape(drive(rasp, 1.8), 0.1, 0.9, 1, 0.8, 0.4, 0)


@effect(-24, frequent=True)
def yawn() -> Wave:
    """A breath in, a wide mouth that squeaks at the top, and the jaws closing."""
    voice = cat(0.8, (430, 640, 760, 540, 380, 270), (600, 1200, 1500, 1200, 750, 400))
    breath = shape(noise(1.0, (700, 1400, 1200, 500), 1), 0, 0.4, 0.3, 0.2, 0.15, 0)
    return mix(breath, at(0.2, shape(voice, 0, 0.6, 0.8, 0.6, 0.35, 0)), at(1.02, wood(0.04, 420)) * 0.3)


@effect(-24)
def doze() -> Wave:
    """A sigh that sinks and slows."""
    sigh = fm(1.2, (440, 330, 220, 147, 110), 1, (1, 0.6, 0.3)) * 0.5 + noise(1.2, (1300, 650, 300), 1) * 0.7
    return room(shape(synth.flutter(sigh, (14, 3), 0.55), 0.2, 1, 0.8, 0.55, 0.3, 0), 0.5, 0.25, 900)


@effect(-20, frequent=True)
def sneeze() -> Wave:
    """A catch of breath, then "tchoo" at 0.16 s."""
    catch = shape(cat(0.12, (560, 820), (900, 1500)) * 0.35 + noise(0.12, (1000, 1600)) * 0.25, 0, 0.7, 1)
    choo = mix(click(4000, 0.02), puff(0.22, (5500, 3800, 1200), 1.3) * 1.3, thump(0.12, 240, 95) * 0.5,
               at(0.04, decay(cat(0.22, (760, 400), (1100, 450)), 0.015)) * 0.8)
    return mix(catch, at(0.16, choo))


@effect(-24)
def purr() -> Wave:
    """One breath out and a short one in."""
    return mix(purring(0.42, 25), at(0.4, purring(0.22, 29)) * 0.6)


@effect(-29, frequent=True)
def munch() -> Wave:
    """Two bites of a biscuit."""
    def bite(pitch: float) -> Wave:
        return mix(scatter(0.04, 8, lambda: click(between(700, 1700), 0.014)), thump(0.05, pitch, pitch / 2) * 0.22)

    return mix(bite(300), at(0.085, bite(250)) * 0.7)


@effect(-28, frequent=True)
def spit() -> Wave:
    """A wet "ptoo"."""
    return mix(puff(0.015, 450), at(0.018, puff(0.04, 4800, 0.9)) * 0.6, at(0.025, bubble(0.04, 1250)) * 0.35,
               at(0.04, decay(fm(0.11, (820, 380), 1, 0.5) + noise(0.11, (1100, 500), 0.6) * 0.6, 0.006)) * 0.7)


@effect(-28, frequent=True)
def swipe() -> Wave:
    """Three claws, one just behind another."""
    claws = [at(0.028 * i, whoosh(0.04, (centre, centre * 0.6), 0.6)) for i, centre in enumerate((6200, 5400, 4800))]
    return mix(mix(*claws) * 0.7, whoosh(0.14, (1400, 600), 1) * 0.7)


@effect(-23)
def zoomies() -> Wave:
    """Paws skitter ever faster, with a trill."""
    paws = [at(0.62 * (i / 22) ** 0.78 + between(0, 0.008),
               mix(wood(0.03, between(380, 520) + 22 * i), click(5000, 0.006) * 0.6)) * between(0.55, 1)
            for i in range(22)]
    trill = shape(synth.flutter(cat(0.24, (560, 700, 1100), (800, 1600)), 30, 0.85), 0, 1, 0.8, 0)
    return mix(*paws, at(0.12, trill) * 0.3, at(0.42, whoosh(0.35, (700, 1800, 4500))) * 0.35)


@effect(-23, frequent=True)
def muffled() -> Wave:
    """A hit on thick fur."""
    return mix(lowpass(mix(thump(0.14, 210, 90), decay(noise(0.16, (520, 220)), 0.006) * 1.2), 600),
               whoosh(0.12, (1300, 800)) * 0.08)


@effect(-18)
def flop() -> Wave:
    """A very large cat lies down all at once, and wobbles."""
    body = mix(thump(0.5, 140, 44), decay(noise(0.55, (520, 150, 90), 1.8), 0.012) * 1.3)
    return room(mix(body, at(0.16, thump(0.3, 105, 52)) * 0.35, whoosh(0.5, (1100, 400)) * 0.14), 0.45, 0.22, 450)


@effect(-33, frequent=True)
def flutter() -> Wave:
    """A moth's wings."""
    return mix(*(at(0.042 * i, decay(noise(0.04, 520 + 70 * i, 1.5), 0.008)) * level
                 for i, level in enumerate((0.6, 1, 0.8, 0.45))))


@effect(-32, frequent=True)
def flea() -> Wave:
    """A tiny boing."""
    return decay(fm(0.16, vibrato(0.16, (620, 1150, 1350, 1450), 42, 0.11), 1, (0.6, 0.1)), 0.003)

"""Eight more of the player's guns, each at three weights. A voice takes its weight as 0, 1 or 2."""

import numpy as np

from .catalogue import effect
from .layers import cat, click, modes, puff, sparks, sub, thump, wood
from .meter import Wave
from .synth import at, decay, drop, flutter, fm, hertz, mix, noise, room, saw, shape, sine


def _weighted(wave: Wave, weight: int, seconds: float, bass: float) -> Wave:
    """Puts a deeper and longer report under a heavier gun."""
    if not weight:
        return wave
    length, pitch = seconds * (0.7 + 0.3 * weight), (73, 55)[weight - 1]
    report = mix(thump(length * 0.7, 210, pitch * 1.4) * 0.6, sub(length, pitch) * 0.7)
    return room(mix(wave, report * bass * (0.4 + 0.45 * weight)), length, 0.1 + 0.06 * weight, 700)


def _swelling(wave: Wave) -> Wave:
    """Rises and falls so that copies which overlap by half keep a steady power."""
    return wave * np.sin(np.linspace(0, np.pi, len(wave)))


def _sabre(weight: int) -> Wave:
    """A blade's swish and ring."""
    swish = shape(noise(0.14, (700, 1500, 5200, 4200), 1.1), 0.15, 1, 0.7, 0.15, 0)
    ring = modes(0.36 + 0.06 * weight, hertz("D6"), {1: 0.5, 1.006: 0.3, 1.41: 0.2, 3.2: 0.3, 4.4: 0.15})
    return _weighted(mix(swish, at(0.045, ring) * 0.55), weight, 0.2, 0.55)


@effect(-25, frequent=True)
def gun_sabre() -> Wave:
    return _sabre(0)


@effect(-23.5, frequent=True)
def gun_sabre_2() -> Wave:
    return _sabre(1)


@effect(-22, frequent=True)
def gun_sabre_3() -> Wave:
    return _sabre(2)


def _scrabble(weight: int) -> Wave:
    """A dry tick."""
    tick = mix(click(4400, 0.006) * 0.5, puff(0.03, (1400, 800), 0.9), wood(0.028, 740) * 0.5)
    return mix(tick, thump(0.04 + 0.015 * weight, 300, 190 - 45 * weight) * 0.28 * weight)


@effect(-32.5, frequent=True)
def gun_scrabble() -> Wave:
    return _scrabble(0)


@effect(-31, frequent=True)
def gun_scrabble_2() -> Wave:
    return _scrabble(1)


@effect(-29.5, frequent=True)
def gun_scrabble_3() -> Wave:
    return _scrabble(2)


def _temper(weight: int) -> Wave:
    """A puff of flame, which overlaps into a roar."""
    seconds = 0.24 + 0.02 * weight
    roar = noise(seconds, (380, 720, 420), 1.9) + noise(seconds, 150 - 35 * weight, 1.2) * (0.4 + 0.55 * weight)
    return mix(_swelling(flutter(roar, (43, 29), 0.3)), at(0.03, sparks(0.15, 4)) * 0.25)


@effect(-30, frequent=True)
def gun_temper() -> Wave:
    return _temper(0)


@effect(-28.5, frequent=True)
def gun_temper_2() -> Wave:
    return _temper(1)


@effect(-27, frequent=True)
def gun_temper_3() -> Wave:
    return _temper(2)


def _yowl(weight: int) -> Wave:
    """A cat's "wow", with a thump."""
    seconds, pitch = 0.24 + 0.03 * weight, (440, 392, 330)[weight]
    wow = cat(seconds, (pitch * 0.85, pitch * 1.15, pitch * 1.05, pitch * 0.78), (450, 1250, 1000, 420))
    return _weighted(mix(shape(wow, 0.3, 1, 0.8, 0.4, 0) * 0.8, thump(0.12, 200, 85) * 0.7), weight, 0.22, 0.6)


@effect(-25, frequent=True)
def gun_yowl() -> Wave:
    return _yowl(0)


@effect(-23.5, frequent=True)
def gun_yowl_2() -> Wave:
    return _yowl(1)


@effect(-22, frequent=True)
def gun_yowl_3() -> Wave:
    return _yowl(2)


def _glare(weight: int) -> Wave:
    """A hum, which overlaps into a steady tone."""
    hum = saw(0.25, hertz("D4"), 900) + 0.4 * sine(0.25, hertz("A4")) + 0.12 * noise(0.25, hertz("D6"), 0.2)
    lower = [saw(0.25, hertz(name), 400) * 0.8 for name in ("D3", "D2")[:weight]]
    return _swelling(mix(hum, *lower))


@effect(-32, frequent=True)
def gun_glare() -> Wave:
    return _glare(0)


@effect(-30.5, frequent=True)
def gun_glare_2() -> Wave:
    return _glare(1)


@effect(-29, frequent=True)
def gun_glare_3() -> Wave:
    return _glare(2)


def _prism(weight: int) -> Wave:
    """A lance of glass, which splits into a chord."""
    glass = [at(0.014 * i, modes(0.36, hertz(name), {1: 1, 1.004: 0.4, 2.76: 0.12}))
             for i, name in enumerate(("A7", "A6", "F#6", "D6", "A5", "D5")[:4 + weight])]
    lance = decay(fm(0.12, drop(0.12, 6500, 880, 0.014), 3, (0.7, 0)))
    return _weighted(mix(click(7000) * 0.4, lance * 0.45, mix(*glass) * 0.26), weight, 0.28, 0.7)


@effect(-24, frequent=True)
def gun_prism() -> Wave:
    return _prism(0)


@effect(-22.5, frequent=True)
def gun_prism_2() -> Wave:
    return _prism(1)


@effect(-21, frequent=True)
def gun_prism_3() -> Wave:
    return _prism(2)


def _tangle(weight: int) -> Wave:
    """A plucked thread."""
    threads = [at(0.012 * i, decay(saw(0.2 + 0.03 * i, drop(0.2 + 0.03 * i, pitch * 1.08, pitch, 0.01),
                                       (4000, 900, 500, 300))))
               for i, pitch in enumerate((587, 294, 147)[:1 + weight])]
    return _weighted(mix(click(1400, 0.006) * 0.35, *threads), weight, 0.14, 0.3)


@effect(-28, frequent=True)
def gun_tangle() -> Wave:
    return _tangle(0)


@effect(-26.5, frequent=True)
def gun_tangle_2() -> Wave:
    return _tangle(1)


@effect(-25, frequent=True)
def gun_tangle_3() -> Wave:
    return _tangle(2)


def _pompom(weight: int) -> Wave:
    """A soft, hollow thoomp."""
    pitch = (196, 165, 131)[weight]
    tube = decay(fm(0.26, drop(0.26, pitch * 0.7, pitch, 0.02), 2, (1.9, 1, 0.4, 0)), 0.008)
    breath = decay(noise(0.15, (800, 350), 0.7), 0.006)
    return _weighted(mix(tube, breath * 1.1, sub(0.16, 82) * 0.4), weight, 0.28, 0.7)


@effect(-24, frequent=True)
def gun_pompom() -> Wave:
    return _pompom(0)


@effect(-22.5, frequent=True)
def gun_pompom_2() -> Wave:
    return _pompom(1)


@effect(-21, frequent=True)
def gun_pompom_3() -> Wave:
    return _pompom(2)

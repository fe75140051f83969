"""The transients, bodies and tails that the effects are assembled from."""

from collections.abc import Callable

import numpy as np

from .meter import Wave
from .synth import (Curve, at, between, clock, decay, drive, drop, flutter, fm, glide, hertz, mix, noise, phase, saw,
                    shape, sine)


def click(centre: float = 4500, seconds: float = 0.012) -> Wave:
    return decay(noise(seconds, centre, 1.5), 0.0003)


def thump(seconds: float, start: float, end: float) -> Wave:
    """A falling sine, overdriven so that small speakers still carry it."""
    return drive(decay(sine(seconds, drop(seconds, start, end, seconds / 7))), 1.8)


def sub(seconds: float, pitch: float) -> Wave:
    """Clean weight that arrives just behind a transient, so that their peaks do not add up."""
    return decay(sine(seconds, drop(seconds, pitch * 1.4, pitch, seconds / 6)), 0.012)


def bubble(seconds: float, pitch: float) -> Wave:
    """A drop of water: it swoops up to its note at once, and stays there long enough to be heard as one."""
    return decay(fm(seconds, drop(seconds, pitch * 0.45, pitch, seconds / 16), 1, (1.3, 0.35, 0.1, 0)), 0.003)


def cough(seconds: float, pitch: float) -> Wave:
    """A catch in the throat, then rough breath through a closing mouth."""
    breath = noise(seconds, (pitch * 5, pitch * 3), 0.7) + 0.5 * noise(seconds, (pitch * 10, pitch * 7), 0.5)
    voice = saw(seconds, (pitch * 1.2, pitch * 0.7), pitch * 5)
    return mix(click(pitch * 6, 0.008) * 0.5, decay(flutter(breath + 0.7 * voice, (75, 45), 0.6), 0.005))


def puff(seconds: float, centre: Curve, octaves: float = 1.5) -> Wave:
    return decay(noise(seconds, centre, octaves), 0.002)


def modes(seconds: float, pitch: float, partials: dict[float, float]) -> Wave:
    """A struck object: each partial is a ratio and a level, and the high ones die first."""
    return mix(*(decay(sine(seconds / ratio ** 0.6, pitch * ratio)) * level
                 for ratio, level in partials.items() if pitch * ratio < 15000))


def metal(seconds: float, pitch: float) -> Wave:
    return modes(seconds, pitch, {1: 0.5, 1.47: 0.35, 2.09: 0.3, 2.56: 0.2, 3.39: 0.15, 4.72: 0.1})


def bell(seconds: float, pitch: float) -> Wave:
    return modes(seconds, pitch, {1: 0.7, 1.003: 0.2, 2: 0.25, 3.01: 0.12, 4.18: 0.08, 5.43: 0.04})


def wood(seconds: float, pitch: float) -> Wave:
    return mix(modes(seconds, pitch, {1: 1.0, 3.98: 0.22, 9.2: 0.04}), click(pitch * 2, 0.006) * 0.15)


def pluck(seconds: float, pitch: float) -> Wave:
    return decay(fm(seconds, pitch, 2, (1.6, 0.5, 0.2, 0.1, 0)), 0.002)


def brass(seconds: float, pitch: float) -> Wave:
    cutoff = (pitch * 1.5, pitch * 6, pitch * 4, pitch * 3, pitch * 2, pitch)
    return shape(saw(seconds, pitch * 0.997, cutoff) + saw(seconds, pitch * 1.003, cutoff), 0.7, 1, 0.7, 0.5, 0) * 0.6


def tune(voice: Callable[[float, float], Wave], notes: str, step: float, ring: float) -> Wave:
    """Plays note names one `step` apart; a dot is a rest."""
    return mix(*(at(index * step, voice(ring, hertz(name))) for index, name in enumerate(notes.split()) if name != "."))


def scatter(seconds: float, count: int, grain: Callable[[], Wave]) -> Wave:
    """Grains that thin out and fade: sparks, debris, glitter."""
    places = [between(0, 1) ** 1.5 for _ in range(count)]
    return mix(*(at(place * seconds, grain()) * (1 - 0.9 * place) * between(0.4, 1) for place in places))


def sparks(seconds: float, count: int) -> Wave:
    return scatter(seconds, count, lambda: click(between(3500, 8000), between(0.004, 0.012)))


def debris(seconds: float, count: int) -> Wave:
    return scatter(seconds, count, lambda: metal(between(0.05, 0.16), between(350, 1500)))


def glitter(seconds: float, count: int) -> Wave:
    notes = "D7 E7 F#7 A7 B7 D8".split()
    return scatter(seconds, count, lambda: decay(sine(0.18, hertz(notes[int(between(0, len(notes)))]))))


def explosion(seconds: float, weight: float) -> Wave:
    """A crack, a punch that settles on `weight` hertz, a closing roar and a rumble."""
    roar = puff(seconds, (weight * 22, weight * 7, weight * 4, weight * 2.5), 2.4)
    return drive(mix(click(2500, 0.04) * 0.7, thump(seconds * 0.55, weight * 3.5, weight) * 0.8, roar * 1.2,
                     decay(noise(seconds * 1.3, weight * 1.6, 1.4), 0.04) * 0.6), 1.5)


def cat(seconds: float, pitch: Curve, mouth: Curve) -> Wave:
    """A cat's voice: a buzz through two moving formants, the lower of them at `mouth`."""
    angle = phase(seconds, pitch)
    base, formant = glide(pitch, len(angle)), glide(mouth, len(angle))
    wave = np.zeros(len(angle))
    for number in range(1, 9):
        partial = base * number
        level = 0.25 / number ** 2 + 1 / (1 + ((partial - formant) / 380) ** 2)
        level += 0.3 / (1 + ((partial - formant * 2.3) / 550) ** 2)
        wave += np.sin(number * (angle + 0.25 * np.sin(2 * np.pi * 23 * clock(seconds)))) * level
    return wave / np.abs(wave).max()


def purring(seconds: float, rate: float) -> Wave:
    chest = saw(seconds, hertz("D2"), 420) + noise(seconds, 260, 1.6) * 0.7
    return shape(flutter(flutter(chest, rate), rate, 0.7), 0.2, 1, 0.9, 0.7, 0)


def whoosh(seconds: float, centre: Curve, octaves: float = 1.3) -> Wave:
    """Air that swells quickly and dies away slowly."""
    return shape(noise(seconds, centre, octaves), 0.1, 1, 0.65, 0.28, 0.09, 0)

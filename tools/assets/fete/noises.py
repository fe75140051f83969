"""The pack's sounds."""

from sounds.catalogue import Effect
from sounds.layers import bell, click, metal, thump
from sounds.meter import Wave
from sounds.synth import at, bandpass, hertz, mix, noise, room, saw, shape, sine, square, vibrato


def quack() -> Wave:
    """A pellet on tin, and a reed through a beak."""
    reed = bandpass(saw(0.15, (300, 340, 290, 220), 3000), 800, 1500)
    return mix(metal(0.07, 900) * 0.3, at(0.015, shape(reed, 0.4, 1, 0.9, 0.5, 0)))


def parp() -> Wave:
    """Rubber meets rubber, and somebody leans on the horn."""
    horn = square(0.24, (330, 370, 370, 350), 1300) + square(0.24, (415, 466, 466, 440), 1300)
    return mix(click(1200) * 0.5, thump(0.14, 190, 70), at(0.05, shape(horn, 0.5, 1, 0.9, 0.8, 0)) * 0.35)


def toot() -> Wave:
    """Three steam pipes, not quite in tune."""
    pipes = [sine(0.4, vibrato(0.4, hertz(note) * drift, 7, 0.008))
             for note, drift in (("D4", 1), ("A4", 1.006), ("D5", 0.995))]
    return room(shape(mix(*pipes, noise(0.4, 1100, 1.2) * 0.5), 0.6, 1, 0.8, 0.7, 0), 0.3, 0.15)


def handbell() -> Wave:
    """Mrs Thrift would like everyone's attention."""
    return room(mix(*(at(0.17 * i, bell(0.7, hertz("A5"))) * (0.7 if i % 2 else 1) for i in range(4))), 0.4, 0.15)


EFFECTS = [Effect(quack, -24, True), Effect(parp, -20, True), Effect(toot, -24, True), Effect(handbell, -19, False)]

"""Oscillators, envelopes and filters. Times are in seconds and pitches in hertz."""

from collections.abc import Sequence

import numpy as np
from scipy import signal

from .meter import RATE, Wave
from .notes import octave, pitch_class

# One value, or values spread evenly over the sound's length with a glide between them.
Curve = float | Sequence[float] | Wave

_random = np.random.RandomState(0)


def seed(value: int) -> None:
    _random.seed(value)


def between(low: float, high: float) -> float:
    return float(_random.uniform(low, high))


def hertz(name: str) -> float:
    """The pitch of a note such as `F#5`."""
    return float(440 * 2 ** ((pitch_class(name) - 9) / 12 + octave(name) - 4))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def line(points: Curve, size: int) -> Wave:
    values = np.atleast_1d(np.asarray(points, dtype=np.float64))
    return np.interp(np.linspace(0, 1, size), np.linspace(0, 1, len(values)), values)


def glide(points: Curve, size: int) -> Wave:
    return np.exp(line(np.log(points), size))


def drop(seconds: float, start: float, end: float, time: float) -> Wave:
    """A pitch that falls fast and settles, like a drum skin."""
    return end + (start - end) * np.exp(-clock(seconds) / time)


def vibrato(seconds: float, pitch: Curve, rate: Curve, depth: float) -> Wave:
    wobble = sine(seconds, rate)
    return glide(pitch, len(wobble)) * (1 + depth * wobble)


def phase(seconds: float, pitch: Curve) -> Wave:
    return 2 * np.pi * np.cumsum(glide(pitch, round(seconds * RATE))) / RATE


def sine(seconds: float, pitch: Curve) -> Wave:
    return np.sin(phase(seconds, pitch))


def harmonics(seconds: float, pitch: Curve, numbers: range, cutoff: Curve) -> Wave:
    """A band-limited buzz whose harmonics roll off above `cutoff`."""
    angle = phase(seconds, pitch)
    base, corner = glide(pitch, len(angle)), glide(cutoff, len(angle))
    wave = np.zeros(len(angle))
    for number in numbers:
        partial = base * number
        wave += np.sin(angle * number) / number / (1 + (partial / corner) ** 3) * (partial < 18000)
    return wave * 0.6


def saw(seconds: float, pitch: Curve, cutoff: Curve = 4000) -> Wave:
    return harmonics(seconds, pitch, range(1, 49), cutoff)


def square(seconds: float, pitch: Curve, cutoff: Curve = 4000) -> Wave:
    return harmonics(seconds, pitch, range(1, 49, 2), cutoff)


def fm(seconds: float, pitch: Curve, ratio: float, index: Curve) -> Wave:
    angle = phase(seconds, pitch)
    return np.sin(angle + line(index, len(angle)) * np.sin(angle * ratio))


def noise(seconds: float, centre: Curve, octaves: float = 1.0) -> Wave:
    """A band of noise whose centre may move, at about the level of a full sine."""
    size = round(seconds * RATE)
    bins, _, frames = signal.stft(_random.standard_normal(size + 1024), RATE, nperseg=1024, noverlap=896)
    distance = np.log2(np.maximum(bins, 10)[:, None] / glide(centre, frames.shape[1])[None, :])
    mask = np.exp(-2 * (distance / octaves) ** 2)
    mask /= np.sqrt((mask ** 2).sum(axis=0))
    wave: Wave = signal.istft(frames * mask, RATE, nperseg=1024, noverlap=896)[1][:size]
    return wave / wave.std() * 0.45


def decay(wave: Wave, attack: float = 0.001) -> Wave:
    """Struck: falls by 43 dB over its length and ends at zero."""
    rise = np.minimum(1, np.arange(len(wave)) / (attack * RATE))
    position = np.linspace(0, 1, len(wave))
    return wave * rise * np.exp(-5 * position) * (1 - position ** 6)


def shape(wave: Wave, *levels: float) -> Wave:
    """An envelope through evenly spaced levels, with both ends closed."""
    index = np.arange(len(wave))
    return wave * line(levels, len(wave)) * np.minimum(1, np.minimum(index, index[::-1]) / (0.003 * RATE))


def flutter(wave: Wave, rate: Curve, depth: float = 1.0) -> Wave:
    return wave * (1 - depth * (0.5 + 0.5 * sine(len(wave) / RATE, rate)))


def drive(wave: Wave, amount: float) -> Wave:
    return np.tanh(wave * amount) / np.tanh(amount)


def lowpass(wave: Wave, corner: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, corner, "low", fs=RATE, output="sos"), wave, axis=0))


def highpass(wave: Wave, corner: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, corner, "high", fs=RATE, output="sos"), wave, axis=0))


def bandpass(wave: Wave, low: float, high: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(1, [low, high], "band", fs=RATE, output="sos"), wave, axis=0))


def at(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))


def mix(*layers: Wave) -> Wave:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[:len(layer)] += layer
    return total


def room(wave: Wave, seconds: float, wet: float, colour: float = 2000) -> Wave:
    """Adds a reverberant tail that darkens as it dies."""
    response = at(0.012, decay(noise(seconds, (colour, colour / 3), 3.5), 0.01))
    tail = signal.fftconvolve(wave, response)
    return mix(wave, tail * wet * np.sqrt((wave ** 2).sum() / (tail ** 2).sum()))


def echo(wave: Wave, delay: float, feedback: float, repeats: int = 3) -> Wave:
    return mix(wave, *(at(delay * n, lowpass(wave, 6000 / n)) * feedback ** n for n in range(1, repeats + 1)))

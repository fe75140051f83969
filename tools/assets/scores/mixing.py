"""Balances the parts, places them in a hall, closes the loop and masters the result."""

from pathlib import Path

import numpy as np
from scipy import ndimage, signal
from sounds import synth
from sounds.catalogue import WARNING_BAND
from sounds.meter import RATE, Wave, decode, encode, gain, loudness, lufs, window_powers

from . import notation, sampler
from .instruments import LANES
from .notation import Part, Score
from .performance import Performance, perform

LOUDNESS = -18.0
CEILING = -3.0  # dBFS before encoding
BACKING = -7  # parts at or under this level are spread wide, which leaves the middle to the tune
QUALITY = 2.4
TAIL = 4.0  # seconds for the last notes and their reverb to die
STING_TAIL = 1.5
MARGIN = RATE // 4  # samples kept either side of the loop, so the encoder sees the same sound at both ends


def playing_level(wave: Wave) -> float:
    """How loud a part is in its fuller moments, however much it rests."""
    powers = window_powers(wave, 0.4)
    return lufs(np.percentile(powers[powers > powers.max() / 100], 80))


def placed(wave: Wave, pan: float) -> Wave:
    """Centres a preset, whichever side it was recorded on, then pans it."""
    balance = np.sqrt((wave ** 2).sum(axis=0))
    angle = (pan + 1) * np.pi / 4
    return wave * (balance.mean() / balance * np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)]))


def spread(wave: Wave) -> Wave:
    """Widens a part with a delayed copy that cancels out in mono."""
    side = synth.at(0.019, synth.highpass(wave.mean(axis=1), 200))[:len(wave)]
    return wave + np.outer(side, (0.6, -0.6))


def echoes(wave: Wave, delay: int) -> Wave:
    """Three dark repeats from alternate sides."""
    source, result = synth.bandpass(wave.mean(axis=1), 350, 3500), np.zeros_like(wave)
    for repeat in (1, 2, 3):
        result[repeat * delay:, repeat % 2] += source[:-repeat * delay] * 0.5 ** (repeat - 1)
    return result


def kick_envelope(score: Score, performance: Performance, size: int) -> Wave:
    envelope, bump = np.zeros(size), np.interp(synth.clock(0.22), (0, 0.01, 0.05, 0.22), (0, 1, 1, 0))
    for note in performance.notes:
        if score.parts[note.part].instrument.drums and note.key == LANES["kick"][0]:
            span = envelope[round(note.start * RATE):][:len(bump)]
            np.maximum(span, bump, out=span)
    return envelope


def channel_strip(wave: Wave, part: Part, kicks: Wave, tempo: float) -> Wave:
    deep = part.instrument.drums or part.instrument.compass.stop < 62
    wave = placed(synth.highpass(wave, 36 if deep else 100), part.pan)
    if part.level <= BACKING and not deep:
        wave = spread(wave)
    wave *= gain(part.level - 24 - playing_level(wave))
    if part.echo:
        wave += part.echo * echoes(wave, round(45 / tempo * RATE))  # a dotted eighth
    return wave * (1 - part.duck * kicks)[:, None] if part.duck else wave


def hall(send: Wave, seconds: float) -> Wave:
    synth.seed(1)
    sides = []
    for side in (0, 1):
        response = synth.at(0.022, synth.decay(synth.noise(seconds * 0.8, (2200, 900, 500), 3.6), 0.02))
        response = synth.highpass(response, 220)
        source = 0.7 * send[:, side] + 0.3 * send[:, 1 - side]
        sides.append(signal.oaconvolve(source, response)[:len(send)])
    wet = np.stack(sides, axis=1)
    return wet * gain(loudness(send) - loudness(wet) + 3)


def mix_down(score: Score, performance: Performance) -> Wave:
    size = round((performance.end + TAIL) * RATE)
    dry, send, kicks = np.zeros((size, 2)), np.zeros((size, 2)), kick_envelope(score, performance, size)
    for name, part in score.parts.items():
        notes = [note for note in performance.notes if note.part == name]
        if not notes:
            raise ValueError(f"{score.title}: {name} never plays")
        wave = channel_strip(sampler.play(notes, part.instrument, size), part, kicks, score.settings["tempo"])
        dry += wave
        send += wave * part.room
    return dry + hall(send, score.settings["hall"])


def faded(wave: Wave, seconds: float) -> Wave:
    return wave * (np.minimum(1, np.arange(len(wave))[::-1] / (seconds * RATE)) ** 2)[:, None]


def overlapped(*passages: tuple[Wave, int]) -> Wave:
    """Joins passages of the given lengths, each ringing on under the next."""
    result, position = np.zeros((sum(length for _, length in passages) + round(TAIL * RATE), 2)), 0
    for wave, length in passages:
        result[position:position + len(wave)] += faded(wave, 1.0)
        position += length
    return result


def looped(score: Score) -> tuple[Wave, int]:
    """The intro, the loop, and the loop's opening again with the last bar's tail folded in; and the loop's length.

    The loop points go after that tail has died, so the first time through starts clean.
    """
    performance = perform(score, gap=TAIL)
    wave, tail = mix_down(score, performance), round(TAIL * RATE)
    split = round(performance.loop_start * RATE)
    intro, loop = wave[:split], wave[split:]
    start, length = max(0, len(intro) - tail), len(loop) - tail
    length = round(length / 128) * 128  # whole Vorbis blocks, so both ends stand a chance of being coded alike
    joined = overlapped((intro, start), (loop, length), (loop[:2 * tail], tail))
    return master(joined)[:start + length + tail + 3 * MARGIN], length


def best_loop_start(decoded: Wave, length: int) -> int:
    """The sample at which the coding noise of the loop's two ends differs least."""
    ends = np.arange(len(decoded) - 2 * MARGIN, len(decoded) - MARGIN)
    difference = ((decoded[ends] - decoded[ends - length]) ** 2).sum(axis=1)
    return int(ends[np.convolve(difference, np.ones(16), "valid").argmin() + 8]) - length


def sting(score: Score) -> Wave:
    performance = perform(score)
    return master(faded(mix_down(score, performance)[:round((performance.end + STING_TAIL) * RATE)], STING_TAIL))


def equalised(wave: Wave) -> Wave:
    """Adds weight and a little air, and makes room for the warnings."""
    lows = signal.lfilter(*signal.butter(1, 130, fs=RATE), wave, axis=0)
    highs = signal.lfilter(*signal.butter(1, 6000, "high", fs=RATE), wave, axis=0)
    return wave + 0.8 * lows + 0.2 * highs - 0.18 * synth.bandpass(wave, *WARNING_BAND)


def ridden(wave: Wave) -> Wave:
    """Lifts quiet passages by up to 4 dB, slowly, so that gunfire does not bury them."""
    power = ndimage.uniform_filter1d((wave ** 2).sum(axis=1), RATE)
    lift = np.clip((power.mean() / np.maximum(power, 1e-12)) ** 0.18, 0.85, gain(4))
    return wave * ndimage.uniform_filter1d(lift, RATE // 2)[:, None]


def master(wave: Wave) -> Wave:
    """Sets the tone and the loudness, and limits the peaks."""
    wave = ridden(equalised(wave))
    wave *= gain(LOUDNESS - loudness(wave))
    needed = gain(CEILING) / np.maximum(np.abs(wave).max(axis=1), gain(CEILING))
    return wave * ndimage.uniform_filter1d(ndimage.minimum_filter1d(needed, 883), 441)[:, None]


def render(source: Path, output: Path) -> None:
    score = notation.read(source)
    tags = {"TITLE": score.title, "ALBUM": "KIT-E: Nine Lives"}
    wave, length = looped(score) if score.loop else (sting(score), 0)
    encode(wave, output, QUALITY, tags)
    if length:
        start = best_loop_start(decode(output, 2), length)
        encode(wave, output, QUALITY, tags | {"LOOPSTART": str(start), "LOOPLENGTH": str(length)})

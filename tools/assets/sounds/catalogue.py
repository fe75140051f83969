"""The register of effects, and the finishing that balances them against each other."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from . import synth
from .meter import RATE, Wave, gain, punch, true_peak

CEILING = -4.0  # dBFS before encoding, which may add a little
WARNING_BAND = (1800, 3200)  # hertz

Recipe = Callable[[], Wave]


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    level: float  # LUFS over the loudest tenth of a second
    frequent: bool  # heard many times a second, so kept out of the warnings' band

    def render(self) -> Wave:
        synth.seed(zlib.crc32(self.recipe.__name__.encode()))
        wave = synth.highpass(np.pad(self.recipe(), (0, RATE // 20)), 32)
        if self.frequent:
            wave = synth.lowpass(wave - 0.65 * synth.bandpass(wave, *WARNING_BAND), 9000)
        wave = trim(wave)
        knee = gain(CEILING)
        wave = knee * np.tanh(wave * gain(self.level - punch(wave)) / knee)
        return wave * gain(min(self.level - punch(wave), CEILING - true_peak(wave)))


EFFECTS: dict[str, Effect] = {}


def effect(level: float, frequent: bool = False) -> Callable[[Recipe], Recipe]:
    """Registers a recipe as sound/<its name>.ogg."""
    def register(recipe: Recipe) -> Recipe:
        EFFECTS[recipe.__name__] = Effect(recipe, level, frequent)
        return recipe
    return register


def trim(wave: Wave) -> Wave:
    """Cuts what is 50 dB under the peak from both ends, so that no mixer channel is held by silence."""
    heard = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain(-50))
    wave = wave[max(0, heard[0] - 8):heard[-1]]
    index = np.arange(len(wave))
    return wave * np.minimum(1, index / 8) * np.minimum(1, index[::-1] / (len(wave) / 12))

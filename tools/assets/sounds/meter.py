"""Loudness and peak measurement after ITU-R BS.1770, and Ogg Vorbis in and out."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
Wave = NDArray[np.float64]  # samples, or samples by channels

K_WEIGHTING = np.array([
    [1.53084123, -2.65098000, 1.16907908, 1.0, -1.66365511, 0.71259543],
    [1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904],
])


def gain(level: float) -> float:
    return float(10 ** (level / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def window_powers(wave: Wave, seconds: float) -> Wave:
    """Mean K-weighted power of overlapping windows, summed over the channels."""
    size = round(seconds * RATE)
    power = (signal.sosfilt(K_WEIGHTING, wave.reshape(len(wave), -1), axis=0) ** 2).sum(axis=1)
    total = np.concatenate([[0.0], np.cumsum(np.pad(power, (0, size)))])
    starts = np.arange(0, max(1, len(wave) - size), size // 4)
    return (total[starts + size] - total[starts]) / size


def lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(max(power, 1e-14)))


def loudness(wave: Wave) -> float:
    """Gated integrated loudness."""
    powers = window_powers(wave, 0.4)
    powers = powers[powers > 1e-7]
    return lufs(powers[powers > powers.mean() / 10].mean() if len(powers) else 0.0)


def punch(wave: Wave) -> float:
    """Loudness of the loudest tenth of a second: integrated loudness means little for a short effect."""
    return lufs(window_powers(wave, 0.1).max())


def true_peak(wave: Wave) -> float:
    return decibels(np.abs(signal.resample_poly(wave, 4, 1, axis=0)).max())


def encode(wave: Wave, path: Path, quality: float, tags: Mapping[str, str], serial: int = 9) -> None:
    """Writes Ogg Vorbis. The stream's serial number is fixed so that the same wave gives the same bytes."""
    command = ["oggenc", "--quiet", "--raw", f"--raw-chan={wave.size // len(wave)}", f"--raw-rate={RATE}",
               f"--serial={serial}", f"--quality={quality}", f"--output={path}"]
    command += [f"--comment={key}={value}" for key, value in tags.items()]
    samples = np.round(np.clip(wave, -1, 1) * 32767).astype("<i2")
    subprocess.run([*command, "-"], input=samples.tobytes(), check=True)


def decode(path: Path, channels: int) -> Wave:
    """Reads Ogg Vorbis through libvorbisfile, which keeps the exact length."""
    command = ["oggdec", "--quiet", "--raw", "--output=-", str(path)]
    samples = subprocess.run(command, capture_output=True, check=True).stdout
    return np.frombuffer(samples, "<i2").reshape(-1, channels) / 32768

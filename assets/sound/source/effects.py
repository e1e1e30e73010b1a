"""The stone and the chime, as sums of decaying sine waves (modal synthesis)."""

import math
import random
import struct
import wave
from pathlib import Path
from typing import NamedTuple

from score import midi_key
from tools import SAMPLE_RATE


class Mode(NamedTuple):
    hertz: float
    amplitude: float
    decay: float  # Seconds to fall by a factor of e.


BOARD_MODES = [
    Mode(235, 0.22, 0.024),
    Mode(520, 0.42, 0.020),
    Mode(870, 0.62, 0.015),
    Mode(1340, 0.70, 0.012),
    Mode(1960, 0.58, 0.009),
]
STONE_MODES = [Mode(2850, 0.62, 0.006), Mode(4150, 0.42, 0.004), Mode(6300, 0.20, 0.0025)]
# Ratios to the fundamental, of a bar tuned like a vibraphone's, with a faint beating twin.
CHIME_MODES = [Mode(1, 1, 0.42), Mode(1.003, 0.2, 0.5), Mode(2, 0.12, 0.25), Mode(4, 0.16, 0.1)]
# Start in seconds, pitch, strength.
CHIME_NOTES = [
    (0.0, "D5", 0.6),
    (0.11, "E5", 0.5),
    (0.21, "F#5", 0.6),
    (0.32, "A5", 0.7),
    (0.5, "D6", 0.9),
    (0.5, "D4", 0.45),
]


def strike(samples: list[float], start: float, modes: list[Mode], attack: float) -> None:
    """Add the ringing modes to samples."""
    first = round(start * SAMPLE_RATE)
    for index in range(first, len(samples)):
        time = (index - first) / SAMPLE_RATE
        samples[index] += min(1.0, time / attack) * sum(
            amplitude * math.exp(-time / decay) * math.sin(2 * math.pi * hertz * time)
            for hertz, amplitude, decay in modes
        )


def stone() -> list[float]:
    """A burst of contact noise, the stone's tick and the board's knock."""
    rng = random.Random(5)
    samples = [
        0.9 * rng.uniform(-1, 1) * math.exp(-index / SAMPLE_RATE / 0.0018)
        for index in range(round(0.18 * SAMPLE_RATE))
    ]
    strike(samples, 0, BOARD_MODES + STONE_MODES, attack=0.0003)
    return samples


def chime() -> list[float]:
    samples = [0.0] * round(2.2 * SAMPLE_RATE)
    for start, pitch, strength in CHIME_NOTES:
        hertz = 440 * 2 ** ((midi_key(pitch) - 69) / 12)
        modes = [Mode(hertz * ratio, strength * size, decay) for ratio, size, decay in CHIME_MODES]
        strike(samples, start, modes, attack=0.003)
    return samples


def write_wav(samples: list[float], target: Path) -> None:
    """Write in mono, peaking at full scale, with the last third faded to zero."""
    scale = 32767 / max(map(abs, samples))
    frames = [
        round(sample * scale * min(1.0, 3 * (1 - index / len(samples))))
        for index, sample in enumerate(samples)
    ]
    with wave.open(str(target), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(struct.pack(f"<{len(frames)}h", *frames))

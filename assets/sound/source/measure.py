"""Measure a sound file as decoded by FFmpeg."""

import math
import re
import tempfile
from array import array
from pathlib import Path

from tools import SAMPLE_RATE, ffmpeg

ONSET_THRESHOLD = 0.01  # -40 dBFS.


def loudness(path: Path) -> tuple[float, float]:
    """Integrated loudness in LUFS and true peak in dBTP, by EBU R 128."""
    # The padding lets a click fill the meter's 400 ms window.
    report = ffmpeg("-i", path, "-af", "apad=pad_dur=0.4,ebur128=peak=true", "-f", "null", "-")
    match = re.search(r"Summary:.*?I:\s+(\S+) LUFS.*?Peak:\s+(\S+) dBFS", report, re.DOTALL)
    if match is None:
        raise SystemExit(f"ffmpeg gave no loudness summary for {path}")
    return float(match[1]), float(match[2])


def decode_mono(path: Path) -> list[float]:
    with tempfile.TemporaryDirectory() as directory:
        raw = Path(directory, "samples.raw")
        mono = f"aresample={SAMPLE_RATE}:rematrix_maxval=1"
        ffmpeg("-i", path, "-af", mono, "-ac", "1", "-f", "f32le", raw)
        return array("f", raw.read_bytes()).tolist()


def rms_db(samples: list[float]) -> float:
    power = sum(sample * sample for sample in samples) / len(samples)
    return 10 * math.log10(power) if power else -math.inf


def measure(path: Path) -> dict[str, float]:
    """The tail is the last second, or the last tenth of a sound under ten seconds long."""
    samples = decode_mono(path)
    lufs, peak = loudness(path)
    onset = next((i for i, value in enumerate(samples) if abs(value) > ONSET_THRESHOLD), math.inf)
    return {
        "seconds": len(samples) / SAMPLE_RATE,
        "kB": path.stat().st_size / 1000,
        "LUFS": lufs,
        "dBTP": peak,
        "onset ms": 1000 * onset / SAMPLE_RATE,
        "tail dBFS": rms_db(samples[-min(SAMPLE_RATE, len(samples) // 10) :]),
    }

"""Run the command-line tools."""

import subprocess
from pathlib import Path

SAMPLE_RATE = 44100


def run(*command: str | Path) -> str:
    """Return the command's diagnostics, or exit with them if it fails."""
    try:
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise SystemExit(f"{command[0]} is not installed") from None
    if result.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{result.stderr}")
    return result.stderr


def ffmpeg(*arguments: str | Path) -> str:
    return run("ffmpeg", "-nostdin", "-hide_banner", "-nostats", "-y", *arguments)


def encode_mp3(source: Path, target: Path, gain_db: float, quality: int) -> None:
    """Encode at a variable bit rate; quality runs from 0 (best) to 9."""
    codec = ["-c:a", "libmp3lame", "-q:a", str(quality), "-id3v2_version", "0"]
    ffmpeg("-i", source, "-af", f"volume={gain_db:.2f}dB", *codec, "-bitexact", target)

"""Render music.mp3, stone.mp3 and win.mp3, then fail if one breaks a limit."""

import os
import sys
import tempfile
from math import inf
from pathlib import Path

import effects
import music
import score
from measure import loudness, measure
from tools import encode_mp3

SOURCE = Path(__file__).resolve().parent
OUTPUT = SOURCE.parent
DEFAULT_SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
MUSIC_LUFS = -20

COMMON_LIMITS = {"dBTP": (-inf, -2), "tail dBFS": (-inf, -60)}
LIMITS: dict[str, dict[str, tuple[float, float]]] = {
    "music.mp3": {"seconds": (110, 140), "kB": (0, 1500), "LUFS": (-21, -19)},
    "stone.mp3": {"seconds": (0.05, 0.3), "kB": (0, 30), "LUFS": (-32, -20), "onset ms": (0, 5)},
    "win.mp3": {"seconds": (1.5, 2.5), "kB": (0, 30), "LUFS": (-21, -17), "onset ms": (0, 5)},
}


def render(sound_font: Path) -> None:
    with tempfile.TemporaryDirectory() as directory:
        wav = Path(directory, "sound.wav")
        music.render(score.parse((SOURCE / "score.txt").read_text("utf-8")), sound_font, wav)
        lufs, _ = loudness(wav)
        encode_mp3(wav, OUTPUT / "music.mp3", gain_db=MUSIC_LUFS - lufs, quality=6)
        effects.write_wav(effects.stone(), wav)
        encode_mp3(wav, OUTPUT / "stone.mp3", gain_db=-3.5, quality=0)
        effects.write_wav(effects.chime(), wav)
        encode_mp3(wav, OUTPUT / "win.mp3", gain_db=-4.5, quality=2)


def check() -> list[str]:
    """Print each file's figures and return the broken limits."""
    problems = []
    for name, limits in LIMITS.items():
        figures = measure(OUTPUT / name)
        print(f"{name}:", ", ".join(f"{value:.2f} {unit}" for unit, value in figures.items()))
        for unit, (low, high) in {**COMMON_LIMITS, **limits}.items():
            if not low <= figures[unit] <= high:
                problems.append(f"{name}: {figures[unit]:.2f} {unit} is outside {low} to {high}")
    return problems


def main() -> None:
    sound_font = Path(os.environ.get("SOUND_FONT", DEFAULT_SOUND_FONT))
    if not sound_font.is_file():
        sys.exit(f"No sound font at {sound_font}: install fluid-soundfont-gm or set SOUND_FONT")
    # FluidSynth would fall back to the system's default font and still succeed.
    with sound_font.open("rb") as file:
        if not file.read(12).endswith(b"sfbk"):
            sys.exit(f"{sound_font} is not a sound font")
    render(sound_font)
    if problems := check():
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()

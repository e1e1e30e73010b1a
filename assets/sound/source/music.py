"""Render the score with FluidSynth, one part at a time, and mix the parts."""

from pathlib import Path

import midi
from perform import INSTRUMENTS, LEAD_IN, play_part
from score import Score
from tools import SAMPLE_RATE, ffmpeg, run

TAIL_SECONDS = 3.0
FADE_SECONDS = 3.0
# Trims the hardest plucks, which would break the peak limit once the mix is brought to level.
PLUCK_LIMITER = "alimiter=limit=-13.5dB:attack=3:release=40:level=false"
SYNTH_SETTINGS = {
    "synth.gain": 0.6,
    "synth.chorus.active": 0,
    "synth.reverb.room-size": 0.78,
    "synth.reverb.damp": 0.4,
    "synth.reverb.width": 0.9,
    "synth.reverb.level": 0.7,
    "audio.file.format": "float",
}


def synthesize(source: Path, sound_font: Path) -> Path:
    target = source.with_suffix(".wav")
    settings = [f"-o{name}={value}" for name, value in SYNTH_SETTINGS.items()]
    run("fluidsynth", "-niq", *settings, "-r", str(SAMPLE_RATE), "-F", target, sound_font, source)
    return target


def render(score: Score, sound_font: Path, target: Path) -> None:
    """Write the mix to target, and the separate parts beside it."""
    parts = sorted({note.part for note in score.notes})
    if unknown := set(parts) - INSTRUMENTS.keys():
        raise ValueError(f"no instrument for {', '.join(sorted(unknown))}")
    last_beat = max(note.beat + note.beats for note in score.notes)
    seconds = LEAD_IN + score.seconds(last_beat) + TAIL_SECONDS
    inputs: list[str | Path] = []
    for part in parts:
        source = target.with_name(f"{part}.mid")
        source.write_bytes(midi.encode(play_part(score, part), seconds))
        inputs += ["-i", synthesize(source, sound_font)]
    filters = [
        f"amix=inputs={len(parts)}:normalize=0",
        "highpass=f=50",
        PLUCK_LIMITER,
        f"afade=t=out:st={seconds - FADE_SECONDS:.3f}:d={FADE_SECONDS}:curve=hsin",
        f"atrim=end={seconds:.3f}",
    ]
    ffmpeg(*inputs, "-filter_complex", ",".join(filters), "-c:a", "pcm_f32le", target)
